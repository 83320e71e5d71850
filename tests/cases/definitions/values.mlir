module {
  t.defaults
  t.defaults {byte = 16 : i8, side = #t.side<left>}
  t.properties 1 [] [] limit none
  t.properties -1 ["a", "b"] [2, 3] limit 4 eager wrap<up, down>
  t.scope {
    defaults
  }
  %0 = "x.make"() {a = #t.grid<>, b = #t.grid<rows = 1, label = "a", depth = 0, skip = 2>} : () -> vector<2xf32>
  %first, %mask = t.split %0 : vector<2xf32>
}

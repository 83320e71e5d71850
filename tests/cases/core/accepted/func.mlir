// opt: --allow-unregistered-dialect
func.func private @declared(i32 {a.b = 1}, f32) -> (i1 {c.d})
func.func nested @named(%x: i32 loc("here")) -> (() -> ())
func.func private @"two words"() -> ()

func.func public @calls(%x: i32 {a.b}, %y: f32) -> (i1, i1) attributes {no_inline, tag} {
  %0 = call @declared(%x, %y) {no_inline} : (i32, f32) -> i1
  %1 = constant @declared : (i32, f32) -> i1
  %2 = func.call_indirect %1(%x, %y) : (i32, f32) -> i1
  "other.scope"() ({
    func.call @"two words"() : () -> ()
    "other.end"() : () -> ()
  }, {}) : () -> ()
  func.return %0, %2 : i1, i1
}

func.func @header(i32) {
^entry(%x: i32):
  return {tag}
}

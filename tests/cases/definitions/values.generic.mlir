"builtin.module"() ({
  "t.defaults"() <{byte = -16 : i8, epsilon = 1.000000e-05 : f64, extra = {}, side = #t.side<right>, steps = [1, 2], ty = index}> : () -> ()
  "t.defaults"() <{byte = 16 : i8, epsilon = 1.000000e-05 : f64, extra = {}, side = #t.side<left>, steps = [1, 2], ty = index}> : () -> ()
  "t.properties"() <{count = 1 : i64, eager = false, limit = [], names = [], sizes = array<i32>, wrap = 0 : i32}> : () -> ()
  "t.properties"() <{count = -1 : i64, eager, limit = [4 : i32], names = ["a", "b"], sizes = array<i32: 2, 3>, wrap = 3 : i32}> : () -> ()
  "t.scope"() ({
    "t.defaults"() <{byte = -16 : i8, epsilon = 1.000000e-05 : f64, extra = {}, side = #t.side<right>, steps = [1, 2], ty = index}> : () -> ()
    "t.end"() : () -> ()
  }) : () -> ()
  %0 = "x.make"() {a = #t.grid<>, b = #t.grid<rows = 1, label = "a", depth = 0, skip = 2>} : () -> vector<2xf32>
  %1:2 = "t.split"(%0) : (vector<2xf32>) -> (vector<2xf32>, vector<2xi1>)
}) : () -> ()

// opt: --allow-unregistered-dialect

// Spellings and names that no other case has.
func.func @doacross(%n: i32) {
  omp.wsloop ordered(1) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.ordered depend_type #omp<clause_depend(dependsink)> depend_vec(%i : i32) {doacross_num_loops = 1 : i64}
      omp.yield
    }
  }
  return
}
func.func @loops_named_by_their_place(%n: i32) {
  "demo.either"() ({
    omp.canonical_loop %i : i32 in range(%n) { omp.terminator }
    "demo.end"() : () -> ()
  }, {
    cf.br ^first
  ^second:
    omp.canonical_loop %i : i32 in range(%n) { omp.terminator }
    "demo.end"() : () -> ()
  ^first:
    omp.parallel {
      %loop = omp.new_cli
      omp.canonical_loop(%loop) %j : i32 in range(%n) { omp.terminator }
      omp.terminator
    }
    cf.br ^second
  }) : () -> ()
  return
}
func.func private @unmapped() attributes {omp.declare_target = #omp.declaretarget<automap = false>}

// opt: --allow-unregistered-dialect --split-input-file

func.func @chunk_for_auto(%n: i32) {
  omp.wsloop schedule(auto = %n : i32) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
  }
  return
}

// -----

func.func @unknown_modifier(%p: !llvm.ptr) {
  omp.parallel reduction(mod: exscan, @sum %p -> %own : !llvm.ptr) { omp.terminator }
  return
}

// opt: --allow-unregistered-dialect

// Clauses may be written in any order and are printed in the order of the dialect.
func.func @clauses(%c: i1, %n: i32, %p: !llvm.ptr) {
  omp.parallel proc_bind(spread) num_threads(%n : i32) if(%c) {
    omp.wsloop schedule(dynamic = %n : i32, nonmonotonic, simd) order(reproducible:concurrent) nowait {
      omp.loop_nest (%i, %j) : i32 = (%n, %n) to (%n, %n) inclusive step (%n, %n) collapse(2) {
        omp.yield
      }
    }
    omp.task untied priority(%n : i32) mergeable final(%c) depend(taskdependout -> %p : !llvm.ptr, taskdependin -> %p : !llvm.ptr) {
      omp.terminator
    }
    omp.atomic.write %p = %n memory_order(release) hint(speculative, uncontended) : !llvm.ptr, i32
    omp.atomic.write %p = %n hint(none) : !llvm.ptr, i32
    omp.terminator
  }
  return
}

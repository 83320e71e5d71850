// The lanes of a team combine their sums in shared memory, and only one of them touches the variable.
omp.declare_reduction @add : i64 init {
^bb0(%original: i64):
  %zero = llvm.mlir.constant(0 : i64) : i64
  omp.yield(%zero : i64)
} combiner {
^bb0(%left: i64, %right: i64):
  %sum = llvm.add %left, %right : i64
  omp.yield(%sum : i64)
}

llvm.func @count(%total: !llvm.ptr) {
  %map = omp.map.info var_ptr(%total : !llvm.ptr, i64) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  omp.target map_entries(%map -> %mapped : !llvm.ptr) {
    omp.parallel reduction(@add %mapped -> %own : !llvm.ptr) {
      %one = llvm.mlir.constant(1 : i64) : i64
      llvm.store %one, %own : i64, !llvm.ptr
      omp.terminator
    }
    omp.terminator
  }
  llvm.return
}

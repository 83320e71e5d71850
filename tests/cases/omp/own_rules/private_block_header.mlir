// opt: --allow-unregistered-dialect

// Older MLIR repeats the clause's arguments in an entry block header. Accept it; print today's form.
omp.private {type = private} @scratch : i32
func.func @older(%rows: memref<?xf64>, %p: !llvm.ptr) {
  %m = omp.map.info var_ptr(%rows : memref<?xf64>, tensor<?xf64>) map_clauses(exit_release_or_enter_alloc) capture(ByRef) -> memref<?xf64> {name = ""}
  omp.target map_entries(%m -> %r : memref<?xf64>) private(@scratch %p -> %mine : !llvm.ptr) {
  ^bb0(%r: memref<?xf64>, %mine: !llvm.ptr):
    omp.terminator
  }
  return
}

// opt: --allow-unregistered-dialect

// Each private variable names its recipe and binds a block argument, after the mapped ones.
omp.private {type = private} @scratch : i32
omp.private {type = firstprivate} @seeded : f32 copy {
^bb0(%from: !llvm.ptr, %to: !llvm.ptr):
  %v = llvm.load %from : !llvm.ptr -> f32
  llvm.store %v, %to : f32, !llvm.ptr
  omp.yield(%to : !llvm.ptr)
}
func.func @only_private(%p: !llvm.ptr) {
  omp.target private(@scratch %p -> %mine : !llvm.ptr) {
    omp.terminator
  }
  return
}
func.func @with_maps(%rows: memref<?xf64>, %p: !llvm.ptr, %q: !llvm.ptr, %go: i1, %n: i32) {
  %m = omp.map.info var_ptr(%rows : memref<?xf64>, tensor<?xf64>) map_clauses(to) capture(ByRef) -> memref<?xf64> {name = "rows"}
  omp.target thread_limit(%n : i32) nowait if(%go) map_entries(%m -> %r : memref<?xf64>) private(@scratch %p -> %a, @seeded %q -> %b : !llvm.ptr, !llvm.ptr) {
    %x = llvm.load %b : !llvm.ptr -> f32
    llvm.store %x, %a : f32, !llvm.ptr
    omp.terminator
  }
  omp.parallel private(@scratch %p -> %c : !llvm.ptr) {
    omp.terminator
  }
  return
}

// opt: --allow-unregistered-dialect

// Map flags print in a fixed order, to and from merge into tofrom, and repeated flags count once.
func.func @maps(%p: !llvm.ptr, %n: i64) {
  %b = omp.map.bounds upper_bound(%n : i64) lower_bound(%n : i64)
  %0 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(from, close, to, always) capture(ByRef) -> !llvm.ptr
  %1 = omp.map.info var_ptr(%p : !llvm.ptr, f32) map_clauses(to, to, present, implicit, ompx_hold) capture(ByCopy) -> !llvm.ptr {name = "v"}
  %2 = omp.map.info var_ptr(%p : !llvm.ptr, !llvm.array<4 x i8>) map_clauses(storage) capture(ByRef) bounds(%b) var_ptr_ptr(%p : !llvm.ptr) -> !llvm.ptr
  %3 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(from) capture(This) -> !llvm.ptr {partial_map = false}
  %4 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(delete) capture(VLAType) -> !llvm.ptr
  omp.target_enter_data map_entries(%1, %2 : !llvm.ptr, !llvm.ptr)
  omp.target_exit_data nowait map_entries(%3, %4 : !llvm.ptr, !llvm.ptr)
  return
}

// A section of an allocatable array, as Flang maps it.
!descriptor = !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>
llvm.func @fetch(%a: !llvm.ptr, %lower: i64, %upper: i64) {
  %bounds = omp.map.bounds lower_bound(%lower : i64) upper_bound(%upper : i64)
  %data = omp.map.info var_ptr(%a : !llvm.ptr, f32) map_clauses(from) capture(ByRef) var_ptr_ptr(%a : !llvm.ptr) bounds(%bounds) -> !llvm.ptr
  %whole = omp.map.info var_ptr(%a : !llvm.ptr, !descriptor) map_clauses(from) capture(ByRef) members(%data : [0] : !llvm.ptr) -> !llvm.ptr {name = "a"}
  omp.target_exit_data map_entries(%whole, %data : !llvm.ptr, !llvm.ptr)
  llvm.return
}

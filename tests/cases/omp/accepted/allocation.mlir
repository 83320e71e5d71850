// opt: --allow-unregistered-dialect

// The allocate directive, device memory and thread-private storage.
llvm.mlir.global internal @count() : i32
func.func @directive(%p: !llvm.ptr, %m: memref<i32>, %w: i64) {
  omp.allocate_dir(%p : !llvm.ptr)
  omp.allocate_dir(%p, %m : !llvm.ptr, memref<i32>) align(32)
  omp.allocate_dir(%m : memref<i32>) allocator(%w)
  omp.allocate_dir(%p : !llvm.ptr) allocator(%w) align(1) {demo.note}
  return
}
func.func @device_memory(%n: i32, %k: i32, %w: i64, %ix: index) {
  %scalar = omp.target_allocmem %n : i32, f64
  %named = omp.target_allocmem %w : i64, !llvm.array<8 x i32> {uniq_name = "table.1", bindc_name = "table"}
  %shaped = omp.target_allocmem %n : i32, memref<?x?xf32>, %ix, %ix
  %sized = omp.target_allocmem %n : i32, i8(%k, %w : i32, i64)
  %both = omp.target_allocmem %n : i32, i8(%k : i32), %ix
  omp.target_freemem %n, %scalar : i32, i64
  omp.target_freemem %w, %named {demo.note} : i64, i64
  return
}
func.func @thread_private(%m: memref<i32>) {
  %address = llvm.mlir.addressof @count : !llvm.ptr
  %mine = omp.threadprivate %address : !llvm.ptr -> !llvm.ptr
  %cell = omp.threadprivate %m : memref<i32> -> memref<i32> {demo.note}
  return
}

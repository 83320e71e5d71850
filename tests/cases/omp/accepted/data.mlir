// opt: --allow-unregistered-dialect

// Map descriptions and the directives that move data.
omp.declare_mapper @pair_mapper : !llvm.struct<(i32, f32)> {
^bb0(%pair: !llvm.ptr):
  %whole = omp.map.info var_ptr(%pair : !llvm.ptr, !llvm.struct<(i32, f32)>) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  omp.declare_mapper.info map_entries(%whole : !llvm.ptr)
}
func.func @bounds(%buf: memref<?xf64>, %n: i32, %w: i64, %w2: i64, %ix: index, %h: i16) {
  %b0 = omp.map.bounds extent(%w : i64)
  %b1 = omp.map.bounds upper_bound(%ix : index) lower_bound(%ix : index)
  %b2 = omp.map.bounds start_idx(%n : i32) stride(%w : i64) extent(%w2 : i64) upper_bound(%w : i64) lower_bound(%h : i16) {stride_in_bytes = true}
  %b3 = omp.map.bounds extent(%w : i64) {stride_in_bytes = false}
  %cube = omp.map.info var_ptr(%buf : memref<?xf64>, f64) map_clauses(to) capture(ByRef) bounds(%b2, %b1, %b0) -> memref<?xf64> {name = "cube"}
  return
}
func.func @captures(%p: !llvm.ptr, %q: !llvm.ptr) {
  %0 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(This) -> !llvm.ptr
  %1 = omp.map.info var_ptr(%p : !llvm.ptr, f64) map_clauses(from) capture(ByCopy) -> !llvm.ptr {partial_map = false}
  %2 = omp.map.info var_ptr(%p : !llvm.ptr, !llvm.array<4 x i8>) map_clauses(tofrom) capture(VLAType) var_ptr_ptr(%q : !llvm.ptr) -> !llvm.ptr
  return
}
func.func @members(%p: !llvm.ptr, %q: !llvm.ptr, %r: !llvm.ptr, %w: i64) {
  %b = omp.map.bounds extent(%w : i64)
  %left = omp.map.info var_ptr(%q : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  %right = omp.map.info var_ptr(%r : !llvm.ptr, i32) map_clauses(from) capture(ByRef) -> !llvm.ptr
  %pair = omp.map.info var_ptr(%p : !llvm.ptr, !llvm.struct<(i32, f32)>) map_clauses(tofrom) capture(ByRef) bounds(%b) members(%left, %right : [0], [1, 2, 0] : !llvm.ptr, !llvm.ptr) mapper(@pair_mapper) var_ptr_ptr(%q : !llvm.ptr) -> !llvm.ptr {partial_map = true, name = "pair"}
  return
}
func.func @flags(%p: !llvm.ptr) {
  %0 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(from, to, present, close, always) capture(ByRef) -> !llvm.ptr
  %1 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(implicit, storage) capture(ByRef) -> !llvm.ptr
  %2 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(delete, ompx_hold) capture(ByRef) -> !llvm.ptr
  %3 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(return_param, literal, private) capture(ByRef) -> !llvm.ptr
  %4 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(attach, attach_always) capture(ByRef) -> !llvm.ptr
  %5 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(attach_none, ref_ptr) capture(ByRef) -> !llvm.ptr
  %6 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(ref_ptee, attach_auto) capture(ByRef) -> !llvm.ptr
  %7 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(ref_ptr_ptee, to) capture(ByRef) -> !llvm.ptr
  %8 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(is_device_ptr) capture(ByRef) -> !llvm.ptr
  %9 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(none) capture(ByRef) -> !llvm.ptr
  return
}
func.func @data_regions(%p: !llvm.ptr, %q: !llvm.ptr, %r: !llvm.ptr, %n: i32, %c: i1) {
  %both = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  %addr = omp.map.info var_ptr(%q : !llvm.ptr, i32) map_clauses(return_param) capture(ByRef) -> !llvm.ptr
  %ptr = omp.map.info var_ptr(%r : !llvm.ptr, i32) map_clauses(return_param) capture(ByRef) -> !llvm.ptr
  omp.target_data map_entries(%both : !llvm.ptr) if(%c) device(%n : i32) { omp.terminator }
  omp.target_data use_device_ptr(%ptr -> %a : !llvm.ptr) { omp.terminator }
  omp.target_data map_entries(%both : !llvm.ptr) use_device_addr(%addr -> %a, %both -> %b : !llvm.ptr, !llvm.ptr) use_device_ptr(%ptr -> %e : !llvm.ptr) {
    "demo.x"(%e, %b, %a) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
    omp.terminator
  }
  return
}
func.func @standalone(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32, %w: i64, %h: i16, %c: i1) {
  %in = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  %room = omp.map.info var_ptr(%q : !llvm.ptr, i32) map_clauses(storage) capture(ByRef) -> !llvm.ptr
  %out = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(from) capture(ByRef) -> !llvm.ptr
  %drop = omp.map.info var_ptr(%q : !llvm.ptr, i32) map_clauses(delete) capture(ByRef) -> !llvm.ptr
  %back = omp.map.info var_ptr(%q : !llvm.ptr, i32) map_clauses(present, from) capture(ByRef) -> !llvm.ptr
  omp.target_enter_data nowait map_entries(%in, %room : !llvm.ptr, !llvm.ptr) if(%c) device(%n : i32) depend(taskdependout -> %p : !llvm.ptr)
  omp.target_update map_entries(%in, %back : !llvm.ptr, !llvm.ptr) device(%w : i64) nowait depend(taskdependinout -> %p : !llvm.ptr) if(%c)
  omp.target_exit_data if(%c) depend(taskdependin -> %p : !llvm.ptr) map_entries(%out, %drop : !llvm.ptr, !llvm.ptr) nowait device(%h : i16)
  omp.target_update
  return
}

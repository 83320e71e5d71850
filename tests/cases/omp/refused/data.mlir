// opt: --allow-unregistered-dialect --split-input-file

func.func @nothing_to_map() {
  omp.target_data { omp.terminator }
  return
}

// -----

func.func @raw_pointer_as_entry() {
  %raw = "demo.x"() : () -> !llvm.ptr
  omp.target_enter_data map_entries(%raw : !llvm.ptr)
  return
}

// -----

func.func @argument_as_entry(%p: !llvm.ptr) {
  omp.target_update map_entries(%p : !llvm.ptr)
  return
}

// -----

func.func @delete_on_target(%p: !llvm.ptr) {
  %entry = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(delete) capture(ByRef) -> !llvm.ptr
  omp.target map_entries(%entry -> %a : !llvm.ptr) { omp.terminator }
  return
}

// -----

func.func @to_on_exit(%p: !llvm.ptr) {
  %entry = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  omp.target_exit_data map_entries(%entry : !llvm.ptr)
  return
}

// -----

func.func @update_without_direction(%p: !llvm.ptr) {
  %entry = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(storage) capture(ByRef) -> !llvm.ptr
  omp.target_update map_entries(%entry : !llvm.ptr)
  return
}

// -----

func.func @update_both_ways(%p: !llvm.ptr) {
  %entry = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  omp.target_update map_entries(%entry : !llvm.ptr)
  return
}

// -----

func.func @update_always(%p: !llvm.ptr) {
  %entry = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(always, to) capture(ByRef) -> !llvm.ptr
  omp.target_update map_entries(%entry : !llvm.ptr)
  return
}

// -----

func.func @raw_device_pointer(%p: !llvm.ptr) {
  omp.target_data use_device_ptr(%p -> %a : !llvm.ptr) { omp.terminator }
  return
}

// -----

func.func @unknown_mapper(%p: !llvm.ptr) {
  %entry = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) mapper(@missing) -> !llvm.ptr
  return
}

// -----

func.func @open_bounds(%w: i64) {
  %b = omp.map.bounds lower_bound(%w : i64)
  return
}

// -----

omp.private {type = private} @own : i32
func.func @too_many_private_maps(%p: !llvm.ptr) {
  omp.target private(@own %p -> %a : !llvm.ptr) { omp.terminator } {private_maps = array<i64: 0, 1>}
  return
}

// -----

// The body of omp.target may not use a value from outside that no clause passes in.
func.func @offload(%p: !llvm.ptr, %n: i32) {
  %m = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(from) capture(ByRef) -> !llvm.ptr
  omp.target map_entries(%m -> %q : !llvm.ptr) {
    llvm.store %n, %q : i32, !llvm.ptr
    omp.terminator
  }
  return
}

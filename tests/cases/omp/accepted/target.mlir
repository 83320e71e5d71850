// opt: --allow-unregistered-dialect

// Clauses of a target region, and the block arguments that they define.
omp.private {type = private} @own : i32
omp.declare_reduction @last : i32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield(%b : i32)
}
func.func @plain_clauses(%p: !llvm.ptr, %q: !llvm.ptr, %r: !llvm.ptr, %m: memref<i32>, %n: i32, %w: i64, %c: i1) {
  omp.target { omp.terminator }
  omp.target thread_limit(%n : i32) nowait if(%c) device(%w : i64) { omp.terminator }
  omp.target is_device_ptr(%p, %m : !llvm.ptr, memref<i32>) depend(taskdependinout -> %q : !llvm.ptr) allocate(%w : i64 -> %r : !llvm.ptr) { omp.terminator }
  omp.target ompx_bare {
    omp.teams { omp.terminator }
    omp.terminator
  }
  return
}
func.func @every_block_argument(%p: !llvm.ptr, %q: !llvm.ptr, %r: !llvm.ptr, %n: i32) {
  %there = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  %both = omp.map.info var_ptr(%q : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  omp.target has_device_addr(%there -> %a : !llvm.ptr) host_eval(%n -> %limit : i32) in_reduction(byref @last %r -> %b : !llvm.ptr) map_entries(%both -> %e : !llvm.ptr) private(@own %p -> %g : !llvm.ptr) {
    omp.teams thread_limit(%limit : i32) {
      "demo.x"(%g, %e, %b, %a) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
      omp.terminator
    }
    omp.terminator
  }
  return
}
func.func @mapped_privates(%p: !llvm.ptr, %q: !llvm.ptr, %r: !llvm.ptr) {
  %first = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  %second = omp.map.info var_ptr(%q : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  omp.target map_entries(%first -> %a, %second -> %b : !llvm.ptr, !llvm.ptr) private(@own %q -> %x [map_idx=1], @own %r -> %y, @own %p -> %z [map_idx=0] : !llvm.ptr, !llvm.ptr, !llvm.ptr) private_barrier { omp.terminator }
  return
}
func.func @teams_loop(%w: i64) {
  omp.target host_eval(%w -> %last : i64) {
    %one = llvm.mlir.constant(1 : i64) : i64
    omp.teams {
      omp.loop bind(teams) {
        omp.loop_nest (%i) : i64 = (%one) to (%last) inclusive step (%one) { omp.yield }
      }
      omp.terminator
    }
    omp.terminator
  }
  return
}
func.func @parallel_loop(%n: i32) {
  omp.target host_eval(%n -> %threads : i32) {
    %one = arith.constant 1 : i32
    omp.parallel num_threads(%threads : i32) {
      omp.wsloop {
        omp.loop_nest (%i) : i32 = (%one) to (%one) step (%one) { omp.yield }
      }
      omp.terminator
    }
    omp.terminator
  }
  return
}

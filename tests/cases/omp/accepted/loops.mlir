// opt: --allow-unregistered-dialect

// Loop nests and every clause of the wrappers around them.
omp.private {type = private} @counter : i32
func.func @nests(%w: i64, %w2: i64, %ix: index, %h: i16, %c: i1) {
  omp.wsloop {
    omp.loop_nest (%i, %j) : index = (%ix, %ix) to (%ix, %ix) inclusive step (%ix, %ix) collapse(2) {
      "demo.x"(%j, %i) : (index, index) -> ()
      omp.yield
    }
  }
  omp.wsloop {
    omp.loop_nest (%i, %j, %l) : i64 = (%w, %w, %w) to (%w2, %w2, %w2) step (%w, %w2, %w) collapse(3) tiles(4, 8) {
      omp.yield
    } {demo.note}
  }
  omp.wsloop {
    omp.loop_nest (%i) : i16 = (%h) to (%h) step (%h) collapse(1) tiles(16) {
      cf.cond_br %c, ^early, ^late
    ^early:
      omp.yield
    ^late:
      omp.yield
    }
  }
  return
}
func.func @schedules(%n: i32, %lo: i32, %hi: i32, %st: i32, %w: i64, %h: i16) {
  omp.wsloop schedule(static) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.wsloop schedule(static = %n : i32) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.wsloop schedule(dynamic = %h : i16, monotonic) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.wsloop schedule(guided = %w : i64, nonmonotonic, simd) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.wsloop schedule(auto, simd) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.wsloop schedule(runtime, none) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.wsloop schedule(distribute) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}
func.func @worksharing_clauses(%p: !llvm.ptr, %m: memref<i32>, %n: i32, %k: i32, %lo: i32, %hi: i32, %st: i32, %w: i64) {
  omp.wsloop schedule(dynamic) ordered(0) nowait allocate(%w : i64 -> %p : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.wsloop order(concurrent) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.wsloop order(reproducible:concurrent) private(@counter %p -> %a : !llvm.ptr) private_barrier {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.wsloop nowait linear(%p = %n : !llvm.ptr, %m = %k : memref<i32>) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  } {linear_var_types = [i64, i32]}
  return
}
func.func @simd(%p: !llvm.ptr, %q: !llvm.ptr, %buf: memref<?xf64>, %k: i32, %lo: i32, %hi: i32, %st: i32, %c: i1) {
  omp.simd {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.simd simdlen(4) safelen(4) if(%c) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.simd nontemporal(%p, %buf : !llvm.ptr, memref<?xf64>) aligned(%p : !llvm.ptr -> 64 : i64, %buf : memref<?xf64> -> 8) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.simd order(unconstrained:concurrent) linear(%q = %k : !llvm.ptr) private(@counter %p -> %a : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  } {linear_var_types = [i32]}
  return
}
func.func @distribute(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32, %lo: i32, %hi: i32, %st: i32, %w: i64) {
  omp.distribute {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.distribute dist_schedule_static {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.distribute order(concurrent) dist_schedule_chunk_size(%w : i64) dist_schedule_static allocate(%n : i32 -> %q : !llvm.ptr) private(@counter %p -> %a : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}
func.func @generic_loop(%p: !llvm.ptr, %lo: i32, %hi: i32, %st: i32) {
  omp.loop {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.loop bind(thread) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.loop order(reproducible:concurrent) bind(parallel) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.loop bind(teams) private(@counter %p -> %a : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}
func.func @composites(%lo: i32, %hi: i32, %st: i32) {
  omp.wsloop nowait {
    omp.simd simdlen(2) {
      omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
    } {omp.composite}
  } {omp.composite}
  omp.distribute {
    omp.simd {
      omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
    } {omp.composite}
  } {omp.composite}
  omp.parallel {
    %one = arith.constant 1 : i32
    omp.distribute {
      omp.wsloop {
        omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
      } {omp.composite}
    } {omp.composite}
    omp.terminator
  } {omp.composite}
  return
}

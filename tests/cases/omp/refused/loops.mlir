// opt: --allow-unregistered-dialect --split-input-file

// A loop wrapper that holds another wrapper must carry omp.composite.
func.func @nest(%n: index) {
  omp.wsloop {
    omp.simd {
      omp.loop_nest (%i) : index = (%n) to (%n) step (%n) {
        omp.yield
      }
    } {omp.composite}
  }
  return
}

// -----

func.func @bare_nest(%lo: i32, %hi: i32, %st: i32) {
  omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  return
}

// -----

func.func @crowded_wrapper(%lo: i32, %hi: i32, %st: i32) {
  omp.wsloop {
    "demo.x"() : () -> ()
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}

// -----

func.func @wrapper_without_a_loop() {
  omp.simd {
    "demo.x"() : () -> ()
  }
  return
}

// -----

func.func @collapse_too_deep(%n: i32) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) collapse(2) { omp.yield }
  }
  return
}

// -----

func.func @too_many_tiles(%n: i32) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) tiles(2, 2) { omp.yield }
  }
  return
}

// -----

func.func @counter_of_another_type(%n: i32) {
  omp.wsloop {
    "omp.loop_nest"(%n, %n, %n) ({
    ^bb0(%i: i64):
      omp.yield
    }) : (i32, i32, i32) -> ()
  }
  return
}

// -----

func.func @no_dimensions() {
  omp.wsloop {
    "omp.loop_nest"() ({ omp.yield }) : () -> ()
  }
  return
}

// -----

func.func @lone_composite(%lo: i32, %hi: i32, %st: i32) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  } {omp.composite}
  return
}

// -----

func.func @distribute_in_wsloop(%lo: i32, %hi: i32, %st: i32) {
  omp.wsloop {
    omp.distribute {
      omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
    }
  } {omp.composite}
  return
}

// -----

func.func @simd_around_a_wrapper(%lo: i32, %hi: i32, %st: i32) {
  omp.simd {
    omp.wsloop {
      omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
    } {omp.composite}
  }
  return
}

// -----

func.func @distribute_wsloop_without_parallel(%lo: i32, %hi: i32, %st: i32) {
  omp.distribute {
    omp.wsloop {
      omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
    } {omp.composite}
  } {omp.composite}
  return
}

// -----

func.func @barrier_in_composite_parallel(%lo: i32, %hi: i32, %st: i32) {
  omp.parallel {
    omp.barrier
    omp.distribute {
      omp.wsloop {
        omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
      } {omp.composite}
    } {omp.composite}
    omp.terminator
  } {omp.composite}
  return
}

// -----

func.func @plain_parallel_marked_composite() {
  omp.parallel { omp.terminator } {omp.composite}
  return
}

// -----

func.func @generic_loop_around_simd(%lo: i32, %hi: i32, %st: i32) {
  omp.loop {
    omp.simd {
      omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
    } {omp.composite}
  }
  return
}

// -----

func.func @chunk_without_static(%n: i32, %lo: i32, %hi: i32, %st: i32) {
  omp.distribute dist_schedule_chunk_size(%n : i32) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}

// -----

func.func @simdlen_over_safelen(%lo: i32, %hi: i32, %st: i32) {
  omp.simd simdlen(8) safelen(4) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}

// -----

func.func @zero_safelen(%lo: i32, %hi: i32, %st: i32) {
  omp.simd safelen(0) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}

// -----

func.func @aligned_twice(%p: !llvm.ptr, %lo: i32, %hi: i32, %st: i32) {
  omp.simd aligned(%p : !llvm.ptr -> 8, %p : !llvm.ptr -> 16) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}

// -----

func.func @aligned_to_zero(%p: !llvm.ptr, %lo: i32, %hi: i32, %st: i32) {
  omp.simd aligned(%p : !llvm.ptr -> 0) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}

// -----

func.func @nontemporal_twice(%p: !llvm.ptr, %lo: i32, %hi: i32, %st: i32) {
  omp.simd nontemporal(%p, %p : !llvm.ptr, !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}

// -----

func.func @linear_without_types(%p: !llvm.ptr, %n: i32, %lo: i32, %hi: i32, %st: i32) {
  omp.wsloop linear(%p = %n : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  } {linear_var_types = []}
  return
}

// -----

omp.private {type = firstprivate} @copied : i32 copy {
^bb0(%from: !llvm.ptr, %to: !llvm.ptr):
  omp.yield(%to : !llvm.ptr)
}
func.func @firstprivate_in_simd(%p: !llvm.ptr, %lo: i32, %hi: i32, %st: i32) {
  omp.simd private(@copied %p -> %a : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}

// -----

func.func @unknown_schedule(%lo: i32, %hi: i32, %st: i32) {
  omp.wsloop schedule(eager) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}

// -----

func.func @unknown_schedule_modifier(%lo: i32, %hi: i32, %st: i32) {
  omp.wsloop schedule(dynamic, steady) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}

// -----

func.func @simd_modifier_first(%lo: i32, %hi: i32, %st: i32) {
  omp.wsloop schedule(dynamic, simd, monotonic) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}

// -----

func.func @unknown_order_modifier(%lo: i32, %hi: i32, %st: i32) {
  omp.wsloop order(stable:concurrent) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}

// -----

func.func @three_modifiers(%n: i32) {
  omp.wsloop schedule(static, monotonic, simd, simd) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
  }
  return
}

// -----

func.func @alignment_of_nothing(%n: i32) {
  omp.simd {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
  } {alignments = [8]}
  return
}

// -----

func.func @alignment_missing(%p: !llvm.ptr, %n: i32) {
  "omp.simd"(%p) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0, 0, 0>}> ({
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @counter_missing(%n: i32) {
  omp.wsloop {
    "omp.loop_nest"(%n, %n, %n) ({ omp.yield }) : (i32, i32, i32) -> ()
  }
  return
}

// -----

func.func @simd_without_a_recipe(%p: !llvm.ptr, %n: i32) {
  omp.simd private(@absent %p -> %own : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
  }
  return
}

// -----

func.func @taskloop_in_distribute(%n: i32) {
  omp.distribute {
    omp.taskloop {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
    }
  } {omp.composite}
  return
}

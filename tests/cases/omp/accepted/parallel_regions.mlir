// opt: --allow-unregistered-dialect

// Parallel, teams and the constructs that share out blocks of work.
omp.private {type = private} @scratch : i32
func.func private @assign(!llvm.ptr, !llvm.ptr)
llvm.func @assign_cell(!llvm.ptr, !llvm.ptr)
func.func private @assign_memref(memref<i32>, memref<i32>)
func.func @parallel(%p: !llvm.ptr, %q: !llvm.ptr, %m: memref<i32>, %n: i32, %w: i64, %ix: index, %c: i1) {
  omp.parallel { omp.terminator }
  omp.parallel proc_bind(primary) num_threads(%n : i32) if(%c) { omp.terminator }
  omp.parallel num_threads(%ix : index) proc_bind(master) { omp.terminator }
  omp.parallel proc_bind(close) allocate(%w : i64 -> %p : !llvm.ptr, %n : i32 -> %m : memref<i32>) { omp.terminator }
  omp.parallel proc_bind(spread) private(@scratch %p -> %a, @scratch %q -> %b : !llvm.ptr, !llvm.ptr) {
    "demo.x"(%b, %a) : (!llvm.ptr, !llvm.ptr) -> ()
    omp.terminator
  } {demo.note = "two copies"}
  omp.parallel private(@scratch %p -> %a : !llvm.ptr) private_barrier { omp.terminator }
  return
}
func.func @branches_inside(%n: i32, %c: i1) {
  omp.parallel {
    cf.cond_br %c, ^work(%n : i32), ^done
  ^work(%v: i32):
    "demo.x"(%v) : (i32) -> ()
    cf.br ^done
  ^done:
    omp.terminator {demo.last}
  }
  return
}
func.func @teams(%p: !llvm.ptr, %n: i32, %w: i64, %w2: i64, %h: i16, %c: i1) {
  omp.teams { omp.terminator }
  omp.teams num_teams(to %n : i32) { omp.terminator }
  omp.teams thread_limit(%h : i16) if(%c) num_teams(%w : i64 to %w2 : i64) allocate(%w : i64 -> %p : !llvm.ptr) { omp.terminator }
  omp.teams private(@scratch %p -> %a : !llvm.ptr) { omp.terminator }
  omp.teams {
    omp.workdistribute {
      "demo.x"() : () -> ()
      omp.terminator
    }
    omp.terminator
  }
  return
}
func.func @sections(%p: !llvm.ptr, %n: i32, %w: i64) {
  omp.sections { omp.terminator }
  omp.sections nowait allocate(%w : i64 -> %p : !llvm.ptr) {
    omp.section {
      "demo.x"() : () -> ()
      omp.terminator
    }
    omp.section { omp.terminator } {demo.idle}
    omp.terminator
  }
  omp.sections private(@scratch %p -> %a : !llvm.ptr) {
    omp.section {
    ^bb0(%mine: !llvm.ptr):
      llvm.store %n, %mine : i32, !llvm.ptr
      omp.terminator
    }
    omp.terminator
  }
  return
}
func.func @single(%p: !llvm.ptr, %q: !llvm.ptr, %m: memref<i32>, %w: i64) {
  omp.single { omp.terminator }
  omp.single nowait allocate(%w : i64 -> %p : !llvm.ptr) private(@scratch %q -> %a : !llvm.ptr) { omp.terminator }
  omp.single copyprivate(%p -> @assign : !llvm.ptr, %q -> @assign_cell : !llvm.ptr, %m -> @assign_memref : memref<i32>) { omp.terminator }
  return
}
func.func @workshare(%lo: i32, %hi: i32, %st: i32) {
  omp.workshare { omp.terminator }
  omp.workshare nowait {
    omp.workshare.loop_wrapper {
      omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
    }
    omp.terminator
  }
  return
}
func.func @one_thread(%n: i32, %ix: index) {
  omp.master { omp.terminator }
  omp.masked { omp.terminator }
  omp.masked filter(%n : i32) { omp.terminator }
  omp.masked filter(%ix : index) { omp.terminator } {demo.note}
  return
}

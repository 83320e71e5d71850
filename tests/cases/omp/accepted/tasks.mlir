// opt: --allow-unregistered-dialect

// Tasks, task groups and task loops.
omp.private {type = private} @own : f32
omp.declare_reduction @last : i32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield(%b : i32)
}
func.func @task_clauses(%p: !llvm.ptr, %q: !llvm.ptr, %r: !llvm.ptr, %w: i64, %h: i16, %c: i1, %d: i1) {
  omp.task { omp.terminator }
  omp.task untied mergeable if(%c) final(%d) { omp.terminator }
  omp.task detach(%p : !llvm.ptr) priority(%h : i16) allocate(%w : i64 -> %q : !llvm.ptr) { omp.terminator }
  omp.task in_reduction(@last %p -> %a, byref @last %q -> %b : !llvm.ptr, !llvm.ptr) private(@own %r -> %e : !llvm.ptr) {
    "demo.x"(%e, %b, %a) : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
    omp.taskyield
    omp.terminator
  }
  return
}
func.func @dependences(%p: !llvm.ptr, %q: !llvm.ptr, %m: memref<i32>) {
  omp.task depend(taskdependin -> %p : !llvm.ptr, taskdependout -> %m : memref<i32>, taskdependinout -> %q : !llvm.ptr) { omp.terminator }
  omp.task depend(taskdependmutexinoutset -> %p : !llvm.ptr, taskdependinoutset -> %p : !llvm.ptr) { omp.terminator }
  omp.taskwait
  omp.taskwait nowait
  omp.taskwait nowait depend(taskdependin -> %m : memref<i32>)
  return
}
func.func @groups(%p: !llvm.ptr, %q: !llvm.ptr, %r: !llvm.ptr, %w: i64) {
  omp.taskgroup { omp.terminator }
  omp.taskgroup allocate(%w : i64 -> %r : !llvm.ptr) task_reduction(byref @last %p -> %a, @last %q -> %b : !llvm.ptr, !llvm.ptr) {
    omp.task in_reduction(@last %b -> %e : !llvm.ptr) { omp.terminator }
    omp.terminator
  }
  return
}
func.func @task_loops(%p: !llvm.ptr, %q: !llvm.ptr, %r: !llvm.ptr, %n: i32, %lo: i32, %hi: i32, %st: i32, %w: i64, %ix: index, %c: i1, %d: i1) {
  omp.taskloop {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.taskloop untied priority(%n : i32) nogroup mergeable if(%c) final(%d) allocate(%w : i64 -> %p : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.taskloop grainsize(%n : i32) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.taskloop grainsize(strict, %w : i64) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.taskloop num_tasks(%ix : index) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.taskloop num_tasks(strict, %n : i32) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.taskloop in_reduction(@last %p -> %a : !llvm.ptr) private(@own %q -> %b : !llvm.ptr) reduction(@last %r -> %e : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.taskloop {
    omp.simd safelen(8) {
      omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
    } {omp.composite}
  } {omp.composite}
  return
}

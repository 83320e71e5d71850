// opt: --allow-unregistered-dialect

// Each construct that can be cancelled, with its cancellation point.
func.func @parallel(%c: i1) {
  omp.parallel {
    omp.cancel cancellation_construct_type(parallel) if(%c)
    omp.cancellation_point cancellation_construct_type(parallel)
    omp.terminator
  }
  return
}
func.func @loop(%lo: i32, %hi: i32, %st: i32) {
  omp.wsloop schedule(dynamic) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) {
      omp.cancel cancellation_construct_type(loop)
      omp.cancellation_point cancellation_construct_type(loop) {demo.note}
      omp.yield
    }
  }
  return
}
func.func @sections() {
  omp.sections {
    omp.section {
      omp.cancellation_point cancellation_construct_type(sections)
      omp.cancel cancellation_construct_type(sections)
      omp.terminator
    }
    omp.terminator
  }
  return
}
func.func @taskgroup(%lo: i32, %hi: i32, %st: i32, %c: i1) {
  omp.task {
    omp.cancel cancellation_construct_type(taskgroup)
    omp.cancellation_point cancellation_construct_type(taskgroup)
    omp.terminator
  }
  omp.taskloop {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) {
      omp.cancel cancellation_construct_type(taskgroup) if(%c)
      omp.yield
    }
  }
  return
}
func.func @through_another_dialect() {
  omp.parallel {
    "demo.x"() ({
      omp.cancel cancellation_construct_type(parallel)
      "demo.x"() : () -> ()
    }) : () -> ()
    omp.terminator
  }
  return
}

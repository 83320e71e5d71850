// opt: --allow-unregistered-dialect --split-input-file

func.func @orphan() {
  omp.cancel cancellation_construct_type(parallel)
  return
}

// -----

func.func @parallel_from_a_task() {
  omp.task {
    omp.cancel cancellation_construct_type(parallel)
    omp.terminator
  }
  return
}

// -----

func.func @loop_with_nowait(%lo: i32, %hi: i32, %st: i32) {
  omp.wsloop nowait {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) {
      omp.cancel cancellation_construct_type(loop)
      omp.yield
    }
  }
  return
}

// -----

func.func @taskgroup_without_a_task() {
  omp.taskgroup {
    omp.cancel cancellation_construct_type(taskgroup)
    omp.terminator
  }
  return
}

// -----

func.func @sections_point_in_parallel() {
  omp.parallel {
    omp.cancellation_point cancellation_construct_type(sections)
    omp.terminator
  }
  return
}

// -----

func.func @loop_point_in_simd(%lo: i32, %hi: i32, %st: i32) {
  omp.simd {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) {
      omp.cancellation_point cancellation_construct_type(loop)
      omp.yield
    }
  }
  return
}

// -----

func.func @ordered_loop(%n: i32) {
  omp.wsloop ordered(0) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.cancel cancellation_construct_type(loop)
      omp.yield
    }
  }
  return
}

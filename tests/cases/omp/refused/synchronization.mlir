// opt: --allow-unregistered-dialect --split-input-file

func.func @undeclared_lock() {
  omp.critical(@missing) { omp.terminator }
  return
}

// -----

omp.critical.declare @lock hint(contended, uncontended)

// -----

omp.critical.declare @lock hint(eager)

// -----

func.func @ordered_without_the_clause(%lo: i32, %hi: i32, %st: i32) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) {
      omp.ordered.region { omp.terminator }
      omp.yield
    }
  }
  return
}

// -----

func.func @region_in_a_doacross_loop(%lo: i32, %hi: i32, %st: i32) {
  omp.wsloop ordered(1) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) {
      omp.ordered.region { omp.terminator }
      omp.yield
    }
  }
  return
}

// -----

func.func @doacross_outside_a_loop(%w: i64) {
  omp.ordered depend_type(dependsource) depend_vec(%w : i64) {doacross_num_loops = 1 : i64}
  return
}

// -----

func.func @doacross_depth(%lo: i32, %hi: i32, %st: i32, %w: i64) {
  omp.wsloop ordered(2) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) {
      omp.ordered depend_type(dependsink) depend_vec(%w : i64) {doacross_num_loops = 1 : i64}
      omp.yield
    }
  }
  return
}

// -----

omp.critical.declare @lock hint(speculative, nonspeculative)

// -----

func.func @doacross_without_a_depth(%n: i32) {
  omp.wsloop ordered(0) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.ordered depend_type(dependsource) depend_vec(%i : i32) {doacross_num_loops = 1 : i64}
      omp.yield
    }
  }
  return
}

// -----

func.func @ordered_in_distribute(%n: i32) {
  omp.distribute {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.ordered.region { omp.terminator }
      omp.yield
    }
  }
  return
}

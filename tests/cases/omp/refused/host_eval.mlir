// opt: --allow-unregistered-dialect --split-input-file

func.func @two_leagues() {
  omp.target {
    omp.teams { omp.terminator }
    omp.teams { omp.terminator }
    omp.terminator
  }
  return
}

// -----

func.func @computed_on(%n: i64) {
  omp.target host_eval(%n -> %k : i64) {
    %square = llvm.mul %k, %k : i64
    omp.terminator
  }
  return
}

// -----

func.func @as_condition(%go: i1) {
  omp.target host_eval(%go -> %c : i1) {
    omp.teams if(%c) { omp.terminator }
    omp.terminator
  }
  return
}

// -----

func.func @threads_without_a_loop(%n: i32) {
  omp.target host_eval(%n -> %k : i32) {
    omp.teams {
      omp.parallel num_threads(%k : i32) { omp.terminator }
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @bounds_of_a_plain_loop(%n: i32) {
  omp.target host_eval(%n -> %k : i32) {
    omp.simd {
      omp.loop_nest (%i) : i32 = (%k) to (%k) step (%k) { omp.yield }
    }
    omp.terminator
  }
  return
}

// -----

// A barrier beside the nest means that the kernel is no longer one SPMD loop.
func.func @not_captured(%n: i32) {
  omp.target host_eval(%n -> %k : i32) {
    omp.barrier
    omp.teams {
      omp.parallel {
        omp.distribute {
          omp.wsloop {
            omp.loop_nest (%i) : i32 = (%k) to (%k) step (%k) { omp.yield }
          } {omp.composite}
        } {omp.composite}
        omp.terminator
      } {omp.composite}
      omp.terminator
    }
    omp.terminator
  }
  return
}

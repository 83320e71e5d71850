// opt: --allow-unregistered-dialect

// Values computed on the host may size the launch, and nothing else.
func.func @launch_sizes(%few: i32, %many: i32) {
  omp.target host_eval(%few -> %lo, %many -> %hi : i32, i32) {
    omp.teams thread_limit(%hi : i32) num_teams(%lo : i32 to %hi : i32) {
      omp.terminator
    }
    omp.terminator
  }
  return
}
func.func @spmd_with_simd(%first: i64, %last: i64, %by: i64, %width: i32) {
  omp.target host_eval(%first -> %a, %last -> %b, %by -> %s, %width -> %w : i64, i64, i64, i32) {
    %unused = arith.constant 3 : i32
    omp.teams {
      omp.parallel num_threads(%w : i32) {
        omp.distribute {
          omp.wsloop {
            omp.simd {
              omp.loop_nest (%i) : i64 = (%a) to (%b) inclusive step (%s) {
                omp.yield
              }
            } {omp.composite}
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
func.func @teams_distribute(%n: i32) {
  omp.target host_eval(%n -> %k : i32) {
    omp.teams {
      omp.distribute {
        omp.loop_nest (%i) : i32 = (%k) to (%k) step (%k) {
          omp.yield
        }
      }
      omp.terminator
    }
    omp.terminator
  }
  return
}
func.func @spmd_without_teams(%width: i32) {
  omp.target host_eval(%width -> %w : i32) {
    %k = arith.constant 8 : i32
    omp.parallel num_threads(%w : i32) {
      omp.wsloop {
        omp.loop_nest (%i) : i32 = (%k) to (%k) step (%k) {
          omp.yield
        }
      }
      omp.terminator
    }
    omp.terminator
  }
  return
}
func.func @store_beside_the_nest(%n: i32, %address: !llvm.ptr) {
  %map = omp.map.info var_ptr(%address : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  omp.target host_eval(%n -> %k : i32) map_entries(%map -> %p : !llvm.ptr) {
    %zero = arith.constant 0 : i32
    llvm.store %zero, %p : i32, !llvm.ptr
    omp.teams {
      omp.distribute {
        omp.loop_nest (%i) : i32 = (%k) to (%k) step (%k) {
          omp.yield
        }
      }
      omp.terminator
    }
    omp.terminator
  }
  return
}

// opt: --allow-unregistered-dialect --split-input-file

// A clause may not be written twice on one op.
func.func @twice(%c: i1, %n: i32) {
  omp.parallel num_threads(%n : i32) if(%c) num_threads(%n : i32) {
    omp.terminator
  }
  return
}

// -----

func.func @teams_in_parallel() {
  omp.parallel {
    omp.teams { omp.terminator }
    omp.terminator
  }
  return
}

// -----

func.func @team_bounds_differ(%n: i32, %w: i64) {
  omp.teams num_teams(%n : i32 to %w : i64) { omp.terminator }
  return
}

// -----

func.func @only_a_lower_bound(%n: i32) {
  "omp.teams"(%n) <{operandSegmentSizes = array<i32: 0, 0, 0, 1, 0, 0, 0, 0>}> ({ omp.terminator }) : (i32) -> ()
  return
}

// -----

func.func @no_allocator(%p: !llvm.ptr) {
  "omp.parallel"(%p) <{operandSegmentSizes = array<i32: 1, 0, 0, 0, 0, 0>}> ({ omp.terminator }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @unknown_binding() {
  omp.parallel proc_bind(nearby) { omp.terminator }
  return
}

// -----

func.func @fractional_threads(%f: f32) {
  omp.parallel num_threads(%f : f32) { omp.terminator }
  return
}

// -----

func.func @stray_op_in_sections() {
  omp.sections {
    omp.barrier
    omp.terminator
  }
  return
}

// -----

func.func @lone_section() {
  omp.section { omp.terminator }
  return
}

// -----

func.func @unknown_copy_function(%p: !llvm.ptr) {
  omp.single copyprivate(%p -> @missing : !llvm.ptr) { omp.terminator }
  return
}

// -----

func.func private @copy(!llvm.ptr)
func.func @copy_function_arity(%p: !llvm.ptr) {
  omp.single copyprivate(%p -> @copy : !llvm.ptr) { omp.terminator }
  return
}

// -----

func.func private @copy(!llvm.ptr, !llvm.ptr)
func.func @copy_function_for_another_type(%m: memref<i32>) {
  omp.single copyprivate(%m -> @copy : memref<i32>) { omp.terminator }
  return
}

// -----

func.func @wrapper_outside_workshare(%lo: i32, %hi: i32, %st: i32) {
  omp.workshare.loop_wrapper {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}

// -----

func.func @workdistribute_outside_teams() {
  omp.workdistribute { omp.terminator }
  return
}

// -----

func.func @empty_workdistribute() {
  omp.teams {
    omp.workdistribute {}
    omp.terminator
  }
  return
}

// -----

func.func @copy_function_missing(%p: !llvm.ptr) {
  "omp.single"(%p) <{operandSegmentSizes = array<i32: 0, 0, 1, 0>}> ({ omp.terminator }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func private @convert(!llvm.ptr, memref<i32>)
func.func @copy_between_types(%p: !llvm.ptr) {
  omp.single copyprivate(%p -> @convert : !llvm.ptr) { omp.terminator }
  return
}

// -----

func.func @two_distributes(%n: i32) {
  omp.parallel {
    omp.distribute {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
    }
    omp.distribute {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
    }
    omp.terminator
  } {omp.composite}
  return
}

// -----

func.func @unmarked_parallel(%n: i32) {
  omp.parallel {
    omp.distribute {
      omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
    }
    omp.terminator
  }
  return
}

// -----

func.func @two_exits(%c: i1) {
  omp.workdistribute {
    cf.cond_br %c, ^left, ^right
  ^left:
    omp.terminator
  ^right:
    omp.terminator
  }
  return
}

// -----

omp.workdistribute { llvm.unreachable }

// -----

omp.workdistribute {
  omp.barrier
  omp.terminator
}

// -----

omp.workdistribute {
  omp.parallel { omp.terminator }
  omp.terminator
}

// -----

omp.workdistribute {
  omp.teams { omp.terminator }
  omp.terminator
}

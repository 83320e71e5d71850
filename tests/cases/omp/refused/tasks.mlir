// opt: --allow-unregistered-dialect --split-input-file

func.func @grain_and_count(%n: i32, %k: i32, %lo: i32, %hi: i32, %st: i32) {
  omp.taskloop grainsize(%n : i32) num_tasks(%k : i32) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}

// -----

omp.declare_reduction @last : i32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield(%b : i32)
}
func.func @reduction_without_a_group(%p: !llvm.ptr, %lo: i32, %hi: i32, %st: i32) {
  omp.taskloop nogroup reduction(@last %p -> %a : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}

// -----

func.func @unknown_grain_modifier(%n: i32, %lo: i32, %hi: i32, %st: i32) {
  omp.taskloop grainsize(loose, %n : i32) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}

// -----

func.func @dependence_without_a_kind(%p: !llvm.ptr) {
  "omp.task"(%p) <{operandSegmentSizes = array<i32: 0, 0, 1, 0, 0, 0, 0, 0, 0>}> ({ omp.terminator }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @dependence_on_a_number(%n: i32) {
  omp.task depend(taskdependin -> %n : i32) { omp.terminator }
  return
}

// -----

func.func @untied_twice() {
  omp.task untied mergeable untied { omp.terminator }
  return
}

// -----

omp.declare_reduction @last : i32 init {
^bb0(%original: i32):
  omp.yield(%original : i32)
} combiner {
^bb0(%left: i32, %right: i32):
  omp.yield(%right : i32)
}
func.func @reduced_and_joined(%p: !llvm.ptr, %n: i32) {
  omp.taskloop in_reduction(@last %p -> %joined : !llvm.ptr) reduction(@last %p -> %own : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
  }
  return
}

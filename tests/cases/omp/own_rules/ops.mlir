// opt: --allow-unregistered-dialect --split-input-file

// LLVM 22 reads an unknown word as no map at all, and the data is never copied.
func.func @misspelt(%p: !llvm.ptr) {
  %m = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(tofrm) capture(ByRef) -> !llvm.ptr
  return
}

// -----

func.func @tile_of_tiles(%n: i32) {
  %loop = omp.new_cli
  %grid = omp.new_cli
  %inner = omp.new_cli
  omp.canonical_loop(%loop) %i : i32 in range(%n) { omp.terminator }
  omp.tile (%grid, %inner) <- (%loop) sizes(%n : i32)
  omp.tile <- (%grid, %inner) sizes(%n, %n : i32, i32)
  return
}

// -----

func.func @handle_escapes() {
  %loop = omp.new_cli
  "demo.use"(%loop) : (!omp.cli) -> ()
  return
}

// -----

func.func @no_body(%n: i32) {
  "omp.canonical_loop"(%n) ({}) : (i32) -> ()
  return
}

// -----

func.func @modifier_without_order(%n: i32) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
  } {order_mod = #omp<order_mod reproducible>}
  return
}

// -----

func.func @counters_of_two_types(%n: i32, %w: i64) {
  omp.wsloop {
    "omp.loop_nest"(%n, %w, %n, %w, %n, %w) ({
    ^bb0(%i: i32, %j: i64):
      omp.yield
    }) : (i32, i64, i32, i64, i32, i64) -> ()
  }
  return
}

// -----

func.func @collapse_of_nothing(%n: i32) {
  omp.wsloop {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) collapse(0) { omp.yield }
  }
  return
}

// -----

func.func @linear_with_no_types(%p: !llvm.ptr, %n: i32) {
  omp.wsloop linear(%p = %n : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
  }
  return
}

// -----

"omp.critical.declare"() <{sym_name = "lock", hint = 16 : i64}> : () -> ()

// -----

omp.parallel {
^bb0(%unbound: i32):
  omp.terminator
}

// -----

func.func @task_without_a_recipe(%p: !llvm.ptr) {
  omp.task private(@absent %p -> %own : !llvm.ptr) { omp.terminator }
  return
}

// -----

omp.private {type = private} @scratch : i32
func.func @two_recipes_for_one(%p: !llvm.ptr) {
  "omp.teams"(%p) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 1, 0, 0>, private_syms = [@scratch, @scratch]}> ({
  ^bb0(%own: !llvm.ptr):
    omp.terminator
  }) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @strict_without_a_grainsize(%n: i32) {
  omp.taskloop {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
  } {grainsize_mod = #omp<grainsizetype strict>}
  return
}

// -----

func.func @strict_without_a_count(%n: i32) {
  omp.taskloop {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
  } {num_tasks_mod = #omp<numtaskstype strict>}
  return
}

// -----

func.func @unknown_dependence(%p: !llvm.ptr) {
  omp.taskwait depend(taskdependboth -> %p : !llvm.ptr)
  return
}

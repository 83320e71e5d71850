// opt: --allow-unregistered-dialect --split-input-file

func.func @two_generators(%n: i32) {
  %loop = omp.new_cli
  omp.canonical_loop(%loop) %i : i32 in range(%n) { omp.terminator }
  omp.canonical_loop(%loop) %j : i32 in range(%n) { omp.terminator }
  return
}

// -----

func.func @no_generator() {
  %loop = omp.new_cli
  omp.unroll_heuristic(%loop)
  return
}

// -----

func.func @counter_type(%n: i32) {
  "omp.canonical_loop"(%n) ({
  ^bb0(%i: i64):
    omp.terminator
  }) : (i32) -> ()
  return
}

// -----

func.func @too_many_sizes(%n: i32, %k: i32) {
  %loop = omp.new_cli
  omp.canonical_loop(%loop) %i : i32 in range(%n) { omp.terminator }
  omp.tile <- (%loop) sizes(%k, %k : i32, i32)
  return
}

// -----

func.func @triangular(%n: i32, %k: i32) {
  %rows = omp.new_cli
  %cols = omp.new_cli
  omp.canonical_loop(%rows) %i : i32 in range(%n) {
    omp.canonical_loop(%cols) %j : i32 in range(%i) { omp.terminator }
    omp.terminator
  }
  omp.tile <- (%rows, %cols) sizes(%k, %k : i32, i32)
  return
}

// -----

func.func @no_counter(%n: i32) {
  "omp.canonical_loop"(%n) ({ omp.terminator }) : (i32) -> ()
  return
}

// -----

func.func @tile_of_nothing() {
  "omp.tile"() <{operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> ()
  return
}

// -----

func.func @one_generatee(%n: i32) {
  %loop = omp.new_cli
  %grid = omp.new_cli
  omp.canonical_loop(%loop) %i : i32 in range(%n) { omp.terminator }
  omp.tile (%grid) <- (%loop) sizes(%n : i32)
  return
}

// -----

func.func @loops_side_by_side(%n: i32) {
  %first = omp.new_cli
  %second = omp.new_cli
  omp.canonical_loop(%first) %i : i32 in range(%n) { omp.terminator }
  omp.canonical_loop(%second) %j : i32 in range(%n) { omp.terminator }
  omp.tile <- (%first, %second) sizes(%n, %n : i32, i32)
  return
}

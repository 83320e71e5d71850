// opt: --allow-unregistered-dialect

// Canonical loops, their transformations and the names that their values print with.
func.func @without_handle(%n: i32) {
  omp.canonical_loop %i : i32 in range(%n) {
    "demo.x"(%i) : (i32) -> ()
    omp.terminator
  }
  return
}
func.func @unused_handle() {
  %spare = omp.new_cli
  return
}
func.func @unrolled(%ix: index) {
  %loop = omp.new_cli
  omp.canonical_loop(%loop) %i : index in range(%ix) { omp.terminator } {demo.note}
  omp.unroll_heuristic(%loop)
  return
}
func.func @siblings(%n: i32, %w: i64) {
  %first = omp.new_cli
  %second = omp.new_cli
  %inner = omp.new_cli
  omp.canonical_loop(%first) %i : i32 in range(%n) { omp.terminator }
  omp.canonical_loop(%second) %i : i64 in range(%w) {
    omp.canonical_loop(%inner) %j : i64 in range(%i) { omp.terminator }
    omp.terminator
  }
  return
}
func.func @tiled_once(%n: i32, %k: i32) {
  %loop = omp.new_cli
  %outer = omp.new_cli
  %inner = omp.new_cli
  omp.canonical_loop(%loop) %i : i32 in range(%n) { omp.terminator }
  omp.tile (%outer, %inner) <- (%loop) sizes(%k : i32)
  omp.unroll_heuristic(%inner)
  return
}
func.func @tiled_in_two_dimensions(%n: i32, %k: i32, %w: i64) {
  %rows = omp.new_cli
  %cols = omp.new_cli
  %g0 = omp.new_cli
  %g1 = omp.new_cli
  %t0 = omp.new_cli
  %t1 = omp.new_cli
  omp.canonical_loop(%rows) %i : i32 in range(%n) {
    omp.canonical_loop(%cols) %j : i32 in range(%k) {
      "demo.x"(%i, %j) : (i32, i32) -> ()
      omp.terminator
    }
    omp.terminator
  }
  omp.tile (%g0, %g1, %t0, %t1) <- (%rows, %cols) sizes(%k, %w : i32, i64)
  return
}
func.func @tiled_without_results(%n: i32, %k: i32) {
  %loop = omp.new_cli
  omp.canonical_loop(%loop) %i : i32 in range(%n) { omp.terminator }
  omp.tile <- (%loop) sizes(%k : i32)
  return
}
func.func @in_two_regions(%n: i32) {
  %left = omp.new_cli
  %right = omp.new_cli
  "demo.x"() ({
    omp.canonical_loop(%left) %i : i32 in range(%n) { omp.terminator }
    "demo.x"() : () -> ()
  }, {
    omp.canonical_loop(%right) %i : i32 in range(%n) { omp.terminator }
    "demo.x"() : () -> ()
  }) : () -> ()
  return
}

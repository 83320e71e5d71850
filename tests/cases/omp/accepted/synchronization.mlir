// opt: --allow-unregistered-dialect

// Critical sections, barriers, flushes and ordered regions.
omp.critical.declare @plain
omp.critical.declare @unhinted hint(none)
omp.critical.declare @quiet hint(uncontended)
omp.critical.declare @busy hint(contended)
omp.critical.declare @careful hint(nonspeculative, uncontended)
omp.critical.declare @"bold lock" hint(speculative, contended) {demo.note}
func.func @locks() {
  omp.critical { omp.terminator }
  omp.critical(@busy) {
    omp.critical(@"bold lock") { omp.terminator }
    omp.terminator
  }
  return
}
func.func @fences(%p: !llvm.ptr, %m: memref<i32>, %n: i32) {
  omp.barrier
  omp.barrier {demo.phase = 2 : i8}
  omp.flush
  omp.flush(%p : !llvm.ptr)
  omp.flush(%m, %n, %p : memref<i32>, i32, !llvm.ptr) {demo.note}
  return
}
func.func @orphaned_ordered() {
  omp.ordered.region { omp.terminator }
  return
}
func.func @ordered_regions(%lo: i32, %hi: i32, %st: i32) {
  omp.wsloop ordered(0) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) {
      omp.ordered.region { omp.terminator }
      omp.yield
    }
  }
  omp.simd {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) {
      omp.ordered.region par_level_simd { omp.terminator }
      omp.yield
    }
  }
  return
}
func.func @doacross(%n: i32, %lo: i32, %hi: i32, %st: i32, %w: i64, %w2: i64) {
  omp.wsloop ordered(2) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) {
      omp.ordered depend_type(dependsink) depend_vec(%w, %w2, %w2, %w : i64, i64, i64, i64) {doacross_num_loops = 2 : i64}
      omp.ordered depend_type(dependsource) depend_vec(%i, %n : i32, i32) {doacross_num_loops = 2 : i64}
      omp.yield
    }
  }
  return
}

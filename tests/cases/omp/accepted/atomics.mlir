// opt: --allow-unregistered-dialect

// The four atomic operations with their hints and memory orders.
func.func @reads(%p: !llvm.ptr, %q: !llvm.ptr, %m: memref<i32>, %m2: memref<i32>, %mf: memref<f32>) {
  omp.atomic.read %p = %q : !llvm.ptr, !llvm.ptr, i64
  omp.atomic.read %m = %m2 memory_order(acquire) hint(speculative, uncontended) : memref<i32>, memref<i32>, i32
  omp.atomic.read %mf = %p memory_order(seq_cst) : memref<f32>, !llvm.ptr, f32
  omp.atomic.read %p = %q hint(none) memory_order(relaxed) : !llvm.ptr, !llvm.ptr, i8 {demo.note}
  return
}
func.func @writes(%p: !llvm.ptr, %m: memref<i32>, %n: i32, %f: f32) {
  omp.atomic.write %p = %f : !llvm.ptr, f32
  omp.atomic.write %m = %n memory_order(release) hint(contended) : memref<i32>, i32
  return
}
func.func @updates(%p: !llvm.ptr, %m: memref<i32>, %n: i32, %w: i64, %f: f32) {
  omp.atomic.update %m : memref<i32> {
  ^bb0(%old: i32):
    %new = arith.addi %old, %n : i32
    omp.yield(%new : i32)
  }
  omp.atomic.update memory_order(relaxed) hint(nonspeculative) %p : !llvm.ptr {
  ^bb0(%old: f32):
    %new = llvm.fmul %old, %f : f32
    omp.yield(%new : f32)
  } {atomic_control = #omp.atomic_control<remote_memory = true, ignore_denormal_mode = true, fine_grained_memory = true>}
  omp.atomic.update %p : !llvm.ptr {
  ^bb0(%old: i64):
    omp.yield(%w : i64)
  } {atomic_control = #omp.atomic_control<remote_memory = false>}
  return
}
func.func @captures(%p: !llvm.ptr, %q: !llvm.ptr, %m: memref<i32>, %m2: memref<i32>, %n: i32) {
  omp.atomic.capture {
    omp.atomic.read %q = %p : !llvm.ptr, !llvm.ptr, i32
    omp.atomic.write %p = %n : !llvm.ptr, i32
  }
  omp.atomic.capture memory_order(acq_rel) hint(contended, nonspeculative) {
    omp.atomic.update %m : memref<i32> {
    ^bb0(%old: i32):
      %new = arith.muli %old, %n : i32
      omp.yield(%new : i32)
    }
    omp.atomic.read %m2 = %m : memref<i32>, memref<i32>, i32
    omp.terminator
  }
  omp.atomic.capture hint(speculative) {
    omp.atomic.read %q = %p : !llvm.ptr, !llvm.ptr, i32
    omp.atomic.update %p : !llvm.ptr {
    ^bb0(%old: i32):
      omp.yield(%n : i32)
    }
  } {demo.note}
  return
}

// opt: --allow-unregistered-dialect --split-input-file

func.func @read_onto_itself(%p: !llvm.ptr) {
  omp.atomic.read %p = %p : !llvm.ptr, !llvm.ptr, i32
  return
}

// -----

func.func @releasing_read(%p: !llvm.ptr, %q: !llvm.ptr) {
  omp.atomic.read %p = %q memory_order(release) : !llvm.ptr, !llvm.ptr, i32
  return
}

// -----

func.func @acquiring_write(%p: !llvm.ptr, %n: i32) {
  omp.atomic.write %p = %n memory_order(acquire) : !llvm.ptr, i32
  return
}

// -----

func.func @write_of_another_type(%m: memref<i32>, %f: f32) {
  omp.atomic.write %m = %f : memref<i32>, f32
  return
}

// -----

func.func @update_with_two_arguments(%p: !llvm.ptr) {
  omp.atomic.update %p : !llvm.ptr {
  ^bb0(%a: i32, %b: i32):
    omp.yield(%a : i32)
  }
  return
}

// -----

func.func @update_of_another_type(%m: memref<i32>) {
  omp.atomic.update %m : memref<i32> {
  ^bb0(%old: f32):
    omp.yield(%old : f32)
  }
  return
}

// -----

func.func @update_changes_type(%p: !llvm.ptr, %w: i64) {
  omp.atomic.update %p : !llvm.ptr {
  ^bb0(%old: i32):
    omp.yield(%w : i64)
  }
  return
}

// -----

func.func @capture_of_one_op(%p: !llvm.ptr, %q: !llvm.ptr) {
  omp.atomic.capture {
    omp.atomic.read %p = %q : !llvm.ptr, !llvm.ptr, i32
  }
  return
}

// -----

func.func @write_then_read(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  omp.atomic.capture {
    omp.atomic.write %p = %n : !llvm.ptr, i32
    omp.atomic.read %q = %p : !llvm.ptr, !llvm.ptr, i32
  }
  return
}

// -----

func.func @capture_writes_elsewhere(%p: !llvm.ptr, %q: !llvm.ptr, %r: !llvm.ptr, %n: i32) {
  omp.atomic.capture {
    omp.atomic.read %q = %p : !llvm.ptr, !llvm.ptr, i32
    omp.atomic.write %r = %n : !llvm.ptr, i32
  }
  return
}

// -----

func.func @hint_inside_capture(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  omp.atomic.capture {
    omp.atomic.read %q = %p hint(contended) : !llvm.ptr, !llvm.ptr, i32
    omp.atomic.write %p = %n : !llvm.ptr, i32
  }
  return
}

// -----

func.func @two_values_yielded(%p: !llvm.ptr) {
  omp.atomic.update %p : !llvm.ptr {
  ^bb0(%old: i32):
    omp.yield(%old, %old : i32, i32)
  }
  return
}

// -----

func.func @captures_another_variable(%p: !llvm.ptr, %q: !llvm.ptr, %r: !llvm.ptr) {
  omp.atomic.capture {
    omp.atomic.update %p : !llvm.ptr {
    ^bb0(%old: i32):
      omp.yield(%old : i32)
    }
    omp.atomic.read %q = %r : !llvm.ptr, !llvm.ptr, i32
  }
  return
}

// -----

func.func @order_inside_capture(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  omp.atomic.capture {
    omp.atomic.read %q = %p memory_order(relaxed) : !llvm.ptr, !llvm.ptr, i32
    omp.atomic.write %p = %n : !llvm.ptr, i32
  }
  return
}

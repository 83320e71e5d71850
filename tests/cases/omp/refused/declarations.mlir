// opt: --allow-unregistered-dialect --split-input-file

omp.private {type = firstprivate} @x : i32

// -----

omp.private {type = private} @x : i32 init {
^bb0(%a: !llvm.ptr):
  omp.yield(%a : !llvm.ptr)
}

// -----

omp.private {type = private} @x : i32 dealloc {
^bb0(%a: !llvm.ptr):
  omp.yield(%a : !llvm.ptr)
}

// -----

omp.private {type = private} @x : i32 init {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.terminator
}

// -----

func.func @unknown_privatizer(%p: !llvm.ptr) {
  omp.parallel private(@missing %p -> %a : !llvm.ptr) { omp.terminator }
  return
}

// -----

omp.declare_mapper @m : i32 {
^bb0(%v: !llvm.ptr):
  omp.terminator
}

// -----

func.func @yield_in_parallel() {
  omp.parallel {
    omp.yield
  }
  return
}

// -----

omp.private {type = private} @mixed : i32 init {
^bb0(%original: !llvm.ptr, %own: i32):
  omp.yield(%original : !llvm.ptr)
}

// -----

omp.private {type = private} @short : i32 init {
^bb0(%own: !llvm.ptr):
  omp.yield(%own : !llvm.ptr)
}

// -----

omp.private {type = private} @silent : i32 init {
^bb0(%original: !llvm.ptr, %own: !llvm.ptr):
  omp.yield
}

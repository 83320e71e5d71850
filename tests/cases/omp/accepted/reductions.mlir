// opt: --allow-unregistered-dialect

// Reduction declarations with each optional region, and the clauses that name them.
omp.declare_reduction @sum : f32 init {
^bb0(%mold: f32):
  %zero = arith.constant 0.0 : f32
  omp.yield(%zero : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  %s = arith.addf %a, %b : f32
  omp.yield(%s : f32)
} atomic {
^bb0(%into: !llvm.ptr, %from: !llvm.ptr):
  %v = llvm.load %from : !llvm.ptr -> f32
  %old = llvm.atomicrmw fadd %into, %v monotonic : !llvm.ptr, f32
  omp.yield
}
omp.declare_reduction @boxed : !llvm.ptr attributes {byref_element_type = i64, demo.note} alloc {
  %one = llvm.mlir.constant(1 : i32) : i32
  %cell = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  omp.yield(%cell : !llvm.ptr)
} init {
^bb0(%mold: !llvm.ptr, %cell: !llvm.ptr):
  omp.yield(%cell : !llvm.ptr)
} combiner {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  cf.br ^merge
^merge:
  "demo.x"(%a, %b) : (!llvm.ptr, !llvm.ptr) -> ()
  omp.yield(%a : !llvm.ptr)
} cleanup {
^bb0(%cell: !llvm.ptr):
  omp.yield
} data_ptr_ptr {
^bb0(%cell: !llvm.ptr):
  omp.yield(%cell : !llvm.ptr)
}
omp.private {type = private} @own : i32
func.func @on_regions(%p: !llvm.ptr, %q: !llvm.ptr, %r: !llvm.ptr) {
  omp.parallel reduction(@sum %p -> %a, byref @boxed %q -> %b : !llvm.ptr, !llvm.ptr) { omp.terminator }
  omp.parallel private(@own %r -> %a : !llvm.ptr) reduction(mod: task, @sum %p -> %b : !llvm.ptr) {
    "demo.x"(%b, %a) : (!llvm.ptr, !llvm.ptr) -> ()
    omp.terminator
  }
  omp.teams reduction(mod: defaultmod, byref @boxed %p -> %a : !llvm.ptr) { omp.terminator }
  omp.sections reduction(@sum %p -> %a : !llvm.ptr) {
    omp.section {
    ^bb0(%part: !llvm.ptr):
      omp.terminator
    }
    omp.terminator
  }
  return
}
func.func @on_loops(%p: !llvm.ptr, %lo: i32, %hi: i32, %st: i32) {
  omp.wsloop reduction(@sum %p -> %a : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.simd reduction(byref @boxed %p -> %a : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  omp.loop reduction(@sum %p -> %a : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) { omp.yield }
  }
  return
}
func.func @scans(%p: !llvm.ptr, %q: !llvm.ptr, %lo: i32, %hi: i32, %st: i32) {
  omp.wsloop reduction(mod: inscan, @sum %p -> %a, @sum %q -> %b : !llvm.ptr, !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) {
      omp.scan inclusive(%a, %b : !llvm.ptr, !llvm.ptr)
      omp.yield
    }
  }
  omp.simd reduction(mod: inscan, @sum %p -> %a : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) {
      omp.scan exclusive(%a : !llvm.ptr)
      omp.yield
    }
  }
  return
}

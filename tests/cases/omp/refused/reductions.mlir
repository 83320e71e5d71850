// opt: --allow-unregistered-dialect --split-input-file

func.func @undeclared(%p: !llvm.ptr) {
  omp.parallel reduction(@missing %p -> %a : !llvm.ptr) { omp.terminator }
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
func.func @accumulated_twice(%p: !llvm.ptr) {
  omp.parallel reduction(@last %p -> %a, @last %p -> %b : !llvm.ptr, !llvm.ptr) { omp.terminator }
  return
}

// -----

func.func @variable_without_a_symbol(%p: !llvm.ptr) {
  "omp.parallel"(%p) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 0, 1>}> ({
  ^bb0(%a: !llvm.ptr):
    omp.terminator
  }) : (!llvm.ptr) -> ()
  return
}

// -----

omp.declare_reduction @r : i32 init {} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield(%a : i32)
}

// -----

omp.declare_reduction @r : i32 init {
^bb0(%a: i64):
  %zero = arith.constant 0 : i32
  omp.yield(%zero : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield(%a : i32)
}

// -----

omp.declare_reduction @r : i32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {
^bb0(%a: i32):
  omp.yield(%a : i32)
}

// -----

omp.declare_reduction @r : i32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield
}

// -----

omp.declare_reduction @r : i32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield(%b : i32)
} atomic {
^bb0(%a: memref<f32>, %b: memref<f32>):
  omp.yield
}

// -----

omp.declare_reduction @r : !llvm.ptr alloc {
  %cell = "demo.x"() : () -> !llvm.ptr
  omp.yield(%cell : !llvm.ptr)
} init {
^bb0(%a: !llvm.ptr):
  omp.yield(%a : !llvm.ptr)
} combiner {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield(%a : !llvm.ptr)
}

// -----

omp.declare_reduction @last : i32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield(%b : i32)
}
func.func @scan_without_inscan(%p: !llvm.ptr, %lo: i32, %hi: i32, %st: i32) {
  omp.wsloop reduction(@last %p -> %a : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) {
      omp.scan inclusive(%a : !llvm.ptr)
      omp.yield
    }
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
func.func @scan_without_a_clause(%p: !llvm.ptr, %lo: i32, %hi: i32, %st: i32) {
  omp.simd reduction(mod: inscan, @last %p -> %a : !llvm.ptr) {
    omp.loop_nest (%i) : i32 = (%lo) to (%hi) step (%st) {
      omp.scan
      omp.yield
    }
  }
  return
}

// -----

func.func @symbol_without_a_variable() {
  omp.parallel { omp.terminator } {reduction_syms = [@sum]}
  return
}

// -----

func.func @flags_for_two(%p: !llvm.ptr) {
  "omp.taskgroup"(%p) <{operandSegmentSizes = array<i32: 0, 0, 1>, task_reduction_syms = [@sum],
                        task_reduction_byref = array<i1: true, true>}> ({
  ^bb0(%own: !llvm.ptr):
    omp.terminator
  }) : (!llvm.ptr) -> ()
  return
}

// -----

omp.declare_reduction @last : i32 init {
^bb0(%original: i32):
  omp.yield(%original : i32)
} combiner {
^bb0(%left: i32, %right: i32):
  omp.yield(%right : i32)
} atomic {
^bb0(%into: !llvm.ptr, %from: !llvm.ptr):
  omp.yield
}
func.func @accumulator_of_another_type(%r: memref<i32>) {
  omp.parallel reduction(@last %r -> %own : memref<i32>) { omp.terminator }
  return
}

// -----

omp.declare_reduction @no_storage : i32 alloc { omp.yield } init {
^bb0(%original: i32):
  omp.yield(%original : i32)
} combiner {
^bb0(%left: i32, %right: i32):
  omp.yield(%right : i32)
}

// -----

omp.declare_reduction @no_original : i32 init { omp.yield } combiner {
^bb0(%left: i32, %right: i32):
  omp.yield(%right : i32)
}

// -----

omp.declare_reduction @storage_from_nowhere : i32 init {
^bb0(%original: i32, %storage: i32):
  omp.yield(%original : i32)
} combiner {
^bb0(%left: i32, %right: i32):
  omp.yield(%right : i32)
}

// -----

omp.declare_reduction @no_neutral_element : i32 init {
^bb0(%original: i32):
  omp.yield
} combiner {
^bb0(%left: i32, %right: i32):
  omp.yield(%right : i32)
}

// -----

omp.declare_reduction @no_combiner : i32 init {
^bb0(%original: i32):
  omp.yield(%original : i32)
} combiner {}

// -----

omp.declare_reduction @one_address : i32 init {
^bb0(%original: i32):
  omp.yield(%original : i32)
} combiner {
^bb0(%left: i32, %right: i32):
  omp.yield(%right : i32)
} atomic {
^bb0(%into: !llvm.ptr):
  omp.yield
}

// -----

omp.declare_reduction @nothing_to_free : i32 init {
^bb0(%original: i32):
  omp.yield(%original : i32)
} combiner {
^bb0(%left: i32, %right: i32):
  omp.yield(%right : i32)
} cleanup { omp.yield }

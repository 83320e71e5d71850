// opt: --allow-unregistered-dialect --split-input-file

func.func @no_recipe(%p: !llvm.ptr) {
  omp.parallel private(@absent %p -> %mine : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

omp.private {type = private} @scratch : i32
func.func @one_recipe_for_two(%p: !llvm.ptr) {
  "omp.parallel"(%p, %p) <{operandSegmentSizes = array<i32: 0, 0, 0, 0, 2, 0>, private_syms = [@scratch]}> ({
  ^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
    omp.terminator
  }) : (!llvm.ptr, !llvm.ptr) -> ()
  return
}

// -----

func.func @reaches_outside(%p: !llvm.ptr) {
  omp.target {
    %x = llvm.load %p : !llvm.ptr -> i32
    omp.terminator
  }
  return
}

// -----

func.func @kind_missing(%m: memref<i64>) {
  "omp.target"(%m) ({
    omp.terminator
  }) {depend_kinds = [], operandSegmentSizes = array<i32: 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0>} : (memref<i64>) -> ()
  return
}

// -----

omp.private {type = firstprivate} @seeded : i32 copy {
^bb0(%original: !llvm.ptr, %own: !llvm.ptr):
  omp.yield(%own : !llvm.ptr)
}
func.func @variable_of_another_type(%r: memref<i32>) {
  omp.parallel private(@seeded %r -> %own : memref<i32>) { omp.terminator }
  return
}

// opt: --allow-unregistered-dialect --split-input-file

func.func @odd_alignment(%p: !llvm.ptr) {
  omp.allocate_dir(%p : !llvm.ptr) align(12)
  return
}

// -----

func.func @thread_private_changes_type(%p: !llvm.ptr) {
  %mine = omp.threadprivate %p : !llvm.ptr -> memref<i32>
  return
}

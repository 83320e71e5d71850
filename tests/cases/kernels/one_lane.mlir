// With no parallel region, the kernel has one lane. It takes its maths from the vendor's library.
llvm.mlir.global external @angle(1.0 : f64) {omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to)>} : f64

llvm.func @sine(%x: f64) -> f64 {
  %sine = llvm.intr.sin(%x) : (f64) -> f64
  llvm.return %sine : f64
}

llvm.func @turn() {
  omp.target {
    %address = llvm.mlir.addressof @angle : !llvm.ptr
    %old = llvm.load %address : !llvm.ptr -> f64
    %new = llvm.call @sine(%old) : (f64) -> f64
    llvm.store %new, %address : f64, !llvm.ptr
    omp.terminator
  }
  llvm.return
}

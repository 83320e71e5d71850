// The team's size is known only in the kernel. The lanes outside it keep its barriers company.
llvm.func @take_turns(%size: !llvm.ptr) {
  %map = omp.map.info var_ptr(%size : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
  omp.target map_entries(%map -> %mapped : !llvm.ptr) {
    %threads = llvm.load %mapped : !llvm.ptr -> i32
    omp.parallel num_threads(%threads : i32) {
      omp.barrier
      omp.critical {
        llvm.store %threads, %mapped : i32, !llvm.ptr
        omp.terminator
      }
      omp.terminator
    }
    omp.terminator
  }
  llvm.return
}

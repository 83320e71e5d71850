// The first lane runs the code around the parallel region, and shares its variable with the other lanes.
llvm.func @count(%total: !llvm.ptr) {
  %map = omp.map.info var_ptr(%total : !llvm.ptr, i32) map_clauses(from) capture(ByRef) -> !llvm.ptr
  omp.target map_entries(%map -> %mapped : !llvm.ptr) {
    %one = llvm.mlir.constant(1 : i32) : i32
    %counter = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    llvm.store %one, %counter : i32, !llvm.ptr
    omp.parallel {
      omp.atomic.update %counter : !llvm.ptr {
      ^bb0(%old: i32):
        %new = llvm.add %old, %one : i32
        omp.yield(%new : i32)
      }
      omp.terminator
    }
    %counted = llvm.load %counter : !llvm.ptr -> i32
    llvm.store %counted, %mapped : i32, !llvm.ptr
    omp.terminator
  }
  llvm.return
}

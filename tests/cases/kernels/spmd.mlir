// Every lane goes straight to one loop, whose bounds the host evaluates. Each lane has its own copy of `%a`.
omp.private {type = firstprivate} @copied : f32 copy {
^bb0(%original: !llvm.ptr, %own: !llvm.ptr):
  %value = llvm.load %original : !llvm.ptr -> f32
  llvm.store %value, %own : f32, !llvm.ptr
  omp.yield(%own : !llvm.ptr)
}

llvm.func @fill(%from: i64, %to: i64, %by: i64, %a: !llvm.ptr, %y: !llvm.ptr) {
  %map_y = omp.map.info var_ptr(%y : !llvm.ptr, !llvm.array<100 x f32>) map_clauses(from) capture(ByRef) -> !llvm.ptr
  %map_a = omp.map.info var_ptr(%a : !llvm.ptr, f32) map_clauses(to) capture(ByCopy) -> !llvm.ptr
  omp.target host_eval(%from -> %lower, %to -> %upper, %by -> %step : i64, i64, i64)
      map_entries(%map_y -> %ys, %map_a -> %mapped : !llvm.ptr, !llvm.ptr)
      private(@copied %a -> %own [map_idx=1] : !llvm.ptr) {
    omp.teams {
      omp.parallel {
        omp.distribute {
          omp.wsloop {
            omp.loop_nest (%i) : i64 = (%lower) to (%upper) step (%step) {
              %value = llvm.load %own : !llvm.ptr -> f32
              %element = llvm.getelementptr %ys[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f32
              llvm.store %value, %element : f32, !llvm.ptr
              omp.yield
            }
          } {omp.composite}
        } {omp.composite}
        omp.terminator
      } {omp.composite}
      omp.terminator
    }
    omp.terminator
  }
  llvm.return
}

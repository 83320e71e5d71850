// y = a * x + y, as Flang writes `!$omp target teams distribute parallel do`.
//
//   brogue translate examples/saxpy.mlir --device nvptx64-nvidia-cuda:sm_90
//   brogue build examples/saxpy.mlir --offload cpu -o saxpy && ./saxpy
module {
  omp.private {type = firstprivate} @own_factor : f32 copy {
  ^bb0(%original: !llvm.ptr, %own: !llvm.ptr):
    %value = llvm.load %original : !llvm.ptr -> f32
    llvm.store %value, %own : f32, !llvm.ptr
    omp.yield(%own : !llvm.ptr)
  }

  llvm.func @saxpy(%n: i64, %a: !llvm.ptr, %x: !llvm.ptr, %y: !llvm.ptr) {
    %zero = llvm.mlir.constant(0 : i64) : i64
    %one = llvm.mlir.constant(1 : i64) : i64
    %last = llvm.sub %n, %one : i64
    %all = omp.map.bounds lower_bound(%zero : i64) upper_bound(%last : i64)
    %map_x = omp.map.info var_ptr(%x : !llvm.ptr, f32) map_clauses(to) capture(ByRef) bounds(%all) -> !llvm.ptr
    %map_y = omp.map.info var_ptr(%y : !llvm.ptr, f32) map_clauses(tofrom) capture(ByRef) bounds(%all) -> !llvm.ptr
    %map_a = omp.map.info var_ptr(%a : !llvm.ptr, f32) map_clauses(to) capture(ByCopy) -> !llvm.ptr
    omp.target host_eval(%zero -> %from, %n -> %to, %one -> %by : i64, i64, i64)
        map_entries(%map_x -> %xs, %map_y -> %ys, %map_a -> %mapped_a : !llvm.ptr, !llvm.ptr, !llvm.ptr)
        private(@own_factor %a -> %own_a [map_idx=2] : !llvm.ptr) {
      omp.teams {
        omp.parallel {
          omp.distribute {
            omp.wsloop {
              omp.loop_nest (%i) : i64 = (%from) to (%to) step (%by) {
                %at_x = llvm.getelementptr %xs[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f32
                %at_y = llvm.getelementptr %ys[%i] : (!llvm.ptr, i64) -> !llvm.ptr, f32
                %factor = llvm.load %own_a : !llvm.ptr -> f32
                %xi = llvm.load %at_x : !llvm.ptr -> f32
                %yi = llvm.load %at_y : !llvm.ptr -> f32
                %product = llvm.fmul %factor, %xi : f32
                %sum = llvm.fadd %product, %yi : f32
                llvm.store %sum, %at_y : f32, !llvm.ptr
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

  llvm.mlir.global internal @a(2.5 : f32) : f32
  llvm.mlir.global internal @x(dense<[2.0, 4.0, 6.0, 8.0]> : tensor<4xf32>) : !llvm.array<4 x f32>
  llvm.mlir.global internal @y(dense<1.0> : tensor<4xf32>) : !llvm.array<4 x f32>
  llvm.mlir.global internal constant @format("y(4) = %g\0A\00")
  llvm.func @printf(!llvm.ptr, ...) -> i32

  llvm.func @main() -> i32 {
    %n = llvm.mlir.constant(4 : i64) : i64
    %a = llvm.mlir.addressof @a : !llvm.ptr
    %x = llvm.mlir.addressof @x : !llvm.ptr
    %y = llvm.mlir.addressof @y : !llvm.ptr
    llvm.call @saxpy(%n, %a, %x, %y) : (i64, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> ()
    %at_last = llvm.getelementptr %y[3] : (!llvm.ptr) -> !llvm.ptr, f32
    %last = llvm.load %at_last : !llvm.ptr -> f32
    %wide = llvm.fpext %last : f32 to f64
    %format = llvm.mlir.addressof @format : !llvm.ptr
    %written = llvm.call @printf(%format, %wide) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
    %success = llvm.mlir.constant(0 : i32) : i32
    llvm.return %success : i32
  }
}

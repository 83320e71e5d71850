// Constructs that Flang never emits, or lowers by itself. Each function prints one number.
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.mlir.global internal constant @format("%d\0A\00")
llvm.func @show(%address: !llvm.ptr) {
  %format = llvm.mlir.addressof @format : !llvm.ptr
  %number = llvm.load %address : !llvm.ptr -> i32
  %0 = llvm.call @printf(%format, %number) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  llvm.return
}

// Appends a decimal digit, so that the number shows the order of the calls.
llvm.func @append(%address: !llvm.ptr, %digit: i32) {
  %ten = llvm.mlir.constant(10 : i32) : i32
  %old = llvm.load %address : !llvm.ptr -> i32
  %shifted = llvm.mul %old, %ten : i32
  %new = llvm.add %shifted, %digit : i32
  llvm.store %new, %address : i32, !llvm.ptr
  llvm.return
}

llvm.func @add(%address: !llvm.ptr, %term: i32) {
  %old = llvm.load %address : !llvm.ptr -> i32
  %new = llvm.add %old, %term : i32
  llvm.store %new, %address : i32, !llvm.ptr
  llvm.return
}

omp.declare_reduction @sum : i32 init {
^bb0(%original: i32):
  %zero = llvm.mlir.constant(0 : i32) : i32
  omp.yield(%zero : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  %c = llvm.add %a, %b : i32
  omp.yield(%c : i32)
}

// 12345678
llvm.func @doacross(%x: !llvm.ptr, %one: i32, %nine: i32) {
  omp.parallel {
    omp.wsloop ordered(1) schedule(static = %one : i32) {
      omp.loop_nest (%i) : i32 = (%one) to (%nine) step (%one) {
        %before = llvm.sub %i, %one : i32
        omp.ordered depend_type(dependsink) depend_vec(%before : i32) {doacross_num_loops = 1 : i64}
        llvm.call @append(%x, %i) : (!llvm.ptr, i32) -> ()
        omp.ordered depend_type(dependsource) depend_vec(%i : i32) {doacross_num_loops = 1 : i64}
        omp.yield
      }
    }
    omp.terminator
  }
  llvm.return
}

// 1 + ... + 8 from each of the three loops, and 9 from one team.
llvm.func @generic_loops(%x: !llvm.ptr, %one: i32, %nine: i32) {
  %two = llvm.mlir.constant(2 : i32) : i32
  omp.teams num_teams(to %two : i32) {
    omp.loop reduction(@sum %x -> %mine : !llvm.ptr) {
      omp.loop_nest (%i) : i32 = (%one) to (%nine) step (%one) {
        llvm.call @add(%mine, %i) : (!llvm.ptr, i32) -> ()
        omp.yield
      }
    }
    omp.terminator
  }
  omp.teams num_teams(to %two : i32) {
    omp.workdistribute {
      llvm.call @add(%x, %nine) : (!llvm.ptr, i32) -> ()
      omp.terminator
    }
    omp.terminator
  }
  omp.parallel {
    omp.loop reduction(@sum %x -> %mine : !llvm.ptr) {
      omp.loop_nest (%i) : i32 = (%one) to (%nine) step (%one) {
        llvm.call @add(%mine, %i) : (!llvm.ptr, i32) -> ()
        omp.yield
      }
    }
    omp.workshare {
      omp.workshare.loop_wrapper {
        omp.loop_nest (%i) : i32 = (%one) to (%nine) step (%one) {
          llvm.call @add(%x, %i) : (!llvm.ptr, i32) -> ()
          omp.yield
        }
      }
      omp.terminator
    }
    omp.terminator
  }
  llvm.return
}

// Eight times 1 + ... + 8, then a 9 and a 1.
llvm.func @tasks(%x: !llvm.ptr, %one: i32, %nine: i32) {
  omp.parallel {
    omp.single {
      omp.taskloop grainsize(%nine: i32) reduction(@sum %x -> %task : !llvm.ptr) {
        omp.simd reduction(@sum %task -> %lane : !llvm.ptr) {
          omp.loop_nest (%i, %j) : i32 = (%one, %one) to (%nine, %nine) step (%one, %one) collapse(2) {
            llvm.call @add(%lane, %j) : (!llvm.ptr, i32) -> ()
            omp.yield
          }
        } {omp.composite}
      } {omp.composite}
      omp.task depend(taskdependout -> %x : !llvm.ptr) {
        llvm.call @append(%x, %nine) : (!llvm.ptr, i32) -> ()
        omp.terminator
      }
      omp.taskwait depend(taskdependin -> %x : !llvm.ptr)
      llvm.call @append(%x, %one) : (!llvm.ptr, i32) -> ()
      omp.terminator
    }
    omp.terminator
  }
  llvm.return
}

// The 9 that one kernel leaves in allocated memory for the next.
llvm.func @device_memory(%x: !llvm.ptr, %one: i32, %nine: i32) {
  %device = llvm.mlir.constant(0 : i32) : i32
  %address = omp.target_allocmem %device : i32, i32
  %pointer = llvm.inttoptr %address : i64 to !llvm.ptr
  %cell = omp.map.info var_ptr(%pointer : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  %result = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(from) capture(ByRef) -> !llvm.ptr
  omp.target has_device_addr(%cell -> %inner : !llvm.ptr) {
    %value = llvm.mlir.constant(9 : i32) : i32
    llvm.store %value, %inner : i32, !llvm.ptr
    omp.terminator
  }
  omp.target has_device_addr(%cell -> %inner : !llvm.ptr) map_entries(%result -> %out : !llvm.ptr) {
    %value = llvm.load %inner : !llvm.ptr -> i32
    llvm.store %value, %out : i32, !llvm.ptr
    omp.terminator
  }
  omp.target_freemem %device, %address : i32, i64
  llvm.return
}

llvm.func @run(%example: !llvm.ptr) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  %nine = llvm.mlir.constant(9 : i32) : i32
  %x = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %zero, %x : i32, !llvm.ptr
  llvm.call %example(%x, %one, %nine) : !llvm.ptr, (!llvm.ptr, i32, i32) -> ()
  llvm.call @show(%x) : (!llvm.ptr) -> ()
  llvm.return
}

llvm.func @main() -> i32 {
  %0 = llvm.mlir.addressof @doacross : !llvm.ptr
  %1 = llvm.mlir.addressof @generic_loops : !llvm.ptr
  %2 = llvm.mlir.addressof @tasks : !llvm.ptr
  %3 = llvm.mlir.addressof @device_memory : !llvm.ptr
  llvm.call @run(%0) : (!llvm.ptr) -> ()
  llvm.call @run(%1) : (!llvm.ptr) -> ()
  llvm.call @run(%2) : (!llvm.ptr) -> ()
  llvm.call @run(%3) : (!llvm.ptr) -> ()
  %zero = llvm.mlir.constant(0 : i32) : i32
  llvm.return %zero : i32
}

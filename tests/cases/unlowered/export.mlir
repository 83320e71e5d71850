func.func private @f()

// -----

llvm.func @f(%a: i32) {
  %0 = arith.addi %a, %a : i32
  llvm.return
}

// -----

llvm.mlir.global @g() : f32 {
  %0 = llvm.mlir.constant(1.0 : f32) : f32
  %1 = llvm.fadd %0, %0 : f32
  llvm.return %1 : f32
}

// -----

llvm.func @"a\00b"()

// -----

llvm.func @f(%p: !llvm.ptr) {
  %0 = llvm.load %p {alignment = 3} : !llvm.ptr -> i8
  llvm.return
}

// -----

llvm.func @f() attributes {passthrough = [["cold", "yes"]]}

// -----

llvm.mlir.global @short(dense<[1, 2]> : tensor<2xi32>) : !llvm.array<3 x i32>

// -----

llvm.mlir.global @huge(dense<1> : tensor<1000000x1000000xi8>) : !llvm.array<1000000 x array<1000000 x i8>>

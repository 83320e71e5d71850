// expected-error @below {{lower it to the llvm dialect first}}
func.func private @f()

// -----

llvm.func @f(%a: i32) {
  // expected-error @below {{lower it to the llvm dialect first}}
  %0 = arith.addi %a, %a : i32
  llvm.return
}

// -----

llvm.mlir.global @g() : f32 {
  %0 = llvm.mlir.constant(1.0 : f32) : f32
  // expected-error @below {{does not give a constant that LLVM IR can hold}}
  %1 = llvm.fadd %0, %0 : f32
  llvm.return %1 : f32
}

// -----

// expected-error @below {{a name that is empty or holds a zero byte}}
llvm.func @"a\00b"()

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{has the alignment 3}}
  %0 = llvm.load %p {alignment = 3} : !llvm.ptr -> i8
  llvm.return
}

// -----

// expected-error @below {{has the attribute ["cold", "yes"]}}
llvm.func @f() attributes {passthrough = [["cold", "yes"]]}

// -----

// expected-error @below {{has this kind of constant for the type '!llvm.array<3 x i32>'}}
llvm.mlir.global @short(dense<[1, 2]> : tensor<2xi32>) : !llvm.array<3 x i32>

// -----

// expected-error @below {{past the limit}}
llvm.mlir.global @huge(dense<1> : tensor<1000000x1000000xi8>) : !llvm.array<1000000 x array<1000000 x i8>>

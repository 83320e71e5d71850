llvm.mlir.global @g() : i32 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  // expected-error @below {{ops with side effects not allowed in global initializers}}
  omp.parallel { omp.terminator }
  llvm.return %0 : i32
}

// -----

// expected-error @below {{does not match global type}}
llvm.mlir.global @g() : i64 {
  %0 = llvm.mlir.constant(1 : i32) : i32
  llvm.return %0 : i32
}

// -----

// expected-error @below {{expected array type for 'appending' linkage}}
llvm.mlir.global appending @g(1 : i32) : i32

// -----

// expected-error @below {{expected zero value for 'common' linkage}}
llvm.mlir.global common @g(1 : i32) : i32

// -----

// expected-error @below {{requires an i8 array type of the length equal to that of the string}}
llvm.mlir.global @g("abc") : !llvm.array<2 x i8>

// -----

// expected-error @below {{expected comdat symbol}}
llvm.mlir.global @g(1 : i32) comdat(@missing::@one) : i32

// -----

llvm.func @f() {
  // expected-error @below {{must reference a global defined by}}
  %0 = llvm.mlir.addressof @missing : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{does not reference a symbol in the current scope}}
  llvm.call @missing() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%a: i32) {
  // expected-error @below {{incorrect number of operands (0) for callee (expecting: 1)}}
  llvm.call @f() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%a: i32, %b: i8) {
  // expected-error @below {{operand type mismatch for operand 0}}
  llvm.call @f(%b, %b) : (i8, i8) -> ()
  llvm.return
}

// -----

llvm.func @f() -> i32 {
  // expected-error @below {{expected 1 operand}}
  llvm.return
}

// -----

// expected-error @below {{external functions must have 'external' or 'extern_weak' linkage}}
llvm.func internal @f()

// -----

llvm.func @f(%s: !llvm.struct<(i32)>) {
  // expected-error @+2 {{position out of bounds}}
  %0 = llvm.extractvalue %s[1] : !llvm.struct<(i32)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{index 1 indexing a struct is out of bounds}}
  %0 = llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{expected alignment for atomic access}}
  %0 = llvm.load %p atomic monotonic : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{expected LLVM IR floating point type}}
  %0 = llvm.atomicrmw fadd %p, %i monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{can be given only acquire, release, acq_rel, and seq_cst orderings}}
  llvm.fence monotonic
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{integer width of the output type is smaller or equal}}
  %0 = llvm.sext %i : i32 to i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{can only cast pointers from and to pointers}}
  %0 = llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}

// -----

// expected-error @below {{expected integer type}}
%0 = llvm.mlir.constant(1 : i32) : f32

// -----

// expected-error @below {{invalid array element type}}
llvm.func @f(!llvm.array<2 x void>)

// -----

// expected-error @below {{attribute attached to non-pointer LLVM type}}
llvm.func @f(i32 {llvm.noalias})

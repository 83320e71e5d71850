// opt: --allow-unregistered-dialect
llvm.func @arithmetic(%i: i32, %f: f32, %p: !llvm.ptr, %v: vector<4xi32>, %s: vector<[2]xf64>) {
  %0 = llvm.add %i, %i overflow<nuw, nsw> : i32
  %1 = llvm.shl %v, %v overflow<none> : vector<4xi32>
  %2 = llvm.udiv exact %i, %i : i32
  %3 = llvm.or disjoint %i, %i {note} : i32
  %4 = llvm.fadd %f, %f {fastmathFlags = #llvm.fastmath<nnan, ninf, nsz, arcp, contract, afn, reassoc>} : f32
  %5 = llvm.fneg %s {fastmathFlags = #llvm.fastmath<contract, nnan>} : vector<[2]xf64>
  %6 = llvm.icmp "ule" %p, %p : !llvm.ptr
  %7 = llvm.icmp "sgt" %v, %v : vector<4xi32>
  %8 = llvm.fcmp "_true" %s, %s {fastmathFlags = #llvm.fastmath<none>} : vector<[2]xf64>
  %9 = llvm.select %7, %v, %1 : vector<4xi1>, vector<4xi32>
  %10 = llvm.trunc %i overflow<nsw> : i32 to i8
  %11 = llvm.zext nneg %v : vector<4xi32> to vector<4xi64>
  %12 = llvm.uitofp nneg %i : i32 to f80
  %13 = llvm.inttoptr %i dereferenceable<bytes = 4, mayBeNull = true> : i32 to !llvm.ptr
  %14 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<1>
  %15 = llvm.bitcast %v : vector<4xi32> to i128
  %16 = llvm.freeze %i : i32
  %17 = "llvm.sub"(%i, %i) <{overflowFlags = #llvm.overflow<nuw>}> : (i32, i32) -> i32
  llvm.return
}
llvm.func @values(%i: i32, %v: vector<4xf32>, %s: vector<[4]xi8>) {
  %0 = llvm.mlir.constant(42 : index) : i64
  %1 = llvm.mlir.constant(true) : i1
  %2 = llvm.mlir.constant(1.5 : f8E4M3FN) : i8
  %3 = llvm.mlir.constant("ab\00") : !llvm.array<3 x i8>
  %4 = llvm.mlir.constant(dense<1.0> : vector<[4]xf32>) : vector<[4]xf32>
  %5 = llvm.mlir.constant(dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>) : !llvm.array<2 x vector<2xi32>>
  %6 = llvm.mlir.constant([1.0 : f32, 2 : i8]) : !llvm.struct<(f32, i8)>
  %7 = llvm.mlir.constant([[1 : i8], #llvm.zero, #llvm.undef]) : !llvm.array<3 x struct<(i8)>>
  %8 = llvm.mlir.undef : !llvm.struct<(i32, array<2 x struct<"inner", (ptr, i32)>>)>
  %9 = llvm.insertvalue %i, %8[1, 0, 1] : !llvm.struct<(i32, array<2 x struct<"inner", (ptr, i32)>>)>
  %10 = llvm.extractvalue %9[1, 1] {note} : !llvm.struct<(i32, array<2 x struct<"inner", (ptr, i32)>>)>
  %11 = llvm.extractelement %v[%i : i32] : vector<4xf32>
  %12 = llvm.insertelement %11, %v[%0 : i64] : vector<4xf32>
  %13 = llvm.shufflevector %v, %12 [0, -1, 7] : vector<4xf32>
  %14 = llvm.shufflevector %s, %s [0, 0, 0, 0] : vector<[4]xi8>
  %15 = llvm.mlir.zero : !llvm.target<"spirv.Event">
  %16 = llvm.mlir.poison : !llvm.ptr
  %17 = llvm.mlir.none : !llvm.token
  llvm.return
}
llvm.func @memory(%i: i32, %p: !llvm.ptr, %f: vector<2xf16>, %ps: vector<2x!llvm.ptr>) {
  %0 = llvm.alloca %i x f64 {alignment = 0} : (i32) -> (!llvm.ptr)
  %1 = llvm.alloca inalloca %i x !llvm.struct<(i8)> {alignment = 16 : i64, name = "x"} : (i32) -> !llvm.ptr<5>
  %2 = llvm.getelementptr inbounds %p[%i, 1, %i] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.struct<(i8, array<4 x i8>)>
  %3 = llvm.getelementptr nuw | nusw %ps[-3] : (vector<2x!llvm.ptr>) -> vector<2x!llvm.ptr>, i8
  %4 = llvm.load volatile %p atomic syncscope("agent") acquire invariant invariant_group {alignment = 4 : i64, nontemporal} : !llvm.ptr -> i32
  %5 = llvm.load %p dereferenceable<bytes = 8> : !llvm.ptr -> !llvm.ptr
  llvm.store volatile %i, %p atomic release invariant_group {alignment = 4 : i64} : i32, !llvm.ptr
  %6 = llvm.atomicrmw volatile _and %p, %i syncscope("one") seq_cst : !llvm.ptr, i32
  %7 = llvm.atomicrmw fmaximum %p, %f monotonic {alignment = 4 : i64} : !llvm.ptr, vector<2xf16>
  %8 = llvm.cmpxchg weak volatile %p, %p, %5 acq_rel monotonic : !llvm.ptr, !llvm.ptr
  llvm.fence syncscope("workgroup") release
  llvm.return
}
llvm.func @control(%c: i1, %i: i32, %b: i8, %w: i128) -> i32 {
  llvm.cond_br %c weights([1, 9]), ^cases(%i : i32), ^none
^cases(%x: i32):
  llvm.switch %x : i32, ^done(%x : i32) [-1: ^none, 7: ^cases(%i : i32)] {branch_weights = array<i32: 1, 2, 3>}
^none:
  llvm.switch %b : i8, ^narrow []
^narrow:
  llvm.switch %b : i8, ^flag [200: ^flag, -128: ^wide]
^flag:
  llvm.switch %c : i1, ^wide [1: ^wide, 0: ^jump]
^wide:
  llvm.switch %w : i128, ^jump [-5: ^jump]
^jump:
  %a = llvm.blockaddress <function = @control, tag = <id = 1>> : !llvm.ptr
  llvm.indirectbr %a : !llvm.ptr, [^tagged, ^done(%i : i32)]
^tagged:
  llvm.blocktag <id = 1>
  llvm.indirectbr %a : !llvm.ptr, [] {note}
^done(%r: i32):
  llvm.return %r : i32
^never:
  llvm.unreachable
}

// opt: --allow-unregistered-dialect
// Every type, with and without the prefix inside another.
!pair = !llvm.struct<(i32, f64)>
llvm.func @simple(!llvm.ptr, !llvm.ptr<0>, !llvm.ptr<3>, !llvm.token, !llvm.label, !llvm.metadata, !llvm.ppc_fp128, !llvm.x86_amx)
llvm.func @arrays(!llvm.array<0 x i1>, !llvm.array<4x!llvm.array<2 x ptr<1>>>, !llvm.array<2 x !pair>, !llvm.array<3 x vector<2x!llvm.ptr>>)
llvm.func @literal(!llvm.struct<()>, !llvm.struct<packed ()>, !llvm.struct<packed (i8, struct<(ptr, bf16)>)>)
llvm.func @identified(!llvm.struct<"node", (i32, ptr)>, !llvm.struct<"hidden", opaque>, !llvm.struct<"a \22b\22", packed (i8)>, !llvm.struct<"", ()>)
llvm.func @target(!llvm.target<"spirv.Event">, !llvm.target<"image", i32, ptr>, !llvm.target<"image", 1, 2>, !llvm.target<"image", f32, 0, 7>)
llvm.func @variadic(...)
llvm.func @printf(!llvm.ptr, ...) -> i32
module attributes {
  t.signatures = [!llvm.func<void ()>, !llvm.func<i32 (...)>, !llvm.func<ptr (i32, struct<(i1)>, ...)>],
  t.recursive = [!llvm.struct<"a", (struct<"b", (array<2 x struct<"a">>)>)>, !llvm.struct<"b", (array<2 x struct<"a", (struct<"b">)>>)>],
  t.foreign = [!llvm.struct<(index, complex<f32>)>, !llvm.array<2 x tuple<>>, !llvm<ptr>]
} {}

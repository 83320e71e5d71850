// opt: --allow-unregistered-dialect
llvm.comdat @table { llvm.comdat_selector @one samesize }
llvm.func @personality(...) -> i32
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func extern_weak fastcc @fast(i32 {llvm.signext}) -> (i8 {llvm.zeroext, llvm.range = #llvm.constant_range<i8, 200, -2>})
llvm.func weak_odr hidden local_unnamed_addr amdgpu_kernelcc @all(%p: !llvm.ptr {llvm.byval = i64, llvm.align = 8 : i64}) vscale_range(1, 16) comdat(@table::@one) attributes {
  dso_local, frame_pointer = #llvm.framePointerKind<"non-leaf">, uwtable_kind = #llvm.uwtableKind<async>, sym_visibility = "private",
  memory_effects = #llvm.memory_effects<other = none, argMem = readwrite, inaccessibleMem = read, errnoMem = write, targetMem0 = none, targetMem1 = none>,
  target_features = #llvm.target_features<["+sse", "-avx"]>, vec_type_hint = #llvm.vec_type_hint<hint = i32, is_signed = true>,
  passthrough = ["cold", ["a", "b"]], no_inline, optimize_none, no_nans_fp_math = false, reqd_work_group_size = array<i32: 1, 2, 3>
} {
  llvm.return
}
llvm.func @calls(%i: i32, %p: !llvm.ptr, %f: f32) attributes {personality = @personality} {
  %0 = llvm.call fastcc tail @fast(%i) {no_unwind} : (i32 {llvm.signext}) -> (i8 {llvm.zeroext})
  %1 = llvm.call @printf(%p, %i) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  llvm.call musttail %p(%i, %f) {fastmathFlags = #llvm.fastmath<fast>} : !llvm.ptr, (i32, f32 {llvm.inreg}) -> ()
  llvm.call %p() ["deopt"(%i, %f : i32, f32), "empty"()] : !llvm.ptr, () -> ()
  llvm.call %p() [] : !llvm.ptr, () -> ()
  %2 = llvm.call_intrinsic "llvm.round"(%f) ["tag"(%i : i32)] {fastmathFlags = #llvm.fastmath<nnan>} : (f32 {llvm.noundef}) -> f32
  %3 = llvm.inline_asm has_side_effects is_align_stack tail_call_kind = <tail> asm_dialect = intel operand_attrs = [{}] {note} "bswap $0", "=r,r" %i : (i32) -> i32
  llvm.inline_asm asm_dialect = att "nop", "" : () -> ()
  %4 = llvm.va_arg %p : (!llvm.ptr) -> f64
  %null = llvm.mlir.zero : !llvm.ptr
  %none = llvm.mlir.zero : !llvm.array<1 x ptr>
  %5 = llvm.invoke fastcc @fast(%i) to ^next(%i : i32) unwind ^pad {branch_weights = array<i32: 9, 1>} : (i32) -> i8
^next(%n: i32):
  %6 = llvm.invoke %p(%p, %n) to ^done unwind ^pad vararg(!llvm.func<i32 (ptr, ...)>) ["tag"(%f : f32)] : !llvm.ptr, (!llvm.ptr {llvm.nonnull}, i32) -> i32
^pad:
  %7 = llvm.landingpad cleanup (catch %null : !llvm.ptr) (filter %none : !llvm.array<1 x ptr>) : !llvm.struct<(ptr, i32)>
  llvm.resume %7 : !llvm.struct<(ptr, i32)>
^done:
  llvm.return
}

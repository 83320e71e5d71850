// opt: --allow-unregistered-dialect
#file = #llvm.di_file<"a.f90" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #file, isOptimized = false, emissionKind = Full, nameTableKind = None, splitDebugFilename = "a.dwo">
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#bare = #llvm.di_basic_type<tag = DW_TAG_null, name = "bare", sizeInBits = 0>
#self = #llvm.di_composite_type<recId = distinct[1]<>, isRecSelf = true>
#next = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, dwarfAddressSpace = 0, extraData = #bare>
#node = #llvm.di_composite_type<recId = distinct[1]<>, tag = DW_TAG_structure_type, name = "node", flags = "Public|FwdDecl|VirtualInheritance", elements = #next, #llvm.di_subrange<count = 4 : i64>>
#any = #llvm.di_composite_type<tag = DW_TAG_array_type, flags = Zero, rank = <[DW_OP_push_object_address, DW_OP_plus_uconst(16), DW_OP_lit3]>,
  elements = #llvm.di_generic_subrange<lowerBound = #llvm.di_expression<[DW_OP_deref]>, stride = #llvm.di_expression<>>>
#module = #llvm.di_module<file = #file, scope = #unit, name = "m", isDecl = true>
#space = #llvm.di_namespace<name = "n", scope = #module, exportSymbols = false>
#type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #llvm.di_null_type, #node, #any>
#main = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #space, name = "main", file = #file, line = 1, subprogramFlags = "Definition|MainSubprogram", type = #type,
  retainedNodes = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #file, entity = #module>>
#marked = #llvm.di_subprogram<name = "marked", annotations = #llvm.di_annotation<name = "a", value = "b">>
#block = #llvm.di_lexical_block<scope = #llvm.di_lexical_block_file<scope = #main, discriminator = 0>, line = 2, column = 3>
#length = #llvm.di_local_variable<scope = #block, name = "n", arg = 1, type = #int, flags = "Private|Artificial">
#text = #llvm.di_local_variable<scope = #main, flags = Protected, type = #llvm.di_string_type<tag = DW_TAG_string_type, name = "", stringLength = #length, encoding = DW_ATE_ASCII>>
#global = #llvm.di_global_variable<scope = #llvm.di_common_block<scope = #main, name = "c">, name = "g", file = #file, line = 0, type = #int, isDefined = true>
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = #global, expr = <>>]} : i32
llvm.func @main(%p: !llvm.ptr, %n: i32) {
  llvm.intr.dbg.declare #text = %p : !llvm.ptr
  llvm.intr.dbg.value #length #llvm.di_expression<[DW_OP_LLVM_convert(16, DW_ATE_signed), DW_OP_LLVM_fragment(0, 32)]> = %n : i32
  llvm.intr.dbg.label #llvm.di_label<scope = #marked, name = "top">
  llvm.return
} loc(fused<#main>["a.f90":1:1])

// DWARF's constants, with the values of version 5 of the standard and of the vendors' extensions.

#ifndef BROGUE_LLVM_DWARF
#define BROGUE_LLVM_DWARF

include "llvm/dialect.td"

def LLVM_from;

// Each of `runs` is `(LLVM_from first_value, [names])`.
class LLVM_DwarfEnum<string name, string doc, string prefix, list<dag> runs> : LLVM_Enum<name, doc, !listflatten(
    !foreach(r, runs, LLVM_Run<!getdagarg<int>(r, 0), !getdagarg<list<string>>(r, 1), prefix>.cases))>;

def LLVM_DwarfTag : LLVM_DwarfEnum<"DwarfTag", "debug info tag", "DW_TAG_", [
  (LLVM_from 0x00, ["null", "array_type", "class_type", "entry_point", "enumeration_type", "formal_parameter"]),
  (LLVM_from 0x08, ["imported_declaration"]),
  (LLVM_from 0x0a, ["label", "lexical_block"]),
  (LLVM_from 0x0d, ["member"]),
  (LLVM_from 0x0f, ["pointer_type", "reference_type", "compile_unit", "string_type", "structure_type"]),
  (LLVM_from 0x15, ["subroutine_type", "typedef", "union_type", "unspecified_parameters", "variant", "common_block",
                    "common_inclusion", "inheritance", "inlined_subroutine", "module", "ptr_to_member_type", "set_type",
                    "subrange_type", "with_stmt", "access_declaration", "base_type", "catch_block", "const_type",
                    "constant", "enumerator", "file_type", "friend", "namelist", "namelist_item", "packed_type",
                    "subprogram", "template_type_parameter", "template_value_parameter", "thrown_type", "try_block",
                    "variant_part", "variable", "volatile_type", "dwarf_procedure", "restrict_type", "interface_type",
                    "namespace", "imported_module", "unspecified_type", "partial_unit", "imported_unit"]),
  (LLVM_from 0x3f, ["condition", "shared_type", "type_unit", "rvalue_reference_type", "template_alias", "coarray_type",
                    "generic_subrange", "dynamic_type", "atomic_type", "call_site", "call_site_parameter", "skeleton_unit",
                    "immutable_type"]),
  (LLVM_from 0x4081, ["MIPS_loop"]),
  (LLVM_from 0x4101, ["format_label", "function_template", "class_template", "GNU_BINCL", "GNU_EINCL",
                      "GNU_template_template_param", "GNU_template_parameter_pack", "GNU_formal_parameter_pack",
                      "GNU_call_site", "GNU_call_site_parameter"]),
  (LLVM_from 0x4200, ["APPLE_property", "SUN_function_template", "SUN_class_template", "SUN_struct_template",
                      "SUN_union_template", "SUN_indirect_inheritance", "SUN_codeflags", "SUN_memop_info",
                      "SUN_omp_child_func", "SUN_rtti_descriptor", "SUN_dtor_info", "SUN_dtor", "SUN_f90_interface",
                      "SUN_fortran_vax_structure"]),
  (LLVM_from 0x42ff, ["SUN_hi", "LLVM_ptrauth_type"]),
  (LLVM_from 0x5101, ["ALTIUM_circ_type", "ALTIUM_mwa_circ_type", "ALTIUM_rev_carry_type"]),
  (LLVM_from 0x5111, ["ALTIUM_rom"]),
  (LLVM_from 0x6000, ["LLVM_annotation"]),
  (LLVM_from 0x8004, ["GHS_namespace", "GHS_using_namespace", "GHS_using_declaration", "GHS_template_templ_param"]),
  (LLVM_from 0x8765, ["UPC_shared_type", "UPC_strict_type", "UPC_relaxed"]),
  (LLVM_from 0xa000, ["PGI_kanji_type"]),
  (LLVM_from 0xa020, ["PGI_interface_block"]),
  (LLVM_from 0xb000, ["BORLAND_property", "BORLAND_Delphi_string", "BORLAND_Delphi_dynamic_array", "BORLAND_Delphi_set",
                      "BORLAND_Delphi_variant"])
]>;

def LLVM_DwarfEncoding : LLVM_DwarfEnum<"DwarfEncoding", "debug info encoding", "DW_ATE_", [
  (LLVM_from 0x01, ["address", "boolean", "complex_float", "float", "signed", "signed_char", "unsigned", "unsigned_char",
                    "imaginary_float", "packed_decimal", "numeric_string", "edited", "signed_fixed", "unsigned_fixed",
                    "decimal_float", "UTF", "UCS", "ASCII"]),
  (LLVM_from 0x81, ["HP_complex_float", "HP_float128", "HP_complex_float128", "HP_floathpintel", "HP_imaginary_float90",
                    "HP_imaginary_float128"])
]>;

def LLVM_DwarfLanguage : LLVM_DwarfEnum<"DwarfLanguage", "debug info language", "DW_LANG_", [
  (LLVM_from 0x01, ["C89", "C", "Ada83", "C_plus_plus", "Cobol74", "Cobol85", "Fortran77", "Fortran90", "Pascal83",
                    "Modula2", "Java", "C99", "Ada95", "Fortran95", "PLI", "ObjC", "ObjC_plus_plus", "UPC", "D", "Python",
                    "OpenCL", "Go", "Modula3", "Haskell", "C_plus_plus_03", "C_plus_plus_11", "OCaml", "Rust", "C11",
                    "Swift", "Julia", "Dylan", "C_plus_plus_14", "Fortran03", "Fortran08", "RenderScript", "BLISS",
                    "Kotlin", "Zig", "Crystal"]),
  (LLVM_from 0x2a, ["C_plus_plus_17", "C_plus_plus_20", "C17", "Fortran18", "Ada2005", "Ada2012", "HIP", "Assembly",
                    "C_sharp", "Mojo", "GLSL", "GLSL_ES", "HLSL", "OpenCL_CPP", "CPP_for_OpenCL", "SYCL"]),
  (LLVM_from 0x3d, ["Metal"]),
  (LLVM_from 0x40, ["Ruby", "Move", "Hylo"]),
  (LLVM_from 0x8001, ["Mips_Assembler"]),
  (LLVM_from 0x8e57, ["GOOGLE_RenderScript"]),
  (LLVM_from 0xb000, ["BORLAND_Delphi"])
]>;

def LLVM_DwarfConvention : LLVM_DwarfEnum<"DwarfConvention", "debug info calling convention", "DW_CC_", [
  (LLVM_from 0x01, ["normal", "program", "nocall", "pass_by_reference", "pass_by_value"]),
  (LLVM_from 0x40, ["GNU_renesas_sh", "GNU_borland_fastcall_i386"]),
  (LLVM_from 0xb0, ["BORLAND_safecall", "BORLAND_stdcall", "BORLAND_pascal", "BORLAND_msfastcall", "BORLAND_msreturn",
                    "BORLAND_thiscall", "BORLAND_fastcall"]),
  (LLVM_from 0xc0, ["LLVM_vectorcall", "LLVM_Win64", "LLVM_X86_64SysV", "LLVM_AAPCS", "LLVM_AAPCS_VFP", "LLVM_IntelOclBicc",
                    "LLVM_SpirFunction", "LLVM_DeviceKernel", "LLVM_Swift", "LLVM_PreserveMost", "LLVM_PreserveAll",
                    "LLVM_X86RegCall", "LLVM_M68kRTD", "LLVM_PreserveNone", "LLVM_RISCVVectorCall", "LLVM_SwiftTail",
                    "LLVM_RISCVVLSCall"]),
  (LLVM_from 0xff, ["GDB_IBM_OpenCL"])
]>;

def LLVM_DwarfOperation : LLVM_DwarfEnum<"DwarfOperation", "debug info operation encoding", "DW_OP_", [
  (LLVM_from 0x03, ["addr"]),
  (LLVM_from 0x06, ["deref"]),
  (LLVM_from 0x08, ["const1u", "const1s", "const2u", "const2s", "const4u", "const4s", "const8u", "const8s", "constu",
                    "consts", "dup", "drop", "over", "pick", "swap", "rot", "xderef", "abs", "and", "div", "minus", "mod",
                    "mul", "neg", "not", "or", "plus", "plus_uconst", "shl", "shr", "shra", "xor", "bra", "eq", "ge", "gt",
                    "le", "lt", "ne", "skip"]),
  (LLVM_from 0x30, !foreach(n, !range(32), "lit" # n)),
  (LLVM_from 0x50, !foreach(n, !range(32), "reg" # n)),
  (LLVM_from 0x70, !foreach(n, !range(32), "breg" # n)),
  (LLVM_from 0x90, ["regx", "fbreg", "bregx", "piece", "deref_size", "xderef_size", "nop", "push_object_address", "call2",
                    "call4", "call_ref", "form_tls_address", "call_frame_cfa", "bit_piece", "implicit_value", "stack_value",
                    "implicit_pointer", "addrx", "constx", "entry_value", "const_type", "regval_type", "deref_type",
                    "xderef_type", "convert", "reinterpret"]),
  (LLVM_from 0xe0, ["GNU_push_tls_address", "HP_is_value", "HP_fltconst4", "HP_fltconst8", "HP_mod_range",
                    "HP_unmod_range", "HP_tls"]),
  (LLVM_from 0xe8, ["INTEL_bit_piece", "LLVM_user"]),
  (LLVM_from 0xed, ["WASM_location", "WASM_location_int"]),
  (LLVM_from 0xf0, ["APPLE_uninit"]),
  (LLVM_from 0xf2, ["GNU_implicit_pointer", "GNU_entry_value"]),
  (LLVM_from 0xf8, ["PGI_omp_thread_num"]),
  (LLVM_from 0xfb, ["GNU_addr_index", "GNU_const_index"]),
  (LLVM_from 0x1000, ["LLVM_fragment", "LLVM_convert", "LLVM_tag_offset", "LLVM_entry_value", "LLVM_implicit_pointer",
                      "LLVM_arg", "LLVM_extract_bits_sext", "LLVM_extract_bits_zext"])
]>;

#endif

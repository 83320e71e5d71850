// Attributes of constants, functions and modules.

#ifndef BROGUE_LLVM_ATTRIBUTES
#define BROGUE_LLVM_ATTRIBUTES

include "llvm/enums.td"

// Constants

def LLVM_ZeroAttr : LLVM_AttrDef<"Zero", "zero", "A part of a constant with every bit clear">;
def LLVM_UndefAttr : LLVM_AttrDef<"Undef", "undef", "A part of a constant that may hold anything">;
def LLVM_PoisonAttr : LLVM_AttrDef<"Poison", "poison", "A part of a constant that must not be used">;

def LLVM_BlockTagAttr : LLVM_RecordAttr<"BlockTag", "blocktag", "A number that names a block within its function"> {
  let parameters = (ins "uint32_t":$id);
}

def LLVM_BlockAddressAttr : LLVM_RecordAttr<"BlockAddress", "blockaddress", "A tagged block of some function"> {
  let parameters = (ins "FlatSymbolRefAttr":$function, "BlockTagAttr":$tag);
}

def LLVM_DsoLocalEquivalentAttr
    : LLVM_AttrDef<"DsoLocalEquivalent", "dso_local_equivalent", "A stand-in for a function, in this linkage unit"> {
  let parameters = (ins "FlatSymbolRefAttr":$sym);
  let assemblyFormat = "$sym";
}

def LLVM_AddressSpaceAttr : LLVM_AttrDef<"AddressSpace", "address_space", "A numbered address space"> {
  let parameters = (ins "unsigned":$addressSpace);
  let assemblyFormat = "`<` $addressSpace `>`";
}

// Functions, their arguments and their results

def LLVM_ConstantRangeAttr
    : LLVM_AttrDef<"ConstantRange", "constant_range", "The integers from `lower` up to, but without, `upper`"> {
  let parameters = (ins "Attribute":$lower, "Attribute":$upper);
  let hasCustomAssemblyFormat = 1;
}

def LLVM_DereferenceableAttr
    : LLVM_RecordAttr<"Dereferenceable", "dereferenceable", "How many bytes can be read through a pointer"> {
  let parameters = (ins "uint64_t":$bytes, DefaultValuedParameter<"bool", "false">:$mayBeNull);
}

def LLVM_MemoryEffectsAttr
    : LLVM_RecordAttr<"MemoryEffects", "memory_effects", "What a function may do to each kind of memory"> {
  defvar access = EnumParameter<LLVM_ModRef>;
  let parameters = (ins access:$other, access:$argMem, access:$inaccessibleMem, access:$errnoMem, access:$targetMem0,
                        access:$targetMem1);
}

def LLVM_VScaleRangeAttr : LLVM_RecordAttr<"VScaleRange", "vscale_range", "The bounds of `llvm.intr.vscale`"> {
  let parameters = (ins "IntegerAttr":$minRange, "IntegerAttr":$maxRange);
}

def LLVM_VecTypeHintAttr : LLVM_RecordAttr<"VecTypeHint", "vec_type_hint", "The type that a kernel computes in"> {
  let parameters = (ins "TypeAttr":$hint, DefaultValuedParameter<"bool", "false">:$is_signed);
}

def LLVM_WorkgroupAttributionAttr
    : LLVM_AttrDef<"WorkgroupAttribution", "mlir.workgroup_attribution", "The shared memory behind an argument"> {
  let parameters = (ins "IntegerAttr":$num_elements, "TypeAttr":$element_type);
  let assemblyFormat = "`<` $num_elements `,` $element_type `>`";
}

def LLVM_TargetFeaturesAttr
    : LLVM_AttrDef<"TargetFeatures", "target_features", "Processor features, each after `+` or `-`"> {
  let parameters = (ins OptionalArrayRefParameter<"StringAttr">:$features);
  let assemblyFormat = "`<` `[` (`]`) : ($features^ `]`)? `>`";
  let genVerifyDecl = 1;
}

// Modules

def LLVM_TargetAttr : LLVM_RecordAttr<"Target", "target", "The machine that a module is compiled for"> {
  let parameters = (ins "StringAttr":$triple, "StringAttr":$chip, OptionalParameter<"TargetFeaturesAttr">:$features);
}

def LLVM_DependentLibrariesAttr
    : LLVM_AttrDef<"DependentLibraries", "dependent_libraries", "Libraries that the linker should add"> {
  let parameters = (ins OptionalArrayRefParameter<"StringAttr">:$libs);
  let assemblyFormat = "`<` $libs `>`";
}

def LLVM_ModuleFlagAttr
    : LLVM_AttrDef<"ModuleFlag", "mlir.module_flag", "A setting of a module, and how linking merges it"> {
  let parameters = (ins EnumParameter<LLVM_ModuleFlagBehavior>:$behavior, "StringAttr":$key, "Attribute":$value);
  let assemblyFormat = "`<` $behavior `,` $key `,` $value `>`";
  let genVerifyDecl = 1;
}

def LLVM_CgProfileEntryAttr
    : LLVM_RecordAttr<"CgProfileEntry", "cgprofile_entry", "How often one function called another"> {
  let parameters = (ins OptionalParameter<"FlatSymbolRefAttr">:$from, OptionalParameter<"FlatSymbolRefAttr">:$to,
                        "uint64_t":$count);
}

def LLVM_ProfileCutoffAttr
    : LLVM_RecordAttr<"ProfileCutoff", "profile_summary_detailed", "The counters that make up a share of a profile"> {
  let parameters = (ins "uint32_t":$cut_off, "uint64_t":$min_count, "uint32_t":$num_counts);
}

def LLVM_ProfileSummaryAttr : LLVM_RecordAttr<"ProfileSummary", "profile_summary", "The totals of a profile"> {
  let parameters = (ins
    EnumParameter<LLVM_ProfileFormat>:$format,
    "uint64_t":$total_count, "uint64_t":$max_count, "uint64_t":$max_internal_count, "uint64_t":$max_function_count,
    "uint64_t":$num_counts, "uint64_t":$num_functions,
    OptionalParameter<"std::optional<uint64_t>">:$is_partial_profile,
    OptionalParameter<"FloatAttr">:$partial_profile_ratio,
    ArrayRefParameter<"ProfileCutoffAttr">:$detailed_summary);
}

#endif

// Metadata that guides the optimiser: what may alias, and how to transform loops.

#ifndef BROGUE_LLVM_METADATA
#define BROGUE_LLVM_METADATA

include "llvm/dialect.td"

// Alias scopes and access groups

def LLVM_AliasScopeDomainAttr : LLVM_NodeAttr<"AliasScopeDomain", "alias_scope_domain", "A family of alias scopes"> {
  let parameters = (ins "Attribute":$id, OptionalParameter<"StringAttr">:$description);
}

def LLVM_AliasScopeAttr : LLVM_NodeAttr<"AliasScope", "alias_scope", "LLVM dialect alias scope"> {
  let description = "A set of accesses, with which others may promise not to alias.";
  let parameters = (ins "Attribute":$id, "AliasScopeDomainAttr":$domain, OptionalParameter<"StringAttr">:$description);
  let genVerifyDecl = 1;
}

def LLVM_AccessGroupAttr : LLVM_NodeAttr<"AccessGroup", "access_group", "LLVM dialect access group metadata"> {
  let description = "A set of accesses, which a loop may declare free of dependences between its iterations.";
  let parameters = (ins "DistinctAttr":$id);
}

def LLVM_MmraTagAttr : LLVM_AttrDef<"MmraTag", "mmra_tag", "A tag that relaxes the memory model"> {
  let parameters = (ins StringRefParameter<>:$prefix, StringRefParameter<>:$suffix);
  let assemblyFormat = "`<` $prefix `` `:` `` $suffix `>`";
  let genMnemonicAlias = 1;
}

// Type-based alias analysis

def LLVM_TbaaNode : AttrInterface<"TbaaNodeAttr">;

def LLVM_TbaaRootAttr : LLVM_NodeAttr<"TbaaRoot", "tbaa_root", "The top of one language's tree of types",
                                      [LLVM_TbaaNode]> {
  let parameters = (ins OptionalParameter<"StringAttr">:$id);
  let assemblyFormat = "(`<` struct(params)^ `>`)?";
}

def LLVM_TbaaMemberAttr : LLVM_AttrDef<"TbaaMember", "tbaa_member", "A field of a type, or a scalar's parent"> {
  let parameters = (ins "TbaaNodeAttr":$typeDesc, "int64_t":$offset);
  let assemblyFormat = "`<` params `>`";
}

def LLVM_TbaaTypeAttr : LLVM_NodeAttr<"TbaaType", "tbaa_type_desc", "A type in the tree", [LLVM_TbaaNode]> {
  let parameters = (ins StringRefParameter<>:$id, ArrayRefParameter<"TbaaMemberAttr">:$members);
  let assemblyFormat = "`<` struct($id, custom<TbaaMembers>($members)) `>`";
}

def LLVM_TbaaTagAttr : LLVM_NodeAttr<"TbaaTag", "tbaa_tag", "LLVM dialect TBAA tag metadata"> {
  let description = "Says that an access is to an `access_type` that lies `offset` bytes into a `base_type`.";
  let parameters = (ins "TbaaTypeAttr":$base_type, "TbaaTypeAttr":$access_type, "int64_t":$offset,
                        DefaultValuedParameter<"bool", "false">:$constant);
}

class LLVM_OptionalList<Attr item> : OptionalAttr<TypedArrayAttrBase<item, item.summary # " array">>;

// The metadata of every op that reads or writes memory.
defvar llvmAccessMetadata = (ins
  LLVM_OptionalList<LLVM_AccessGroupAttr>:$access_groups,
  LLVM_OptionalList<LLVM_AliasScopeAttr>:$alias_scopes,
  LLVM_OptionalList<LLVM_AliasScopeAttr>:$noalias_scopes,
  LLVM_OptionalList<LLVM_TbaaTagAttr>:$tbaa);

// Loops. A follow-up annotates a loop that the transformation leaves behind.

def LLVM_LoopSwitch : OptionalParameter<"BoolAttr">;
def LLVM_LoopCount : OptionalParameter<"IntegerAttr">;
def LLVM_Followup : OptionalParameter<"LoopAnnotationAttr">;

def LLVM_LoopVectorizeAttr : LLVM_NodeAttr<"LoopVectorize", "loop_vectorize", "How to vectorise a loop"> {
  let parameters = (ins
    LLVM_LoopSwitch:$disable, LLVM_LoopSwitch:$predicateEnable, LLVM_LoopSwitch:$scalableEnable, LLVM_LoopCount:$width,
    LLVM_Followup:$followupVectorized, LLVM_Followup:$followupEpilogue, LLVM_Followup:$followupAll);
}

def LLVM_LoopInterleaveAttr : LLVM_NodeAttr<"LoopInterleave", "loop_interleave", "How many iterations to overlap"> {
  let parameters = (ins "IntegerAttr":$count);
}

def LLVM_LoopUnrollAttr : LLVM_NodeAttr<"LoopUnroll", "loop_unroll", "How to unroll a loop"> {
  let parameters = (ins
    LLVM_LoopSwitch:$disable, LLVM_LoopCount:$count, LLVM_LoopSwitch:$runtimeDisable, LLVM_LoopSwitch:$full,
    LLVM_Followup:$followupUnrolled, LLVM_Followup:$followupRemainder, LLVM_Followup:$followupAll);
}

def LLVM_LoopUnrollAndJamAttr
    : LLVM_NodeAttr<"LoopUnrollAndJam", "loop_unroll_and_jam", "How to unroll a loop and fuse its inner loops"> {
  let parameters = (ins
    LLVM_LoopSwitch:$disable, LLVM_LoopCount:$count, LLVM_Followup:$followupOuter, LLVM_Followup:$followupInner,
    LLVM_Followup:$followupRemainderOuter, LLVM_Followup:$followupRemainderInner, LLVM_Followup:$followupAll);
}

def LLVM_LoopLicmAttr : LLVM_NodeAttr<"LoopLicm", "loop_licm", "Whether to move invariant code out of a loop"> {
  let parameters = (ins LLVM_LoopSwitch:$disable, LLVM_LoopSwitch:$versioningDisable);
}

def LLVM_LoopDistributeAttr : LLVM_NodeAttr<"LoopDistribute", "loop_distribute", "How to split a loop's body"> {
  let parameters = (ins
    LLVM_LoopSwitch:$disable, LLVM_Followup:$followupCoincident, LLVM_Followup:$followupSequential,
    LLVM_Followup:$followupFallback, LLVM_Followup:$followupAll);
}

def LLVM_LoopPipelineAttr : LLVM_NodeAttr<"LoopPipeline", "loop_pipeline", "How to pipeline a loop in software"> {
  let parameters = (ins LLVM_LoopSwitch:$disable, LLVM_LoopCount:$initiationinterval);
}

def LLVM_LoopPeeledAttr : LLVM_NodeAttr<"LoopPeeled", "loop_peeled", "How many iterations have been peeled off"> {
  let parameters = (ins LLVM_LoopCount:$count);
}

def LLVM_LoopUnswitchAttr : LLVM_NodeAttr<"LoopUnswitch", "loop_unswitch", "Whether to hoist a loop's branches"> {
  let parameters = (ins LLVM_LoopSwitch:$partialDisable);
}

def LLVM_LoopAnnotationAttr
    : LLVM_NodeAttr<"LoopAnnotation", "loop_annotation", "All that is said of a loop, on the branch that closes it"> {
  let parameters = (ins
    LLVM_LoopSwitch:$disableNonforced,
    OptionalParameter<"LoopVectorizeAttr">:$vectorize,
    OptionalParameter<"LoopInterleaveAttr">:$interleave,
    OptionalParameter<"LoopUnrollAttr">:$unroll,
    OptionalParameter<"LoopUnrollAndJamAttr">:$unrollAndJam,
    OptionalParameter<"LoopLicmAttr">:$licm,
    OptionalParameter<"LoopDistributeAttr">:$distribute,
    OptionalParameter<"LoopPipelineAttr">:$pipeline,
    OptionalParameter<"LoopPeeledAttr">:$peeled,
    OptionalParameter<"LoopUnswitchAttr">:$unswitch,
    LLVM_LoopSwitch:$mustProgress,
    LLVM_LoopSwitch:$isVectorized,
    OptionalParameter<"LocationAttr">:$startLoc,
    OptionalParameter<"LocationAttr">:$endLoc,
    OptionalArrayRefParameter<"AccessGroupAttr">:$parallelAccesses);
}

#endif

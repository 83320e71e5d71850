// The enums of instructions and globals. Their values are those that the generic form prints.

#ifndef BROGUE_LLVM_ENUMS
#define BROGUE_LLVM_ENUMS

include "llvm/dialect.td"

def LLVM_ICmpPredicate : LLVM_Enum<"ICmpPredicate", "llvm.icmp comparison predicate",
    LLVM_Run<0, ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]>.cases>;

def LLVM_FCmpPredicate : LLVM_Enum<"FCmpPredicate", "llvm.fcmp comparison predicate",
    LLVM_Run<0, ["_false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord",
                 "ueq", "ugt", "uge", "ult", "ule", "une", "uno", "_true"]>.cases>;

def LLVM_AtomicOrdering : LLVM_Enum<"AtomicOrdering", "Atomic ordering for LLVM's memory model",
    LLVM_Run<0, ["not_atomic", "unordered", "monotonic"]>.cases #
    LLVM_Run<4, ["acquire", "release", "acq_rel", "seq_cst"]>.cases>;

def LLVM_AtomicBinOp : LLVM_Enum<"AtomicBinOp", "llvm.atomicrmw binary operations",
    LLVM_Run<0, ["xchg", "add", "sub", "_and", "nand", "_or", "_xor", "max", "min", "umax", "umin", "fadd", "fsub",
                 "fmax", "fmin", "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat", "fmaximum", "fminimum"]>.cases>;

def LLVM_AsmDialect : LLVM_Enum<"AsmDialect", "ATT (0) or Intel (1) asm dialect", LLVM_Run<0, ["att", "intel"]>.cases>;

def LLVM_RoundingMode : LLVM_Enum<"RoundingMode", "LLVM Rounding Mode",
    LLVM_Run<0, ["towardzero", "tonearest", "upward", "downward", "tonearestaway"]>.cases #
    LLVM_Run<7, ["dynamic"]>.cases>;

def LLVM_FpExceptionBehavior : LLVM_Enum<"FpExceptionBehavior", "LLVM Exception Behavior",
    LLVM_Run<0, ["ignore", "maytrap", "strict"]>.cases>;

def LLVM_Comdat : LLVM_Enum<"Comdat", "LLVM Comdat Types",
    LLVM_Run<0, ["any", "exactmatch", "largest", "nodeduplicate", "samesize"]>.cases>;

def LLVM_Visibility : LLVM_Enum<"Visibility", "LLVM GlobalValue Visibility",
    [I64EnumAttrCase<"Default", 0, "">] # LLVM_Run<1, ["hidden", "protected"]>.cases>;

def LLVM_UnnamedAddr : LLVM_Enum<"UnnamedAddr", "LLVM GlobalValue UnnamedAddr", [
  I64EnumAttrCase<"None", 0, "">,
  I64EnumAttrCase<"Local", 1, "local_unnamed_addr">,
  I64EnumAttrCase<"Global", 2, "unnamed_addr">
]>;

def LLVM_ModRef : LLVM_Enum<"ModRef", "LLVM ModRefInfo", LLVM_Run<0, ["none", "read", "write", "readwrite"]>.cases>;

def LLVM_ModuleFlagBehavior : LLVM_Enum<"ModuleFlagBehavior", "LLVM Module Flag Behavior",
    LLVM_Run<1, ["error", "warning", "require", "override", "append", "append_unique", "max", "min"]>.cases>;

def LLVM_ProfileFormat : LLVM_Enum<"ProfileFormat", "LLVM ProfileSummary format kinds",
    LLVM_Run<0, ["SampleProfile", "InstrProf", "CSInstrProf"]>.cases>;

let genSpecializedAttr = 0 in {
def LLVM_Linkage : LLVM_Enum<"Linkage", "LLVM Linkage specification",
    LLVM_Run<0, ["external", "available_externally", "linkonce", "linkonce_odr", "weak", "weak_odr", "appending",
                 "internal", "private", "extern_weak", "common"]>.cases>;

def LLVM_CConv : LLVM_Enum<"CConv", "LLVM Calling Convention specification", !listflatten([
  LLVM_Run<0, ["ccc"]>.cases,
  LLVM_Run<8, ["fastcc", "coldcc", "cc_10", "cc_11"]>.cases,
  LLVM_Run<13, ["anyregcc", "preserve_mostcc", "preserve_allcc", "swiftcc", "cxx_fast_tlscc", "tailcc",
                "cfguard_checkcc", "swifttailcc"]>.cases,
  LLVM_Run<64, ["x86_stdcallcc", "x86_fastcallcc", "arm_apcscc", "arm_aapcscc", "arm_aapcs_vfpcc", "msp430_intrcc",
                "x86_thiscallcc", "ptx_kernelcc", "ptx_devicecc"]>.cases,
  LLVM_Run<75, ["spir_funccc", "spir_kernelcc", "intel_ocl_bicc", "x86_64_sysvcc", "win64cc", "x86_vectorcallcc",
                "hhvmcc", "hhvm_ccc", "x86_intrcc", "avr_intrcc"]>.cases,
  LLVM_Run<86, ["avr_builtincc", "amdgpu_vscc", "amdgpu_gscc"]>.cases,
  LLVM_Run<90, ["amdgpu_cscc", "amdgpu_kernelcc", "x86_regcallcc", "amdgpu_hscc", "msp430_builtincc", "amdgpu_lscc",
                "amdgpu_escc", "aarch64_vectorcallcc", "aarch64_sve_vectorcallcc", "wasm_emscripten_invokecc",
                "amdgpu_gfxcc", "m68k_intrcc"]>.cases
])>;

def LLVM_TailCallKind : LLVM_Enum<"TailCallKind", "Tail Call Kind",
    LLVM_Run<0, ["none", "tail", "musttail", "notail"]>.cases>;

def LLVM_FramePointerKind : LLVM_Enum<"FramePointerKind", "LLVM FramePointerKind",
    LLVM_Run<0, ["none", "non-leaf", "all", "reserved", "non-leaf-no-reserve"]>.cases>;

def LLVM_UwTableKind : LLVM_Enum<"UwTableKind", "LLVM Unwind Behavior", LLVM_Run<0, ["none", "sync", "async"]>.cases>;
}

def LLVM_LinkageAttr : LLVM_EnumAttr<LLVM_Linkage, "linkage">;
def LLVM_ComdatAttr : EnumAttr<LLVM_Dialect, LLVM_Comdat, "comdat">;
def LLVM_CConvAttr : LLVM_EnumAttr<LLVM_CConv, "cconv">;
def LLVM_TailCallKindAttr : LLVM_EnumAttr<LLVM_TailCallKind, "tailcallkind">;
def LLVM_FramePointerKindAttr : LLVM_EnumAttr<LLVM_FramePointerKind, "framePointerKind">;
def LLVM_UwTableKindAttr : LLVM_EnumAttr<LLVM_UwTableKind, "uwtableKind">;

// Flags on consecutive bits, each named as it is spelled.
class LLVM_Bits<int first, list<string> names> {
  list<I32BitEnumAttrCaseBit> cases =
      !foreach(i, !range(!size(names)), I32BitEnumAttrCaseBit<names[i], !add(first, i)>);
}

class LLVM_Flags<string name, string doc, list<BitEnumAttrCaseBase> cases> : I32BitEnumAttr<name, doc, cases> {
  let cppNamespace = "::mlir::LLVM";
  let genSpecializedAttr = 0;
  let printBitEnumPrimaryGroups = 1;
}

defvar llvmNoFlag = I32BitEnumAttrCaseNone<"none">;
defvar llvmFastmathBits = LLVM_Bits<0, ["nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc"]>.cases;
defvar llvmNoWrapBits = LLVM_Bits<0, ["inbounds_flag", "nusw", "nuw"]>.cases;

let separator = ", ", printBitEnumQuoted = 0 in {
def LLVM_FastmathFlags : LLVM_Flags<"FastmathFlags", "LLVM fastmath flags",
    !listconcat([llvmNoFlag], llvmFastmathBits, [I32BitEnumAttrCaseGroup<"fast", llvmFastmathBits>])>;

def LLVM_OverflowFlags : LLVM_Flags<"OverflowFlags", "LLVM integer overflow flags",
    !listconcat([llvmNoFlag], LLVM_Bits<0, ["nsw", "nuw"]>.cases)>;
}

let printBitEnumQuoted = 0 in
def LLVM_NoWrapFlags : LLVM_Flags<"NoWrapFlags", "LLVM::GEPNoWrapFlags",
    !listconcat([llvmNoFlag], llvmNoWrapBits, [I32BitEnumAttrCaseGroup<"inbounds", llvmNoWrapBits[0...1]>])>;

def LLVM_FastmathFlagsAttr : LLVM_EnumAttr<LLVM_FastmathFlags, "fastmath">;
def LLVM_OverflowFlagsAttr : LLVM_EnumAttr<LLVM_OverflowFlags, "overflow">;

// What ops declare: each of these with its usual value as the default.

def LLVM_Fastmath : DefaultValuedAttr<LLVM_FastmathFlagsAttr, "::mlir::LLVM::FastmathFlags::none">;
def LLVM_Convention : DefaultValuedAttr<LLVM_CConvAttr, "::mlir::LLVM::CConv::ccc">;
def LLVM_TailCall : DefaultValuedAttr<LLVM_TailCallKindAttr, "::mlir::LLVM::TailCallKind::none">;
def LLVM_DefaultVisibility : DefaultValuedAttr<LLVM_Visibility, "::mlir::LLVM::Visibility::Default">;

def LLVM_Overflow : NamedEnumPropWithAttrForm<LLVM_OverflowFlags, "overflow", LLVM_OverflowFlagsAttr> {
  let defaultValue = "::mlir::LLVM::OverflowFlags::none";
}

def LLVM_NoWrap : EnumProp<LLVM_NoWrapFlags> {
  let defaultValue = "::mlir::LLVM::NoWrapFlags::none";
}

#endif

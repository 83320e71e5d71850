// The dialect, and the classes that all of its definitions start from.

#ifndef BROGUE_LLVM_DIALECT
#define BROGUE_LLVM_DIALECT

include "brogue/Flow.td"
include "brogue/Hooks.td"
include "brogue/Meanings.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def LLVM_Dialect : Dialect, AllowsUnknownOps {
  let name = "llvm";
  let cppNamespace = "::mlir::LLVM";
  bit isBundled = 1;
  bit hasPureSyntax = 1;
  let summary = "LLVM IR, as MLIR ops";
  let hasRegionArgAttrVerify = 1;
  let hasRegionResultAttrVerify = 1;
  let description = [{
    Each op stands for the instruction or intrinsic of the same name in LLVM's language reference, which says what it
    computes. Three things differ: constants and the addresses of globals are ops (`llvm.mlir.*`), block arguments
    take the place of phi nodes, and metadata is held in attributes.
  }];
  let hasOperationAttrVerify = 1;
}

// An op whose traits say nothing of effects may read and write anything.
class LLVM_Op<string mnemonic, string doc, list<Trait> traits = []>
    : Op<LLVM_Dialect, mnemonic, OrAnyEffect<traits>.result> {
  let summary = doc;
}

// For an op whose only effects are those that its operands and results name.
def LLVM_NamedEffects : MemoryEffects<[]>;

class LLVM_TypeDef<string name, string keyword, string doc, list<Trait> traits = []>
    : TypeDef<LLVM_Dialect, name, traits> {
  let mnemonic = keyword;
  let summary = doc;
}

class LLVM_AttrDef<string name, string keyword, string doc, list<Trait> traits = []>
    : AttrDef<LLVM_Dialect, name, traits> {
  let mnemonic = keyword;
  let summary = doc;
}

// An attribute written `<key = value, ...>`.
class LLVM_RecordAttr<string name, string keyword, string doc, list<Trait> traits = []>
    : LLVM_AttrDef<name, keyword, doc, traits> {
  let assemblyFormat = "`<` struct(params) `>`";
}

// A metadata node: a record that is printed once, under an alias named after its mnemonic.
class LLVM_NodeAttr<string name, string keyword, string doc, list<Trait> traits = []>
    : LLVM_RecordAttr<name, keyword, doc, traits> {
  let genMnemonicAlias = 1;
}

// Enum cases with consecutive values, each named as it is spelled after `prefix`.
class LLVM_Run<int first, list<string> names, string prefix = ""> {
  list<I64EnumAttrCase> cases = !foreach(i, !range(!size(names)),
      I64EnumAttrCase<!subst("-", "_", names[i]), !add(first, i), prefix # names[i]>);
}

// An enum that an op holds as an `i64`.
class LLVM_Enum<string name, string doc, list<I64EnumAttrCase> cases> : I64EnumAttr<name, doc, cases> {
  let cppNamespace = "::mlir::LLVM";
}

// An enum as an attribute of its own: `#llvm.keyword<case>`.
class LLVM_EnumAttr<EnumInfo info, string keyword> : EnumAttr<LLVM_Dialect, info, keyword> {
  let assemblyFormat = "`<` $value `>`";
}

#endif

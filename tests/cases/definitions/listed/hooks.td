include "brogue/Clause.td"
include "brogue/Hooks.td"
include "brogue/Interface.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def T_Dialect : Dialect {
  let name = "t";
  let hasOperationAttrVerify = 1;
}

def T_Costed : RustOpInterface<"Costed"> {
  let methods = [RustMethod<"Returns the cost.", "fn cost(self, cx: &Context) -> u32">];
}

def T_RangeAttr : AttrDef<T_Dialect, "Range"> {
  let mnemonic = "range";
  let parameters = (ins "::llvm::ConstantRange":$range);
  let assemblyFormat = "`<` $range `>`";
  let genVerifyDecl = 1;
}

def T_Small : Type<And<[AnyInteger.predicate, CPred<"::t::isSmall($_self)">]>, "small integer">;

def T_QueueClause : Clause {
  let arguments = (ins Optional<T_Small>:$queue);
  let assemblyFormat = "`queue` `(` custom<Queue>($queue, type($queue)) `)`";
  let hasVerifier = 1;
}

def T_LaunchOp : ClauseOp<T_Dialect, "launch", [T_QueueClause], [T_Costed, SymbolUserOpInterface]> {
  let hasRegionVerifier = 1;
}

def T_WidenOp : Op<T_Dialect, "widen", [
    InferTypeOpInterface, DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames"]>,
    TypesMatchWith<"twice as wide", "narrow", "wide", RustTypeFn<"t.widen">.result>]> {
  let arguments = (ins T_Small:$narrow);
  let results = (outs AnyType:$wide, AnyType:$carry);
  let hasCustomAssemblyFormat = 1;
}

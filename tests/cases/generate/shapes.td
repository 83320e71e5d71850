// One of each thing that gets an accessor, a builder method, a default or an interface method.
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "brogue/Clause.td"
include "brogue/Interface.td"

def Shapes_Dialect : Dialect {
  let name = "shapes";
  let cppNamespace = "::shapes";
}

let cppNamespace = "::shapes" in {
  def Shapes_Speed : I32EnumAttr<"Speed", "a speed", [I32EnumAttrCase<"slow", 0>, I32EnumAttrCase<"fast", 7>]>;
  def Shapes_Access : I32BitEnumAttr<"Access", "an access", [
    I32BitEnumAttrCaseNone<"none">, I32BitEnumAttrCaseBit<"read", 0>, I32BitEnumAttrCaseBit<"write", 1>]>;
}

def Shapes_Sized : RustTypeInterface<"HasSize"> {
  let methods = [RustMethod<"Returns its size.", "fn bytes(self, cx: &Context) -> u64">];
}

def Shapes_RowType : TypeDef<Shapes_Dialect, "Row", [Shapes_Sized]> {
  let mnemonic = "row";
  let parameters = (ins "::mlir::Type":$element, "uint32_t":$length);
  let assemblyFormat = "`<` $element `,` $length `>`";
  let genVerifyDecl = 1;
}

def Shapes_TuningAttr : AttrDef<Shapes_Dialect, "Tuning"> {
  let mnemonic = "tuning";
  let parameters = (ins
    DefaultValuedParameter<"int32_t", "-4">:$offset,
    DefaultValuedParameter<"bool", "true">:$aligned,
    OptionalParameter<"::mlir::StringAttr">:$label);
  let assemblyFormat = "`<` struct(params) `>`";
}

def Shapes_SourceOp : Op<Shapes_Dialect, "source"> {
  let results = (outs Variadic<AnyType>:$values);
  let assemblyFormat = "attr-dict `:` type($values)";
}

def Shapes_AllOp : Op<Shapes_Dialect, "all", [AttrSizedOperandSegments, AllTypesMatch<["one", "copy"]>]> {
  let arguments = (ins
    AnyType:$one, Optional<I32>:$maybe, Variadic<I32>:$many, VariadicOfVariadic<I32, "row_sizes">:$rows,
    DenseI32ArrayAttr:$row_sizes, StrAttr:$title, OptionalAttr<FlatSymbolRefAttr>:$callee, UnitAttr:$urgent,
    DefaultValuedAttr<I64Attr, "8">:$width, OptionalAttr<F32Attr>:$scale, OptionalAttr<DenseI64ArrayAttr>:$steps,
    OptionalAttr<Shapes_Speed>:$speed, OptionalAttr<Shapes_Access>:$access, OptionalAttr<Shapes_TuningAttr>:$tuning);
  let results = (outs AnyType:$copy);
}

def Shapes_CaptureClause : Clause {
  let arguments = (ins Variadic<AnyType>:$capture_vars);
  let assemblyFormat = "`capture` `(` bind($capture_vars) `)`";
  let hasVerifier = 1;
}

#ifdef PINNED
def Shapes_PinnedClause : Clause {
  let arguments = (ins Optional<I64>:$core);
  let assemblyFormat = "`pinned` `(` $core `)`";
}
defvar Shapes_MoreClauses = [Shapes_PinnedClause];
#else
defvar Shapes_MoreClauses = []<Clause>;
#endif

def Shapes_WorkersClause : Clause {
  let arguments = (ins Optional<I32>:$workers);
  let assemblyFormat = "`workers` `(` $workers `)`";
}

def Shapes_Named : RustOpInterface<"Named"> {
  let methods = [RustMethod<"Returns its name.", "fn label(self, cx: &Context) -> &str", [{ self.name(cx) }]>];
}
def : Attach<Shapes_Dialect, Shapes_Named, "builtin.module">;

let regions = (region AnyRegion:$body) in {
  def Shapes_LaunchOp : ClauseOp<Shapes_Dialect, "launch",
      Shapes_MoreClauses # [Shapes_WorkersClause, Shapes_CaptureClause], [NoTerminator, Shapes_Named]>;
  def Shapes_TaskOp : ClauseOp<Shapes_Dialect, "task", [Shapes_CaptureClause], [NoTerminator, Shapes_Named]>;
}

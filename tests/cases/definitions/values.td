// Defaults that are written in C++, properties, and traits that name other ops.
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def T_Dialect : Dialect {
  let name = "t";
  let cppNamespace = "::demo::t";
}

let cppNamespace = "::demo::t" in {
  def T_Side : I32EnumAttr<"Side", "side", [I32EnumAttrCase<"Left", 1, "left">, I32EnumAttrCase<"Right", 2, "right">]> {
    let genSpecializedAttr = 0;
  }
  def T_Wrap : I32BitEnum<"Wrap", "wrap", [
      I32BitEnumCaseNone<"none">, I32BitEnumCaseBit<"up", 0>, I32BitEnumCaseBit<"down", 1>]> {
    let separator = ", ";
  }
}

def T_SideAttr : EnumAttr<T_Dialect, T_Side, "side"> { let assemblyFormat = "`<` $value `>`"; }

def T_GridAttr : AttrDef<T_Dialect, "Grid"> {
  let mnemonic = "grid";
  let parameters = (ins DefaultValuedParameter<"int64_t", "1 << 4">:$rows, OptionalParameter<"StringAttr">:$label,
                        OptionalParameter<"std::optional<unsigned>">:$depth, OptionalParameter<"unsigned">:$skip);
  let assemblyFormat = "`<` struct(params) `>`";
}

def T_DefaultsOp : Op<T_Dialect, "defaults"> {
  let arguments = (ins DefaultValuedAttr<I8Attr, "-0x10">:$byte,
                       DefaultValuedAttr<F64Attr, "1e-5">:$epsilon,
                       DefaultValuedAttr<DictionaryAttr, "{}">:$extra,
                       DefaultValuedAttr<T_SideAttr, "Side::Right">:$side,
                       DefaultValuedAttr<I64ArrayAttr, "{1, 2}">:$steps,
                       DefaultValuedAttr<TypeAttr, "$_builder.getIndexType()">:$ty);
  let assemblyFormat = "attr-dict";
}

def T_WrapProp : NamedEnumProp<T_Wrap, "wrap"> { let defaultValue = "::demo::t::Wrap::none"; }

def T_PropertiesOp : Op<T_Dialect, "properties"> {
  let arguments = (ins I64Prop:$count, ArrayProp<StringProp>:$names, IntArrayProp<I32Prop>:$sizes,
                       OptionalProp<I32Prop>:$limit, UnitProp:$eager, T_WrapProp:$wrap);
  let assemblyFormat = "$count $names $sizes `limit` $limit (`eager` $eager^)? ($wrap^)? attr-dict";
}

def T_EndOp : Op<T_Dialect, "end", [Terminator, HasParent<"ScopeOp">]> { let assemblyFormat = "attr-dict"; }

def T_ScopeOp : Op<T_Dialect, "scope", [SingleBlockImplicitTerminator<"t::EndOp">]> {
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$body attr-dict";
  let extraClassDeclaration = [{ static StringRef getDefaultDialect() { return "t"; } }];
}

def T_SplitOp : Op<T_Dialect, "split", [InferTypeOpInterface, AllTypesMatch<["seed", "first"]>,
                                        TypesMatchWith<"mask", "first", "mask", "getI1SameShape($_self)">]> {
  let arguments = (ins AnyType:$seed);
  let results = (outs AnyType:$first, AnyType:$mask);
  let assemblyFormat = "$seed attr-dict `:` type($seed)";
}

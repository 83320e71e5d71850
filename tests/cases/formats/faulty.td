// Each format is refused, by mlir-tblgen too.
include "engine.td"

defvar parts = (ins I32:$one, Optional<I32>:$maybe, OptionalAttr<I32Attr>:$count);
defvar rest = " $one (`(` $maybe^ `)`)? attr-dict";

def T_UnknownName : T_Op<"a", parts, "$cuont" # rest>;
def T_UnknownDirective : T_Op<"b", parts, "attr-dcit" # rest>;
def T_Twice : T_Op<"c", parts, "$one" # rest>;
def T_NoDictionary : T_Op<"d", (ins), "`x`">;
def T_NoOperand : T_Op<"e", parts, "$one attr-dict">;
def T_NoType : T_Op<"f", (ins AnyType:$any), "$any attr-dict">;
def T_BadLiteral : T_Op<"g", parts, "`a b`" # rest>;
def T_NoAnchor : T_Op<"h", parts, "(`count` $count)?" # rest>;
def T_TwoAnchors : T_Op<"i", parts, "$one ($maybe^ $count^)? attr-dict">;
def T_FixedAnchor : T_Op<"j", (ins I32:$one), "(`x` $one^)? attr-dict">;
def T_FixedInClause : T_Op<"k", (ins I32:$one), "oilist(`x` $one) attr-dict">;
def T_Unclosed : T_Op<"l", parts, "type($one" # rest>;
def T_ColonAfterAny : T_Op<"m", (ins AnyAttr:$any), "$any `:` attr-dict">;
def T_EarlyReference : T_Op<"n", parts, "custom<X>(ref($one))" # rest>;
def T_ParamsInOp : T_Op<"o", (ins), "params attr-dict">;
def T_RegionAfterDictionary : T_Op<"p", (ins), "attr-dict $body"> {
  let regions = (region AnyRegion:$body);
}

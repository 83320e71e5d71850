// Each format is refused, by mlir-tblgen too.
include "engine.td"

defvar parts = (ins I32:$one, Optional<I32>:$maybe, OptionalAttr<I32Attr>:$count);
class T_Opening<string mnemonic, string opening> : T_Op<mnemonic, parts, opening # " $one (`(` $maybe^ `)`)? attr-dict">;

def T_UnknownName : T_Opening<"a", "$cuont">;
def T_UnknownDirective : T_Opening<"b", "attr-dcit">;
def T_Twice : T_Opening<"c", "$one">;
def T_NoDictionary : T_Op<"d", (ins), "`x`">;
def T_NoOperand : T_Op<"e", parts, "$one attr-dict">;
def T_NoType : T_Op<"f", (ins AnyType:$any), "$any attr-dict">;
def T_BadLiteral : T_Opening<"g", "`a b`">;
def T_NoAnchor : T_Opening<"h", "(`count` $count)?">;
def T_TwoAnchors : T_Op<"i", parts, "$one ($maybe^ $count^)? attr-dict">;
def T_FixedAnchor : T_Op<"j", (ins I32:$one), "(`x` $one^)? attr-dict">;
def T_FixedInClause : T_Op<"k", (ins I32:$one), "oilist(`x` $one) attr-dict">;
def T_Unclosed : T_Opening<"l", "type($one">;
def T_ColonAfterAny : T_Op<"m", (ins AnyAttr:$any), "$any `:` attr-dict">;
def T_EarlyReference : T_Opening<"n", "custom<X>(ref($one))">;
def T_ParamsInOp : T_Op<"o", (ins), "params attr-dict">;
def T_RegionAfterDictionary : T_Op<"p", (ins), "attr-dict $body"> {
  let regions = (region AnyRegion:$body);
}

// Each format is accepted, with one warning.
include "engine.td"

def T_ListThenComma : T_Op<"a", (ins Variadic<I32>:$many, I32:$one), "$many `,` $one attr-dict">;
def T_OperandAtEnd : T_Op<"b", (ins Optional<I32>:$maybe), "$maybe attr-dict">;
def T_JoinedToName : T_Op<"c", (ins), "`` `word` attr-dict">;
def T_JoinedInElse : T_Op<"d", (ins UnitAttr:$flag), "`x` (`(`) : (`y` $flag^)? attr-dict">;
def T_MinusThenBracket : T_Op<"e", (ins), "`-` `>` attr-dict">;
def T_LostProperty : T_Op<"f", (ins I32Prop:$level), "attr-dict">;
def T_TwoCommas : T_Attr<"G", (ins DefaultValuedParameter<"int", "0">:$a, DefaultValuedParameter<"int", "0">:$b),
    "`<` `x` (`,` $a^)? (`,` `b` $b^)? `>`">;
def T_ListInStruct : T_Attr<"H", (ins ArrayRefParameter<"int">:$a, "int":$b), "`<` struct(params) `>`">;
def T_Unpaired : T_Attr<"I", (ins "int":$a), "`<` `[` $a `)` `>`">;

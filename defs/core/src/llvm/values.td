// Constants, and the ops that take aggregates and vectors apart and put them together.

#ifndef BROGUE_LLVM_VALUES
#define BROGUE_LLVM_VALUES

include "llvm/enums.td"
include "llvm/types.td"

def LLVM_ConstantOp : LLVM_Op<"mlir.constant", "A number, a string, or an aggregate of numbers", [Pure, ConstantLike]> {
  let description = [{
    The result's type decides the width of an integer. A vector or an array takes an elements attribute, a string is
    an array of `i8`, and a struct takes an array attribute with one number for each field.
  }];
  let arguments = (ins AnyAttr:$value);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "`(` $value `)` attr-dict `:` type($res)";
  let hasVerifier = 1;
}

class LLVM_NullaryOp<string mnemonic, string doc, Type type = LLVM_Type>
    : LLVM_Op<mnemonic, doc, [Pure, ConstantLike]> {
  let results = (outs type:$res);
  let assemblyFormat = "attr-dict `:` qualified(type($res))";
}

def LLVM_UndefOp : LLVM_NullaryOp<"mlir.undef", "A value that may hold anything">;
def LLVM_PoisonOp : LLVM_NullaryOp<"mlir.poison", "A value that must not be used">;
def LLVM_NoneTokenOp : LLVM_NullaryOp<"mlir.none", "The empty token", LLVM_TokenType>;
def LLVM_ZeroOp : LLVM_NullaryOp<"mlir.zero", "Zero, a null pointer, or an aggregate of those"> {
  let hasVerifier = 1;
}

def LLVM_FreezeOp : LLVM_Op<"freeze", "Turns undef or poison into some fixed value",
                            [Pure, SameOperandsAndResultType]> {
  let arguments = (ins LLVM_Type:$val);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "$val attr-dict `:` type($val)";
}

def LLVM_SelectOp : LLVM_Op<"select", "Picks one of two values",
                            [Pure, AllTypesMatch<["trueValue", "falseValue", "res"]>]> {
  let arguments = (ins LLVM_Bools:$condition, LLVM_Type:$trueValue, LLVM_Type:$falseValue,
                       LLVM_Fastmath:$fastmathFlags);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "$condition `,` $trueValue `,` $falseValue attr-dict `:` type($condition) `,` type($res)";
}

// `MemberType` has no text: it finds the type at `position`.

def LLVM_ExtractValueOp : LLVM_Op<"extractvalue", "Reads a member of a struct or array", [Pure]> {
  let arguments = (ins LLVM_AnyAggregate:$container, DenseI64ArrayAttr:$position);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = [{
    $container `` $position attr-dict `:` type($container)
    custom<MemberType>(type($res), ref(type($container)), ref($position))
  }];
  let hasVerifier = 1;
}

def LLVM_InsertValueOp : LLVM_Op<"insertvalue", "Copies a struct or array, with one member replaced",
                                 [Pure, AllTypesMatch<["container", "res"]>]> {
  let arguments = (ins LLVM_AnyAggregate:$container, LLVM_PrimitiveType:$value, DenseI64ArrayAttr:$position);
  let results = (outs LLVM_AnyAggregate:$res);
  let assemblyFormat = [{
    $value `,` $container `` $position attr-dict `:` type($container)
    custom<MemberType>(type($value), ref(type($container)), ref($position))
  }];
  let hasVerifier = 1;
}

class LLVM_ElementOfVector<string doc, string element>
    : TypesMatchWith<doc # " type matches vector element type", "vector", element,
                     "::llvm::cast<::mlir::VectorType>($_self).getElementType()">;

def LLVM_ExtractElementOp : LLVM_Op<"extractelement", "Reads an element of a vector",
                                    [Pure, LLVM_ElementOfVector<"result", "res">]> {
  let arguments = (ins LLVM_AnyVector:$vector, AnySignlessInteger:$position);
  let results = (outs LLVM_Type:$res);
  let assemblyFormat = "$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)";
}

def LLVM_InsertElementOp : LLVM_Op<"insertelement", "Copies a vector, with one element replaced",
    [Pure, LLVM_ElementOfVector<"argument", "value">, AllTypesMatch<["res", "vector"]>]> {
  let arguments = (ins LLVM_AnyVector:$vector, LLVM_PrimitiveType:$value, AnySignlessInteger:$position);
  let results = (outs LLVM_AnyVector:$res);
  let assemblyFormat = "$value `,` $vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)";
}

def LLVM_ShuffleVectorOp : LLVM_Op<"shufflevector", "Picks elements from two vectors laid end to end",
                                   [Pure, AllTypesMatch<["v1", "v2"]>]> {
  let arguments = (ins LLVM_AnyVector:$v1, LLVM_AnyVector:$v2, DenseI32ArrayAttr:$mask);
  let results = (outs LLVM_AnyVector:$res);
  let assemblyFormat = [{
    $v1 `,` $v2 $mask attr-dict `:` type($v1) custom<ShuffledType>(type($res), ref(type($v1)), ref($mask))
  }];
  let hasVerifier = 1;
}

#endif

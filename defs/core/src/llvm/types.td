// The dialect's types, and the classes of types that its ops accept.

#ifndef BROGUE_LLVM_TYPES
#define BROGUE_LLVM_TYPES

include "llvm/dialect.td"
include "mlir/IR/BuiltinTypeInterfaces.td"

def LLVM_VoidType : LLVM_TypeDef<"Void", "void", "The result of a function that gives none">;
def LLVM_TokenType : LLVM_TypeDef<"Token", "token", "LLVM token type">;
def LLVM_LabelType : LLVM_TypeDef<"Label", "label", "The type of a block">;
def LLVM_MetadataType : LLVM_TypeDef<"Metadata", "metadata", "The type of a metadata argument">;
def LLVM_PpcFp128Type : LLVM_TypeDef<"PpcFp128", "ppc_fp128", "PowerPC's pair of doubles", [VectorElementTypeInterface]>;
def LLVM_X86AmxType : LLVM_TypeDef<"X86Amx", "x86_amx", "A tile register of x86's matrix extensions">;

def LLVM_PointerType : LLVM_TypeDef<"Pointer", "ptr", "LLVM pointer type", [VectorElementTypeInterface]> {
  let description = "An address. It says nothing of what lies there.";
  let parameters = (ins DefaultValuedParameter<"unsigned", "0">:$addressSpace);
  let assemblyFormat = "(`<` $addressSpace^ `>`)?";
}

// `NestedType` is a type that may leave out its `!llvm.`.

def LLVM_ArrayType : LLVM_TypeDef<"Array", "array", "A fixed number of elements, one after another"> {
  let parameters = (ins "Type":$elementType, "uint64_t":$numElements);
  let assemblyFormat = "`<` $numElements `x` custom<NestedType>($elementType) `>`";
  let genVerifyDecl = 1;
}

def LLVM_StructType : LLVM_TypeDef<"Struct", "struct", "LLVM structure type"> {
  let description = [{
    Fields of any types. A literal struct is known by its fields. An identified one is known by its `name` alone and
    leaves the other parameters empty: the context holds its body, which may be opaque or mention the struct itself.
    `struct_body` reads both kinds.
  }];
  let parameters = (ins
    OptionalParameter<"StringAttr">:$name,
    OptionalArrayRefParameter<"Type">:$fields,
    DefaultValuedParameter<"bool", "false">:$packed);
  let hasCustomAssemblyFormat = 1;
}

def LLVM_FunctionType : LLVM_TypeDef<"Function", "func", "LLVM function type"> {
  let description = "A signature. It has exactly one result, which may be `void`.";
  let parameters = (ins "Type":$returnType, ArrayRefParameter<"Type">:$params, "bool":$varArg);
  let hasCustomAssemblyFormat = 1;
  let genVerifyDecl = 1;
}

def LLVM_TargetExtType : LLVM_TypeDef<"TargetExt", "target", "A type that only one back end understands"> {
  let parameters = (ins
    StringRefParameter<>:$name,
    OptionalArrayRefParameter<"Type">:$typeParams,
    OptionalArrayRefParameter<"unsigned">:$intParams);
  let hasCustomAssemblyFormat = 1;
}

// The summaries below are the words of mlir-opt's messages.

def LLVM_Type : Type<RustPred<"llvm.is_outer_type">, "LLVM dialect-compatible type">;
def LLVM_AnyPointer : Type<LLVM_PointerType.predicate, "LLVM pointer type">;
def LLVM_AnyStruct : Type<LLVM_StructType.predicate, "LLVM structure type">;
def LLVM_AnyFloat : Type<RustPred<"llvm.is_float">, "floating point LLVM type">;
def LLVM_AnyVector : Type<RustPred<"llvm.is_vector">, "LLVM dialect-compatible vector type">;
def LLVM_LoadableType : Type<RustPred<"llvm.is_loadable">, "LLVM type with size">;
def LLVM_AnyAggregate : AnyTypeOf<[LLVM_StructType, LLVM_ArrayType], "LLVM aggregate type">;

class LLVM_TypeBut<list<Type> excluded, string doc>
    : Type<And<[LLVM_Type.predicate, Neg<Or<!foreach(type, excluded, type.predicate)>>]>, doc>;

def LLVM_PrimitiveType : LLVM_TypeBut<[LLVM_VoidType, LLVM_FunctionType], "primitive LLVM type">;
def LLVM_NonAggregate : LLVM_TypeBut<[LLVM_AnyAggregate], "LLVM-compatible non-aggregate type">;

def LLVM_DefaultPointer : Type<RustPred<"llvm.is_default_pointer">, "LLVM pointer in address space 0"> {
  let builderCall = "$_builder.getType<::mlir::LLVM::PointerType>()";
}

class LLVM_VectorOf<Type element> : Type<And<[LLVM_AnyVector.predicate, VectorOfAnyRankOf<[element]>.predicate]>,
                                         "LLVM dialect-compatible vector of " # element.summary>;
class LLVM_OneOrVectorOf<Type element> : AnyTypeOf<[element, LLVM_VectorOf<element>]>;

def LLVM_Bools : LLVM_OneOrVectorOf<I1>;
def LLVM_Integers : LLVM_OneOrVectorOf<AnySignlessInteger>;
def LLVM_Floats : LLVM_OneOrVectorOf<LLVM_AnyFloat>;
def LLVM_Pointers : LLVM_OneOrVectorOf<LLVM_AnyPointer>;

#endif

// Builtin types, as constraints and parameters.

#ifndef BROGUE_IR_BUILTINTYPES
#define BROGUE_IR_BUILTINTYPES

include "mlir/IR/BuiltinDialect.td"
include "mlir/IR/BuiltinTypeInterfaces.td"

def ValueSemantics : NativeTypeTrait<"ValueSemantics">;
def Builtin_VectorTypeElementType : AnyTypeOf<[VectorElementTypeInterface]>;

foreach name = ["BFloat16", "Float4E2M1FN", "Float6E2M3FN", "Float6E3M2FN", "Float8E3M4", "Float8E4M3",
                "Float8E4M3B11FNUZ", "Float8E4M3FN", "Float8E4M3FNUZ", "Float8E5M2", "Float8E5M2FNUZ",
                "Float8E8M0FNU", "Float16", "Float32", "Float64", "Float80", "Float128", "FloatTF32", "Index",
                "None"] in
  def Builtin_ # name : TypeDef<Builtin_Dialect, name> { let typeName = name; }

foreach name = ["Complex", "Function", "Graph", "Integer", "MemRef", "Opaque", "RankedTensor", "Tuple",
                "UnrankedMemRef", "UnrankedTensor", "Vector"] in
  def Builtin_ # name : TypeDef<Builtin_Dialect, name> {
    let typeName = name;
    let builderCall = "";
  }

#endif

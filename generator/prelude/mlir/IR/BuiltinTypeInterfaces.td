// The interfaces of builtin types.

#ifndef BROGUE_IR_BUILTINTYPEINTERFACES
#define BROGUE_IR_BUILTINTYPEINTERFACES

include "mlir/IR/OpBase.td"

def MemRefElementTypeInterface : _MlirTypeInterface<"MemRefElementTypeInterface">;
def PtrLikeTypeInterface : _MlirTypeInterface<"PtrLikeTypeInterface">;
def VectorElementTypeInterface : _MlirTypeInterface<"VectorElementTypeInterface">;
def FloatTypeInterface : _MlirTypeInterface<"FloatType", [VectorElementTypeInterface]>;
def ShapedTypeInterface : _MlirTypeInterface<"ShapedType">;

#endif

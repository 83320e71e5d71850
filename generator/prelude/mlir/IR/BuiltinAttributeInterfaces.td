// The interfaces of builtin attributes.

#ifndef BROGUE_IR_BUILTINATTRIBUTEINTERFACES
#define BROGUE_IR_BUILTINATTRIBUTEINTERFACES

include "mlir/IR/OpBase.td"

def TypedAttrInterface : _MlirAttrInterface<"TypedAttr">;
def BlobAttrInterface : _MlirAttrInterface<"BlobAttr">;
def ElementsAttrInterface : _MlirAttrInterface<"ElementsAttr", [TypedAttrInterface]>;
def MemRefLayoutAttrInterface : _MlirAttrInterface<"MemRefLayoutAttrInterface">;

#endif

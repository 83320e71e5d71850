// Marks ops that give a dimension of a shaped value.

#ifndef BROGUE_INTERFACES_SHAPEDOPINTERFACES
#define BROGUE_INTERFACES_SHAPEDOPINTERFACES

include "mlir/IR/OpBase.td"

def ShapedDimOpInterface : _MlirOpInterface<"ShapedDimOpInterface">;

#endif

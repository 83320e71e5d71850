// Marks ops that only change a value's type.

#ifndef BROGUE_INTERFACES_CASTINTERFACES
#define BROGUE_INTERFACES_CASTINTERFACES

include "mlir/IR/OpBase.td"

def CastOpInterface : _MlirOpInterface<"CastOpInterface">;

#endif

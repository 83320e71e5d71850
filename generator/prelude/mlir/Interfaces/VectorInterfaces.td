// Marks ops that unroll or transfer vectors.

#ifndef BROGUE_INTERFACES_VECTORINTERFACES
#define BROGUE_INTERFACES_VECTORINTERFACES

include "mlir/IR/OpBase.td"

def VectorUnrollOpInterface : _MlirOpInterface<"VectorUnrollOpInterface">;
def VectorTransferOpInterface : _MlirOpInterface<"VectorTransferOpInterface">;

#endif

// Marks loops.

#ifndef BROGUE_INTERFACES_LOOPLIKEINTERFACE
#define BROGUE_INTERFACES_LOOPLIKEINTERFACE

include "mlir/IR/OpBase.td"

def LoopLikeOpInterface : _MlirOpInterface<"LoopLikeOpInterface">;
def HasParallelRegion : NativeOpTrait<"HasParallelRegion">;

#endif

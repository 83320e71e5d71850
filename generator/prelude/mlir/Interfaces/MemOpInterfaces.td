// Marks ops that move values between memory spaces.

#ifndef BROGUE_INTERFACES_MEMOPINTERFACES
#define BROGUE_INTERFACES_MEMOPINTERFACES

include "mlir/IR/OpBase.td"

def MemorySpaceCastConsumerOpInterface : _MlirOpInterface<"MemorySpaceCastConsumerOpInterface">;
def MemorySpaceCastOpInterface : _MlirOpInterface<"MemorySpaceCastOpInterface">;

#endif

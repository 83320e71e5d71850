// Marks ops that give views of memory.

#ifndef BROGUE_INTERFACES_VIEWLIKEINTERFACE
#define BROGUE_INTERFACES_VIEWLIKEINTERFACE

include "mlir/IR/OpBase.td"

def ViewLikeOpInterface : _MlirOpInterface<"ViewLikeOpInterface">;
def OffsetSizeAndStrideOpInterface : _MlirOpInterface<"OffsetSizeAndStrideOpInterface">;
def DistinctObjectsTrait : NativeOpTrait<"DistinctObjectsTrait">;

#endif

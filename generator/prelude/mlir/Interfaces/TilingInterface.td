// Marks ops that can be tiled.

#ifndef BROGUE_INTERFACES_TILINGINTERFACE
#define BROGUE_INTERFACES_TILINGINTERFACE

include "mlir/IR/OpBase.td"

def TilingInterface : _MlirOpInterface<"TilingInterface">;
def PartialReductionOpInterface : _MlirOpInterface<"PartialReductionOpInterface", [TilingInterface]>;

#endif

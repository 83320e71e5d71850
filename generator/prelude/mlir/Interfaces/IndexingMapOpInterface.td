// Marks ops that index their operands by affine maps.

#ifndef BROGUE_INTERFACES_INDEXINGMAPOPINTERFACE
#define BROGUE_INTERFACES_INDEXINGMAPOPINTERFACE

include "mlir/IR/OpBase.td"

def IndexingMapOpInterface : _MlirOpInterface<"IndexingMapOpInterface">;

#endif

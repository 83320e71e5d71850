// Marks ops whose results have known strides.

#ifndef BROGUE_INTERFACES_INFERSTRIDEDMETADATAINTERFACE
#define BROGUE_INTERFACES_INFERSTRIDEDMETADATAINTERFACE

include "mlir/IR/OpBase.td"

def InferStridedMetadataOpInterface : _MlirOpInterface<"InferStridedMetadataOpInterface">;

#endif

// Marks ops that have an alignment.

#ifndef BROGUE_INTERFACES_ALIGNMENTATTRINTERFACE
#define BROGUE_INTERFACES_ALIGNMENTATTRINTERFACE

include "mlir/IR/OpBase.td"

def AlignmentAttrOpInterface : _MlirOpInterface<"AlignmentAttrOpInterface">;

#endif

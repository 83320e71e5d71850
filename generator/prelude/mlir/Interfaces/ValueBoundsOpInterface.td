// Marks ops whose results have known bounds.

#ifndef BROGUE_INTERFACES_VALUEBOUNDSOPINTERFACE
#define BROGUE_INTERFACES_VALUEBOUNDSOPINTERFACE

include "mlir/IR/OpBase.td"

def ValueBoundsOpInterface : _MlirOpInterface<"ValueBoundsOpInterface">;

#endif

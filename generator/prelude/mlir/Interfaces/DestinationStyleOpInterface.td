// Marks ops whose results are tied to operands.

#ifndef BROGUE_INTERFACES_DESTINATIONSTYLEOPINTERFACE
#define BROGUE_INTERFACES_DESTINATIONSTYLEOPINTERFACE

include "mlir/IR/OpBase.td"

def DestinationStyleOpInterface : _MlirOpInterface<"DestinationStyleOpInterface">;

#endif

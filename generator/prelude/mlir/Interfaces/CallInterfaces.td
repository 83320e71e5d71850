// Marks calls, and what they call.

#ifndef BROGUE_INTERFACES_CALLINTERFACES
#define BROGUE_INTERFACES_CALLINTERFACES

include "mlir/IR/OpBase.td"

def ArgAndResultAttrsOpInterface : _MlirOpInterface<"ArgAndResultAttrsOpInterface">;
def CallOpInterface : _MlirOpInterface<"CallOpInterface", [ArgAndResultAttrsOpInterface]>;
def CallableOpInterface : _MlirOpInterface<"CallableOpInterface", [ArgAndResultAttrsOpInterface]>;

#endif

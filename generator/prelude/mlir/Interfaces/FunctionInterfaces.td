// Marks functions.

#ifndef BROGUE_INTERFACES_FUNCTIONINTERFACES
#define BROGUE_INTERFACES_FUNCTIONINTERFACES

include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/CallInterfaces.td"

def FunctionOpInterface : _MlirOpInterface<"FunctionOpInterface", [Symbol, CallableOpInterface]>;

#endif

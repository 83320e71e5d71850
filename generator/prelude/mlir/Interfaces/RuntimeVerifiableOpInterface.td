// Marks ops that can be checked as they run.

#ifndef BROGUE_INTERFACES_RUNTIMEVERIFIABLEOPINTERFACE
#define BROGUE_INTERFACES_RUNTIMEVERIFIABLEOPINTERFACE

include "mlir/IR/OpBase.td"

def RuntimeVerifiableOpInterface : _MlirOpInterface<"RuntimeVerifiableOpInterface">;

#endif

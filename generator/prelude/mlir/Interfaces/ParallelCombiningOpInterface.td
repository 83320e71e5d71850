// Marks ops that join the results of parallel work.

#ifndef BROGUE_INTERFACES_PARALLELCOMBININGOPINTERFACE
#define BROGUE_INTERFACES_PARALLELCOMBININGOPINTERFACE

include "mlir/IR/OpBase.td"

def InParallelOpInterface : _MlirOpInterface<"InParallelOpInterface">;
def ParallelCombiningOpInterface : _MlirOpInterface<"ParallelCombiningOpInterface">;

#endif

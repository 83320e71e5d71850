// Marks ops whose integer results have known ranges.

#ifndef BROGUE_INTERFACES_INFERINTRANGEINTERFACE
#define BROGUE_INTERFACES_INFERINTRANGEINTERFACE

include "mlir/IR/OpBase.td"

def InferIntRangeInterface : _MlirOpInterface<"InferIntRangeInterface">;

#endif

// Marks ops on parts of tensors.

#ifndef BROGUE_INTERFACES_SUBSETOPINTERFACE
#define BROGUE_INTERFACES_SUBSETOPINTERFACE

include "mlir/IR/OpBase.td"

def SubsetOpInterface : _MlirOpInterface<"SubsetOpInterface">;
def SubsetExtractionOpInterface : _MlirOpInterface<"SubsetExtractionOpInterface", [SubsetOpInterface]>;
def SubsetInsertionOpInterface : _MlirOpInterface<"SubsetInsertionOpInterface", [SubsetOpInterface]>;

#endif

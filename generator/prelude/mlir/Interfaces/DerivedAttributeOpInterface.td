// Marks ops with derived attributes.

#ifndef BROGUE_INTERFACES_DERIVEDATTRIBUTEOPINTERFACE
#define BROGUE_INTERFACES_DERIVEDATTRIBUTEOPINTERFACE

include "mlir/IR/OpBase.td"

def DerivedAttributeOpInterface : _MlirOpInterface<"DerivedAttributeOpInterface">;

#endif

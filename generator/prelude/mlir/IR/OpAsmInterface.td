// What names values and aliases in the printed text.

#ifndef BROGUE_IR_OPASMINTERFACE
#define BROGUE_IR_OPASMINTERFACE

include "mlir/IR/OpBase.td"

// Declaring `getAsmResultNames` or `getAsmBlockArgumentNames` asks for a hook that names them.
def OpAsmOpInterface : _MlirOpInterface<"OpAsmOpInterface">;
def OpAsmAttrInterface : _MlirAttrInterface<"OpAsmAttrInterface">;
def OpAsmTypeInterface : _MlirTypeInterface<"OpAsmTypeInterface">;

class ResourceHandleParameter<string handleType, string desc = ""> : AttrOrTypeParameter<handleType, desc>;

#endif

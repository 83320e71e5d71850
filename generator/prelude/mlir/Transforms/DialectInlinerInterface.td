// Marks dialects whose ops MLIR's inliner may move.

#ifndef BROGUE_TRANSFORMS_DIALECTINLINERINTERFACE
#define BROGUE_TRANSFORMS_DIALECTINLINERINTERFACE

include "mlir/IR/Interfaces.td"

def DialectInlinerInterface : DialectInterface<"DialectInlinerInterface"> {
  let cppNamespace = "::mlir";
}

#endif

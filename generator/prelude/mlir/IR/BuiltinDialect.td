// The builtin dialect. The runtime implements it; its definitions serve only as constraints.

#ifndef BROGUE_IR_BUILTINDIALECT
#define BROGUE_IR_BUILTINDIALECT

include "mlir/IR/OpBase.td"

def Builtin_Dialect : Dialect {
  let name = "builtin";
  let cppNamespace = "::mlir";
}

#endif

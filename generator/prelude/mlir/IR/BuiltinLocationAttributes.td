// Locations, as constraints and parameters.

#ifndef BROGUE_IR_BUILTINLOCATIONATTRIBUTES
#define BROGUE_IR_BUILTINLOCATIONATTRIBUTES

include "mlir/IR/BuiltinDialect.td"

foreach name = ["CallSiteLoc", "FileLineColRange", "FusedLoc", "NameLoc", "OpaqueLoc", "UnknownLoc"] in
  def "" # name : LocationAttrDef<Builtin_Dialect, name> {
    let cppClassName = name;
    let attrName = name;
  }

#endif

// Builtin attributes, as constraints and parameters.

#ifndef BROGUE_IR_BUILTINATTRIBUTES
#define BROGUE_IR_BUILTINATTRIBUTES

include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/BuiltinDialect.td"
include "mlir/IR/OpAsmInterface.td"

foreach name = ["AffineMap", "Array", "DenseIntOrFPElements", "DenseResourceElements", "DenseStringElements",
                "Dictionary", "Float", "Integer", "IntegerSet", "Opaque", "SparseElements", "String", "SymbolRef",
                "Type", "Unit"] in
  def Builtin_ # name # Attr : AttrDef<Builtin_Dialect, name> { let attrName = name; }

def Builtin_DenseArray : AttrDef<Builtin_Dialect, "DenseArray"> { let attrName = "DenseArray"; }
def StridedLayoutAttr : AttrDef<Builtin_Dialect, "StridedLayout"> { let attrName = "StridedLayout"; }

#endif

// A dialect: the namespace of ops, attributes and types.

#ifndef BROGUE_IR_DIALECTBASE
#define BROGUE_IR_DIALECTBASE

include "mlir/IR/Utils.td"

class Dialect {
  string name = ?;
  string summary = ?;
  string description = ?;
  string cppNamespace = name;

  // Asks for the hook `verify_attribute`, which sees each `name.*` attribute of any op.
  bit hasOperationAttrVerify = 0;

  // Unset it to have the generic form print inherent attributes with the rest, and not in `<{ }>`.
  bit usePropertiesForAttributes = 1;

  // These change nothing: dialects find each other by name, and always have parsers.
  list<string> dependentDialects = [];
  bit useDefaultAttributePrinterParser = 0;
  bit useDefaultTypePrinterParser = 0;
  bit hasNonDefaultDestructor = 0;

  // `brogue check` lists these as omissions.
  dag discardableAttrs = (ins);
  code extraClassDeclaration = "";
  bit hasCanonicalizer = 0;
  bit hasConstantMaterializer = 0;
  bit hasOperationInterfaceFallback = 0;
  bit hasRegionArgAttrVerify = 0;
  bit hasRegionResultAttrVerify = 0;
  bit isExtensible = 0;
}

#endif

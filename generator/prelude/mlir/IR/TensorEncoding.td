// Marks attributes that are tensor encodings.

#ifndef BROGUE_IR_TENSORENCODING
#define BROGUE_IR_TENSORENCODING

include "mlir/IR/OpBase.td"

def VerifiableTensorEncoding : _MlirAttrInterface<"VerifiableTensorEncoding">;

#endif

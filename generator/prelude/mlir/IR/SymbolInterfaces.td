// Symbols, their tables and their users.

#ifndef BROGUE_IR_SYMBOLINTERFACES
#define BROGUE_IR_SYMBOLINTERFACES

include "mlir/IR/OpBase.td"

def Symbol : _MlirOpInterface<"SymbolOpInterface">;
def SymbolTable : NativeOpTrait<"SymbolTable">;

// Asks for the hook `verify_symbol_uses`.
def SymbolUserOpInterface : _MlirOpInterface<"SymbolUserOpInterface">;
def SymbolUserAttrInterface : _MlirAttrInterface<"SymbolUserAttrInterface">;

#endif

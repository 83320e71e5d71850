// The memref dialect.

#ifndef BROGUE_MEMREF_TD
#define BROGUE_MEMREF_TD

include "memref/atomic_kind.td"
include "memref/parts.td"
include "mlir/IR/SymbolInterfaces.td"

def MemRef_Dialect : Dialect {
  let name = "memref";
  let cppNamespace = "::mlir::memref";
  bit isBundled = 1;
  bit hasPureSyntax = 1;
  let summary = "Buffers with a shape: making, using and viewing them";
  bit givesWay = 1;
}

class MemRef_Op<string mnemonic, string what, list<Trait> traits = []> : Op<MemRef_Dialect, mnemonic, traits> {
  let summary = what;
}

defvar MemRef_Alignment = OptionalAttr<IntValidAlignment<I64Attr>>;

include "memref/storage.td"
include "memref/access.td"
include "memref/views.td"

#endif // BROGUE_MEMREF_TD

// The llvm dialect: LLVM IR as MLIR ops. A dialect that only mentions its types includes "llvm/types.td".

#ifndef BROGUE_LLVM
#define BROGUE_LLVM

include "llvm/arithmetic.td"
include "llvm/calls.td"
include "llvm/control.td"
include "llvm/globals.td"
include "llvm/intrinsics.td"
include "llvm/memory.td"
include "llvm/values.td"
include "llvm/vector_intrinsics.td"

#endif

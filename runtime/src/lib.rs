//! MLIR's IR, text and verifier for dialects that are defined in TableGen.

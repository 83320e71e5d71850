//! Turns MLIR's TableGen and ODS definitions into Rust, with no LLVM.

pub mod tablegen;

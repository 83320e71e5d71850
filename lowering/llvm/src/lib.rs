//! Converts brogue's bundled dialects to the llvm dialect, and writes that as LLVM IR. Use it through `brogue-lowering`.
//!
//! It is a crate of its own so that an edit to an OpenMP clause does not compile it again.

#[doc(hidden)]
pub mod buffers;
#[doc(hidden)]
pub mod code;
mod export;
#[doc(hidden)]
pub mod structured;
#[doc(hidden)]
pub mod to_llvm;

pub use export::export;

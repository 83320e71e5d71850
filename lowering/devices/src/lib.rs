//! The devices that brogue offloads to, and the tools that build for them. Use it through `brogue-lowering`.
//!
//! It does not depend on the omp dialect, so an edit to an OpenMP clause does not compile it again.

#[doc(hidden)]
pub mod descriptor;
#[doc(hidden)]
pub mod gpu;
#[doc(hidden)]
pub mod maps;
#[doc(hidden)]
pub mod process;
#[doc(hidden)]
pub mod reach;
#[doc(hidden)]
pub mod routines;
#[doc(hidden)]
pub mod symbols;
mod target;
#[doc(hidden)]
pub mod tools;

pub use target::Target;

//! Writes and mends GPU code in the llvm dialect.

pub mod alignment;
mod complex;
pub mod cycles;
mod environment;
pub mod helpers;
pub mod library;
pub mod machine;
pub mod maths;
pub mod sim;
pub mod sim_checks;
pub mod spaces;

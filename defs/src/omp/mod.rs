//! The omp dialect: OpenMP's directives as ops, with the text and the rules of MLIR 22.
//!
//! The `.td` files in this folder define it, starting at `omp.td`. The Rust beside them is what a definition cannot
//! say: the rules that relate one op to another, five pieces of syntax, and the queries that lowering asks.

mod control_flow;
mod kernel;
mod loops;
mod offload;
mod syntax;
mod verify;

pub use kernel::KernelShape;
pub use offload::OffloadOptions;

pub use crate::generated::omp::*;

/// Tells whether an op belongs to this dialect.
fn is_omp(cx: &brogue::Context, op: brogue::Op) -> bool {
    op.name(cx).starts_with("omp.")
}

//! Writes code for the passes: what `brogue_llvm_lowering` offers, and the parts that know OpenMP.

mod access;
mod constructs;
mod dimension;
mod writes;

pub(crate) use access::{Access, fixed_size, only_reads, read_addresses, written_address};
pub(crate) use brogue_llvm_lowering::code::*;
pub(crate) use constructs::{fill_construct, rewrite_body, wait_for_dependences};
pub(crate) use dimension::Dimension;
pub(crate) use writes::{Writes, copy_constant_variables};

//! MLIR's IR, text and verifier for dialects that are defined in TableGen.
//!
//! `dialect!` turns a `.td` file into a module of typed views, builders and hook traits:
//!
//! ```
//! brogue::dialect!("../examples/spawn.td"); // defines `mod demo`
//!
//! # fn main() -> brogue::Result<()> {
//! let mut cx = brogue::Context::new();
//! demo::register(&mut cx);
//!
//! let module = cx.parse("input.mlir", "demo.spawn {}")?;
//! module.verify(&mut cx)?;
//! let spawn: demo::SpawnOp = module.nested_ops(&cx).find_map(|op| op.cast(&cx)).expect("the text has one");
//! assert_eq!(spawn.workers(&cx), None);
//! println!("{}", module.display(&cx));
//! # Ok(())
//! # }
//! ```
//!
//! A [`Context`] owns all IR. [`Op`], [`Value`], [`Block`], [`Region`], [`Type`] and [`Attribute`] are `Copy` handles
//! into it, so their methods take the context.
//!
//! | To | Use |
//! |---|---|
//! | generate a dialect in a build script | `brogue_generator::compile` and [`include_dialect!`] |
//! | read, verify and print | [`Context::parse`], [`Op::verify`], [`Op::display`] |
//! | read and write bytecode | [`Context::parse_bytecode`], [`Op::to_bytecode`] |
//! | match an op, a clause or an interface | [`Op::cast`] |
//! | make and change IR | [`Builder`], [`Patterns`] |
//! | take one dialect to another | [`convert`] |
//! | ask what an op does | [`Op::effects`], [`interface`], [`analysis`] |
//! | write the syntax that a format cannot say | [`Parser`], [`Printer`] |
//! | run passes from a command like mlir-opt | [`Pass`], [`Pipeline`], [`passes`], [`opt_main`] |
//!
//! The crate `brogue-dialects` has OpenMP, LLVM and other dialects, and `brogue-lowering` turns those into programs.

// The rest is a crate of its own, so that it compiles beside the macro's generator and does not wait for it.
#[cfg(feature = "macros")]
pub use brogue_macros::dialect;
#[doc(inline)]
pub use brogue_runtime::*;

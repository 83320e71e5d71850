//! MLIR's IR, text and verifier for dialects that are defined in TableGen.

mod builtin;
mod constraint;
mod context;
mod format;
mod hooks;
mod ir;
#[doc(hidden)]
pub mod opt;
mod parse;
mod pass;
mod print;
mod registry;
mod rewrite;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod typed;
mod verify;

#[cfg(feature = "macros")]
pub use brogue_macros::dialect;
#[doc(hidden)]
pub use brogue_spec as spec;
pub use brogue_spec::Signedness;
pub use brogue_support::{Diagnostic, Severity, SourceMap, Span};
pub use bstr::BStr;
pub use builtin::*;
pub use context::Context;
#[doc(hidden)]
pub use hooks::{Hook, ParseArgument, PrintArgument};
pub use ir::{Block, Builder, InsertPoint, Location, Mapping, Op, OpState, Region, Use, Value};
pub use opt::opt_main;
pub use parse::{Argument, OperandRef, Parser, TokenKind};
pub use pass::Pass;
pub use print::{Names, PrintOptions, Printer, RegionStyle};
pub use registry::Def;
pub use rewrite::{Patterns, Rewrite};
#[doc(inline)]
pub use typed::{Enum, OpView, Text};

/// A result whose error is a [`Diagnostic`].
pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

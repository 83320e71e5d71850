//! MLIR's IR, text and verifier for dialects that are defined in TableGen.

mod builtin;
mod context;
mod hooks;
mod ir;
mod parse;
mod pending;
mod print;
mod registry;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod typed;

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
pub use parse::{Parser, TokenKind};
pub use pending::*;
pub use print::Printer;
pub use registry::Def;
#[doc(inline)]
pub use typed::{Enum, OpView, Text};

/// A result whose error is a [`Diagnostic`].
pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

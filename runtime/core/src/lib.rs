//! The IR, its text, the verifier and passes. Use them through the crate `brogue`, which adds `dialect!`.

pub mod analysis;
mod builtin;
pub mod bytecode;
mod constraint;
mod context;
pub mod convert;
mod effects;
mod expression;
mod format;
pub mod function;
mod hooks;
pub mod interface;
mod ir;
#[doc(hidden)]
pub mod opt;
mod parse;
mod pass;
pub mod passes;
mod print;
mod recent;
mod registry;
mod rewrite;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod typed;
mod verify;

#[doc(hidden)]
pub use brogue_spec as spec;
pub use brogue_spec::Signedness;
pub use brogue_support::{Diagnostic, FileId, Severity, SourceMap, Span};
pub use bstr::BStr;
pub use builtin::*;
pub use context::Context;
pub use effects::{Effect, EffectKind, Effects};
pub use hooks::optional as hook;
#[doc(hidden)]
pub use hooks::{Hook, ParseArgument, PrintArgument};
pub use ir::{Block, Builder, InsertPoint, Location, Mapping, Op, OpState, Region, Use, Value};
pub use opt::opt_main;
#[doc(hidden)]
pub use parse::survey;
pub use parse::{Argument, OperandRef, Parser, TokenKind};
pub use pass::{Pass, Pipeline};
pub use print::{Names, PrintOptions, Printer, RegionStyle};
pub use registry::Def;
pub use rewrite::{Folded, Pattern, Patterns, Rewrite};
#[doc(inline)]
pub use typed::{Enum, OpView, Text};

/// A result whose error is a [`Diagnostic`].
pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

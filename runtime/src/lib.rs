//! MLIR's IR, text and verifier for dialects that are defined in TableGen.

mod builtin;
mod context;

pub use brogue_spec::Signedness;
pub use brogue_support::{Diagnostic, SourceMap, Span};
pub use bstr::BStr;
pub use builtin::*;
pub use context::{Context, Def};

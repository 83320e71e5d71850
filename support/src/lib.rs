//! Source files, diagnostics, limits and output files, shared by brogue's crates.
//!
//! Only what `brogue` re-exports is a stable interface.

mod diagnostic;
pub mod limits;
mod output;
mod render;
mod source;
mod suggest;

pub use diagnostic::{Diagnostic, Severity};
pub use output::write_output;
pub use render::{render, report};
pub use source::{FileId, SourceMap, Span};
pub use suggest::suggest;

/// Runs `f`, on a fresh piece of stack if little is left. Every recursion that input controls goes through this.
#[inline]
pub fn with_stack<R>(f: impl FnOnce() -> R) -> R {
    const RED_ZONE: usize = 256 << 10;
    const SEGMENT: usize = 4 << 20;
    stacker::maybe_grow(RED_ZONE, SEGMENT, f)
}

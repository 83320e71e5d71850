//! Finds and runs clang, the linker and ptxas, and reads what they make.

pub mod find;
pub mod image;
pub mod jobs;
pub mod missing;
pub mod parallel;
pub mod places;
pub mod probe;
pub mod runtime;
pub mod section;
pub mod wording;
pub mod workspace;

use brogue::{Diagnostic, Span};

/// Makes an error that is about no place in the input.
pub fn fault(message: String) -> Diagnostic {
    Diagnostic::error(Span::NONE, message)
}

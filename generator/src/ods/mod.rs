//! Reads ODS: from records to checked dialects.

mod model;
mod prelude;

pub(crate) use model::*;
pub(crate) use prelude::prelude;

pub(crate) struct Definitions {
    pub dialects: Vec<Dialect>,
    pub default: Option<usize>,
    pub warnings: Vec<brogue_support::Diagnostic>,
}

/// Stands in until the reader exists.
pub(crate) fn read(_: &crate::tablegen::Records) -> Result<Definitions, Vec<brogue_support::Diagnostic>> {
    Err(brogue_support::Diagnostic::error(brogue_support::Span::NONE, "cannot read ODS yet").into())
}

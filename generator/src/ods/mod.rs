//! Reads ODS: from records to checked dialects.

mod model;
mod prelude;

pub(crate) use model::*;
pub(crate) use prelude::prelude;

//! Reads ODS: from records to checked dialects.

mod model;

pub(crate) use model::*;

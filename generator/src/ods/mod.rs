//! Reads ODS: from records to checked dialects.
//!
//! A `catalog` indexes what all dialects of a file define, so that C++ class names can be resolved. A `reader` then
//! reads one dialect at a time. Classes and fields are known by name, so upstream's files and our prelude read alike.
//! Specs hold `'static` references, so what they point at is leaked.

mod catalog;
mod clause;
mod cpp;
mod def;
mod enumeration;
mod format;
mod interface;
mod model;
mod omission;
mod op;
mod prelude;
mod reader;
mod relation;
mod signature;
mod slot;
mod traits;

use brogue_support::Diagnostic;
pub(crate) use model::*;
pub(crate) use prelude::prelude;

use self::catalog::Catalog;
use self::reader::Reader;
use crate::tablegen::Records;

/// The dialects of one file and its includes.
pub(crate) struct Definitions {
    pub dialects: Vec<Dialect>,
    /// The one that owns the root file's definitions, if that is clear.
    pub default: Option<usize>,
    pub warnings: Vec<Diagnostic>,
}

/// Reads every dialect but the builtin one. On failure, the diagnostics hold all errors and warnings.
pub(crate) fn read(records: &Records) -> Result<Definitions, Vec<Diagnostic>> {
    let mut diagnostics = records.diagnostics().to_vec();
    let catalog = Catalog::new(records, &mut diagnostics);
    let dialects = catalog.dialects.iter().map(|source| Reader::new(&catalog, source, &mut diagnostics).dialect());
    let dialects = dialects.collect();
    if diagnostics.iter().any(Diagnostic::is_error) {
        return Err(diagnostics);
    }
    Ok(Definitions { dialects, default: catalog.default_dialect(), warnings: diagnostics })
}

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

fn leak_all<T>(items: impl IntoIterator<Item = T>) -> &'static [T] {
    Box::leak(items.into_iter().collect())
}

fn leak_str(text: &str) -> &'static str {
    Box::leak(text.into())
}

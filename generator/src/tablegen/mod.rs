//! The TableGen language: `.td` files in, records out. It knows nothing of MLIR.

#![allow(dead_code, unused_imports)]

mod store;
mod view;

use std::path::{Path, PathBuf};

use brogue_support::{Diagnostic, SourceMap, Span};

pub use store::RecordId;
pub use view::{Argument, Dag, Field, List, Record, Records, Text, Unresolved, Value};

/// Reads a `.td` file with its includes, and evaluates it.
///
/// Whether or not this succeeds, [`SourceMap::paths`] then lists the files that were read from disk.
/// On failure the diagnostics hold every independent error, with the warnings and `dump`s among them.
pub fn evaluate(sources: &mut SourceMap, root: Root<'_>, options: &Options) -> Result<Records, Vec<Diagnostic>> {
    let _ = (sources, root, options);
    Err(Diagnostic::error(Span::NONE, "the TableGen evaluator is not written yet").into())
}

/// The file at which evaluation starts.
#[derive(Clone, Copy, Debug)]
pub enum Root<'a> {
    /// A file on disk, or `-` for standard input.
    Path(&'a Path),
    /// Text in memory.
    Text {
        /// What diagnostics call it.
        name: &'a str,
        /// Its content.
        text: &'a str,
    },
}

/// How includes are found, and what the preprocessor starts with.
#[derive(Clone, Debug)]
pub struct Options {
    /// Folders to search, as with `-I`. After them come the including file's folder, the root's and the current one.
    pub includes: Vec<PathBuf>,
    /// Macros to define, as with `-D`.
    pub defines: Vec<String>,
    /// Gives the text of an include that no folder has. Diagnostics call such a file `<built-in>/PATH`.
    pub embedded: fn(&str) -> Option<&'static str>,
}

impl Default for Options {
    fn default() -> Self {
        Options { includes: Vec::new(), defines: Vec::new(), embedded: |_| None }
    }
}

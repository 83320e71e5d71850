//! Generating Rust from a build script.

use std::env;
use std::path::{Path, PathBuf};

use brogue_support::{Diagnostic, Span, write_output};

use crate::{Checked, Config, Error};

/// Where Cargo tells the build script of a crate that depends on `brogue-dialects` to find its `.td` files.
const BUNDLED_FOLDERS: &str = "DEP_BROGUE_DIALECTS_INCLUDE";

/// Does [`Config::compile`] with no options.
pub fn compile(file: impl AsRef<Path>) -> Result<(), Error> {
    Config::new().compile(file)
}

impl Config {
    /// In a build script, writes a dialect's module for `brogue::include_dialect!`.
    ///
    /// Cargo shows the warnings, and runs the script again when the file or one of its includes changes. If the crate
    /// depends on `brogue-dialects`, the file can include theirs, such as `omp/clauses/data.td`.
    pub fn compile(&self, file: impl AsRef<Path>) -> Result<(), Error> {
        let Some(folder) = env::var_os("OUT_DIR").map(PathBuf::from) else {
            let error = Diagnostic::error(Span::NONE, "`compile` is for build scripts, where Cargo sets `OUT_DIR`");
            return Err(Error::unplaced(error.help("`Config::generate` returns the Rust as text")));
        };
        let bundled = env::var_os(BUNDLED_FOLDERS);
        let config = bundled.iter().flat_map(env::split_paths).fold(self.clone(), Config::include);
        let outcome = config.with_module(file.as_ref(), |module| (module.file_name(), module.into_text()));
        for path in outcome.as_ref().map_or_else(Error::files, Checked::files) {
            println!("cargo::rerun-if-changed={}", path.display());
        }
        let checked = outcome?;
        for line in checked.warnings().lines() {
            println!("cargo::warning={}", line.strip_prefix("warning: ").unwrap_or(line));
        }
        let (name, text) = checked.into_value();
        write_output(Some(&folder.join(name)), |out| out.write_all(text.as_bytes())).map_err(Error::unplaced)
    }
}

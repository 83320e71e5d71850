//! Generating Rust from a build script.

use std::path::{Path, PathBuf};
use std::{env, fs};

use brogue_support::{Diagnostic, Span, write_output};

use crate::rust::File;
use crate::{Checked, Config, Error};

/// Does [`Config::compile`] with no options.
pub fn compile(file: impl AsRef<Path>) -> Result<(), Error> {
    Config::new().compile(file)
}

/// Compiles each bundled dialect that has a folder under `src`, and whose feature is on.
///
/// A `rules.td` there includes the dialect, and is the root. Its rules are tested before a release, and not again in each
/// user's build.
#[doc(hidden)]
pub fn compile_bundled() -> Result<(), Error> {
    println!("cargo::rerun-if-changed=build.rs");
    for name in env::var("CARGO_CFG_FEATURE").unwrap_or_default().split(',') {
        let roots = [format!("src/{name}/rules.td"), format!("src/{name}/{name}.td")];
        if let Some(root) = roots.iter().find(|root| Path::new(root).exists()) {
            Config::new().include("src").dialect(name).trusting_rules().compile(root)?;
        }
    }
    Ok(())
}

impl Config {
    /// In a build script, writes a dialect's module for `brogue::include_dialect!`.
    ///
    /// Cargo shows the warnings, and runs the script again when the file or one of its includes changes.
    pub fn compile(&self, file: impl AsRef<Path>) -> Result<(), Error> {
        let Some(folder) = env::var_os("OUT_DIR").map(PathBuf::from) else {
            let error = Diagnostic::error(Span::NONE, "`compile` is for build scripts, where Cargo sets `OUT_DIR`");
            return Err(Error::unplaced(error.help("`Config::generate` returns the Rust as text")));
        };
        let outcome = self.module(file.as_ref(), Some(&folder));
        for path in outcome.as_ref().map_or_else(Error::files, Checked::files) {
            // Cargo reads lines. No file has the name that is left, so it runs the script every time.
            println!("cargo::rerun-if-changed={}", path.display().to_string().replace(['\n', '\r'], "\\n"));
        }
        let advice = "a build script spells that `Config::new().include(\"DIR\")`";
        let checked = outcome.map_err(|error| error.advising_on_includes(advice))?;
        for line in checked.warnings().lines() {
            println!("cargo::warning={}", line.strip_prefix("warning: ").unwrap_or(line));
        }
        checked
            .into_value()
            .into_files()
            .into_iter()
            .try_for_each(|file| update(&folder, file))
            .map_err(Error::unplaced)
    }
}

/// Writes a file unless it is up to date.
fn update(folder: &Path, file: File) -> Result<(), Diagnostic> {
    let path = folder.join(&file.name);
    if fs::read_to_string(&path).is_ok_and(|text| text.starts_with(&file.stamp)) {
        return Ok(());
    }
    write_output(Some(&path), |out| out.write_all(file.into_text().as_bytes()))
}

//! The options with which a `.td` file is read.

use std::path::{Path, PathBuf};

use proc_macro2::TokenStream;

use crate::reading::Reading;
use crate::tablegen::Library;
use crate::{Checked, Error, ods, rust, tablegen};

/// How to read a `.td` file.
///
/// An `include` is looked for in the folders given here, beside the file that has it, beside the root file, in the
/// current folder, and last among the built-in files, such as `mlir/IR/OpBase.td`. Those of the bundled dialects are read
/// from this crate's source folder, so they are found in macros and build scripts, but not by a program that has moved.
///
/// ```no_run
/// let config = brogue_generator::Config::new().include("definitions").define("WITH_TRACING");
/// config.compile("definitions/toy.td")?;
/// # Ok::<(), brogue_generator::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Config {
    pub(crate) includes: Vec<PathBuf>,
    pub(crate) defines: Vec<String>,
    pub(crate) dialect: Option<String>,
    pub(crate) allows_missing_hooks: bool,
    pub(crate) is_only_rules: bool,
    pub(crate) trusts_rules: bool,
    pub(crate) proves: bool,
    /// The bundled dialects' files, where the program holds them and does not look for this crate's folder.
    pub(crate) bundled: Option<&'static [(&'static str, &'static str)]>,
}

impl Config {
    /// Starts with no options.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a folder to search for includes, as `-I` does.
    #[must_use]
    pub fn include(mut self, folder: impl AsRef<Path>) -> Self {
        self.includes.push(folder.as_ref().to_owned());
        self
    }

    /// Defines a macro for `#ifdef`, as `-D` does.
    #[must_use]
    pub fn define(mut self, name: impl AsRef<str>) -> Self {
        self.defines.push(name.as_ref().to_owned());
        self
    }

    /// Chooses a dialect by its name in IR. The default is the one that owns the root file's ops.
    #[must_use]
    pub fn dialect(mut self, name: impl AsRef<str>) -> Self {
        self.dialect = Some(name.as_ref().to_owned());
        self
    }

    /// Sets whether hooks may be left unwritten. Those that are written are still used.
    ///
    /// A missing verifier is then skipped, an op with no syntax hook has only its generic form, and such an attribute
    /// or type is kept as text.
    #[must_use]
    pub fn allow_missing_hooks(mut self, allow: bool) -> Self {
        self.allows_missing_hooks = allow;
        self
    }

    /// Sets whether the module has only the file's rules and passes, and is named after the file.
    ///
    /// This is for a file of rules about dialects that have modules of their own.
    #[must_use]
    pub fn only_rules(mut self, is_so: bool) -> Self {
        self.is_only_rules = is_so;
        self
    }

    /// Sets whether [`Config::check`] also has the program `z3` prove the integer rules.
    #[must_use]
    pub fn prove(mut self, proves: bool) -> Self {
        self.proves = proves;
        self
    }

    /// Returns the dialect's module, for `dialect!`.
    #[doc(hidden)]
    pub fn generate_tokens(&self, file: &Path, out: Option<&Path>) -> Result<Checked<TokenStream>, Error> {
        let advice = "`dialect!` spells that `include = [\"DIR\"]`";
        Ok(self.module(file, out).map_err(|error| error.advising_on_includes(advice))?.map(rust::Module::into_tokens))
    }

    /// Returns the module of the chosen dialect. In a build, `out` is a folder for its files.
    pub(crate) fn module(&self, file: &Path, out: Option<&Path>) -> Result<Checked<rust::Module>, Error> {
        let mut reading = Reading::new(self);
        let module = reading.module(file, out);
        reading.finish(module)
    }

    /// Supplies the bundled dialects' files, for a program that runs where this crate's source is not.
    #[doc(hidden)]
    #[must_use]
    pub fn bundled(mut self, files: &'static [(&'static str, &'static str)]) -> Self {
        self.bundled = Some(files);
        self
    }

    #[doc(hidden)]
    pub fn options(&self) -> tablegen::Options {
        let library = self.bundled.map_or_else(|| Library::Folder(crate::BUNDLED_FOLDER.into()), Library::Embedded);
        tablegen::Options {
            includes: self.includes.clone(),
            defines: self.defines.clone(),
            embedded: ods::PRELUDE,
            library,
        }
    }
}

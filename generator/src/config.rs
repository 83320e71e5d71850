//! The options, and the pipeline: records, then checked dialects, then an output.

use std::path::{Path, PathBuf};

use brogue_spec::DialectSpec;
use brogue_support::{Diagnostic, SourceMap, Span, suggest};
use proc_macro2::TokenStream;

use crate::ods::{self, Candidate, Definitions, Dialect, Interest};
use crate::{Checked, Error, listing, markdown, rust, tablegen};

/// How to read a `.td` file.
///
/// An `include` is looked for in the folders given here, beside the file that has it, beside the root file, in the
/// current folder, and last among the built-in files, such as `mlir/IR/OpBase.td`.
///
/// ```no_run
/// let config = brogue_generator::Config::new().include("definitions").define("WITH_TRACING");
/// config.compile("definitions/toy.td")?;
/// # Ok::<(), brogue_generator::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Config {
    pub(crate) includes: Vec<PathBuf>,
    defines: Vec<String>,
    dialect: Option<String>,
    pub(crate) allows_missing_hooks: bool,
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

    /// Returns the dialect's module as formatted Rust, which needs only the `brogue` crate.
    pub fn generate(&self, file: impl AsRef<Path>) -> Result<Checked<String>, Error> {
        self.with_module(file.as_ref(), rust::Module::into_text)
    }

    /// Returns the Rust of each op, clause, attribute, type, enum and interface, under the name of its type.
    ///
    /// This is for snapshots: a change to one definition changes only the texts of those that use it.
    pub fn generate_each(&self, file: impl AsRef<Path>) -> Result<Checked<Vec<(String, String)>>, Error> {
        self.with_module(file.as_ref(), |module| module.into_section_texts().collect())
    }

    /// Returns the dialect's reference as Markdown: the syntax, parts and traits of all that it defines.
    pub fn document(&self, file: impl AsRef<Path>) -> Result<Checked<String>, Error> {
        self.with_dialect(file.as_ref(), |dialect, _| Ok(markdown::reference(dialect)))
    }

    /// Checks every dialect of a file, and lists what the chosen ones leave to Rust: their hooks, each with its
    /// signature, and the C++ that brogue leaves out.
    pub fn check(&self, file: impl AsRef<Path>) -> Result<Checked<String>, Error> {
        let is_chosen = |each: &Candidate| self.dialect.as_ref().map_or(each.is_main, |name| name == each.name);
        let interest = |each: &Candidate| if is_chosen(each) { Interest::Everything } else { Interest::Errors };
        self.with_definitions(file.as_ref(), &interest, |definitions, sources| {
            if self.dialect.is_some() {
                self.choose(file.as_ref(), definitions)?;
            }
            let errors: Vec<Diagnostic> = definitions.dialects.iter().flat_map(rust::check).collect();
            if !errors.is_empty() {
                return Err(errors);
            }
            let listings: Vec<String> = definitions.dialects.iter().map(|each| listing::of(each, sources)).collect();
            Ok(listings.join("\n"))
        })
    }

    /// Returns the dialect's module, for `dialect!`.
    #[doc(hidden)]
    pub fn generate_tokens(&self, file: &Path) -> Result<Checked<TokenStream>, Error> {
        let advice = [
            "`dialect!` spells that `include = [\"DIR\"]`",
            "to include a file of `brogue-dialects`, call `brogue_generator::compile` in a build script instead",
        ];
        self.with_module(file, rust::Module::into_tokens).map_err(|error| error.advising_on_includes(advice))
    }

    /// Returns the specs of a file's dialects, for `--load`. They are leaked, and come with no hooks.
    #[doc(hidden)]
    pub fn load(
        &self,
        file: &Path,
        wanted: &dyn Fn(&str) -> bool,
    ) -> Result<Checked<Vec<&'static DialectSpec>>, Error> {
        let interest = |each: &Candidate| if wanted(each.name) { Interest::Everything } else { Interest::Nothing };
        self.with_definitions(file, &interest, |definitions, _| {
            let dialects = &definitions.dialects;
            let missing = dialects.iter().filter_map(|dialect| missing_hooks(dialect, self.allows_missing_hooks));
            let missing: Vec<Diagnostic> = missing.collect();
            if missing.iter().any(Diagnostic::is_error) {
                return Err(missing);
            }
            let specs = dialects.iter().map(|dialect| dialect.spec).collect();
            definitions.warnings.extend(missing);
            Ok(specs)
        })
    }

    pub(crate) fn with_module<T>(
        &self,
        file: &Path,
        make: impl FnOnce(rust::Module) -> T,
    ) -> Result<Checked<T>, Error> {
        self.with_dialect(file, |dialect, _| rust::emit(dialect, self.allows_missing_hooks).map(make))
    }

    /// Makes something from the chosen dialect of a file.
    pub(crate) fn with_dialect<T>(
        &self,
        file: &Path,
        make: impl FnOnce(&Dialect, &SourceMap) -> Result<T, Vec<Diagnostic>>,
    ) -> Result<Checked<T>, Error> {
        let is_chosen = |each: &Candidate| self.dialect.as_ref().map_or(each.is_default, |name| name == each.name);
        let interest = |each: &Candidate| if is_chosen(each) { Interest::Everything } else { Interest::Nothing };
        self.with_definitions(file, &interest, |definitions, sources| make(self.choose(file, definitions)?, sources))
    }

    /// Makes something from the dialects of a file that are of interest. `make` may add warnings.
    pub(crate) fn with_definitions<T>(
        &self,
        file: &Path,
        interest: &dyn Fn(&Candidate) -> Interest,
        make: impl FnOnce(&mut Definitions, &SourceMap) -> Result<T, Vec<Diagnostic>>,
    ) -> Result<Checked<T>, Error> {
        let (includes, defines) = (self.includes.clone(), self.defines.clone());
        let options = tablegen::Options { includes, defines, embedded: ods::PRELUDE };
        let mut sources = SourceMap::new();
        let records = tablegen::evaluate(&mut sources, tablegen::Root::Path(file), &options);
        let mut definitions = match records.and_then(|records| ods::read(&records, interest)) {
            Ok(definitions) => definitions,
            Err(diagnostics) => return Err(Error { diagnostics, sources }),
        };
        match make(&mut definitions, &sources) {
            Ok(value) => Ok(Checked { value, warnings: definitions.warnings, sources }),
            Err(errors) => Err(Error { diagnostics: [definitions.warnings, errors].concat(), sources }),
        }
    }

    fn choose<'d>(&self, file: &Path, definitions: &'d Definitions) -> Result<&'d Dialect, Diagnostic> {
        let Definitions { dialects, candidates, .. } = definitions;
        dialects.first().ok_or_else(|| {
            let (file, names) = (file.display(), candidates.iter().map(|each| each.name));
            let Some(last) = candidates.last() else {
                let advice = "write `def Toy_Dialect : Dialect { let name = \"toy\"; }`";
                return Diagnostic::error(Span::NONE, format!("`{file}` defines no dialect")).help(advice);
            };
            let listed = names.clone().collect::<Vec<_>>().join("`, `");
            let Some(name) = &self.dialect else {
                let advice = format!("choose one of `{listed}` with `--dialect`, or the `dialect` option");
                return Diagnostic::error(last.span, format!("`{file}` defines several dialects")).help(advice);
            };
            let advice =
                suggest(name, names).map_or(format!("it has `{listed}`"), |near| format!("did you mean `{near}`?"));
            Diagnostic::error(Span::NONE, format!("`{file}` defines no dialect named `{name}`")).help(advice)
        })
    }
}

/// Lists the hooks of a dialect that is loaded, and so has none.
fn missing_hooks(dialect: &Dialect, is_allowed: bool) -> Option<Diagnostic> {
    let (name, first) = (dialect.spec.name, dialect.hooks.first()?);
    let count = match dialect.hooks.len() {
        1 => "1 hook".to_owned(),
        count => format!("{count} hooks"),
    };
    let mut diagnostic = if is_allowed {
        Diagnostic::warning(first.span, format!("the `{name}` dialect is loaded without its {count}"))
    } else {
        Diagnostic::error(
            first.span,
            format!("the `{name}` dialect needs {count} in Rust, which `--load` cannot supply"),
        )
        .help("pass `--allow-missing-hooks` to do without, or compile the dialect with `brogue::dialect!`")
    };
    let traits = rust::hook_traits(dialect);
    let hooks = traits.iter().flat_map(|each| each.hooks.iter().map(move |hook| (&each.class, hook.hook)));
    let listed: Vec<String> = hooks.map(|(class, hook)| format!("`{}` of {class}", hook.replaces)).collect();
    diagnostic = diagnostic.note(Span::NONE, format!("missing: {}", listed.join(", ")));
    Some(diagnostic.help("`brogue check` lists each hook with its signature"))
}

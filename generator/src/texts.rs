//! The texts that can be made from a `.td` file: Rust, Markdown and the listing of `check`.

use std::path::Path;

use brogue_support::Diagnostic;

use crate::ods::{self, Candidate, Interest};
use crate::reading::{Reading, Staged, no_such_dialect};
use crate::{Checked, Config, Error, listing, markdown, rust, trial};

impl Config {
    /// Returns the dialect's module as formatted Rust, which needs only the `brogue` crate.
    pub fn generate(&self, file: impl AsRef<Path>) -> Result<Checked<String>, Error> {
        let mut reading = Reading::new(self);
        let dialect = reading.dialect(file.as_ref());
        reading.finish(dialect.and_then(|dialect| rust::formatted(&dialect, self.allows_missing_hooks)))
    }

    /// Returns the Rust of each op, clause, attribute, type, enum and interface, under the name of its type.
    ///
    /// A change to one definition changes only the texts of those that use it.
    pub fn generate_each(&self, file: impl AsRef<Path>) -> Result<Checked<Vec<(String, String)>>, Error> {
        Ok(self.module(file.as_ref(), None)?.map(rust::Module::into_section_texts))
    }

    /// Returns the dialect's reference as Markdown: the syntax, parts and traits of all that it defines.
    pub fn document(&self, file: impl AsRef<Path>) -> Result<Checked<String>, Error> {
        let mut reading = Reading::new(self);
        let page = reading.dialect(file.as_ref()).map(|dialect| markdown::reference(&dialect));
        reading.finish(page)
    }

    /// Checks every dialect of a file, tests its rules, and lists what the chosen ones leave to Rust: their hooks, each with its
    /// signature, and the C++ that brogue leaves out.
    pub fn check(&self, file: impl AsRef<Path>) -> Result<Checked<String>, Error> {
        let mut reading = Reading::new(self);
        let listing = self.listing(&mut reading, file.as_ref());
        reading.finish(listing)
    }

    fn listing(&self, reading: &mut Reading<'_>, file: &Path) -> Staged<String> {
        let is_chosen = |each: &Candidate| self.dialect.as_ref().map_or(each.is_main, |name| name == each.name);
        let interest = |each: &Candidate| if is_chosen(each) { Interest::Everything } else { Interest::Errors };
        let mut definitions = reading.definitions(file, &interest)?;
        if self.dialect.is_some() && definitions.dialects.iter().all(|each| each.is_only_rules) {
            return Err(no_such_dialect(file, self.dialect.as_deref(), &definitions.candidates).into());
        }
        let mut errors = self.faults(&mut definitions.dialects);
        for dialect in definitions.dialects.iter_mut().filter(|_| self.proves) {
            trial::prove_rules(&mut dialect.transforms)?;
            errors.append(&mut dialect.transforms.faults);
        }
        if errors.is_empty() { Ok(listing::of(&definitions, &reading.sources)) } else { Err(errors) }
    }

    /// Tests the rules of dialects that could be read, and returns their faults and those of their Rust.
    pub(crate) fn faults(&self, dialects: &mut [ods::Dialect]) -> Vec<Diagnostic> {
        let mut faults: Vec<Diagnostic> = dialects.iter().flat_map(rust::check).collect();
        for dialect in dialects.iter_mut().filter(|_| !self.trusts_rules) {
            trial::test_rules(&mut dialect.transforms);
            faults.append(&mut dialect.transforms.faults);
        }
        faults
    }

    /// Returns the signatures and the tables of each definition, for snapshots.
    #[doc(hidden)]
    pub fn digests(&self, file: &Path) -> Result<Checked<Vec<rust::Digest>>, Error> {
        Ok(self.module(file, None)?.map(rust::Module::into_digests))
    }
}

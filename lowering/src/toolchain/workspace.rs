//! The folder in which tools run.
//!
//! Its files have fixed names and all other paths are absolute, so no path of the user's can pass for a flag.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use brogue::{Diagnostic, Result};
use tempfile::TempDir;

use super::fault;

pub(super) struct Workspace {
    folder: PathBuf,
    temporary: Option<TempDir>,
    verbose: bool,
}

impl Workspace {
    /// Opens the folder `kept`, or else one that is removed with this value.
    pub(super) fn new(kept: Option<&Path>, verbose: bool) -> Result<Self> {
        let made = || {
            let (folder, temporary) = match kept {
                Some(folder) => fs::create_dir_all(folder).map(|()| (folder.to_owned(), None))?,
                None => TempDir::with_prefix("brogue").map(|folder| (folder.path().to_owned(), Some(folder)))?,
            };
            io::Result::Ok(Self { folder: std::path::absolute(folder)?, temporary, verbose })
        };
        made().map_err(|error| fault(format!("cannot make a folder for the stages of the build: {error}")))
    }

    pub(super) fn is_kept(&self) -> bool {
        self.temporary.is_none()
    }

    pub(super) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.join(name)
    }

    pub(super) fn write(&self, name: &str, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        brogue_support::write_output(Some(&self.path(name)), write)
    }

    pub(super) fn read(&self, name: &str) -> Result<Vec<u8>> {
        let path = self.path(name);
        fs::read(&path).map_err(|error| fault(format!("cannot read `{}`: {error}", path.display())))
    }

    /// Runs a tool that must succeed, and passes on its warnings.
    pub(super) fn run(&self, command: &mut Command) -> Result<()> {
        let output = self.attempt(command)?;
        let _ = io::stderr().write_all(&output.stderr);
        if output.status.success() { Ok(()) } else { Err(self.failure(command, &output)) }
    }

    /// Runs a tool, and leaves its outcome to the caller.
    pub(super) fn attempt(&self, command: &mut Command) -> Result<Output> {
        if self.verbose {
            let words =
                [command.get_program()].into_iter().chain(command.get_args()).map(|word| word.to_string_lossy());
            let words: Vec<_> = words.collect();
            let line = shlex::try_join(words.iter().map(AsRef::as_ref)).unwrap_or_default();
            let _ = writeln!(io::stderr(), "{line}");
        }
        let output = command.current_dir(&self.folder).stdin(Stdio::null()).output();
        output.map_err(|error| fault(format!("cannot run `{}`: {error}", command.get_program().display())))
    }

    pub(super) fn failure(&self, command: &Command, output: &Output) -> Diagnostic {
        let error = fault(format!("`{}` failed ({})", command.get_program().display(), output.status));
        if self.is_kept() {
            return error.help(format!("it ran in `{}`", self.folder.display()));
        }
        error.help("`-v` shows its command, and `--save-temps` keeps its input")
    }
}

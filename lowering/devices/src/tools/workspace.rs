//! The folder in which tools run. It is this build's alone, and is gone when the build ends in any way.
//!
//! A tool that runs there gets names of our choice and absolute paths, so no path of the user's can pass for a flag.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::OnceLock;

use brogue::{Diagnostic, Result};
use brogue_support::refuse_overwriting;

use super::fault;

/// Waits for the end of its input, which comes when this process dies too, and removes the folder `$0`. A tool that
/// is still running may add a file meanwhile, hence the second try.
const SWEEP: &str = r#"read -r line; command -p rm -rf -- "$0" || command -p rm -rf -- "$0""#;

pub struct Workspace {
    folder: PathBuf,
    /// The process that removes the folder, even if a signal ends this one. A library cannot handle signals itself.
    sweeper: Child,
    verbose: bool,
    /// How the writing of the runtime's sources went, once a thread has needed them.
    pub runtime: OnceLock<io::Result<()>>,
}

impl Workspace {
    pub fn new(verbose: bool) -> Result<Self> {
        let made = || {
            let parent = std::path::absolute(std::env::temp_dir())?;
            let (sweeper, folder) = tempfile::Builder::new().prefix("brogue").make_in(parent, make_swept)?.keep()?;
            let workspace = Self { folder, sweeper, verbose, runtime: OnceLock::new() };
            fs::create_dir(workspace.scratch("")).map(|()| workspace)
        };
        made().map_err(|error| fault(format!("cannot make a folder for the stages of the build: {error}")))
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.join(name)
    }

    /// Returns the path of a file that is no stage, and is never kept.
    pub fn scratch(&self, name: &str) -> PathBuf {
        self.folder.join("scratch").join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        brogue_support::write_output(Some(&self.path(name)), write)
    }

    pub fn read(&self, name: impl AsRef<Path>) -> Result<Vec<u8>> {
        let path = self.path(name);
        fs::read(&path).map_err(|error| fault(format!("cannot read `{}`: {error}", path.display())))
    }

    /// Copies each file to the folder `stages`, unless one would replace one of `inputs`.
    pub fn keep(&self, stages: &Path, inputs: &[PathBuf]) -> Result<()> {
        let unwritable = |error| fault(format!("cannot keep the stages in `{}`: {error}", stages.display()));
        fs::create_dir_all(stages).map_err(unwritable)?;
        let entries = self.folder.read_dir().map_err(unwritable)?.flatten();
        let names: Vec<_> = entries.filter(|entry| entry.path().is_file()).map(|entry| entry.file_name()).collect();
        names.iter().try_for_each(|name| refuse_overwriting(Some(&stages.join(name)), inputs))?;
        names.iter().try_for_each(|name| {
            let bytes = self.read(name)?;
            brogue_support::write_output(Some(&stages.join(name)), |out| out.write_all(&bytes))
        })
    }

    /// Runs a tool that must succeed, and passes on its warnings.
    pub fn run(&self, command: &mut Command) -> Result<()> {
        let output = self.attempt(command)?;
        let _ = io::stdout().write_all(&output.stdout);
        let _ = io::stderr().write_all(&output.stderr);
        if output.status.success() { Ok(()) } else { Err(failure(command, &output)) }
    }

    /// Runs a tool, here unless it has a folder of its own, and leaves its outcome to the caller.
    pub fn attempt(&self, command: &mut Command) -> Result<Output> {
        if self.verbose {
            let words =
                [command.get_program()].into_iter().chain(command.get_args()).map(|word| word.to_string_lossy());
            let words: Vec<_> = words.collect();
            let line = shlex::try_join(words.iter().map(AsRef::as_ref)).unwrap_or_default();
            let _ = writeln!(io::stderr(), "{line}");
        }
        if command.get_current_dir().is_none() {
            command.current_dir(&self.folder);
        }
        let output = command.env("TMPDIR", self.scratch("")).output();
        output.map_err(|error| fault(format!("cannot run `{}`: {error}", command.get_program().display())))
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        // Waiting closes its input.
        let _ = self.sweeper.wait();
    }
}

/// Makes a private folder. Its sweeper starts first, so that no moment is left unguarded.
fn make_swept(folder: &Path) -> io::Result<Child> {
    let (mut sweeper, mut builder) = (Command::new("/bin/sh"), fs::DirBuilder::new());
    sweeper.args(["-c", SWEEP]).arg(folder).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    #[cfg(unix)]
    {
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        // Ctrl-C goes to a whole group of processes.
        std::os::unix::process::CommandExt::process_group(&mut sweeper, 0);
    }
    let mut sweeper = sweeper.spawn()?;
    if let Err(error) = builder.create(folder) {
        // The folder may be another's.
        sweeper.kill().and_then(|()| sweeper.wait())?;
        return Err(error);
    }
    Ok(sweeper)
}

/// Returns the error for a tool that failed.
pub fn failure(command: &Command, output: &Output) -> Diagnostic {
    let error = fault(format!("`{}` failed ({})", command.get_program().display(), output.status));
    error.help("`-v` shows its command, and `--save-temps` keeps its input")
}

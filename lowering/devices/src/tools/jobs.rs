//! The commands that the driver of Flang or clang would run. It alone knows which flag belongs to which stage.

use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use brogue::Result;

use super::workspace::Workspace;

/// One command.
#[derive(Clone)]
pub struct Job {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    /// The folder to run it in, if that is not the workspace.
    pub folder: Option<PathBuf>,
}

impl Job {
    /// Asks the driver of this command for its jobs. Returns its own output too, which says whether it refused.
    pub fn plan(&self, workspace: &Workspace) -> Result<(Vec<Self>, Output)> {
        let mut asking = self.driver();
        asking.arg("-###");
        let output = workspace.attempt(&mut self.complete(asking))?;
        // A job is a line of words in quotes, which a shell could read.
        let lines = output.stderr.split(|&byte| byte == b'\n').filter(|line| line.starts_with(b" \""));
        let job_of = |line: &[u8]| {
            let mut words = shlex::bytes::split(line)?.into_iter().map(word_of);
            Some(Self { program: words.next()?, arguments: words.collect(), folder: self.folder.clone() })
        };
        let jobs: Option<Vec<Self>> = lines.map(job_of).collect();
        let jobs = jobs.ok_or_else(|| super::fault("an argument has a line break in it".into()))?;
        Ok((jobs, output))
    }

    /// Clang has the same driver as the Flang beside it, takes its mode from its name, and starts in half the time.
    fn driver(&self) -> Command {
        #[cfg(unix)]
        if let Ok(clang) = Path::new(&self.program).canonicalize().map(|own| own.with_file_name("clang-22"))
            && clang.is_file()
        {
            let mut command = Command::new(clang);
            std::os::unix::process::CommandExt::arg0(&mut command, &self.program);
            return command;
        }
        Command::new(&self.program)
    }

    pub fn command(&self) -> Command {
        self.complete(Command::new(&self.program))
    }

    fn complete(&self, mut command: Command) -> Command {
        command.args(&self.arguments);
        self.folder.iter().fold(&mut command, Command::current_dir);
        command
    }

    pub fn has(&self, argument: &str) -> bool {
        self.arguments.iter().any(|own| own == argument)
    }

    pub fn is_link(&self) -> bool {
        self.has("--eh-frame-hdr")
    }

    /// Returns the argument after the last `flag`.
    pub fn value(&self, flag: &str) -> Option<&Path> {
        self.arguments.windows(2).rfind(|pair| pair[0] == flag).map(|pair| pair[1].as_ref())
    }

    /// Replaces the argument after each `flag`.
    pub fn set(&mut self, flag: &str, value: impl AsRef<OsStr>) {
        for index in 1..self.arguments.len() {
            if self.arguments[index - 1] == flag {
                self.arguments[index] = value.as_ref().to_owned();
            }
        }
    }

    pub fn add(&mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) {
        self.arguments.extend(arguments.into_iter().map(Into::into));
    }

    pub fn remove(&mut self, is_unwanted: impl Fn(&str) -> bool) {
        self.arguments.retain(|argument| !argument.to_str().is_some_and(&is_unwanted));
    }
}

/// Splits a driver's jobs into runs that may go side by side. Only those that compile LLVM IR of ours share one.
pub fn stages(jobs: &[Job]) -> impl Iterator<Item = &[Job]> {
    let compiles_ours =
        |job: &Job| job.arguments.last().is_some_and(|input| input.as_encoded_bytes().ends_with(b"host.ll"));
    jobs.chunk_by(move |one, next| compiles_ours(one) && compiles_ours(next))
}

/// Passes on the errors and warnings of a driver that was asked for its jobs.
pub fn pass_on_messages(output: &Output) {
    let text = String::from_utf8_lossy(&output.stderr);
    for line in text.lines().filter(|line| !line.starts_with(" \"")) {
        if line.contains("error: ") || line.contains("warning: ") {
            let _ = writeln!(io::stderr(), "{line}");
        }
    }
}

#[cfg(unix)]
fn word_of(bytes: Vec<u8>) -> OsString {
    std::os::unix::ffi::OsStringExt::from_vec(bytes)
}

#[cfg(not(unix))]
fn word_of(bytes: Vec<u8>) -> OsString {
    String::from_utf8_lossy(&bytes).into_owned().into()
}

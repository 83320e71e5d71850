//! The arguments that several commands share.

use std::io::{self, Write};
use std::path::PathBuf;

use brogue_generator::Config;
use brogue_support::write_output;
use clap::{Args, ValueHint};

use crate::Outcome;

/// A `.td` file, and how to read it.
#[derive(Args)]
pub struct Definitions {
    /// The definitions to read, or `-` for standard input
    #[arg(value_name = "FILE.td")]
    pub file: PathBuf,

    /// Search this folder for includes
    #[arg(short = 'I', value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub includes: Vec<PathBuf>,

    /// Define this macro for `#ifdef`
    #[arg(short = 'D', value_name = "NAME")]
    pub defines: Vec<String>,
}

impl Definitions {
    pub fn config(&self) -> Config {
        self.defines.iter().fold(self.includes.iter().fold(Config::new(), Config::include), Config::define)
    }
}

/// Where the result goes.
#[derive(Args)]
pub struct Output {
    /// Write to this file, and not to standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Output {
    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
        Ok(write_output(self.output.as_deref(), write)?)
    }
}

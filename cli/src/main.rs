//! The brogue command: TableGen, ODS and OpenMP offloading for MLIR.

mod arguments;
mod completions;
mod records;

use std::process::ExitCode;

use brogue_support::{Diagnostic, SourceMap, report};
use clap::{Parser, Subcommand};

fn main() -> ExitCode {
    match Brogue::parse().command {
        Command::Records(command) => reporting(|sources| command.run(sources)),
        Command::Completions(command) => reporting(|_| command.run()),
    }
}

/// MLIR's TableGen and ODS for Rust, and OpenMP offloading built on them.
#[derive(Parser)]
#[command(name = "brogue", version, after_help = "Exit status: 0 for success, 1 for refused input, 2 for wrong usage.")]
struct Brogue {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Records(records::Records),
    Completions(completions::Completions),
}

/// How a command ends: well, or with the reasons why its input is refused.
type Outcome = Result<(), Vec<Diagnostic>>;

/// Runs a command, and shows its errors with the sources that it read.
fn reporting(run: impl FnOnce(&mut SourceMap) -> Outcome) -> ExitCode {
    let mut sources = SourceMap::new();
    match run(&mut sources) {
        Ok(()) => ExitCode::SUCCESS,
        Err(diagnostics) => {
            report(&diagnostics, &sources);
            ExitCode::FAILURE
        }
    }
}

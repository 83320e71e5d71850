//! The brogue command: TableGen, ODS and OpenMP offloading for MLIR.

mod arguments;
mod build;
mod check;
mod completions;
mod doc;
mod generate;
mod includes;
mod loading;
mod lsp;
mod offload;
mod opt;
mod records;
mod translate;

use std::cell::LazyCell;
use std::process::ExitCode;

use brogue::opt::{WatchFlags, add_pass_flags, chosen_pipeline, double_dashes};
use brogue_support::{Diagnostic, SourceMap, report};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::loading::LoadFlags;

/// The commands that take `--load` and the flags of passes.
const RUN_PASSES: &[&str] = &["opt", "translate", "build"];

/// It asks for huge pages, which spares most page faults: a fifth less time for about 25 MiB more memory.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    let command = Brogue::command();
    let arguments = double_dashes(&command, std::env::args_os());
    let name = arguments.get(1).and_then(|name| name.to_str()).filter(|name| RUN_PASSES.contains(name));
    let loaded = match name.map(|_| LoadFlags::among(&arguments).load()).transpose() {
        Ok(loaded) => loaded.unwrap_or_default(),
        Err(error) => {
            error.report();
            return ExitCode::FAILURE;
        }
    };
    let cx = LazyCell::new(|| loaded.context());
    let with_passes = |command: clap::Command, name: &str| command.mut_subcommand(name, |own| add_pass_flags(own, &cx));
    let command = name.into_iter().fold(command, with_passes);
    let arguments = double_dashes(&command, arguments);
    let matches = command.get_matches_from(arguments);
    let pipeline = |watch: &WatchFlags| {
        chosen_pipeline(matches.subcommand().expect("one is required").1, &cx, watch)
            .unwrap_or_else(|error| error.exit())
    };
    match Brogue::from_arg_matches(&matches).unwrap_or_else(|error| error.exit()).command {
        Command::Records(command) => reporting(|sources| command.run(sources)),
        Command::Check(command) => command.run(),
        Command::Generate(command) => command.run(),
        Command::Doc(command) => command.run(),
        Command::Includes(command) => reporting(|_| command.run()),
        Command::Opt(command) => {
            let pipeline = pipeline(command.flags.watch());
            command.run(&loaded, &pipeline)
        }
        Command::Translate(command) => {
            let pipeline = pipeline(&command.watch);
            reporting(|sources| command.run(sources, &loaded, &pipeline))
        }
        Command::Build(command) => reporting(|sources| command.run(sources, &loaded, pipeline(&WatchFlags::default()))),
        Command::Lsp(command) => command.run(),
        Command::Completions(command) => {
            reporting(|_| command.run(RUN_PASSES.iter().copied().fold(Brogue::command(), with_passes)))
        }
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
    Check(check::Check),
    Generate(generate::Generate),
    Doc(doc::Doc),
    Includes(includes::Includes),
    Opt(opt::Opt),
    Translate(translate::Translate),
    Build(build::Build),
    Lsp(lsp::Lsp),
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

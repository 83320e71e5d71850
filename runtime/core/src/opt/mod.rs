//! The `opt` command: reads IR, verifies it, runs passes and prints it.

mod driver;
mod expect;
mod flags;
mod passes;
mod timing;
mod watcher;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Args, Command, FromArgMatches};
pub use flags::{Flags, double_dashes};
pub use passes::{WatchFlags, add_pass_flags, chosen_pipeline};
pub use watcher::Watcher;

use self::driver::Driver;
use crate::{Context, Pipeline};

const MARKER: &str = "// -----";

/// The `main` of a command like mlir-opt, for the dialects and passes that `register` adds.
///
/// `register` is called for each context that is needed: every piece of a split input gets its own.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     brogue::opt_main(|context| {
///         context.register_pass(brogue::Pass::new("count", "Count the ops", |cx, root| {
///             eprintln!("{} ops", root.descendants(cx).len());
///             Ok(())
///         }));
///     })
/// }
/// ```
pub fn opt_main(register: impl Fn(&mut Context)) -> ExitCode {
    let (flags, passes) = read_arguments(std::env::args_os(), &register).unwrap_or_else(|error| error.exit());
    run(&flags, &passes, &register)
}

/// Does what the flags ask, and reports to standard error.
pub fn run(flags: &Flags, passes: &Pipeline, register: &dyn Fn(&mut Context)) -> ExitCode {
    if Driver::new(flags, passes, register, None).run() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Returns what [`opt_main`] would show for these arguments: the IR, always as text, and the diagnostics.
pub fn transcript(arguments: Vec<OsString>, register: &dyn Fn(&mut Context)) -> String {
    let text = std::cell::RefCell::new(Vec::new());
    match read_arguments(["opt".into()].into_iter().chain(arguments), register) {
        Ok((flags, passes)) => _ = Driver::new(&flags, &passes, register, Some(&text)).run(),
        Err(error) => return error.to_string(),
    }
    String::from_utf8_lossy(&text.into_inner()).into_owned()
}

fn read_arguments(
    arguments: impl Iterator<Item = OsString>,
    register: &dyn Fn(&mut Context),
) -> Result<(Flags, Pipeline), clap::Error> {
    let mut cx = Context::new();
    register(&mut cx);
    let command = add_pass_flags(Flags::augment_args(Command::new("opt")), &cx);
    let command = command.about("Reads IR, verifies it, runs passes and prints it").args_override_self(true);
    let arguments = double_dashes(&command, arguments);
    let matches = command.try_get_matches_from(arguments)?;
    let flags = Flags::from_arg_matches(&matches)?;
    let pipeline = chosen_pipeline(&matches, &cx, flags.watch())?;
    Ok((flags, pipeline))
}

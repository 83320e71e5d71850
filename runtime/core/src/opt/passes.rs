//! The flags that choose passes, and those that show what they do.

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::{Context, Diagnostic, Pass, Pipeline};

const HEADING: &str = "Passes, which run in the order given";
const PIPELINE: &str = "pass-pipeline";

/// The flags that show the work of passes. They write to standard error.
#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Watching passes, on standard error")]
pub struct WatchFlags {
    /// Verify after each pass, and not only after the last of several bundled ones
    #[arg(long)]
    pub(super) verify_each: bool,
    /// Print the IR before these passes
    #[arg(long, value_name = "PASS,...", value_delimiter = ',')]
    pub(super) mlir_print_ir_before: Vec<String>,

    /// Print the IR after these passes
    #[arg(long, value_name = "PASS,...", value_delimiter = ',')]
    pub(super) mlir_print_ir_after: Vec<String>,

    /// Print the IR before each pass
    #[arg(long)]
    pub(super) mlir_print_ir_before_all: bool,

    /// Print the IR after each pass
    #[arg(long)]
    pub(super) mlir_print_ir_after_all: bool,

    /// Print the IR after a pass only if that changed it
    #[arg(long)]
    pub(super) mlir_print_ir_after_change: bool,

    /// Print the IR after a pass only if that failed
    #[arg(long)]
    pub(super) mlir_print_ir_after_failure: bool,

    /// Print the whole module, and not only the op that a pass runs on
    #[arg(long)]
    pub(super) mlir_print_ir_module_scope: bool,

    /// Print what each pass counted, such as how often each rule fired
    #[arg(long)]
    pub(super) mlir_pass_statistics: bool,

    /// Print each rewrite: the op, the rule, and the place of the rule's definition
    #[arg(long)]
    pub(super) trace_rules: bool,

    /// Print the time of each step
    #[arg(long)]
    pub(super) mlir_timing: bool,
}

/// Gives each pass a flag, unless the command has one of that name, and adds `--pass-pipeline`.
pub fn add_pass_flags(command: Command, cx: &Context) -> Command {
    let text = Arg::new(PIPELINE).long(PIPELINE).short('p').value_name("PIPELINE").action(ArgAction::Append);
    let text = text.help("Run passes with nesting and options, as in `builtin.module(inline,func.func(cse))`");
    let flags = [text].into_iter().chain(cx.available_passes().iter().map(flag).collect::<Vec<Arg>>());
    flags.fold(command, |command, flag| {
        let is_taken =
            flag.get_long() == Some("help") || command.get_arguments().any(|other| other.get_long() == flag.get_long());
        if is_taken { command } else { command.arg(flag.help_heading(HEADING)) }
    })
}

/// Keeps a pass apart from the command's other arguments, whatever its name.
fn id(pass: &Pass) -> String {
    format!("pass {}", pass.name())
}

fn flag(pass: &Pass) -> Arg {
    let flag = Arg::new(id(pass)).long(pass.name()).help(pass.spec.summary).action(ArgAction::Append);
    let describe = |option: &brogue_spec::OptionSpec| match option.default {
        "" => format!("\n  {}: {}", option.name, option.summary),
        default => format!("\n  {}={default}: {}", option.name, option.summary),
    };
    match (pass.value_name, pass.spec.options) {
        (Some(name), _) => flag.value_name(name),
        (None, []) => flag.num_args(0).default_missing_value(""),
        (None, options) => {
            let help = options.iter().map(describe).fold(pass.spec.summary.to_owned(), |help, line| help + &line);
            flag.value_name("OPTIONS").num_args(0..=1).require_equals(true).default_missing_value("").help(help)
        }
    }
}

/// Returns the pipeline that the flags ask for.
pub fn chosen_pipeline(matches: &ArgMatches, cx: &Context, watch: &WatchFlags) -> Result<Pipeline, clap::Error> {
    let refuse =
        |error: Diagnostic| clap::Error::raw(ErrorKind::InvalidValue, cx.render(&error).trim_start_matches("error: "));
    let passes = cx.available_passes();
    let mut named = watch.mlir_print_ir_before.iter().chain(&watch.mlir_print_ir_after);
    if let Some(name) = named.find(|name| passes.iter().all(|pass| pass.name() != *name)) {
        let error = Diagnostic::error(Default::default(), format!("there is no pass `{name}` to print the IR around"));
        return Err(refuse(error.suggesting(name, passes.iter().map(Pass::name))));
    }
    let given = |name: &str| {
        matches.indices_of(name).into_iter().flatten().zip(matches.get_many::<String>(name).into_iter().flatten())
    };
    let mut chosen: Vec<(usize, Pipeline)> = Vec::new();
    for (at, text) in given(PIPELINE) {
        chosen.push((at, Pipeline::parse(cx, text).map_err(refuse)?));
    }
    for pass in passes.iter().filter(|pass| matches.try_contains_id(&id(pass)).unwrap_or(false)) {
        for (at, value) in given(&id(pass)) {
            pass.check_value(value).map_err(refuse)?;
            chosen.push((at, Pipeline::new().then_with(pass.clone(), value)));
        }
    }
    chosen.sort_by_key(|&(at, _)| at);
    Ok(chosen.into_iter().fold(Pipeline::new(), |all, (_, next)| all.followed_by(next)))
}

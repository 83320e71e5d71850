//! The command line of `opt`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::Command;

use super::WatchFlags;
use crate::PrintOptions;

/// The flags that every `opt` command has. They are spelled as mlir-opt's.
#[derive(clap::Args, Debug)]
pub struct Flags {
    /// The IR to read; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    pub(super) input: PathBuf,
    /// Write here instead of standard output
    #[arg(short, value_name = "FILE", allow_hyphen_values = true)]
    pub(super) output: Option<PathBuf>,
    /// Accept ops, attributes and types of unknown dialects
    #[arg(long, alias = "allow-unregistered-dialects")]
    pub(super) allow_unregistered_dialect: bool,
    /// Write bytecode instead of text
    #[arg(long, conflicts_with = "split_input_file")]
    pub(super) emit_bytecode: bool,
    /// Print every op in the generic form
    #[arg(long)]
    pub(super) mlir_print_op_generic: bool,
    /// Print locations
    #[arg(long)]
    pub(super) mlir_print_debuginfo: bool,
    /// Define no aliases: print attributes, types and locations in place
    #[arg(long)]
    pub(super) mlir_print_local_scope: bool,
    /// Treat the text between markers as separate inputs
    #[arg(long, value_name = "MARKER", num_args = 0..=1, require_equals = true, default_missing_value = super::MARKER)]
    #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub(super) split_input_file: Option<String>,
    /// Succeed if the diagnostics are those that `expected-error` comments and their like ask for
    #[arg(long, value_name = "WHICH", num_args = 0..=1, require_equals = true, default_missing_value = "all")]
    pub(super) verify_diagnostics: Option<Expected>,
    /// Check that the input's custom and generic forms both read back as the same IR
    #[arg(long)]
    pub(super) verify_roundtrip: bool,

    // There is only one thread.
    #[arg(long, hide = true)]
    mlir_disable_threading: bool,

    #[command(flatten)]
    pub(super) watch: WatchFlags,
}

impl Flags {
    /// Returns the file that the result goes to.
    pub fn output(&self) -> Option<&Path> {
        self.output.as_deref()
    }

    /// Returns the flags that show the work of passes.
    pub fn watch(&self) -> &WatchFlags {
        &self.watch
    }

    pub(super) fn printing(&self) -> PrintOptions {
        PrintOptions {
            generic: self.mlir_print_op_generic,
            locations: self.mlir_print_debuginfo,
            local_scope: self.mlir_print_local_scope,
        }
    }
}

/// Which diagnostics need a comment.
#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Expected {
    All,
    OnlyExpected,
}

/// Gives a second dash to the long flags that have one, since LLVM's tools accept both.
pub fn double_dashes(command: &Command, arguments: impl IntoIterator<Item = OsString>) -> Vec<OsString> {
    let is_long = |name: &str| {
        let mut flags = command.get_subcommands().chain([command]).flat_map(Command::get_arguments);
        flags.any(|flag| flag.get_long() == Some(name) || flag.get_all_aliases().is_some_and(|all| all.contains(&name)))
    };
    let mut arguments: Vec<OsString> = arguments.into_iter().collect();
    let mut is_output = false;
    for argument in arguments.iter_mut().take_while(|argument| *argument != "--") {
        let flag = argument.to_str().and_then(|text| text.strip_prefix('-')).filter(|_| !is_output);
        is_output = flag == Some("o");
        if let Some(flag) = flag.filter(|flag| is_long(flag.split_once('=').map_or(flag, |(name, _)| name))) {
            *argument = format!("--{flag}").into();
        }
    }
    arguments
}

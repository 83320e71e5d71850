//! The `opt` command: reads IR, verifies it, runs passes and prints it.

mod expect;
mod flags;
mod timing;

use std::io::{self, Write};
use std::mem;
use std::ops::Range;
use std::process::ExitCode;

use brogue_support::{FileId, SourceMap, report, write_output};
use clap::{Args, Command, FromArgMatches};
pub use flags::{Flags, add_pass_flags, chosen_passes, double_dashes};

use self::flags::Expected;
use self::timing::Timing;
use crate::{Context, Diagnostic, Op, Pass, PrintOptions, Result};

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
    let mut cx = Context::new();
    register(&mut cx);
    let command = add_pass_flags(Flags::augment_args(Command::new("opt")), &cx.passes);
    let command = command.about("Reads IR, verifies it, runs passes and prints it").args_override_self(true);
    let arguments = double_dashes(&command, std::env::args_os());
    let matches = command.get_matches_from(arguments);
    let flags = Flags::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    run(&flags, &chosen_passes(&matches, &cx.passes), &register)
}

/// Does what the flags ask, and reports to standard error.
pub fn run(flags: &Flags, passes: &[(Pass, String)], register: &dyn Fn(&mut Context)) -> ExitCode {
    let mut driver =
        Driver { flags, passes, register, sources: SourceMap::new(), timing: Timing::default(), failed: false };
    if let Err(error) = driver.run() {
        driver.report(&[error]);
    }
    if flags.mlir_timing {
        // There is nowhere left to report that standard error is broken.
        let _ = write!(io::stderr(), "{}", driver.timing);
    }
    if driver.failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

struct Driver<'a> {
    flags: &'a Flags,
    passes: &'a [(Pass, String)],
    register: &'a dyn Fn(&mut Context),
    sources: SourceMap,
    timing: Timing,
    failed: bool,
}

impl Driver<'_> {
    fn run(&mut self) -> Result<()> {
        let file = self.sources.read(&self.flags.input)?;
        let text = self.sources.shared_text(file);
        let output = self.flags.output.as_deref();
        let Some(marker) = &self.flags.split_input_file else {
            let (cx, module) = self.process(file, 0..text.len());
            let written = if self.failed { Ok(()) } else { write_output(output, |out| self.print(&cx, module, out)) };
            // The process is about to end, which frees the IR sooner than its destructors would.
            mem::forget(cx);
            return written;
        };
        let mut printed = Vec::new();
        for (index, piece) in pieces(&text, marker).into_iter().enumerate() {
            if index > 0 {
                printed.extend(MARKER.bytes().chain([b'\n']));
            }
            let (cx, module) = self.process(file, piece);
            if let Err(error) = self.print(&cx, module, &mut printed) {
                self.report(&[Diagnostic::error(Default::default(), error.to_string())]);
            }
        }
        // Tests read the good pieces of a failed run from standard output. A file stays as it was.
        if self.failed && output.is_some_and(|path| path.as_os_str() != "-") {
            return Ok(());
        }
        write_output(output, |out| out.write_all(&printed))
    }

    /// Takes one input through the passes and reports on it.
    fn process(&mut self, file: FileId, range: Range<usize>) -> (Context, Option<Op>) {
        let mut cx = Context::new();
        (self.register)(&mut cx);
        if self.flags.allow_unregistered_dialect {
            cx.allow_unregistered_dialects(true);
        }
        mem::swap(cx.sources_mut(), &mut self.sources);
        let outcome = self.transform(&mut cx, file, range.clone());
        self.sources = cx.sources().clone();
        let mut diagnostics = cx.take_diagnostics();
        let module = outcome.map_err(|error| diagnostics.push(error)).ok();
        if let Some(which) = self.flags.verify_diagnostics {
            diagnostics = expect::check(&self.sources, file, range, &diagnostics, which == Expected::OnlyExpected);
        }
        self.report(&diagnostics);
        (cx, module)
    }

    fn transform(&mut self, cx: &mut Context, file: FileId, range: Range<usize>) -> Result<Op> {
        let module = self.timing.measure("Parser", || cx.parse_source(file, range))?;
        self.timing.measure("Verifier", || module.verify(cx))?;
        for (pass, value) in self.passes {
            self.timing.measure(pass.name, || (pass.run)(cx, module, value))?;
            self.timing.measure("Verifier", || pass.verify_result(cx, module))?;
            if self.flags.mlir_print_ir_after_all {
                let mut out = io::BufWriter::new(io::stderr().lock());
                let _ = writeln!(out, "// -----// IR Dump After {} //----- //", pass.name);
                let _ = self.print(cx, Some(module), &mut out);
            }
        }
        Ok(module)
    }

    fn print(&mut self, cx: &Context, module: Option<Op>, out: &mut dyn Write) -> io::Result<()> {
        let Some(module) = module else { return Ok(()) };
        let options = PrintOptions {
            generic: self.flags.mlir_print_op_generic,
            locations: self.flags.mlir_print_debuginfo,
            local_scope: self.flags.mlir_print_local_scope,
        };
        self.timing.measure("Output", || module.write_verified_to(cx, &options, out))?;
        writeln!(out)
    }

    fn report(&mut self, diagnostics: &[Diagnostic]) {
        self.failed |= diagnostics.iter().any(Diagnostic::is_error);
        report(diagnostics, &self.sources);
    }
}

/// Returns the ranges between markers. What follows a marker on its line belongs to it, such as more dashes.
fn pieces(text: &str, marker: &str) -> Vec<Range<usize>> {
    let (mut pieces, mut start) = (Vec::new(), 0);
    while let Some(length) = text[start..].find(marker) {
        pieces.push(start..start + length);
        let after = start + length + marker.len();
        start = text[after..].find('\n').map_or(text.len(), |rest| after + rest);
    }
    pieces.push(start..text.len());
    pieces
}

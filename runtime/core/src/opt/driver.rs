//! Takes each input through the steps that the flags ask for.

use std::cell::RefCell;
use std::io::{self, Write};
use std::mem;
use std::ops::Range;
use std::path::Path;

use brogue_support::{FileId, SourceMap, render, report, write_output};

use super::flags::{Expected, Flags};
use super::{MARKER, Watcher, expect};
use crate::{Context, Diagnostic, Op, Pipeline, PrintOptions, Result, Span};

pub(super) struct Driver<'a> {
    flags: &'a Flags,
    passes: &'a Pipeline,
    register: &'a dyn Fn(&mut Context),
    /// Takes the place of both the output and standard error.
    transcript: Option<&'a RefCell<Vec<u8>>>,
    watcher: Watcher<'a>,
    failed: bool,
}

impl<'a> Driver<'a> {
    pub(super) fn new(
        flags: &'a Flags,
        passes: &'a Pipeline,
        register: &'a dyn Fn(&mut Context),
        transcript: Option<&'a RefCell<Vec<u8>>>,
    ) -> Self {
        let watcher = Watcher::new(&flags.watch, flags.printing(), move |text| remark(transcript, text.as_bytes()));
        Self { flags, passes, register, transcript, watcher, failed: false }
    }

    /// Does the work, and tells whether it went well.
    pub(super) fn run(mut self) -> bool {
        let mut sources = SourceMap::new();
        let outcome = sources.read_ir(&self.flags.input).and_then(|file| match &self.flags.split_input_file {
            Some(marker) => self.run_pieces(&mut sources, file, marker),
            None => self.run_whole(&mut sources, file),
        });
        self.report(outcome.err().as_slice(), &sources);
        self.watcher.finish();
        !self.failed
    }

    fn run_whole(&mut self, sources: &mut SourceMap, file: FileId) -> Result<()> {
        let range = 0..sources.text(file).len();
        let (mut cx, module) = self.process(mem::take(sources), file, range);
        if self.failed {
            return Ok(());
        }
        if let Some(module) = module.filter(|_| self.flags.emit_bytecode && self.transcript.is_none()) {
            let bytes = self.watcher.timing.measure("Output", || module.to_bytecode(&cx));
            *sources = mem::take(cx.sources_mut());
            mem::forget(cx);
            return bytes.and_then(|bytes| write_output(self.flags.output.as_deref(), |out| out.write_all(&bytes)));
        }
        if self.transcript.is_some() {
            let text = self.text_of(&cx, module);
            remark(self.transcript, &text);
            return Ok(());
        }
        let written = write_output(self.flags.output.as_deref(), |out| self.print(&cx, module, out));
        // The process is about to end, which frees the IR sooner than its destructors would.
        mem::forget(cx);
        written
    }

    fn run_pieces(&mut self, sources: &mut SourceMap, file: FileId, marker: &str) -> Result<()> {
        let printed = RefCell::new(Vec::new());
        for (index, piece) in pieces(sources.text(file), marker).into_iter().enumerate() {
            if index > 0 {
                self.transcript.unwrap_or(&printed).borrow_mut().extend(MARKER.bytes().chain([b'\n']));
            }
            let (mut cx, module) = self.process(mem::take(sources), file, piece);
            let text = self.text_of(&cx, module);
            self.transcript.unwrap_or(&printed).borrow_mut().extend(text);
            *sources = mem::take(cx.sources_mut());
        }
        // Tests read the good pieces of a failed run from standard output. A file stays as it was.
        let output = self.flags.output.as_deref().filter(|&path| path != Path::new("-"));
        if self.transcript.is_some() || (self.failed && output.is_some()) {
            return Ok(());
        }
        write_output(output, |out| out.write_all(&printed.into_inner()))
    }

    /// Takes one input through the passes in a context of its own, and reports on it.
    fn process(&mut self, sources: SourceMap, file: FileId, range: Range<usize>) -> (Context, Option<Op>) {
        let mut cx = self.context();
        *cx.sources_mut() = sources;
        let mut diagnostics = Vec::new();
        let module = self.transform(&mut cx, file, range.clone(), &mut diagnostics);
        if let Some(which) = self.flags.verify_diagnostics {
            diagnostics = expect::check(cx.sources(), file, range, &diagnostics, which == Expected::OnlyExpected);
        }
        self.report(&diagnostics, cx.sources());
        (cx, module)
    }

    fn context(&self) -> Context {
        let mut cx = Context::new();
        (self.register)(&mut cx);
        if self.flags.allow_unregistered_dialect {
            cx.allow_unregistered_dialects(true);
        }
        cx.watch.drops_locations = !self.flags.mlir_print_debuginfo && !self.flags.emit_bytecode;
        cx
    }

    /// Returns the module, unless a step added an error to `found`.
    fn transform(
        &mut self,
        cx: &mut Context,
        file: FileId,
        range: Range<usize>,
        found: &mut Vec<Diagnostic>,
    ) -> Option<Op> {
        let mut gather = |cx: &mut Context, faults: Vec<Diagnostic>| {
            found.extend(cx.take_diagnostics().into_iter().chain(faults));
            (!found.iter().any(Diagnostic::is_error)).then_some(())
        };
        let parsed = self.watcher.timing.measure("Parser", || cx.parse_source(file, range));
        gather(cx, parsed.clone().err().into_iter().collect())?;
        let module = parsed.ok()?;
        let faults = self.watcher.timing.measure("Verifier", || module.faults(cx));
        gather(cx, faults)?;
        if self.flags.verify_roundtrip {
            let outcome =
                [false, true].into_iter().try_for_each(|generic| round_trip(cx, module, generic, self.context()));
            gather(cx, outcome.err().into_iter().collect())?;
        }
        let outcome = self.watcher.run(self.passes, cx, module);
        gather(cx, outcome.err().into_iter().collect())?;
        Some(module)
    }

    fn text_of(&mut self, cx: &Context, module: Option<Op>) -> Vec<u8> {
        let mut text = Vec::new();
        self.print(cx, module, &mut text).expect("writing to memory cannot fail");
        text
    }

    fn print(&mut self, cx: &Context, module: Option<Op>, out: &mut dyn Write) -> io::Result<()> {
        let Some(module) = module else { return Ok(()) };
        let options = self.flags.printing();
        self.watcher.timing.measure("Output", || module.write_verified_to(cx, &options, out))?;
        writeln!(out)
    }

    fn report(&mut self, diagnostics: &[Diagnostic], sources: &SourceMap) {
        self.failed |= diagnostics.iter().any(Diagnostic::is_error);
        match self.transcript {
            Some(transcript) => transcript.borrow_mut().extend(render(diagnostics, sources, false).bytes()),
            None => report(diagnostics, sources),
        }
    }
}

/// Writes to standard error, or to what takes its place.
fn remark(transcript: Option<&RefCell<Vec<u8>>>, text: &[u8]) {
    match transcript {
        Some(transcript) => transcript.borrow_mut().extend(text),
        // There is nowhere left to report that standard error is broken.
        None => _ = io::stderr().write_all(text),
    }
}

/// Checks that one form of `module` means the same when a fresh context reads it.
fn round_trip(cx: &Context, module: Op, generic: bool, mut fresh: Context) -> Result<()> {
    let text =
        |cx: &Context, op: Op, generic| op.display_with(cx, PrintOptions { generic, ..Default::default() }).to_string();
    let form = if generic { "generic" } else { "custom" };
    let fault = |what: String| cx.error_at(module.location(cx), format!("the {form} form does not read back: {what}"));
    let copy = fresh.parse(format!("<{form} form>"), text(cx, module, generic));
    let copy = copy.map_err(|error| fault(error.to_string()).note(Span::NONE, fresh.render(&error)))?;
    let (before, after) = (text(cx, module, true), text(&fresh, copy, true));
    match before.lines().zip(after.lines()).find(|(before, after)| before != after) {
        Some((before, after)) => Err(fault(format!("`{}` becomes `{}`", before.trim(), after.trim()))),
        None => Ok(()),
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

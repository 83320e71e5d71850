//! Shows what passes do, as the flags ask.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::time::Instant;

use super::WatchFlags;
use super::timing::Timing;
use crate::pass::Observer;
use crate::{Context, Op, Pass, Pipeline, PrintOptions, Result};

/// Runs pipelines, and writes what there is to show of them to `out`.
pub struct Watcher<'a> {
    flags: &'a WatchFlags,
    printing: PrintOptions,
    out: Box<dyn FnMut(&str) + 'a>,
    pub(super) timing: Timing,
    started: Instant,
    /// The text before the running pass, if a change is to be noticed.
    earlier: Option<String>,
    counts: BTreeMap<&'static str, BTreeMap<&'static str, usize>>,
}

impl<'a> Watcher<'a> {
    /// Makes one that hands its text to `out`.
    pub fn new(flags: &'a WatchFlags, printing: PrintOptions, out: impl FnMut(&str) + 'a) -> Self {
        let (timing, counts) = Default::default();
        Self { flags, printing, out: Box::new(out), timing, started: Instant::now(), earlier: None, counts }
    }

    /// Runs a pipeline.
    pub fn run(&mut self, pipeline: &Pipeline, cx: &mut Context, root: Op) -> Result<()> {
        cx.watch.counts = self.flags.mlir_pass_statistics.then(Vec::new);
        cx.watch.trace = self.flags.trace_rules.then(String::new);
        pipeline.run_observed(cx, root, self)
    }

    /// Writes the reports that cover all runs.
    pub fn finish(&mut self) {
        if self.flags.mlir_pass_statistics {
            let rule = format!("==={}===\n", "-".repeat(73));
            let mut text = format!("{rule}{:25}... Pass statistics report ...\n{rule}", "");
            for (pass, counts) in &self.counts {
                text += &format!("{pass}\n");
                counts.iter().for_each(|(what, count)| _ = writeln!(text, "  (S) {count} {what}"));
            }
            (self.out)(&(text + "\n"));
        }
        if self.flags.mlir_timing {
            (self.out)(&self.timing.to_string());
        }
    }

    fn shows_after(&self, pass: &Pass) -> bool {
        let WatchFlags { mlir_print_ir_after: named, mlir_print_ir_after_all: all, .. } = self.flags;
        let is_implied =
            named.is_empty() && (self.flags.mlir_print_ir_after_change || self.flags.mlir_print_ir_after_failure);
        *all || is_implied || named.iter().any(|name| name == pass.name())
    }

    /// Invalid IR is shown in the generic form, which assumes nothing.
    fn dump(&mut self, cx: &Context, op: Op, title: String, is_valid: bool) {
        let options = PrintOptions { generic: self.printing.generic || !is_valid, ..self.printing };
        let (shown, which) = match self.flags.mlir_print_ir_module_scope {
            true => {
                let symbol = op.symbol_name(cx).map(|name| format!(": @{name}")).unwrap_or_default();
                (op.ancestors(cx).last().unwrap_or(op), format!(" ('{}' operation{symbol})", op.name(cx)))
            }
            false => (op, String::new()),
        };
        let text = shown.display_with(cx, options).to_string();
        (self.out)(&format!("// -----// IR Dump {title}{which} //----- //\n{}\n\n", text.trim_end()));
    }
}

fn fingerprint(cx: &Context, op: Op) -> String {
    op.display_with(cx, PrintOptions { generic: true, locations: true, local_scope: true }).to_string()
}

impl Observer for Watcher<'_> {
    fn needs_verified(&self, pass: &Pass) -> bool {
        let flags = self.flags;
        flags.verify_each
            || flags.mlir_print_ir_before_all
            || !flags.mlir_print_ir_before.is_empty()
            || self.shows_after(pass)
    }

    fn verified(&mut self, started: Instant) {
        self.timing.add("Verifier", started);
    }
    fn before(&mut self, cx: &Context, pass: &Pass, op: Op) {
        if self.flags.mlir_print_ir_before_all || self.flags.mlir_print_ir_before.iter().any(|name| name == pass.name())
        {
            self.dump(cx, op, format!("Before {}", pass.name()), true);
        }
        self.earlier = (self.flags.mlir_print_ir_after_change && self.shows_after(pass)).then(|| fingerprint(cx, op));
        self.started = Instant::now();
    }

    fn ran(&mut self, cx: &mut Context, pass: &Pass) {
        self.timing.add(pass.name(), std::mem::replace(&mut self.started, Instant::now()));
        if let Some(counts) = &mut cx.watch.counts {
            let sums = self.counts.entry(pass.name()).or_default();
            counts.drain(..).for_each(|(what, count)| *sums.entry(what).or_default() += count);
        }
        if let Some(trace) = &mut cx.watch.trace {
            (self.out)(&std::mem::take(trace));
        }
    }

    fn after(&mut self, cx: &Context, pass: &Pass, op: Op, succeeded: bool) {
        self.timing.add("Verifier", self.started);
        let is_same = || self.earlier.as_ref().is_some_and(|earlier| *earlier == fingerprint(cx, op));
        if self.shows_after(pass) && !(succeeded && (self.flags.mlir_print_ir_after_failure || is_same())) {
            self.dump(cx, op, format!("After {}{}", pass.name(), if succeeded { "" } else { " Failed" }), succeeded);
        }
    }
}

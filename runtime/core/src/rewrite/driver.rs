//! The greedy driver. It visits each op from the top down, and again whenever the journal says that may pay.

use std::collections::VecDeque;
use std::fmt::Write;

use brogue_spec::Traits;
use brogue_support::{limits, with_stack};
use smallvec::SmallVec;

use super::candidates::{Candidate, Candidates};
use super::constants::Constants;
use super::flow::Scopes;
use super::sieve::Sieve;
use super::{Folded, Patterns, Rewrite, carry_out, rule};
use crate::analysis::SideTable;
use crate::expression::Val;
use crate::ir::Change;
use crate::registry::OpName;
use crate::{Attribute, Block, Builder, Context, Diagnostic, Location, Op, Result, Span, Value};

/// What made one rewrite: its name, and for a rule the place of its definition.
pub(crate) type Cause = (&'static str, &'static str);

/// The error for patterns that never stop names those among this many last rewrites.
const REMEMBERED: usize = 64;

pub(super) fn run(cx: &mut Context, root: Op, patterns: &mut Patterns<'_>) -> Result<bool> {
    let is_shared = patterns.is_canonical && patterns.patterns.is_empty() && patterns.rules.is_empty();
    let candidates = if is_shared { cx.registry.candidates.replace(Default::default()) } else { None };
    let (stack, queued, finished, changes, recent) = Default::default();
    let mut driver = Driver {
        patterns,
        root,
        stack,
        queued,
        finished,
        changes,
        candidates: candidates.unwrap_or_default(),
        constants: Constants::default(),
        recent,
        variables: Vec::new(),
        deferred: Vec::new(),
        inside: None,
        rewrites: 0,
        limit: limits::REWRITES,
    };
    let outcome = if is_shared { driver.run_by_member(cx, root) } else { driver.run(cx, root) };
    // Registering a dialect or rules takes the stand-in away.
    if is_shared && let Some(kept) = &mut cx.registry.candidates {
        *kept = driver.candidates;
    }
    outcome
}

struct Driver<'p, 'a> {
    patterns: &'p mut Patterns<'a>,
    root: Op,
    /// A block that was under the root at the last visit.
    inside: Option<Block>,
    stack: Vec<Op>,
    queued: SideTable<Op, bool>,
    /// The ops whose contents have had their run.
    finished: SideTable<Op, bool>,
    /// Ops that have lost one of their contents or users. A visit may look at all the others, so it waits for the stack.
    deferred: Vec<Op>,
    changes: Vec<Change>,
    candidates: Candidates,
    constants: Constants,
    variables: Vec<Val>,
    recent: VecDeque<Cause>,
    rewrites: usize,
    limit: usize,
}

impl Driver<'_, '_> {
    /// The isolated members of a symbol table share no value, so each has a run of its own while it is in the cache.
    fn run_by_member(&mut self, cx: &mut Context, holder: Op) -> Result<bool> {
        let mut is_changed = false;
        if holder.has_trait(cx, Traits::SYMBOL_TABLE) {
            let children = holder.nested_ops_entering(cx, |_| false);
            for member in children.filter(|op| op.is_isolated_from_above(cx)).collect::<Vec<Op>>() {
                is_changed |= !member.is_erased(cx) && with_stack(|| self.run_by_member(cx, member))?;
                self.finished[member] = true;
                self.constants.forget();
            }
        }
        Ok(!holder.is_erased(cx) && self.run(cx, holder)? || is_changed)
    }

    fn run(&mut self, cx: &mut Context, holder: Op) -> Result<bool> {
        // Folds and rules look only at the neighbours that the journal leads to. Other patterns may look anywhere.
        let sweeps_again = !self.patterns.is_canonical && !self.patterns.patterns.is_empty();
        let at_start = self.rewrites;
        self.queue_contents(cx, holder);
        self.limit += limits::REWRITES_PER_OP * self.stack.len();
        loop {
            let before = self.rewrites;
            self.drain(cx)?;
            if self.rewrites == before || !sweeps_again {
                return Ok(self.simplify_flow(cx, holder)? || self.rewrites > at_start);
            }
            self.queue_contents(cx, holder);
        }
    }

    fn queue_contents(&mut self, cx: &Context, holder: Op) {
        self.stack.extend(holder.nested_ops_entering(cx, |op| !self.finished[op]));
        self.stack.reverse();
        self.stack.iter().for_each(|&op| self.queued[op] = true);
    }

    /// Simplifies control flow, with the rewrites that follow from that, and tells whether there was anything to do.
    fn simplify_flow(&mut self, cx: &mut Context, holder: Op) -> Result<bool> {
        let (mut scopes, mut rounds) = (None, 0);
        while rounds < self.patterns.flow_rounds
            && !holder.is_erased(cx)
            && scopes.get_or_insert_with(|| Scopes::within(cx, holder, |op| !self.finished[op])).simplify(cx)
        {
            rounds += 1;
            self.follow_journal(cx);
            self.drain(cx)?;
        }
        Ok(rounds > 0)
    }

    fn drain(&mut self, cx: &mut Context) -> Result<()> {
        while let Some(op) = self.next() {
            self.queued[op] = false;
            if op.is_erased(cx) || !self.is_inside(cx, op) {
                continue;
            }
            let (name, location) = (op.op_name(cx), op.location(cx));
            if let Some(cause) = self.visit(cx, op)? {
                self.record(cx, cause, name, location)?;
            }
            if cx.journal_length() > 0 {
                self.follow_journal(cx);
            }
        }
        Ok(())
    }

    fn is_inside(&mut self, cx: &Context, op: Op) -> bool {
        let block = op.block(cx);
        let is_inside = block.is_some() && (block == self.inside || self.root.contains(cx, op));
        self.inside = block.filter(|_| is_inside);
        is_inside
    }

    fn next(&mut self) -> Option<Op> {
        if self.stack.is_empty() {
            std::mem::take(&mut self.deferred).into_iter().for_each(|op| self.push(op));
        }
        self.stack.pop()
    }

    /// Makes the first change that applies.
    fn visit(&mut self, cx: &mut Context, op: Op) -> Result<Option<Cause>> {
        if self.patterns.erases_dead && op.is_dead(cx) {
            op.erase(cx);
            return Ok(Some(("dead", "")));
        }
        if self.patterns.folds {
            if op.is_constant(cx) {
                if self.constants.merge(cx, op, self.root) {
                    return Ok(Some(("equal constant", "")));
                }
            } else if self.fold(cx, op) {
                return Ok(Some(("fold", "")));
            }
        }
        let places = self.candidates.of(cx, op.op_name(cx), self.patterns)?;
        if places.is_empty() {
            return Ok(None);
        }
        let definers = Sieve::at(cx, op);
        for place in places {
            let (cause, outcome) = match self.candidates.all[place] {
                Candidate::Rule(_, ref sieve) if !sieve.passes(&definers) => continue,
                Candidate::Rule(spec, _) => {
                    ((spec.name, spec.place), rule::apply(cx, spec, op, &mut self.variables, None)?)
                }
                Candidate::Step(name, step) => ((name, ""), step(&mut Builder::before(cx, op), op)?),
                Candidate::Pattern(index) => {
                    let pattern = &mut self.patterns.patterns[index];
                    ((pattern.name, ""), (pattern.run)(&mut Builder::before(cx, op), op)?)
                }
            };
            if self.finish(cx, op, outcome).map_err(|error| cite(error, cause.0))? {
                // A pattern may have moved the block.
                self.inside = None;
                return Ok(Some(cause));
            }
        }
        Ok(None)
    }

    fn finish(&mut self, cx: &mut Context, op: Op, outcome: Rewrite) -> Result<bool> {
        if outcome == Rewrite::Changed {
            self.push(op);
        }
        carry_out(cx, op, outcome)
    }

    fn fold(&mut self, cx: &mut Context, op: Op) -> bool {
        if !op.info(cx).may_fold {
            return false;
        }
        let constants = op.operand_constants(cx);
        let Some(folded) = op.fold_inline(cx, &constants) else { return put_constants_last(cx, op, &constants) };
        let mut values = SmallVec::<[Value; 2]>::new();
        for (index, &each) in folded.iter().enumerate() {
            let value = match each {
                Folded::Value(value) => Some(value),
                Folded::Constant(attribute) => {
                    self.constants.get(cx, op, self.root, attribute, op.results(cx)[index].ty(cx))
                }
            };
            // A constant that was made in vain is erased when the journal brings it up.
            let Some(value) = value else { return false };
            values.push(value);
        }
        op.replace_with(cx, &values);
        true
    }

    #[inline]
    fn push(&mut self, op: Op) {
        if !std::mem::replace(&mut self.queued[op], true) {
            self.stack.push(op);
        }
    }

    fn defer(&mut self, op: Op) {
        if self.deferred.last() != Some(&op) {
            self.deferred.push(op);
        }
    }

    /// Queues the ops that may match because of the last change.
    fn follow_journal(&mut self, cx: &mut Context) {
        let mut changes = std::mem::take(&mut self.changes);
        cx.drain_journal(&mut changes);
        // The stack turns the order round, so that new ops are visited in the order of their making.
        for change in changes.drain(..).rev() {
            match change {
                // One that waits has not been seen in its old form by anything that comes after it.
                Change::Altered(op) if !op.is_erased(cx) && !self.queued[op] => {
                    op.results(cx).iter().flat_map(|result| result.uses(cx)).for_each(|found| self.push(found.op));
                    op.parent(cx).filter(|_| op.is_terminator(cx)).into_iter().for_each(|holder| self.push(holder));
                    self.push(op);
                }
                Change::Altered(op) if !op.is_erased(cx) && op.is_terminator(cx) => {
                    op.parent(cx).into_iter().for_each(|holder| self.push(holder))
                }
                Change::Holds(op) => self.defer(op),
                Change::Released(value) if !value.is_erased(cx) => {
                    let mut users = value.uses(cx).map(|found| found.op);
                    let affected = match (users.next(), users.next()) {
                        (None, _) => value.defining_op(cx).or_else(|| value.block(cx)?.parent(cx)),
                        (only, None) => only,
                        _ => None,
                    };
                    affected.into_iter().for_each(|op| self.push(op));
                    let maker = value.defining_op(cx).filter(|op| op.info(cx).hooks.canonicalize.is_some());
                    maker.into_iter().for_each(|op| self.defer(op));
                }
                Change::Altered(_) | Change::Released(_) => {}
            }
        }
        self.changes = changes;
    }

    fn record(&mut self, cx: &mut Context, cause: Cause, name: OpName, location: Location) -> Result<()> {
        self.rewrites += 1;
        cx.count(cause.0, 1);
        if cx.watch.trace.is_some() {
            trace(cx, cause, name, location);
        }
        if self.rewrites + REMEMBERED > self.limit {
            self.recent.push_back(cause);
        }
        if self.rewrites <= self.limit {
            return Ok(());
        }
        let mut causes = Vec::from(std::mem::take(&mut self.recent));
        causes.sort_unstable();
        causes.dedup();
        let names: Vec<String> = causes.iter().map(|(name, _)| format!("`{name}`")).collect();
        let message = format!(
            "the patterns still change the IR after the limit of {} rewrites: {}",
            self.limit,
            names.join(", ")
        );
        let placed = causes.iter().filter(|(_, place)| !place.is_empty());
        let error = placed.fold(cx.error_at(location, message), |error, (name, place)| {
            error.note(Span::NONE, format!("`{name}` is defined at {place}"))
        });
        Err(error.help("they may be undoing each other"))
    }
}

fn cite(error: Diagnostic, pattern: &str) -> Diagnostic {
    if pattern == super::UNNAMED { error } else { error.note(Span::NONE, format!("the pattern is `{pattern}`")) }
}

#[cold]
pub(crate) fn trace(cx: &mut Context, (cause, place): Cause, name: OpName, location: Location) {
    let (file, line, column) = cx.sources.location(location.span(cx));
    let mut text = format!("{file}:{line}:{column}: '{}': {cause}", cx.op_info(name).name);
    if !place.is_empty() {
        let _ = write!(text, " ({place})");
    }
    cx.watch.trace.iter_mut().for_each(|trace| trace.extend([&text, "\n"]));
}

/// Moves the constant operands of a commutative op after the others, so that a rule need look in only one place.
fn put_constants_last(cx: &mut Context, op: Op, constants: &[Option<Attribute>]) -> bool {
    if !op.is_commutative(cx) || constants.is_sorted_by_key(Option::is_some) {
        return false;
    }
    let mut operands: SmallVec<[Value; 4]> = op.operands(cx).into();
    if operands.iter().any(|value| value.ty(cx) != operands[0].ty(cx)) {
        return false;
    }
    operands.sort_by_key(|value| value.constant(cx).is_some());
    operands.into_iter().enumerate().for_each(|(index, value)| op.set_operand(cx, index, value));
    true
}

//! Visits each op once, and after it the ops that its pattern made.

use std::rc::Rc;

use brogue_spec::Traits;
use brogue_support::limits;

use super::casts::{cast, is_cast, only_input, reconcile};
use super::{Conversion, Converter, Legality};
use crate::interface::{Branch, Call, Function, RegionBranch};
use crate::registry::dialect_of;
use crate::rewrite::{carry_out, trace};
use crate::{Builder, Context, Diagnostic, InsertPoint, Op, Result, Rewrite, Span};

/// The name in a statement of legality that stands for every op.
const ALL: &str = "*";

pub(super) fn run(cx: &mut Context, root: Op, conversion: &mut Conversion<'_>) -> Result<()> {
    let (stack, plans, casts, left) = Default::default();
    let mut driver =
        Driver { conversion, stack, plans, casts, left, budget: limits::REWRITES, first_new: cx.ops_made() };
    if driver.conversion.runs_backwards {
        root.post_order(cx).into_iter().for_each(|op| driver.admit(cx, op));
    } else {
        root.nested_ops(cx).for_each(|op| driver.admit(cx, op));
        driver.stack.reverse();
    }
    loop {
        let budget = driver.budget;
        while let Some(op) = driver.stack.pop() {
            driver.visit(cx, op)?;
        }
        // What a pattern looks at around an op may have changed since that was tried.
        if driver.left.is_empty() || driver.budget == budget {
            return driver.finish(cx);
        }
        driver.stack.extend(driver.left.drain(..).rev().map(|(op, _)| op));
    }
}

/// What holds for all ops of one name.
struct Plan {
    /// The index of the statement of its legality.
    statement: Option<usize>,
    patterns: Vec<usize>,
    /// Whether those that the conversion finds stay as they are.
    is_idle: bool,
}

impl Plan {
    #[cold]
    fn new(cx: &Context, op: Op, Conversion { statements, patterns, retypes_flow, .. }: &Conversion<'_>) -> Self {
        let name = op.name(cx);
        let stated = |name: &str| statements.iter().position(|&(subject, _)| subject == name);
        let fits = |&index: &usize| patterns[index].root.is_none_or(|root| root == name);
        let statement = [name, dialect_of(name), ALL].into_iter().find_map(stated);
        let patterns: Vec<usize> = (0..patterns.len()).filter(fits).collect();
        let stays = match statement {
            Some(index) => matches!(statements[index].1, Legality::Legal | Legality::Intermediate),
            None => patterns.is_empty(),
        };
        Self { statement, patterns, is_idle: stays && !retypes_flow && !is_cast(cx, op) }
    }
}

#[derive(PartialEq)]
enum Verdict {
    Legal,
    Illegal,
    Retyped,
    Unstated,
}

/// The patterns that were tried on an op, each with the reason that it gave.
type Tried = Vec<(usize, Option<String>)>;

struct Driver<'d, 'a> {
    conversion: &'d mut Conversion<'a>,
    stack: Vec<Op>,
    plans: Vec<Option<Rc<Plan>>>,
    casts: Vec<Op>,
    /// The illegal ops that no pattern has matched.
    left: Vec<(Op, Tried)>,
    /// How many more rewrites there may be.
    budget: usize,
    /// The index of the first op that the conversion made.
    first_new: usize,
}

impl Driver<'_, '_> {
    /// Counts an op that the conversion finds, and has it visited unless its name shows that there is nothing to do.
    fn admit(&mut self, cx: &Context, op: Op) {
        self.budget += limits::REWRITES_PER_OP;
        if !self.plan(cx, op).is_idle {
            self.stack.push(op);
        }
    }

    fn visit(&mut self, cx: &mut Context, op: Op) -> Result<()> {
        if op.is_erased(cx) || op.block(cx).is_none() {
            return Ok(());
        }
        if is_cast(cx, op) {
            self.casts.push(op);
            return Ok(());
        }
        let (plan, made) = (self.plan(cx, op).clone(), cx.ops_made());
        match self.verdict(cx, op, &plan) {
            Verdict::Legal => {}
            Verdict::Retyped => Converter::new(cx, &self.conversion.types, op).retype(op),
            verdict => match self.try_patterns(cx, op, &plan)? {
                Some(tried) if verdict == Verdict::Illegal => self.left.push((op, tried)),
                Some(_) => {}
                None => self.stack.push(op),
            },
        }
        let new = (made..cx.ops_made()).map(Op::from_index);
        if self.conversion.runs_backwards {
            self.stack.extend(new)
        } else {
            self.stack.extend(new.rev())
        }
        Ok(())
    }

    #[inline]
    fn plan(&mut self, cx: &Context, op: Op) -> &Rc<Plan> {
        let index = op.op_name(cx).index();
        if self.plans.len() <= index {
            self.plans.resize(index + 1, None);
        }
        self.plans[index].get_or_insert_with(|| Rc::new(Plan::new(cx, op, self.conversion)))
    }

    fn verdict(&self, cx: &Context, op: Op, plan: &Plan) -> Verdict {
        let statement = plan.statement.map(|index| &self.conversion.statements[index]);
        if self.conversion.retypes_flow && statement.is_none_or(|&(name, _)| name == ALL) && is_control_flow(cx, op) {
            return Verdict::Retyped;
        }
        match statement.map(|(_, legality)| legality) {
            None => Verdict::Unstated,
            Some(Legality::Retyped) => Verdict::Retyped,
            Some(Legality::Legal) => Verdict::Legal,
            Some(Legality::LegalIf(test)) if test(cx, op) => Verdict::Legal,
            Some(Legality::Intermediate) if op.index() < self.first_new => Verdict::Legal,
            Some(_) => Verdict::Illegal,
        }
    }

    /// Runs the first pattern that applies. If none does, it returns those that it tried.
    fn try_patterns(&mut self, cx: &mut Context, op: Op, plan: &Plan) -> Result<Option<Tried>> {
        let (name, location, mut tried) = (op.op_name(cx), op.location(cx), Tried::new());
        for &index in &plan.patterns {
            let pattern = &mut self.conversion.patterns[index];
            let mut converter = Converter::new(cx, &self.conversion.types, op);
            let mut outcome = (pattern.run)(&mut converter, op)?;
            let reason = converter.reason.take();
            if let Rewrite::Replace(values) = &mut outcome
                && !op.is_erased(cx)
            {
                for (place, value) in values.iter_mut().enumerate().take(op.results(cx).len()) {
                    let old = op.results(cx)[place];
                    if old.is_used(cx) && old.ty(cx) != value.ty(cx) {
                        let ty = old.ty(cx);
                        *value = cast(&mut Builder::new(cx, InsertPoint::Before(op), location), *value, ty);
                    }
                }
            }
            let cite = |error: Diagnostic| error.note(Span::NONE, format!("the pattern is `{}`", pattern.name));
            if !carry_out(cx, op, outcome).map_err(cite)? {
                tried.push((index, reason));
                continue;
            }
            cx.count(pattern.name, 1);
            if cx.watch.trace.is_some() {
                trace(cx, (pattern.name, pattern.place), name, location);
            }
            self.budget = self.budget.checked_sub(1).ok_or_else(|| {
                let message = format!("the conversion goes on past the limit of rewrites: `{}`", pattern.name);
                cx.error_at(location, message).help("patterns may be making the ops that they convert")
            })?;
            return Ok(None);
        }
        Ok(Some(tried))
    }

    fn finish(mut self, cx: &mut Context) -> Result<()> {
        reconcile(cx, self.casts.clone());
        // From the last, so that a dead op does not keep another alive.
        for &(op, _) in self.left.iter().rev() {
            if !op.is_erased(cx) && op.is_dead(cx) {
                let inputs = op.operands(cx).iter().filter_map(|input| input.defining_op(cx));
                let casts = inputs.filter(|&input| is_cast(cx, input)).collect();
                op.erase(cx);
                reconcile(cx, casts);
            }
        }
        if let Some((op, tried)) = self.left.iter().find(|(op, _)| !op.is_erased(cx)) {
            return Err(self.left_over(cx, *op, tried));
        }
        let Some(bridge) = &self.conversion.types.bridge else { return Ok(()) };
        self.casts.retain(|op| !op.is_erased(cx) && op.index() >= self.first_new);
        for op in self.casts {
            let (Some(input), ty) = (only_input(cx, op), op.results(cx)[0].ty(cx)) else { continue };
            if let Some(value) = bridge(&mut Builder::before(cx, op), input, ty) {
                op.replace_with(cx, &[value]);
            }
        }
        Ok(())
    }

    fn left_over(&self, cx: &Context, op: Op, tried: &Tried) -> Diagnostic {
        let mut error = op.error(cx, "is illegal after this conversion, and is left over");
        for (index, reason) in tried {
            let pattern = &self.conversion.patterns[*index];
            let place = if pattern.place.is_empty() { String::new() } else { format!(" ({})", pattern.place) };
            let reason = reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
            error = error.note(Span::NONE, format!("`{}`{place} does not match it{reason}", pattern.name));
        }
        if tried.is_empty() { error.help(format!("the pass has no rule for '{}'", op.name(cx))) } else { error }
    }
}

/// Tells whether all that an op does with its values is to pass them on.
fn is_control_flow(cx: &Context, op: Op) -> bool {
    let passes_on = |op: Op| op.is::<Function>(cx) || op.is::<RegionBranch>(cx);
    let is_exit = || op.has_trait(cx, Traits::TERMINATOR) && op.parent(cx).is_some_and(passes_on);
    passes_on(op) || op.is::<Call>(cx) || op.is::<Branch>(cx) || is_exit()
}

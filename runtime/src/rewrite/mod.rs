//! Patterns, applied until nothing changes.

use brogue_support::limits;
use foldhash::HashSet;

use crate::{Builder, Context, Op, OpView, Result, Value};

/// What a pattern did with an op, or wants done with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rewrite {
    /// The pattern does not apply, and has changed nothing.
    Unchanged,
    /// The pattern has changed the IR itself.
    Changed,
    /// These values take the place of the op's results, and the op is erased.
    Replace(Vec<Value>),
    /// The op, whose results nothing uses, is erased.
    Erase,
}

type Pattern<'a> = dyn FnMut(&mut Builder<'_>, Op) -> Result<Rewrite> + 'a;

/// A list of patterns. Each is given an op, and a builder that puts new ops before it.
///
/// ```
/// use brogue::{Context, Patterns, Rewrite};
///
/// let mut cx = Context::new();
/// cx.allow_unregistered_dialects(true);
/// let module = cx.parse("input", r#"%0 = "t.new"() : () -> i1  %1 = "t.copy"(%0) : (i1) -> i1"#)?;
/// Patterns::new()
///     .for_any(|b, op| Ok(if op.name(b) == "t.copy" { Rewrite::Replace(op.operands(b).into()) } else { Rewrite::Unchanged }))
///     .apply(&mut cx, module)?;
/// assert_eq!(module.descendants(&cx).len(), 1);
/// # Ok::<(), brogue::Diagnostic>(())
/// ```
#[derive(Default)]
pub struct Patterns<'a>(Vec<Box<Pattern<'a>>>);

impl<'a> Patterns<'a> {
    /// Makes an empty list.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a pattern for one kind of op, as in `patterns.for_op(|b, add: AddIOp| ...)`.
    #[must_use]
    pub fn for_op<T: OpView>(self, mut pattern: impl FnMut(&mut Builder<'_>, T) -> Result<Rewrite> + 'a) -> Self {
        self.for_any(move |b, op| op.cast::<T>(b).map_or(Ok(Rewrite::Unchanged), |view| pattern(b, view)))
    }

    /// Adds a pattern that is tried on every op, such as one that asks for an interface.
    #[must_use]
    pub fn for_any(mut self, pattern: impl FnMut(&mut Builder<'_>, Op) -> Result<Rewrite> + 'a) -> Self {
        self.0.push(Box::new(pattern));
        self
    }

    /// Adds the pattern that erases ops whose results are unused and that touch no memory.
    #[must_use]
    pub fn erase_unused(self) -> Self {
        self.for_any(|b, op| {
            let unused = !op.results(b).is_empty() && !op.results(b).iter().any(|result| result.is_used(b));
            let removable = unused && !op.is_terminator(b) && op.is_free_of_memory_effects(b);
            Ok(if removable { Rewrite::Erase } else { Rewrite::Unchanged })
        })
    }

    /// Rewrites the ops inside `root` until no pattern applies, and tells whether any did. Earlier patterns win.
    ///
    /// Patterns that undo each other end in an error, after 100 rewrites for each op and 100,000 more.
    pub fn apply(&mut self, cx: &mut Context, root: Op) -> Result<bool> {
        let mut work = Worklist::default();
        let limit = limits::REWRITES + limits::REWRITES_PER_OP * root.nested_ops(cx).count();
        let mut rewrites = 0;
        // The worklist follows each change to its neighbours. A sweep finds what a pattern did further away.
        loop {
            let before = rewrites;
            work.extend(root.descendants(cx).into_iter().rev());
            while let Some(op) = work.pop() {
                if op.is_erased(cx) || !root.contains(cx, op) {
                    continue;
                }
                let location = op.location(cx);
                rewrites += usize::from(self.rewrite(cx, op, &mut work)?);
                if rewrites > limit {
                    let message = format!("the patterns still change the IR after the limit of {limit} rewrites");
                    return Err(cx.error_at(location, message).help("two patterns may be undoing each other"));
                }
            }
            if rewrites == before {
                return Ok(rewrites > 0);
            }
        }
    }

    /// Applies the first pattern that matches, and queues the ops that may match because of that.
    fn rewrite(&mut self, cx: &mut Context, op: Op, work: &mut Worklist) -> Result<bool> {
        let previous = op.previous(cx);
        let mut outcome = Rewrite::Unchanged;
        for pattern in &mut self.0 {
            outcome = pattern(&mut Builder::before(cx, op), op)?;
            if outcome != Rewrite::Unchanged {
                break;
            }
        }
        if outcome == Rewrite::Unchanged || op.is_erased(cx) {
            return Ok(outcome != Rewrite::Unchanged);
        }
        work.extend(op.results(cx).iter().flat_map(|result| result.uses(cx)).map(|found| found.op));
        work.extend(op.operands(cx).iter().filter_map(|operand| operand.defining_op(cx)));
        work.extend(std::iter::successors(Some(op), |op| op.previous(cx)).take_while(|&new| Some(new) != previous));
        match outcome {
            Rewrite::Replace(values) if values.len() != op.results(cx).len() => {
                let (results, given) = (op.results(cx).len(), values.len());
                return Err(op.error(cx, format!("has {results} results, but a pattern gave {given} values for them")));
            }
            Rewrite::Replace(values) if values.iter().any(|value| value.defining_op(cx) == Some(op)) => {
                return Err(op.error(cx, "is replaced by a pattern with its own result"));
            }
            Rewrite::Replace(values) => op.replace_with(cx, &values),
            Rewrite::Erase => match op.results(cx).iter().find_map(|result| result.uses(cx).next()) {
                Some(found) => {
                    let error = op.error(cx, "is erased by a pattern, but its result is still used");
                    return Err(error.note(found.op.location(cx).span(cx), "used here"));
                }
                None => op.erase(cx),
            },
            Rewrite::Changed | Rewrite::Unchanged => {}
        }
        Ok(true)
    }
}

/// A stack that holds no op twice.
#[derive(Default)]
struct Worklist {
    stack: Vec<Op>,
    queued: HashSet<Op>,
}

impl Worklist {
    fn extend(&mut self, ops: impl Iterator<Item = Op>) {
        self.stack.extend(ops.filter(|&op| self.queued.insert(op)));
    }

    fn pop(&mut self) -> Option<Op> {
        self.stack.pop().inspect(|op| _ = self.queued.remove(op))
    }
}

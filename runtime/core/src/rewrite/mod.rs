//! Patterns, rules and folds, which one driver applies until nothing changes.

mod candidates;
mod constants;
mod driver;
pub(crate) mod flow;
mod fold;
pub(crate) mod rule;
mod sieve;

use brogue_spec::RuleSpec;

pub(crate) use candidates::Candidates;
pub(crate) use constants::{ConstantHolders, Constants};
pub(crate) use driver::trace;
pub use fold::Folded;
pub(crate) use fold::Folds;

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

type Run<'a> = dyn FnMut(&mut Builder<'_>, Op) -> Result<Rewrite> + 'a;

/// A rewrite with a name, by which errors and traces cite it.
pub struct Pattern<'a> {
    name: &'static str,
    /// The name of the only op that it can match.
    root: Option<&'static str>,
    benefit: i32,
    run: Box<Run<'a>>,
}

impl<'a> Pattern<'a> {
    /// Makes a pattern for one kind of op, clause or interface. It is given a builder that puts new ops before the op.
    pub fn new<T: OpView>(
        name: &'static str,
        mut run: impl FnMut(&mut Builder<'_>, T) -> Result<Rewrite> + 'a,
    ) -> Self {
        let run =
            move |b: &mut Builder<'_>, op: Op| op.cast::<T>(b).map_or(Ok(Rewrite::Unchanged), |view| run(b, view));
        Self { root: T::only_name(), ..Self::for_any(name, run) }
    }

    /// Makes a pattern that is tried on every op.
    pub fn for_any(name: &'static str, run: impl FnMut(&mut Builder<'_>, Op) -> Result<Rewrite> + 'a) -> Self {
        Self { name, root: None, benefit: 1, run: Box::new(run) }
    }

    /// Sets its benefit, which is otherwise 1. Patterns are tried from the highest benefit down.
    #[must_use]
    pub fn benefit(self, benefit: i32) -> Self {
        Self { benefit, ..self }
    }
}

impl std::fmt::Debug for Pattern<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Pattern").field(&self.name).finish()
    }
}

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
#[derive(Debug, Default)]
pub struct Patterns<'a> {
    patterns: Vec<Pattern<'a>>,
    pub(crate) rules: Vec<&'static RuleSpec>,
    erases_dead: bool,
    /// Whether ops are folded and equal constants are merged.
    folds: bool,
    /// Whether each op's canonical rules and hook are tried too.
    is_canonical: bool,
    /// How often the control flow of a function may be simplified as a whole.
    flow_rounds: usize,
}

/// The name of a pattern that was given none.
const UNNAMED: &str = "an unnamed pattern";

impl<'a> Patterns<'a> {
    /// Makes an empty list.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes the list of every dialect's `Canonical` rules and canonicalizers, [with folding](Patterns::with_folding).
    ///
    /// It also makes constant choices, and removes needless blocks, arguments and results.
    pub fn canonical() -> Self {
        Self { is_canonical: true, flow_rounds: brogue_support::limits::FLOW_ROUNDS, ..Self::new().with_folding() }
    }

    pub(crate) fn with_flow_rounds(self, flow_rounds: usize) -> Self {
        Self { flow_rounds, ..self }
    }

    /// Adds a pattern.
    #[must_use]
    pub fn with(mut self, pattern: Pattern<'a>) -> Self {
        self.patterns.push(pattern);
        self
    }

    /// Adds rules. A generated module's `rules()` has those of its file.
    #[doc(hidden)]
    #[must_use]
    pub fn with_rules(mut self, rules: impl IntoIterator<Item = &'static RuleSpec>) -> Self {
        self.rules.extend(rules);
        self
    }

    /// Also erases [dead](Op::is_dead) ops, before any pattern is tried.
    #[must_use]
    pub fn erasing_dead(self) -> Self {
        Self { erases_dead: true, ..self }
    }

    /// Adds a pattern with no name for one kind of op, as in `patterns.for_op(|b, add: AddIOp| ...)`.
    #[must_use]
    pub fn for_op<T: OpView>(self, pattern: impl FnMut(&mut Builder<'_>, T) -> Result<Rewrite> + 'a) -> Self {
        self.with(Pattern::new(T::only_name().unwrap_or(UNNAMED), pattern))
    }

    /// Adds a pattern with no name that is tried on every op.
    #[must_use]
    pub fn for_any(self, pattern: impl FnMut(&mut Builder<'_>, Op) -> Result<Rewrite> + 'a) -> Self {
        self.with(Pattern::for_any(UNNAMED, pattern))
    }

    /// Adds the pattern that erases ops whose results are unused and that touch no memory.
    #[must_use]
    pub fn erase_unused(self) -> Self {
        self.with(Pattern::for_any("erase_unused", |b, op| {
            let is_removable = !op.results(b).is_empty() && op.is_dead(b) && op.is_free_of_memory_effects(b);
            Ok(if is_removable { Rewrite::Erase } else { Rewrite::Unchanged })
        }))
    }

    /// Also [folds](Op::fold) ops and erases [dead](Op::is_dead) ones, before any pattern is tried. Equal constants are
    /// merged, at the start of the nearest op that is isolated from above.
    #[must_use]
    pub fn with_folding(self) -> Self {
        Self { folds: true, ..self.erasing_dead() }
    }

    /// Rewrites the ops inside `root` until no pattern applies, and tells whether any did.
    ///
    /// Of those with one benefit, rules come first, and then the earlier pattern wins. Those that undo each other end in an error that names them, after
    /// 100 rewrites for each op and 100,000 more.
    pub fn apply(&mut self, cx: &mut Context, root: Op) -> Result<bool> {
        self.rules.iter().try_for_each(|spec| rule::check_runnable(cx, spec))?;
        cx.with_journal(root, |cx| driver::run(cx, root, self))
    }
}

/// Carries out what a pattern wants done with an op, and tells whether anything has changed.
pub(crate) fn carry_out(cx: &mut Context, op: Op, outcome: Rewrite) -> Result<bool> {
    match outcome {
        Rewrite::Unchanged => return Ok(false),
        _ if op.is_erased(cx) => {}
        Rewrite::Changed => {}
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
    }
    Ok(true)
}

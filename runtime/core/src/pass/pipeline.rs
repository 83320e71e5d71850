//! Runs passes in order, each on the ops that it is for.

use std::time::Instant;

use brogue_support::with_stack;

use super::Pass;
use crate::{Context, Diagnostic, Op, Result, Span};

/// Passes to run in order. The IR is verified after each, but for this: in a release build with only bundled dialects and
/// rules, it is verified once after several bundled passes.
///
/// ```
/// use brogue::{Context, Pipeline, passes};
///
/// let mut cx = Context::new();
/// let module = cx.parse("input", "module { module @inner {} }")?;
/// let on_inner_modules = Pipeline::new().then(passes::canonicalize());
/// Pipeline::new().nested("builtin.module", on_inner_modules).run(&mut cx, module)?;
/// Pipeline::parse(&cx, "builtin.module(builtin.module(canonicalize))")?.run(&mut cx, module)?;
/// # Ok::<(), brogue::Diagnostic>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Pipeline {
    /// The name of the op that it must be given.
    root: Option<String>,
    steps: Vec<Step>,
}

#[derive(Clone, Debug)]
enum Step {
    Pass(Pass, String),
    Nested(String, Pipeline),
}

/// Is told of each run of a pass.
pub(crate) trait Observer {
    /// Tells whether the IR must be verified right after this pass.
    fn needs_verified(&self, _pass: &Pass) -> bool {
        false
    }

    /// The IR has been verified for several passes.
    fn verified(&mut self, _started: Instant) {}
    fn before(&mut self, _cx: &Context, _pass: &Pass, _op: Op) {}

    /// The pass has run, and what it left has yet to be verified.
    fn ran(&mut self, _cx: &mut Context, _pass: &Pass) {}

    fn after(&mut self, _cx: &Context, _pass: &Pass, _op: Op, _succeeded: bool) {}
}

impl Observer for () {}

/// The name that stands for every op that is isolated from above.
const ANY: &str = "any";

impl Pipeline {
    /// Makes one that does nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a pass.
    #[must_use]
    pub fn then(self, pass: Pass) -> Self {
        self.then_with(pass, "")
    }

    /// Adds a pass with what would follow its flag.
    #[must_use]
    pub fn then_with(mut self, pass: Pass, value: &str) -> Self {
        self.steps.push(Step::Pass(pass, value.to_owned()));
        self
    }

    /// Adds passes that run on each op of this name directly inside. `any` stands for each that is isolated from above.
    #[must_use]
    pub fn nested(mut self, anchor: &str, inner: Pipeline) -> Self {
        self.steps.push(Step::Nested(anchor.to_owned(), inner));
        self
    }

    /// Adds all that another does.
    #[must_use]
    pub fn followed_by(mut self, other: Pipeline) -> Self {
        self.root = self.root.or(other.root);
        self.steps.extend(other.steps);
        self
    }

    /// Tells whether it has no pass.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    pub(super) fn expecting(self, root: &str) -> Self {
        Self { root: (root != ANY).then(|| root.to_owned()), ..self }
    }

    /// Runs it on a verified op. It stops at the first pass that fails, emits an error or leaves invalid IR.
    pub fn run(&self, cx: &mut Context, root: Op) -> Result<()> {
        self.run_observed(cx, root, &mut ())
    }

    pub(crate) fn run_observed(&self, cx: &mut Context, root: Op, observer: &mut dyn Observer) -> Result<()> {
        self.run_trusting(cx, root, observer, !cfg!(debug_assertions) && cx.has_only_bundled_definitions())
    }

    fn run_trusting(
        &self,
        cx: &mut Context,
        root: Op,
        observer: &mut dyn Observer,
        trusts_bundled: bool,
    ) -> Result<()> {
        let mut runner = Runner { observer, root, trusts_bundled, unverified: Vec::new() };
        self.run_steps(cx, root, &mut runner)?;
        runner.catch_up(cx)
    }

    fn run_steps(&self, cx: &mut Context, root: Op, runner: &mut Runner<'_>) -> Result<()> {
        if let Some(wanted) = self.root.as_ref().filter(|wanted| *wanted != root.name(cx)) {
            return Err(
                cx.error_at(root.location(cx), format!("can't run '{wanted}' pass manager on '{}' op", root.name(cx)))
            );
        }
        self.steps.iter().try_for_each(|step| match step {
            Step::Pass(pass, value) => {
                anchors(cx, root, pass).into_iter().try_for_each(|op| runner.run(cx, op, pass, value))
            }
            Step::Nested(anchor, inner) => children(cx, root, anchor)?
                .into_iter()
                .try_for_each(|op| with_stack(|| inner.run_steps(cx, op, runner))),
        })
    }
}

struct Runner<'o> {
    observer: &'o mut dyn Observer,
    root: Op,
    trusts_bundled: bool,
    /// The passes that have run since the IR was last verified.
    unverified: Vec<&'static str>,
}

impl Runner<'_> {
    fn run(&mut self, cx: &mut Context, op: Op, pass: &Pass, value: &str) -> Result<()> {
        let waits = self.trusts_bundled && pass.is_bundled && !self.observer.needs_verified(pass);
        if !waits {
            self.catch_up(cx)?;
            // Going back and forth would verify all of the root for each function.
            self.trusts_bundled &= op == self.root;
        }
        self.observer.before(cx, pass, op);
        let outcome = cx.failing_on_emitted_errors(|cx| (pass.run)(cx, op, value));
        self.observer.ran(cx, pass);
        if op.is_erased(cx) {
            let error =
                Diagnostic::error(Span::NONE, format!("the pass `{}` erased the op that it was run on", pass.name()));
            return outcome.and(Err(error));
        }
        if waits && !self.unverified.contains(&pass.name()) {
            self.unverified.push(pass.name());
        }
        let outcome = outcome.and_then(|()| if waits { Ok(()) } else { verify(cx, op, &[pass.name()]) });
        self.observer.after(cx, pass, op, outcome.is_ok());
        outcome
    }

    fn catch_up(&mut self, cx: &mut Context) -> Result<()> {
        if self.unverified.is_empty() {
            return Ok(());
        }
        let started = Instant::now();
        let outcome = verify(cx, self.root, &std::mem::take(&mut self.unverified));
        self.observer.verified(started);
        outcome
    }
}

fn verify(cx: &mut Context, op: Op, passes: &[&str]) -> Result<()> {
    op.verify(cx).map_err(|error| match passes {
        [only] => error.note(Span::NONE, format!("the pass `{only}` left the IR in this state")),
        _ => error
            .note(Span::NONE, format!("the passes `{}` left the IR in this state", passes.join("`, `")))
            .help("`--verify-each` shows which"),
    })
}

/// Returns the ops that a pass is for: `root`, or else the outermost of its kind inside that.
fn anchors(cx: &Context, root: Op, pass: &Pass) -> Vec<Op> {
    let Some(anchor) = pass.spec.anchor else { return vec![root] };
    let is_anchor = |op: Op| op.is_registered(cx) && cx.may_be(op, anchor);
    if is_anchor(root) {
        return vec![root];
    }
    root.nested_ops_entering(cx, |op| !is_anchor(op)).filter(|&op| is_anchor(op)).collect()
}

fn children(cx: &Context, root: Op, anchor: &str) -> Result<Vec<Op>> {
    let all = root.regions(cx).iter().flat_map(|region| region.ops(cx));
    let found: Vec<Op> =
        all.filter(|op| op.name(cx) == anchor || (anchor == ANY && op.is_isolated_from_above(cx))).collect();
    match found.iter().find(|op| !op.is_isolated_from_above(cx)) {
        Some(op) => Err(op.error(cx, "trying to schedule a pass on an operation not marked as 'IsolatedFromAbove'")),
        None if found.is_empty() && anchor != ANY && !cx.defines_op(anchor) && !cx.allows_unregistered_dialects() => {
            let error = Diagnostic::error(Span::NONE, format!("the pipeline names '{anchor}', which is no known op"));
            Err(cx.explain_unknown_op(error, anchor))
        }
        None => Ok(found),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn notes(passes: &[Pass]) -> Vec<String> {
        let mut cx = Context::new();
        let module = cx.parse("input", "module @a {}  module @b {}").unwrap();
        let pipeline = passes.iter().cloned().fold(Pipeline::new(), Pipeline::then);
        let error = pipeline.run_trusting(&mut cx, module, &mut (), true).unwrap_err();
        error.notes().iter().map(|(_, note)| note.clone()).filter(|note| note.contains("left the IR")).collect()
    }

    #[test]
    fn bundled_passes_are_verified_at_the_end_and_before_any_other() {
        let clash = Pass::new("clash", "", |cx, root| {
            let name = cx.string_attr("same");
            root.descendants(cx).into_iter().for_each(|op| op.set_attribute(cx, "sym_name", name));
            Ok(())
        });
        let (idle, other) =
            (Pass::new("idle", "", |_, _| Ok(())), Pass::new("other", "", |_, _| panic!("it ran on invalid IR")));
        let both = ["the passes `clash`, `idle` left the IR in this state"];
        assert_eq!(notes(&[clash.clone().bundled(), idle.clone().bundled()]), both);
        assert_eq!(notes(&[clash.clone().bundled(), idle.clone().bundled(), other]), both);
        assert_eq!(notes(&[clash, idle.bundled()]), ["the pass `clash` left the IR in this state"]);
    }
}

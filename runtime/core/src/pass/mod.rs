//! Named transformations of the IR, and the pipeline that runs them.

mod options;
mod pipeline;
mod rules;
mod text;

use std::fmt;
use std::sync::Arc;

use brogue_spec::PassSpec;
pub use options::Options;
pub(crate) use pipeline::Observer;
pub use pipeline::Pipeline;

use crate::{Context, Op, Result};

type Run = dyn Fn(&mut Context, Op, &str) -> Result<()> + Send + Sync;

/// A transformation with a name. One that is [registered](Context::register_pass) gets a flag in [`crate::opt_main`].
///
/// A `Pass` record in a `.td` file gives one with typed options. This is the shorthand.
///
/// ```
/// let mark = brogue::Pass::new("mark", "Mark the module as seen", |cx, module| {
///     module.set_attribute(cx, "my.seen", brogue::Attribute::UNIT);
///     Ok(())
/// });
/// let mut cx = brogue::Context::new();
/// let module = cx.parse("input", "module {}")?;
/// mark.run(&mut cx, module, "")?;
/// assert!(module.attribute(&cx, "my.seen").is_some());
/// # Ok::<(), brogue::Diagnostic>(())
/// ```
#[derive(Clone)]
pub struct Pass {
    pub(crate) spec: PassSpec,
    /// What help calls the value, for a pass that reads its own and has no options.
    pub(crate) value_name: Option<&'static str>,
    /// The dialects and ops that it takes away.
    converts: Vec<&'static str>,
    run: Arc<Run>,
    /// Whether it is one of brogue's own, whose tests show that it keeps the bundled dialects' IR valid.
    is_bundled: bool,
}

impl Pass {
    /// Makes the pass of the flag `--name`. `run` is given the top op, which it changes in place.
    pub fn new(
        name: &'static str,
        help: &'static str,
        run: impl Fn(&mut Context, Op) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        let spec = PassSpec { name, summary: help, anchor: None, options: &[] };
        Self {
            spec,
            value_name: None,
            converts: Vec::new(),
            is_bundled: false,
            run: Arc::new(move |cx, root, _| run(cx, root)),
        }
    }

    /// Makes the pass of the flag `--name=VALUE`. `run` is also given the value.
    pub fn with_value(
        name: &'static str,
        value_name: &'static str,
        help: &'static str,
        run: impl Fn(&mut Context, Op, &str) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        let spec = PassSpec { name, summary: help, anchor: None, options: &[] };
        Self { spec, value_name: Some(value_name), converts: Vec::new(), is_bundled: false, run: Arc::new(run) }
    }

    /// Makes the pass of a definition.
    #[doc(hidden)]
    pub fn defined(
        spec: &PassSpec,
        run: impl Fn(&mut Context, Op, &Options<'_>) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        let spec = *spec;
        Self {
            spec,
            value_name: None,
            converts: Vec::new(),
            is_bundled: false,
            run: Arc::new(move |cx, root, text| run(cx, root, &Options::parse(&spec, text)?)),
        }
    }

    /// Makes it run on each op with this name (`func.func`) or interface (`FunctionOpInterface`) under what it is given.
    #[must_use]
    pub fn on_each(mut self, anchor: &'static str) -> Self {
        self.spec.anchor = Some(anchor);
        self
    }

    /// Says which dialects, and ops by their full names, it takes away. The error for one that is left names the pass.
    #[must_use]
    pub fn converting(mut self, names: impl IntoIterator<Item = &'static str>) -> Self {
        self.converts.extend(names);
        self
    }

    /// Tells whether it is [said](Pass::converting) to take this op away.
    pub fn converts(&self, cx: &Context, op: Op) -> bool {
        self.converts.iter().any(|&name| name == op.name(cx) || name == op.dialect(cx))
    }

    /// Marks it as one of brogue's own.
    #[doc(hidden)]
    #[must_use]
    pub fn bundled(self) -> Self {
        Self { is_bundled: true, ..self }
    }

    /// Returns the name of its flag, without dashes.
    pub fn name(&self) -> &'static str {
        self.spec.name
    }

    /// Runs the pass on `root` and verifies the result. `value` is what would follow its flag, and may be ignored.
    ///
    /// It also fails if the pass [emits](Context::emit) an error, and then returns the first.
    pub fn run(&self, cx: &mut Context, root: Op, value: &str) -> Result<()> {
        Pipeline::new().then_with(self.clone(), value).run(cx, root)
    }

    /// Checks what follows its flag.
    pub(crate) fn check_value(&self, value: &str) -> Result<()> {
        if self.value_name.is_some() { Ok(()) } else { Options::parse(&self.spec, value).map(drop) }
    }
}

impl fmt::Debug for Pass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Pass").field(&self.name()).finish()
    }
}

impl Context {
    /// Adds a pass, in place of any other of its name.
    pub fn register_pass(&mut self, pass: Pass) {
        self.passes.retain(|other| other.name() != pass.name());
        self.passes.push(pass);
    }

    /// Returns the registered passes.
    pub fn passes(&self) -> &[Pass] {
        &self.passes
    }

    /// Returns the registered passes, and the [general](crate::passes) ones whose names those have not taken.
    #[doc(hidden)]
    pub fn available_passes(&self) -> Vec<Pass> {
        let is_free = |pass: &Pass| self.passes.iter().all(|own| own.name() != pass.name());
        crate::passes::all()
            .into_iter()
            .chain([Pass::of_all_rules()])
            .filter(is_free)
            .chain(self.passes.iter().cloned())
            .collect()
    }

    /// Adds to a count of the pass that is running, which `--mlir-pass-statistics` shows.
    pub fn count(&mut self, what: &'static str, amount: usize) {
        if let Some(counts) = self.watch.counts.as_mut().filter(|_| amount > 0) {
            counts.push((what, amount));
        }
    }
}

/// What a command wants to be told of the work of passes.
#[derive(Default)]
pub(crate) struct Watch {
    pub counts: Option<Vec<(&'static str, usize)>>,
    /// A line for each rewrite.
    pub trace: Option<String>,
    /// Whether locations are shown only in diagnostics, so that a new op need not have one that is fused.
    pub drops_locations: bool,
}

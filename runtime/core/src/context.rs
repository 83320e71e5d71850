//! The owner of everything.

use brogue_support::{Diagnostic, SourceMap, Span};

use crate::builtin::Store;
use crate::ir::Arena;
use crate::registry::Registry;
use crate::{Location, Pass, Result};

/// Owns dialects, types, attributes, source text and IR. Everything else is a `Copy` handle into one context.
///
/// ```
/// let mut cx = brogue::Context::new();
/// cx.allow_unregistered_dialects(true);
/// let module = cx.parse("example.mlir", r#""demo.hello"() : () -> ()"#)?;
/// module.verify(&mut cx)?;
/// assert_eq!(module.descendants(&cx)[0].name(&cx), "demo.hello");
/// # Ok::<(), brogue::Diagnostic>(())
/// ```
pub struct Context {
    pub(crate) store: Store,
    pub(crate) sources: SourceMap,
    pub(crate) registry: Registry,
    pub(crate) ir: Arena,
    pub(crate) passes: Vec<Pass>,
    pub(crate) watch: crate::pass::Watch,
    pub(crate) spare_draft: Option<Box<crate::typed::DraftParts>>,
    diagnostics: Vec<Diagnostic>,
}

impl Context {
    /// Makes a context that knows the builtin dialect.
    pub fn new() -> Self {
        let mut cx = Self {
            store: Store::default(),
            sources: SourceMap::new(),
            registry: Registry::default(),
            ir: Arena::default(),
            passes: Vec::new(),
            watch: Default::default(),
            spare_draft: None,
            diagnostics: Vec::new(),
        };
        crate::builtin::register(&mut cx);
        cx
    }

    /// Returns the files that have been read, for rendering diagnostics.
    pub fn sources(&self) -> &SourceMap {
        &self.sources
    }

    /// Returns the files, to add one.
    pub fn sources_mut(&mut self) -> &mut SourceMap {
        &mut self.sources
    }

    /// Makes an error at a location.
    #[cold]
    pub fn error_at(&self, location: Location, message: impl Into<String>) -> Diagnostic {
        let error = Diagnostic::error(location.span(self), message);
        let error = match self.sources.place_in_bytecode(location.point()) {
            Some((file, offset)) => error.note(Span::NONE, format!("in `{file}`, at byte {offset}")),
            None => error,
        };
        match location.attribute() {
            Some(origin) => error.note(Span::NONE, format!("from {}", origin.display(self))),
            None => error,
        }
    }

    /// Records a warning or note, or an error after which a pass goes on. [`crate::opt_main`] reports them.
    pub fn emit(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    /// Returns what has been [emitted](Context::emit), and forgets it.
    pub fn take_diagnostics(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.diagnostics)
    }

    /// Runs `work`. If it succeeds but emits errors, the first of them is taken out of the record and returned.
    pub(crate) fn failing_on_emitted_errors<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let earlier = self.diagnostics.len();
        let value = work(self)?;
        match self.diagnostics.iter().skip(earlier).position(Diagnostic::is_error) {
            Some(first) => Err(self.diagnostics.remove(earlier + first)),
            None => Ok(value),
        }
    }

    /// Renders a diagnostic with its source lines, without colour.
    pub fn render(&self, diagnostic: &Diagnostic) -> String {
        brogue_support::render(std::slice::from_ref(diagnostic), &self.sources, false)
    }
}

impl Default for Context {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Context {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Context").finish_non_exhaustive()
    }
}

//! Reduces expressions, by substituting variables and folding the operators whose operands are then known.

mod convert;
mod dags;
mod fold;
mod lists;
mod lookup;
mod record;
mod regex;
mod resolve;
mod strings;
mod verify;

use std::rc::Rc;
use std::sync::Arc;

use brogue_support::{Diagnostic, Span, limits, with_stack};
use foldhash::{HashMap, HashSet};

use super::store::{Head, Layout, Lineage, LineageId, Op, RecordId, Store, Symbol, TypeId, ValueId};
pub(super) use resolve::{Binding, Bindings, Operands, Resolver};

pub(super) type Result<T> = std::result::Result<T, Failure>;

/// Why something has no result: a diagnostic, or none if that follows from an error already reported.
pub(super) struct Failure(pub Option<Diagnostic>);

impl Failure {
    pub const REPORTED: Failure = Failure(None);

    pub fn map(self, change: impl FnOnce(Diagnostic) -> Diagnostic) -> Failure {
        Failure(self.0.map(change))
    }
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Failure(Some(diagnostic))
    }
}

pub(super) fn fail<T>(span: Span, message: impl Into<String>) -> Result<T> {
    Err(Diagnostic::error(span, message).into())
}

/// The record on whose behalf something is evaluated.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Owner {
    Nobody,
    /// One that may still change.
    Open,
    /// A def whose fields are being resolved against each other, as its last step.
    Finishing(RecordId),
}

pub(super) struct Evaluator {
    pub store: Store,
    pub diagnostics: Vec<Diagnostic>,
    pub owner: Owner,
    /// A limit was reached, so nothing more is evaluated.
    pub halted: bool,
    /// Names whose definitions failed. A use of one fails with no further message.
    pub broken: HashSet<Symbol>,
    /// A statement failed that might have defined any name.
    pub lost_defs: bool,
    /// The classes whose template arguments are being substituted, outermost first.
    expanding: Vec<RecordId>,
    /// Whether this is an arm of an `!if` whose condition is not known yet.
    undecided: bool,
    depth: usize,
    steps: u64,
    next_audit: u64,
    /// Bytes in use besides those of values.
    bytes: usize,
    anonymous_count: u32,
    /// The def that each `Class<arguments>` stands for.
    instances: HashMap<ValueId, ValueId>,
    /// The result of adding a class to a lineage.
    lineage_steps: HashMap<(LineageId, RecordId, LineageId), LineageId>,
    /// The union of two layouts, by their addresses. The entry holds them so that those stay in use.
    layout_unions: HashMap<(usize, usize), [Arc<Layout>; 3]>,
    empty_layout: Arc<Layout>,
    regexes: HashMap<ValueId, Rc<regex_lite::Regex>>,
    scratch: String,
}

impl Evaluator {
    pub fn new() -> Self {
        let mut store = Store::default();
        store.reserve();
        store.lineages.push(Lineage { direct: Vec::new(), all: Vec::new(), ty: TypeId::ANY_RECORD });
        Evaluator {
            store,
            diagnostics: Vec::new(),
            owner: Owner::Nobody,
            halted: false,
            broken: HashSet::default(),
            lost_defs: false,
            expanding: Vec::new(),
            undecided: false,
            depth: 0,
            steps: 0,
            next_audit: 0,
            bytes: 0,
            anonymous_count: 0,
            instances: HashMap::default(),
            lineage_steps: HashMap::default(),
            layout_unions: HashMap::default(),
            empty_layout: Arc::default(),
            regexes: HashMap::default(),
            scratch: String::new(),
        }
    }

    pub fn with_owner<T>(&mut self, owner: Owner, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.owner, owner);
        let outcome = work(self);
        self.owner = outer;
        outcome
    }

    /// Runs one level of a recursion whose depth the input decides.
    #[inline]
    pub fn nested<T>(&mut self, span: Span, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= limits::TABLEGEN_EVALUATION_DEPTH {
            return Err(self.too_deep(span));
        }
        self.depth += 1;
        // A few levels fit well inside the margin that `with_stack` keeps.
        let outcome = if self.depth.is_multiple_of(8) { with_stack(|| work(self)) } else { work(self) };
        self.depth -= 1;
        outcome
    }

    #[cold]
    fn too_deep(&mut self, span: Span) -> Failure {
        self.past_limit(span, limits::TABLEGEN_EVALUATION_DEPTH, "levels of evaluation")
            .map(|error| error.help("a class that uses itself needs an `!if` that ends the recursion"))
    }

    /// Counts work towards the limit.
    #[inline]
    pub fn spend(&mut self, steps: usize, span: Span) -> Result<()> {
        self.steps += steps as u64;
        if self.steps < self.next_audit { Ok(()) } else { self.audit(span) }
    }

    /// Counts memory, besides that of values, towards the limit.
    pub fn occupy(&mut self, bytes: usize, span: Span) -> Result<()> {
        self.bytes += bytes;
        self.spend(bytes / 32, span)
    }

    #[cold]
    fn audit(&mut self, span: Span) -> Result<()> {
        self.next_audit = self.steps + (1 << 16);
        if self.steps > limits::TABLEGEN_STEPS {
            return Err(self.past_limit(span, limits::TABLEGEN_STEPS as usize, "steps of evaluation"));
        }
        self.within(self.bytes + self.store.values.size(), limits::TABLEGEN_MEMORY_BYTES, "bytes of records", span)
    }

    #[inline]
    pub fn within(&mut self, amount: usize, limit: usize, what: &str, span: Span) -> Result<()> {
        if amount <= limit { Ok(()) } else { Err(self.past_limit(span, limit, what)) }
    }

    #[cold]
    fn past_limit(&mut self, span: Span, limit: usize, what: &str) -> Failure {
        self.halted = true;
        Diagnostic::error(span, format!("this is past the limit of {limit} {what}")).into()
    }

    /// Checks a length before anything that long is made.
    pub fn check_length(&mut self, length: usize, span: Span) -> Result<()> {
        self.within(length, limits::TABLEGEN_LIST_LENGTH, "elements in a list", span)
    }

    /// Makes a node as it is, with no attempt to fold it.
    pub fn node(&mut self, head: Head, operands: &[ValueId]) -> Result<ValueId> {
        self.spend(4 + operands.len(), head.span)?;
        let id = self.store.values.node(head, operands);
        let node = self.store.values.get(id);
        let (depth, weight) = (node.depth.into(), node.weight as usize);
        self.within(depth, limits::TABLEGEN_EVALUATION_DEPTH, "levels in a value", head.span)?;
        self.within(weight, limits::TABLEGEN_VALUE_BYTES, "bytes in a value", head.span)?;
        Ok(id)
    }

    pub fn int(&mut self, number: i64) -> ValueId {
        self.steps += 4;
        self.store.values.int(number)
    }

    /// Makes a list. Its type is that of the list, not of an element.
    pub fn list(&mut self, ty: TypeId, elements: &[ValueId], span: Span) -> Result<ValueId> {
        self.check_length(elements.len(), span)?;
        self.node(Head::new(Op::List, ty, span), elements)
    }

    pub fn bits(&mut self, bits: &[ValueId], span: Span) -> Result<ValueId> {
        let ty = self.bits_type(bits.len(), span)?;
        self.node(Head::new(Op::Bits, ty, span), bits)
    }

    pub fn bits_type(&mut self, width: usize, span: Span) -> Result<TypeId> {
        self.within(width, limits::TABLEGEN_BITS_WIDTH, "bits in a value", span)?;
        Ok(self.store.types.bits(width))
    }

    pub fn def_value(&mut self, def: RecordId) -> ValueId {
        let head = Head::new(Op::Def, self.store.lineage(def).ty, Span::NONE).with_data(def.0);
        self.store.values.node(head, &[])
    }

    /// Records a diagnostic, and lets evaluation go on unless there are too many.
    pub fn report(&mut self, diagnostic: Diagnostic) {
        let full = self.diagnostics.len() >= limits::TABLEGEN_ERRORS;
        self.halted |= full && diagnostic.is_error();
        if (!full || diagnostic.is_error()) && self.diagnostics.last() != Some(&diagnostic) {
            self.diagnostics.push(diagnostic);
        }
    }
}

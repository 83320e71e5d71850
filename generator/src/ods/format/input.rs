//! What the format compiler is given, and what it gives back.

use brogue_spec::{DefSpec, OpSpec, OpSyntax, Part, Term};
use brogue_support::Span;

use crate::ods::Member;
use crate::tablegen::Text;

/// An op whose format is to be compiled.
pub(crate) struct OpInput<'a> {
    /// Its `syntax` and `bindings` are not read.
    pub spec: &'a OpSpec,
    /// These five are parallel to the spec's lists.
    pub operands: &'a [Member],
    pub results: &'a [Member],
    pub slots: &'a [Member],
    pub regions: &'a [Member],
    pub successors: &'a [Member],
    /// A `ClauseOp` without one gets its clauses, its regions and `attr-dict`.
    pub format: Option<Text<'a>>,
    /// For a `ClauseOp`, its clauses in order.
    pub clauses: Option<&'a [ClauseInput<'a>]>,
    /// What says the types that a format leaves out, in the order of the traits. The traits that `spec.traits`
    /// holds are not repeated here.
    pub type_rules: &'a [TypeRule],
    /// The operand and result groups whose C++ class is that of a `TypeDef`, with its name (`!llvm.ptr`).
    pub type_defs: &'a [(Part, &'static str)],
    /// The slots whose `storageType` is plain `::mlir::Attribute`.
    pub untyped_slots: &'a [u16],
    /// The enum properties that are written `name<case>`, with that name.
    pub named_enums: &'a [(u16, &'static str)],
    /// Whether a hook can infer its result types.
    pub has_inference_hook: bool,
    /// The record's name in its `def`.
    pub span: Span,
}

/// A clause of a `ClauseOp`.
pub(crate) struct ClauseInput<'a> {
    pub format: Text<'a>,
    pub required: bool,
}

/// A way to know a type without reading it.
#[derive(Clone, Debug)]
pub(crate) enum TypeRule {
    /// `AllTypesMatch`: these operands, results and slots have one type.
    Same(Vec<Part>),
    /// `TypesMatchWith`: `source` starts with `Step::Part(from)` and gives the type of `target`.
    Derived { target: Part, from: Part, source: Term },
    /// The constraint of this operand or result group is buildable.
    Buildable(Part, Term),
}

/// An op's compiled format.
pub(crate) struct OpFormat {
    pub syntax: OpSyntax,
    /// For `OpSpec::bindings`.
    pub bindings: &'static [u16],
    /// For `Op::format`: the text, with clauses spelled out.
    pub text: String,
}

/// An attribute or type whose format is to be compiled.
pub(crate) struct DefInput<'a> {
    /// Its `syntax` is not read.
    pub spec: &'a DefSpec,
    /// Parallel to `spec.parameters`.
    pub parameters: &'a [Member],
    pub format: Text<'a>,
}

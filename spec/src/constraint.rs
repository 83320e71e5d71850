//! Conditions on types, attributes, regions and whole ops.

use crate::{Constant, Part};

/// A predicate with the words that describe it in a diagnostic.
#[derive(Clone, Copy, Debug)]
pub struct Constraint {
    /// The summary in the definition, such as `32-bit signless integer`.
    pub summary: &'static str,
    /// The condition.
    pub predicate: Predicate,
}

impl Constraint {
    /// Holds for everything.
    pub const ANY: Self = Self { summary: "", predicate: Predicate::And(&[]) };
}

/// A condition on a subject: a type, an attribute, a region, an op, a number or a list.
///
/// A condition that does not apply to its subject, such as the rank of an integer, is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Predicate {
    /// All hold. With none, it is true.
    And(&'static [Predicate]),
    /// One holds. With none, it is false.
    Or(&'static [Predicate]),
    /// It does not hold.
    Not(&'static Predicate),
    /// The subject is of a builtin kind.
    Is(Kind),
    /// The subject is an integer type, of this width and signedness where they are given.
    Integer(Option<u32>, Option<Signedness>),
    /// The subject is an instance of a definition, named as in [`crate::DefSpec::name`].
    Def(&'static str),
    /// The subject has an interface or trait, named as in [`crate::OpSpec::markers`].
    Has(&'static str),
    /// The subject is this attribute or type.
    Equals(Constant),
    /// The subject is a number, or an integer attribute, that compares so with this one.
    Compare(Comparison, i64),
    /// The subject is a number, or an integer attribute, with no bit outside this mask.
    WithinBits(u64),
    /// The subject is a number, or an integer attribute, with exactly one bit set.
    PowerOfTwo,
    /// The subject is a list or dense array of integers in which none is below the one before; nor equal, if strict.
    Sorted {
        /// Whether equal neighbours are refused.
        strict: bool,
    },
    /// It holds for what the term gives. Where that is an absent operand, result or slot, it is true.
    On(Term, &'static Predicate),
    /// It holds for each item of a list, an array or dense array attribute, or a tuple type.
    Each(&'static Predicate),
    /// The terms give equal results, leaving out those that start at something absent.
    Same(&'static [Term]),
    /// A Rust function decides, named `dialect.function`. Where it is missing, the condition is not checked.
    Hook(&'static str),
}

/// A path from a subject to something about it.
pub type Term = &'static [Step];

/// One step of a [`Term`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// From an op: a slot's attribute, a region, or a group's type (a list of types if it is variadic).
    Part(Part),
    /// From anything: this attribute or type.
    Constant(Constant),
    /// The type of a typed attribute, or the one that a type attribute holds. A type gives itself.
    Type,
    /// The element type of a shaped or complex type.
    ElementType,
    /// The element type of a shaped type, or any other type itself.
    ElementTypeOrSelf,
    /// A shaped type with this element type in place of its own. Any other type gives the element type alone.
    WithElementType(Constant),
    /// The list of dimensions of a ranked type. A dynamic one is `i64::MIN`.
    Shape,
    /// The list of a vector's scalable flags, as 0 and 1.
    ScalableDims,
    /// The number of elements of a type with a static shape.
    ElementCount,
    /// The width of an integer or float type.
    Width,
    /// The length of a list, array, dense array, dictionary, string or tuple; the number of a region's blocks.
    Length,
    /// An item of a list, array, dense array or tuple. A negative index counts from the end.
    Item(i32),
    /// A list without its last item.
    DropLast,
    /// The list of the types in a tuple, with nested tuples opened.
    Flatten,
    /// A list that has the element type of a static shape once for each of its elements.
    Elements,
    /// A parameter of a dialect's attribute or type.
    Parameter(u16),
    /// The list of a function type's inputs.
    Inputs,
    /// The list of a function type's results.
    Results,
    /// A Rust function from type to type, named `dialect.function`.
    Hook(&'static str),
}

/// How an integer type reads its top bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Signedness {
    /// `i32`: each op decides.
    Signless,
    /// `si32`.
    Signed,
    /// `ui32`.
    Unsigned,
}

/// A relation between two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    /// `==`
    Equal,
    /// `>=`
    AtLeast,
    /// `<=`
    AtMost,
}

/// A class of builtin types or attributes, named after MLIR's C++ class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Kind {
    IndexType,
    FloatType,
    NoneType,
    ComplexType,
    FunctionType,
    TupleType,
    VectorType,
    RankedTensorType,
    UnrankedTensorType,
    MemRefType,
    /// A memref whose layout is none, strided, or one affine result with no division or remainder.
    StridedMemRefType,
    UnrankedMemRefType,
    OpaqueType,
    UnitAttr,
    BoolAttr,
    IntegerAttr,
    FloatAttr,
    StringAttr,
    TypeAttr,
    ArrayAttr,
    DictionaryAttr,
    SymbolRefAttr,
    FlatSymbolRefAttr,
    /// [`Step::Type`] gives its element type.
    DenseArrayAttr,
    DenseElementsAttr,
    DenseResourceElementsAttr,
    SparseElementsAttr,
    AffineMapAttr,
    IntegerSetAttr,
    StridedLayoutAttr,
    DistinctAttr,
    LocationAttr,
    TypedAttr,
}

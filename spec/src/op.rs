//! The shape of an op.

use crate::{Constraint, EffectSpec, Element, Expr, Part, Requirement, Roles, Slot, Term};

/// One op of a dialect.
#[derive(Clone, Copy, Debug)]
pub struct OpSpec {
    /// The full name, such as `omp.target`.
    pub name: &'static str,
    /// The C++ class that MLIR would give it, such as `::mlir::omp::TargetOp`, by which other definitions may name it.
    pub class: &'static str,
    /// The named groups of operands.
    pub operands: &'static [ValueGroup],
    /// The named groups of results.
    pub results: &'static [ValueGroup],
    /// The inherent attributes and properties. Segment sizes are not among them: see [`Traits`].
    pub slots: &'static [Slot],
    /// The regions. Only the last may be variadic.
    pub regions: &'static [RegionSpec],
    /// The successors. Only the last may be variadic.
    pub successors: &'static [SuccessorSpec],
    /// The traits that the runtime acts on.
    pub traits: Traits,
    /// Its interfaces and remaining traits by qualified name (`::mlir::CallOpInterface`), and its clauses (`omp.IfClause`).
    pub markers: &'static [&'static str],
    /// The ops that may be its parent, each by its name, or by C++'s name for its class or an interface. Empty allows any.
    pub parents: &'static [&'static str],
    /// The op that ends each region, by its name or class. The custom form leaves it out.
    pub implicit_terminator: Option<&'static str>,
    /// The dialect whose prefix may be left out directly inside its regions.
    pub default_dialect: Option<&'static str>,
    /// Constraints on the op as a whole, such as `AllTypesMatch`.
    pub constraints: &'static [Constraint],
    /// The operand groups, in ascending order, that are bound to the entry arguments of the first region.
    pub bindings: &'static [u16],
    /// How a builder finds the result types that it is not given.
    pub inferred_results: &'static [Inference],
    /// What it does to memory. The list is whole only with [`Traits::KNOWN_EFFECTS`].
    pub effects: &'static [EffectSpec],
    /// The parts that its interfaces are about.
    pub roles: &'static Roles,
    /// What it checks, beside its constraints.
    pub requires: &'static [Requirement],
    /// Its meaning: each result, from the operands and slots. There a result's part is its type.
    pub computes: &'static [Expr],
    /// When it may run where it otherwise would not.
    pub speculatable: Option<&'static Expr>,
    /// The index of the successor or region that it takes.
    pub picks: Option<&'static Expr>,
    /// The custom form.
    pub syntax: OpSyntax,
}

impl OpSpec {
    /// The base for struct update syntax.
    pub const EMPTY: Self = Self {
        name: "",
        class: "",
        operands: &[],
        results: &[],
        slots: &[],
        regions: &[],
        successors: &[],
        traits: Traits::NONE,
        markers: &[],
        parents: &[],
        implicit_terminator: None,
        default_dialect: None,
        constraints: &[],
        bindings: &[],
        inferred_results: &[],
        effects: &[],
        roles: &Roles::EMPTY,
        requires: &[],
        computes: &[],
        speculatable: None,
        picks: None,
        syntax: OpSyntax::Generic,
    };

    /// For a `ConstantLike` op, returns the slot that is its value: the one of that name, or else the only one.
    pub fn constant_slot(&self) -> Option<usize> {
        let is_constant = self.traits.has(Traits::CONSTANT_LIKE) && self.results.len() == 1 && self.operands.is_empty();
        let named = self.slots.iter().position(|slot| slot.name == "value");
        named.or((self.slots.len() == 1).then_some(0)).filter(|_| is_constant)
    }
}

/// A named run of operands or results.
#[derive(Clone, Copy, Debug)]
pub struct ValueGroup {
    /// The name in the definition. A result's may be empty.
    pub name: &'static str,
    /// How many values it holds.
    pub arity: Arity,
    /// What each value's type must satisfy.
    pub constraint: &'static Constraint,
}

/// How many values a group holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arity {
    /// Exactly one.
    Single,
    /// None or one.
    Optional,
    /// Any number.
    Variadic,
    /// A list of lists, whose lengths are the `array<i32>` in this slot.
    Nested(u16),
}

/// A named region, or a run of them.
#[derive(Clone, Copy, Debug)]
pub struct RegionSpec {
    /// The name in the definition.
    pub name: &'static str,
    /// Whether it stands for any number of regions.
    pub variadic: bool,
    /// What each region must satisfy.
    pub constraint: &'static Constraint,
}

/// A named successor, or a run of them.
#[derive(Clone, Copy, Debug)]
pub struct SuccessorSpec {
    /// The name in the definition.
    pub name: &'static str,
    /// Whether it stands for any number of blocks.
    pub variadic: bool,
    /// The operand group that becomes the block's arguments. A variadic successor's is [`Arity::Nested`].
    pub arguments: Option<u16>,
}

/// The types of one group, worked out from other parts of the op.
#[derive(Clone, Copy, Debug)]
pub struct Inference {
    /// An operand or result group.
    pub target: Part,
    /// Gives a type for every value of the group, or a list with one for each.
    pub source: Term,
}

/// The custom form of an op.
#[derive(Clone, Copy, Debug)]
pub enum OpSyntax {
    /// It has none.
    Generic,
    /// Hooks read and print it.
    Hook,
    /// That of `func.func`.
    Function,
    /// A compiled format.
    Format {
        /// What follows the op's name.
        elements: &'static [Element],
        /// The types that the text leaves out, each after those that it depends on.
        inferred: &'static [Inference],
        /// Whether the op's inference hook then gives the result types.
        infers_results: bool,
    },
}

/// A set of the traits that the runtime acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Traits(u64);

macro_rules! traits {
    ($($(#[$doc:meta])* $name:ident = $bit:literal,)*) => {
        impl Traits {
            $($(#[$doc])* pub const $name: Self = Self(1 << $bit);)*

            /// Each trait with the name of its constant.
            pub const NAMED: &[(&str, Self)] = &[$((stringify!($name), Self::$name)),*];
        }
    };
}

traits! {
    /// Ends a block.
    TERMINATOR = 0,
    /// Its blocks need no terminator.
    NO_TERMINATOR = 1,
    /// Each region has at most one block.
    SINGLE_BLOCK = 2,
    /// Its regions use no value from outside.
    ISOLATED_FROM_ABOVE = 3,
    /// Its regions have no entry arguments.
    NO_REGION_ARGUMENTS = 4,
    /// Its regions are graphs, where a use may come before its definition.
    GRAPH_REGIONS = 5,
    /// Defines the symbol in `sym_name`.
    SYMBOL = 6,
    /// Its region is a scope of symbols.
    SYMBOL_TABLE = 7,
    /// The op holds the size of each operand group, written `operandSegmentSizes`.
    OPERAND_SEGMENTS = 8,
    /// The op holds the size of each result group, written `resultSegmentSizes`.
    RESULT_SEGMENTS = 9,
    /// All operands have one type.
    SAME_TYPE_OPERANDS = 10,
    /// All operands and results have compatible types.
    SAME_OPERANDS_AND_RESULT_TYPE = 11,
    /// All operands have compatible shapes.
    SAME_OPERANDS_SHAPE = 12,
    /// All operands and results have compatible shapes.
    SAME_OPERANDS_AND_RESULT_SHAPE = 13,
    /// All operands have one element type.
    SAME_OPERANDS_ELEMENT_TYPE = 14,
    /// All operands and results have one element type.
    SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE = 15,
    /// Applies to each element of its vector or tensor operands.
    ELEMENTWISE = 16,
    /// Its effects are all listed, but for those of the ops in its regions.
    KNOWN_EFFECTS = 17,
    /// Has the memory effects of the ops in its regions.
    RECURSIVE_MEMORY_EFFECTS = 18,
    /// Gives a constant.
    CONSTANT_LIKE = 19,
    /// Its operands may change places.
    COMMUTATIVE = 20,
    /// Stack allocations inside it end with it.
    AUTOMATIC_ALLOCATION_SCOPE = 21,
    /// Results print under the names of their groups.
    NAMED_RESULTS = 22,
    /// The generic form has its slots among the attributes, and not in `<{ }>`.
    NO_PROPERTIES = 23,
    /// All ranked operands and results have one rank.
    SAME_OPERANDS_AND_RESULT_RANK = 24,
    /// Each result is a float, or a vector or tensor of floats.
    FLOAT_RESULTS = 25,
    /// Each ranked tensor result has the shape that the operands broadcast to.
    BROADCAST_RESULTS = 26,
    /// Only C++ knows which of its regions are graphs, so each with one block may be.
    UNKNOWN_REGION_KINDS = 27,
    /// May run where it otherwise would not, whatever its operands.
    ALWAYS_SPECULATABLE = 28,
    /// The same, if that is so of the ops in its regions.
    RECURSIVELY_SPECULATABLE = 29,
    /// `f(f(x))` is `f(x)`, and `f(x, x)` is `x`.
    IDEMPOTENT = 30,
    /// `f(f(x))` is `x`.
    INVOLUTION = 31,
    /// Leaves its region, and hands its operands to the op that holds that.
    RETURN_LIKE = 32,
    /// Its operands are checked against the results of the function that holds it.
    FUNCTION_RETURN = 33,
    /// A function, whose entry block and attributes are checked against its signature.
    CHECKED_FUNCTION = 34,
    /// Its regions may run many times.
    LOOP = 35,
    /// Does nothing but pass its operands to its only successor.
    JUMP = 36,
    /// A function that holds it is never inlined.
    NOT_INLINABLE = 37,
    /// Holds the constants of dialects that have no op for them.
    DEFAULT_CONSTANT = 38,
    /// Only a hook knows how bytecode stores its properties.
    OWN_ENCODING = 39,
}

impl Traits {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// Returns the union of both sets.
    #[must_use]
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Returns whether any trait of `other` is in the set.
    #[inline]
    pub const fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

//! The functions that a dialect supplies for what its definitions cannot say.
//!
//! Generated code makes these tables from the hook traits that users implement.

pub mod optional;

use std::ops::Range;

use bstr::BStr;

use crate::Effects;
use crate::bytecode::{Decoder, Encoder};
use crate::interface::{Callee, Edge, Shape, Signature};

use crate::{
    Attribute, Block, Context, NamedAttribute, Names, Op, OpState, OperandRef, Parser, Printer, Region, Result, Type,
    Value,
};

pub(crate) type VerifyOp = fn(&Context, Op) -> Result<()>;
pub(crate) type ParseOp = fn(&mut Parser<'_>, &mut OpState) -> Result<()>;
pub(crate) type PrintOp = fn(&mut Printer<'_>, Op);
pub(crate) type InferResultTypes = fn(&mut Context, &OpState) -> Result<Vec<Type>>;
pub(crate) type NameResults = fn(&Context, Op, &mut Names);
pub(crate) type NameBlockArguments = fn(&Context, Op, Region, &mut Names);
pub(crate) type VerifyDef = fn(&Context, &[Option<Attribute>]) -> Result<(), String>;
pub(crate) type ParseDef = fn(&mut Parser<'_>) -> Result<Attribute>;
pub(crate) type PrintDef = fn(&mut Printer<'_>, &[Option<Attribute>]);
pub(crate) type ParseCustom = fn(&mut Parser<'_>, &mut [ParseArgument]) -> Result<()>;
pub(crate) type PrintCustom = fn(&mut Printer<'_>, &[PrintArgument<'_>]);
pub(crate) type VerifyAttribute = fn(&Context, Op, &BStr, Attribute) -> Result<()>;

pub(crate) type VerifyParameter = fn(&Context, Op, Type, NamedAttribute) -> Result<()>;
pub(crate) type OfOp<T> = fn(&Context, Op) -> T;
pub(crate) type Call = OfOp<Option<(Callee, Range<usize>)>>;
pub(crate) type Fold = fn(&mut Context, Op, &[Option<Attribute>]) -> Option<Vec<crate::Folded>>;
pub(crate) type Canonicalize = fn(&mut crate::Builder<'_>, Op) -> Result<crate::Rewrite>;
pub(crate) type SuccessorOperands = fn(&Context, Op, usize) -> Option<Range<usize>>;
pub(crate) type Pick = fn(&Context, Op, &[Option<Attribute>]) -> Option<usize>;
pub(crate) type OfInstance<T> = fn(&mut Context, &[Option<Attribute>]) -> Option<T>;
pub(crate) type WithElementType = fn(&mut Context, Type, Type) -> Type;

pub(crate) type Properties = (fn(&mut Decoder<'_>, &mut OpState) -> Result<()>, fn(&mut Encoder<'_>, Op));

/// The methods of [`crate::hook::Encoding`].
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Encoding {
    pub(crate) read_attribute: fn(&mut Decoder<'_>) -> Result<Attribute>,
    pub(crate) read_type: fn(&mut Decoder<'_>) -> Result<Type>,
    pub(crate) read_version: fn(&mut Decoder<'_>) -> Result<u64>,
    pub(crate) write_attribute: fn(&mut Encoder<'_>, Attribute) -> bool,
    pub(crate) write_type: fn(&mut Encoder<'_>, Type) -> bool,
    pub(crate) write_version: fn(&mut Encoder<'_>),
}

/// A name for each optional hook, by which a definition asks for it.
#[doc(hidden)]
pub mod asked {
    macro_rules! names {
        ($($name:ident)*) => { $(pub enum $name {})* };
    }
    names!(Alias Branch Call Canonicalize Effects Fold Function Pick Properties RegionBranch Shaped Speculation Typed);
}

/// One hook. A table pairs it with the name of its owner, which each variant states.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum Hook {
    /// Of an op, or of a clause, trait or interface by its marker.
    VerifyOp(VerifyOp),
    /// Of an op. Runs after the ops in its regions are verified.
    VerifyRegions(VerifyOp),
    /// Of an op. Runs after everything in the enclosing symbol table is verified.
    VerifySymbolUses(VerifyOp),
    /// Of an op.
    OpSyntax(ParseOp, PrintOp),
    /// Of an op.
    InferResultTypes(InferResultTypes),
    /// Of an op.
    NameResults(NameResults),
    /// Of an op.
    NameBlockArguments(NameBlockArguments),
    /// Of a definition, such as `#omp.flags`. It is given the parameters.
    VerifyDef(VerifyDef),
    /// Of a definition. The parser gives a type as a type attribute.
    DefSyntax(ParseDef, PrintDef),
    /// Of a custom directive, named as in its `Custom`.
    Custom(ParseCustom, PrintCustom),
    /// Of a `Predicate::Hook` on types.
    TypePredicate(fn(&Context, Type) -> bool),
    /// Of a `Predicate::Hook` on attributes.
    AttributePredicate(fn(&Context, Attribute) -> bool),
    /// Of a `Predicate::Hook` on regions.
    RegionPredicate(fn(&Context, Region) -> bool),
    /// Of a `Predicate::Hook` on ops.
    OpPredicate(fn(&Context, Op) -> bool),
    /// Of a `Step::Hook`. `None` means that the type has no counterpart.
    TypeFunction(fn(&mut Context, Type) -> Option<Type>),
    /// Of a dialect. Checks each discardable attribute whose name starts with the dialect's.
    VerifyAttribute(VerifyAttribute),
    /// Of a dialect. Does the same for the attributes of a function's arguments, or (if flagged) of its results.
    VerifyParameter(bool, VerifyParameter),
    /// Of a dialect.
    Encoding(&'static Encoding),
    /// Of an op, as are those up to `Canonicalize`. Each is that of its namesake in [`crate::hook`].
    Effects(OfOp<Option<Effects>>),
    Speculation(OfOp<bool>),
    Call(Call),
    Function(OfOp<Signature>, OfOp<bool>),
    Branch(SuccessorOperands),
    RegionBranch(OfOp<Vec<Edge>>),
    Pick(Pick),
    Properties(Properties),
    Fold(Fold),
    Canonicalize(Canonicalize),
    /// Of an `Expr::Hook`. `None` means that the rule does not match.
    Native(fn(&mut crate::Builder<'_>, &[crate::expression::Val]) -> Option<crate::expression::Val>),
    /// Of a definition, as are the next two.
    Alias(OfInstance<String>),
    Typed(OfInstance<Type>),
    Shaped(OfInstance<Shape>, WithElementType),
}

/// What a custom directive's parser fills in. The hook gets `&mut` of the contents.
#[doc(hidden)]
#[derive(Debug)]
pub enum ParseArgument {
    Operands(Vec<OperandRef>),
    Types(Vec<Type>),
    Slot(Option<Attribute>),
    Regions(Vec<Region>),
    Successors(Vec<Block>),
    AttrDict(Vec<NamedAttribute>),
}

/// What a custom directive's printer is given.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub enum PrintArgument<'a> {
    Operands(&'a [Value]),
    Types(&'a [Type]),
    Slot(Option<Attribute>),
    Regions(&'a [Region]),
    Successors(&'a [Block]),
    AttrDict(&'a [NamedAttribute]),
}

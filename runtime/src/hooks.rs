//! The functions that a dialect supplies for what its definitions cannot say.
//!
//! Generated code makes these tables from the hook traits that users implement.

use bstr::BStr;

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

/// One hook. A table pairs it with the name of its owner, which each variant states.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub enum Hook {
    /// Of an op, or of a clause by its marker.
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

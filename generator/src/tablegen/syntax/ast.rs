//! The syntax tree of a statement.

use brogue_support::Span;

use crate::tablegen::store::{Op, Symbol, TypeId, ValueId};

#[derive(Clone, Copy)]
pub struct Name {
    pub symbol: Symbol,
    pub span: Span,
}

pub struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

pub enum StatementKind {
    Check(Check),
    Class { name: Name, parameters: Vec<Declaration>, parents: Vec<ClassRef>, body: Vec<Item> },
    Def { keyword: Span, name: Option<Expr>, parents: Vec<ClassRef>, body: Vec<Item> },
    Defm { name: Option<Expr>, parents: Vec<ClassRef> },
    Defset { ty: Type, name: Name, body: Vec<Statement> },
    Deftype { name: Name, ty: Type },
    Defvar(Name, Expr),
    Foreach { variable: Name, sequence: Sequence, body: Block },
    If { condition: Expr, then: Block, otherwise: Option<Block> },
    Let { bindings: Vec<Let>, body: Block },
    Multiclass { name: Name, parameters: Vec<Declaration>, parents: Vec<ClassRef>, body: Vec<Statement> },
}

/// One statement, or several in braces.
pub struct Block {
    pub statements: Vec<Statement>,
    pub braced: bool,
}

/// What a `foreach` runs over.
pub enum Sequence {
    /// A list, or a range with no braces.
    Bare(Piece),
    Braced(Vec<Piece>),
}

/// An item in the body of a class or def.
pub enum Item {
    Check(Check),
    Defvar(Name, Expr),
    Field(Declaration),
    Let(Let),
}

/// An `assert`, or with no condition a `dump`.
pub struct Check {
    pub condition: Option<Expr>,
    pub message: Expr,
}

/// A field or a template argument.
pub struct Declaration {
    pub has_field_keyword: bool,
    pub ty: Type,
    pub name: Name,
    pub value: Option<Expr>,
}

pub struct Let {
    pub name: Name,
    pub bits: Vec<Piece>,
    pub value: Expr,
}

/// A class or multiclass, with its template arguments.
pub struct ClassRef {
    pub name: Name,
    pub arguments: Vec<Argument>,
    pub span: Span,
}

pub struct Argument {
    pub name: Option<Name>,
    pub value: Expr,
}

pub struct Type {
    pub kind: TypeKind,
    pub span: Span,
}

pub enum TypeKind {
    Simple(TypeId),
    Code,
    Bits(ValueId),
    List(Box<Type>),
    Named(Symbol),
}

pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

pub enum ExprKind {
    Literal(ValueId),
    /// Adjacent string literals.
    Strings(Vec<ValueId>),
    Name(Symbol),
    Instance(Box<ClassRef>),
    Bits(Vec<Expr>),
    List(Vec<Expr>, Option<Box<Type>>),
    /// The operator, then the arguments.
    Dag(Vec<DagItem>),
    /// The operands of `!cond` alternate between conditions and values.
    Operator(Op, Option<Box<Type>>, Vec<Expr>),
    BitRange(Box<Expr>, Vec<Piece>),
    Slice {
        list: Box<Expr>,
        pieces: Vec<Piece>,
        trailing_comma: bool,
    },
    Field(Box<Expr>, Name),
    /// A `#` at the very end counts as an operand that is `None`.
    Paste(Box<Expr>, Vec<Option<Expr>>),
}

pub struct DagItem {
    pub value: Option<Expr>,
    pub name: Option<Name>,
}

/// An index, or a range of them.
pub struct Piece {
    pub first: Expr,
    pub last: Option<Expr>,
    /// In `1-3` the lexer takes the dash as a sign.
    pub last_is_negated: bool,
}

impl Piece {
    pub fn span(&self) -> Span {
        self.first.span.to(self.last.as_ref().unwrap_or(&self.first).span)
    }
}

//! The kinds of value and expression, and how the bang operators are spelt.

/// What a node is. Unless a comment says otherwise, its operands are those of the operator as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(clippy::enum_variant_names, reason = "they are named after `!getdagop` and `!setdagop`")]
pub enum Op {
    Unset,
    /// `data` is 0 or 1.
    Bit,
    Int,
    String,
    /// A string written as `[{ }]`.
    Code,
    /// `data` is the record.
    Def,
    /// The operands are the bits, lowest first.
    Bits,
    List,
    /// The operands are pairs of a value and a name, the operator's first. An absent name is unset.
    Dag,
    /// `data` is the name.
    Variable,
    /// The name of an anonymous def, which may change until that is finished. `data` is its number.
    AnonymousName,
    /// Bit number `data` of the operand.
    BitOf,
    /// The field named `data` of the operand.
    Field,
    /// The class `data`, applied to the operands.
    Instance,
    /// The operand is given, by name, for template argument number `data`.
    NamedArgument,
    /// `list[index]`.
    Element,
    /// `list[indices]`.
    Slice,
    /// `first...last` in a slice.
    InclusiveRange,
    Add,
    And,
    /// `data` is 1 if a `!cond` implies it.
    Cast,
    Con,
    Cond,
    MakeDag,
    Div,
    Empty,
    Eq,
    /// `data` is the type asked about.
    Exists,
    /// The operands are the variable's name, the list and the body.
    Filter,
    Find,
    /// The operands are the two variables' names, the start, the list and the body.
    Foldl,
    /// The operands are the variable's name, the list or dag, and the body.
    Foreach,
    Ge,
    GetDagArg,
    GetDagName,
    GetDagOp,
    GetDagOpName,
    Gt,
    Head,
    If,
    Initialized,
    Instances,
    Interleave,
    /// `data` is the type asked about.
    IsA,
    Le,
    ListConcat,
    ListFlatten,
    ListRemove,
    ListSplat,
    LogTwo,
    Lt,
    Match,
    Mul,
    Ne,
    Not,
    Or,
    Range,
    Repr,
    SetDagArg,
    SetDagName,
    SetDagOp,
    SetDagOpName,
    Shl,
    Size,
    Sra,
    Srl,
    StrConcat,
    Sub,
    Subst,
    Substr,
    Tail,
    ToLower,
    ToUpper,
    Xor,
}

/// The bang operators, sorted by spelling.
const OPERATORS: &[(&str, Op)] = &[
    ("add", Op::Add),
    ("and", Op::And),
    ("cast", Op::Cast),
    ("con", Op::Con),
    ("cond", Op::Cond),
    ("dag", Op::MakeDag),
    ("div", Op::Div),
    ("empty", Op::Empty),
    ("eq", Op::Eq),
    ("exists", Op::Exists),
    ("filter", Op::Filter),
    ("find", Op::Find),
    ("foldl", Op::Foldl),
    ("foreach", Op::Foreach),
    ("ge", Op::Ge),
    ("getdagarg", Op::GetDagArg),
    ("getdagname", Op::GetDagName),
    ("getdagop", Op::GetDagOp),
    ("getdagopname", Op::GetDagOpName),
    ("getop", Op::GetDagOp),
    ("gt", Op::Gt),
    ("head", Op::Head),
    ("if", Op::If),
    ("initialized", Op::Initialized),
    ("instances", Op::Instances),
    ("interleave", Op::Interleave),
    ("isa", Op::IsA),
    ("le", Op::Le),
    ("listconcat", Op::ListConcat),
    ("listflatten", Op::ListFlatten),
    ("listremove", Op::ListRemove),
    ("listsplat", Op::ListSplat),
    ("logtwo", Op::LogTwo),
    ("lt", Op::Lt),
    ("match", Op::Match),
    ("mul", Op::Mul),
    ("ne", Op::Ne),
    ("not", Op::Not),
    ("or", Op::Or),
    ("range", Op::Range),
    ("repr", Op::Repr),
    ("setdagarg", Op::SetDagArg),
    ("setdagname", Op::SetDagName),
    ("setdagop", Op::SetDagOp),
    ("setdagopname", Op::SetDagOpName),
    ("setop", Op::SetDagOp),
    ("shl", Op::Shl),
    ("size", Op::Size),
    ("sra", Op::Sra),
    ("srl", Op::Srl),
    ("strconcat", Op::StrConcat),
    ("sub", Op::Sub),
    ("subst", Op::Subst),
    ("substr", Op::Substr),
    ("tail", Op::Tail),
    ("tolower", Op::ToLower),
    ("toupper", Op::ToUpper),
    ("xor", Op::Xor),
];

impl Op {
    pub fn from_spelling(word: &str) -> Option<Op> {
        OPERATORS.binary_search_by_key(&word, |entry| entry.0).ok().map(|index| OPERATORS[index].1)
    }

    pub fn spellings() -> impl Iterator<Item = &'static str> {
        OPERATORS.iter().map(|entry| entry.0)
    }

    /// Returns what follows the `!` of a bang operator.
    pub fn spelling(self) -> &'static str {
        OPERATORS.iter().find(|entry| entry.1 == self).map_or("", |entry| entry.0)
    }

    /// Returns how many leading operands name variables, which the last operand then sees.
    pub fn bound_variables(self) -> usize {
        match self {
            Op::Foreach | Op::Filter => 1,
            Op::Foldl => 2,
            _ => 0,
        }
    }
}

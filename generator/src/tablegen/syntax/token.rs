//! Tokens.

use brogue_support::Span;

use crate::tablegen::store::{Op, ValueId};

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    /// The name or the literal, for the kinds that have one.
    pub value: ValueId,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    End,
    Identifier,
    /// `$name`.
    DagName,
    Integer,
    String,
    /// A code block, a binary number, `true`, `false` or `?`.
    Literal,
    Operator(Op),

    Colon,
    Comma,
    Dot,
    Ellipsis,
    Equal,
    Greater,
    LeftBrace,
    LeftBracket,
    LeftParen,
    Less,
    Minus,
    Paste,
    Plus,
    RightBrace,
    RightBracket,
    RightParen,
    Semicolon,

    Assert,
    Bit,
    Bits,
    Class,
    Code,
    Dag,
    Def,
    Defm,
    Defset,
    Deftype,
    Defvar,
    Dump,
    Else,
    Field,
    Foreach,
    If,
    In,
    Include,
    Int,
    Let,
    List,
    Multiclass,
    StringType,
    Then,
}

impl Kind {
    pub fn of_word(word: &str) -> Kind {
        match word {
            "assert" => Kind::Assert,
            "bit" => Kind::Bit,
            "bits" => Kind::Bits,
            "class" => Kind::Class,
            "code" => Kind::Code,
            "dag" => Kind::Dag,
            "def" => Kind::Def,
            "defm" => Kind::Defm,
            "defset" => Kind::Defset,
            "deftype" => Kind::Deftype,
            "defvar" => Kind::Defvar,
            "dump" => Kind::Dump,
            "else" => Kind::Else,
            "false" | "true" => Kind::Literal,
            "field" => Kind::Field,
            "foreach" => Kind::Foreach,
            "if" => Kind::If,
            "in" => Kind::In,
            "include" => Kind::Include,
            "int" => Kind::Int,
            "let" => Kind::Let,
            "list" => Kind::List,
            "multiclass" => Kind::Multiclass,
            "string" => Kind::StringType,
            "then" => Kind::Then,
            _ => Kind::Identifier,
        }
    }

    #[inline]
    pub fn of_punctuation(character: u8) -> Option<Kind> {
        Some(match character {
            b':' => Kind::Colon,
            b',' => Kind::Comma,
            b'.' => Kind::Dot,
            b'=' => Kind::Equal,
            b'>' => Kind::Greater,
            b'{' => Kind::LeftBrace,
            b'[' => Kind::LeftBracket,
            b'(' => Kind::LeftParen,
            b'<' => Kind::Less,
            b'-' => Kind::Minus,
            b'#' => Kind::Paste,
            b'+' => Kind::Plus,
            b'}' => Kind::RightBrace,
            b']' => Kind::RightBracket,
            b')' => Kind::RightParen,
            b';' => Kind::Semicolon,
            _ => return None,
        })
    }

    pub fn starts_statement(self) -> bool {
        use Kind::*;
        matches!(self, Assert | Class | Def | Defm | Defset | Deftype | Defvar | Dump | Foreach | If | Let | Multiclass)
    }
}

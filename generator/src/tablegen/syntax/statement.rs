//! The grammar of statements and of the bodies of records.

use nom::Parser;
use nom::combinator::opt;
use nom::multi::many0;
use nom::sequence::{delimited, preceded, terminated};

use super::ast::{Block, Check, ClassRef, Declaration, Expr, Item, Let, Name, Sequence, Statement, StatementKind};
use super::input::{Parsed, Tokens, comma_separated, expect, name, token, unless_at};
use super::token::Kind;
use super::value::{braced_pieces, class_ref, piece, record_name, type_name, value};

pub fn statement(input: Tokens) -> Parsed<Statement> {
    if !input.peek().kind.starts_statement() {
        return input.fail("a statement, such as `class`, `def` or `let`");
    }
    let (rest, kind) = input.nested(statement_kind)?;
    Ok((rest, Statement { kind, span: input.span_to(rest) }))
}

fn statement_kind(input: Tokens) -> Parsed<StatementKind> {
    let (keyword, rest) = (input.peek(), input.advance());
    let (equal, semicolon) = (expect(Kind::Equal, "`=`"), expect(Kind::Semicolon, "`;`"));
    match keyword.kind {
        Kind::Assert | Kind::Dump => check.map(StatementKind::Check).parse(input),
        Kind::Class => (name("the name of the class"), parameters, parents, body)
            .map(|(name, parameters, parents, body)| StatementKind::Class { name, parameters, parents, body })
            .parse(rest),
        Kind::Def => (record_name, parents, body)
            .map(|(name, parents, body)| StatementKind::Def { keyword: keyword.span, name, parents, body })
            .parse(rest),
        Kind::Defm => (record_name, expect(Kind::Colon, "`:`"), comma_separated(class_ref), semicolon)
            .map(|(name, _, parents, _)| StatementKind::Defm { name, parents })
            .parse(rest),
        Kind::Defset => (type_name, name("the name of the set"), equal, braced)
            .map(|(ty, name, _, body)| StatementKind::Defset { ty, name, body })
            .parse(rest),
        Kind::Deftype => (name("the name of the type"), equal, type_name, semicolon)
            .map(|(name, _, ty, _)| StatementKind::Deftype { name, ty })
            .parse(rest),
        Kind::Defvar => defvar.map(|(name, value)| StatementKind::Defvar(name, value)).parse(rest),
        Kind::Foreach => (name("the name of a variable"), equal, sequence, expect(Kind::In, "`in`"), block)
            .map(|(variable, _, sequence, _, body)| StatementKind::Foreach { variable, sequence, body })
            .parse(rest),
        Kind::If => (value, expect(Kind::Then, "`then`"), block, opt(preceded(token(Kind::Else), block)))
            .map(|(condition, _, then, otherwise)| StatementKind::If { condition, then, otherwise })
            .parse(rest),
        Kind::Let => (comma_separated(outer_let), expect(Kind::In, "`,` or `in`"), block)
            .map(|(bindings, _, body)| StatementKind::Let { bindings, body })
            .parse(rest),
        _ => multiclass(rest),
    }
}

fn multiclass(input: Tokens) -> Parsed<StatementKind> {
    let (rest, (name, parameters, parents)) = (name("the name of the multiclass"), parameters, parents).parse(input)?;
    let (rest, body) = match rest.peek().kind {
        Kind::Semicolon if !parents.is_empty() => (rest.advance(), Vec::new()),
        Kind::LeftBrace if rest.second_is(Kind::RightBrace) => return rest.advance().fail("at least one statement"),
        _ => braced(rest)?,
    };
    Ok((rest, StatementKind::Multiclass { name, parameters, parents, body }))
}

fn block(input: Tokens) -> Parsed<Block> {
    match input.peek().kind {
        Kind::LeftBrace => braced.map(|statements| Block { statements, braced: true }).parse(input),
        _ => statement.map(|statement| Block { statements: vec![statement], braced: false }).parse(input),
    }
}

fn braced(input: Tokens) -> Parsed<Vec<Statement>> {
    let statements = many0(unless_at(Kind::RightBrace, unless_at(Kind::End, statement)));
    delimited(expect(Kind::LeftBrace, "`{`"), statements, expect(Kind::RightBrace, "`}`")).parse(input)
}

fn sequence(input: Tokens) -> Parsed<Sequence> {
    match input.peek().kind {
        Kind::LeftBrace => braced_pieces.map(Sequence::Braced).parse(input),
        _ => piece.map(Sequence::Bare).parse(input),
    }
}

fn parameters(input: Tokens) -> Parsed<Vec<Declaration>> {
    let list = delimited(token(Kind::Less), comma_separated(declaration), expect(Kind::Greater, "`,` or `>`"));
    opt(list).map(Option::unwrap_or_default).parse(input)
}

fn parents(input: Tokens) -> Parsed<Vec<ClassRef>> {
    opt(preceded(token(Kind::Colon), comma_separated(class_ref))).map(Option::unwrap_or_default).parse(input)
}

fn body(input: Tokens) -> Parsed<Vec<Item>> {
    match input.peek().kind {
        Kind::Semicolon => Ok((input.advance(), Vec::new())),
        Kind::LeftBrace => {
            terminated(many0(unless_at(Kind::RightBrace, item)), token(Kind::RightBrace)).parse(input.advance())
        }
        _ => input.fail("`;` or `{`"),
    }
}

fn item(input: Tokens) -> Parsed<Item> {
    use Kind::{Bit, Bits, Code, Dag, Field, Identifier, Int, List, StringType};
    let semicolon = expect(Kind::Semicolon, "`;`");
    match input.peek().kind {
        Kind::Assert | Kind::Dump => check.map(Item::Check).parse(input),
        Kind::Defvar => defvar.map(|(name, value)| Item::Defvar(name, value)).parse(input.advance()),
        Kind::Let => (name("the name of a field"), opt(braced_pieces), expect(Kind::Equal, "`=`"), value, semicolon)
            .map(|(name, bits, _, value, _)| Item::Let(Let { name, bits: bits.unwrap_or_default(), value }))
            .parse(input.advance()),
        Identifier if input.second_is(Kind::Equal) => input.fail("`let` or a type before the name of the field"),
        Bit | Bits | Code | Dag | Field | Identifier | Int | List | StringType => {
            terminated(declaration, semicolon).map(Item::Field).parse(input)
        }
        _ => input.fail("a field, `let` or `}`"),
    }
}

fn declaration(input: Tokens) -> Parsed<Declaration> {
    (opt(token(Kind::Field)), type_name, name("a name"), opt(preceded(token(Kind::Equal), value)))
        .map(|(keyword, ty, name, value)| Declaration { has_field_keyword: keyword.is_some(), ty, name, value })
        .parse(input)
}

/// Outside a record, the range of bits is written in angle brackets.
fn outer_let(input: Tokens) -> Parsed<Let> {
    let bits = delimited(token(Kind::Less), comma_separated(piece), expect(Kind::Greater, "`,` or `>`"));
    (name("the name of a field"), opt(bits), expect(Kind::Equal, "`=`"), value)
        .map(|(name, bits, _, value)| Let { name, bits: bits.unwrap_or_default(), value })
        .parse(input)
}

fn defvar(input: Tokens) -> Parsed<(Name, Expr)> {
    let value = delimited(expect(Kind::Equal, "`=`"), value, expect(Kind::Semicolon, "`;`"));
    (name("the name of the variable"), value).parse(input)
}

fn check(input: Tokens) -> Parsed<Check> {
    let (rest, condition) = match input.peek().kind {
        Kind::Assert => terminated(value, expect(Kind::Comma, "`,` and a message")).map(Some).parse(input.advance())?,
        _ => (input.advance(), None),
    };
    let (rest, message) = terminated(value, expect(Kind::Semicolon, "`;`")).parse(rest)?;
    Ok((rest, Check { condition, message }))
}

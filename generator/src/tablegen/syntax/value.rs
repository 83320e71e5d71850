//! The grammar of values and types.

use nom::Parser;
use nom::combinator::opt;
use nom::multi::{many1, separated_list0, separated_list1};
use nom::sequence::{delimited, preceded, separated_pair, terminated};

use super::ast::{Argument, ClassRef, DagItem, Expr, ExprKind, Name, Piece, Type, TypeKind};
use super::input::{Parsed, Tokens, comma_separated, expect, name, token, unless_at};
use super::token::Kind;
use crate::tablegen::store::{Op, TypeId, ValueId};

pub fn value(input: Tokens) -> Parsed<Expr> {
    use Kind::*;
    // Most values are one token, and can skip the whole grammar.
    let first = input.peek();
    let kind = match first.kind {
        Identifier => ExprKind::Name(first.value),
        Integer | String | Literal => ExprKind::Literal(first.value),
        _ => return input.nested(|input| pasted(input, true)),
    };
    match input.advance().peek().kind {
        Comma | Semicolon | Colon | Greater | RightParen | RightBracket => {
            Ok((input.advance(), Expr { kind, span: first.span }))
        }
        _ => input.nested(|input| pasted(input, true)),
    }
}

/// Parses the name of a def, after which `{` opens the body and not a range of bits.
pub fn record_name(input: Tokens) -> Parsed<Option<Expr>> {
    if opens_body(input) { Ok((input, None)) } else { input.nested(|input| pasted(input, false)).map(some) }
}

fn opens_body(input: Tokens) -> bool {
    matches!(input.peek().kind, Kind::Colon | Kind::Semicolon | Kind::LeftBrace)
}

fn some<T>((rest, output): (Tokens, T)) -> (Tokens, Option<T>) {
    (rest, Some(output))
}

fn pasted(input: Tokens, takes_bits: bool) -> Parsed<Expr> {
    fn operand(input: Tokens) -> Parsed<Option<Expr>> {
        if opens_body(input) { Ok((input, None)) } else { input.nested(|input| suffixed(input, false)).map(some) }
    }
    let (rest, first) = suffixed(input, takes_bits)?;
    if rest.peek().kind != Kind::Paste {
        return Ok((rest, first));
    }
    let (rest, others) = many1(preceded(token(Kind::Paste), operand)).parse(rest)?;
    Ok((rest, Expr { kind: ExprKind::Paste(Box::new(first), others), span: input.span_to(rest) }))
}

/// Each suffix deepens the tree, so the caller must restore the depth.
fn suffixed(input: Tokens, takes_bits: bool) -> Parsed<Expr> {
    let (mut rest, kind) = simple_value(input)?;
    let mut expr = Expr { kind, span: input.span_to(rest) };
    loop {
        let kind;
        (rest, kind) = match rest.peek().kind {
            Kind::LeftBrace if takes_bits => {
                let (rest, pieces) = braced_pieces(rest)?;
                (rest, ExprKind::BitRange(Box::new(expr), pieces))
            }
            Kind::LeftBracket => {
                let pieces = separated_list1(token(Kind::Comma), unless_at(Kind::RightBracket, piece));
                let close = expect(Kind::RightBracket, "`,` or `]`");
                let (rest, (pieces, comma, _)) = (pieces, opt(token(Kind::Comma)), close).parse(rest.advance())?;
                (rest, ExprKind::Slice { list: Box::new(expr), pieces, trailing_comma: comma.is_some() })
            }
            Kind::Dot => {
                let (rest, field) = name("the name of a field").parse(rest.advance())?;
                (rest, ExprKind::Field(Box::new(expr), field))
            }
            _ => return Ok((rest, expr)),
        };
        expr = Expr { kind, span: input.span_to(rest) };
        rest = rest.descend()?;
    }
}

fn simple_value(input: Tokens) -> Parsed<ExprKind> {
    let first = input.peek();
    match first.kind {
        Kind::String if input.second_is(Kind::String) => {
            many1(token(Kind::String).map(|token| token.value)).map(ExprKind::Strings).parse(input)
        }
        Kind::Integer | Kind::String | Kind::Literal => Ok((input.advance(), ExprKind::Literal(first.value))),
        Kind::Identifier if input.second_is(Kind::Less) => class_ref.map(Box::new).map(ExprKind::Instance).parse(input),
        Kind::Identifier => Ok((input.advance(), ExprKind::Name(first.value))),
        Kind::LeftBrace => {
            let bits = opt(unless_at(Kind::RightBrace, comma_separated(value))).map(Option::unwrap_or_default);
            terminated(bits, expect(Kind::RightBrace, "`,` or `}`")).map(ExprKind::Bits).parse(input.advance())
        }
        Kind::LeftBracket => list(input.advance()),
        Kind::LeftParen => dag(input.advance()),
        Kind::Operator(op) => operator(op, input.advance()),
        _ => input.fail("a value"),
    }
}

fn list(input: Tokens) -> Parsed<ExprKind> {
    let elements = separated_list0(token(Kind::Comma), unless_at(Kind::RightBracket, value));
    let close = (opt(token(Kind::Comma)), expect(Kind::RightBracket, "`,` or `]`"));
    (elements, close, type_argument).map(|(elements, _, ty)| ExprKind::List(elements, ty)).parse(input)
}

fn dag(input: Tokens) -> Parsed<ExprKind> {
    match input.peek().kind {
        Kind::Identifier | Kind::LeftBracket | Kind::Operator(Op::Cast | Op::GetDagOp) => {}
        Kind::Literal if input.peek().value == ValueId::UNSET => {}
        _ => return input.fail("the operator of a dag, such as the name of a def"),
    }
    let arguments = opt(unless_at(Kind::RightParen, comma_separated(dag_item))).map(Option::unwrap_or_default);
    let (rest, (operator, mut items, _)) =
        (dag_item, arguments, expect(Kind::RightParen, "`,` or `)`")).parse(input)?;
    items.insert(0, operator);
    Ok((rest, ExprKind::Dag(items)))
}

fn dag_item(input: Tokens) -> Parsed<DagItem> {
    let name = expect(Kind::DagName, "a name that starts with `$`");
    let name = name.map(|token| Name { symbol: token.value, span: token.span });
    match input.peek().kind {
        Kind::DagName => name.map(|name| DagItem { value: None, name: Some(name) }).parse(input),
        _ => (value, opt(preceded(token(Kind::Colon), name)))
            .map(|(value, name)| DagItem { value: Some(value), name })
            .parse(input),
    }
}

fn operator(op: Op, input: Tokens) -> Parsed<ExprKind> {
    let (rest, ty) = terminated(type_argument, expect(Kind::LeftParen, "`(`")).parse(input)?;
    let (rest, operands) = if op == Op::Cond {
        let arm = separated_pair(value, expect(Kind::Colon, "`:`"), value).map(<[Expr; 2]>::from);
        let arms = separated_list1(token(Kind::Comma), unless_at(Kind::RightParen, arm));
        terminated(arms, opt(token(Kind::Comma))).map(|arms| arms.into_iter().flatten().collect()).parse(rest)?
    } else {
        opt(unless_at(Kind::RightParen, comma_separated(value))).map(Option::unwrap_or_default).parse(rest)?
    };
    let (rest, _) = expect(Kind::RightParen, "`,` or `)`")(rest)?;
    Ok((rest, ExprKind::Operator(op, ty, operands)))
}

pub fn class_ref(input: Tokens) -> Parsed<ClassRef> {
    let arguments = opt(unless_at(Kind::Greater, comma_separated(argument))).map(Option::unwrap_or_default);
    let arguments = opt(delimited(token(Kind::Less), arguments, expect(Kind::Greater, "`,` or `>`")));
    let (rest, (name, arguments)) = (name("the name of a class"), arguments).parse(input)?;
    Ok((rest, ClassRef { name, arguments: arguments.unwrap_or_default(), span: input.span_to(rest) }))
}

fn argument(input: Tokens) -> Parsed<Argument> {
    let first = input.peek();
    let named = matches!(first.kind, Kind::Identifier | Kind::String) && input.second_is(Kind::Equal);
    let name = named.then_some(Name { symbol: first.value, span: first.span });
    value.map(|value| Argument { name, value }).parse(if named { input.advance().advance() } else { input })
}

pub fn braced_pieces(input: Tokens) -> Parsed<Vec<Piece>> {
    delimited(token(Kind::LeftBrace), comma_separated(piece), expect(Kind::RightBrace, "`,` or `}`")).parse(input)
}

pub fn piece(input: Tokens) -> Parsed<Piece> {
    let (rest, first) = value(input)?;
    let next = rest.peek();
    let (rest, last) = match next.kind {
        Kind::Ellipsis | Kind::Minus => value(rest.advance()).map(some)?,
        Kind::Integer => (rest.advance(), Some(Expr { kind: ExprKind::Literal(next.value), span: next.span })),
        _ => (rest, None),
    };
    Ok((rest, Piece { first, last, last_is_negated: next.kind == Kind::Integer }))
}

fn type_argument(input: Tokens) -> Parsed<Option<Box<Type>>> {
    opt(delimited(token(Kind::Less), type_name.map(Box::new), expect(Kind::Greater, "`>`"))).parse(input)
}

pub fn type_name(input: Tokens) -> Parsed<Type> {
    let (open, close) = (expect(Kind::Less, "`<`"), expect(Kind::Greater, "`>`"));
    let simple = |ty| (input.advance(), TypeKind::Simple(ty));
    let (rest, kind) = match input.peek().kind {
        Kind::Bit => simple(TypeId::BIT),
        Kind::Dag => simple(TypeId::DAG),
        Kind::Int => simple(TypeId::INT),
        Kind::StringType => simple(TypeId::STRING),
        Kind::Code => (input.advance(), TypeKind::Code),
        Kind::Identifier => (input.advance(), TypeKind::Named(input.peek().value)),
        Kind::Bits => {
            let width = delimited(open, expect(Kind::Integer, "a number of bits"), close);
            width.map(|width| TypeKind::Bits(width.value)).parse(input.advance())?
        }
        Kind::List => input.advance().nested(|input| {
            delimited(open, type_name, close).map(|element| TypeKind::List(Box::new(element))).parse(input)
        })?,
        _ => return input.fail("a type"),
    };
    Ok((rest, Type { kind, span: input.span_to(rest) }))
}

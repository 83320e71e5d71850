//! Tokens as nom's input, syntax errors, and the combinators that both halves of the parser use.

use std::iter::{Copied, Enumerate};
use std::slice::Iter;

use brogue_support::{Diagnostic, SourceMap, Span, limits, with_stack};
use nom::combinator::cut;
use nom::error::{ErrorKind, ParseError};
use nom::multi::separated_list1;
use nom::{IResult, Needed, Parser};

use super::ast::Name;
use super::token::{Kind, Token};

pub type Parsed<'a, T> = IResult<Tokens<'a>, T, SyntaxError>;

/// The tokens still to parse. No parser consumes the last one, [`Kind::End`].
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    rest: &'a [Token],
    /// The end of the token before these.
    previous_end: u32,
    depth: u32,
}

impl<'a> Tokens<'a> {
    pub fn new(tokens: &'a [Token]) -> Self {
        Tokens { rest: tokens, previous_end: 0, depth: 0 }
    }

    pub fn peek(self) -> Token {
        self.rest[0]
    }

    pub fn second_is(self, kind: Kind) -> bool {
        self.rest.get(1).is_some_and(|token| token.kind == kind)
    }

    pub fn advance(self) -> Self {
        Tokens { rest: &self.rest[1..], previous_end: self.rest[0].span.end, ..self }
    }

    /// Returns the span of what was parsed between these tokens and `later`.
    pub fn span_to(self, later: Self) -> Span {
        let first = self.peek().span;
        // A construct may end in another file than it starts in.
        Span::new(first.start, later.previous_end.max(first.end))
    }

    pub fn fail<T>(self, expected: &'static str) -> Parsed<'a, T> {
        Err(nom::Err::Failure(self.error(Problem::Expected(expected))))
    }

    fn error(self, problem: Problem) -> SyntaxError {
        SyntaxError { remaining: self.rest.len(), problem }
    }

    /// Goes one level deeper.
    pub fn descend(self) -> Result<Self, nom::Err<SyntaxError>> {
        if self.depth as usize == limits::TABLEGEN_NESTING {
            return Err(nom::Err::Failure(self.error(Problem::TooDeep)));
        }
        Ok(Tokens { depth: self.depth + 1, ..self })
    }

    /// Runs a parser one level deeper.
    pub fn nested<T>(self, parser: impl FnOnce(Self) -> Parsed<'a, T>) -> Parsed<'a, T> {
        let inner = self.descend()?;
        let (rest, output) = with_stack(|| parser(inner))?;
        Ok((Tokens { depth: self.depth, ..rest }, output))
    }

    /// Skips the statement that starts here and has `error` in it.
    pub fn recover(mut self, error: &SyntaxError) -> Self {
        let mut braces = 0_usize;
        while self.peek().kind != Kind::End {
            match self.peek().kind {
                Kind::LeftBrace => braces += 1,
                Kind::RightBrace => braces = braces.saturating_sub(1),
                _ => {}
            }
            let ends = braces == 0 && matches!(self.peek().kind, Kind::Semicolon | Kind::RightBrace);
            self = self.advance();
            if ends && self.rest.len() < error.remaining && self.peek().kind.starts_statement() {
                break;
            }
        }
        self
    }
}

/// Takes a token of this kind, or fails so that `opt` and its like go on.
pub fn token<'a>(kind: Kind) -> impl Fn(Tokens<'a>) -> Parsed<'a, Token> + Copy {
    move |input| match input.peek() {
        token if token.kind == kind => Ok((input.advance(), token)),
        _ => Err(nom::Err::Error(input.error(Problem::Expected("something else")))),
    }
}

/// Takes a token of this kind, or ends the parse.
pub fn expect<'a>(kind: Kind, expected: &'static str) -> impl Fn(Tokens<'a>) -> Parsed<'a, Token> + Copy {
    move |input| token(kind)(input).or_else(|_| input.fail(expected))
}

pub fn name<'a>(expected: &'static str) -> impl Parser<Tokens<'a>, Output = Name, Error = SyntaxError> {
    expect(Kind::Identifier, expected).map(|token| Name { symbol: token.value, span: token.span })
}

/// Parses one or more items with commas between them.
pub fn comma_separated<'a, T>(
    item: impl Parser<Tokens<'a>, Output = T, Error = SyntaxError>,
) -> impl Parser<Tokens<'a>, Output = Vec<T>, Error = SyntaxError> {
    separated_list1(token(Kind::Comma), cut(item))
}

/// Runs a parser, or if the next token is `closer` fails so that `opt` and its like go on.
pub fn unless_at<'a, T>(
    closer: Kind,
    mut parser: impl Parser<Tokens<'a>, Output = T, Error = SyntaxError>,
) -> impl FnMut(Tokens<'a>) -> Parsed<'a, T> {
    move |input| match input.peek().kind == closer {
        true => Err(nom::Err::Error(input.error(Problem::Expected("a value")))),
        false => parser.parse(input),
    }
}

pub struct SyntaxError {
    /// How many tokens there are from the unexpected one on.
    remaining: usize,
    problem: Problem,
}

enum Problem {
    Expected(&'static str),
    TooDeep,
}

impl SyntaxError {
    pub fn describe(&self, tokens: &[Token], sources: &SourceMap) -> Diagnostic {
        let (before, rest) = tokens.split_at(tokens.len() - self.remaining);
        let (token, previous) = (rest[0], before.last());
        let Problem::Expected(expected) = self.problem else {
            let limit = limits::TABLEGEN_NESTING;
            return Diagnostic::error(token.span, format!("this is nested past the limit of {limit} levels"));
        };
        let text = sources.snippet(token.span).unwrap_or_default();
        let found = match token.kind {
            Kind::End => "the end of the file".to_owned(),
            _ if text.starts_with(['"', '[']) && text.len() > 1 => "a string".to_owned(),
            kind if kind != Kind::Identifier && Kind::of_word(text) == kind => format!("the keyword `{text}`"),
            _ => format!("`{text}`"),
        };
        let error = Diagnostic::error(token.span, format!("expected {expected}, found {found}"));
        match previous {
            Some(previous) if (previous.kind, token.kind) == (Kind::RightBrace, Kind::Semicolon) => {
                error.help("remove it: no `;` follows a body in braces")
            }
            Some(previous) if sources.location(previous.span).1 != sources.location(token.span).1 => {
                error.note(previous.span, "it comes after this")
            }
            _ => error,
        }
    }
}

impl ParseError<Tokens<'_>> for SyntaxError {
    fn from_error_kind(input: Tokens<'_>, _: ErrorKind) -> Self {
        input.error(Problem::Expected("something else"))
    }

    fn append(_: Tokens<'_>, _: ErrorKind, other: Self) -> Self {
        other
    }
}

impl<'a> nom::Input for Tokens<'a> {
    type Item = Token;
    type Iter = Copied<Iter<'a, Token>>;
    type IterIndices = Enumerate<Self::Iter>;

    fn input_len(&self) -> usize {
        self.rest.len()
    }

    fn take(&self, count: usize) -> Self {
        Tokens { rest: &self.rest[..count], ..*self }
    }

    fn take_from(&self, count: usize) -> Self {
        (0..count).fold(*self, |input, _| input.advance())
    }

    fn take_split(&self, count: usize) -> (Self, Self) {
        (self.take_from(count), self.take(count))
    }

    fn position<P: Fn(Token) -> bool>(&self, predicate: P) -> Option<usize> {
        self.iter_elements().position(predicate)
    }

    fn iter_elements(&self) -> Self::Iter {
        self.rest.iter().copied()
    }

    fn iter_indices(&self) -> Self::IterIndices {
        self.iter_elements().enumerate()
    }

    fn slice_index(&self, count: usize) -> Result<usize, Needed> {
        if count <= self.rest.len() { Ok(count) } else { Err(Needed::new(count - self.rest.len())) }
    }
}

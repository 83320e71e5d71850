//! Reads IR text. This file has the [`Parser`] and its methods for single tokens and lists.

mod affine;
mod alias;
mod attribute;
mod dense;
mod dialect;
mod embedded;
mod file;
mod generic;
mod lexer;
mod location;
mod number;
mod op;
mod recover;
mod region;
mod repeats;
mod resource;
mod scope;
pub mod survey;
mod types;

use std::borrow::Cow;

use brogue_support::{limits, with_stack};
pub(crate) use embedded::Embedded;
pub use lexer::TokenKind;
pub(crate) use lexer::is_bare;
pub(crate) use location::TrailingLocation;
pub use region::Argument;
pub use scope::OperandRef;

use crate::{Context, Diagnostic, Identifier, Result, Span, Type};

/// Reads IR text, one token ahead. Syntax hooks are given one.
pub struct Parser<'a> {
    /// The context that receives what is read.
    pub cx: &'a mut Context,
    text: &'a str,
    /// The offset of `text` in the context's sources.
    base: u32,
    kind: TokenKind,
    /// The current token's bytes.
    token: &'a [u8],
    /// The offset in `text` after the current token.
    end: usize,
    /// The offset in `text` after the token before it.
    previous_end: usize,
    depth: usize,
    definitions: alias::Definitions<'a>,
    dialects: dialect::State<'a>,
    scopes: scope::Scopes<'a>,
    ops: op::State,
    repeats: Option<Box<repeats::Repeats>>,
    /// Only for an editor.
    survey: Option<Box<survey::State>>,
}

/// A place to which a [`Parser`] can return.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Checkpoint(usize);

impl<'a> Parser<'a> {
    /// Starts at the first token of `text`, which lies at offset `base` of the context's sources.
    ///
    /// For text that is in no file, `base` is `Span::NONE.start`.
    pub(crate) fn new(cx: &'a mut Context, text: &'a str, base: u32) -> Self {
        let mut parser = Parser {
            cx,
            text,
            base,
            kind: TokenKind::Eof,
            token: &[],
            end: 0,
            previous_end: 0,
            depth: 0,
            definitions: alias::Definitions::default(),
            dialects: dialect::State::default(),
            scopes: scope::Scopes::default(),
            ops: op::State::default(),
            repeats: None,
            survey: None,
        };
        parser.advance();
        parser
    }

    /// Returns the kind of the current token.
    #[inline]
    pub fn peek(&self) -> TokenKind {
        self.kind
    }

    /// Returns the current token as it is written, with its sigil or quotes.
    #[inline]
    pub fn token_text(&self) -> &'a str {
        &self.text[self.start()..self.end]
    }

    /// As [`Parser::token_text`], and a little quicker.
    #[inline]
    pub(crate) fn token_bytes(&self) -> &'a [u8] {
        self.token
    }

    /// Returns the place of the current token.
    #[inline]
    pub fn span(&self) -> Span {
        self.span_of(self.start(), self.end)
    }

    /// Returns the place from the start of `first` to the end of the last token that was read.
    #[inline]
    pub fn span_from(&self, first: Span) -> Span {
        Span::new(first.start, self.span_of(0, self.previous_end).end.max(first.start))
    }

    /// Moves to the next token.
    pub fn advance(&mut self) {
        let text = self.text.as_bytes();
        let (kind, start, end) = lexer::lex(text, self.end);
        (self.kind, self.token, self.previous_end, self.end) = (kind, &text[start..end], self.end, end);
    }

    /// Tells whether the current token is this punctuation or keyword.
    #[inline(always)]
    pub fn at(&self, text: &str) -> bool {
        match (self.token, text.as_bytes()) {
            (token, text) if token.len() != text.len() => false,
            ([byte], [wanted]) => byte == wanted,
            (token, text) => token == text,
        }
    }

    /// Reads this punctuation or keyword, if it is next.
    #[inline(always)]
    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.at(text);
        if found {
            self.advance();
        }
        found
    }

    /// Reads this punctuation or keyword.
    #[inline(always)]
    pub fn expect(&mut self, text: &str) -> Result<()> {
        self.expect_in(text, "")
    }

    /// As [`Parser::expect`], with words such as `" in vector type"` to end the message.
    #[inline(always)]
    pub fn expect_in(&mut self, text: &str, context: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { Err(self.missing(text, context)) }
    }

    #[cold]
    fn missing(&self, text: &str, context: &str) -> Diagnostic {
        let message = format!("expected '{text}'{context}");
        let is_keyword = text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_');
        if is_keyword && context.is_empty() { self.error(message) } else { self.error_after_previous(message) }
    }

    /// Makes an error at the current token. The end of the file belongs to its last line.
    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        let last_line_end = self.text.strip_suffix('\n').filter(|_| self.kind == TokenKind::Eof).map(str::len);
        self.error_at(last_line_end.map_or(self.span(), |end| self.span_of(end, end)), message)
    }

    /// Makes an error just after the last token that was read, where something is missing.
    #[cold]
    pub fn error_after_previous(&self, message: impl Into<String>) -> Diagnostic {
        let at = if self.previous_end == 0 { self.start() } else { self.previous_end };
        self.error_at(self.span_of(at, at), message)
    }

    /// Makes an error at `span`. If the current token is malformed, that is reported instead.
    #[cold]
    pub fn error_at(&self, span: Span, message: impl Into<String>) -> Diagnostic {
        if self.kind == TokenKind::Error { self.lexer_error(self.end) } else { Diagnostic::error(span, message) }
    }

    fn lexer_error(&self, at: usize) -> Diagnostic {
        let (at, message) = lexer::describe_error(self.text.as_bytes(), at);
        Diagnostic::error(self.span_of(at, at), message)
    }

    /// Reads any keyword.
    pub fn parse_keyword(&mut self) -> Result<&'a str> {
        self.parse_optional_keyword().ok_or_else(|| self.error("expected valid keyword"))
    }

    /// Reads any keyword, if one is next.
    #[inline]
    pub fn parse_optional_keyword(&mut self) -> Option<&'a str> {
        (self.kind == TokenKind::BareIdentifier).then(|| {
            let keyword = self.token_text();
            self.advance();
            keyword
        })
    }

    /// Reads a keyword or a quoted string.
    pub fn parse_keyword_or_string(&mut self) -> Result<Identifier> {
        match self.peek() {
            TokenKind::BareIdentifier => {
                let token = self.take();
                Ok(self.cx.identifier(token))
            }
            TokenKind::String => self.parse_string(),
            _ => Err(self.error("expected valid keyword or string")),
        }
    }

    /// Reads a quoted string, and interns it.
    pub fn parse_string(&mut self) -> Result<Identifier> {
        let bytes = self.parse_string_bytes()?;
        Ok(self.cx.identifier(bytes))
    }

    /// Reads a quoted string.
    pub fn parse_string_bytes(&mut self) -> Result<Cow<'a, [u8]>> {
        if self.kind == TokenKind::String { Ok(unquote(self.take())) } else { Err(self.error("expected string")) }
    }

    /// Reads `@name` or `@"name"`.
    pub fn parse_symbol_name(&mut self) -> Result<Identifier> {
        if self.kind != TokenKind::AtIdentifier {
            return Err(self.error("expected valid '@'-identifier for symbol name"));
        }
        let name = &self.take()[1..];
        Ok(if name.starts_with(b"\"") { self.cx.identifier(unquote(name)) } else { self.cx.identifier(name) })
    }

    /// Reads one or more items with commas between them.
    #[inline]
    pub fn parse_separated<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        loop {
            items.push(item(self)?);
            if !self.eat(",") {
                return Ok(items);
            }
        }
    }

    /// Reads `open`, any number of items with commas between them, and `close`.
    #[inline]
    pub fn parse_delimited<T>(
        &mut self,
        open: &str,
        close: &str,
        item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.parse_delimited_in(open, close, "", item)
    }

    /// As [`Parser::parse_delimited`], with words to end the messages about brackets.
    #[inline]
    pub(crate) fn parse_delimited_in<T>(
        &mut self,
        open: &str,
        close: &str,
        context: &str,
        item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.expect_in(open, context)?;
        let items = if self.at(close) { Vec::new() } else { self.parse_separated(item)? };
        self.expect_in(close, context)?;
        Ok(items)
    }

    /// Reads the rest of a list whose opening bracket has been read.
    #[inline]
    pub(crate) fn parse_until(&mut self, close: &str, item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        if !self.at(close) {
            self.parse_separated(item)?;
        }
        if self.eat(close) { Ok(()) } else { Err(self.error_after_previous(format!("expected ',' or '{close}'"))) }
    }

    /// Runs `parse` one level deeper. Every recursion that the text controls must go through this.
    #[inline]
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= limits::IR_NESTING {
            return Err(self.error(format!("the text nests deeper than the limit of {} levels", limits::IR_NESTING)));
        }
        self.depth += 1;
        let result = with_stack(|| parse(self));
        self.depth -= 1;
        result
    }

    /// Runs `parse` as the body of a recursive type, so that [`Parser::is_inside`] holds for that type.
    pub fn inside<T>(&mut self, ty: Type, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.dialects.enclosing.push(ty);
        let result = parse(self);
        self.dialects.enclosing.pop();
        result
    }

    /// Tells whether the body of this recursive type is being read.
    pub fn is_inside(&self, ty: Type) -> bool {
        self.dialects.enclosing.contains(&ty)
    }

    /// Marks the current token, for [`Parser::rewind`].
    #[inline]
    pub(crate) fn checkpoint(&self) -> Checkpoint {
        Checkpoint(self.previous_end)
    }

    /// Makes a marked token the current one again.
    #[inline]
    pub(crate) fn rewind(&mut self, checkpoint: Checkpoint) {
        self.resume_at(checkpoint.0);
    }

    /// Goes on as if a token had just ended at this offset.
    #[inline]
    fn resume_at(&mut self, offset: usize) {
        self.end = offset;
        self.advance();
    }

    /// Returns the current token's bytes, and moves past it.
    #[inline]
    pub(crate) fn take(&mut self) -> &'a [u8] {
        let token = self.token;
        self.advance();
        token
    }

    #[inline]
    fn start(&self) -> usize {
        self.end - self.token.len()
    }

    #[inline]
    fn span_of(&self, start: usize, end: usize) -> Span {
        Span::new(self.base.saturating_add(start as u32), self.base.saturating_add(end as u32))
    }
}

fn unquote(token: &[u8]) -> Cow<'_, [u8]> {
    lexer::unescape(&token[1..token.len() - 1])
}

impl Context {
    /// Reads a type from text that holds nothing else.
    pub fn parse_type(&mut self, text: &str) -> Result<Type> {
        self.parse_whole(text, |parser| parser.parse_type())
    }

    /// Reads an attribute from text that holds nothing else.
    pub fn parse_attribute(&mut self, text: &str) -> Result<crate::Attribute> {
        self.parse_whole(text, |parser| parser.parse_attribute())
    }

    fn parse_whole<T>(&mut self, text: &str, parse: impl FnOnce(&mut Parser) -> Result<T>) -> Result<T> {
        let mut parser = Parser::new(self, text, Span::NONE.start);
        let value = parse(&mut parser)?;
        match parser.peek() {
            TokenKind::Eof => Ok(value),
            _ => Err(parser.error(format!("found trailing characters: '{}'", &text[parser.start()..]))),
        }
    }
}

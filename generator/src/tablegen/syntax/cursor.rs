//! Takes tokens and directives from the text of one file.

use brogue_support::{Diagnostic, Span, suggest};

use super::lexer::{self, Lexeme, Malformed};
use super::token::{Kind, Token};
use crate::tablegen::store::{Head, Op, Store, ValueId};

/// A place in one file.
pub struct Cursor<'t> {
    text: &'t str,
    base: u32,
    rest: &'t [u8],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Directive<'t> {
    Define(&'t str),
    If { name: &'t str, defined: bool },
    Else,
    Endif,
}

impl<'t> Cursor<'t> {
    pub fn new(text: &'t str, base: u32, offset: usize) -> Self {
        Cursor { text, base, rest: &text.as_bytes()[offset..] }
    }

    #[inline(always)]
    pub fn token(&mut self, store: &mut Store) -> Result<Token, Diagnostic> {
        let start = self.offset();
        let (rest, lexeme) = lexer::lexeme(self.rest).map_err(|error| self.describe(error))?;
        let text = &self.text[start..self.text.len() - rest.len()];
        let span = self.span(start, start + text.len());
        let values = &mut store.values;
        let (kind, value) = match lexeme {
            Lexeme::Punctuation(kind) => (kind, ValueId::UNSET),
            Lexeme::Word => match Kind::of_word(text) {
                Kind::Identifier => (Kind::Identifier, values.string(text)),
                Kind::Literal => (Kind::Literal, values.int((text == "true").into())),
                keyword => (keyword, ValueId::UNSET),
            },
            Lexeme::DagName => (Kind::DagName, values.string(&text[1..])),
            Lexeme::Operator => (Kind::Operator(operator(&text[1..], span)?), ValueId::UNSET),
            Lexeme::Integer(number) => (Kind::Integer, values.int(number)),
            Lexeme::Binary => {
                let bits: Vec<ValueId> = text[2..].bytes().rev().map(|digit| ValueId::bit(digit == b'1')).collect();
                (Kind::Literal, values.node(Head::new(Op::Bits, store.types.bits(bits.len()), span), &bits))
            }
            Lexeme::String { escaped } => (Kind::String, literal(store, Op::String, text, 1, escaped, span)),
            Lexeme::Code => (Kind::Literal, literal(store, Op::Code, text, 2, false, span)),
            Lexeme::Unset => (Kind::Literal, ValueId::UNSET),
        };
        self.rest = rest;
        Ok(Token { kind, value, span })
    }

    pub fn is_at_end(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn jump(&mut self, offset: usize) {
        self.rest = &self.text.as_bytes()[offset..];
    }

    pub fn skip_line(&mut self) {
        self.rest = lexer::rest_of_line(self.rest);
    }

    /// Skips what [`Cursor::token`] refused. An open code block runs to the end of the file.
    pub fn skip_malformed(&mut self) {
        if self.rest.starts_with(b"[{") { self.rest = &[] } else { self.skip_line() }
    }

    pub fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    fn span(&self, start: usize, end: usize) -> Span {
        Span::new(self.base + start as u32, self.base + end as u32)
    }

    fn error_here(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(self.span(self.offset(), self.text.ceil_char_boundary(self.offset() + 1)), message)
    }

    fn describe(&self, error: nom::Err<Malformed>) -> Diagnostic {
        match (error, self.text[self.offset()..].chars().next()) {
            (_, Some(character)) if !character.is_ascii_graphic() => {
                self.error_here(format!("unexpected character U+{:04X}", character as u32))
            }
            (nom::Err::Error(Malformed(message)) | nom::Err::Failure(Malformed(message)), _) => {
                self.error_here(message)
            }
            (nom::Err::Incomplete(_), _) => unreachable!("no parser streams"),
        }
    }

    /// Skips white space and comments, and tells whether a line ended.
    #[inline(always)]
    pub fn skip_trivia(&mut self) -> Result<bool, Diagnostic> {
        let new_line;
        (self.rest, new_line) = lexer::trivia(self.rest);
        match self.rest {
            [b'/', b'*', ..] => Err(self.error_here("this comment has no closing `*/`")),
            _ => Ok(new_line),
        }
    }

    /// Takes the directive that starts here, if one does, with the rest of its line.
    pub fn directive(&mut self) -> Result<Option<(Directive<'t>, Span)>, Diagnostic> {
        let start = self.offset();
        let [b'#', rest @ ..] = self.rest else { return Ok(None) };
        let Ok((rest, word @ (b"define" | b"ifdef" | b"ifndef" | b"else" | b"endif"))) = lexer::word(rest) else {
            return Ok(None);
        };
        if !matches!(rest, [] | [b' ' | b'\t' | b'\n' | b'\r', ..] | [b'/', b'/' | b'*', ..]) {
            return Ok(None);
        }
        self.rest = rest;
        let directive = match word {
            b"else" => Directive::Else,
            b"endif" => Directive::Endif,
            b"define" => Directive::Define(self.macro_name()?),
            _ => Directive::If { name: self.macro_name()?, defined: word == b"ifdef" },
        };
        let span = self.span(start, self.offset());
        if !self.skip_trivia()? && !self.rest.is_empty() {
            return Err(self.error_here("only a comment may follow a directive on its line"));
        }
        Ok(Some((directive, span)))
    }

    fn macro_name(&mut self) -> Result<&'t str, Diagnostic> {
        while let [b' ' | b'\t', rest @ ..] = self.rest {
            self.rest = rest;
        }
        let (start, length) = (self.offset(), macro_name(self.rest).len());
        if length == 0 {
            return Err(self.error_here("expected the name of a macro"));
        }
        self.rest = &self.rest[length..];
        Ok(&self.text[start..start + length])
    }
}

/// Interns and logs a string whose delimiters take `quote` bytes each.
fn literal(store: &mut Store, op: Op, text: &str, quote: u32, escaped: bool, span: Span) -> ValueId {
    let inner = Span::new(span.start + quote, span.end - quote);
    let text = &text[quote as usize..text.len() - quote as usize];
    let value = if escaped {
        let text = unescape(text, inner.start, &mut store.places.escapes);
        store.values.string(&text)
    } else {
        store.values.string_as(op, text)
    };
    store.places.strings.push((inner, value));
    value
}

pub fn macro_name(text: &[u8]) -> &[u8] {
    match lexer::word(text) {
        Ok((_, word)) if !word[0].is_ascii_digit() => word,
        _ => &[],
    }
}

fn operator(word: &str, span: Span) -> Result<Op, Diagnostic> {
    Op::from_spelling(word).ok_or_else(|| {
        let error = Diagnostic::error(span, format!("unknown operator `!{word}`"));
        suggest(word, Op::spellings()).into_iter().fold(error, |error, op| error.help(format!("did you mean `!{op}`?")))
    })
}

/// Returns the value of a string literal that starts at `base`, and logs where its escapes are.
fn unescape(text: &str, base: u32, escapes: &mut Vec<u32>) -> String {
    let mut value = String::with_capacity(text.len());
    let mut characters = text.char_indices();
    while let Some((offset, character)) = characters.next() {
        if character != '\\' {
            value.push(character);
            continue;
        }
        escapes.push(base + offset as u32);
        value.extend(characters.next().map(|(_, escaped)| match escaped {
            't' => '\t',
            'n' => '\n',
            other => other,
        }));
    }
    value
}

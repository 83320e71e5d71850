//! Turns a file into tokens, following its `include`s and obeying its `#` directives.

use brogue_support::{Diagnostic, FileId, SourceMap, Span, limits, suggest, with_stack};
use foldhash::{HashMap, HashSet};

use super::lexer::{self, Lexeme, Malformed};
use super::search::Search;
use super::token::{Kind, Token};
use crate::tablegen::store::{Head, Op, Store, ValueId};
use crate::tablegen::{Options, Root};

/// Returns the tokens of the root and all that it includes, which end with [`Kind::End`].
pub fn tokenize(
    sources: &mut SourceMap,
    root: Root<'_>,
    options: &Options,
    store: &mut Store,
) -> (Vec<Token>, Vec<Diagnostic>) {
    let mut preprocessor = Preprocessor {
        search: Search::new(sources, options),
        store,
        macros: options.defines.iter().cloned().collect(),
        skips: HashMap::default(),
        seen: HashSet::default(),
        includes_followed: 0,
        tokens: Vec::new(),
        diagnostics: Vec::new(),
    };
    let outcome = check_defines(options).and_then(|()| preprocessor.search.open_root(root)).and_then(|root| {
        preprocessor.seen.insert(root);
        preprocessor.file(root, 0)?;
        Ok(preprocessor.extent(root).end)
    });
    match outcome {
        Ok(end) => {
            preprocessor.tokens.push(Token { kind: Kind::End, value: ValueId::UNSET, span: Span::new(end, end) })
        }
        Err(error) => preprocessor.report(error),
    }
    (preprocessor.tokens, preprocessor.diagnostics)
}

fn check_defines(options: &Options) -> Result<(), Diagnostic> {
    match options.defines.iter().find(|name| name.is_empty() || macro_name(name.as_bytes()).len() != name.len()) {
        Some(name) => Err(Diagnostic::error(Span::NONE, format!("`{name}` is not a valid macro name"))
            .help("a macro has no value: `-D NAME` just makes `#ifdef NAME` hold")),
        None => Ok(()),
    }
}

struct Preprocessor<'a> {
    search: Search<'a>,
    store: &'a mut Store,
    macros: HashSet<String>,
    /// Where each skipped region ends, by its start, so that a guarded file is scanned once.
    skips: HashMap<u32, usize>,
    seen: HashSet<FileId>,
    includes_followed: usize,
    tokens: Vec<Token>,
    diagnostics: Vec<Diagnostic>,
}

/// A place in one file.
struct Cursor<'t> {
    text: &'t str,
    base: u32,
    rest: &'t [u8],
}

#[derive(Clone, Copy, PartialEq)]
enum Directive<'t> {
    Define(&'t str),
    If { name: &'t str, defined: bool },
    Else,
    Endif,
}

/// An `#ifdef` or `#ifndef` whose `#endif` is still to come.
struct Conditional {
    span: Span,
    has_else: bool,
}

impl Preprocessor<'_> {
    fn file(&mut self, file: FileId, depth: usize) -> Result<(), Diagnostic> {
        let text = self.search.sources.shared_text(file);
        let mut cursor = Cursor { text: &text, base: self.search.sources.start(file), rest: text.as_bytes() };
        let mut open: Vec<Conditional> = Vec::new();
        let mut starts_line = true;
        loop {
            starts_line |= cursor.skip_trivia()?;
            if cursor.rest.is_empty() {
                return open.last().map_or(Ok(()), |conditional| Err(no_endif(conditional.span)));
            }
            if starts_line
                && cursor.rest[0] == b'#'
                && let Some((directive, span)) = cursor.directive()?
            {
                self.obey(directive, span, &mut open, &mut cursor)?;
                continue;
            }
            starts_line = false;
            match self.token(&mut cursor) {
                Ok(token) if token.kind == Kind::Include => self.include(token.span, file, depth, &mut cursor)?,
                Ok(token) if self.tokens.len() == limits::TABLEGEN_TOKENS => {
                    return Err(past_limit(token.span, limits::TABLEGEN_TOKENS, "tokens"));
                }
                Ok(token) => self.tokens.push(token),
                Err(error) => {
                    self.report_and_go_on(error)?;
                    cursor.rest = if cursor.rest.starts_with(b"[{") { &[] } else { lexer::rest_of_line(cursor.rest) };
                }
            }
        }
    }

    fn include(&mut self, keyword: Span, from: FileId, depth: usize, cursor: &mut Cursor) -> Result<(), Diagnostic> {
        cursor.skip_trivia()?;
        let name = match cursor.rest {
            [b'"', ..] => self.token(cursor)?,
            _ => return Err(Diagnostic::error(keyword, "expected a file name in quotes after `include`")),
        };
        self.store.places.strings.pop();
        self.includes_followed += 1;
        if depth == limits::TABLEGEN_INCLUDE_DEPTH {
            return Err(past_limit(name.span, depth, "nested includes")
                .help("a file that includes itself, directly or not, needs an `#ifndef` guard"));
        } else if self.includes_followed > limits::TABLEGEN_INCLUDES {
            return Err(past_limit(name.span, limits::TABLEGEN_INCLUDES, "includes"));
        }
        match self.search.open(self.store.values.text(name.value), from, name.span) {
            Ok(file) => {
                if self.seen.insert(file) {
                    let extent = self.extent(file);
                    self.store.places.includes.push((extent, keyword.to(name.span)));
                }
                with_stack(|| self.file(file, depth + 1))
            }
            Err(error) => self.report_and_go_on(error),
        }
    }

    fn obey(
        &mut self,
        directive: Directive,
        span: Span,
        open: &mut Vec<Conditional>,
        cursor: &mut Cursor,
    ) -> Result<(), Diagnostic> {
        track(directive, span, open)?;
        let skips = match directive {
            Directive::Define(name) => {
                if !self.macros.insert(name.to_owned()) {
                    self.report(Diagnostic::warning(span, format!("the macro `{name}` is already defined")));
                }
                false
            }
            Directive::If { name, defined } => self.macros.contains(name) != defined,
            Directive::Else => true,
            Directive::Endif => false,
        };
        if skips {
            let end = match self.skips.get(&span.start) {
                Some(&end) => end,
                None => cursor.find_end_of_region(span)?,
            };
            self.skips.insert(span.start, end);
            cursor.rest = &cursor.text.as_bytes()[end..];
            let (directive, span) = cursor.directive()?.expect("a directive ends the region");
            track(directive, span, open)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn token(&mut self, cursor: &mut Cursor) -> Result<Token, Diagnostic> {
        let start = cursor.offset();
        let (rest, lexeme) = lexer::lexeme(cursor.rest).map_err(|error| cursor.describe(error))?;
        let text = &cursor.text[start..cursor.text.len() - rest.len()];
        let span = cursor.span(start, start + text.len());
        let values = &mut self.store.values;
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
                (Kind::Literal, values.node(Head::new(Op::Bits, self.store.types.bits(bits.len()), span), &bits))
            }
            Lexeme::String { escaped } => (Kind::String, self.literal(Op::String, text, 1, escaped, span)),
            Lexeme::Code => (Kind::Literal, self.literal(Op::Code, text, 2, false, span)),
            Lexeme::Unset => (Kind::Literal, ValueId::UNSET),
        };
        cursor.rest = rest;
        Ok(Token { kind, value, span })
    }

    /// Interns and logs a string whose delimiters take `quote` bytes each.
    fn literal(&mut self, op: Op, text: &str, quote: u32, escaped: bool, span: Span) -> ValueId {
        let inner = Span::new(span.start + quote, span.end - quote);
        let text = &text[quote as usize..text.len() - quote as usize];
        let value = if escaped {
            let text = unescape(text, inner.start, &mut self.store.places.escapes);
            self.store.values.string(&text)
        } else {
            self.store.values.string_as(op, text)
        };
        self.store.places.strings.push((inner, value));
        value
    }

    fn extent(&self, file: FileId) -> Span {
        let start = self.search.sources.start(file);
        Span::new(start, start + self.search.sources.text(file).len() as u32)
    }

    fn report(&mut self, diagnostic: Diagnostic) {
        if diagnostic.is_error() || self.diagnostics.len() < limits::TABLEGEN_ERRORS {
            self.diagnostics.push(self.store.note_includes(diagnostic.span(), diagnostic));
        }
    }

    fn report_and_go_on(&mut self, error: Diagnostic) -> Result<(), Diagnostic> {
        if self.diagnostics.len() >= limits::TABLEGEN_ERRORS {
            return Err(error);
        }
        self.report(error);
        Ok(())
    }
}

impl<'t> Cursor<'t> {
    fn offset(&self) -> usize {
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
    fn skip_trivia(&mut self) -> Result<bool, Diagnostic> {
        let new_line;
        (self.rest, new_line) = lexer::trivia(self.rest);
        match self.rest {
            [b'/', b'*', ..] => Err(self.error_here("this comment has no closing `*/`")),
            _ => Ok(new_line),
        }
    }

    /// Takes the directive that starts here, if one does, with the rest of its line.
    fn directive(&mut self) -> Result<Option<(Directive<'t>, Span)>, Diagnostic> {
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

    /// Returns the offset of the `#else` or `#endif` that ends the region which `opener` starts.
    fn find_end_of_region(&mut self, opener: Span) -> Result<usize, Diagnostic> {
        let mut nested = Vec::new();
        loop {
            self.skip_trivia()?;
            let start = self.offset();
            match self.directive()? {
                Some((Directive::Else | Directive::Endif, _)) if nested.is_empty() => return Ok(start),
                Some((directive, span)) => track(directive, span, &mut nested)?,
                None if self.rest.is_empty() => return Err(no_endif(opener)),
                None => self.rest = lexer::rest_of_line(self.rest),
            }
        }
    }
}

/// Keeps the stack of open conditionals.
fn track(directive: Directive, span: Span, open: &mut Vec<Conditional>) -> Result<(), Diagnostic> {
    match (directive, open.last_mut()) {
        (Directive::Define(_), _) => {}
        (Directive::If { .. }, _) => open.push(Conditional { span, has_else: false }),
        (_, None) => return Err(Diagnostic::error(span, "this directive has no `#ifdef` or `#ifndef` before it")),
        (Directive::Else, Some(last)) if last.has_else => {
            return Err(Diagnostic::error(span, "a second `#else`").note(last.span, "the condition is here"));
        }
        (Directive::Else, Some(last)) => last.has_else = true,
        (Directive::Endif, Some(_)) => drop(open.pop()),
    }
    Ok(())
}

fn macro_name(text: &[u8]) -> &[u8] {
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

fn no_endif(span: Span) -> Diagnostic {
    Diagnostic::error(span, "the file ends before the `#endif` of this directive")
}

fn past_limit(span: Span, limit: usize, what: &str) -> Diagnostic {
    Diagnostic::error(span, format!("this is past the limit of {limit} {what}"))
}

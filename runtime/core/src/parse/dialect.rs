//! Reads attributes and types that start with a sigil: those of dialects, known or not, and aliases.

use foldhash::HashMap;

use super::lexer::{Unbalanced, balanced_end};
use super::{Parser, TokenKind};
use crate::{AttrKind, Attribute, Def, Diagnostic, Result, Span, Type, TypeKind};

/// What the parser knows about dialects' attributes and types.
#[derive(Default)]
pub(super) struct State<'a> {
    /// The recursive types whose bodies are being read.
    pub enclosing: Vec<Type>,
    /// How many dialect attributes and types are being read.
    depth: u32,
    /// What each outermost spelling meant, and the bytes that its aliases stood for. Programs repeat a few often.
    seen: HashMap<&'a str, (Meaning, u64)>,
    /// Those with a long body that were met last. To find one here spares the search for its end.
    recent: [Option<(&'a str, (Meaning, u64))>; 8],
    /// The type of the attribute whose body is about to be read, if its definition has one.
    self_type: Option<Type>,
}

impl<'a> State<'a> {
    fn find_recent(&self, rest: &str) -> Option<(&'a str, (Meaning, u64))> {
        // The last byte turns most away.
        let fits =
            |spelling: &str| rest.as_bytes().get(spelling.len() - 1) == Some(&b'>') && rest.starts_with(spelling);
        self.recent.iter().flatten().find(|(spelling, _)| fits(spelling)).copied()
    }

    fn find_seen(&mut self, spelling: &'a str) -> Option<(Meaning, u64)> {
        let found = *self.seen.get(spelling)?;
        if spelling.len() > 32 && spelling.ends_with('>') {
            self.recent.rotate_right(1);
            self.recent[0] = Some((spelling, found));
        }
        Some(found)
    }
}

#[derive(Clone, Copy)]
enum Meaning {
    Type(Type),
    Attribute(Attribute),
}

impl<'a> Parser<'a> {
    pub(super) fn parse_dialect_type(&mut self) -> Result<Type> {
        if self.at_alias() {
            return self.parse_type_alias();
        }
        match self.parse_remembered(None)? {
            Meaning::Type(ty) => Ok(ty),
            Meaning::Attribute(_) => unreachable!("the sigil decides between types and attributes"),
        }
    }

    pub(super) fn parse_dialect_attribute(&mut self, expected: Option<Type>) -> Result<Attribute> {
        let attribute = if self.at_alias() {
            self.parse_attribute_alias()?
        } else {
            match self.parse_remembered(expected)? {
                Meaning::Attribute(attribute) => attribute,
                Meaning::Type(_) => unreachable!("the sigil decides between types and attributes"),
            }
        };
        // Formats ask for `none` where the attribute has no type to write.
        match expected.filter(|&ty| ty != Type::NONE).and_then(|expected| Some((expected, attribute.ty(self.cx)?))) {
            Some((expected, found)) if expected != found => {
                let (expected, found) = (expected.display(self.cx), found.display(self.cx));
                Err(self
                    .error(format!("attribute type different than expected: expected '{expected}', but got '{found}'")))
            }
            _ => Ok(attribute),
        }
    }

    /// Returns the type that was written after the attribute whose body is being read, or that its place gave it.
    pub(crate) fn take_self_type(&mut self) -> Option<Type> {
        self.dialects.self_type.take()
    }

    /// Reads `<...>` whatever it holds, and returns it with its brackets.
    pub fn parse_balanced_body(&mut self) -> Result<&'a str> {
        if !self.at("<") {
            return Err(self.error_after_previous("expected '<'"));
        }
        let (start, end) = (self.start(), self.body_end(self.start())?);
        self.resume_at(end);
        Ok(&self.text[start..end])
    }

    pub(super) fn at_alias(&self) -> bool {
        self.token.iter().all(|&byte| byte != b'.') && !self.has_body()
    }

    fn has_body(&self) -> bool {
        self.text.as_bytes().get(self.end) == Some(&b'<')
    }

    /// Returns the offset after the current token and its body, if it has one.
    fn symbol_end(&self) -> Result<usize> {
        if self.has_body() { self.body_end(self.end) } else { Ok(self.end) }
    }

    fn body_end(&self, open: usize) -> Result<usize> {
        balanced_end(self.text.as_bytes(), open).map_err(|fault| match fault {
            Unbalanced::String(at) => self.lexer_error(at),
            Unbalanced::Bracket(bracket) => {
                let message = format!("unbalanced '{}' character in pretty dialect name", char::from(bracket));
                Diagnostic::error(self.span_of(open, open + 1), message)
            }
        })
    }

    fn parse_remembered(&mut self, expected: Option<Type>) -> Result<Meaning> {
        if self.dialects.depth > 0 || !self.dialects.enclosing.is_empty() || expected.is_some() {
            return self.parse_symbol(expected);
        }
        let (before, span, start) = (self.checkpoint(), self.span(), self.start());
        let recent = self.has_body().then(|| self.dialects.find_recent(&self.text[start..])).flatten();
        let spelling = match recent {
            Some((spelling, _)) => spelling,
            None => &self.text[start..self.symbol_end()?],
        };
        let end = start + spelling.len();
        if let Some((meaning, expanded)) = recent.map(|found| found.1).or_else(|| self.dialects.find_seen(spelling)) {
            self.resume_at(end);
            if matches!(meaning, Meaning::Type(_)) || !self.at(":") {
                self.count_expansion(expanded, span)?;
                return Ok(meaning);
            }
            self.rewind(before);
        }
        let expanded = self.definitions.expanded;
        let meaning = self.parse_symbol(None)?;
        if self.previous_end == end {
            self.dialects.seen.insert(spelling, (meaning, self.definitions.expanded - expanded));
        }
        Ok(meaning)
    }

    /// Reads `#dialect.mnemonic<...>` or `#dialect<mnemonic ...>`, or the same for a type.
    fn parse_symbol(&mut self, expected: Option<Type>) -> Result<Meaning> {
        let (before, span, sigil) = (self.checkpoint(), self.span(), self.token[0]);
        let name = &self.token_text()[1..];
        let (dialect, mnemonic) = name.split_once('.').map_or((name, None), |(dialect, rest)| (dialect, Some(rest)));
        if !self.cx.has_dialect(dialect) {
            self.check_unregistered(dialect)?;
            return self.parse_opaque(dialect, expected);
        }
        let is_pretty = mnemonic.is_some();
        let mnemonic = mnemonic.unwrap_or_else(|| {
            self.resume_at(self.end + 1);
            self.token_text()
        });
        let def =
            self.cx.find_def(sigil, dialect, mnemonic).ok_or_else(|| self.unknown_def(sigil, dialect, mnemonic))?;
        let (body, has_type) = (self.end, def.spec(self.cx).self_type.is_some());
        if def.is_kept_as_text(self.cx) {
            self.rewind(before);
            return self.parse_opaque(dialect, expected);
        }
        if !has_type {
            let value = self.parse_registered(def, span, body, is_pretty)?;
            if sigil == b'#' {
                self.parse_attribute_type(None)?;
                return Ok(Meaning::Attribute(value));
            }
            return Ok(Meaning::Type(value.as_type(self.cx).expect("the body of a type definition gives a type")));
        }
        // The type follows the body, but the body is checked against it.
        self.rewind(before);
        self.resume_at(self.symbol_end()?);
        self.dialects.self_type = Some(self.nested(|p| p.parse_attribute_type(expected))?);
        let after = self.checkpoint();
        let value = self.parse_registered(def, span, body, is_pretty)?;
        self.dialects.self_type = None;
        self.rewind(after);
        Ok(Meaning::Attribute(value))
    }

    fn parse_registered(&mut self, def: Def, span: Span, body: usize, is_pretty: bool) -> Result<Attribute> {
        self.resume_at(body);
        // With no `<` against the mnemonic there is no body, and what follows is not the format's to read.
        let is_bare = is_pretty && self.text.as_bytes().get(body) != Some(&b'<');
        if is_bare {
            (self.kind, self.token, self.end) = (TokenKind::Eof, &[], body);
        }
        self.dialects.depth += 1;
        let value = self.nested(|p| p.parse_def_body(def, span));
        self.dialects.depth -= 1;
        let value = value?;
        if is_bare {
            self.resume_at(body);
        } else if !is_pretty {
            self.expect(">")?;
        }
        Ok(value)
    }

    fn parse_attribute_type(&mut self, expected: Option<Type>) -> Result<Type> {
        if self.eat(":") { self.nested(Self::parse_type) } else { Ok(expected.unwrap_or(Type::NONE)) }
    }

    fn parse_opaque(&mut self, dialect: &str, expected: Option<Type>) -> Result<Meaning> {
        let is_type = self.kind == TokenKind::ExclamationIdentifier;
        let (separator, end) = (self.start() + 1 + dialect.len(), self.symbol_end()?);
        let text = &self.text[separator + 1..if separator == self.end { end - 1 } else { end }];
        let (dialect, text) = (self.cx.identifier(dialect), self.cx.identifier(text));
        self.resume_at(end);
        if is_type {
            return Ok(Meaning::Type(self.cx.intern_type(TypeKind::Opaque { dialect, text })));
        }
        let ty = self.parse_attribute_type(expected)?;
        Ok(Meaning::Attribute(self.cx.intern_attribute(AttrKind::Opaque { dialect, text, ty })))
    }

    fn check_unregistered(&self, dialect: &str) -> Result<()> {
        let is_name = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$');
        if !dialect.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
            || !dialect.bytes().all(is_name)
        {
            return Err(self.error(format!("invalid dialect namespace '{dialect}'")));
        }
        if self.cx.allows_unregistered_dialects() {
            return Ok(());
        }
        let what = if self.kind == TokenKind::ExclamationIdentifier { "type" } else { "attribute" };
        let error = self.error(format!("`{}` {what} created with unregistered dialect", self.token_text()));
        Err(error.help(format!("load the definition of `{dialect}`, or pass --allow-unregistered-dialect")))
    }

    #[cold]
    fn unknown_def(&self, sigil: u8, dialect: &str, mnemonic: &str) -> Diagnostic {
        // MLIR's message for a type has two spaces.
        let what = if sigil == b'!' { " type" } else { "attribute" };
        let error = self.error(format!("unknown {what} `{mnemonic}` in dialect `{dialect}`"));
        error.suggesting(mnemonic, self.cx.mnemonics(sigil, dialect))
    }
}

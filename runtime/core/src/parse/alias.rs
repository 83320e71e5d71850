//! Reads the definitions and uses of aliases, and keeps what they expand to within limits.

use brogue_support::{limits, suggest};
use foldhash::HashMap;

use super::{Parser, TokenKind};
use crate::{Attribute, Diagnostic, Identifier, Result, Span, Type};

/// What names and numbers mean in one file.
#[derive(Default)]
pub(super) struct Definitions<'a> {
    pub attributes: HashMap<&'a str, Attribute>,
    pub types: HashMap<&'a str, Type>,
    pub distinct: HashMap<u64, Attribute>,
    /// Each resource's name in the file, and in the context.
    pub resources: HashMap<Identifier, Identifier>,
    /// The bytes that aliases have stood for so far.
    pub expanded: u64,
}

impl<'a> Parser<'a> {
    /// Reads `#name = attribute` or `!name = type`. The current token is the name.
    pub(crate) fn parse_alias_definition(&mut self) -> Result<()> {
        let (span, name) = (self.span(), &self.token_text()[1..]);
        let is_type = self.kind == TokenKind::ExclamationIdentifier;
        let (what, is_defined) = match is_type {
            true => ("type", self.definitions.types.contains_key(name)),
            false => ("attribute", self.definitions.attributes.contains_key(name)),
        };
        if is_defined {
            return Err(self.error(format!("redefinition of {what} alias id '{name}'")));
        }
        if name.contains('.') {
            return Err(self.error(format!("{what} names with a '.' are reserved for dialect-defined names")));
        }
        self.advance();
        let extent = if is_type {
            self.expect_in("=", " in type alias definition")?;
            let ty = self.parse_type()?;
            self.definitions.types.insert(name, ty);
            ty.extent(self.cx)
        } else {
            self.expect_in("=", " in attribute alias definition")?;
            let attribute = self.parse_attribute()?;
            self.definitions.attributes.insert(name, attribute);
            attribute.extent(self.cx)
        };
        if usize::from(extent.depth) > limits::IR_ALIAS_DEPTH {
            let message = format!("this alias nests deeper than the limit of {} levels", limits::IR_ALIAS_DEPTH);
            return Err(self.error_at(span, message));
        }
        Ok(())
    }

    pub(super) fn parse_type_alias(&mut self) -> Result<Type> {
        let aliases = &self.definitions.types;
        let ty = *aliases.get(&self.token_text()[1..]).ok_or_else(|| self.undefined_alias(aliases.keys()))?;
        self.count_expansion(ty.extent(self.cx).size_in_use().into(), self.span())?;
        self.advance();
        Ok(ty)
    }

    pub(super) fn parse_attribute_alias(&mut self) -> Result<Attribute> {
        let aliases = &self.definitions.attributes;
        let attribute = *aliases.get(&self.token_text()[1..]).ok_or_else(|| self.undefined_alias(aliases.keys()))?;
        self.count_expansion(attribute.extent(self.cx).size_in_use().into(), self.span())?;
        self.advance();
        Ok(attribute)
    }

    #[cold]
    fn undefined_alias<'k>(&self, known: impl Iterator<Item = &'k &'k str>) -> Diagnostic {
        let (sigil, name) = self.token_text().split_at(1);
        let error = self.error(format!("undefined symbol alias id '{name}'"));
        match suggest(name, known.copied()) {
            Some(similar) => error.help(format!("`{sigil}{similar}` is defined")),
            None => error,
        }
    }

    /// Counts bytes that the text stands for, unless that would pass the limit.
    #[inline]
    pub(super) fn try_expansion(&mut self, bytes: u64) -> bool {
        let fits = self.definitions.expanded + bytes <= limits::IR_EXPANSION_BYTES;
        self.definitions.expanded += if fits { bytes } else { 0 };
        fits
    }

    #[inline]
    pub(super) fn count_expansion(&mut self, bytes: u64, span: Span) -> Result<()> {
        if !self.try_expansion(bytes) {
            let most = limits::IR_EXPANSION_BYTES;
            return Err(self.error_at(span, format!("aliases and wide elements expand past the limit of {most} bytes")));
        }
        Ok(())
    }
}

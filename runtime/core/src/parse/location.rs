//! Reads locations.

use super::{Parser, TokenKind};
use crate::{AttrKind, Attribute, Identifier, LocationKind, Result, Span};

/// The location after an op or block argument, which may name an alias that the file defines later.
#[derive(Clone, Copy, Debug)]
pub(crate) enum TrailingLocation {
    Known(Attribute),
    /// The offsets of `#name` in the text.
    Forward(u32, u32),
}

impl Parser<'_> {
    /// Reads `loc(...)`, if it is next.
    pub fn parse_optional_location(&mut self) -> Result<Option<Attribute>> {
        if self.eat("loc") { self.parse_location_attribute().map(Some) } else { Ok(None) }
    }

    /// As [`Parser::parse_optional_location`], and allows an alias that is not defined yet.
    #[inline]
    pub(crate) fn parse_trailing_location(&mut self) -> Result<Option<TrailingLocation>> {
        if self.eat("loc") { self.parse_trailing_location_body().map(Some) } else { Ok(None) }
    }

    fn parse_trailing_location_body(&mut self) -> Result<TrailingLocation> {
        self.expect_in("(", " in location")?;
        let is_alias = self.kind == TokenKind::HashIdentifier && self.at_alias();
        let location = if is_alias && !self.definitions.attributes.contains_key(&self.token_text()[1..]) {
            let forward = TrailingLocation::Forward(self.start() as u32, self.end as u32);
            self.advance();
            forward
        } else {
            TrailingLocation::Known(self.parse_location()?)
        };
        self.expect_in(")", " in location")?;
        Ok(location)
    }

    /// Returns what a trailing location means, once the whole file has been read.
    pub(crate) fn resolve_location(&self, location: TrailingLocation) -> Result<Attribute> {
        let (start, end) = match location {
            TrailingLocation::Known(location) => return Ok(location),
            TrailingLocation::Forward(start, end) => (start as usize, end as usize),
        };
        let span = self.span_of(start, end);
        match self.definitions.attributes.get(&self.text[start + 1..end]) {
            Some(&attribute) => self.checked_location(attribute, span),
            None => Err(self.error_at(span, "operation location alias was never defined")),
        }
    }

    fn checked_location(&self, attribute: Attribute, span: Span) -> Result<Attribute> {
        match attribute.as_location(self.cx) {
            Some(_) => Ok(attribute),
            None => Err(self.error_at(span, format!("expected location, but found '{}'", attribute.display(self.cx)))),
        }
    }

    /// Reads what follows `loc`.
    pub(super) fn parse_location_attribute(&mut self) -> Result<Attribute> {
        self.expect_in("(", " in inline location")?;
        let location = self.parse_location()?;
        self.expect_in(")", " in inline location")?;
        Ok(location)
    }

    fn parse_location(&mut self) -> Result<Attribute> {
        let kind = match self.peek() {
            TokenKind::HashIdentifier => {
                let (span, attribute) = (self.span(), self.parse_dialect_attribute(None)?);
                return self.checked_location(attribute, span);
            }
            TokenKind::String => {
                let name = self.parse_string()?;
                if self.eat(":") { self.parse_file_location(name)? } else { self.parse_name_location(name)? }
            }
            _ if self.eat("unknown") => LocationKind::Unknown,
            _ if self.eat("callsite") => self.nested(Self::parse_call_site)?,
            _ if self.eat("fused") => return self.nested(Self::parse_fused_location),
            _ => return Err(self.error_after_previous("expected location instance")),
        };
        Ok(self.cx.intern_attribute(AttrKind::Location(kind)))
    }

    fn parse_file_location(&mut self, file: Identifier) -> Result<LocationKind> {
        let line = self.parse_position("line")?;
        if !self.eat(":") {
            return Ok(LocationKind::File { file, line, column: 0, end: None });
        }
        let (column, mut end) = (self.parse_position("column")?, None);
        if self.eat("to") {
            let end_line = if self.kind == TokenKind::Integer { self.parse_position("line")? } else { line };
            if !self.eat(":") {
                return Err(self.error_after_previous("expected either integer or `:` post `to` in FileLineColRange"));
            }
            end = Some((end_line, self.parse_position("column")?));
        }
        Ok(LocationKind::File { file, line, column, end })
    }

    fn parse_position(&mut self, what: &str) -> Result<u32> {
        let missing = || self.error_after_previous(format!("expected integer {what} number in FileLineColRange"));
        let position = self.peek_unsigned().ok_or_else(missing)?;
        self.advance();
        Ok(position)
    }

    fn parse_name_location(&mut self, name: Identifier) -> Result<LocationKind> {
        let mut child = Attribute::UNKNOWN_LOCATION;
        if self.eat("(") {
            child = self.nested(Self::parse_location)?;
            self.expect_in(")", " after child location of NameLoc")?;
        }
        Ok(LocationKind::Name(name, child))
    }

    fn parse_call_site(&mut self) -> Result<LocationKind> {
        self.expect_in("(", " in callsite location")?;
        let callee = self.parse_location()?;
        self.expect_in("at", " in callsite location")?;
        let caller = self.parse_location()?;
        self.expect_in(")", " in callsite location")?;
        Ok(LocationKind::CallSite { callee, caller })
    }

    fn parse_fused_location(&mut self) -> Result<Attribute> {
        let (span, mut metadata) = (self.span(), None);
        if self.eat("<") {
            metadata = Some(self.parse_attribute()?);
            self.expect_in(">", " after fused location metadata")?;
        }
        let parts = self.parse_delimited_in("[", "]", " in fused location", Self::parse_location)?;
        // Flattening copies the parts of inner fusions.
        for part in &parts {
            if let Some(LocationKind::Fused(inner, _)) = part.as_location(self.cx) {
                self.count_expansion(16 * inner.len() as u64, span)?;
            }
        }
        Ok(self.cx.fused_location(&parts, metadata))
    }
}

//! Reads builtin attributes.

use foldhash::HashSet;
use smallvec::SmallVec;

use super::{Parser, TokenKind};
use crate::{AttrKind, Attribute, Identifier, NamedAttribute, Result, Span, Type};

/// Reads what follows a keyword, given the keyword's place and the attribute's type if that is known.
type Body<'a> = fn(&mut Parser<'a>, Span, Option<Type>) -> Result<Attribute>;

impl<'a> Parser<'a> {
    /// Reads an attribute.
    #[inline]
    pub fn parse_attribute(&mut self) -> Result<Attribute> {
        self.parse_any_attribute(None)
    }

    /// Reads an attribute that is written without its type.
    #[inline]
    pub fn parse_attribute_of_type(&mut self, ty: Type) -> Result<Attribute> {
        self.parse_any_attribute(Some(ty))
    }

    /// Tells whether an attribute is next. As in MLIR, a dictionary counts, and so does a type.
    pub fn at_attribute(&self) -> bool {
        use TokenKind::{AtIdentifier, Float, HashIdentifier, Integer, String};
        matches!(self.kind, AtIdentifier | Float | HashIdentifier | Integer | String)
            || matches!(self.token, b"[" | b"{" | b"-")
            || Self::attribute_body(self.token).is_some()
            || self.at_type()
    }

    fn parse_any_attribute(&mut self, ty: Option<Type>) -> Result<Attribute> {
        match self.peek() {
            TokenKind::Integer | TokenKind::Float => self.parse_number_attribute(ty),
            TokenKind::HashIdentifier => self.parse_dialect_attribute(ty),
            TokenKind::AtIdentifier => self.parse_symbol_ref(),
            TokenKind::String => {
                let text = self.parse_string()?;
                let ty = match ty {
                    None if self.eat(":") => self.parse_type()?,
                    _ => ty.unwrap_or(Type::NONE),
                };
                Ok(self.cx.intern_attribute(AttrKind::String(text, ty)))
            }
            _ if self.at("-") => self.parse_number_attribute(ty),
            _ if self.eat("[") => {
                let mut items = SmallVec::<[Attribute; 8]>::new();
                self.nested(|p| p.parse_until("]", |p| p.parse_attribute().map(|item| items.push(item))))?;
                Ok(self.cx.array_attr(&items))
            }
            _ if self.at("{") => {
                let entries = self.nested(Self::parse_dictionary)?;
                Ok(self.cx.dictionary(entries))
            }
            _ => match Self::attribute_body(self.token) {
                Some(body) => {
                    let span = self.span();
                    self.advance();
                    self.nested(|p| body(p, span, ty))
                }
                None if self.at_type() => self.parse_type().map(|ty| self.cx.type_attr(ty)),
                None => Err(self.error_after_previous("expected attribute value")),
            },
        }
    }

    fn attribute_body(keyword: &[u8]) -> Option<Body<'a>> {
        Some(match keyword {
            b"true" => |_, _, _| Ok(Attribute::TRUE),
            b"false" => |_, _, _| Ok(Attribute::FALSE),
            b"unit" => |_, _, _| Ok(Attribute::UNIT),
            b"array" => |p, _, _| p.parse_dense_array(),
            b"dense" => Self::parse_dense_elements,
            b"sparse" => Self::parse_sparse_elements,
            b"dense_resource" => |p, _, ty| p.parse_dense_resource(ty),
            b"affine_map" => |p, _, _| p.parse_affine_attribute(true),
            b"affine_set" => |p, _, _| p.parse_affine_attribute(false),
            b"strided" => |p, _, _| p.parse_strided_layout(),
            b"distinct" => |p, span, _| p.parse_distinct(span),
            b"loc" => |p, _, _| p.parse_location_attribute(),
            _ => return None,
        })
    }

    /// Reads `{name = value, flag}`. The entries are in the order of the text.
    pub fn parse_dictionary(&mut self) -> Result<Vec<NamedAttribute>> {
        let mut entries = Vec::new();
        self.parse_dictionary_into(&mut entries)?;
        Ok(entries)
    }

    /// As [`Parser::parse_dictionary`], and appends the entries.
    pub(crate) fn parse_dictionary_into(&mut self, entries: &mut Vec<NamedAttribute>) -> Result<()> {
        /// Up to this many names are compared one by one.
        const FEW: usize = 16;
        let first = entries.len();
        let mut later_names: Option<HashSet<Identifier>> = None;
        let entry = |p: &mut Self| {
            let span = p.span();
            if !matches!(p.kind, TokenKind::BareIdentifier | TokenKind::String) {
                return Err(p.error_after_previous("expected attribute name"));
            } else if p.at("\"\"") {
                return Err(p.error("expected valid attribute name"));
            }
            let name = p.parse_keyword_or_string()?;
            if entries[first..].iter().take(FEW).any(|entry| entry.name == name)
                || entries.len() - first >= FEW && !later_names.get_or_insert_default().insert(name)
            {
                return Err(p.error_at(span, format!("duplicate key '{}' in dictionary attribute", name.text(p.cx))));
            }
            let value = if p.eat("=") { p.parse_attribute()? } else { Attribute::UNIT };
            entries.push(NamedAttribute { name, value });
            Ok(())
        };
        self.parse_delimited_in("{", "}", " in attribute dictionary", entry).map(drop)
    }

    fn parse_symbol_ref(&mut self) -> Result<Attribute> {
        let root = self.parse_symbol_name()?;
        let mut nested = Vec::new();
        while self.at(":") {
            let before = self.checkpoint();
            self.advance();
            if !self.eat(":") {
                self.rewind(before);
                break;
            }
            if self.kind != TokenKind::AtIdentifier {
                return Err(self.error("expected nested symbol reference identifier"));
            }
            nested.push(self.parse_symbol_name()?);
        }
        Ok(self.cx.intern_attribute(AttrKind::SymbolRef(root, nested.into())))
    }

    fn parse_strided_layout(&mut self) -> Result<Attribute> {
        self.expect_in("<", " after 'strided'")?;
        let strides = self.parse_delimited("[", "]", Self::parse_stride)?.into();
        let mut offset = 0;
        if !self.at(">") {
            self.expect(",")?;
            self.expect_in("offset", " after comma")?;
            self.expect_in(":", " after 'offset'")?;
            offset = self.parse_stride()?;
        }
        self.expect(">")?;
        Ok(self.cx.intern_attribute(AttrKind::StridedLayout { offset, strides }))
    }

    fn parse_stride(&mut self) -> Result<i64> {
        if self.eat("?") {
            return Ok(Type::DYNAMIC);
        }
        let (span, negative) = (self.span(), self.eat("-"));
        let value: i64 =
            self.peek_unsigned().ok_or_else(|| self.error_at(span, "expected a 64-bit signed integer or '?'"))?;
        self.advance();
        Ok(if negative { -value } else { value })
    }

    fn parse_distinct(&mut self, span: Span) -> Result<Attribute> {
        self.expect_in("[", " after 'distinct'")?;
        if self.kind != TokenKind::Integer {
            return Err(self.error_after_previous("expected distinct ID"));
        }
        let id: u64 = self.peek_unsigned().ok_or_else(|| self.error("expected an unsigned 64-bit integer"))?;
        self.advance();
        self.expect_in("]", " to close distinct ID")?;
        self.expect_in("<", " after distinct ID")?;
        let held = if self.at(">") { Attribute::UNIT } else { self.parse_attribute()? };
        self.expect_in(">", " to close distinct attribute")?;
        let distinct = *self.definitions.distinct.entry(id).or_insert_with(|| self.cx.distinct_attr(held));
        match *distinct.kind(self.cx) {
            AttrKind::Distinct(_, earlier) if earlier != held => {
                let message =
                    format!("referenced attribute does not match previous definition: {}", earlier.display(self.cx));
                Err(self.error_at(span, message))
            }
            _ => Ok(distinct),
        }
    }
}

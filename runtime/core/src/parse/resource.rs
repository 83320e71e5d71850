//! Reads resources: their uses, and the `{-# ... #-}` section that holds their data.

use super::lexer::hex_byte;
use super::{Parser, TokenKind};
use crate::builtin::ExternalValue;
use crate::{AttrKind, Attribute, Identifier, Resource, Result, Type};

impl Parser<'_> {
    /// Reads `{-# ... #-}`. The current token is `{-#`.
    pub(crate) fn parse_file_metadata(&mut self) -> Result<()> {
        self.advance();
        self.parse_until("#-}", |p| {
            let (span, key) = (p.span(), p.parse_optional_keyword());
            let key = key.ok_or_else(|| p.error("expected identifier key in file metadata dictionary"))?;
            p.expect(":")?;
            let is_external = match key {
                "dialect_resources" => false,
                "external_resources" => true,
                _ => return Err(p.error_at(span, format!("unknown key '{key}' in file metadata dictionary"))),
            };
            p.expect("{")?;
            p.parse_until("}", |p| p.parse_resource_group(is_external))
        })
    }

    fn parse_resource_group(&mut self, is_external: bool) -> Result<()> {
        let (span, group) = (self.span(), self.parse_optional_keyword());
        let group = group.ok_or_else(|| self.error("expected identifier key for 'resource' entry"))?;
        self.expect(":")?;
        self.expect("{")?;
        if is_external {
            let group = self.cx.identifier(group);
            self.parse_until("}", |p| p.parse_external_resource(group))
        } else if group == "builtin" {
            self.parse_until("}", Self::parse_builtin_resource)
        } else if self.cx.has_dialect(group) {
            Err(self.error(format!("unexpected 'resource' section for dialect '{group}'")))
        } else {
            Err(self.error_at(span, format!("dialect '{group}' is unknown")))
        }
    }

    fn parse_builtin_resource(&mut self) -> Result<()> {
        let name = self.parse_resource_name()?;
        self.expect(":")?;
        let blob = self.parse_blob(name)?;
        self.cx.set_resource(name, blob);
        Ok(())
    }

    fn parse_external_resource(&mut self, group: Identifier) -> Result<()> {
        if !matches!(self.kind, TokenKind::BareIdentifier | TokenKind::String) {
            return Err(self.error("expected identifier key for 'external_resources' entry"));
        }
        let key = self.parse_keyword_or_string()?;
        self.expect(":")?;
        let value = match self.token {
            b"true" | b"false" => ExternalValue::Bool(self.take() == b"true"),
            [b'"', b'0', b'x', ..] => ExternalValue::Blob(self.parse_blob(key)?),
            [b'"', ..] => ExternalValue::String(self.parse_string()?),
            _ => return Err(self.error(format!("expected string value for key '{}'", key.text(self.cx)))),
        };
        self.cx.store.external_resources.push((group, key, value));
        Ok(())
    }

    fn parse_blob(&mut self, key: Identifier) -> Result<Resource> {
        let error = |rest: &str| self.error(format!("expected hex string blob for key '{}'{rest}", key.text(self.cx)));
        let mut bytes = decode_hex(self.token).ok_or_else(|| error(""))?;
        let alignment = bytes.first_chunk().ok_or_else(|| error(" to encode alignment in first 4 bytes"))?;
        let alignment = u32::from_le_bytes(*alignment);
        if alignment != 0 && !alignment.is_power_of_two() {
            return Err(error(&format!(
                " to encode alignment in first 4 bytes, but got non-power-of-2 value: {alignment}"
            )));
        }
        bytes.drain(..4);
        self.advance();
        Ok(Resource { alignment, bytes })
    }

    /// Reads what follows `dense_resource`.
    pub(super) fn parse_dense_resource(&mut self, ty: Option<Type>) -> Result<Attribute> {
        self.expect_in("<", " after 'dense_resource'")?;
        let name = self.parse_resource_name()?;
        self.expect(">")?;
        let (span, ty) = match ty {
            Some(ty) => (self.span(), ty),
            None => self.expect(":").and_then(|()| Ok((self.span(), self.parse_type()?)))?,
        };
        if !ty.is_shaped(self.cx) {
            return Err(self.error_at(span, "`dense_resource` expected a shaped type"));
        }
        Ok(self.cx.intern_attribute(AttrKind::DenseResource(ty, name)))
    }

    /// A name that an earlier file of this context used gets a suffix.
    fn parse_resource_name(&mut self) -> Result<Identifier> {
        if !matches!(self.kind, TokenKind::BareIdentifier | TokenKind::String) {
            return Err(self.error("expected identifier key for 'resource' entry"));
        }
        let written = self.parse_keyword_or_string()?;
        Ok(*self.definitions.resources.entry(written).or_insert_with(|| self.cx.declare_resource(written)))
    }
}

/// Returns the bytes in a token such as `"0x0A0B"`.
pub(super) fn decode_hex(token: &[u8]) -> Option<Vec<u8>> {
    let (pairs, rest) = token.strip_prefix(b"\"0x")?.as_chunks();
    if rest == b"\"" { pairs.iter().map(|&[high, low]| hex_byte(high, low)).collect() } else { None }
}

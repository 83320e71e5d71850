//! Reads resources: those of tools, in named groups, and then those of dialects.

use std::ops::Range;

use super::Decoder;
use crate::builtin::ExternalValue;
use crate::bytecode::format::resource;
use crate::{Identifier, Resource, Result};

impl Decoder<'_> {
    /// Reads the keys and sizes. `data` is what they are the sizes of.
    pub(super) fn read_resources(&mut self, mut data: Range<usize>) -> Result<()> {
        for _ in 0..self.read_count()? {
            let group = self.read_identifier()?;
            for _ in 0..self.read_count()? {
                let (key, value) = self.read_resource(&mut data)?;
                let value = value.ok_or_else(|| self.error("an external resource has no value"))?;
                self.cx.store.external_resources.push((group, key, value));
            }
        }
        while !self.is_at_end() {
            let dialect = self.read_dialect().map(|index| &self.dialects[index])?;
            if !dialect.is_builtin {
                return Err(self.error(format_args!("unexpected resources for dialect '{}'", dialect.name)));
            }
            for _ in 0..self.read_count()? {
                self.read_builtin_resource(&mut data)?;
            }
        }
        Ok(())
    }

    fn read_builtin_resource(&mut self, data: &mut Range<usize>) -> Result<()> {
        let (key, value) = self.read_resource(data)?;
        let name = *self.embedded.resources.entry(key).or_insert_with(|| self.cx.declare_resource(key));
        self.resources.push(name);
        match value {
            Some(ExternalValue::Blob(blob)) => self.cx.set_resource(name, blob),
            Some(_) => return Err(self.error("a builtin resource must be a blob")),
            None => {}
        }
        Ok(())
    }

    /// One that is only declared has no value.
    fn read_resource(&mut self, data: &mut Range<usize>) -> Result<(Identifier, Option<ExternalValue>)> {
        let (key, size) = (self.read_identifier()?, self.read_number()?);
        let (stored, kind) = (self.carve(data, size)?, self.read_byte()?);
        let value = match kind {
            resource::BLOB..=resource::STRING if stored.is_empty() => return Ok((key, None)),
            resource::BLOB => ExternalValue::Blob(self.within(stored, Self::read_aligned_blob)?),
            resource::BOOL => ExternalValue::Bool(self.within(stored, Self::read_bool)?),
            resource::STRING => ExternalValue::String(self.within(stored, Self::read_identifier)?),
            _ => return Err(self.error(format_args!("no kind of resource has the code {kind}"))),
        };
        Ok((key, Some(value)))
    }

    fn read_aligned_blob(&mut self) -> Result<Resource> {
        let (alignment, size) = (self.read_alignment()?, self.read_number()?);
        self.skip_padding(alignment)?;
        Ok(Resource { alignment, bytes: self.file[self.skip(size)?].to_vec() })
    }
}

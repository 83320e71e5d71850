//! Writes resources: all those of tools, and those that the IR names.

use brogue_support::limits;
use foldhash::HashMap;

use super::Encoder;
use super::file::BUILTIN;
use super::table::{Buffer, Table};
use crate::builtin::ExternalValue;
use crate::bytecode::format::{resource, section};
use crate::{BStr, Diagnostic, Identifier, Resource, Result, Span};

/// The builtin resources that have been referred to.
#[derive(Default)]
pub(super) struct Used {
    names: Vec<Identifier>,
    indices: HashMap<Identifier, u64>,
}

impl Used {
    pub(super) fn index(&mut self, name: Identifier) -> u64 {
        *self.indices.entry(name).or_insert_with(|| {
            self.names.push(name);
            self.names.len() as u64 - 1
        })
    }
}

/// The two sections.
struct Sections<'a> {
    strings: &'a mut Table,
    sizes: Buffer,
    data: Buffer,
    /// The greatest that a blob needs.
    alignment: u32,
}

impl Encoder<'_> {
    pub(super) fn write_resources(&mut self, file: &mut Buffer) -> Result<()> {
        let (cx, used) = (self.cx, &self.resources.names);
        let groups = cx.store.external_resources.chunk_by(|one, next| one.0 == next.0);
        if used.is_empty() && cx.store.external_resources.is_empty() {
            return Ok(());
        }
        let mut out =
            Sections { strings: &mut self.strings, sizes: Buffer::default(), data: Buffer::default(), alignment: 1 };
        out.sizes.count(groups.clone().count());
        for group in groups {
            out.sizes.number(out.strings.add(group[0].0.text(cx)));
            out.sizes.count(group.len());
            for (_, key, value) in group {
                let (key, start) = (key.text(cx), out.data.len());
                match value {
                    ExternalValue::Blob(blob) => out.add_blob(key, Some(blob))?,
                    ExternalValue::Bool(value) => {
                        out.data.push((*value).into());
                        out.list(key, start, resource::BOOL);
                    }
                    ExternalValue::String(text) => {
                        out.data.number(out.strings.add(text.text(cx)));
                        out.list(key, start, resource::STRING);
                    }
                }
            }
        }
        if !used.is_empty() {
            out.sizes.number(BUILTIN);
            out.sizes.count(used.len());
            used.iter().try_for_each(|&name| out.add_blob(name.text(cx), cx.resource(name)))?;
        }
        file.section(section::RESOURCE_SIZES, &[&out.sizes]);
        file.push(section::RESOURCES | section::ALIGNED);
        file.count(out.data.len());
        file.number(out.alignment.into());
        file.pad(out.alignment);
        file.extend_from_slice(&out.data);
        Ok(())
    }
}

impl Sections<'_> {
    fn add_blob(&mut self, key: &BStr, blob: Option<&Resource>) -> Result<()> {
        let start = self.data.len();
        if let Some(Resource { alignment, bytes }) = blob {
            let (alignment, most) = ((*alignment).max(1), limits::BYTECODE_ALIGNMENT);
            if alignment > most || !alignment.is_power_of_two() {
                let message =
                    format!("the alignment of the resource '{key}' must be a power of two, up to the limit of {most}");
                return Err(Diagnostic::error(Span::NONE, message));
            }
            self.alignment = self.alignment.max(alignment);
            self.data.number(alignment.into());
            self.data.count(bytes.len());
            self.data.pad(alignment);
            self.data.extend_from_slice(bytes);
        }
        self.list(key, start, resource::BLOB);
        Ok(())
    }

    /// Lists the data that has been written since `start`.
    fn list(&mut self, key: &BStr, start: usize, kind: u8) {
        self.sizes.number(self.strings.add(key));
        self.sizes.count(self.data.len() - start);
        self.sizes.push(kind);
    }
}

//! Writes a whole file: the IR first, which fills the tables, and then all of them as sections.

use brogue_support::BYTECODE_MAGIC;

use super::Encoder;
use super::table::Buffer;
use crate::bytecode::format::{PRODUCER, section, version};
use crate::bytecode::use_order::Ranks;
use crate::{Context, Op, Result};

/// The index of the builtin dialect.
pub(super) const BUILTIN: u64 = 0;

pub(in crate::bytecode) fn write_file(cx: &Context, root: Op) -> Result<Vec<u8>> {
    let mut encoder = Encoder {
        cx,
        out: Default::default(),
        strings: Default::default(),
        dialects: Default::default(),
        properties: Default::default(),
        op_names: Default::default(),
        parts: Vec::new(),
        entries: Default::default(),
        resources: Default::default(),
        scope: Default::default(),
        ranks: Ranks::of(cx, [root]),
    };
    encoder.dialects.add(b"builtin");
    // The outermost block has one op and no arguments.
    encoder.write_flagged(1, false);
    encoder.write_op(root)?;
    encoder.finish()
}

impl Encoder<'_> {
    fn finish(mut self) -> Result<Vec<u8>> {
        let mut file = Buffer(BYTECODE_MAGIC.to_vec());
        file.reserve(2 * self.out.len());
        file.number(version::LATEST);
        file.extend(PRODUCER.iter().chain(b"\0"));
        // Each step may add to the tables that the later ones write.
        file.section(section::DIALECTS, &[&self.dialect_section()]);
        self.entries.write_sections(&mut file);
        file.section(section::IR, &[&self.out]);
        self.write_resources(&mut file)?;
        file.section(section::STRINGS, &[&self.string_section()]);
        let mut properties = Buffer::default();
        properties.count(self.properties.items().len());
        self.properties.items().for_each(|item| properties.blob(item));
        file.section(section::PROPERTIES, &[&properties]);
        Ok(file.0)
    }

    fn dialect_section(&mut self) -> Buffer {
        let (mut list, mut count) = (Buffer::default(), 0);
        // A version may refer to an attribute of a further dialect.
        while let Some(name) = self.dialects.get_text(count) {
            let encoding = self.cx.encoding(&name);
            let version = self.aside(|e| encoding.into_iter().for_each(|encoding| (encoding.write_version)(e)));
            list.flagged(self.strings.add(name.as_bytes()), !version.is_empty());
            if !version.is_empty() {
                list.section(section::DIALECT_VERSION, &[&version]);
            }
            count += 1;
        }
        let mut out = Buffer::default();
        out.count(count);
        out.extend_from_slice(&list);
        out.number(self.op_names.runs.count);
        self.op_names.runs.write_to(&mut out);
        out
    }

    fn string_section(&self) -> Buffer {
        let mut out = Buffer::default();
        out.count(self.strings.items().len());
        self.strings.items().rev().for_each(|text| out.count(text.len() + 1));
        for text in self.strings.items() {
            out.extend_from_slice(text);
            out.push(0);
        }
        out
    }
}

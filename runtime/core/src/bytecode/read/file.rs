//! Reads a whole file: its header, its sections, and the tables that ops refer to.

use std::ops::Range;

use brogue_support::{BYTECODE_MAGIC, FileId, limits};

use super::{Decoder, Dialect, ops};
use crate::bytecode::format::{PRODUCER, section, version};
use crate::{Block, Context, Result};

/// Where each section's data is, by id.
type Sections = [Option<Range<usize>>; section::NAMES.len()];

/// Reads the ops of `file`, whose bytes these are, into `body`.
pub(crate) fn read_file(cx: &mut Context, file: FileId, bytes: &[u8], body: Block) -> Result<()> {
    // From here on, all that is unchecked is the file's.
    cx.check_interned();
    let (name, base) = (cx.sources.name(file).to_owned(), cx.sources.bytecode_start(file));
    let mut decoder = Decoder {
        cx,
        name: &name,
        base,
        file: bytes,
        bytes,
        at: 0,
        item: 0,
        version: 0,
        is_own: false,
        strings: Vec::new(),
        dialects: Vec::new(),
        op_names: Vec::new(),
        parts: Vec::new(),
        properties: Vec::new(),
        entries: Default::default(),
        resources: Vec::new(),
        embedded: Default::default(),
        allowance: (limits::IR_EXPANSION_BYTES + limits::BYTECODE_EXPANSION_RATIO * bytes.len() as u64).cast_signed(),
        scope: Default::default(),
        orders: Vec::new(),
    };
    decoder.read_header()?;
    let sections = decoder.find_sections()?;
    decoder.read_sections(&sections, body)
}

impl Decoder<'_> {
    fn read_header(&mut self) -> Result<()> {
        if !self.file.starts_with(BYTECODE_MAGIC) {
            return Err(self.error("this is not MLIR bytecode"));
        }
        self.at = BYTECODE_MAGIC.len();
        self.version = self.read_number()?;
        if self.version > version::LATEST {
            let (found, latest) = (self.version, version::LATEST);
            return Err(self.error(format_args!("bytecode version {found} is newer than the current version {latest}")));
        }
        let length = memchr::memchr(0, &self.file[self.at..]).ok_or_else(|| self.cut_short())?;
        self.is_own = self.file[self.at..][..length] == *PRODUCER;
        self.at += length + 1;
        Ok(())
    }

    fn find_sections(&mut self) -> Result<Sections> {
        let mut sections = Sections::default();
        while !self.is_at_end() {
            let (id, data) = self.skip_section()?;
            if sections[usize::from(id)].replace(data).is_some() {
                return Err(self.error(format_args!("this is a second {} section", section::NAMES[usize::from(id)])));
            }
        }
        self.item = self.at;
        Ok(sections)
    }

    fn read_sections(&mut self, sections: &Sections, body: Block) -> Result<()> {
        let find = |d: &Self, id: u8| {
            let name = section::NAMES[usize::from(id)];
            sections[usize::from(id)]
                .clone()
                .ok_or_else(|| d.error(format_args!("the file ends with no {name} section")))
        };
        self.within(find(self, section::STRINGS)?, Self::read_strings)?;
        if self.version >= version::PROPERTIES {
            self.within(find(self, section::PROPERTIES)?, Self::find_properties)?;
        }
        self.within(find(self, section::DIALECTS)?, |d| d.read_dialects().and_then(|()| d.read_op_names()))?;
        if [section::RESOURCES, section::RESOURCE_SIZES].iter().any(|&id| sections[usize::from(id)].is_some()) {
            let data = find(self, section::RESOURCES)?;
            self.within(find(self, section::RESOURCE_SIZES)?, |d| d.read_resources(data))?;
        }
        let data = find(self, section::ENTRIES)?;
        self.within(find(self, section::ENTRY_SIZES)?, |d| d.find_entries(data))?;
        self.read_dialect_versions()?;
        let ops = find(self, section::IR)?;
        // Few ops take fewer bytes than this.
        self.cx.ir.reserve(ops.len() / 6);
        self.within(ops, |d| d.read_top_level(body))?;
        self.arrange_uses(body)
    }

    /// The lengths come first, backwards, and count the zero after each string.
    fn read_strings(&mut self) -> Result<()> {
        let lengths = self.read_list(Self::read_number)?;
        self.strings.reserve(lengths.len());
        for length in lengths.into_iter().rev() {
            self.item = self.at;
            let text = &self.file[self.skip(length)?];
            self.strings.push(text.strip_suffix(b"\0").ok_or_else(|| self.error("a string must end with a zero"))?);
        }
        Ok(())
    }

    fn find_properties(&mut self) -> Result<()> {
        if !self.is_at_end() {
            self.properties = self.read_list(|d| d.read_number().and_then(|length| d.skip(length)))?;
        }
        Ok(())
    }

    /// Reads a number that has had a flag since some version.
    pub(super) fn read_flagged_since(&mut self, version: u64, otherwise: bool) -> Result<(u64, bool)> {
        if self.version >= version { self.read_flagged() } else { Ok((self.read_number()?, otherwise)) }
    }

    fn read_dialects(&mut self) -> Result<()> {
        self.dialects = self.read_list(|d| {
            let (name, has_version) = d.read_flagged_since(version::DIALECT_VERSIONS, false)?;
            let name = d.string(name).and_then(|name| d.utf8(name, "a dialect's name"))?;
            let stored_version = has_version.then(|| d.skip_section_of(section::DIALECT_VERSION)).transpose()?;
            let (is_builtin, encoding) = (name == "builtin", d.cx.encoding(name));
            Ok(Dialect { name, is_builtin, encoding, stored_version, version: None })
        })?;
        Ok(())
    }

    pub(super) fn read_dialect(&mut self) -> Result<usize> {
        let index = self.read_number()?;
        self.index(index, self.dialects.len(), "dialect")
    }

    fn read_op_names(&mut self) -> Result<()> {
        if self.version >= version::OPTIONAL_LOCATIONS {
            self.read_count()?;
        }
        while !self.is_at_end() {
            let dialect = self.read_dialect().map(|index| self.dialects[index].name)?;
            for _ in 0..self.read_count()? {
                let (name, was_registered) = self.read_flagged_since(version::PROPERTIES, false)?;
                let name = self.string(name).and_then(|name| self.utf8(name, "an operation name"))?;
                self.op_names.push(ops::Name::new(dialect, name, was_registered));
            }
        }
        Ok(())
    }

    fn read_dialect_versions(&mut self) -> Result<()> {
        for index in 0..self.dialects.len() {
            let Dialect { name, encoding, stored_version: Some(ref stored), .. } = self.dialects[index] else {
                continue;
            };
            let version = self.within(stored.clone(), |d| match encoding {
                Some(encoding) => (encoding.read_version)(d),
                None => Err(d.needs_encoding(name, "its version")),
            })?;
            self.dialects[index].version = Some(version);
        }
        Ok(())
    }
}

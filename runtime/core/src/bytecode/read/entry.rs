//! The table of attributes and types. Each is read when it is first referred to.

use std::ops::Range;

use brogue_support::{limits, with_stack};

use super::Decoder;
use crate::builtin::Held;
use crate::bytecode::format::attribute::FILE_POINT;
use crate::{Attribute, Diagnostic, Result, Type};

#[derive(Default)]
pub(super) struct Entries {
    /// The attributes, then the types.
    all: Vec<Entry>,
    attributes: usize,
    /// How many are being read.
    depth: usize,
}

#[derive(Clone, Copy)]
enum Entry {
    Unread {
        start: u32,
        end: u32,
        dialect: u32,
        is_text: bool,
    },
    BeingRead,
    /// With its size as text.
    Attribute(Attribute, u32),
    Type(Type, u32),
}

impl Decoder<'_> {
    /// Reads the sizes, which are in runs of one dialect. `data` is what they are the sizes of.
    pub(super) fn find_entries(&mut self, mut data: Range<usize>) -> Result<()> {
        let (attributes, types) = (self.read_count()?, self.read_count()?);
        let mut all = Vec::with_capacity(attributes + types);
        while all.len() < attributes + types {
            let dialect = self.read_dialect()? as u32;
            for _ in 0..self.read_count()? {
                let (size, is_encoded) = self.read_flagged()?;
                let Range { start, end } = self.carve(&mut data, size)?;
                all.push(Entry::Unread { start: start as u32, end: end as u32, dialect, is_text: !is_encoded });
            }
        }
        if all.len() > attributes + types {
            return Err(self.error("there are more attributes and types than were announced"));
        }
        self.cx.store.reserve_attributes(attributes);
        self.entries = Entries { all, attributes, depth: 0 };
        Ok(())
    }

    /// Reads a reference to an attribute.
    #[inline]
    pub fn read_attribute(&mut self) -> Result<Attribute> {
        let index = self.read_number()?;
        self.attribute(index)
    }

    /// Reads a reference to an attribute that may be absent.
    #[inline]
    pub fn read_optional_attribute(&mut self) -> Result<Option<Attribute>> {
        let (index, is_present) = self.read_flagged()?;
        is_present.then(|| self.attribute(index)).transpose()
    }

    /// Reads a reference to a type.
    #[inline]
    pub fn read_type(&mut self) -> Result<Type> {
        let index = self.read_number()?;
        self.ty(index)
    }

    /// Reads an entry that is a point in a file and has not been read. Most ops have one of their own.
    #[inline]
    pub(super) fn read_new_point(&mut self, index: u64) -> Result<Option<Attribute>> {
        let index = self.index(index, self.entries.attributes, "attribute")?;
        let Entry::Unread { start, end, dialect, is_text: false } = self.entries.all[index] else { return Ok(None) };
        let (start, end) = (start as usize, end as usize);
        if self.file[start..end].first() != Some(&(FILE_POINT as u8 * 2 + 1))
            || !self.dialects[dialect as usize].is_builtin
        {
            return Ok(None);
        }
        let (file, line, column) =
            self.within(start + 1..end, |d| Ok((d.read_name()?, d.read_u32()?, d.read_u32()?)))?;
        let point = self.cx.point_location(file, line, column);
        self.entries.all[index] = Entry::Attribute(point, point.extent(self.cx).size_in_use());
        Ok(Some(point))
    }

    #[inline(always)]
    pub(super) fn attribute(&mut self, index: u64) -> Result<Attribute> {
        let index = self.index(index, self.entries.attributes, "attribute")?;
        match self.entries.all[index] {
            Entry::Attribute(attribute, size) => self.charge(size.into()).map(|()| attribute),
            _ => match self.read_entry(index)? {
                Entry::Attribute(attribute, _) => Ok(attribute),
                _ => unreachable!("the first entries are read as attributes"),
            },
        }
    }

    #[inline(always)]
    pub(super) fn ty(&mut self, index: u64) -> Result<Type> {
        let Entries { ref all, attributes, .. } = self.entries;
        let index = attributes + self.index(index, all.len() - attributes, "type")?;
        match all[index] {
            Entry::Type(ty, size) => self.charge(size.into()).map(|()| ty),
            _ => match self.read_entry(index)? {
                Entry::Type(ty, _) => Ok(ty),
                _ => unreachable!("the last entries are read as types"),
            },
        }
    }

    /// The first use of an entry is not charged, since the file spells it out.
    #[inline(never)]
    fn read_entry(&mut self, index: usize) -> Result<Entry> {
        let Entry::Unread { start, end, dialect, is_text } = self.entries.all[index] else {
            return Err(self.error("an attribute or type holds itself"));
        };
        if self.entries.depth >= limits::IR_ALIAS_DEPTH {
            return Err(self.nests_too_deep());
        }
        self.entries.all[index] = Entry::BeingRead;
        self.entries.depth += 1;
        let outcome = self.within(start as usize..end as usize, |d| {
            let held = with_stack(|| d.read_held(index, dialect as usize, is_text))?;
            d.item = start as usize;
            d.admit(held)
        });
        self.entries.depth -= 1;
        self.entries.all[index] = outcome?;
        Ok(self.entries.all[index])
    }

    fn read_held(&mut self, index: usize, dialect: usize, is_text: bool) -> Result<Held> {
        let (dialect, is_type) = (&self.dialects[dialect], index >= self.entries.attributes);
        match (dialect.is_builtin, dialect.encoding, is_type) {
            _ if is_text => self.read_text(is_type),
            (true, _, false) => self.read_builtin_attribute(index).map(Held::Attribute),
            (true, _, true) => self.read_builtin_type().map(Held::Type),
            (_, Some(encoding), false) => (encoding.read_attribute)(self).map(Held::Attribute),
            (_, Some(encoding), true) => (encoding.read_type)(self).map(Held::Type),
            (_, None, _) => Err(self.needs_encoding(dialect.name, if is_type { "a type" } else { "an attribute" })),
        }
    }

    fn read_text(&mut self, is_type: bool) -> Result<Held> {
        let text = self.bytes[self.at..].strip_suffix(b"\0").ok_or_else(|| self.error("text must end with a zero"))?;
        let text = self.utf8(text, "the text of an attribute or type")?;
        if !self.is_own {
            self.embedded.distinct.clear();
        }
        self.at = self.bytes.len();
        self.cx.parse_embedded(text, is_type, &mut self.embedded).map_err(|fault| self.placed(fault))
    }

    /// Checks what has been interned for an entry.
    #[inline]
    fn admit(&mut self, held: Held) -> Result<Entry> {
        self.check_interned()?;
        let extent = held.extent(self.cx);
        if usize::from(extent.depth) > limits::IR_ALIAS_DEPTH {
            return Err(self.nests_too_deep());
        }
        Ok(match held {
            Held::Attribute(attribute) => Entry::Attribute(attribute, extent.size_in_use()),
            Held::Type(ty) => Entry::Type(ty, extent.size_in_use()),
        })
    }

    #[inline]
    pub(super) fn check_interned(&mut self) -> Result<()> {
        self.cx.check_interned().map_or(Ok(()), |faulty| Err(self.error(&self.cx.store.faults[&faulty])))
    }

    #[cold]
    fn nests_too_deep(&self) -> Diagnostic {
        self.error(format_args!("this nests deeper than the limit of {} levels", limits::IR_ALIAS_DEPTH))
    }

    /// Refuses something that is in a dialect's own encoding.
    #[cold]
    pub(crate) fn needs_encoding(&self, dialect: &str, what: &str) -> Diagnostic {
        let error =
            self.error(format_args!("the dialect '{dialect}' has its own encoding for {what}, and no hook reads it"));
        error
            .help("implement `brogue::hook::Encoding` for the dialect, or have the tool that wrote the file write text")
    }
}

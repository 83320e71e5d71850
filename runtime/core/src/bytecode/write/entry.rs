//! The tables of attributes and types. Each is encoded when it is first referred to, after all that it holds.

use brogue_support::with_stack;
use foldhash::HashMap;

use super::Encoder;
use super::file::BUILTIN;
use super::table::{Buffer, Runs, Table};
use crate::analysis::SideTable;
use crate::builtin::Held;
use crate::bytecode::format::{attribute, section};
use crate::{AttrKind, Attribute, Identifier, Location, LocationKind, Type, TypeKind};

#[derive(Default)]
pub(super) struct Entries {
    /// The attributes, then the types.
    lists: [List; 2],
    /// One more than each index, or 0.
    attributes: SideTable<Attribute, u32>,
    types: SideTable<Type, u32>,
    /// The attributes that the format needs and the context may lack, by their bytes, and the index of each.
    made: Table,
    made_indices: Vec<u64>,
    names: HashMap<Identifier, u64>,
    /// The locations of offsets in the sources.
    places: HashMap<u32, u64>,
}

#[derive(Default)]
struct List {
    data: Buffer,
    sizes: Runs,
}

impl Entries {
    pub(super) fn write_sections(&self, file: &mut Buffer) {
        let mut sizes = Buffer::default();
        self.lists.iter().for_each(|list| sizes.number(list.sizes.count));
        self.lists.iter().for_each(|list| list.sizes.write_to(&mut sizes));
        file.section(section::ENTRY_SIZES, &[&sizes]);
        file.section(section::ENTRIES, &self.lists.each_ref().map(|list| &list.data[..]));
    }
}

/// How an entry is stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Encoded,
    Text,
}

impl Encoder<'_> {
    /// Writes a reference to an attribute.
    #[inline]
    pub fn write_attribute(&mut self, attribute: Attribute) {
        let index = self.attribute(attribute);
        self.write_number(index);
    }

    /// Writes a reference to an attribute that may be absent.
    #[inline]
    pub fn write_optional_attribute(&mut self, attribute: Option<Attribute>) {
        let index = attribute.map_or(0, |attribute| self.attribute(attribute));
        self.write_flagged(index, attribute.is_some());
    }

    /// Writes a reference to a type.
    #[inline]
    pub fn write_type(&mut self, ty: Type) {
        let index = self.ty(ty);
        self.write_number(index);
    }

    #[inline(always)]
    pub(super) fn attribute(&mut self, attribute: Attribute) -> u64 {
        match self.entries.attributes[attribute] {
            0 => self.add_attribute(attribute),
            known => u64::from(known - 1),
        }
    }

    #[inline(always)]
    pub(super) fn ty(&mut self, ty: Type) -> u64 {
        match self.entries.types[ty] {
            0 => self.add_type(ty),
            known => u64::from(known - 1),
        }
    }

    #[inline(never)]
    fn add_attribute(&mut self, attribute: Attribute) -> u64 {
        let index = match *attribute.kind(self.cx) {
            AttrKind::Location(LocationKind::File { file, line, column, end: None }) => {
                let file = self.name(file);
                self.add_point(file, line, column)
            }
            _ => self.add_other_attribute(attribute),
        };
        self.entries.attributes[attribute] = index as u32 + 1;
        index
    }

    #[inline(never)]
    fn add_other_attribute(&mut self, attribute: Attribute) -> u64 {
        let (cx, held) = (self.cx, Held::Attribute(attribute));
        with_stack(|| match *attribute.kind(cx) {
            AttrKind::String(text, Type::NONE) => self.name(text),
            AttrKind::Opaque { dialect, .. } => self.add_of_dialect(held, dialect.text(cx), |_| false),
            AttrKind::Dialect(def, _) => self.add_of_dialect(held, def.dialect(cx).as_bytes(), |e| {
                cx.encoding(def.dialect(cx)).is_some_and(|own| (own.write_attribute)(e, attribute))
            }),
            _ => self.add(held, BUILTIN, |e| e.write_builtin_attribute(attribute)),
        })
    }

    #[inline(never)]
    fn add_type(&mut self, ty: Type) -> u64 {
        let (cx, held) = (self.cx, Held::Type(ty));
        let index = with_stack(|| match *ty.kind(cx) {
            TypeKind::Opaque { dialect, .. } => self.add_of_dialect(held, dialect.text(cx), |_| false),
            TypeKind::Dialect(def, _) => self.add_of_dialect(held, def.dialect(cx).as_bytes(), |e| {
                cx.encoding(def.dialect(cx)).is_some_and(|own| (own.write_type)(e, ty))
            }),
            _ => self.add(held, BUILTIN, |e| e.write_builtin_type(ty)),
        });
        self.entries.types[ty] = index as u32 + 1;
        index
    }

    fn add_of_dialect(&mut self, held: Held, dialect: &[u8], encode: impl FnOnce(&mut Self) -> bool) -> u64 {
        let dialect = self.dialects.add(dialect);
        self.add(held, dialect, encode)
    }

    /// Adds what `encode` writes or, if it declines, the text.
    #[inline]
    fn add(&mut self, held: Held, dialect: u64, encode: impl FnOnce(&mut Self) -> bool) -> u64 {
        let start = self.out.len();
        let form = if encode(self) { Form::Encoded } else { Form::Text };
        if form == Form::Text {
            self.out.truncate(start);
            self.write_text(held);
        }
        self.move_entry(start, matches!(held, Held::Type(_)), dialect, form)
    }

    /// Moves what has been written since `start` to a table, and returns its index there.
    #[inline]
    fn move_entry(&mut self, start: usize, is_type: bool, dialect: u64, form: Form) -> u64 {
        let (list, size) = (&mut self.entries.lists[usize::from(is_type)], self.out.len() - start);
        list.data.extend_from_slice(&self.out[start..]);
        self.out.truncate(start);
        list.sizes.add(dialect, size as u64, form == Form::Encoded)
    }

    /// A distinct attribute in the text is numbered by its own index.
    fn write_text(&mut self, held: Held) {
        let mut printed = self.cx.print_embedded(held, []);
        if !printed.distinct.is_empty() {
            let numbers: Vec<_> = printed.distinct.iter().map(|&each| (each, self.attribute(each) as usize)).collect();
            printed = self.cx.print_embedded(held, numbers);
        }
        printed.resources.into_iter().for_each(|name| _ = self.resources.index(name));
        self.out.extend_from_slice(&printed.text);
        self.out.push(0);
    }

    /// Returns the index of the builtin attribute that `write` spells, which need not be interned.
    pub(super) fn made(&mut self, form: Form, write: impl FnOnce(&mut Self)) -> u64 {
        let start = self.out.len();
        write(self);
        if let Some(&known) = self.entries.made_indices.get(self.entries.made.add(&self.out[start..]) as usize) {
            self.out.truncate(start);
            return known;
        }
        let index = self.move_entry(start, false, BUILTIN, form);
        self.entries.made_indices.push(index);
        index
    }

    /// Returns the index of a string attribute.
    pub(super) fn text(&mut self, text: &[u8]) -> u64 {
        self.made(Form::Encoded, |e| {
            e.write_number(attribute::STRING);
            e.write_string(text);
        })
    }

    /// As [`Encoder::text`], and quicker the second time.
    #[inline]
    fn name(&mut self, name: Identifier) -> u64 {
        if let Some(&known) = self.entries.names.get(&name) {
            return known;
        }
        let index = self.text(name.text(self.cx));
        self.entries.names.insert(name, index);
        index
    }

    /// Writes a reference to a string attribute.
    #[inline]
    pub(super) fn write_name(&mut self, name: Identifier) {
        let index = self.name(name);
        self.write_number(index);
    }

    /// Writes a reference to a location.
    #[inline]
    pub(super) fn write_location(&mut self, location: Location) {
        let index = match (location.attribute(), location.point()) {
            (Some(written), _) => self.attribute(written),
            (None, point) if point.is_none() => self.attribute(Attribute::UNKNOWN_LOCATION),
            (None, point) => match self.entries.places.get(&point.start) {
                Some(&known) => known,
                None => self.add_place(point),
            },
        };
        self.write_number(index);
    }

    fn add_place(&mut self, point: crate::Span) -> u64 {
        let (file, line, column) = self.cx.sources.location(point);
        let file = self.text(file.as_bytes());
        let index = self.add_point(file, line, column);
        self.entries.places.insert(point.start, index);
        index
    }

    /// Adds a point in the file whose name has this index. Most ops have one of their own.
    #[inline]
    fn add_point(&mut self, file: u64, line: u32, column: u32) -> u64 {
        let List { data, sizes } = &mut self.entries.lists[0];
        let start = data.len();
        [attribute::FILE_POINT, file, line.into(), column.into()].into_iter().for_each(|number| data.number(number));
        sizes.add(BUILTIN, (data.len() - start) as u64, true)
    }
}

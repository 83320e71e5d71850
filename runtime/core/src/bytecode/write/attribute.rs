//! Writes the builtin attributes.

use num_bigint::BigInt;

use super::Encoder;
use super::entry::Form;
use crate::builtin::{wrap, wrap_big};
use crate::bytecode::format::attribute::*;
use crate::{AttrKind, Attribute, Identifier, LocationKind, Type};

impl Encoder<'_> {
    /// Tells whether the attribute has an encoding. One that has none is stored as text.
    #[inline]
    pub(super) fn write_builtin_attribute(&mut self, attribute: Attribute) -> bool {
        let cx = self.cx;
        match *attribute.kind(cx) {
            AttrKind::Location(ref location) => self.write_location_kind(location),
            AttrKind::Unit => self.write_number(UNIT),
            AttrKind::Integer(ty, _) | AttrKind::WideInteger(ty, _) => {
                self.write_typed(INTEGER, ty);
                self.write_bits(ty.integer_layout(cx).0, attribute);
            }
            AttrKind::Float(ty, _) => {
                self.write_typed(FLOAT, ty);
                self.write_bits(ty.width(cx).unwrap_or(128), attribute);
            }
            AttrKind::String(text, ty) => {
                self.write_number(TYPED_STRING);
                self.write_string(text.text(cx));
                self.write_type(ty);
            }
            AttrKind::Type(ty) => self.write_typed(TYPE, ty),
            AttrKind::Array(ref items) => {
                self.write_number(ARRAY);
                self.write_list(items, Self::write_attribute);
            }
            AttrKind::Dictionary(ref entries) => {
                self.write_number(DICTIONARY);
                self.write_list(entries, |e, entry| {
                    e.write_name(entry.name);
                    e.write_attribute(entry.value);
                });
            }
            AttrKind::SymbolRef(root, ref nested) => self.write_symbol(root, nested),
            AttrKind::DenseArray(element, ref values) if element.width(cx) != Some(0) => {
                self.write_dense_array(element, values.iter().copied());
            }
            AttrKind::WideDenseArray(element, ref items) => {
                let width = element.width(cx).unwrap_or(128);
                let bytes = |&item| self.bits(width, item).to_bytes_le().1.into_iter().chain(std::iter::repeat(0));
                let bytes: Vec<u8> = items.iter().flat_map(|item| bytes(item).take(width as usize / 8)).collect();
                self.write_typed(DENSE_ARRAY, element);
                self.out.count(items.len());
                self.write_blob(&bytes);
            }
            AttrKind::DenseElements(ty, _) => {
                let Some(elements) = attribute.as_dense_elements(cx) else { return false };
                self.write_typed(DENSE_ELEMENTS, ty);
                self.write_blob(&elements.buffer(cx));
            }
            AttrKind::DenseStrings(ty, ref strings) => {
                self.write_typed(DENSE_STRINGS, ty);
                self.write_number((strings.len() == 1).into());
                strings.iter().for_each(|text| self.write_string(text.text(cx)));
            }
            AttrKind::DenseResource(ty, name) => {
                self.write_typed(DENSE_RESOURCE, ty);
                self.out.number(self.resources.index(name));
            }
            AttrKind::SparseElements { ty, indices, values } => {
                self.write_typed(SPARSE_ELEMENTS, ty);
                self.write_attribute(indices);
                self.write_attribute(values);
            }
            AttrKind::Distinct(_, held) => {
                self.write_number(DISTINCT);
                self.write_attribute(held);
            }
            _ => return false,
        }
        true
    }

    pub(super) fn write_typed(&mut self, code: u64, ty: Type) {
        self.write_number(code);
        self.write_type(ty);
    }

    fn write_symbol(&mut self, root: Identifier, nested: &[Identifier]) {
        self.write_number(if nested.is_empty() { FLAT_SYMBOL } else { SYMBOL });
        self.write_name(root);
        if !nested.is_empty() {
            self.write_list(nested, |e, name| {
                let index = e.made(Form::Encoded, |e| e.write_symbol(name, &[]));
                e.write_number(index);
            });
        }
    }

    pub(super) fn write_dense_array(&mut self, element: Type, values: impl ExactSizeIterator<Item = i64>) {
        let size = element.width(self.cx).map_or(8, |width| width.div_ceil(8).min(8) as usize);
        self.write_typed(DENSE_ARRAY, element);
        self.out.count(values.len());
        self.out.count(values.len() * size);
        values.for_each(|value| self.out.extend_from_slice(&value.to_le_bytes()[..size]));
    }

    /// Writes the bits of an integer or a float: a byte, a number, or a list of words with the lowest first.
    fn write_bits(&mut self, width: u32, scalar: Attribute) {
        let low = match *scalar.kind(self.cx) {
            AttrKind::Integer(_, value) => wrap(value, width, true),
            AttrKind::Float(_, bits) => bits as i64,
            _ => 0,
        };
        match width {
            ..=8 => self.write_byte(low as u8),
            9..=64 => self.write_signed(low),
            _ => {
                let mut words = self.bits(width, scalar).to_u64_digits().1;
                words.resize(words.len().max(1), 0);
                self.write_list(&words, |e, word| e.write_signed(word.cast_signed()));
            }
        }
    }

    /// Returns the bits of an integer or a float, as an unsigned number.
    fn bits(&self, width: u32, scalar: Attribute) -> BigInt {
        let value = match *scalar.kind(self.cx) {
            AttrKind::Integer(_, value) => value.into(),
            AttrKind::WideInteger(_, ref value) => BigInt::clone(&value.0),
            AttrKind::Float(_, bits) => bits.into(),
            _ => BigInt::ZERO,
        };
        wrap_big(value, width, true)
    }

    #[inline]
    fn write_location_kind(&mut self, location: &LocationKind) {
        match *location {
            LocationKind::File { file, line, column, end } => {
                let end = end.filter(|&end| end != (line, column));
                self.write_number(if end.is_some() { FILE_RANGE } else { FILE_POINT });
                self.write_name(file);
                let write = |e: &mut Self, number: u32| e.write_number(number.into());
                match end {
                    None => [line, column].into_iter().for_each(|number| write(self, number)),
                    Some((end_line, end)) if end_line == line => self.write_list(&[line, column, end], write),
                    Some((end_line, end)) => self.write_list(&[line, column, end_line, end], write),
                }
            }
            LocationKind::Unknown => self.write_number(UNKNOWN_LOCATION),
            LocationKind::Name(name, child) => {
                self.write_number(NAME);
                self.write_name(name);
                self.write_attribute(child);
            }
            LocationKind::CallSite { callee, caller } => {
                self.write_number(CALL_SITE);
                self.write_attribute(callee);
                self.write_attribute(caller);
            }
            LocationKind::Fused(ref parts, metadata) => {
                self.write_number(if metadata.is_some() { FUSED_WITH_METADATA } else { FUSED });
                self.write_list(parts, Self::write_attribute);
                metadata.into_iter().for_each(|metadata| self.write_attribute(metadata));
            }
        }
    }
}

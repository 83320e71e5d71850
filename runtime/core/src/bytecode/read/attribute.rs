//! Reads the builtin attributes.

use brogue_support::limits;
use num_bigint::{BigInt, Sign};

use super::Decoder;
use crate::builtin::{low_bits, wrap};
use crate::bytecode::format::attribute::*;
use crate::{AttrKind, Attribute, DenseElements, Diagnostic, Identifier, LocationKind, NamedAttribute, Result, Type};

impl Decoder<'_> {
    /// Reads the attribute that has this index in the table.
    pub(super) fn read_builtin_attribute(&mut self, index: usize) -> Result<Attribute> {
        let kind = match self.read_number()? {
            code @ (CALL_SITE..=UNKNOWN_LOCATION | FILE_RANGE) => AttrKind::Location(self.read_location_kind(code)?),
            ARRAY => AttrKind::Array(self.read_list(Self::read_attribute)?.into()),
            DICTIONARY => return self.read_dictionary(),
            STRING => AttrKind::String(self.read_identifier()?, Type::NONE),
            TYPED_STRING => AttrKind::String(self.read_identifier()?, self.read_type()?),
            FLAT_SYMBOL => AttrKind::SymbolRef(self.read_name()?, Box::default()),
            SYMBOL => AttrKind::SymbolRef(self.read_name()?, self.read_list(Self::read_flat_symbol)?.into()),
            TYPE => AttrKind::Type(self.read_type()?),
            UNIT => AttrKind::Unit,
            INTEGER => return self.read_scalar(false),
            FLOAT => return self.read_scalar(true),
            DENSE_RESOURCE => {
                let (ty, index) = (self.read_type()?, self.read_number()?);
                AttrKind::DenseResource(ty, self.resources[self.index(index, self.resources.len(), "resource")?])
            }
            DENSE_ARRAY => self.read_dense_array()?,
            DENSE_ELEMENTS => return self.read_dense_elements(),
            DENSE_STRINGS => self.read_dense_strings()?,
            SPARSE_ELEMENTS => AttrKind::SparseElements {
                ty: self.read_type()?,
                indices: self.read_attribute()?,
                values: self.read_attribute()?,
            },
            DISTINCT => return self.read_distinct(index),
            code => return Err(self.error(format_args!("no builtin attribute has the code {code}"))),
        };
        Ok(self.cx.intern_attribute(kind))
    }

    #[cold]
    pub(super) fn expected(&self, what: &str, found: Attribute) -> Diagnostic {
        self.error(format_args!("expected {what}, but found '{:.200}'", found.display(self.cx)))
    }

    pub(super) fn read_identifier(&mut self) -> Result<Identifier> {
        self.read_string().map(|text| self.cx.identifier(text))
    }

    /// Reads a reference to a string attribute.
    #[inline]
    pub(super) fn read_name(&mut self) -> Result<Identifier> {
        let name = self.read_attribute()?;
        name.as_identifier(self.cx).ok_or_else(|| self.expected("a string", name))
    }

    fn read_flat_symbol(&mut self) -> Result<Identifier> {
        let symbol = self.read_attribute()?;
        match *symbol.kind(self.cx) {
            AttrKind::SymbolRef(name, ref nested) if nested.is_empty() => Ok(name),
            _ => Err(self.expected("a flat symbol reference", symbol)),
        }
    }

    fn read_dictionary(&mut self) -> Result<Attribute> {
        let entries = self.read_list(|d| Ok(NamedAttribute { name: d.read_name()?, value: d.read_attribute()? }))?;
        let dictionary = self.cx.dictionary(&entries);
        match dictionary.as_dictionary(self.cx) {
            Some(kept) if kept.len() == entries.len() => Ok(dictionary),
            _ => Err(self.error("a dictionary has the same name twice")),
        }
    }

    /// Reads a reference to a location.
    #[inline]
    pub(super) fn read_location(&mut self) -> Result<Attribute> {
        let index = self.read_number()?;
        match self.read_new_point(index)? {
            Some(point) => Ok(point),
            None => self.location(index),
        }
    }

    fn location(&mut self, index: u64) -> Result<Attribute> {
        let location = self.attribute(index)?;
        location.as_location(self.cx).map(|_| location).ok_or_else(|| self.expected("a location", location))
    }

    fn read_held_location(&mut self) -> Result<Attribute> {
        let index = self.read_number()?;
        self.location(index)
    }

    #[inline]
    fn read_location_kind(&mut self, code: u64) -> Result<LocationKind> {
        Ok(match code {
            FILE_POINT => LocationKind::File {
                file: self.read_name()?,
                line: self.read_u32()?,
                column: self.read_u32()?,
                end: None,
            },
            FILE_RANGE => {
                let file = self.read_name()?;
                let (line, column, end) = match self.read_list(Self::read_u32)?[..] {
                    [] => (0, 0, None),
                    [line] => (line, 0, None),
                    [line, column] => (line, column, None),
                    [line, column, end] => (line, column, Some((line, end))),
                    [line, column, end_line, end] => (line, column, Some((end_line, end))),
                    _ => return Err(self.error("a range in a file has four numbers at most")),
                };
                LocationKind::File { file, line, column, end }
            }
            CALL_SITE => {
                LocationKind::CallSite { callee: self.read_held_location()?, caller: self.read_held_location()? }
            }
            FUSED | FUSED_WITH_METADATA => {
                let parts = self.read_list(Self::read_held_location)?.into();
                LocationKind::Fused(parts, (code == FUSED_WITH_METADATA).then(|| self.read_attribute()).transpose()?)
            }
            NAME => LocationKind::Name(self.read_name()?, self.read_held_location()?),
            _ => LocationKind::Unknown,
        })
    }

    /// Reads a type, and as many bits as it has: a byte, a number, or a list of words with the lowest first.
    fn read_scalar(&mut self, is_float: bool) -> Result<Attribute> {
        let ty = self.read_type()?;
        let width = if ty == Type::INDEX { Some(64) } else { ty.width(self.cx) };
        let bits = match width.filter(|_| ty.is_float(self.cx) == is_float) {
            Some(..=8) => i64::from(self.read_byte()?),
            Some(9..=64) => self.read_signed()?,
            Some(_) => return self.read_wide_scalar(ty),
            None => {
                let what = if is_float { "a float" } else { "an integer" };
                return Err(self.error(format_args!("'{:.200}' is not the type of {what}", ty.display(self.cx))));
            }
        };
        Ok(self.cx.scalar_attr(ty, &bits.to_le_bytes()))
    }

    fn read_wide_scalar(&mut self, ty: Type) -> Result<Attribute> {
        let bytes = self.read_list(|d| d.read_signed().map(i64::to_le_bytes))?.into_flattened();
        if ty.is_float(self.cx) {
            return Ok(self.cx.scalar_attr(ty, &bytes));
        }
        let integer = self.cx.big_integer_attr(ty, BigInt::from_bytes_le(Sign::Plus, &bytes));
        match integer.kind(self.cx) {
            AttrKind::WideInteger(_, value) if value.0.bits() > 4 * limits::IR_INTEGER_DIGITS as u64 => {
                Err(self.error(format_args!("an integer is past the limit of {} digits", limits::IR_INTEGER_DIGITS)))
            }
            _ => Ok(integer),
        }
    }

    fn read_dense_array(&mut self) -> Result<AttrKind> {
        let (element, count, bytes) = (self.read_type()?, self.read_number()?, self.read_blob()?);
        let width = element.width(self.cx).filter(|&width| width == 1 || width % 8 == 0);
        let width = width.ok_or_else(|| self.error("a dense array needs an integer or float type of whole bytes"))?;
        let size = width.div_ceil(8).max(1) as usize;
        if count.checked_mul(size as u64) != Some(bytes.len() as u64) {
            return Err(self.error(format_args!("{count} elements of {size} bytes are not {} bytes", bytes.len())));
        }
        if width > 64 {
            self.charge(DenseElements::printing_cost(size, bytes.len() / size))?;
            let items = bytes.chunks(size).map(|item| self.cx.scalar_attr(element, item));
            return Ok(AttrKind::WideDenseArray(element, items.collect()));
        }
        let is_unsigned = width == 1 || element.is_float(self.cx) || element.integer_layout(self.cx).1;
        let values = bytes.chunks(size).map(|item| wrap(low_bits(item) as i64, width, is_unsigned));
        Ok(AttrKind::DenseArray(element, values.collect()))
    }

    fn read_dense_elements(&mut self) -> Result<Attribute> {
        let (ty, bytes) = (self.read_type()?, self.read_blob()?);
        if let Some(size) = DenseElements::new(self.cx, ty, &[]).map(|layout| layout.element_size()) {
            self.charge(DenseElements::printing_cost(size, bytes.len() / size))?;
        }
        self.cx.dense_from_buffer(ty, bytes.to_vec()).ok_or_else(|| {
            self.error(format_args!("{} bytes are not the elements of '{:.200}'", bytes.len(), ty.display(self.cx)))
        })
    }

    fn read_dense_strings(&mut self) -> Result<AttrKind> {
        let (ty, is_splat) = (self.read_type()?, self.read_number()? != 0);
        let count = ty.element_count(self.cx).filter(|_| DenseElements::new(self.cx, ty, &[]).is_none());
        let count =
            count.ok_or_else(|| self.error("dense strings need a static shape, whose elements are no numbers"))?;
        let count = self.count(if is_splat { 1 } else { count })?;
        let mut strings = (0..count).map(|_| self.read_identifier()).collect::<Result<Vec<_>>>()?;
        if strings.windows(2).all(|pair| pair[0] == pair[1]) {
            strings.truncate(1);
        }
        Ok(AttrKind::DenseStrings(ty, strings.into()))
    }

    fn read_distinct(&mut self, index: usize) -> Result<Attribute> {
        let held = self.read_attribute()?;
        Ok(match self.is_own {
            true => *self.embedded.distinct.entry(index as u64).or_insert_with(|| self.cx.distinct_attr(held)),
            false => self.cx.distinct_attr(held),
        })
    }
}

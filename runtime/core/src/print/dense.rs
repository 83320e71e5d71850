//! Prints dense arrays, and dense and sparse elements.

use num_bigint::{BigInt, Sign};

use super::Printer;
use crate::builtin::{low_bits, wrap, wrap_big};
use crate::{AttrKind, Attribute, DenseElements, Type};

/// More elements than this are printed as a string of hexadecimal digits.
const MOST_SPELLED_OUT: u64 = 100;

impl Printer<'_> {
    /// Prints the elements of a dense array, with commas between them and no brackets.
    pub fn print_dense_array_elements(&mut self, array: Attribute) {
        match array.kind(self.cx) {
            AttrKind::DenseArray(element, values) => {
                self.print_separated(values, |p, &value| p.print_array_element(*element, value));
            }
            AttrKind::WideDenseArray(_, items) => {
                self.print_separated(items, |p, &item| p.print_attribute_without_type(item))
            }
            _ => {}
        }
    }

    /// Prints one element, as a dense array holds it.
    #[inline]
    pub(crate) fn print_array_element(&mut self, ty: Type, value: i64) {
        match *ty.kind(self.cx) {
            crate::TypeKind::Float(kind) => _ = self.print_float_bits(kind, (value as u64).into()),
            crate::TypeKind::Integer(1, _) => self.print_bool(value != 0),
            _ => self.print_integer_of_type(value, ty),
        }
    }

    pub(super) fn print_dense_array(&mut self, element: Type, array: Attribute) {
        self.write("array<");
        self.print_type(element);
        self.write(": ");
        let start = self.out.len();
        self.print_dense_array_elements(array);
        if self.out.len() == start {
            self.out.truncate(start - 2);
        }
        self.write(">");
    }

    pub(super) fn print_sparse_elements(&mut self, indices: Attribute, values: Attribute) {
        self.write("sparse<");
        if indices.ty(self.cx).and_then(|ty| ty.element_count(self.cx)) != Some(0) {
            self.print_elements(indices, false);
            self.write(", ");
            self.print_elements(values, true);
        }
        self.write(">");
    }

    /// Prints the inside of `dense<...>`.
    pub(super) fn print_elements(&mut self, attribute: Attribute, allows_hex: bool) {
        let cx = self.cx;
        if let AttrKind::DenseStrings(ty, strings) = attribute.kind(cx) {
            self.print_in_brackets(*ty, strings.len(), |p, index| p.print_string(strings[index].text(cx)));
        } else if let Some(elements) = attribute.as_dense_elements(cx) {
            let held = elements.bytes().len() / elements.element_size();
            if allows_hex && held as u64 > MOST_SPELLED_OUT {
                self.print_hex_elements(elements);
            } else {
                self.print_in_brackets(elements.ty(), held, |p, index| p.print_element(elements, index));
            }
        }
    }

    fn print_hex_elements(&mut self, elements: DenseElements) {
        self.write("\"0x");
        self.print_hex(&elements.buffer(self.cx));
        self.write("\"");
    }

    /// Prints `count` elements in the nested brackets of a shape. One alone is a splat, and has none.
    fn print_in_brackets(&mut self, ty: Type, count: usize, mut print: impl FnMut(&mut Self, usize)) {
        let shape = ty.shape(self.cx).filter(|_| count > 1).unwrap_or_default();
        // How many rows start at an index, or end just before it.
        let rows = |index: usize| {
            let lengths = shape.iter().rev().scan(1, |length: &mut usize, &size| {
                *length = length.saturating_mul(size as usize);
                Some(*length)
            });
            lengths.take_while(|&length| index.is_multiple_of(length)).count()
        };
        self.print_separated(0..count, |p, index| {
            p.out.resize(p.out.len() + rows(index), b'[');
            print(p, index);
            p.out.resize(p.out.len() + rows(index + 1), b']');
        });
    }

    fn print_element(&mut self, elements: DenseElements, index: usize) {
        let scalars = elements.element(index);
        let is_complex = scalars.len() == 2;
        for (part, bytes) in scalars.enumerate() {
            if is_complex {
                self.write(if part == 0 { "(" } else { "," });
            }
            self.print_scalar(elements.scalar_type(), bytes);
        }
        if is_complex {
            self.write(")");
        }
    }

    fn print_scalar(&mut self, ty: Type, bytes: &[u8]) {
        match (ty.as_float(self.cx), ty.integer_layout(self.cx)) {
            (Some(kind), _) => _ = self.print_float_bits(kind, low_bits(bytes)),
            (_, (1, _)) => self.print_bool(bytes != [0]),
            (_, (width @ ..=64, unsigned)) => {
                self.print_integer_of_type(wrap(low_bits(bytes) as i64, width, unsigned), ty)
            }
            (_, (width, unsigned)) => {
                write!(self, "{}", wrap_big(BigInt::from_bytes_le(Sign::Plus, bytes), width, unsigned))
            }
        }
    }
}

//! Prints integers and floats.

use super::Printer;
use crate::{FloatKind, Type};

impl Printer<'_> {
    /// Prints an integer in decimal.
    #[inline]
    pub fn print_integer(&mut self, value: impl Into<i128>) {
        let value = value.into();
        match i64::try_from(value) {
            Ok(digit @ 0..10) => self.out.push(b'0' + digit as u8),
            Ok(small) => self.write(itoa::Buffer::new().format(small)),
            Err(_) => write!(self, "{value}"),
        }
    }

    /// Prints a float so that [`crate::Parser::parse_float`] reads the same value.
    pub fn print_float(&mut self, value: f64) {
        self.print_float_bits(FloatKind::F64, value.to_bits().into());
    }

    pub(super) fn print_bool(&mut self, value: bool) {
        self.write(if value { "true" } else { "false" });
    }

    /// Prints a value as [`crate::AttrKind::Integer`] holds it.
    #[inline]
    pub(super) fn print_integer_of_type(&mut self, value: i64, ty: Type) {
        if value < 0 && ty.integer_layout(self.cx).1 {
            self.print_integer(value as u64)
        } else {
            self.print_integer(value)
        }
    }

    /// Prints the first of these that keeps the value: six digits, all digits with a point, or the bits in
    /// hexadecimal. Returns whether it is decimal.
    pub(super) fn print_float_bits(&mut self, kind: FloatKind, bits: u128) -> bool {
        let value = kind.to_f64(bits);
        if kind.width() <= 64 && is_short(value) {
            self.print_short_float(value);
            return true;
        }
        if let Some(text) = kind.decimal(bits) {
            self.write(text);
            return true;
        }
        write!(self, "0x{bits:X}");
        false
    }

    /// Prints as C's `%e` does. The value is a whole number of thousandths, with six digits that matter.
    fn print_short_float(&mut self, value: f64) {
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format((value.abs() * 1e3) as u32).as_bytes();
        let exponent = if value == 0.0 { 0 } else { digits.len() as i8 - 4 };
        let digit = |at: usize| digits.get(at).copied().unwrap_or(b'0');
        self.write(if value.is_sign_negative() { "-" } else { "" });
        self.write([digit(0), b'.', digit(1), digit(2), digit(3), digit(4), digit(5), digit(6)]);
        self.write([b'e', if exponent < 0 { b'-' } else { b'+' }, b'0', b'0' + exponent.unsigned_abs()]);
    }
}

/// Tells whether six digits plainly hold the value: it is a small whole number, or a small multiple of 1/8.
fn is_short(value: f64) -> bool {
    value.abs() < 1e6 && value.fract() == 0.0 || value.abs() < 1e3 && (value * 8.0).fract() == 0.0
}

//! Integer attributes of any width.

use std::fmt;

use brogue_spec::Signedness;
use num_bigint::{BigInt, Sign};

use super::{AttrKind, Attribute, Type};
use crate::Context;

/// An integer that does not fit in an `i64`. It displays in decimal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WideInteger(pub(crate) Box<BigInt>);

impl WideInteger {
    /// Returns the two's complement, least significant byte first.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.0.to_signed_bytes_le()
    }
}

impl fmt::Display for WideInteger {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Type {
    /// Returns the bits of an integer or index type, and whether its values read as unsigned.
    #[inline]
    pub(crate) fn integer_layout(self, cx: &Context) -> (u32, bool) {
        match self.as_integer(cx) {
            Some((1, Signedness::Signless)) => (1, true),
            Some((width, signedness)) => (width, signedness == Signedness::Unsigned),
            None => (64, false),
        }
    }
}

impl Context {
    /// Returns an attribute of an integer or index type. The value wraps to the type's width.
    pub fn integer_attr(&mut self, ty: Type, value: i64) -> Attribute {
        let value = match ty.integer_layout(self) {
            (65.., true) if value < 0 => return self.big_integer_attr(ty, value.into()),
            (width, unsigned) => wrap(value, width, unsigned),
        };
        self.intern_attribute_with(
            self.store.hash((ty, value)),
            |kind| matches!(*kind, AttrKind::Integer(other, held) if other == ty && held == value),
            || AttrKind::Integer(ty, value),
        )
    }

    /// As [`Context::integer_attr`], for a value that may need more than 64 bits.
    pub fn wide_integer_attr(&mut self, ty: Type, value: i128) -> Attribute {
        self.big_integer_attr(ty, value.into())
    }

    pub(crate) fn big_integer_attr(&mut self, ty: Type, value: BigInt) -> Attribute {
        let (width, unsigned) = ty.integer_layout(self);
        let value = wrap_big(value, width, unsigned);
        match (i64::try_from(&value), u64::try_from(&value)) {
            (Ok(small), _) => self.integer_attr(ty, small),
            (_, Ok(bits)) if width == 64 => self.integer_attr(ty, bits as i64),
            _ => self.intern_attribute(AttrKind::WideInteger(ty, WideInteger(Box::new(value)))),
        }
    }
}

/// Keeps the low `width` bits, and extends them.
#[inline]
pub(crate) fn wrap(value: i64, width: u32, unsigned: bool) -> i64 {
    match width {
        0 => 0,
        64.. => value,
        _ if unsigned => value & i64::MAX >> (63 - width),
        _ => value << (64 - width) >> (64 - width),
    }
}

/// As [`wrap`], for any width.
pub(crate) fn wrap_big(value: BigInt, width: u32, unsigned: bool) -> BigInt {
    if value.bits() < u64::from(width) && !(unsigned && value.sign() == Sign::Minus) {
        return value;
    }
    let modulus = BigInt::from(1) << width;
    let low: BigInt = value & (&modulus - 1);
    if !unsigned && width > 0 && low.bit(u64::from(width) - 1) { low - modulus } else { low }
}

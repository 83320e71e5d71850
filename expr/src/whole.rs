//! Integers with no width.

use std::cmp::Ordering;
use std::fmt;
use std::rc::Rc;

use brogue_support::limits;
use num_bigint::{BigInt, Sign};

use crate::{Outcome, Stop};

/// An integer. Nearly all are small, and cost no allocation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Whole {
    /// One that fits.
    Small(i128),
    /// One that does not.
    Big(Rc<BigInt>),
}

impl From<BigInt> for Whole {
    fn from(big: BigInt) -> Self {
        i128::try_from(&big).map_or_else(|_| Whole::Big(big.into()), Whole::Small)
    }
}

impl From<u128> for Whole {
    fn from(bits: u128) -> Self {
        i128::try_from(bits).map_or_else(|_| Whole::Big(Rc::new(bits.into())), Whole::Small)
    }
}

macro_rules! operations {
    ($($name:ident: $small:expr, $operator:tt;)*) => {$(
        pub(crate) fn $name(&self, other: &Whole) -> Whole {
            if let (&Whole::Small(left), &Whole::Small(right)) = (self, other)
                && let Some(result) = $small(left, right)
            {
                return Whole::Small(result);
            }
            (self.to_big() $operator other.to_big()).into()
        }
    )*};
}

impl Whole {
    pub(crate) const ZERO: Whole = Whole::Small(0);
    pub(crate) const ONE: Whole = Whole::Small(1);

    operations! {
        plus: i128::checked_add, +;
        minus: i128::checked_sub, -;
        times: i128::checked_mul, *;
        over: i128::checked_div, /;
        modulo: i128::checked_rem, %;
        and: |left, right| Some(left & right), &;
        or: |left, right| Some(left | right), |;
        xor: |left, right| Some(left ^ right), ^;
    }

    /// Returns it as a big integer.
    pub fn to_big(&self) -> BigInt {
        match self {
            Whole::Small(small) => (*small).into(),
            Whole::Big(big) => (**big).clone(),
        }
    }

    /// Returns it as a machine's integer, if it fits.
    pub fn to<T: TryFrom<i128>>(&self) -> Option<T> {
        if let Whole::Small(small) = *self { small.try_into().ok() } else { None }
    }

    pub(crate) fn is_negative(&self) -> bool {
        match self {
            Whole::Small(small) => *small < 0,
            Whole::Big(big) => big.sign() == Sign::Minus,
        }
    }

    /// Returns the bits in its magnitude.
    pub(crate) fn bits(&self) -> u64 {
        match self {
            Whole::Small(small) => (128 - small.unsigned_abs().leading_zeros()).into(),
            Whole::Big(big) => big.bits(),
        }
    }

    pub(crate) fn shl(&self, amount: u64) -> Outcome<Whole> {
        match *self {
            Whole::Small(0) => Ok(Whole::ZERO),
            _ if self.bits().saturating_add(amount) > limits::EXPRESSION_BITS => Err(Stop::Limit),
            Whole::Small(small) if self.bits() + amount < 127 => Ok(Whole::Small(small << amount)),
            _ => Ok((self.to_big() << amount).into()),
        }
    }

    /// Rounds down.
    pub(crate) fn shr(&self, amount: u64) -> Whole {
        match self {
            Whole::Small(small) => Whole::Small(small >> amount.min(127)),
            Whole::Big(big) => (&**big >> amount).into(),
        }
    }

    /// Keeps the low bits, and reads them with a sign.
    #[inline]
    pub(crate) fn wrapped(self, width: u32) -> Whole {
        match (&self, width) {
            (&Whole::Small(small), 1..=64) => Whole::Small(((small as i64) << (64 - width) >> (64 - width)).into()),
            _ => self.wrapped_wide(width),
        }
    }

    fn wrapped_wide(self, width: u32) -> Whole {
        match (&self, width) {
            (_, 0) => Whole::ZERO,
            (&Whole::Small(small), ..128) => Whole::Small(small << (128 - width) >> (128 - width)),
            _ if self.bits() < width.into() || matches!(self, Whole::Small(_)) => self,
            _ => {
                let modulus = BigInt::from(1) << width;
                let low: BigInt = self.to_big() & (&modulus - 1);
                if low.bit(u64::from(width) - 1) { low - modulus } else { low }.into()
            }
        }
    }

    /// Reads a value of this width with no sign.
    pub(crate) fn unsigned(&self, width: u32) -> Outcome<Whole> {
        Ok(if self.is_negative() { self.plus(&Whole::ONE.shl(width.into())?) } else { self.clone() })
    }

    /// Tells whether this many bits can hold it, with a sign or without.
    pub(crate) fn fits(&self, width: u32) -> bool {
        if self.is_negative() { self.clone().wrapped(width) == *self } else { self.bits() <= width.into() }
    }

    pub(crate) fn trailing_zeros(&self) -> Option<u64> {
        match self {
            Whole::Small(0) => None,
            Whole::Small(small) => Some(small.trailing_zeros().into()),
            Whole::Big(big) => big.trailing_zeros(),
        }
    }

    /// Counts in its magnitude.
    pub(crate) fn count_ones(&self) -> u64 {
        match self {
            Whole::Small(small) => small.unsigned_abs().count_ones().into(),
            Whole::Big(big) => big.magnitude().count_ones(),
        }
    }

    /// Returns the low bits of its two's complement.
    pub(crate) fn low_bits(&self) -> u128 {
        self.clone().wrapped(128).to::<i128>().expect("128 bits fit").cast_unsigned()
    }
}

impl Ord for Whole {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Whole::Small(left), Whole::Small(right)) => left.cmp(right),
            _ => self.to_big().cmp(&other.to_big()),
        }
    }
}

impl PartialOrd for Whole {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Whole {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_big().fmt(formatter)
    }
}

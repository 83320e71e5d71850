//! The sets of flags that bit enums become.

use std::fmt;

use brogue_spec::EnumSpec;

use super::enumeration::{case_spelling, within_width};

/// Writes the cases of a set: its groups, the last declared first, if the enum prints those; then its bits.
pub fn write_flags(spec: &EnumSpec, mut bits: u64, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
    if bits == 0 {
        return formatter.write_str(case_spelling(spec, 0).unwrap_or_default());
    }
    let cases = || spec.cases.iter().map(|&(word, number)| (word, within_width(spec, number)));
    let groups = cases().rev().filter(|case| spec.prints_groups && case.1.count_ones() > 1);
    let mut separator = "";
    for (word, case) in groups.chain(cases().filter(|case| case.1.is_power_of_two())) {
        if bits & case == case {
            write!(formatter, "{separator}{word}")?;
            separator = spec.separator.unwrap_or("|");
            bits &= !case;
        }
    }
    if bits == 0 { Ok(()) } else { write!(formatter, "{separator}{bits:#x}") }
}

#[doc(hidden)]
#[macro_export]
macro_rules! __flags {
    ($class:ident, $integer:ty, $spec:path) => {
        impl $class {
            /// Tells whether no flag is set.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Tells whether every flag of `other` is set.
            #[inline]
            pub const fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }

            /// Tells whether any flag of `other` is set.
            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Returns the flags of both sets, as `|` does.
            #[inline]
            #[must_use]
            pub const fn union(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl $crate::Enum for $class {
            const SPEC: &'static $crate::spec::EnumSpec = &$spec;

            #[inline]
            fn number(self) -> u64 {
                self.0.into()
            }

            #[inline]
            fn from_number(number: u64) -> Option<Self> {
                number.try_into().ok().map(Self)
            }
        }

        impl ::core::fmt::Display for $class {
            #[inline]
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                $crate::typed::write_flags(&$spec, self.0.into(), formatter)
            }
        }

        impl ::core::fmt::Debug for $class {
            #[inline]
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::write!(formatter, "{}({self})", ::core::stringify!($class))
            }
        }

        $crate::__numbered!($class);
        $crate::__flags!(@operator $class, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        $crate::__flags!(@operator $class, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        $crate::__flags!(@operator $class, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
    (@operator $class:ident, $pure:ident::$apply:ident, $in_place:ident::$assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl ::core::ops::$pure for $class {
            type Output = Self;

            #[inline]
            fn $apply(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl ::core::ops::$in_place for $class {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = ::core::ops::$pure::$apply(*self, other);
            }
        }
    };
}

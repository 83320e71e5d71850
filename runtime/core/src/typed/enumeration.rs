//! Enums, and what they share with sets of flags.

use std::fmt::Display;

use brogue_spec::{EnumSpec, Repr};

use super::ToSlot;
use super::definition::pack_fields;
use crate::{Attribute, Context, Diagnostic, Result, Span};

/// A generated enum, or the set of flags that a bit enum becomes. Each displays and parses as it is spelled in IR.
pub trait Enum: Copy + Eq + Display {
    #[doc(hidden)]
    const SPEC: &'static EnumSpec;

    /// Returns the number that stands for it in IR.
    fn number(self) -> u64;

    /// Returns the case with this number, or the set with these bits.
    fn from_number(number: u64) -> Option<Self>;

    /// Returns the case with this spelling. A set of flags may be several, with separators.
    fn from_spelling(text: &str) -> Option<Self> {
        Self::from_number(spelled_number(Self::SPEC, text).ok()?)
    }
}

/// Returns the number of a spelling, or the word that is no case.
fn spelled_number<'t>(spec: &EnumSpec, text: &'t str) -> Result<u64, &'t str> {
    let case = |word| spec.cases.iter().find(|case| case.0 == word).map(|case| within_width(spec, case.1)).ok_or(word);
    match spec.separator {
        Some(_) if text.is_empty() => Ok(0),
        Some(separator) => text.split(separator.trim()).try_fold(0, |bits, word| Ok(bits | case(word.trim())?)),
        None => case(text),
    }
}

pub fn parse_enum<E: Enum>(text: &str) -> Result<E> {
    let number = spelled_number(E::SPEC, text).map_err(|word| unknown_case(E::SPEC, word))?;
    Ok(E::from_number(number).expect("the number is made of cases"))
}

fn unknown_case(spec: &EnumSpec, word: &str) -> Diagnostic {
    let error = Diagnostic::error(Span::NONE, format!("'{word}' is not a case of {}", spec.summary));
    error.suggesting(word, spec.cases.iter().map(|case| case.0))
}

pub fn case_spelling(spec: &EnumSpec, number: u64) -> Option<&'static str> {
    spec.cases.iter().find(|case| within_width(spec, case.1) == number).map(|case| case.0)
}

pub(super) fn within_width(spec: &EnumSpec, number: u64) -> u64 {
    number & u64::MAX >> (64 - spec.width.clamp(1, 64))
}

#[inline]
pub fn read_enum(cx: &Context, held: Attribute) -> Option<u64> {
    match held.as_def(cx) {
        Some((_, parameters)) => (*parameters.first()?)?.as_u64(cx),
        None => held.as_u64(cx),
    }
}

pub fn write_enum(cx: &mut Context, repr: &Repr, number: u64) -> Option<Attribute> {
    match *repr {
        Repr::EnumDef(name, _) => Some(pack_fields(cx, name, &[&Number(number)])),
        Repr::Enum(spec) | Repr::BareEnum(spec) => {
            let ty = cx.integer_type(spec.width);
            Some(cx.integer_attr(ty, number.cast_signed()))
        }
        _ => number.to_slot(cx, repr),
    }
}

/// An enum's value as the parameter of the attribute that wraps it.
struct Number(u64);

impl ToSlot for Number {
    fn to_slot(&self, cx: &mut Context, repr: &Repr) -> Option<Attribute> {
        write_enum(cx, repr, self.0)
    }
}

/// Gives text and slots to a type that is an [`Enum`].
#[doc(hidden)]
#[macro_export]
macro_rules! __numbered {
    ($class:ident) => {
        impl ::core::str::FromStr for $class {
            type Err = $crate::Diagnostic;

            #[inline]
            fn from_str(text: &str) -> $crate::Result<Self> {
                $crate::typed::parse_enum(text)
            }
        }

        $crate::__held!(
            $class,
            |cx, _repr, held| $crate::Enum::from_number($crate::typed::read_enum(cx, held?)?),
            |value| $crate::typed::write_enum(cx, _repr, $crate::Enum::number(*value))
        );
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __enumeration {
    ($class:ident, $spec:path) => {
        impl $crate::Enum for $class {
            const SPEC: &'static $crate::spec::EnumSpec = &$spec;

            #[inline]
            fn number(self) -> u64 {
                self as u64
            }

            #[inline]
            fn from_number(number: u64) -> Option<Self> {
                Self::CASES.iter().copied().find(|&case| case as u64 == number)
            }
        }

        impl ::core::fmt::Display for $class {
            #[inline]
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                formatter.pad($crate::typed::case_spelling(&$spec, *self as u64).unwrap_or_default())
            }
        }

        $crate::__numbered!($class);
    };
}

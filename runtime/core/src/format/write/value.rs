//! Prints the value of a slot, spelled as its representation says.

use brogue_spec::{Element, EnumSpec, Repr};
use smallvec::SmallVec;

use crate::format::is_keyword;
use crate::{AttrKind, Attribute, Printer};

/// Prints a value for the element that stands for it, such as [`Element::Slot`].
///
/// One that is not of the kind that `repr` says is printed in full.
pub(super) fn print(p: &mut Printer<'_>, element: &Element, repr: &Repr, value: Attribute) {
    let cx = p.cx;
    let print_items = |p: &mut Printer<'_>, repr, items: &[Attribute]| {
        p.print_separated(items, |p, &item| print(p, element, repr, item));
    };
    match (*repr, element) {
        (Repr::List(item) | Repr::BracketedList(item) | Repr::Maybe(item, _), _) => {
            let Some(items) = value.as_array(cx) else { return p.print_attribute(value) };
            let (open, close) = match repr {
                Repr::BracketedList(_) => ("[", "]"),
                Repr::Maybe(..) if items.is_empty() => ("none", ""),
                Repr::Maybe(_, true) => ("some<", ">"),
                _ => ("", ""),
            };
            p.write(open);
            print_items(p, item, items);
            p.write(close);
        }
        (Repr::AffineMap, _) if let AttrKind::AffineMap(map) = value.kind(cx) => p.print_affine_map(map),
        (_, Element::QualifiedSlot(_)) | (Repr::Attribute | Repr::Array(_) | Repr::Type | Repr::Unit, _) => {
            p.print_attribute(value);
        }
        (Repr::EnumDef(_, cases), Element::Keyword(..)) => match value.as_def(cx) {
            Some((_, &[Some(held)])) => print_enum(p, cases, held, false),
            _ => p.print_attribute(value),
        },
        (Repr::Enum(cases) | Repr::BareEnum(cases), Element::Quoted(_)) => print_quoted(p, cases, value),
        (Repr::Enum(cases), Element::Slot(_)) => print_enum(p, cases, value, true),
        (Repr::Enum(cases) | Repr::BareEnum(cases), _) => print_enum(p, cases, value, false),
        (Repr::TypeDef(_) | Repr::AttrDef(_) | Repr::EnumDef(..), _) => p.print_stripped_attribute(value),
        (Repr::UnitProperty, _) => p.write(if value == Attribute::UNIT { "unit" } else { "unit_absent" }),
        (Repr::SymbolName, _) => match value.as_string(cx) {
            Some(name) => p.print_symbol_name(name),
            None => p.print_attribute(value),
        },
        (Repr::DenseArray(_), _) => {
            p.write("[");
            p.print_dense_array_elements(value);
            p.write("]");
        }
        _ => p.print_attribute_without_type(value),
    }
}

/// As [`print`], for a parameter. There, a value that is exactly one case needs no quotes, whatever its bits.
pub(super) fn print_parameter(p: &mut Printer<'_>, element: &Element, repr: &Repr, value: Attribute) {
    match (repr, value.as_u64(p.cx)) {
        (Repr::Enum(spec), Some(bits)) if spec.separator.is_some() && bit_cases(spec, bits).len() == 1 => {
            print(p, element, &Repr::BareEnum(spec), value);
        }
        _ => print(p, element, repr, value),
    }
}

/// Prints the cases of a value. With `as_one`, they are one token: a string, unless it is one bit's keyword.
fn print_enum(p: &mut Printer<'_>, spec: &EnumSpec, held: Attribute, as_one: bool) {
    let Some(value) = held.as_u64(p.cx) else { return p.print_attribute(held) };
    let Some(separator) = spec.separator else {
        return match spec.cases.iter().find(|case| case.1 == value) {
            Some(case) => p.print_keyword_or_string(case.0),
            None => p.print_attribute(held),
        };
    };
    match bit_cases(spec, value)[..] {
        [only] if is_keyword(only) && (!as_one || value.is_power_of_two()) => p.write(only),
        ref cases if as_one || cases.is_empty() => p.print_string(cases.join(separator)),
        ref cases => {
            for (index, case) in cases.iter().enumerate() {
                p.write(if index > 0 { separator } else { "" });
                p.print_keyword_or_string(case);
            }
        }
    }
}

fn print_quoted(p: &mut Printer<'_>, spec: &EnumSpec, held: Attribute) {
    match (held.as_u64(p.cx), spec.separator) {
        (Some(value), Some(separator)) => p.print_string(bit_cases(spec, value).join(separator)),
        (value, None) if let Some(case) = spec.cases.iter().find(|case| Some(case.1) == value) => {
            p.print_string(case.0)
        }
        _ => p.print_attribute(held),
    }
}

/// Returns the cases of a bit enum that MLIR prints for a value.
fn bit_cases(spec: &EnumSpec, mut value: u64) -> SmallVec<[&'static str; 8]> {
    if value == 0 {
        return spec.cases.iter().filter(|case| case.1 == 0).take(1).map(|case| case.0).collect();
    }
    let mut names = SmallVec::new();
    if spec.prints_groups {
        for &(name, bits) in spec.cases.iter().rev().filter(|case| case.1.count_ones() > 1) {
            if value & bits == bits {
                names.push(name);
                value &= !bits;
            }
        }
    }
    names.extend(spec.cases.iter().filter(|case| case.1 != 0 && value & case.1 == case.1).map(|case| case.0));
    names
}

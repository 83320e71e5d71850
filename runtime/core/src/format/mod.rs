//! Runs compiled assembly formats, for ops and for attributes and types, whether generated or loaded.

mod lengths;
mod links;
mod read;
pub(crate) mod shipped;
mod write;

use brogue_spec::{Argument, Element, Repr};

pub(crate) use lengths::check_lengths;
pub(crate) use links::{Links, lacks_hooks};
pub(crate) use read::{Lists, parse_op};
pub(crate) use write::print_op;

use crate::{Attribute, Context};

/// Calls `visit` with each element, and with those inside it.
pub fn walk(elements: &'static [Element], visit: &mut impl FnMut(&'static Element)) {
    for element in elements {
        visit(element);
        match *element {
            Element::Optional(group) => [group.then, group.otherwise].iter().for_each(|branch| walk(branch, visit)),
            Element::Oilist(clauses) => clauses.iter().for_each(|clause| walk(clause.elements, visit)),
            Element::Each(items) | Element::Bind(_, items) => walk(items, visit),
            Element::Struct(entries) => {
                entries.iter().for_each(|entry| walk(std::slice::from_ref(&entry.value), visit))
            }
            _ => {}
        }
    }
}

/// Returns the slot that an element stands for, if it is one slot and nothing else.
fn slot_of(element: &Element) -> Option<u16> {
    match *element {
        Element::Slot(slot)
        | Element::QualifiedSlot(slot)
        | Element::Keyword(slot, _)
        | Element::Quoted(slot)
        | Element::Flag(slot) => Some(slot),
        _ => None,
    }
}

/// Tells whether some element spells a slot.
fn spells_slot(elements: &'static [Element], slot: u16) -> bool {
    let mut found = false;
    walk(elements, &mut |element| {
        let is_argument =
            matches!(element, Element::Custom(custom) if custom.arguments.contains(&Argument::Slot(slot)));
        found |= is_argument || slot_of(element) == Some(slot);
    });
    found
}

/// Returns how `each` and `bind` spell one item of an array.
fn item_repr(array: &'static Repr) -> &'static Repr {
    match *array {
        Repr::Array(item) | Repr::DenseArray(item) => item,
        _ => &Repr::Attribute,
    }
}

/// What a dense array of `i64` holds for an item of `each` or `bind` that leaves it out.
const NO_NUMBER: i64 = -1;

/// Tells whether a slot holds anything that its default does not say.
#[inline]
fn is_present(cx: &Context, repr: &Repr, held: Option<Attribute>, default: Option<Attribute>) -> bool {
    let Some(value) = held.filter(|&value| Some(value) != default) else { return false };
    match repr {
        Repr::UnitProperty => value == Attribute::UNIT,
        Repr::List(_) | Repr::Maybe(..) if default.is_none() => {
            value.as_array(cx).is_none_or(|items| !items.is_empty())
        }
        _ => true,
    }
}

/// Tells whether text is one bare identifier.
fn is_keyword(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.'))
}

//! Prints `each` and `bind`, whose items zip several parts of an op.

use brogue_spec::{Element, Part, Repr, TypeList};

use super::{Writer, value};
use crate::format::{NO_NUMBER, item_repr, slot_of};
use crate::{AttrKind, Printer, Value};

impl Writer<'_> {
    /// Prints the items, and the types that follow them if the operand group `bound` is bound.
    pub(super) fn list(&self, p: &mut Printer<'_>, items: &'static [Element], bound: Option<u16>) {
        let count = items.iter().find_map(|element| self.value_count(element));
        let count = count.or_else(|| items.iter().find_map(|element| self.array_length(slot_of(element)?)));
        let arguments = bound.map(|group| self.op.bound_arguments(self.cx, group.into()));
        p.print_separated(0..count.unwrap_or(0), |p, index| self.item(p, items, index, arguments));
        if let Some(group) = bound {
            p.write(" : ");
            p.print_types(self.group(TypeList::Operand(group)).iter().map(|value| value.ty(self.cx)));
        }
    }

    fn value_count(&self, element: &Element) -> Option<usize> {
        match *element {
            Element::Operand(group) => Some(self.group(TypeList::Operand(group)).len()),
            Element::Types(list) | Element::StrippedTypes(list, _) => Some(self.group(list).len()),
            _ => None,
        }
    }

    fn array_length(&self, slot: u16) -> Option<usize> {
        match self.slots[usize::from(slot)]?.kind(self.cx) {
            AttrKind::Array(items) => Some(items.len()),
            AttrKind::DenseArray(_, items) => Some(items.len()),
            _ => None,
        }
    }

    fn item(&self, p: &mut Printer<'_>, elements: &'static [Element], index: usize, arguments: Option<&[Value]>) {
        let cx = self.cx;
        for element in elements {
            match *element {
                Element::Operand(group) => {
                    self.group(TypeList::Operand(group)).get(index).into_iter().for_each(|&value| p.print_value(value));
                    if let Some(&argument) = arguments.and_then(|arguments| arguments.get(index)) {
                        p.write(" -> ");
                        p.print_value(argument);
                    }
                }
                Element::Types(list) => p.print_types(self.group(list).get(index).map(|value| value.ty(cx))),
                Element::StrippedTypes(list, _) => {
                    self.group(list).get(index).into_iter().for_each(|value| p.print_stripped_type(value.ty(cx)));
                }
                Element::Slot(slot)
                | Element::QualifiedSlot(slot)
                | Element::Keyword(slot, _)
                | Element::Quoted(slot) => {
                    let repr = item_repr(&self.spec.slots[usize::from(slot)].repr);
                    match self.slots[usize::from(slot)].map(|held| held.kind(cx)) {
                        Some(AttrKind::Array(items)) if index < items.len() => {
                            value::print(p, element, repr, items[index])
                        }
                        Some(AttrKind::DenseArray(ty, items)) if index < items.len() => {
                            p.print_array_element(*ty, items[index])
                        }
                        _ => {}
                    }
                }
                Element::Optional(group) => {
                    let is_anchored = group.anchor.iter().any(|&part| self.has_number(part, index));
                    self.item(
                        p,
                        if is_anchored != group.inverted { group.then } else { group.otherwise },
                        index,
                        arguments,
                    );
                }
                _ => self.element(p, element),
            }
        }
    }

    /// Tells whether an item has a value of its own in a dense array.
    fn has_number(&self, part: Part, index: usize) -> bool {
        let Part::Slot(slot) = part else { return false };
        let is_flag = matches!(self.spec.slots[usize::from(slot)].repr, Repr::DenseArray(Repr::Bool));
        let number = self.slots[usize::from(slot)].and_then(|held| held.as_dense_i64s(self.cx)?.get(index));
        number.is_some_and(|&number| number != if is_flag { 0 } else { NO_NUMBER })
    }
}

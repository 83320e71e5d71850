//! Reads `each` and `bind`, whose items zip several parts of an op.

use brogue_spec::{Arity, Element, Repr};
use smallvec::SmallVec;

use super::value::{Spelling, element_type, read_element};
use super::{Reader, at_operand, def, split_guard};
use crate::format::{NO_NUMBER, item_repr, slot_of, walk};
use crate::{Attribute, Parser, Result};

/// What the items so far have given to the arrays: a slot and a value, for each item that has one.
#[derive(Default)]
struct Cells {
    attributes: SmallVec<[(u16, Attribute); 8]>,
    /// These also have the item's position, since an item may leave them out.
    numbers: SmallVec<[(u16, usize, i64); 8]>,
    count: usize,
}

impl Reader<'_> {
    /// Reads the items, and the types that follow them if the operand group `bound` is bound.
    pub(super) fn list(&mut self, p: &mut Parser<'_>, items: &'static [Element], bound: Option<u16>) -> Result<()> {
        let (mut cells, span) = (Cells::default(), p.span());
        let takes_one = bound.is_some_and(|group| self.spec.operands[usize::from(group)].arity != Arity::Variadic);
        loop {
            self.item(p, items, bound, &mut cells)?;
            cells.count += 1;
            if takes_one || !p.eat(",") {
                break;
            }
        }
        if let Some(group) = bound {
            p.expect(":")?;
            let first = self.operand_types.len();
            loop {
                self.operand_types.push((group, p.parse_type()?));
                if takes_one || !p.eat(",") {
                    break;
                }
            }
            let types = &self.operand_types[first..];
            if types.len() != cells.count {
                let subject = self.clause.unwrap_or(self.spec.operands[usize::from(group)].name);
                let counts = format!("got {} operands and {} types", cells.count, types.len());
                let message = format!("number of operands and types do not match in `{subject}`: {counts}");
                return Err(p.error_at(p.span_from(span), message));
            }
            self.arguments.iter_mut().rev().zip(types.iter().rev()).for_each(|(argument, ty)| argument.1.ty = ty.1);
        }
        walk(items, &mut |element| {
            if let Some(slot) = slot_of(element) {
                self.state.slots[usize::from(slot)] = Some(self.gather(p, slot, &cells));
            }
        });
        Ok(())
    }

    fn item(
        &mut self,
        p: &mut Parser<'_>,
        elements: &'static [Element],
        bound: Option<u16>,
        cells: &mut Cells,
    ) -> Result<()> {
        for element in elements {
            match *element {
                Element::Space | Element::Newline => {}
                Element::Literal(text) => p.expect(text)?,
                Element::Operand(group) => {
                    self.operand(p, group)?;
                    if bound == Some(group) {
                        p.expect("->")?;
                        self.arguments.push((group, p.parse_argument()?));
                    }
                }
                Element::Types(list) => self.add_type(list, p.parse_type()?),
                Element::StrippedTypes(list, name) => {
                    let held = def::read_stripped(p, name, Some(self.state.name))?;
                    self.add_type(list, held.as_type(p.cx).expect("a type definition gives a type"));
                }
                Element::Flag(slot) => cells.numbers.push((slot, cells.count, 1)),
                Element::Optional(group) => {
                    let is_there = split_guard(group.then).is_some_and(|(guard, _)| self.is_cell_next(p, guard));
                    self.item(p, if is_there { group.then } else { group.otherwise }, bound, cells)?;
                }
                _ => self.cell(p, element, cells)?,
            }
        }
        Ok(())
    }

    fn cell(&self, p: &mut Parser<'_>, element: &Element, cells: &mut Cells) -> Result<()> {
        let index = slot_of(element).expect("the compiler allows nothing else in a list");
        let slot = &self.spec.slots[usize::from(index)];
        match (slot.repr, element) {
            (Repr::DenseArray(item), _) => {
                let ty = element_type(p.cx, item);
                cells.numbers.push((index, cells.count, read_element(p, ty)?));
            }
            _ => cells.attributes.push((index, self.item_spelling(element, index).read(p, slot.name)?)),
        }
        Ok(())
    }

    fn item_spelling(&self, element: &Element, slot: u16) -> Spelling {
        let spelling = self.spelling(element, slot);
        spelling.item(item_repr(spelling.repr))
    }

    fn gather(&self, p: &mut Parser<'_>, slot: u16, cells: &Cells) -> Attribute {
        let Repr::DenseArray(item) = self.spec.slots[usize::from(slot)].repr else {
            return p.cx.array_attr(&SmallVec::<[Attribute; 8]>::from_iter(super::members(&cells.attributes, slot)));
        };
        let absent = if matches!(item, Repr::Bool) { 0 } else { NO_NUMBER };
        let mut values = SmallVec::<[i64; 8]>::from_elem(absent, cells.count);
        cells.numbers.iter().filter(|cell| cell.0 == slot).for_each(|&(_, position, value)| values[position] = value);
        let ty = element_type(p.cx, item);
        p.cx.dense_array(ty, &values)
    }

    /// Tells whether an item of a list is next.
    pub(super) fn is_item_next(&self, p: &Parser<'_>, elements: &'static [Element]) -> bool {
        let Some((first, rest)) = split_guard(elements) else { return false };
        match *first {
            Element::Optional(group) => {
                let otherwise = if split_guard(group.otherwise).is_some() { group.otherwise } else { rest };
                self.is_item_next(p, group.then) || self.is_item_next(p, otherwise)
            }
            _ => self.is_cell_next(p, first),
        }
    }

    fn is_cell_next(&self, p: &Parser<'_>, element: &'static Element) -> bool {
        match *element {
            Element::Literal(text) => p.at(text),
            Element::Operand(_) => at_operand(p),
            Element::Types(_) | Element::StrippedTypes(..) => p.at_type(),
            _ => slot_of(element).is_some_and(|slot| self.item_spelling(element, slot).is_next(p)),
        }
    }
}

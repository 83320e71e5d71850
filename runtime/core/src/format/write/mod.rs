//! Prints an op by its format.

mod custom;
mod def;
mod list;
mod value;

use brogue_spec::{Arity, Element, OpSpec, OpSyntax, Part, TypeList};

use super::is_present;
use crate::registry::OpInfo;
use crate::{Attribute, Block, Context, Op, Printer, Region, RegionStyle, Value};

/// Prints what follows the name of an op that has a format and all its hooks.
pub(crate) fn print_op(p: &mut Printer<'_>, op: Op) {
    let (cx, info) = (p.cx, op.info(p.cx));
    let Some(spec @ &OpSpec { syntax: OpSyntax::Format { elements, .. }, .. }) = info.spec else {
        unreachable!("the op has a format")
    };
    Writer { cx, op, info, spec, operands: op.operands(cx), results: op.results(cx), slots: op.slots(cx) }
        .sequence(p, elements);
}

struct Writer<'c> {
    cx: &'c Context,
    op: Op,
    info: &'c OpInfo,
    spec: &'static OpSpec,
    operands: &'c [Value],
    results: &'c [Value],
    slots: &'c [Option<Attribute>],
}

impl<'c> Writer<'c> {
    fn sequence(&self, p: &mut Printer<'_>, elements: &'static [Element]) {
        for element in elements {
            match *element {
                Element::Space => p.write(" "),
                Element::Literal(text) => p.write(text),
                Element::Operand(group) if let Some(&value) = self.single_operand(group) => p.print_value(value),
                Element::Types(TypeList::Operand(group)) if let Some(value) = self.single_operand(group) => {
                    p.print_type(value.ty(self.cx))
                }
                Element::Types(TypeList::Result(_))
                    if let [only] = self.results
                        && self.spec.results.len() == 1 =>
                {
                    p.print_type(only.ty(self.cx))
                }
                Element::AttrDict { elided, operand_segments: false, result_segments: false, .. }
                    if elided.len() >= self.slots.len() && self.op.discardable_dictionary(self.cx).is_none() => {}
                Element::Optional(group) => {
                    match if self.has_any(group.anchor) != group.inverted { group.then } else { group.otherwise } {
                        [] => {}
                        branch => self.sequence(p, branch),
                    }
                }
                _ => self.element(p, element),
            }
        }
    }

    #[inline]
    fn single_operand(&self, group: u16) -> Option<&'c Value> {
        self.operands.get(usize::from(group)).filter(|_| self.info.fixed_operands)
    }

    /// Prints an element of any kind. It is kept out of `sequence`, which takes the commonest with a small frame.
    #[inline(never)]
    fn element(&self, p: &mut Printer<'_>, element: &'static Element) {
        let (cx, op) = (self.cx, self.op);
        let types = |values: &'c [Value]| values.iter().map(move |value| value.ty(cx));
        match *element {
            Element::Space | Element::Literal(_) | Element::Optional(_) => {
                self.sequence(p, std::slice::from_ref(element))
            }
            Element::Newline => p.newline(),
            Element::Operand(group) => self.values(p, TypeList::Operand(group), Printer::print_values),
            Element::Operands => p.print_values(op.operands(cx)),
            Element::Slot(slot) | Element::QualifiedSlot(slot) | Element::Keyword(slot, _) | Element::Quoted(slot) => {
                if let Some(held) = self.slots[usize::from(slot)] {
                    value::print(p, element, &self.spec.slots[usize::from(slot)].repr, held);
                }
            }
            Element::Flag(_) => {}
            Element::Types(list) => self.values(p, list, |p, values| p.print_types(types(values))),
            Element::StrippedTypes(list, _) => p.print_separated(types(self.group(list)), Printer::print_stripped_type),
            Element::FunctionalType(inputs, results) => {
                p.print_function_type(types(self.group(inputs)), types(self.group(results)));
            }
            Element::Region(index) => p.print_separated(self.regions(index), |p, &region| self.region(p, region)),
            Element::Regions => p.print_separated(op.regions(cx), |p, &region| self.region(p, region)),
            Element::Successor(index) => {
                p.print_separated(self.successors(index), |p, &block| p.print_successor(block))
            }
            Element::Successors => p.print_separated(op.successors(cx), |p, &block| p.print_successor(block)),
            Element::AttrDict { keyword, elided, operand_segments, result_segments } => {
                let others = op.discardable_attributes(cx);
                if elided.len() < self.slots.len() || !others.is_empty() || operand_segments || result_segments {
                    let shows = |slot: usize| !self.spec.slots[slot].is_property && self.is_left_over(slot, elided);
                    let open = if keyword { " attributes {" } else { " {" };
                    p.print_op_entries(op, (open, "}"), shows, (operand_segments, result_segments), others);
                }
            }
            Element::PropDict { elided, operand_segments, result_segments } => {
                p.write(" ");
                let shows = |slot| self.is_left_over(slot, elided);
                p.print_op_entries(op, ("<{", "}>"), shows, (operand_segments, result_segments), &[]);
            }

            Element::Oilist(clauses) => {
                let shown = clauses.iter().filter(|clause| clause.required || self.has_any(clause.anchor));
                shown.for_each(|clause| self.sequence(p, clause.elements));
            }
            Element::Each(items) => self.list(p, items, None),
            Element::Bind(group, items) => self.list(p, items, Some(group)),
            Element::Custom(custom) => self.custom(p, custom),
            Element::Params(_) | Element::Struct(_) => unreachable!("only attributes and types have parameters"),
        }
    }

    fn is_left_over(&self, slot: usize, elided: &[u16]) -> bool {
        self.slots[slot] != self.info.defaults[slot] && !elided.iter().any(|&elided| usize::from(elided) == slot)
    }

    #[inline]
    fn has_any(&self, parts: &[Part]) -> bool {
        parts.iter().any(|&part| match part {
            Part::Operand(group) => match self.nested_sizes(TypeList::Operand(group)) {
                Some(sizes) => !sizes.is_empty(),
                None => !self.group(TypeList::Operand(group)).is_empty(),
            },
            Part::Result(group) => !self.group(TypeList::Result(group)).is_empty(),
            Part::Slot(slot) => {
                let slot = usize::from(slot);
                is_present(self.cx, &self.spec.slots[slot].repr, self.slots[slot], self.info.defaults[slot])
            }
            Part::Region(index) if self.spec.regions[usize::from(index)].variadic => !self.regions(index).is_empty(),
            Part::Region(index) => self.regions(index).iter().any(|region| !region.is_empty(self.cx)),
            Part::Successor(index) => !self.successors(index).is_empty(),
        })
    }

    #[inline]
    fn group(&self, list: TypeList) -> &'c [Value] {
        match list {
            TypeList::Operand(group) => self.op.operand_group(self.cx, group.into()),
            TypeList::Result(group) => self.op.result_group(self.cx, group.into()),
            TypeList::Operands => self.operands,
            TypeList::Results => self.results,
        }
    }

    /// Returns the length of each list, if the group is a list of lists.
    #[inline]
    fn nested_sizes(&self, list: TypeList) -> Option<&'c [i64]> {
        let TypeList::Operand(group) = list else { return None };
        let Arity::Nested(slot) = self.spec.operands[usize::from(group)].arity else { return None };
        self.slots[usize::from(slot)]?.as_dense_i64s(self.cx)
    }

    /// Prints a group's values or their types. Each list of a list of lists is in parentheses.
    #[inline]
    fn values<'p>(&self, p: &mut Printer<'p>, list: TypeList, print: impl Fn(&mut Printer<'p>, &'c [Value])) {
        let mut rest = self.group(list);
        let Some(sizes) = self.nested_sizes(list) else { return print(p, rest) };
        p.print_separated(sizes, |p, &size| {
            let values;
            (values, rest) = rest.split_at(usize::try_from(size).unwrap_or(0).min(rest.len()));
            p.write("(");
            print(p, values);
            p.write(")");
        });
    }

    fn regions(&self, index: u16) -> &'c [Region] {
        run(self.op.regions(self.cx), index, self.spec.regions[usize::from(index)].variadic)
    }

    fn successors(&self, index: u16) -> &'c [Block] {
        run(self.op.successors(self.cx), index, self.spec.successors[usize::from(index)].variadic)
    }

    fn region(&self, p: &mut Printer<'_>, region: Region) {
        let cx = self.cx;
        let is_bound = !self.spec.bindings.is_empty() && self.op.regions(cx).first() == Some(&region);
        let style = if is_bound { RegionStyle::WITHOUT_ARGUMENTS } else { RegionStyle::default() };
        let is_implied = |last: Op| {
            Some(last.name(cx)) == self.info.implicit_terminator
                && last.operands(cx).is_empty()
                && last.results(cx).is_empty()
                && last.discardable_attributes(cx).is_empty()
                && last.slots(cx).iter().all(Option::is_none)
        };
        let hides_terminator = self.info.implicit_terminator.is_some()
            && region.entry(cx).and_then(|entry| entry.last_op(cx)).is_some_and(is_implied);
        p.print_region(region, if hides_terminator { style.without_terminator() } else { style });
    }
}

/// Returns the region or successor at `index`, and all after it if it is variadic.
fn run<T>(all: &[T], index: u16, is_variadic: bool) -> &[T] {
    let rest = all.get(usize::from(index)..).unwrap_or_default();
    if is_variadic { rest } else { &rest[..rest.len().min(1)] }
}

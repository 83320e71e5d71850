//! Infers the types that a format leaves out, and moves what was read into the op's state.

use brogue_spec::{Arity, Inference, Part, Step, Traits, TypeList};
use smallvec::SmallVec;

use super::{ALL, Reader, group_of, members};
use crate::constraint::{Gap, Subject, inferred_types};
use crate::ir::group_range;
use crate::{Context, Diagnostic, Parser, Result, Span, Type};

impl Reader<'_> {
    pub(super) fn finish(&mut self, p: &mut Parser<'_>, inferred: &[Inference], infers_results: bool) -> Result<()> {
        for (index, inference) in inferred.iter().enumerate() {
            self.infer(p.cx, index, inference)?;
        }
        self.resolve_operands(p)?;
        let (spec, state) = (self.spec, &mut *self.state);
        sort(self.result_types);
        state.result_types.extend(self.result_types.iter().map(|item| item.1));
        if spec.traits.has(Traits::RESULT_SEGMENTS) {
            set_sizes(&mut state.result_segments, spec.results.len(), self.result_types);
        }
        if !self.successors.is_empty() {
            sort(self.successors);
            state.successors.extend(self.successors.iter().map(|item| item.1));
        }
        if !spec.regions.is_empty() {
            self.place_regions(p.cx);
        }
        if !self.arguments.is_empty() {
            return Err(p.error_after_previous("expected '{' to begin the region whose arguments are bound"));
        }
        for index in 0..p.cx.op_info(self.state.name).links.size_slots.len() {
            // A list of lists that the text leaves out has no lists.
            let slot = p.cx.op_info(self.state.name).links.size_slots[index];
            self.state.slots[slot].get_or_insert_with(|| p.cx.dense_array(Type::I32, &[]));
        }
        if infers_results {
            let infer = p.cx.op_info(self.state.name).hooks.infer_result_types;
            self.state.result_types = infer.expect("a format runs only with all its hooks")(p.cx, self.state)?;
        }
        Ok(())
    }

    fn infer(&mut self, cx: &mut Context, index: usize, inference: &Inference) -> Result<()> {
        let (list, arity, count) = match inference.target {
            Part::Operand(group) => {
                let arity = self.spec.operands[usize::from(group)].arity;
                (TypeList::Operand(group), arity, if arity == Arity::Single { 1 } else { self.operand_count(group) })
            }
            Part::Result(group) => (TypeList::Result(group), self.spec.results[usize::from(group)].arity, 1),
            _ => unreachable!("only operands and results have types to infer"),
        };
        let known = match *inference.source {
            [Step::Part(Part::Operand(from))] if arity == Arity::Single => members(self.operand_types, from).next(),
            [Step::Part(Part::Result(from))] if arity == Arity::Single => members(self.result_types, from).next(),
            [Step::Part(Part::Slot(from))] | [Step::Part(Part::Slot(from)), Step::Type] if arity == Arity::Single => {
                self.state.slots[usize::from(from)].and_then(|held| held.as_type(cx).or_else(|| held.ty(cx)))
            }
            _ => cx.op_info(self.state.name).links.fixed_types[index],
        };
        if let Some(ty) = known {
            (0..count).for_each(|_| self.add_type(list, ty));
            return Ok(());
        }
        self.infer_by_steps(cx, inference, (list, arity, count))
    }

    #[inline(never)]
    fn infer_by_steps(
        &mut self,
        cx: &mut Context,
        inference: &Inference,
        (list, arity, count): (TypeList, Arity, usize),
    ) -> Result<()> {
        let mut types = SmallVec::<[Type; 8]>::new();
        match inferred_types(cx, inference.source, |cx, part| self.subject(cx, part), count, &mut types) {
            Ok(()) if arity == Arity::Single && types.is_empty() => Err(self.cannot_infer(cx, inference)),
            Ok(()) => {
                types.into_iter().for_each(|ty| self.add_type(list, ty));
                Ok(())
            }
            Err(_) if count == 0 => Ok(()),
            Err(Gap::Absent) if arity != Arity::Single && matches!(list, TypeList::Result(_)) => Ok(()),
            Err(_) => Err(self.cannot_infer(cx, inference)),
        }
    }

    fn operand_count(&self, group: u16) -> usize {
        match self.operands[..] {
            [(ALL, _), ..] => {
                group_range(self.spec.operands, &self.state.operand_segments, self.operands.len(), group.into()).len()
            }
            _ => members(self.operands, group).count(),
        }
    }

    fn subject(&self, cx: &Context, part: Part) -> Result<Subject, Gap> {
        let (spec, state) = (self.spec, &*self.state);
        match part {
            Part::Operand(group) => {
                let types = group_of(self.operand_types, group, spec.operands, &state.operand_segments);
                Subject::of_group(spec.operands[usize::from(group)].arity, types)
            }
            Part::Result(group) => {
                let types = group_of(self.result_types, group, spec.results, &state.result_segments);
                Subject::of_group(spec.results[usize::from(group)].arity, types)
            }
            Part::Slot(slot) => {
                let default = cx.op_info(self.state.name).defaults[usize::from(slot)];
                self.state.slots[usize::from(slot)].or(default).map(Subject::Attribute).ok_or(Gap::Absent)
            }
            Part::Region(_) | Part::Successor(_) => Err(Gap::Inapplicable),
        }
    }

    #[cold]
    fn cannot_infer(&self, cx: &Context, inference: &Inference) -> Diagnostic {
        let declared = |part| match part {
            Part::Operand(group) => self.spec.operands.get(usize::from(group)).map(|it| (it.name, it.constraint)),
            Part::Result(group) => self.spec.results.get(usize::from(group)).map(|it| (it.name, it.constraint)),
            Part::Slot(slot) => self.spec.slots.get(usize::from(slot)).map(|it| (it.name, it.constraint)),
            Part::Region(_) | Part::Successor(_) => None,
        };
        let target = declared(inference.target).map_or("", |target| target.0);
        let source = match inference.source.first() {
            Some(&Step::Part(part)) => declared(part).map(|source| (source, self.subject(cx, part))),
            _ => None,
        };
        let message = match source {
            Some(((name, constraint), Ok(Subject::Type(ty)))) => {
                format!("'{name}' must be {}, but got '{}'", constraint.summary, ty.display(cx))
            }
            Some(((name, _), _)) => format!("cannot infer the type of '{target}' from '{name}'"),
            None => format!("cannot infer the type of '{target}', because the dialect of that type is not loaded"),
        };
        Diagnostic::error(Span::NONE, message)
    }

    fn resolve_operands(&mut self, p: &mut Parser<'_>) -> Result<()> {
        sort(self.operands);
        sort(self.operand_types);
        let pairs = || self.operands.iter().zip(&*self.operand_types);
        if self.operands.len() != self.operand_types.len()
            || pairs().any(|(operand, ty)| operand.0 != ty.0 && operand.0 != ALL && ty.0 != ALL)
        {
            return Err(self.count_mismatch());
        }
        for (operand, ty) in pairs() {
            self.state.operands.push(p.resolve_operand(operand.1, ty.1)?);
        }
        if self.spec.traits.has(Traits::OPERAND_SEGMENTS) {
            set_sizes(&mut self.state.operand_segments, self.spec.operands.len(), self.operands);
        }
        Ok(())
    }

    #[cold]
    fn count_mismatch(&self) -> Diagnostic {
        let is_flat =
            self.operands.iter().any(|item| item.0 == ALL) || self.operand_types.iter().any(|item| item.0 == ALL);
        let counts = |group| (members(self.operands, group).count(), members(self.operand_types, group).count());
        let mut groups = (0..).take(self.spec.operands.len()).filter(|_| !is_flat);
        let (span, (operands, types)) = match groups.find(|&group| counts(group).0 != counts(group).1) {
            Some(group) => (members(self.operands, group).next().map(|first| first.span()), counts(group)),
            None => (None, (self.operands.len(), self.operand_types.len())),
        };
        let message = format!("number of operands and types do not match: got {operands} operands and {types} types");
        Diagnostic::error(span.unwrap_or(Span::NONE), message)
    }

    /// Puts the regions in order. One that the text leaves out is there, and empty.
    fn place_regions(&mut self, cx: &mut Context) {
        if !matches!(self.regions[..], [(ALL, _), ..]) {
            for (index, _) in (0..).zip(self.spec.regions).filter(|(_, region)| !region.variadic) {
                if members(self.regions, index).next().is_none() {
                    self.regions.push((index, cx.create_region()));
                }
            }
            sort(self.regions);
        }
        self.state.regions.extend(self.regions.iter().map(|item| item.1));
    }
}

#[inline]
fn sort<T>(items: &mut [(u16, T)]) {
    if !items.is_sorted_by_key(|item| item.0) {
        items.sort_by_key(|item| item.0);
    }
}

/// Counts the items of each group. Where the text ran the groups together, its dictionary has given the sizes.
fn set_sizes<T>(sizes: &mut Vec<u32>, groups: usize, items: &[(u16, T)]) {
    if !matches!(items, [(ALL, _), ..]) {
        sizes.clear();
        sizes.resize(groups, 0);
        items.iter().for_each(|item| sizes[usize::from(item.0)] += 1);
    }
}

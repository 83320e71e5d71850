//! The operators on lists.

use foldhash::HashSet;

use super::fold::Folded;
use super::resolve::Operands;
use super::{Evaluator, Result, fail};
use crate::tablegen::store::{Head, Op, TypeId, ValueId};

impl Evaluator {
    #[inline(never)]
    pub(super) fn fold_list(&mut self, head: Head, operands: &[ValueId]) -> Folded {
        let values = &self.store.values;
        let list = |id| values.operands_of(Op::List, id);
        let int = |id| values.as_int(id);
        let (ty, elements): (TypeId, Operands) = match (head.op, operands) {
            (Op::Element, &[whole, index]) if let (Some(elements), Some(index)) = (list(whole), int(index)) => {
                return Ok(element(elements, index));
            }
            (Op::Slice, &[whole, indices]) if let (Some(elements), Some(indices)) = (list(whole), list(indices)) => {
                let Some(picked) = indices.iter().map(|&index| element(elements, int(index)?)).collect() else {
                    return Ok(None);
                };
                (values.ty(whole), picked)
            }
            (Op::Head | Op::Tail, &[whole]) if let Some(elements) = list(whole) => match elements {
                [] => return Ok(None),
                [first, ..] if head.op == Op::Head => return Ok(Some(*first)),
                [_, rest @ ..] => (values.ty(whole), rest.into()),
            },
            (Op::ListConcat, &[left, right]) if let (Some(first), Some(second)) = (list(left), list(right)) => {
                let mut joined = Operands::with_capacity(first.len() + second.len());
                joined.extend_from_slice(first);
                joined.extend_from_slice(second);
                (values.ty(left), joined)
            }
            (Op::ListFlatten, &[whole]) if let Some(inner) = list(whole) => {
                let Some(inner) = inner.iter().map(|&id| list(id)).collect::<Option<Vec<_>>>() else { return Ok(None) };
                // A shared list can be repeated far past the limit, so no more than that is taken.
                let most = brogue_support::limits::TABLEGEN_LIST_LENGTH + 1;
                let ty =
                    self.store.types.element(values.ty(whole)).filter(|&ty| self.store.types.element(ty).is_some());
                (ty.unwrap_or(head.ty), inner.into_iter().flatten().copied().take(most).collect())
            }
            (Op::ListRemove, &[left, right]) if let (Some(kept), Some(removed)) = (list(left), list(right)) => {
                let removed: HashSet<Key> = removed.iter().filter_map(|&id| self.key(id)).collect();
                let stays = |id: &ValueId| !self.key(*id).is_some_and(|key| removed.contains(&key));
                let (ty, work, kept) =
                    (values.ty(left), kept.len() + removed.len(), kept.iter().copied().filter(stays).collect());
                drop(removed);
                self.spend(work * 4, head.span)?;
                (ty, kept)
            }
            (Op::ListSplat, &[value, count]) if let (true, Some(count)) = (value != ValueId::UNSET, int(count)) => {
                let Ok(count) = usize::try_from(count) else {
                    return fail(head.span, format!("`!listsplat` cannot make a list of {count} elements"));
                };
                self.check_length(count, head.span)?;
                (self.store.types.list(self.store.values.ty(value)), smallvec::smallvec![value; count])
            }
            (Op::InclusiveRange, &[first, last]) if let (Some(first), Some(last)) = (int(first), int(last)) => {
                return self.inclusive_range(first, last, head).map(Some);
            }
            (Op::Range, &[start, end, step])
                if let (Some(start), Some(end), Some(step)) = (int(start), int(end), int(step)) =>
            {
                return self.range(start, end.into(), step, head).map(Some);
            }
            (Op::Foreach | Op::Filter | Op::Foldl, &[.., whole, _]) if let Some(elements) = list(whole) => {
                return self.iterate(head, operands, elements.into());
            }
            _ => return Ok(None),
        };
        self.list(ty, &elements, head.span).map(Some)
    }

    fn iterate(&mut self, head: Head, operands: &[ValueId], mut elements: Operands) -> Folded {
        match (head.op, operands) {
            (Op::Foldl, &[total_name, variable, mut total, _, body]) => {
                for element in elements {
                    total = self.apply(body, [(total_name, total), (variable, element)])?;
                }
                return Ok(Some(total));
            }
            (Op::Foreach, &[variable, _, body]) => {
                for element in &mut elements {
                    *element = self.apply(body, [(variable, *element)])?;
                }
            }
            (_, &[variable, .., body]) => {
                for element in std::mem::take(&mut elements) {
                    let verdict = self.apply(body, [(variable, element)])?;
                    let Some(verdict) = self.to_int(verdict) else { return Ok(None) };
                    elements.extend((verdict != 0).then_some(element));
                }
            }
            _ => return Ok(None),
        }
        self.list(head.ty, &elements, head.span).map(Some)
    }

    fn inclusive_range(&mut self, first: i64, last: i64, head: Head) -> Result<ValueId> {
        let step = if first <= last { 1 } else { -1 };
        self.range(first, i128::from(last) + i128::from(step), step, head)
    }

    fn range(&mut self, start: i64, end: i128, step: i64, head: Head) -> Result<ValueId> {
        if step == 0 {
            return fail(head.span, "the step of `!range` cannot be 0");
        }
        let distance = ((end - i128::from(start)) * i128::from(step.signum())).max(0) as u128;
        let length = usize::try_from(distance.div_ceil(step.unsigned_abs().into())).unwrap_or(usize::MAX);
        self.check_length(length, head.span)?;
        let numbers: Operands =
            (0..length as i64).map(|index| self.int(start.wrapping_add(index.wrapping_mul(step)))).collect();
        self.list(TypeId::INT_LIST, &numbers, head.span)
    }

    /// Returns what `!eq` would compare, if it can compare this value.
    fn key(&self, value: ValueId) -> Option<Key<'_>> {
        let values = &self.store.values;
        let def = || values.as_def(value).map(|_| Key::Def(value));
        self.to_int(value).map(Key::Number).or_else(def).or_else(|| values.as_str(value).map(Key::Text))
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Key<'a> {
    Number(i64),
    Text(&'a str),
    Def(ValueId),
}

/// An index out of range is no error yet: anonymous defs may have such a field, as long as nothing reads it.
fn element(elements: &[ValueId], index: i64) -> Option<ValueId> {
    elements.get(usize::try_from(index).ok()?).copied()
}

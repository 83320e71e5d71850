//! The named groups that an op's operands and results fall into.

use std::ops::Range;

use brogue_spec::{Arity, OpSpec, Traits, ValueGroup};

use super::narrow;
use crate::{Context, Op, Value};

/// Finds a group among `total` values. With no stored `sizes`, the groups that vary share what the others leave.
///
/// The range is clamped, so an op with wrong counts gives short groups and no panic.
pub(crate) fn group_range(groups: &[ValueGroup], sizes: &[u32], total: usize, group: usize) -> Range<usize> {
    let (start, len) = if let Some(&size) = sizes.get(group) {
        (sizes[..group].iter().map(|&size| size as usize).sum(), size as usize)
    } else {
        let varying = |groups: &[ValueGroup]| groups.iter().filter(|group| group.arity != Arity::Single).count();
        let (all, before) = (varying(groups), varying(&groups[..group]));
        let each = total.saturating_sub(groups.len() - all).checked_div(all).unwrap_or(0);
        (group - before + before * each, if groups[group].arity == Arity::Single { 1 } else { each })
    };
    start.min(total)..(start + len).min(total)
}

impl Op {
    #[doc(hidden)]
    #[inline]
    pub fn operand_group(self, cx: &Context, group: usize) -> &[Value] {
        let operands = self.operands(cx);
        if self.info(cx).fixed_operands {
            return operands.get(group..=group).unwrap_or_default();
        }
        self.varying_operand_group(cx, operands, group)
    }

    #[inline(never)]
    fn varying_operand_group<'c>(self, cx: &Context, operands: &'c [Value], group: usize) -> &'c [Value] {
        // Most groups of an op that has many are empty.
        if operands.is_empty() || self.operand_segments(cx).get(group) == Some(&0) {
            return &[];
        }
        &operands[self.operand_range(cx, group)]
    }

    #[doc(hidden)]
    #[inline]
    pub fn result_group(self, cx: &Context, group: usize) -> &[Value] {
        let results = self.results(cx);
        if self.info(cx).fixed_results {
            return results.get(group..=group).unwrap_or_default();
        }
        self.varying_result_group(cx, results, group)
    }

    #[inline(never)]
    fn varying_result_group<'c>(self, cx: &Context, results: &'c [Value], group: usize) -> &'c [Value] {
        match self.shape(cx).results {
            [_] if !self.has_trait(cx, Traits::RESULT_SEGMENTS) => results,
            groups => &results[group_range(groups, self.result_segments(cx), results.len(), group)],
        }
    }

    /// Returns the entry block arguments that a binding group's values become.
    #[doc(hidden)]
    pub fn bound_arguments(self, cx: &Context, group: usize) -> &[Value] {
        let start = self.first_bound_argument(cx, group);
        let entry = self.regions(cx).first().and_then(|region| region.entry(cx));
        let arguments = entry.map(|block| block.arguments(cx)).unwrap_or_default();
        arguments.get(start..start + self.operand_group(cx, group).len()).unwrap_or_default()
    }

    pub(super) fn first_bound_argument(self, cx: &Context, group: usize) -> usize {
        let before = self.shape(cx).bindings.iter().map(|&bound| usize::from(bound)).take_while(|&bound| bound < group);
        before.map(|bound| self.operand_group(cx, bound).len()).sum()
    }

    /// Replaces one group's values. The block arguments of a binding group are the caller's to change.
    #[doc(hidden)]
    pub fn set_operand_group(self, cx: &mut Context, group: usize, values: &[Value]) {
        let mut operands = self.operands(cx).to_vec();
        operands.splice(self.operand_range(cx, group), values.iter().copied());
        self.set_operands(cx, &operands);
        if !self.operand_segments(cx).is_empty() {
            self.extras_mut(cx).expect("it holds the segments").segments[group] = narrow(values.len());
        }
    }

    /// Tells whether a group may hold any number of values, whatever the others hold.
    pub(crate) fn can_resize_group(self, cx: &Context, group: usize) -> bool {
        let spec = self.shape(cx);

        matches!(spec.operands[group].arity, Arity::Variadic | Arity::Nested(_))
            && spec.bindings.is_empty()
            && (!self.operand_segments(cx).is_empty() || self.info(cx).only_list.is_some())
    }

    /// The same, for the group of the operand at `index`.
    pub(crate) fn can_resize_operands_at(self, cx: &Context, index: usize) -> bool {
        let mut groups = 0..self.shape(cx).operands.len();
        groups.any(|group| self.operand_range(cx, group).contains(&index) && self.can_resize_group(cx, group))
    }

    /// Removes the operands that are flagged, whose groups must be able to shrink.
    pub(crate) fn remove_operands(self, cx: &mut Context, gone: &[bool]) {
        let groups = self.shape(cx).operands;
        let ranges: Vec<Range<usize>> = (0..groups.len()).map(|group| self.operand_range(cx, group)).collect();
        for (group, range) in
            ranges.into_iter().enumerate().rev().filter(|(_, range)| gone[range.clone()].contains(&true))
        {
            let kept: Vec<Value> = range.clone().filter(|&at| !gone[at]).map(|at| self.operands(cx)[at]).collect();
            self.set_operand_group(cx, group, &kept);
            if let Arity::Nested(slot) = groups[group].arity {
                let old = self.slot(cx, slot.into()).and_then(|sizes| sizes.as_dense_i64s(cx)).unwrap_or_default();
                let mut flags = gone[range].iter();
                let left = |&size: &i64| flags.by_ref().take(size as usize).filter(|&&is_gone| !is_gone).count() as i64;
                let sizes: Vec<i64> = old.iter().map(left).collect();
                let sizes = cx.dense_array(crate::Type::I32, &sizes);
                self.set_slot(cx, slot.into(), Some(sizes));
            }
        }
    }

    /// Returns the operands that become the arguments of each successor, where the definition says which they are.
    pub fn successor_operands(self, cx: &Context) -> impl Iterator<Item = Option<&[Value]>> {
        self.successor_ranges(cx).map(move |range| Some(&self.operands(cx)[range?]))
    }

    /// As [`Op::successor_operands`], as places among all operands.
    pub(crate) fn successor_ranges(self, cx: &Context) -> impl Iterator<Item = Option<Range<usize>>> {
        let mut start = 0;
        (0..self.successors(cx).len()).map(move |successor| {
            if let Some(range) = self.info(cx).hooks.successor_operands {
                return range(cx, self, successor).filter(|range| self.operands(cx).get(range.clone()).is_some());
            }
            let spec = self.spec(cx)?;
            let named = successor.min(spec.successors.len().checked_sub(1)?);
            let group = usize::from(spec.successors[named].arguments?);
            let values = self.operand_range(cx, group);
            let Arity::Nested(slot) = spec.operands[group].arity else { return Some(values) };
            let size = *self.slot(cx, usize::from(slot))?.as_dense_i64s(cx)?.get(successor - named)?;
            let range = start..start + usize::try_from(size).ok()?;
            start = range.end;
            (range.end <= values.len()).then(|| values.start + range.start..values.start + range.end)
        })
    }

    /// Returns the stored sizes of the operand groups, or nothing if the op needs none.
    #[inline]
    pub(crate) fn operand_segments(self, cx: &Context) -> &[u32] {
        self.extras(cx).map_or(&[], |extras| &extras.segments[..self.info(cx).segment_counts().0])
    }

    #[inline]
    pub(crate) fn result_segments(self, cx: &Context) -> &[u32] {
        self.extras(cx).map_or(&[], |extras| &extras.segments[self.info(cx).segment_counts().0..])
    }

    #[inline]
    pub(crate) fn operand_range(self, cx: &Context, group: usize) -> Range<usize> {
        let total = self.operands(cx).len();
        let info = self.info(cx);
        let (start, len) = match info.only_list {
            _ if info.fixed_operands => (group, 1),
            Some((list, others)) if group == list => (list, total.saturating_sub(others)),
            Some((list, others)) => (if group < list { group } else { group - 1 + total.saturating_sub(others) }, 1),
            None => return group_range(self.shape(cx).operands, self.operand_segments(cx), total, group),
        };
        start.min(total)..(start + len).min(total)
    }

    #[inline]
    pub(super) fn shape(self, cx: &Context) -> &'static OpSpec {
        self.spec(cx).expect("only a registered op has groups")
    }
}

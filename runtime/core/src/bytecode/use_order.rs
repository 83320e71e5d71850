//! The order of a value's uses, as bytecode describes it.
//!
//! The *usual* order is that of a walk of the IR, parents first, backwards. Any other is stored as the place that each
//! use of the usual order has in it: with `[1, 2, 0]`, the use that a walk meets last is the second of the list.

use std::cmp::Reverse;

use crate::analysis::SideTable;
use crate::{Context, Op, Use, Value};

/// Each op's place in the walk, from 1.
#[derive(Default)]
pub(super) struct Ranks(SideTable<Op, u32>);

impl Ranks {
    pub(super) fn of(cx: &Context, roots: impl IntoIterator<Item = Op>) -> Self {
        let (mut ranks, mut count) = (SideTable::new(), 0);
        for root in roots {
            for op in std::iter::once(root).chain(root.nested_ops(cx)) {
                count += 1;
                ranks[op] = count;
            }
        }
        Self(ranks)
    }

    #[inline]
    pub(super) fn has_usual_order(&self, cx: &Context, value: Value) -> bool {
        !value.has_several_uses(cx) || self.keys(cx, value).is_sorted()
    }

    /// Returns the places to store, unless the uses are in the usual order.
    pub(super) fn places(&self, cx: &Context, value: Value) -> Option<Vec<usize>> {
        if self.has_usual_order(cx, value) {
            return None;
        }
        let keys: Vec<_> = self.keys(cx, value).collect();
        let mut places: Vec<usize> = (0..keys.len()).collect();
        places.sort_unstable_by_key(|&place| keys[place]);
        Some(places)
    }

    /// Puts the uses at the places that were stored, which are a permutation, or else in the usual order.
    pub(super) fn arrange(&self, cx: &mut Context, value: Value, places: Option<&[usize]>) {
        let mut uses: Vec<Use> = value.uses(cx).collect();
        uses.sort_unstable_by_key(|&used| self.key(used));
        if let Some(places) = places {
            uses.clone().into_iter().zip(places).for_each(|(used, &place)| uses[place] = used);
        }
        // An operand that is set becomes the first use.
        uses.into_iter().rev().for_each(|used| used.op.set_operand(cx, used.index, value));
    }

    /// Leaves out the uses that the walk did not meet.
    #[inline]
    fn keys(&self, cx: &Context, value: Value) -> impl Iterator<Item = Reverse<(u32, usize)>> {
        value.uses(cx).map(|used| self.key(used)).filter(|key| key.0.0 != 0)
    }

    #[inline]
    fn key(&self, used: Use) -> Reverse<(u32, usize)> {
        Reverse((self.0[used.op], used.index))
    }
}

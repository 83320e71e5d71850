//! Which ops and blocks are sure to have run before which others.

use super::{Interval, SideTable, dominator_intervals};
use crate::{Block, Context, Op, Region, Value};

/// Answers questions of dominance. It studies each region and block when it is first asked about that.
///
/// New ops may be added while it is in use. After a change to the blocks or to the order of ops, make another.
#[derive(Debug, Default)]
pub struct Dominance {
    studied: SideTable<Region, bool>,
    /// `None` for a block that cannot be reached.
    intervals: SideTable<Block, Option<Interval>>,
    /// One more than each op's place in its block.
    places: SideTable<Op, u32>,
}

impl Dominance {
    /// Makes one that knows nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Tells whether a block can be reached from the entry of its region.
    pub fn is_reachable(&mut self, cx: &Context, block: Block) -> bool {
        self.interval(cx, block).is_some()
    }

    /// Tells whether every path to `other` goes through `block`. That is so of itself, and of blocks nested in it.
    pub fn block_dominates(&mut self, cx: &Context, block: Block, other: Block) -> bool {
        let mut enclosing = std::iter::successors(Some(other), |inner| inner.parent(cx)?.block(cx));
        let Some(peer) = enclosing.find(|outer| outer.region(cx) == block.region(cx)) else { return false };
        peer == block
            || self
                .interval(cx, peer)
                .is_none_or(|inner| self.interval(cx, block).is_some_and(|outer| outer.holds(inner)))
    }

    /// Tells whether `op` has run whenever `other` is about to. That is not so of itself, nor of the ops that it holds.
    pub fn op_dominates(&mut self, cx: &Context, op: Op, other: Op) -> bool {
        let Some(block) = op.block(cx) else { return false };
        match std::iter::once(other).chain(other.ancestors(cx)).find(|outer| outer.block(cx) == Some(block)) {
            Some(_) if block.region(cx).is_some_and(|region| region.is_graph(cx)) => true,
            Some(peer) => {
                if self.places[op] == 0 || self.places[peer] == 0 {
                    block.ops(cx).zip(1..).for_each(|(each, place)| self.places[each] = place);
                }
                self.places[op] < self.places[peer]
            }
            None => other.block(cx).is_some_and(|inner| self.block_dominates(cx, block, inner)),
        }
    }

    /// Tells whether a value is defined wherever `user` runs.
    pub fn value_dominates(&mut self, cx: &Context, value: Value, user: Op) -> bool {
        match (value.defining_op(cx), value.block(cx).zip(user.block(cx))) {
            (Some(op), _) => self.op_dominates(cx, op, user),
            (None, blocks) => blocks.is_some_and(|(block, inner)| self.block_dominates(cx, block, inner)),
        }
    }

    /// Returns the blocks of a region that can be reached, each before those that it dominates, which follow it directly.
    pub fn tree_order(&mut self, cx: &Context, region: Region) -> Vec<Block> {
        let mut blocks: Vec<Block> = region.blocks(cx).filter(|&block| self.is_reachable(cx, block)).collect();
        blocks.sort_by_key(|&block| self.intervals[block].map(Interval::start));
        blocks
    }

    fn interval(&mut self, cx: &Context, block: Block) -> Option<Interval> {
        let Some(region) = block.region(cx).filter(|region| region.single_block(cx).is_none()) else {
            return Some(Interval::ROOT);
        };
        if !std::mem::replace(&mut self.studied[region], true) {
            let blocks: Vec<Block> = region.blocks(cx).collect();
            let places: foldhash::HashMap<Block, usize> = blocks.iter().copied().zip(0..).collect();
            let successors =
                |node: usize| blocks[node].successors(cx).iter().filter_map(|next| places.get(next).copied());
            blocks
                .iter()
                .zip(dominator_intervals(blocks.len(), successors))
                .for_each(|(&each, found)| self.intervals[each] = found);
        }
        self.intervals[block]
    }
}

//! Erasing ops and blocks.

use foldhash::HashSet;

use super::op::OpData;
use crate::{Block, Context, Op, Region, Value};

impl Op {
    /// Erases it with all that it holds.
    ///
    /// # Panics
    /// If an op outside it still uses one of its values. Nothing has changed then.
    #[track_caller]
    pub fn erase(self, cx: &mut Context) {
        if self.regions(cx).is_empty() && !self.results(cx).iter().any(|result| result.is_used(cx)) {
            return self.erase_leaf(cx);
        }
        let ops: Vec<Op> = std::iter::once(self).chain(self.nested_ops(cx)).collect();
        if let Some(user) = outside_user(cx, &ops, &[]) {
            panic!("cannot erase '{}': '{}' still uses its value", self.name(cx), user.name(cx));
        }
        self.detach(cx);
        bury(cx, &ops, &[]);
    }

    /// Most ops that passes erase hold nothing, and need no lists.
    fn erase_leaf(self, cx: &mut Context) {
        self.detach(cx);
        self.drop_operands(cx);
        self.release(cx);
    }

    /// Gives back its storage and that of its results, which nothing uses.
    fn release(self, cx: &mut Context) {
        let OpData { name, results, extras, slots, .. } = *self.data(cx);
        results.range().for_each(|value| cx.ir.values.remove(value, 0));
        cx.ir.free_slots.give(slots);
        cx.ir.free_extras.extend(extras);
        cx.ir.ops.remove(self.index(), name.index());
    }

    /// Replaces its results with `values`, and erases it.
    #[track_caller]
    pub fn replace_with(self, cx: &mut Context, values: &[Value]) {
        assert_eq!(self.results(cx).len(), values.len(), "each result of '{}' needs a replacement", self.name(cx));
        for (index, &value) in values.iter().enumerate() {
            self.results(cx)[index].replace_uses(cx, value);
        }
        self.erase(cx);
    }
}

impl Block {
    /// Erases it with all that it holds. The verifier refuses an op that still branches to it.
    ///
    /// # Panics
    /// If an op outside it still uses one of its values. Nothing has changed then.
    #[track_caller]
    pub fn erase(self, cx: &mut Context) {
        erase_blocks(cx, &[self]);
    }

    pub(crate) fn is_erased(self, cx: &Context) -> bool {
        cx.ir.blocks.get(self.index()).is_none()
    }
}

impl Region {
    /// Erases all its blocks.
    ///
    /// # Panics
    /// If an op outside it still uses one of its values. Nothing has changed then.
    #[track_caller]
    pub fn clear(self, cx: &mut Context) {
        erase_blocks(cx, &self.blocks(cx).collect::<Vec<Block>>());
    }
}

#[track_caller]
fn erase_blocks(cx: &mut Context, blocks: &[Block]) {
    let outermost = blocks.iter().flat_map(|block| block.ops(cx));
    let ops: Vec<Op> = outermost.flat_map(|op| std::iter::once(op).chain(op.nested_ops(cx))).collect();
    if let Some(user) = outside_user(cx, &ops, blocks) {
        panic!("cannot erase a block: '{}' still uses one of its values", user.name(cx));
    }
    for block in blocks {
        block.detach(cx);
    }
    bury(cx, &ops, blocks);
}

/// Returns `blocks`, and those in the regions of `ops`.
fn all_blocks(cx: &Context, ops: &[Op], blocks: &[Block]) -> impl Iterator<Item = Block> {
    ops.iter().flat_map(|op| op.regions(cx)).flat_map(|region| region.blocks(cx)).chain(blocks.iter().copied())
}

fn defined_values(cx: &Context, ops: &[Op], blocks: &[Block]) -> impl Iterator<Item = Value> {
    let arguments = all_blocks(cx, ops, blocks).flat_map(|block| block.arguments(cx));
    ops.iter().flat_map(|op| op.results(cx)).chain(arguments).copied()
}

fn outside_user(cx: &Context, ops: &[Op], blocks: &[Block]) -> Option<Op> {
    let mut users = defined_values(cx, ops, blocks).flat_map(|value| value.uses(cx)).map(|found| found.op).peekable();
    users.peek()?;
    let inside: HashSet<Op> = ops.iter().copied().collect();
    users.find(|user| !inside.contains(user))
}

fn bury(cx: &mut Context, ops: &[Op], blocks: &[Block]) {
    let blocks: Vec<Block> = all_blocks(cx, ops, blocks).collect();
    for &op in ops {
        op.drop_operands(cx);
        op.unindex_symbol(cx);
    }
    for &op in ops {
        for index in 0..op.regions(cx).len() {
            cx.ir.regions.remove(op.regions(cx)[index].index(), 0);
        }
        op.release(cx);
    }
    for block in blocks {
        for index in 0..block.arguments(cx).len() {
            cx.ir.values.remove(block.arguments(cx)[index].index(), 0);
        }
        cx.ir.blocks.remove(block.index(), 0);
    }
}

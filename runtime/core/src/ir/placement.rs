//! Putting ops into blocks and taking them out, in constant time.

use super::Change;
use crate::{Block, Context, Op, Region};

/// A place for an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InsertPoint {
    /// First in a block.
    Start(Block),
    /// Last in a block.
    End(Block),
    /// Just before an op that is in a block.
    Before(Op),
    /// Just after an op that is in a block.
    After(Op),
    /// In no block.
    Detached,
}

impl InsertPoint {
    /// Returns the block that it is in.
    pub fn block(self, cx: &Context) -> Option<Block> {
        match self {
            Self::Start(block) | Self::End(block) => Some(block),
            Self::Before(op) | Self::After(op) => op.block(cx),
            Self::Detached => None,
        }
    }

    /// Returns the same place, named by what follows it, so that ops put there stay in the order they came.
    #[inline(always)]
    pub(super) fn fixed(self, cx: &Context) -> Self {
        match self {
            Self::Start(block) => block.first_op(cx).map_or(Self::End(block), Self::Before),
            Self::After(op) => op.next(cx).map_or_else(|| Self::End(op.placed(cx)), Self::Before),
            _ => self,
        }
    }
}

impl Op {
    /// Returns the block that holds it.
    #[inline(always)]
    pub fn block(self, cx: &Context) -> Option<Block> {
        self.data(cx).block
    }

    /// Returns the region that holds it.
    #[inline(always)]
    pub fn region(self, cx: &Context) -> Option<Region> {
        self.block(cx)?.region(cx)
    }

    /// Returns the op that holds it.
    #[inline]
    pub fn parent(self, cx: &Context) -> Option<Op> {
        self.block(cx)?.parent(cx)
    }

    /// Returns the op after it in its block.
    #[inline(always)]
    pub fn next(self, cx: &Context) -> Option<Op> {
        self.data(cx).next
    }

    /// Returns the op before it in its block.
    pub fn previous(self, cx: &Context) -> Option<Op> {
        self.data(cx).previous
    }

    /// Takes it out of its block, if it is in one, and puts it at `point`, which must not be inside it.
    pub fn move_to(self, cx: &mut Context, point: InsertPoint) {
        let point = point.fixed(cx);
        if point == InsertPoint::Before(self) {
            return;
        }
        self.detach(cx);
        let (block, previous, next) = match point {
            InsertPoint::End(block) => (block, block.last_op(cx), None),
            InsertPoint::Before(next) => (next.placed(cx), next.previous(cx), Some(next)),
            _ => return,
        };
        self.data_mut(cx).block = Some(block);
        block.join(cx, previous, Some(self));
        block.join(cx, Some(self), next);
        self.index_symbol(cx);
        cx.ir.note(Change::Altered(self));
    }

    #[inline(always)]
    pub(super) fn detach(self, cx: &mut Context) {
        let Some(block) = self.block(cx) else { return };
        self.unindex_symbol(cx);
        let data = self.data_mut(cx);
        let (previous, next) = (data.previous.take(), data.next.take());
        data.block = None;
        if cx.ir.journal.is_some()
            && let Some(holder) = block.parent(cx)
        {
            cx.ir.note(Change::Holds(holder));
        }
        block.join(cx, previous, next);
    }

    fn placed(self, cx: &Context) -> Block {
        self.block(cx).expect("an op that marks an insertion point is in a block")
    }
}

impl Block {
    /// Makes two ops neighbours. `None` is the block's edge.
    #[inline(always)]
    fn join(self, cx: &mut Context, previous: Option<Op>, next: Option<Op>) {
        match previous {
            Some(op) => op.data_mut(cx).next = next,
            None => self.data_mut(cx).first = next,
        }
        match next {
            Some(op) => op.data_mut(cx).previous = previous,
            None => self.data_mut(cx).last = previous,
        }
    }
}

//! Blocks: their arguments and their lists of ops.

use smallvec::SmallVec;

use super::value::Owner;
use super::{handle, stale};
use crate::{Context, InsertPoint, Location, Op, Region, Type, Value};

handle! {
    /// A list of ops with arguments. Its methods panic if it has been erased.
    Block
}

#[derive(Default)]
pub(super) struct BlockData {
    pub region: Option<Region>,
    pub previous: Option<Block>,
    pub next: Option<Block>,
    pub first: Option<Op>,
    pub last: Option<Op>,
    arguments: SmallVec<[Value; 4]>,
    locations: SmallVec<[Location; 2]>,
    /// Whether the arguments' ids no longer rise, which rules out a binary search.
    shuffled: bool,
}

impl Context {
    /// Makes a block with no arguments that is in no region yet.
    pub fn create_block(&mut self) -> Block {
        Block::from_index(self.ir.blocks.add(BlockData::default()))
    }
}

impl Block {
    /// Returns its ops, in order. To change them on the way, collect them first.
    #[inline]
    pub fn ops(self, cx: &Context) -> impl Iterator<Item = Op> + Clone {
        std::iter::successors(self.first_op(cx), |op| op.next(cx))
    }

    /// Returns its first op.
    #[inline(always)]
    pub fn first_op(self, cx: &Context) -> Option<Op> {
        self.data(cx).first
    }

    /// Returns its last op.
    #[inline(always)]
    pub fn last_op(self, cx: &Context) -> Option<Op> {
        self.data(cx).last
    }

    /// Returns its last op, if that is known to be a terminator.
    pub fn terminator(self, cx: &Context) -> Option<Op> {
        self.last_op(cx).filter(|op| op.is_terminator(cx))
    }

    /// Returns the blocks that its last op may branch to.
    pub fn successors(self, cx: &Context) -> &[Block] {
        self.last_op(cx).map_or(&[], |op| op.successors(cx))
    }

    /// Returns the region that holds it.
    #[inline(always)]
    pub fn region(self, cx: &Context) -> Option<Region> {
        self.data(cx).region
    }

    /// Returns the op that holds its region.
    #[inline(always)]
    pub fn parent(self, cx: &Context) -> Option<Op> {
        self.region(cx)?.parent(cx)
    }

    /// Returns the block after it in its region.
    #[inline(always)]
    pub fn next(self, cx: &Context) -> Option<Block> {
        self.data(cx).next
    }

    /// Tells whether it is the first block of a region.
    pub fn is_entry(self, cx: &Context) -> bool {
        self.region(cx).is_some() && self.data(cx).previous.is_none()
    }

    /// Returns its arguments.
    #[inline(always)]
    pub fn arguments(self, cx: &Context) -> &[Value] {
        &self.data(cx).arguments
    }

    /// Adds a last argument.
    pub fn add_argument(self, cx: &mut Context, ty: Type, location: Location) -> Value {
        self.insert_argument(cx, self.arguments(cx).len(), ty, location)
    }

    /// Adds an argument at `index`.
    pub fn insert_argument(self, cx: &mut Context, index: usize, ty: Type, location: Location) -> Value {
        let value = cx.ir.add_value(ty, Owner::Argument(self));
        let data = self.data_mut(cx);
        data.shuffled |= index < data.arguments.len();
        data.arguments.insert(index, value);
        data.locations.insert(index, location);
        value
    }

    /// Removes the argument at `index`.
    ///
    /// # Panics
    /// If it is still used.
    pub fn erase_argument(self, cx: &mut Context, index: usize) {
        let value = self.arguments(cx)[index];
        if let Some(found) = value.uses(cx).next() {
            panic!("cannot erase block argument {index}: '{}' still uses it", found.op.name(cx));
        }
        let data = self.data_mut(cx);
        data.arguments.remove(index);
        data.locations.remove(index);
        cx.ir.values.remove(value.index(), 0);
    }

    /// Moves `op`, which is in this block, and all after it to a new block that follows this one.
    pub fn split_before(self, cx: &mut Context, op: Op) -> Block {
        assert_eq!(op.block(cx), Some(self), "a block is split at one of its own ops");
        let tail = cx.create_block();
        if self.region(cx).is_some() {
            tail.move_after(cx, self);
        }
        let mut next = Some(op);
        while let Some(op) = next {
            next = op.next(cx);
            op.move_to(cx, InsertPoint::End(tail));
        }
        tail
    }

    /// Moves all its ops to `point` in another block, replaces its arguments with `values`, and erases it.
    pub fn inline_at(self, cx: &mut Context, point: InsertPoint, values: &[Value]) {
        assert_eq!(self.arguments(cx).len(), values.len(), "each argument of an inlined block needs a value");
        for (index, &value) in values.iter().enumerate() {
            self.arguments(cx)[index].replace_uses(cx, value);
        }
        let point = point.fixed(cx);
        assert_ne!(point.block(cx), Some(self), "a block cannot be inlined into itself");
        while let Some(op) = self.first_op(cx) {
            op.move_to(cx, point);
        }
        self.erase(cx);
    }

    pub(crate) fn argument_locations(self, cx: &Context) -> &[Location] {
        &self.data(cx).locations
    }

    pub(crate) fn set_argument_location(self, cx: &mut Context, index: usize, location: Location) {
        self.data_mut(cx).locations[index] = location;
    }

    pub(super) fn position_of(self, cx: &Context, argument: Value) -> usize {
        let data = self.data(cx);
        let found = if data.shuffled {
            data.arguments.iter().position(|&other| other == argument)
        } else {
            data.arguments.binary_search(&argument).ok()
        };
        found.expect("a block lists its arguments")
    }

    #[inline(always)]
    #[track_caller]
    pub(super) fn data(self, cx: &Context) -> &BlockData {
        let Some(data) = cx.ir.blocks.get(self.index()) else { stale("this block") };
        data
    }

    #[inline(always)]
    #[track_caller]
    pub(super) fn data_mut(self, cx: &mut Context) -> &mut BlockData {
        let Some(data) = cx.ir.blocks.get_mut(self.index()) else { stale("this block") };
        data
    }
}

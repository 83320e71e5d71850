//! Regions and the order of their blocks.

use brogue_spec::Traits;

use super::{handle, narrow, stale};
use crate::{Block, Context, Location, Op, Type};

handle! {
    /// A list of blocks that an op holds. Its methods panic if that op has been erased.
    Region
}

#[derive(Default)]
pub(super) struct RegionData {
    parent: Option<Op>,
    /// Its place among the parent's regions.
    position: u32,
    first: Option<Block>,
    last: Option<Block>,
}

impl Context {
    /// Makes a region with no blocks that belongs to no op yet.
    pub fn create_region(&mut self) -> Region {
        Region::from_index(self.ir.regions.add(RegionData::default()))
    }
}

impl Region {
    /// Returns its blocks, in order.
    pub fn blocks(self, cx: &Context) -> impl Iterator<Item = Block> + Clone {
        std::iter::successors(self.entry(cx), |block| block.next(cx))
    }

    /// Returns the ops of all its blocks, but not those nested in them.
    pub fn ops(self, cx: &Context) -> impl Iterator<Item = Op> + Clone {
        self.blocks(cx).flat_map(|block| block.ops(cx))
    }

    /// Returns its first block.
    #[inline]
    pub fn entry(self, cx: &Context) -> Option<Block> {
        self.data(cx).first
    }

    /// Returns its last block.
    pub fn last_block(self, cx: &Context) -> Option<Block> {
        self.data(cx).last
    }

    /// Returns its block, if it has exactly one.
    pub fn single_block(self, cx: &Context) -> Option<Block> {
        self.entry(cx).filter(|entry| entry.next(cx).is_none())
    }

    /// Tells whether it has no block.
    pub fn is_empty(self, cx: &Context) -> bool {
        self.entry(cx).is_none()
    }

    /// Tells whether it is, or may be, a graph: one block in which a use may come before its definition.
    pub fn is_graph(self, cx: &Context) -> bool {
        let may_be = |op: Op| {
            !op.is_registered(cx) || op.has_trait(cx, Traits::GRAPH_REGIONS.with(Traits::UNKNOWN_REGION_KINDS))
        };
        self.parent(cx).is_some_and(may_be) && self.single_block(cx).is_some()
    }

    /// Returns the arguments of its first block.
    pub fn arguments(self, cx: &Context) -> &[crate::Value] {
        self.entry(cx).map_or(&[], |entry| entry.arguments(cx))
    }

    /// Returns the op that holds it.
    #[inline]
    pub fn parent(self, cx: &Context) -> Option<Op> {
        self.data(cx).parent
    }

    /// Returns its place among its op's regions.
    pub fn position(self, cx: &Context) -> usize {
        self.data(cx).position as usize
    }

    /// Tells whether `op` is in it, at any depth.
    pub fn contains(self, cx: &Context, op: Op) -> bool {
        std::iter::once(op).chain(op.ancestors(cx)).any(|op| op.region(cx) == Some(self))
    }

    /// Adds a last block with arguments of these types.
    pub fn add_block(self, cx: &mut Context, arguments: &[Type]) -> Block {
        let block = cx.create_block();
        let location = self.parent(cx).map_or(Location::UNKNOWN, |op| op.location(cx));
        for &ty in arguments {
            block.add_argument(cx, ty, location);
        }
        block.move_to_end(cx, self);
        block
    }

    /// Moves all blocks of `other` to the end of this region.
    pub fn take_blocks(self, cx: &mut Context, other: Region) {
        assert_ne!(self, other, "a region cannot take its own blocks");
        while let Some(block) = other.entry(cx) {
            block.move_to_end(cx, self);
        }
    }

    /// Moves all its blocks so that they follow `anchor`, which is in another region.
    pub fn inline_after(self, cx: &mut Context, anchor: Block) {
        assert_ne!(anchor.region(cx), Some(self), "a region cannot be inlined into itself");
        while let Some(block) = self.last_block(cx) {
            block.move_after(cx, anchor);
        }
    }

    pub(super) fn adopt(self, cx: &mut Context, parent: Op, position: usize) {
        let data = self.data_mut(cx);
        assert!(data.parent.is_none(), "the region already belongs to an op");
        (data.parent, data.position) = (Some(parent), narrow(position));
    }

    #[inline]
    #[track_caller]
    fn data(self, cx: &Context) -> &RegionData {
        let Some(data) = cx.ir.regions.get(self.index()) else { stale("the op that held this region") };
        data
    }

    #[track_caller]
    fn data_mut(self, cx: &mut Context) -> &mut RegionData {
        let Some(data) = cx.ir.regions.get_mut(self.index()) else { stale("the op that held this region") };
        data
    }
}

impl Block {
    /// Makes it the last block of `region`.
    pub fn move_to_end(self, cx: &mut Context, region: Region) {
        self.detach(cx);
        self.link(cx, region, region.last_block(cx), None);
    }

    /// Moves it to just after `anchor`, which is another block in a region.
    pub fn move_after(self, cx: &mut Context, anchor: Block) {
        self.detach(cx);
        self.link(cx, anchor.placed(cx), Some(anchor), anchor.next(cx));
    }

    /// Moves it to just before `anchor`, which is another block in a region.
    pub fn move_before(self, cx: &mut Context, anchor: Block) {
        self.detach(cx);
        self.link(cx, anchor.placed(cx), anchor.data(cx).previous, Some(anchor));
    }

    fn placed(self, cx: &Context) -> Region {
        self.region(cx).expect("the anchor is another block in a region")
    }

    fn link(self, cx: &mut Context, region: Region, previous: Option<Block>, next: Option<Block>) {
        self.data_mut(cx).region = Some(region);
        region.join(cx, previous, Some(self));
        region.join(cx, Some(self), next);
    }

    pub(super) fn detach(self, cx: &mut Context) {
        let data = self.data_mut(cx);
        let (previous, next) = (data.previous.take(), data.next.take());
        if let Some(region) = data.region.take() {
            region.join(cx, previous, next);
        }
    }
}

impl Region {
    /// Makes two blocks neighbours. `None` is the region's edge.
    fn join(self, cx: &mut Context, previous: Option<Block>, next: Option<Block>) {
        match previous {
            Some(block) => block.data_mut(cx).next = next,
            None => self.data_mut(cx).first = next,
        }
        match next {
            Some(block) => block.data_mut(cx).previous = previous,
            None => self.data_mut(cx).last = previous,
        }
    }
}

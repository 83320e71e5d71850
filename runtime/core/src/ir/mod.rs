//! The IR: ops, values, blocks and regions in arenas.
//!
//! An id is never used twice, so a stale one fails with a message and cannot reach another op's data. The storage behind
//! it is used again.

mod attributes;
mod bindings;
mod block;
mod builder;
mod clone;
mod erase;
mod groups;
mod inherent;
mod journal;
mod location;
mod op;
mod placement;
mod region;
mod signature;
mod state;
mod storage;
mod symbols;
mod value;
mod walk;

use std::ops::Range;

pub use block::Block;
pub use builder::Builder;
pub use clone::Mapping;
pub(crate) use groups::group_range;
pub(crate) use journal::Change;
pub use location::Location;
pub use op::Op;
pub use placement::InsertPoint;
pub use region::Region;
pub(crate) use signature::Signature;
pub use state::OpState;
pub use value::{Use, Value};

use self::storage::{FreeRuns, Slab};
use crate::Attribute;

/// Defines a handle that is an index plus one, so that its `Option` is no larger.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(std::num::NonZeroU32);

        impl $name {
            #[inline(always)]
            pub(crate) fn from_index(index: usize) -> Self {
                Self(std::num::NonZeroU32::MIN.saturating_add(super::narrow(index)))
            }

            #[inline(always)]
            pub(crate) fn index(self) -> usize {
                self.0.get() as usize - 1
            }
        }
    };
}
use handle;

#[derive(Default)]
pub(crate) struct Arena {
    ops: Slab<op::OpData>,
    blocks: Slab<block::BlockData>,
    regions: Slab<region::RegionData>,
    values: Slab<value::ValueData>,
    /// Each value at its own index. An op's results are consecutive, so they are a slice of this.
    value_ids: Vec<Value>,
    operands: Vec<Value>,
    /// Beside each operand, its place in its value's list of uses.
    links: Vec<value::Link>,
    slots: Vec<Option<Attribute>>,
    extras: Vec<op::Extras>,
    free_operands: FreeRuns,
    free_slots: FreeRuns,
    free_extras: Vec<std::num::NonZeroU32>,
    symbols: symbols::Index,
    journal: Option<Vec<Change>>,
    /// Allocations to use again. They are boxed so that taking one moves a pointer.
    #[allow(clippy::vec_box)]
    spare_states: Vec<Box<OpState>>,
}

impl Arena {
    /// Makes room for about this many more ops. Room that is never used costs no memory, while growing copies all.
    pub(crate) fn reserve(&mut self, ops: usize) {
        const MOST: usize = 1 << 22;
        let ops = ops.min(MOST);
        self.ops.reserve(ops);
        self.values.reserve(ops);
        self.value_ids.reserve(ops);
        self.operands.reserve(2 * ops);
        self.links.reserve(2 * ops);
        self.slots.reserve(4 * ops);
    }

    /// Counts the erased ones too.
    pub(crate) fn values_made(&self) -> usize {
        self.values.next_id()
    }
}

/// A run of items in one of the arena's pools.
#[derive(Clone, Copy)]
struct Run {
    start: u32,
    len: u32,
}

impl Run {
    #[inline]
    fn new(start: usize, len: usize) -> Self {
        Self { start: narrow(start), len: narrow(len) }
    }

    #[inline]
    fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

#[inline]
fn narrow(index: usize) -> u32 {
    u32::try_from(index).expect("a context holds fewer than 2^32 things of each kind")
}

#[cold]
#[track_caller]
fn stale(what: &str) -> ! {
    panic!("{what} was erased, and its handle is stale")
}

//! The graph of a region's blocks.

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;

use crate::{Block, Context, Op, Region};

/// One jump to a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Predecessor {
    /// The block that it comes from.
    pub block: Block,
    /// That block's terminator.
    pub branch: Op,
    /// Which of the terminator's successors it is.
    pub successor: usize,
    /// The place among the terminator's operands of those that become the block's arguments, if all of them do.
    pub(crate) first_operand: Option<usize>,
}

/// The jumps to each block of one region.
#[derive(Clone, Debug, Default)]
pub struct Predecessors(HashMap<Block, SmallVec<[Predecessor; 2]>>);

impl Predecessors {
    /// Finds them.
    pub fn of(cx: &Context, region: Region) -> Self {
        let mut all = Self::default();
        for (block, branch) in region.blocks(cx).filter_map(|block| Some((block, block.last_op(cx)?))) {
            for (successor, (&target, range)) in
                branch.successors(cx).iter().zip(branch.successor_ranges(cx)).enumerate()
            {
                let first_operand =
                    range.filter(|range| range.len() == target.arguments(cx).len()).map(|range| range.start);
                all.0.entry(target).or_default().push(Predecessor { block, branch, successor, first_operand });
            }
        }
        all
    }

    /// Returns the jumps to a block, in the order of the blocks that they come from.
    pub fn get(&self, block: Block) -> &[Predecessor] {
        self.0.get(&block).map_or(&[], |all| all)
    }
}

/// Returns the blocks that can be reached, each before its successors but for the jumps that close a loop.
pub fn reverse_post_order(cx: &Context, region: Region) -> Vec<Block> {
    let Some(entry) = region.entry(cx) else { return Vec::new() };
    if entry.successors(cx).is_empty() {
        return vec![entry];
    }
    let (mut done, mut seen) = (Vec::new(), HashSet::from_iter([entry]));
    let mut open = vec![(entry, entry.successors(cx).iter().rev())];
    while let Some((block, rest)) = open.last_mut() {
        match rest.find(|&&next| seen.insert(next)) {
            Some(&next) => open.push((next, next.successors(cx).iter().rev())),
            None => {
                done.push(*block);
                open.pop();
            }
        }
    }
    done.reverse();
    done
}

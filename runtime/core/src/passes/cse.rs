//! Replaces each op with an equivalent one that is sure to have run before it.

use brogue_spec::Traits;
use brogue_support::with_stack;
use foldhash::HashMap;

use crate::analysis::{Dominance, SideTable, are_equivalent, equivalence_hash};
use crate::{Attribute, Block, Context, EffectKind, Op, Pass, Region};

/// Returns `--cse`.
pub fn cse() -> Pass {
    Pass::new("cse", "Merge ops that compute the same, and erase unused ones", |cx, root| {
        let mut merger = Merger::default();
        merger.regions_of(cx, root);
        cx.count("dead", merger.doomed.len() - merger.merged);
        cx.count("merged", merger.merged);
        merger.doomed.into_iter().for_each(|op| op.erase(cx));
        Ok(())
    })
}

#[derive(Default)]
struct Merger {
    dominance: Dominance,
    available: Available,
    /// The ops of graphs that are in `available`, whose operands must stay as they were hashed.
    frozen: SideTable<Op, bool>,
    /// Erasing waits until the end, as in MLIR, so an op that only dead ops use stays.
    doomed: Vec<Op>,
    merged: usize,
}

/// The most that an op does to memory.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Access {
    None,
    Reads,
    /// It cannot be merged, but leaves what memory holds as it is.
    Other,
    MayWrite,
}

fn access(cx: &Context, op: Op) -> Access {
    let mut most = Access::None;
    let is_bounded = op.all_effects(cx, |holder, effect| {
        most = most.max(if effect.kind == EffectKind::Read && holder == op { Access::Reads } else { Access::Other });
        effect.kind != EffectKind::Write
    });
    if is_bounded { most } else { Access::MayWrite }
}

impl Merger {
    fn regions_of(&mut self, cx: &mut Context, op: Op) {
        let outer_floor = self.available.floor;
        if op.is_isolated_from_above(cx) || !op.is_registered(cx) {
            self.available.floor = self.available.len();
        }
        for index in 0..op.regions(cx).len() {
            let outside = self.available.len();
            self.region(cx, op.regions(cx)[index]);
            self.available.truncate(outside);
        }
        self.available.floor = outer_floor;
    }

    fn region(&mut self, cx: &mut Context, region: Region) {
        if let Some(block) = region.single_block(cx) {
            return self.block(cx, block, region.is_graph(cx));
        }
        let mut dominators: Vec<(Block, usize)> = Vec::new();
        for block in self.dominance.tree_order(cx, region) {
            while let Some((_, before)) = dominators.pop_if(|top| !self.dominance.block_dominates(cx, top.0, block)) {
                self.available.truncate(before);
            }
            dominators.push((block, self.available.len()));
            self.block(cx, block, false);
        }
    }

    fn block(&mut self, cx: &mut Context, block: Block, is_graph: bool) {
        // A read is as good as a later one only within a block, and up to the next write.
        let mut first_good_read = self.available.len();
        let mut next = block.first_op(cx);
        while let Some(op) = next {
            next = op.next(cx);
            if !op.regions(cx).is_empty() {
                with_stack(|| self.regions_of(cx, op));
            }
            if op.is_terminator(cx) {
                continue;
            } else if op.is_dead(cx) {
                self.doomed.push(op);
                continue;
            }
            match access(cx, op) {
                Access::None => self.merge(cx, op, self.available.floor, is_graph),
                Access::Reads => self.merge(cx, op, first_good_read, is_graph),
                Access::Other => {}
                Access::MayWrite => first_good_read = self.available.len(),
            }
        }
    }

    /// Replaces an op with an available one from `oldest` on, or else makes it available.
    fn merge(&mut self, cx: &mut Context, op: Op, oldest: usize, is_graph: bool) {
        let has_jumps = |region: &Region| !region.is_empty(cx) && region.single_block(cx).is_none();
        if op.has_trait(cx, Traits::SYMBOL) || op.regions(cx).iter().any(has_jumps) {
            return;
        }
        let hash = equivalence_hash(cx, op);
        let Some(earlier) = self.available.find(cx, op, hash, oldest) else {
            if is_graph {
                self.frozen[op] = true;
            }
            return self.available.push(op, hash);
        };
        for index in 0..op.results(cx).len() {
            let (old, new) = (op.results(cx)[index], earlier.results(cx)[index]);
            match is_graph {
                true => old.replace_uses_if(cx, new, |_, found| !self.frozen[found.op]),
                false => old.replace_uses(cx, new),
            }
        }
        if !op.results(cx).iter().any(|result| result.is_used(cx)) {
            self.doomed.push(op);
            self.merged += 1;
        }
        if earlier.location(cx).attribute() == Some(Attribute::UNKNOWN_LOCATION) {
            earlier.set_location(cx, op.location(cx));
        }
    }
}

/// A stack of the ops that have run by now, with an index by hash.
#[derive(Default)]
struct Available {
    entries: Vec<Entry>,
    newest: HashMap<u64, usize>,
    /// The entries below this are outside an isolated op.
    floor: usize,
}

struct Entry {
    op: Op,
    hash: u64,
    /// The entry before it with that hash.
    older: Option<usize>,
}

impl Available {
    fn len(&self) -> usize {
        self.entries.len()
    }

    fn find(&self, cx: &Context, op: Op, hash: u64, oldest: usize) -> Option<Op> {
        let alike = std::iter::successors(self.newest.get(&hash).copied(), |&at| self.entries[at].older);
        alike.take_while(|&at| at >= oldest).map(|at| self.entries[at].op).find(|&other| are_equivalent(cx, other, op))
    }

    fn push(&mut self, op: Op, hash: u64) {
        let older = self.newest.insert(hash, self.entries.len());
        self.entries.push(Entry { op, hash, older });
    }

    fn truncate(&mut self, len: usize) {
        for Entry { hash, older, .. } in self.entries.drain(len..).rev() {
            match older {
                Some(older) => self.newest.insert(hash, older),
                None => self.newest.remove(&hash),
            };
        }
    }
}

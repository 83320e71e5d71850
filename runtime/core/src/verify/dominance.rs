//! Checks that each value is defined before its uses, and on their side of any isolated op.

use brogue_support::with_stack;

use super::Verifier;
use super::structure::plain_error;
use crate::analysis::{Interval, SideTable, dominator_intervals};
use crate::{Block, Context, Diagnostic, Op, Region, Result, Value};

#[derive(Clone, Copy, Default)]
pub(super) struct BlockFacts {
    /// Whether it is under the op that is being verified. Values from elsewhere are taken on trust.
    pub inside_root: bool,
    /// The index of its region among the open ones, once that has been opened.
    depth: u32,
    /// Its place in its region.
    position: u32,
    /// `None` if it cannot be reached.
    interval: Option<Interval>,
}

/// A region that the walk is inside, with the op that it has come to there.
struct Open {
    region: Region,
    block: Option<Block>,
    /// The order of that op. In a graph, where every op comes before it, it is the greatest.
    order: u32,
}

impl Verifier<'_> {
    /// Checks dominance too, and keeps the verdict for later: that walk nearly always shows that no value is from outside.
    pub(super) fn check_isolation(&mut self, isolated: Op) -> Result<()> {
        let mut walk = Walk { cx: self.cx, blocks: &mut self.blocks, open: Vec::new(), is_closed: true };
        if walk.regions_of(isolated).is_ok() && walk.is_closed {
            self.dominated = Some(isolated);
            return Ok(());
        }
        let cx = &*self.cx;
        // Ops are numbered parents first, so those inside take the numbers between these two.
        let first = isolated.order(cx);
        let mut last = isolated;
        while let Some(child) = last_child(cx, last) {
            last = child;
        }
        let inside = |block: Block| {
            let holder = block.parent(cx).filter(|_| self.blocks[block].inside_root);
            holder.is_some_and(|holder| (first..=last.order(cx)).contains(&holder.order(cx)))
        };
        for op in isolated.nested_ops_entering(cx, |op| !op.is_isolated_from_above(cx)) {
            let outside = |value: &Value| value.block(cx) != op.block(cx) && !value.block(cx).is_some_and(inside);
            if op.operands(cx).iter().any(outside) {
                let error = op.error(cx, "using value defined outside the region");
                return Err(error.note(isolated.location(cx).span(cx), "required by region isolation constraints"));
            }
        }
        Ok(())
    }

    pub(super) fn check_dominance(&mut self, root: Op) -> Result<()> {
        if self.dominated.take() == Some(root) {
            return Ok(());
        }
        Walk { cx: self.cx, blocks: &mut self.blocks, open: Vec::new(), is_closed: true }.regions_of(root)
    }
}

fn last_child(cx: &Context, op: Op) -> Option<Op> {
    let last_in = |region: &Region| {
        let last = region.last_block(cx)?.last_op(cx);
        last.or_else(|| region.blocks(cx).filter_map(|block| block.last_op(cx)).last())
    };
    op.regions(cx).iter().rev().find_map(last_in)
}

struct Walk<'a> {
    cx: &'a Context,
    blocks: &'a mut SideTable<Block, BlockFacts>,
    open: Vec<Open>,
    /// Whether each value so far was defined in an open region.
    is_closed: bool,
}

impl Walk<'_> {
    fn regions_of(&mut self, holder: Op) -> Result<()> {
        let cx = self.cx;
        for &region in holder.regions(cx) {
            self.number_blocks(region);

            let depth = self.open.len();
            let is_graph = region.is_graph(cx);
            self.open.push(Open { region, block: None, order: 0 });
            for block in region.blocks(cx) {
                let reachable = self.blocks[block].interval.is_some();
                self.is_closed &= reachable;
                for op in block.ops(cx) {
                    let order = if is_graph { u32::MAX } else { op.order(cx) };
                    let is_near = |value: Value| {
                        value.defining_op(cx).is_some_and(|op| op.block(cx) == Some(block) && op.order(cx) < order)
                    };
                    self.open[depth] = Open { region, block: Some(block), order };
                    for (index, &value) in op.operands(cx).iter().enumerate() {
                        if reachable && !is_near(value) && !self.dominates(value) {
                            return Err(not_dominated(cx, op, index));
                        }
                    }
                    // An isolated op has had its own walk.
                    if !op.regions(cx).is_empty() && !op.is_isolated_from_above(cx) {
                        with_stack(|| self.regions_of(op))?;
                    }
                }
            }
            self.open.pop();
        }
        Ok(())
    }

    fn number_blocks(&mut self, region: Region) {
        let cx = self.cx;
        for (position, block) in (0..).zip(region.blocks(cx)) {
            let facts = &mut self.blocks[block];
            (facts.depth, facts.position, facts.interval) = (self.open.len() as u32, position, Some(Interval::ROOT));
        }
        if region.entry(cx).is_none_or(|entry| entry.next(cx).is_none()) {
            return;
        }
        let blocks: Vec<Block> = region.blocks(cx).collect();
        let position = |&block: &Block| self.blocks[block].position as usize;
        let intervals = dominator_intervals(blocks.len(), |node| blocks[node].successors(cx).iter().map(position));
        for (&block, interval) in blocks.iter().zip(intervals) {
            self.blocks[block].interval = interval;
        }
    }

    /// Tells whether a value may be used at the op that the walk has come to.
    #[inline]
    fn dominates(&mut self, value: Value) -> bool {
        let cx = self.cx;
        let Some(block) = value.block(cx) else { return false };
        let facts = &self.blocks[block];
        let Some(open) = self.open.get(facts.depth as usize).filter(|open| Some(open.region) == block.region(cx))
        else {
            self.is_closed = false;
            return !facts.inside_root;
        };
        let here = open.block.expect("the walk has come to an op");
        if here == block {
            return value.defining_op(cx).is_none_or(|op| op.order(cx) < open.order);
        }
        self.blocks[here].interval.is_none_or(|used| facts.interval.is_some_and(|defined| defined.holds(used)))
    }
}

#[cold]
fn not_dominated(cx: &Context, user: Op, index: usize) -> Diagnostic {
    let value = user.operands(cx)[index];
    let error = plain_error(cx, user, format!("operand #{index} does not dominate this use"));
    let Some(region) = value.block(cx).and_then(|block| block.region(cx)) else {
        return error.note(value.location(cx).span(cx), "operand defined here, by an op that is in no region");
    };
    let is_below = || user.region(cx).zip(region.parent(cx)).is_some_and(|(outer, op)| outer.contains(cx, op));
    let place = match () {
        () if value.block(cx) == user.block(cx) => "in the same block",
        () if Some(region) == user.region(cx) => "in the same region",
        () if region.contains(cx, user) => "in a parent region",
        () if is_below() => "in a child region",
        () => "neither in a parent nor in a child region",
    };
    let note = match value.argument_of(cx) {
        None => format!("operand defined here (op {place})"),
        Some(block) => {
            let number = region.blocks(cx).take_while(|&other| other != block).count();
            format!("operand defined as a block argument (block #{number} {place})")
        }
    };
    let defined = value.argument_of(cx).and_then(|block| block.first_op(cx)).map(|op| op.location(cx));
    error.note(defined.unwrap_or(value.location(cx)).span(cx), note)
}

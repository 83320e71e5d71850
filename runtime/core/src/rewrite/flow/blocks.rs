//! Gets rid of the blocks that cannot be reached, that only jump on, or that always follow one other.

use brogue_spec::Traits;
use foldhash::HashSet;

use crate::analysis::{Predecessors, reverse_post_order};
use crate::interface::Branch;
use crate::{Block, Context, InsertPoint, Op, Region, Value};

/// Returns the number of changes.
pub(super) fn simplify(cx: &mut Context, region: Region) -> usize {
    if region.entry(cx).is_none_or(|entry| entry.next(cx).is_none()) {
        return 0;
    }
    let mut changes = erase_unreachable(cx, region);
    changes += merge_chains(cx, region);
    // Successors come first, so one step leads to the end of a chain of jumps.
    let bypassed = reverse_post_order(cx, region).into_iter().rev().filter(|&block| bypass_jumps(cx, block)).count();
    if bypassed > 0 {
        changes += bypassed + erase_unreachable(cx, region);
    }
    changes
}

fn erase_unreachable(cx: &mut Context, region: Region) -> usize {
    let reached: HashSet<Block> = reverse_post_order(cx, region).into_iter().collect();
    let lost: Vec<Block> = region.blocks(cx).filter(|block| !reached.contains(block)).collect();
    if !lost.is_empty() {
        // They may use each other's values, so they go at once.
        let bin = cx.create_region();
        lost.iter().for_each(|block| block.move_to_end(cx, bin));
        bin.clear(cx);
    }
    lost.len()
}

/// Returns the jump that ends a block, unless an attribute says something of it.
fn plain_jump(cx: &Context, block: Block) -> Option<Op> {
    let jump = block.last_op(cx).filter(|op| op.has_trait(cx, Traits::JUMP))?;
    (jump.slots(cx).iter().all(Option::is_none) && jump.successors(cx) != [block]).then_some(jump)
}

fn merge_chains(cx: &mut Context, region: Region) -> usize {
    let (predecessors, mut merged) = (Predecessors::of(cx, region), 0);
    for block in reverse_post_order(cx, region) {
        while !block.is_erased(cx)
            && let Some(jump) = plain_jump(cx, block).filter(|jump| predecessors.get(jump.successors(cx)[0]).len() == 1)
        {
            let (next, values) = (jump.successors(cx)[0], jump.operands(cx).to_vec());
            jump.erase(cx);
            next.inline_at(cx, InsertPoint::End(block), &values);
            merged += 1;
        }
    }
    merged
}

/// Leads a block's edges past the blocks that do nothing but jump on, and tells whether it had any such.
fn bypass_jumps(cx: &mut Context, block: Block) -> bool {
    let onward = |target: Block| {
        let jump = plain_jump(cx, target).filter(|&jump| target.first_op(cx) == Some(jump))?;
        target.arguments(cx).iter().flat_map(|argument| argument.uses(cx)).all(|found| found.op == jump).then_some(jump)
    };
    let branch = block.last_op(cx).and_then(|op| op.cast::<Branch>(cx)).filter(|branch| branch.can_be_redirected(cx));
    let Some(branch) = branch.filter(|branch| branch.successors(cx).iter().any(|&next| onward(next).is_some())) else {
        return false;
    };
    let lead_on = |(target, passed): (Block, &[Value])| {
        let Some(jump) = onward(target) else { return (target, passed.to_vec()) };
        let resolve =
            |&value: &Value| if value.argument_of(cx) == Some(target) { passed[value.position(cx)] } else { value };
        (jump.successors(cx)[0], jump.operands(cx).iter().map(resolve).collect())
    };
    let edges: Vec<(Block, Vec<Value>)> = branch.edges(cx).map(lead_on).collect();
    branch.redirect(cx, &edges);
    true
}

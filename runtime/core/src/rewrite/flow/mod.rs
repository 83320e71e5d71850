//! The canonical form of control flow, for every op that says how control and values go through it.
//!
//! The driver makes constant choices op by op. The rest needs a view of a whole function, and is done in rounds, each
//! when the driver has run dry.

mod blocks;
mod choices;
mod junction;
mod liveness;
mod splice;

use brogue_support::with_stack;
pub(super) use choices::make_constant_choice;
pub(crate) use splice::{Splice, allocates_on_stack};

use self::choices::Conditions;
use self::junction::Junction;
use crate::analysis::Predecessors;
use crate::interface::RegionBranch;
use crate::{Context, Op, Region};

/// The ops, isolated from each other, whose control flow may still get simpler.
pub(super) struct Scopes(Vec<Op>);

impl Scopes {
    pub(super) fn within(cx: &Context, root: Op, is_open: impl Fn(Op) -> bool + Copy) -> Self {
        let mut all = vec![root];
        all.extend(root.nested_ops_entering(cx, is_open).filter(|&op| op.is_isolated_from_above(cx) && is_open(op)));
        Self(all)
    }

    /// Runs one round, and tells whether it changed anything.
    pub(super) fn simplify(&mut self, cx: &mut Context) -> bool {
        self.0.retain(|&scope| !scope.is_erased(cx) && simplify_scope(cx, scope));
        !self.0.is_empty()
    }
}

fn simplify_scope(cx: &mut Context, scope: Op) -> bool {
    let mut round = Round::default();
    round.regions_of(cx, scope);
    // With no junction, the driver has found all that is dead.
    let dead = if round.has_junctions { liveness::erase_dead_values(cx, scope) } else { 0 };
    let counts = [
        ("needless block", round.blocks),
        ("known condition", round.conditions.replaced),
        ("forwarded value", round.forwarded),
        ("dead", dead),
    ];
    counts.iter().for_each(|&(what, amount)| cx.count(what, amount));
    counts.iter().any(|&(_, amount)| amount > 0)
}

#[derive(Default)]
struct Round {
    conditions: Conditions,
    has_junctions: bool,
    blocks: usize,
    forwarded: usize,
}

impl Round {
    fn regions_of(&mut self, cx: &mut Context, op: Op) {
        let implied = choices::implied_in_regions(cx, op);
        for index in 0..op.regions(cx).len() {
            let condition = implied.iter().find(|(entered, _)| *entered == index).map(|&(_, condition)| condition);
            self.conditions.assume(condition);
            self.region(cx, op.regions(cx)[index]);
            self.conditions.forget(condition);
        }
    }

    fn region(&mut self, cx: &mut Context, region: Region) {
        self.blocks += blocks::simplify(cx, region);
        let predecessors = Predecessors::of(cx, region);
        let mut next_block = region.entry(cx);
        while let Some(block) = next_block {
            next_block = block.next(cx);
            self.forward(cx, Junction::of_block(cx, block, &predecessors));
            let condition = choices::implied_in_block(cx, predecessors.get(block));
            self.conditions.assume(condition);
            let mut next = block.first_op(cx);
            while let Some(op) = next {
                next = op.next(cx);
                self.conditions.apply(cx, op);
                if !op.regions(cx).is_empty() && !op.is_isolated_from_above(cx) {
                    with_stack(|| self.regions_of(cx, op));
                    let junctions = op.cast::<RegionBranch>(cx).map(|branch| Junction::of_regions(cx, branch));
                    self.forward(cx, junctions.unwrap_or_default());
                }
            }
            self.conditions.forget(condition);
        }
    }

    fn forward(&mut self, cx: &mut Context, junctions: impl AsRef<[Junction]>) {
        self.has_junctions |= !junctions.as_ref().is_empty();
        self.forwarded += junction::forward(cx, junctions.as_ref());
    }
}

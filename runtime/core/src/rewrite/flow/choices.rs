//! Branches whose way is known, and what is known on each way of the others.

use foldhash::HashMap;
use smallvec::SmallVec;

use crate::analysis::Predecessor;
use crate::interface::{Branch, Edge, RegionBranch};
use crate::{Attribute, Builder, Context, Op, Result, Rewrite, Type, Value};

/// Replaces a branch that can go only one way with a jump, or with the region that it runs.
pub(in crate::rewrite) fn make_constant_choice(b: &mut Builder<'_>, op: Op) -> Result<Rewrite> {
    let is_made = match op.successors(b).len() {
        0 => op.info(b).hooks.pick.is_some() && enter_directly(b, op).is_some(),
        1 if op.info(b).hooks.pick.is_none() => false,
        _ => jump_directly(b, op).is_some(),
    };
    Ok(if is_made { Rewrite::Changed } else { Rewrite::Unchanged })
}

fn jump_directly(b: &mut Builder<'_>, op: Op) -> Option<()> {
    let branch = op.cast::<Branch>(b).filter(|_| op.results(b).is_empty() && op.is_free_of_memory_effects(b))?;
    let is_alike = branch.edges(b).zip(branch.edges(b).skip(1)).all(|(one, next)| one == next);
    let known = op.operand_constants(b);
    let taken = if is_alike { 0 } else { branch.taken(b, &known)? };
    let (target, values) = branch.edges(b).nth(taken).map(|(target, values)| (target, values.to_vec()))?;
    b.jump_near(op, target, &values)?;
    op.erase(b);
    Some(())
}

fn enter_directly(cx: &mut Context, op: Op) -> Option<()> {
    let (branch, known) = (op.cast::<RegionBranch>(cx)?, op.operand_constants(cx));
    let region = branch.taken(cx, &known).filter(|_| op.own_effects(cx).is_some_and(|own| own.is_empty()))?;
    let (edges, entered) = (branch.edges(cx), Some(region).filter(|region| !region.is_empty(cx)));
    let is_way_in = |edge: &&Edge| edge.from.is_none() && edge.to == entered;
    let values = op.operands(cx).get(edges.iter().find(is_way_in)?.operands.clone())?.to_vec();
    if entered.is_none() {
        return (values.len() == op.results(cx).len()).then(|| op.replace_with(cx, &values));
    }
    let runs_once = edges.iter().all(|edge| edge.from != entered || edge.to.is_none());
    (runs_once && branch.replace_with_region(cx, region, &values)).then_some(())
}

/// An `i1` that a branch has tested, with what it is on one way.
#[derive(Clone, Copy)]
pub(super) struct Condition {
    value: Value,
    truth: Attribute,
    branch: Op,
}

/// Returns the two ways that an op's first operand chooses between, if it is an `i1`.
fn two_ways(cx: &mut Context, branch: Op) -> Option<[(usize, Condition); 2]> {
    let value =
        *branch.operands(cx).first().filter(|value| value.ty(cx) == Type::I1 && value.only_use(cx).is_none())?;
    let mut known = branch.operand_constants(cx);
    known[0].is_none().then_some(())?;
    let [yes, no] = [Attribute::TRUE, Attribute::FALSE].map(|truth| {
        known[0] = Some(truth);
        Some((branch.pick(cx, &known)?, Condition { value, truth, branch }))
    });
    Some([yes?, no?]).filter(|[yes, no]| yes.0 != no.0)
}

/// Returns what is known in each of an op's regions, by its index.
pub(super) fn implied_in_regions(cx: &mut Context, op: Op) -> SmallVec<[(usize, Condition); 2]> {
    let Some(ways) = two_ways(cx, op) else { return SmallVec::new() };
    let is_plain = |branch: RegionBranch| branch.edges(cx).iter().all(|edge| edge.from.is_none() || edge.to.is_none());
    if op.cast(cx).is_some_and(is_plain) { ways.into() } else { SmallVec::new() }
}

/// Returns what is known in the block that has these predecessors.
pub(super) fn implied_in_block(cx: &mut Context, predecessors: &[Predecessor]) -> Option<Condition> {
    let [only] = predecessors else { return None };
    let ways = (only.branch.successors(cx).len() == 2).then(|| two_ways(cx, only.branch))??;
    ways.into_iter().find(|&(successor, _)| successor == only.successor).map(|(_, condition)| condition)
}

/// The conditions that hold where a walk has come to.
#[derive(Default)]
pub(super) struct Conditions {
    known: HashMap<Value, Condition>,
    pub replaced: usize,
}

impl Conditions {
    pub(super) fn assume(&mut self, condition: Option<Condition>) {
        self.known.extend(condition.map(|condition| (condition.value, condition)));
    }

    pub(super) fn forget(&mut self, condition: Option<Condition>) {
        condition.into_iter().for_each(|condition| _ = self.known.remove(&condition.value));
    }

    /// Replaces an op's operands that are known with constants.
    #[inline]
    pub(super) fn apply(&mut self, cx: &mut Context, op: Op) {
        if self.known.is_empty() {
            return;
        }
        for index in 0..op.operands(cx).len() {
            if let Some(&Condition { truth, branch, .. }) = self.known.get(&op.operands(cx)[index])
                && let Some(constant) = Builder::before(cx, branch).constant_near(branch, truth, Type::I1)
            {
                op.set_operand(cx, index, constant);
                self.replaced += 1;
            }
        }
    }
}

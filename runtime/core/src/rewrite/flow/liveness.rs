//! Erases the ops, block arguments and results that nothing with an effect depends on, even where they use each other.

use brogue_spec::Arity;
use foldhash::HashMap;
use smallvec::SmallVec;

use super::junction::{Junction, Sender};
use crate::analysis::{Predecessors, SideTable};
use crate::interface::RegionBranch;
use crate::{Builder, Context, Op, Value};

/// Returns how many it erased.
pub(super) fn erase_dead_values(cx: &mut Context, scope: Op) -> usize {
    let mut live = Liveness::default();
    live.enter(cx, scope);
    live.spread(cx);
    live.erase_the_rest(cx)
}

#[derive(Default)]
struct Liveness {
    ops: SideTable<Op, bool>,
    values: SideTable<Value, bool>,
    pending_ops: Vec<Op>,
    pending_values: Vec<Value>,
    /// The ops directly inside live ones that must have a live result to stay.
    doubted: Vec<Op>,
    /// Those of live ops that could do without a lane.
    junctions: Vec<Junction>,
    /// For a receiver of one of those, the junction and the lane.
    lanes: SideTable<Value, Option<(u32, u32)>>,
    /// The junctions that each sender feeds. A lane goes from all of them or from none.
    fed: HashMap<Sender, SmallVec<[u32; 2]>>,
    /// The operands that are needed only if their lane is.
    handed_on: HashMap<Op, Vec<bool>>,
}

impl Liveness {
    fn spread(&mut self, cx: &Context) {
        loop {
            // A value waits for its op, which files the junction that it may belong to.
            if let Some(op) = self.pending_ops.pop() {
                self.follow_op(cx, op);
            } else if let Some(value) = self.pending_values.pop() {
                self.follow_lane(cx, value);
            } else {
                return;
            }
        }
    }

    fn mark_op(&mut self, op: Op) {
        if !std::mem::replace(&mut self.ops[op], true) {
            self.pending_ops.push(op);
        }
    }

    fn mark_value(&mut self, cx: &Context, value: Value) {
        if std::mem::replace(&mut self.values[value], true) {
            return;
        }
        let op = value.defining_op(cx);
        op.into_iter().for_each(|op| self.mark_op(op));
        if op.is_none_or(|op| !op.regions(cx).is_empty()) {
            self.pending_values.push(value);
        }
    }

    fn follow_op(&mut self, cx: &Context, op: Op) {
        if !op.regions(cx).is_empty() && !op.is_isolated_from_above(cx) {
            let junctions = op.cast::<RegionBranch>(cx).map(|branch| Junction::of_regions(cx, branch));
            junctions.into_iter().for_each(|all| self.file(cx, all));
            self.enter(cx, op);
        }
        let may_send = !op.regions(cx).is_empty() || op.next(cx).is_none();
        let handed_on = may_send.then(|| self.handed_on.remove(&op)).flatten().unwrap_or_default();
        for (index, &operand) in op.operands(cx).iter().enumerate() {
            if handed_on.get(index) != Some(&true) {
                self.mark_value(cx, operand);
            }
        }
    }

    fn enter(&mut self, cx: &Context, holder: Op) {
        for &region in holder.regions(cx) {
            let predecessors = Predecessors::of(cx, region);
            for block in region.blocks(cx) {
                self.file(cx, Junction::of_block(cx, block, &predecessors).into_vec());
                for op in block.ops(cx) {
                    if op.is_dead_if_unused(cx) { self.doubted.push(op) } else { self.mark_op(op) }
                }
            }
        }
    }

    /// Files junctions that may share senders, if all of them can lose lanes.
    fn file(&mut self, cx: &Context, junctions: Vec<Junction>) {
        if !junctions.iter().all(|junction| can_shrink(cx, junction)) {
            return;
        }
        for junction in junctions {
            let number = self.junctions.len() as u32;
            (0..).zip(&junction.receivers).for_each(|(lane, &receiver)| self.lanes[receiver] = Some((number, lane)));
            for &sender in &junction.senders {
                self.fed.entry(sender).or_default().push(number);
                let all = self.handed_on.entry(sender.op).or_insert_with(|| vec![false; sender.op.operands(cx).len()]);
                all[sender.start..][..junction.receivers.len()].fill(true);
            }
            self.junctions.push(junction);
        }
    }

    fn follow_lane(&mut self, cx: &Context, receiver: Value) {
        let Some((number, lane)) = self.lanes[receiver].map(|(number, lane)| (number as usize, lane as usize)) else {
            return;
        };
        for sender in self.junctions[number].senders.clone() {
            self.mark_value(cx, sender.op.operands(cx)[sender.start + lane]);
            for other in self.fed[&sender].clone() {
                self.mark_value(cx, self.junctions[other as usize].receivers[lane]);
            }
        }
    }

    fn erase_the_rest(mut self, cx: &mut Context) -> usize {
        let mut unsent = HashMap::<Op, Vec<bool>>::default();
        for junction in &self.junctions {
            for (lane, _) in junction.receivers.iter().enumerate().filter(|&(_, &receiver)| !self.values[receiver]) {
                for &Sender { op, start } in &junction.senders {
                    unsent.entry(op).or_insert_with(|| vec![false; op.operands(cx).len()])[start + lane] = true;
                }
            }
        }
        // The order of the junctions, unlike that of the map, is the same in each run.
        for sender in self.junctions.iter().flat_map(|junction| &junction.senders) {
            unsent.remove(&sender.op).into_iter().for_each(|gone| sender.op.remove_operands(cx, &gone));
        }
        self.doubted.retain(|&op| !self.ops[op]);
        for &op in &self.doubted {
            std::iter::once(op).chain(op.descendants(cx)).for_each(|each| each.set_operands(cx, &[]));
        }
        self.doubted.iter().for_each(|op| op.erase(cx));

        let mut count = self.doubted.len();
        for junction in &mut self.junctions {
            junction.receivers.retain(|receiver| !self.values[*receiver]);
            count += junction.receivers.len();
            match junction.receivers.first().map(|first| (first.argument_of(cx), junction.holder)) {
                Some((Some(block), _)) => {
                    junction.receivers.iter().rev().for_each(|dead| block.erase_argument(cx, dead.position(cx)));
                }
                Some((None, Some(holder))) => keep_results(cx, holder, &self.values),
                _ => {}
            }
        }
        count
    }
}

fn can_shrink(cx: &Context, junction: &Junction) -> bool {
    let lists_results =
        |op: Op| matches!(op.spec(cx).map(|spec| spec.results), Some([only]) if only.arity == Arity::Variadic);
    junction.receivers[0].defining_op(cx).is_none_or(lists_results)
        && junction.senders.iter().all(|sender| sender.op.can_resize_operands_at(cx, sender.start))
}

/// Replaces an op with one that has only the results which are live.
fn keep_results(cx: &mut Context, op: Op, live: &SideTable<Value, bool>) {
    let kept: Vec<Value> = op.results(cx).iter().copied().filter(|&result| live[result]).collect();
    let mut state = op.to_state(cx);
    state.result_types = kept.iter().map(|result| result.ty(cx)).collect();
    state.result_segments.fill(kept.len() as u32);
    let new = Builder::before(cx, op).create(&state);
    state.regions.iter().enumerate().for_each(|(index, region)| region.take_blocks(cx, op.regions(cx)[index]));
    kept.iter().enumerate().for_each(|(index, old)| old.replace_uses(cx, new.results(cx)[index]));
    op.erase(cx);
}

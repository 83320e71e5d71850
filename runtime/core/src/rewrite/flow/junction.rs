//! The places where values arrive along edges: the arguments of blocks, and the results of ops with regions.

use foldhash::HashMap;
use smallvec::SmallVec;

use crate::analysis::Predecessors;
use crate::interface::{Branch, RegionBranch};
use crate::{Block, Context, Op, Region, Value};

/// Each receiver gets the operand at its own place, or *lane*, in the run of one of the senders.
pub(super) struct Junction {
    pub receivers: SmallVec<[Value; 4]>,
    pub senders: SmallVec<[Sender; 2]>,
    /// The op whose regions the edges join. A block's junction has none.
    pub holder: Option<Op>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Sender {
    pub op: Op,
    /// The place among its operands where the run starts.
    pub start: usize,
}

impl Junction {
    /// Returns the junction of a block's arguments, if it has some and each jump to it says what it passes.
    pub(super) fn of_block(cx: &Context, block: Block, predecessors: &Predecessors) -> SmallVec<[Self; 1]> {
        let (receivers, jumps) = (block.arguments(cx), predecessors.get(block));
        if receivers.is_empty() || jumps.is_empty() {
            return SmallVec::new();
        }
        let senders = jumps.iter().map(|jump| Some(Sender { op: jump.branch, start: jump.first_operand? }));
        let junction = |senders| Self { receivers: receivers.into(), senders, holder: None };
        senders.collect::<Option<_>>().map(junction).into_iter().collect()
    }

    /// Returns the junctions of an op's regions, and then that of its results.
    pub(super) fn of_regions(cx: &Context, branch: RegionBranch) -> Vec<Self> {
        let takes_values = |region: &Region| !region.arguments(cx).is_empty();
        if branch.results(cx).is_empty() && !branch.regions(cx).iter().any(takes_values) || !branch.has_known_exits(cx)
        {
            return Vec::new();
        }
        let (holder, regions) = (Some(branch.op()), branch.regions(cx).len());
        let empty = |_| Self { receivers: SmallVec::new(), senders: SmallVec::new(), holder };
        let mut all: Vec<Self> = (0..=regions).map(empty).collect();
        for edge in branch.edges(cx) {
            let junction = &mut all[edge.to.map_or(regions, |region| region.position(cx))];
            for (op, range) in branch.each_sender(cx, &edge) {
                junction.receivers = branch.receivers(cx, &edge, range.len()).into();
                junction.senders.push(Sender { op, start: range.start });
            }
        }
        all.retain(|junction| !junction.receivers.is_empty());
        all
    }

    fn sources(&self, cx: &Context, lane: usize) -> impl Iterator<Item = Value> {
        self.senders.iter().map(move |sender| sender.op.operands(cx)[sender.start + lane])
    }

    /// Tells whether one of its sources may be used wherever the receivers are.
    fn can_see(&self, cx: &Context, source: Value) -> bool {
        match self.holder {
            Some(holder) => source.block(cx).and_then(|block| block.parent(cx)) != Some(holder),
            None => source.defining_op(cx).is_none_or(|op| !op.is::<Branch>(cx)),
        }
    }
}

/// Replaces each receiver that always gets one value, or gets the same as another, and counts them.
pub(super) fn forward(cx: &mut Context, junctions: &[Junction]) -> usize {
    // A loop with two regions hands a value on twice before it comes round.
    let mut relayed = HashMap::<Value, Value>::default();
    for junction in junctions.iter().filter(|junction| junctions.len() > 1 && junction.senders.len() == 1) {
        relayed.extend(
            (0..)
                .zip(&junction.receivers)
                .flat_map(|(lane, &receiver)| junction.sources(cx, lane).map(move |source| (receiver, source))),
        );
    }
    let mut count = 0;
    for junction in junctions {
        let mut firsts = HashMap::<SmallVec<[Value; 2]>, Value>::default();
        for (lane, &receiver) in junction.receivers.iter().enumerate() {
            if !receiver.is_used(cx) {
                continue;
            }
            let sources: SmallVec<[Value; 2]> = junction.sources(cx, lane).collect();
            let is_new = |source: &Value| *source != receiver && relayed.get(source) != Some(&receiver);
            let mut new = sources.iter().copied().filter(is_new);
            let only = new.next().filter(|&first| new.all(|other| other == first) && junction.can_see(cx, first));
            let same = match only {
                Some(only) => only,
                None if junction.receivers.len() > 1 => *firsts.entry(sources).or_insert(receiver),
                None => receiver,
            };
            count += usize::from(same != receiver);
            receiver.replace_uses(cx, same);
        }
    }
    count
}

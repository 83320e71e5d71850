//! Ops whose regions control flows through in known ways.

use std::ops::Range;

use brogue_spec::Traits;

use super::view;
use crate::{Attribute, Context, Op, Region, Value};

/// A way for control to go into, out of or between the regions of an op.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edge {
    /// The region that it leaves. With none, it comes from before the op.
    pub from: Option<Region>,
    /// The region that it enters. With none, it goes on after the op.
    pub to: Option<Region>,
    /// From before the op, the places of the operands that go with it. From a region, those of its terminators go.
    pub operands: Range<usize>,
}

impl Edge {
    /// Makes an edge from before the op.
    pub fn entering(to: Option<Region>, operands: Range<usize>) -> Self {
        Self { from: None, to, operands }
    }

    /// Makes an edge from the end of a region.
    pub fn leaving(from: Region, to: Option<Region>) -> Self {
        Self { from: Some(from), to, operands: 0..0 }
    }
}

view! {
    /// An op that says how control flows through its regions.
    RegionBranch, |cx, op| !op.roles(cx).edges.is_empty() || op.info(cx).hooks.region_edges.is_some()
}

impl RegionBranch {
    /// Returns every edge. One that would enter an empty region goes on after the op.
    pub fn edges(self, cx: &Context) -> Vec<Edge> {
        let mut all = self.info(cx).hooks.region_edges.map_or_else(|| self.listed_edges(cx), |edges| edges(cx, self.0));
        all.retain(|edge| edge.from.is_none_or(|region| !region.is_empty(cx)));
        all.iter_mut().for_each(|edge| edge.to = edge.to.filter(|region| !region.is_empty(cx)));
        all
    }

    fn listed_edges(self, cx: &Context) -> Vec<Edge> {
        let (specs, regions) = (self.spec(cx).map_or(&[][..], |spec| spec.regions), self.regions(cx));
        let ends = |named: Option<u16>| {
            let from_here = named.map_or(&[][..], |index| regions.get(index.into()..).unwrap_or_default());
            let is_list = named.is_some_and(|index| specs[usize::from(index)].variadic);
            let ends = &from_here[..if is_list { from_here.len() } else { from_here.len().min(1) }];
            (0..ends.len().max(named.is_none().into())).map(move |at| ends.get(at).copied())
        };
        let mut all = Vec::with_capacity(self.roles(cx).edges.len());
        for edge in self.roles(cx).edges {
            let operands = edge.operands.map_or(0..0, |group| self.operand_range(cx, group.into()));
            for from in ends(edge.from) {
                ends(edge.to).for_each(|to| all.push(Edge { from, to, operands: operands.clone() }));
            }
        }
        all
    }

    /// Returns each op that sends values along an edge, with the places of those among its operands.
    pub fn senders(self, cx: &Context, edge: &Edge) -> Vec<(Op, Range<usize>)> {
        self.each_sender(cx, edge).collect()
    }

    /// As [`RegionBranch::senders`], with no list.
    #[inline]
    pub(crate) fn each_sender(self, cx: &Context, edge: &Edge) -> impl Iterator<Item = (Op, Range<usize>)> {
        let mut own = edge.from.is_none().then(|| (self.0, edge.operands.clone()));
        let mut next = edge.from.and_then(|region| region.entry(cx));
        std::iter::from_fn(move || {
            while let Some(block) = next {
                next = block.next(cx);
                let exit = block.last_op(cx).filter(|op| op.successors(cx).is_empty());
                if let Some(sender) = exit.and_then(|exit| Some((exit, exit.forwarded_operands(cx)?))) {
                    return Some(sender);
                }
            }
            own.take()
        })
    }

    /// Returns what `count` values that go along an edge become: the last arguments of its region, or the op's results.
    pub fn receivers<'c>(self, cx: &'c Context, edge: &Edge, count: usize) -> &'c [Value] {
        let Some(region) = edge.to else { return self.results(cx) };
        let arguments = region.arguments(cx);
        &arguments[arguments.len().saturating_sub(count)..]
    }

    /// Tells whether each of its regions ends only in terminators that say what they send.
    pub fn has_known_exits(self, cx: &Context) -> bool {
        let mut lasts = self.regions(cx).iter().flat_map(|region| region.blocks(cx)).map(|block| block.last_op(cx));
        lasts.all(|last| last.is_some_and(|op| !op.successors(cx).is_empty() || op.forwarded_operands(cx).is_some()))
    }

    /// Returns the region that it enters first, given the operands that are constant.
    pub fn taken(self, cx: &mut Context, constants: &[Option<Attribute>]) -> Option<Region> {
        self.0.pick(cx, constants).and_then(|index| self.regions(cx).get(index).copied())
    }
}

impl Op {
    /// Returns the places of the operands that a terminator sends out of its region, if it says which they are.
    pub(crate) fn forwarded_operands(self, cx: &Context) -> Option<Range<usize>> {
        match self.roles(cx).forwarded {
            Some(group) => Some(self.operand_range(cx, group.into())),
            None => self.has_trait(cx, Traits::RETURN_LIKE).then(|| 0..self.operands(cx).len()),
        }
    }
}

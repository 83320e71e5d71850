//! The shape of a target region, which decides how its kernel is launched.

use brogue::{Context, Op};

use super::control_flow::runs_exactly_once;
use super::{DistributeOp, LoopNestOp, LoopOp, ParallelOp, SimdOp, TargetOp, TeamsOp, WsloopOp, is_omp};

/// What the host can tell about a kernel before it launches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KernelShape {
    /// The [innermost captured op](TargetOp::innermost_captured_op), if that is a loop nest.
    pub loop_nest: Option<LoopNestOp>,
    /// Whether every thread of the launch goes straight to that loop.
    pub is_spmd: bool,
    /// Whether the teams share that loop, so that the host needs its trip count to size the launch.
    pub needs_trip_count: bool,
}

impl TargetOp {
    /// Returns the deepest op of the nest of constructs that fills the region, stopping at the first loop nest.
    ///
    /// Each op of that nest runs exactly once, and is the only omp op in its region but for terminators. Other ops may
    /// stand beside it, stores and calls among them.
    pub fn innermost_captured_op(self, cx: &Context) -> Option<Op> {
        let inner = |op: &Op| if op.is::<LoopNestOp>(cx) { None } else { captured_child(cx, *op) };
        std::iter::successors(captured_child(cx, self.op()), inner).last()
    }

    /// Tells whether every thread of the launch goes straight to one shared loop.
    ///
    /// That is so for `teams > parallel > distribute > wsloop`, `teams > loop` and `parallel > wsloop`, each directly
    /// in the target and with or without a `simd`.
    pub fn is_spmd(self, cx: &Context) -> bool {
        self.kernel_shape(cx).is_spmd
    }

    /// Works out how the region's constructs share its loop.
    pub fn kernel_shape(self, cx: &Context) -> KernelShape {
        let loop_nest = self.innermost_captured_op(cx).and_then(|op| op.cast::<LoopNestOp>(cx));
        let outwards = loop_nest.into_iter().flat_map(|nest| nest.ancestors(cx)).take_while(|op| *op != self.op());
        let mut constructs: Vec<&str> = outwards.map(|op| op.name(cx)).collect();
        constructs.reverse();
        let (is_spmd, needs_trip_count) = match *constructs.strip_suffix(&[SimdOp::NAME]).unwrap_or(&constructs) {
            [TeamsOp::NAME, ParallelOp::NAME, DistributeOp::NAME, WsloopOp::NAME] => (true, true),
            [TeamsOp::NAME, LoopOp::NAME] => (true, true),
            [TeamsOp::NAME, DistributeOp::NAME] => (false, true),
            [ParallelOp::NAME, WsloopOp::NAME] => (true, false),
            _ => (false, false),
        };
        KernelShape { loop_nest, is_spmd, needs_trip_count }
    }
}

/// Returns the construct that fills an op's region.
///
/// A sibling that wrote to the automatic allocation scope would rule it out too, but no op has that effect.
fn captured_child(cx: &Context, parent: Op) -> Option<Op> {
    let mut directives = parent.regions(cx).first()?.ops(cx).filter(|op| is_omp(cx, *op) && !op.is_terminator(cx));
    let (Some(only), None) = (directives.next(), directives.next()) else { return None };
    (!only.regions(cx).is_empty() && runs_exactly_once(cx, only.block(cx)?)).then_some(only)
}

//! Where a construct can be cancelled from.

use brogue::{Context, Op, Result};

use super::parent;
use crate::omp::*;

impl CancelOpHooks for CancelOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        let construct = cancelled_construct(cx, self.op(), self.cancel_directive(cx), "cancel", "cancel construct")?;
        if let Some(wsloop) = construct.cast::<WsloopOp>(cx) {
            ensure!(cx, plain self, !wsloop.nowait(cx),
                "A worksharing construct that is canceled must not have a nowait clause");
            ensure!(cx, plain self, wsloop.ordered(cx).is_none(),
                "A worksharing construct that is canceled must not have an ordered clause");
        } else if let Some(sections) = construct.cast::<SectionsOp>(cx) {
            ensure!(cx, plain self, !sections.nowait(cx),
                "A sections construct that is canceled must not have a nowait clause");
        }
        Ok(())
    }
}

impl CancellationPointOpHooks for CancellationPointOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        let directive = "cancellation point";
        cancelled_construct(cx, self.op(), self.cancel_directive(cx), directive, directive).map(drop)
    }
}

/// Returns the construct that a directive leaves, which must be the closest one around it.
fn cancelled_construct(cx: &Context, op: Op, kind: CancelledConstruct, directive: &str, orphan: &str) -> Result<Op> {
    let Some(closest) = op.ancestors(cx).find(|ancestor| is_omp(cx, *ancestor)) else {
        return Err(op.error(cx, format_args!("Orphaned {orphan}")));
    };
    // A loop nest or a section lies between the directive and the construct that owns it.
    let (construct, region) = match kind {
        CancelledConstruct::Parallel => (closest.is::<ParallelOp>(cx).then_some(closest), "parallel"),
        CancelledConstruct::Loop => (parent(cx, closest).map(WsloopOp::op), "worksharing-loop"),
        CancelledConstruct::Sections => (parent(cx, closest).map(SectionsOp::op), "sections"),
        CancelledConstruct::Taskgroup if closest.is::<TaskOp>(cx) => (Some(closest), "task"),
        CancelledConstruct::Taskgroup => (parent(cx, closest).map(TaskloopOp::op), "task"),
    };
    construct.ok_or_else(|| op.error(cx, format_args!("{directive} {kind} must appear inside a {region} region")))
}

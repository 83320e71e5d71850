//! The forms of the `atomic` construct.

use brogue::{Context, Op, Result};

use super::may_point_to;
use crate::omp::*;

impl AtomicReadOpHooks for AtomicReadOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        ensure!(cx, plain self, self.x(cx) != self.v(cx),
            "read and write must not be to the same location for atomic reads");
        verify_order(cx, self.op(), self.memory_order(cx), MemoryOrder::Release, "reads")
    }
}

impl AtomicWriteOpHooks for AtomicWriteOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        ensure!(cx, plain self, may_point_to(cx, self.x(cx).ty(cx), self.expr(cx).ty(cx)),
            "address must dereference to value type");
        verify_order(cx, self.op(), self.memory_order(cx), MemoryOrder::Acquire, "writes")
    }
}

impl AtomicUpdateOpHooks for AtomicUpdateOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        let arguments = self.body(cx).arguments(cx);
        ensure!(cx, plain self, arguments.len() == 1, "the region must accept exactly one argument");
        ensure!(cx, plain self, may_point_to(cx, self.x(cx).ty(cx), arguments[0].ty(cx)),
            "the type of the operand must be a pointer type \
             whose element type is the same as that of the region argument");
        verify_order(cx, self.op(), self.memory_order(cx), MemoryOrder::Acquire, "updates")
    }

    fn verify_regions(self, cx: &Context) -> Result<()> {
        let body = self.body(cx);
        let yielded = body.ops(cx).last().map_or(&[][..], |exit| exit.operands(cx));
        ensure!(cx, plain self, yielded.len() == 1, "only updated value must be returned");
        ensure!(cx, plain self, yielded[0].ty(cx) == body.arguments(cx)[0].ty(cx),
            "input and yielded value must have the same type");
        Ok(())
    }
}

impl AtomicCaptureOpHooks for AtomicCaptureOp {
    fn verify_regions(self, cx: &Context) -> Result<()> {
        let ops: Vec<Op> = self.body(cx).ops(cx).collect();
        ensure!(cx, plain self, ops.len() == 3,
            "expected three operations in atomic.capture region (one terminator, and two atomic ops)");
        let (first, second) = (ops[0], ops[1]);
        let mismatch = match (first.name(cx), second.name(cx)) {
            (AtomicUpdateOp::NAME, AtomicReadOp::NAME) => "updated variable in atomic.update must be captured",
            (AtomicReadOp::NAME, AtomicUpdateOp::NAME | AtomicWriteOp::NAME) => {
                "captured variable in atomic.read must be updated"
            }
            _ => return Err(cx.error_at(first.location(cx), "invalid sequence of operations in the capture region")),
        };
        // `x` is the first operand of all three forms.
        ensure!(cx, plain first, first.operands(cx)[0] == second.operands(cx)[0], "{mismatch} in second operation");
        for clause in ["hint", "memory_order"] {
            ensure!(
                cx,
                self,
                first.attribute(cx, clause).or(second.attribute(cx, clause)).is_none(),
                "operations inside capture region must not have {clause} clause"
            );
        }
        Ok(())
    }
}

/// An access that only reads has nothing to release, and one that only writes has nothing to acquire.
fn verify_order(cx: &Context, op: Op, order: Option<MemoryOrder>, unfit: MemoryOrder, accesses: &str) -> Result<()> {
    ensure!(cx, plain op, order != Some(MemoryOrder::AcqRel) && order != Some(unfit),
        "memory-order must not be acq_rel or {unfit} for atomic {accesses}");
    Ok(())
}

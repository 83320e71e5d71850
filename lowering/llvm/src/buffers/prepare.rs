//! Rewrites the few ops whose tensors could have no one owner.

use brogue::{Builder, Context, InsertPoint, Op, Type};
use brogue_core_dialects::arith;
use brogue_structured_dialects::{scf, tensor};

use super::is_tensor;

/// A constant with more elements than this, all alike, is filled in as the program runs.
const LARGEST_STORED_SPLAT: u64 = 1_024;

pub(super) fn run(cx: &mut Context, root: Op) {
    for op in root.descendants(cx) {
        if let Some(select) = op.cast(cx) {
            branch_for_select(cx, select);
        } else if let Some(constant) = op.cast(cx) {
            fill_large_splat(cx, constant);
        } else if op.is::<tensor::ParallelInsertSliceOp>(cx)
            && let Some(exit) = op.parent(cx).filter(|parent| parent.is::<scf::InParallelOp>(cx))
        {
            // What it inserts can then be freed between it and the end of the turn.
            op.move_to(cx, InsertPoint::Before(exit));
        }
    }
}

fn branch_for_select(cx: &mut Context, op: arith::SelectOp) {
    let (condition, chosen, otherwise) = (op.condition(cx), op.true_value(cx), op.false_value(cx));
    let ty = chosen.ty(cx);
    if is_tensor(cx, ty) && condition.ty(cx) == Type::I1 {
        let b = &mut Builder::before(cx, op.op());
        let result = scf::IfOp::build_with(b, condition, &[ty], |_| vec![chosen], |_| vec![otherwise]).results(b)[0];
        op.replace_with(cx, &[result]);
    }
}

fn fill_large_splat(cx: &mut Context, op: arith::ConstantOp) {
    let ty = op.result(cx).ty(cx);
    let is_large = is_tensor(cx, ty) && ty.element_count(cx) > Some(LARGEST_STORED_SPLAT);
    let Some(elements) = op.value(cx).as_dense_elements(cx).filter(|elements| is_large && elements.is_splat()) else {
        return;
    };
    let (element, bytes) = (ty.element_type_or_self(cx), elements.bytes().to_vec());
    if element == elements.scalar_type() {
        let (value, b) = (cx.scalar_attr(element, &bytes), &mut Builder::before(cx, op.op()));
        let scalar = arith::ConstantOp::build(b, value).finish().result(b);
        let splat = tensor::SplatOp::build(b, ty, scalar).finish().aggregate(b);
        op.replace_with(cx, &[splat]);
    }
}

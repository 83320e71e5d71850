//! Moves what is the same in every iteration out of loops.

use crate::analysis::reverse_post_order;
use crate::interface::Loop;
use crate::{Builder, Context, Folded, InsertPoint, Op, Pass, Value};

/// Returns `--loop-invariant-code-motion`.
pub fn loop_invariant_code_motion() -> Pass {
    Pass::new("loop-invariant-code-motion", "Move pure ops that do not depend on a loop out of it", |cx, root| {
        // Inner loops come first, so an op moves out as far as it can.
        for op in root.post_order(cx) {
            if op.is::<Loop>(cx) && !op.is_isolated_from_above(cx) {
                let hoisted = hoist_from(cx, op);
                cx.count("hoisted", hoisted);
            }
        }
        Ok(())
    })
}

fn hoist_from(cx: &mut Context, the_loop: Op) -> usize {
    let mut hoisted = 0;
    for index in 0..the_loop.regions(cx).len() {
        for block in reverse_post_order(cx, the_loop.regions(cx)[index]) {
            let mut next = block.first_op(cx);
            while let Some(op) = next {
                next = op.next(cx);
                if is_invariant(cx, op, the_loop) && (op.is_speculatable(cx) || speculate_on_folded_operands(cx, op)) {
                    op.move_to(cx, InsertPoint::Before(the_loop));
                    hoisted += 1;
                }
            }
        }
    }
    hoisted
}

fn is_invariant(cx: &Context, op: Op, the_loop: Op) -> bool {
    // What the op sees is defined inside it, directly in the loop, or outside that.
    let varies = |value: &Value| value.block(cx).and_then(|block| block.parent(cx)) == Some(the_loop);
    !op.operands(cx).iter().any(varies)
        && !op.is_terminator(cx)
        && op.spec(cx).is_some_and(|spec| spec.parents.is_empty())
        && op.is_free_of_memory_effects(cx)
        && !op.nested_ops(cx).flat_map(|inner| inner.operands(cx)).any(varies)
}

/// Folds an op's operands, if that shows it to be speculatable. So a division by a size that is known may move.
fn speculate_on_folded_operands(cx: &mut Context, op: Op) -> bool {
    let old = op.operands(cx).to_vec();
    let mut made = Vec::new();
    for (index, &operand) in old.iter().enumerate() {
        let Some(source) = operand.defining_op(cx).filter(|source| !source.is_constant(cx)) else { continue };
        let constants: Vec<_> = source.operands(cx).iter().map(|value| value.constant(cx)).collect();
        let (at, ty) = (operand.position(cx), operand.ty(cx));
        let simpler = source.fold(cx, &constants).and_then(|all| match all[at] {
            Folded::Value(value) => Some(value),
            Folded::Constant(attribute) => Builder::before(cx, source)
                .constant_near(source, attribute, ty)
                .inspect(|&constant| made.push(constant)),
        });
        simpler.into_iter().for_each(|value| op.set_operand(cx, index, value));
    }
    let is_speculatable = op.is_speculatable(cx);
    if !is_speculatable {
        old.into_iter().enumerate().for_each(|(index, value)| op.set_operand(cx, index, value));
        made.into_iter().for_each(|constant| constant.defining_op(cx).into_iter().for_each(|op| op.erase(cx)));
    }
    is_speculatable
}

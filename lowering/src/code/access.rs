//! Finds out how the memory behind an address is used, from the effects that ops declare.

use brogue::interface::View;
use brogue::{Context, Effect, EffectKind, Effects, Op, Use, Value};
use brogue_dialects::llvm::{self, Layout};
use brogue_dialects::omp;

use super::constant;

/// The uses of an address and of those computed from it.
#[derive(Default)]
pub(crate) struct Access {
    /// The ops that read there.
    pub(crate) readers: Vec<Op>,
    /// The ops that may write there.
    pub(crate) writers: Vec<Op>,
    /// Whether the address goes where it cannot be followed, so that anything may read or write there.
    pub(crate) escapes: bool,
}

impl Access {
    pub(crate) fn of(cx: &Context, address: Value) -> Self {
        let mut access = Self::default();
        let mut pending = vec![address];
        while let Some(address) = pending.pop() {
            for Use { op, .. } in address.uses(cx) {
                if viewed(cx, op) == Some(address) {
                    pending.extend(op.results(cx));
                } else if is_only_privatized(cx, op, address) {
                    access.readers.push(op);
                } else if let Some(effects) = effects_through(cx, op, address) {
                    access.readers.extend(effects.has(EffectKind::Read).then_some(op));
                    access.writers.extend(effects.has(EffectKind::Write).then_some(op));
                } else {
                    access.escapes = true;
                }
            }
        }
        access
    }
}

/// Returns the address to which `op` stores, copies or fills, if all else that it does is to read.
pub(crate) fn written_address(cx: &Context, op: Op) -> Option<Value> {
    let effects = plain_effects(cx, op)?;
    let mut written = effects.iter().filter(|effect| effect.kind == EffectKind::Write);
    written.next().filter(|_| written.next().is_none())?.value
}

/// Returns the addresses that `op` reads, if it is a plain access.
pub(crate) fn read_addresses(cx: &Context, op: Op) -> Vec<Value> {
    let effects = plain_effects(cx, op).unwrap_or_default();
    effects.iter().filter(|effect| effect.kind == EffectKind::Read).filter_map(|effect| effect.value).collect()
}

/// Tells whether `op` changes no memory, and keeps no order with other accesses.
pub(crate) fn only_reads(cx: &Context, op: Op) -> bool {
    plain_effects(cx, op).is_some_and(|effects| !effects.has(EffectKind::Write))
}

/// Returns the size in bytes of the stack slot that `address` names, if it is one and its size is fixed.
pub(crate) fn fixed_size(cx: &Context, address: Value) -> Option<i64> {
    let slot = address.defining_op(cx)?.cast::<llvm::AllocaOp>(cx)?;
    let element = i64::try_from(Layout::of(cx, slot.elem_type(cx))?.size).ok()?;
    element.checked_mul(constant(cx, slot.array_size(cx))?).filter(|&size| size >= 0)
}

/// Returns the address from which `op` computes its own.
fn viewed(cx: &Context, op: Op) -> Option<Value> {
    op.cast::<View>(cx).map(|view| view.source(cx))
}

/// Returns the effects of an op that only reads and writes through its operands.
fn plain_effects(cx: &Context, op: Op) -> Option<Effects> {
    let is_plain =
        |effect: &Effect| effect.value.is_some() && matches!(effect.kind, EffectKind::Read | EffectKind::Write);
    op.own_effects(cx).filter(|effects| op.regions(cx).is_empty() && effects.iter().all(is_plain))
}

/// Returns what `op` does at `address`, unless it has another use for that, such as storing it.
fn effects_through(cx: &Context, op: Op, address: Value) -> Option<Effects> {
    let effects: Effects =
        plain_effects(cx, op)?.iter().copied().filter(|effect| effect.value == Some(address)).collect();
    (effects.len() >= op.operands(cx).iter().filter(|&&operand| operand == address).count()).then_some(effects)
}

/// Tells whether `op` uses `address` only as the original of private copies, which a recipe reads and leaves alone.
fn is_only_privatized(cx: &Context, op: Op, address: Value) -> bool {
    let count = |values: &[Value]| values.iter().filter(|&&value| value == address).count();
    omp::PrivateClause::of(cx, op).is_some_and(|clause| count(clause.private_vars(cx)) == count(op.operands(cx)))
}

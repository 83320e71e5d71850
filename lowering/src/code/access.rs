//! Finds out how the memory behind an address is used.

use brogue::{Context, Op, Use, Value};
use brogue_dialects::llvm::{self, AtomicOrdering, Layout};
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
            for Use { op, index, .. } in address.uses(cx) {
                let is_copy = op.is::<llvm::MemcpyOp>(cx) || op.is::<llvm::MemmoveOp>(cx);
                if derives_address(cx, op) {
                    pending.push(op.results(cx)[0]);
                } else if is_plain_load(cx, op) || (is_copy && index == 1) || is_only_privatized(cx, op, address) {
                    access.readers.push(op);
                } else if is_copy || op.is::<llvm::MemsetOp>(cx) || (op.is::<llvm::StoreOp>(cx) && index == 1) {
                    access.writers.push(op);
                } else {
                    access.escapes = true;
                }
            }
        }
        access
    }

    /// Tells whether nothing can change the memory while `op` runs.
    pub(crate) fn is_constant_in(&self, cx: &Context, op: Op) -> bool {
        !self.escapes && !self.writers.iter().any(|&writer| op.contains(cx, writer))
    }
}

/// Returns the address from which `address` was computed.
pub(crate) fn root_of(cx: &Context, address: Value) -> Value {
    let base = |address: &Value| Some(address.defining_op(cx).filter(|&op| derives_address(cx, op))?.operands(cx)[0]);
    // Dead code may compute an address from itself.
    std::iter::successors(Some(address), base).take(1024).last().unwrap_or(address)
}

/// Returns the address to which `op` stores, copies or fills, if that is all that it does.
pub(crate) fn written_address(cx: &Context, op: Op) -> Option<Value> {
    let is_bulk = op.is::<llvm::MemcpyOp>(cx) || op.is::<llvm::MemmoveOp>(cx) || op.is::<llvm::MemsetOp>(cx);
    (is_bulk || op.is::<llvm::StoreOp>(cx)).then(|| op.operands(cx)[usize::from(!is_bulk)])
}

/// Returns the size in bytes of the stack slot that `address` names, if it is one and its size is fixed.
pub(crate) fn fixed_size(cx: &Context, address: Value) -> Option<i64> {
    let slot = address.defining_op(cx)?.cast::<llvm::AllocaOp>(cx)?;
    let element = i64::try_from(Layout::of(cx, slot.elem_type(cx))?.size).ok()?;
    element.checked_mul(constant(cx, slot.array_size(cx))?).filter(|&size| size >= 0)
}

fn derives_address(cx: &Context, op: Op) -> bool {
    op.is::<llvm::GEPOp>(cx) || op.is::<llvm::AddrSpaceCastOp>(cx)
}

pub(crate) fn is_plain_load(cx: &Context, op: Op) -> bool {
    op.cast::<llvm::LoadOp>(cx).is_some_and(|load| load.ordering(cx) == AtomicOrdering::NotAtomic && !load.volatile(cx))
}

/// Tells whether `op` uses `address` only as the original of private copies, which a recipe reads and leaves alone.
fn is_only_privatized(cx: &Context, op: Op, address: Value) -> bool {
    let count = |values: &[Value]| values.iter().filter(|&&value| value == address).count();
    omp::PrivateClause::of(cx, op).is_some_and(|clause| count(clause.private_vars(cx)) == count(op.operands(cx)))
}

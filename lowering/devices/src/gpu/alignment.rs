//! States the alignment of Flang's copies of descriptors and derived types. A GPU would move them byte by byte.

use brogue::{Attribute, Context, NamedAttribute, Op, Type, Value};
use brogue_core_dialects::llvm::{self, Layout};
use brogue_llvm_lowering::code::constant;

use crate::descriptor::rank_of;

const ALIGN: &str = "llvm.align";

pub fn state_all(cx: &mut Context, module: Op) {
    for op in module.descendants(cx) {
        let is_copy = op.is::<llvm::MemcpyOp>(cx) || op.is::<llvm::MemmoveOp>(cx);
        if !is_copy || op.attribute(cx, "arg_attrs").is_some() {
            continue;
        }
        let &[to, from, size] = op.operands(cx) else { continue };
        let Some(alignment) = [to, from].into_iter().find_map(|side| alignment_of_whole(cx, side, size)) else {
            continue;
        };
        let entry = NamedAttribute { name: cx.identifier(ALIGN), value: cx.integer_attr(Type::I64, alignment) };
        let (aligned, plain) = (cx.dictionary([entry]), cx.dictionary([]));
        let attributes = cx.array_attr(&[aligned, aligned, plain]);
        op.set_attribute(cx, "arg_attrs", attributes);
    }
}

/// Returns the alignment that a copy or a fill states for one of its operands.
pub(super) fn stated_alignment(cx: &Context, op: Op, operand: usize) -> Option<u64> {
    let own: Attribute = *op.attribute(cx, "arg_attrs")?.as_array(cx)?.get(operand)?;
    own.entry(cx, ALIGN)?.as_u64(cx)
}

/// Returns the alignment of what is at `address`, if that is one of Flang's records and `size` bytes are all of it.
/// The other side of the copy then has the same type.
fn alignment_of_whole(cx: &Context, address: Value, size: Value) -> Option<i64> {
    let op = address.defining_op(cx)?;
    let element = op.cast::<llvm::GEPOp>(cx).filter(|step| step.raw_constant_indices(cx).len() == 1);
    let ty = op.cast::<llvm::AllocaOp>(cx).map(|slot| slot.elem_type(cx)).or(element.map(|step| step.elem_type(cx)))?;
    let layout = Layout::of(cx, ty)?;
    let is_derived_type = || ty.display(cx).to_string().starts_with("!llvm.struct<\"_Q");
    let is_whole =
        rank_of(cx, ty).is_some() || (constant(cx, size) == layout.size.try_into().ok() && is_derived_type());
    is_whole.then_some(layout.alignment.cast_signed())
}

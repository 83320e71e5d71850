//! Has `sim` check each access that a card could refuse, and name its line.

use brogue::{Context, Op, Type, Value};
use brogue_core_dialects::llvm::{self, FuncOp, Layout, MemoryEffectsAttr, ModRef};
use brogue_llvm_lowering::code::{Code, Operand, constant, name_of, root_of};

use super::alignment::stated_alignment;
use super::sim;

const CHECK: &str = "__brogue_sim_check";

/// What an op does through one of its operands.
struct Access {
    operand: usize,
    size: Operand,
    alignment: u64,
    /// Whether it is an instruction that a card has only for memory which lanes share.
    is_atomic: bool,
}

pub fn add_all(cx: &mut Context, module: Op) {
    let is_checked = |op: &Op| op.is::<FuncOp>(cx) && !name_of(cx, *op).starts_with(sim::THREAD);
    let ops: Vec<Op> = module.regions(cx)[0].ops(cx).filter(is_checked).flat_map(|op| op.nested_ops(cx)).collect();
    for op in ops {
        let code = &mut Code::before(cx, op);
        for access in accesses(code, op) {
            check(code, op, &access);
        }
        let intrinsic = op.cast::<llvm::CallIntrinsicOp>(code).map(|call| call.intrin(code).to_string());
        if op.is::<llvm::TrapOp>(code) || intrinsic.as_deref() == Some("llvm.trap") {
            let place = code.place_of(op);
            code.call_named("__brogue_sim_trap", None, &place);
        } else if let Some(slot) = op.cast::<llvm::AllocaOp>(code)
            && constant(code, slot.array_size(code)).is_none()
            && let Ok(size) = code.size_of(slot.elem_type(code), op)
        {
            let (count, [file, line]) = (code.wide(slot.array_size(code)), code.place_of(op));
            let bytes = code.mul(count, size);
            code.call_named("__brogue_sim_reserve", None, &[bytes, file, line]);
        }
    }
    // An access whose result is unused would not be made on a card. As a pure function, its check goes with it.
    if let Some(check) = module.lookup_symbol(cx, CHECK).and_then(|symbol| symbol.cast::<FuncOp>(cx)) {
        let none = ModRef::None;
        let effects = MemoryEffectsAttr {
            other: none,
            arg_mem: none,
            inaccessible_mem: none,
            errno_mem: none,
            target_mem0: none,
            target_mem1: none,
        };
        check.set_memory_effects(cx, effects);
        check.set_no_unwind(cx, true);
        check.set_will_return(cx, true);
    }
}

fn accesses(cx: &Context, op: Op) -> Vec<Access> {
    let operands = op.operands(cx);
    let of_value = |operand: usize, value: Value, is_atomic: bool| {
        let layout = Layout::of(cx, value.ty(cx))?;
        let alignment = op.attribute(cx, "alignment").and_then(|given| given.as_u64(cx)).unwrap_or(layout.alignment);
        Some(Access { operand, size: Operand::Number(layout.size.try_into().ok()?), alignment, is_atomic })
    };
    let of_bytes = |operand: usize| {
        let alignment = stated_alignment(cx, op, operand).unwrap_or(1);
        Access { operand, size: operands[2].into(), alignment, is_atomic: false }
    };
    let single = match op.name(cx) {
        llvm::MemcpyOp::NAME | llvm::MemmoveOp::NAME => return vec![of_bytes(0), of_bytes(1)],
        llvm::MemsetOp::NAME => Some(of_bytes(0)),
        llvm::LoadOp::NAME => of_value(0, op.results(cx)[0], false),
        llvm::StoreOp::NAME => of_value(1, operands[0], false),
        llvm::AtomicRMWOp::NAME | llvm::AtomicCmpXchgOp::NAME => of_value(0, operands[1], true),
        llvm::CallOp::NAME if op.attribute(cx, "callee").is_none() => {
            Some(Access { operand: 0, size: Operand::Number(1), alignment: 1, is_atomic: false })
        }
        _ => None,
    };
    single.into_iter().collect()
}

fn check(code: &mut Code, op: Op, access: &Access) {
    let address = op.operands(code)[access.operand];
    let root = root_of(code, address).defining_op(code);
    let is_known =
        |root: Op| root.is::<llvm::AddressOfOp>(code) || (root.is::<llvm::AllocaOp>(code) && !access.is_atomic);
    if root.is_some_and(is_known) || address.ty(code) != code.ptr {
        return;
    }
    let (size, alignment) = (code.convert(access.size, Type::I64), code.i64(access.alignment.cast_signed()));
    let (is_atomic, [file, line]) = (code.int(Type::I32, access.is_atomic.into()), code.place_of(op));
    let checked = code.call_named(CHECK, Some(code.ptr), &[address, size, alignment, is_atomic, file, line]);
    op.set_operand(code, access.operand, checked.expect("it has a result"));
}

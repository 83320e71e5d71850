//! Makes lowered code acceptable to a GPU's code generator: AMD's address spaces, and NVIDIA's fences.

use brogue::{Context, InsertPoint, Op};
use brogue_core_dialects::llvm::{self, AddressOfOp, AtomicOrdering, AtomicRMWOp, FuncOp, GlobalOp};
use brogue_llvm_lowering::code::Code;

use super::machine::Machine;

/// The address space of a GPU's main memory.
pub const GLOBAL_SPACE: i32 = 1;

/// AMD's address space for a lane's stack.
const STACK_SPACE: u32 = 5;

pub fn legalize(cx: &mut Context, module: Op, machine: Machine) {
    for op in module.descendants(cx) {
        // These take only a stack slot itself, and a variable may have moved to shared memory.
        if op.is::<llvm::LifetimeStartOp>(cx) || op.is::<llvm::LifetimeEndOp>(cx) {
            op.erase(cx);
        } else if let Some(update) = op.cast::<AtomicRMWOp>(cx).filter(|_| machine == Machine::Nvptx) {
            surround_with_fences(cx, update);
        } else if let Some(function) = op.cast::<FuncOp>(cx).filter(|_| machine != Machine::Sim) {
            // Any function may hold a barrier. LLVM takes the mark off those that do not.
            let has_body = !function.body(cx).is_empty(cx);
            function.set_convergent(cx, has_body || function.convergent(cx));
        }
    }
    if machine == Machine::Amdgcn {
        assign_spaces(cx, module);
    }
}

/// LLVM 22 gives NVIDIA every `atomicrmw` as a relaxed one.
fn surround_with_fences(cx: &mut Context, update: AtomicRMWOp) {
    use AtomicOrdering::{AcqRel, Acquire, Monotonic, Release, SeqCst};
    let (ordering, scope) = (update.ordering(cx), update.syncscope(cx).map(ToString::to_string));
    let code = &mut Code::before(cx, update.op());
    if matches!(ordering, Release | AcqRel | SeqCst) {
        code.fence(if ordering == SeqCst { SeqCst } else { Release }, scope.as_deref());
    }
    if matches!(ordering, Acquire | AcqRel | SeqCst) {
        code.at(InsertPoint::After(update.op()), |code| code.fence(Acquire, scope.as_deref()));
    }
    update.set_ordering(cx, Monotonic);
}

fn assign_spaces(cx: &mut Context, module: Op) {
    let globals: Vec<GlobalOp> = module.regions(cx)[0].ops(cx).filter_map(|op| op.cast(cx)).collect();
    for global in globals {
        if global.addr_space(cx) == 0 {
            global.set_addr_space(cx, GLOBAL_SPACE);
        }
    }
    for op in module.descendants(cx) {
        if op.is::<llvm::AllocaOp>(cx) || op.is::<llvm::StackSaveOp>(cx) {
            move_result(cx, op, STACK_SPACE);
        } else if op.is::<llvm::StackRestoreOp>(cx) {
            let (saved, ty) = (op.operands(cx)[0], llvm::pointer_type_in(cx, STACK_SPACE));
            let saved = Code::before(cx, op).cast_address_space(saved, ty);
            op.set_operand(cx, 0, saved);
        } else if op.is::<AddressOfOp>(cx)
            && let Some(name) = op.attribute(cx, "global_name")
            && let Some(global) = module.lookup_symbol_ref(cx, name).and_then(|symbol| symbol.cast::<GlobalOp>(cx))
        {
            move_result(cx, op, global.addr_space(cx).unsigned_abs());
        }
    }
}

/// Makes `op` give a pointer into `space`, and casts that back for its users.
fn move_result(cx: &mut Context, op: Op, space: u32) {
    let pointer = op.results(cx)[0];
    let (old, new) = (pointer.ty(cx), llvm::pointer_type_in(cx, space));
    if old != new {
        pointer.set_type(cx, new);
        let cast = Code::before(cx, op).at(InsertPoint::After(op), |code| code.cast_address_space(pointer, old));
        pointer.replace_uses_if(cx, cast, |cx, found| Some(found.op) != cast.defining_op(cx));
    }
}

//! Hands the variables of `copyprivate` from the first lane to the others, through shared memory.

use brogue::{Context, Op, Result, Type};
use brogue_dialects::llvm::{self, FuncOp, Layout};
use brogue_dialects::omp::SingleOp;

use super::lanes::Lanes;
use crate::code::{Access, Code, constant};
use crate::openmp::team::Team;
use crate::recipe::unsupported;

/// The largest variable, in bytes, for which shared memory has room.
const MAX_SIZE: u64 = 4096;

/// Every thread of the team comes here, after the first has run `single`.
pub(super) fn copy_private(code: &mut Code, single: SingleOp, lanes: Lanes) -> Result<()> {
    let symbols = single.copyprivate_syms(code).unwrap_or_default().to_vec();
    for (variable, symbol) in single.copyprivate_vars(code).to_vec().into_iter().zip(symbols) {
        let copier = single.op().lookup_symbol_ref(code, symbol).and_then(|found| found.cast::<FuncOp>(code));
        let size = copier.and_then(|copier| copied_size(code, copier)).filter(|&size| size <= MAX_SIZE);
        let Some((copier, size)) = copier.zip(size) else {
            // No lane could follow a descriptor to the first lane's stack.
            return Err(unsupported(code, single.op(), "a `copyprivate` variable that is no small scalar"));
        };
        let room = llvm::array_type(code, Type::I8, size);
        let passed = lanes.machine.shared(code, &format!("__brogue_broadcast_{size}"), room);
        if !lanes.threads.is_alone() {
            lanes.on_first_thread(code, |code| code.call_function(copier, &[passed, variable]));
            lanes.barrier(code);
            code.call_function(copier, &[variable, passed]);
            lanes.barrier(code);
        }
    }
    Ok(())
}

/// Returns how many bytes `copier` moves, if it does no more than copy one block of them to its first parameter.
fn copied_size(cx: &Context, copier: FuncOp) -> Option<u64> {
    let block = copier.body(cx).single_block(cx)?;
    let &[to, _] = block.arguments(cx) else { return None };
    let Access { readers, writers, escapes } = Access::of(cx, to);
    let is_plain = !escapes && readers.is_empty() && !block.ops(cx).any(|op: Op| op.is::<llvm::CallOp>(cx));
    let &[writer] = writers.as_slice() else { return None };
    match *writer.operands(cx) {
        [value, address] if is_plain && address == to => Some(Layout::of(cx, value.ty(cx))?.size),
        [address, _, size] if is_plain && address == to => constant(cx, size)?.try_into().ok(),
        _ => None,
    }
}

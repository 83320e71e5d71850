//! Finds a thread's own copy of a global.

use brogue::Result;
use brogue_devices::routines;
use brogue_dialects::llvm::{AddressOfOp, GlobalOp};
use brogue_dialects::omp::ThreadprivateOp;

use super::libomp::Libomp;
use crate::code::{Code, name_of, operands};
use crate::recipe::unsupported;

/// libomp keeps the copies, so the global stays a plain one that code from other compilers can share.
pub(super) fn lower(code: &mut Code, op: ThreadprivateOp) -> Result<()> {
    let original = op.sym_addr(code);
    let address = original.defining_op(code).and_then(|op| op.cast::<AddressOfOp>(code));
    let global =
        address.and_then(|address| code.module.lookup_symbol(code, address.global_name(code))?.cast::<GlobalOp>(code));
    let global = global.ok_or_else(|| unsupported(code, op.op(), "a variable that is no global"))?;
    let size = code.size_of(global.global_type(code), op.op())?;
    let cache = code.zeroed_global(&format!("__brogue_copies_{}", name_of(code, global.op())), code.ptr);
    let copy = Libomp::ask(code, &routines::THREADPRIVATE, operands![original, size, cache]);
    op.tls_addr(code).replace_uses(code, copy);
    Ok(())
}

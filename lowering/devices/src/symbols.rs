//! Questions about the functions and globals of a module.

use brogue::{Context, Op, Value};
use brogue_core_dialects::llvm::{FuncOp, GlobalOp, SelectOp, ZeroOp};
use brogue_llvm_lowering::code::{addressed, root_of};

/// On an `omp.target`, the name of its kernel. On a function, the mark of a kernel.
pub const KERNEL: &str = "omp.kernel";

/// Tells whether `op` is a kernel that is yet to be lowered.
pub fn is_kernel(cx: &Context, op: Op) -> bool {
    op.is::<FuncOp>(cx) && op.attribute(cx, KERNEL).is_some() && !op.regions(cx)[0].is_empty(cx)
}

/// Returns the global in which `address` lies, unless it is null.
pub fn global_behind(cx: &Context, address: Value) -> Option<Op> {
    let root = |address: Value| root_of(cx, address).defining_op(cx);
    let op = root(address)?;
    match *op.operands(cx) {
        [_, chosen, other] if op.is::<SelectOp>(cx) && root(other)?.is::<ZeroOp>(cx) => addressed(cx, root(chosen)?),
        _ => addressed(cx, op),
    }
}

pub fn is_defined(cx: &Context, global: GlobalOp) -> bool {
    global.attribute(cx, "value").is_some() || !global.initializer(cx).is_empty(cx)
}

/// Returns the address space in which the module's data layout puts globals.
pub fn global_space(cx: &Context, module: Op) -> Option<i32> {
    let layout = module.attribute(cx, "llvm.data_layout")?.as_string(cx)?.to_string();
    layout.split('-').find_map(|part| part.strip_prefix('G')?.parse().ok())
}

//! Keeps a kernel's `thread_limit` in shared memory, for the routines that ask for it.
//!
//! The number of lanes does not tell it. A block may have fewer, or more where only the kernel can compute the limit.

use brogue::{Context, Op, Type, Value};
use brogue_devices::gpu::machine::{MAX_LANES, Machine, Register};
use brogue_devices::reach;
use brogue_dialects::llvm::FuncOp;

use crate::code::{Code, callee};
use crate::openmp::library_routine;
use crate::outline::Plan;

/// Has each kernel that may ask for its limit store it first.
pub(super) fn keep(cx: &mut Context, module: Op, kernels: &[(FuncOp, Plan)], machine: Machine) {
    let asks = |op: &Op| {
        library_routine(cx, *op).is_some_and(|name| name == "omp_get_thread_limit" || name == "omp_get_max_threads")
    };
    let routines: Vec<Op> = module.nested_ops(cx).filter(asks).filter_map(|op| Some(callee(cx, op)?.op())).collect();
    if routines.is_empty() {
        return;
    }
    let asking = reach::users(cx, module, routines);
    for (kernel, plan) in kernels.iter().filter(|(kernel, _)| asking.contains(&kernel.op())) {
        let first = kernel.body(cx).ops(cx).next().expect("a kernel has code");
        let code = &mut Code::before(cx, first);
        let (lanes, stored) = (machine.read(code, Register::LaneCount), address(code, machine));
        code.store(lanes, stored);
        if let Some((teams, limit)) = plan.teams.and_then(|teams| Some((teams, teams.thread_limit(code)?))) {
            code.move_before(teams.op());
            let limit = code.saturate(limit, Type::I64);
            let limit = code.min(limit, MAX_LANES);
            let limit = code.max(limit, 1);
            code.store(limit, stored);
        }
    }
}

pub(super) fn read(code: &mut Code, machine: Machine) -> Value {
    let stored = address(code, machine);
    code.load(Type::I64, stored)
}

fn address(code: &mut Code, machine: Machine) -> Value {
    machine.shared(code, "__brogue_thread_limit", Type::I64)
}

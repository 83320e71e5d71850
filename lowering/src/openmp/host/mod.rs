//! Lowers constructs to calls of libomp, for the host and for the `cpu` device.

mod blocks;
mod cancellation;
mod idle_team;
mod libomp;
mod loops;
mod parallel;
mod task_reductions;
mod taskloop;
mod tasks;
mod threadprivate;

use brogue::{Context, Op, Result, Value};
use brogue_devices::routines;
use brogue_dialects::llvm::AtomicOrdering;
use brogue_dialects::omp;

use self::libomp::Libomp;
use super::atomic;
use super::loops::is_outermost_wrapper;
use super::team::Team;
use crate::code::{Code, Writes, operands};

/// Rewrites each `taskloop` as plain tasks. `usual_count` gives their number where no clause does.
pub(super) fn expand_taskloops(cx: &mut Context, module: Op, usual_count: fn(&mut Code) -> Value) -> Result<()> {
    for op in super::constructs(cx, module).into_iter().rev() {
        if let Some(taskloop) = op.cast(cx) {
            taskloop::expand(&mut Code::before(cx, op), taskloop, usual_count)?;
            op.erase(cx);
        }
    }
    Ok(())
}

/// Lowers every construct in the functions of `module`. Target constructs are gone by now.
pub(super) fn lower_constructs(cx: &mut Context, module: Op) -> Result<()> {
    expand_taskloops(cx, module, taskloop::count_for_team)?;
    idle_team::hide(cx, module);
    cancellation::lower_all(cx, module)?;
    // Inner ops come first, so a region holds only plain code when it is inlined or outlined. Later ops come before
    // earlier ones, so no op is moved twice when blocks are split.
    let mut writes = Writes::default();
    for op in super::constructs(cx, module).into_iter().rev() {
        if !op.is_erased(cx) && !super::is_part_of_parent(cx, op) {
            lower(&mut Code::before(cx, op), op, &mut writes)?;
            op.erase(cx);
        }
    }
    Ok(())
}

/// Writes the code of `op` before it.
fn lower(code: &mut Code, op: Op, writes: &mut Writes) -> Result<()> {
    /// Returns from `lower` with the first function whose parameter has the type of `op`.
    macro_rules! dispatch {
        ($($function:expr),* $(,)?) => {$(
            if let Some(view) = op.cast(code) {
                return $function(code, view);
            }
        )*};
    }
    dispatch!(
        |code, op| parallel::lower_parallel(code, op, writes),
        |code, op| parallel::lower_teams(code, op, writes),
        blocks::lower_single,
        blocks::lower_sections,
        blocks::lower_critical,
        blocks::lower_ordered,
        loops::lower_doacross,
        tasks::lower_task,
        tasks::lower_taskgroup,
        tasks::lower_taskwait,
        threadprivate::lower,
    );
    match op.name(code) {
        omp::MaskedOp::NAME | omp::MasterOp::NAME => return blocks::lower_masked(code, op),
        omp::BarrierOp::NAME => Libomp.barrier(code),
        // A flush of everything is also one of any list.
        omp::FlushOp::NAME => code.fence(AtomicOrdering::SeqCst, None),
        omp::TaskyieldOp::NAME => drop(Libomp::call(code, &routines::TASKYIELD, operands![0])),
        _ if is_outermost_wrapper(code, op) => return loops::lower(code, op),
        _ if atomic::is_atomic(code, op) => return atomic::lower(code, op, &Libomp),
        _ => return Err(op.error(code, "cannot be lowered for libomp")),
    }
    Ok(())
}

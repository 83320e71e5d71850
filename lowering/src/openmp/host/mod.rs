//! Lowers constructs to calls of libomp, for the host and for the `cpu` device.

mod libomp;
mod loops;
mod parallel;

use brogue::{Context, Op, Result};
use brogue_dialects::omp;

use self::libomp::Libomp;
use super::atomic;
use super::loops::is_outermost_wrapper;
use super::team::Team;
use crate::code::Code;

/// Lowers every construct in the functions of `module`. Target constructs are gone by now.
pub(super) fn lower_constructs(cx: &mut Context, module: Op) -> Result<()> {
    // Inner ops come first, so a region holds only plain code when it is inlined or outlined. Later ops come before
    // earlier ones, so no op is moved twice when blocks are split.
    for op in super::constructs(cx, module).into_iter().rev() {
        if !op.is_erased(cx) && !super::is_part_of_parent(cx, op) {
            lower(&mut Code::before(cx, op), op)?;
            op.erase(cx);
        }
    }
    Ok(())
}

/// Writes the code of `op` before it.
fn lower(code: &mut Code, op: Op) -> Result<()> {
    if let Some(parallel) = op.cast::<omp::ParallelOp>(code) {
        parallel::lower_parallel(code, parallel)
    } else if let Some(teams) = op.cast::<omp::TeamsOp>(code) {
        parallel::lower_teams(code, teams)
    } else if is_outermost_wrapper(code, op) {
        loops::lower(code, op)
    } else if atomic::is_atomic(code, op) {
        atomic::lower(code, op, &Libomp)
    } else if op.is::<omp::BarrierOp>(code) {
        Libomp.barrier(code);
        Ok(())
    } else {
        Err(op.error(code, "cannot be lowered for libomp"))
    }
}

//! Forks the threads of `parallel` and the teams of `teams`.

use brogue::{Op, Result, Type};
use brogue_devices::routines;
use brogue_dialects::omp::{ParallelOp, ProcBind, TeamsOp};

use super::libomp::Libomp;
use crate::code::{Code, Routine, Writes, copy_constant_variables, operands, rewrite_body};
use crate::openmp::construct::with_own_variables;
use crate::recipe::check_clauses;

pub(super) fn lower_parallel(code: &mut Code, op: ParallelOp, writes: &mut Writes) -> Result<()> {
    check_clauses(code, op.op(), &["if", "num_threads", "private", "proc_bind", "reduction"])?;
    let mut threads = op.num_threads(code).map(|count| code.saturate(count, Type::I32));
    if let Some(condition) = op.if_expr(code) {
        // Zero asks for the default, and a team of one is an inactive region.
        let wanted = threads.unwrap_or_else(|| code.int(Type::I32, 0));
        threads = Some(code.select(condition, wanted, 1));
    }
    if let Some(threads) = threads {
        Libomp::call(code, &routines::PUSH_NUM_THREADS, operands![threads]);
    }
    if let Some(kind) = op.proc_bind_kind(code) {
        let policy: i64 = match kind {
            ProcBind::Close => 3,
            ProcBind::Spread => 4,
            _ => 2,
        };
        Libomp::call(code, &routines::PUSH_PROC_BIND, operands![policy]);
    }
    fork(code, op.op(), &routines::FORK_CALL, "__brogue_parallel", writes)
}

pub(super) fn lower_teams(code: &mut Code, op: TeamsOp, writes: &mut Writes) -> Result<()> {
    check_clauses(code, op.op(), &["if", "num_teams", "private", "reduction", "thread_limit"])?;
    let unspecified = code.int(Type::I32, 0);
    let given = [op.num_teams_lower(code), op.num_teams_upper(code), op.thread_limit(code)];
    let [lower, upper, limit] = given.map(|count| Some(code.saturate(count?, Type::I32)));
    let (mut upper, limit) = (upper.unwrap_or(unspecified), limit.unwrap_or(unspecified));
    let mut lower = lower.unwrap_or(upper);
    if let Some(condition) = op.if_expr(code) {
        (lower, upper) = (code.select(condition, lower, 1), code.select(condition, upper, 1));
    }
    if [upper, limit] != [unspecified; 2] {
        Libomp::call(code, &routines::PUSH_NUM_TEAMS, operands![lower, upper, limit]);
    }
    fork(code, op.op(), &routines::FORK_TEAMS, "__brogue_teams", writes)
}

/// Outlines the region of `op` and has libomp call it in each thread.
fn fork(code: &mut Code, op: Op, routine: &Routine, stem: &str, writes: &mut Writes) -> Result<()> {
    let region = op.regions(code)[0];
    rewrite_body(code, region, |code, body| {
        with_own_variables(code, op, &Libomp, |code, _| {
            code.inline(body, &[]);
            Ok(())
        })
    })?;
    copy_constant_variables(code, op, writes);
    // The two leading parameters point to thread numbers.
    let outlined = code.outline(region, stem, &[code.ptr, code.ptr])?;
    let (record, function) = (outlined.pack_on_stack(code), code.address_of(outlined.function.op()));
    let location = Libomp::location(code);
    code.call(routine, operands![location, 1, function, record]);
    Ok(())
}

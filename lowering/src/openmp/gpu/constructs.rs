//! Replaces each construct of a function with plain code, but for the parallel regions that wake a kernel's lanes.

use brogue::{Context, InsertPoint, Op, Result, Type, Value};
use brogue_devices::gpu::machine::Register;
use brogue_dialects::llvm::AtomicOrdering;
use brogue_dialects::omp::{self, ParallelOp, TeamsOp};

use super::lanes::{Lanes, Threads};
use super::{Scope, broadcast, late_thread_limit, loops, queries};
use crate::code::Code;
use crate::openmp::construct::{with_closing_barrier, with_own_variables};
use crate::openmp::loops::is_outermost_wrapper;
use crate::openmp::team::Team;
use crate::openmp::{atomic, constructs, is_part_of_parent};
use crate::outline::Plan;
use crate::recipe::check_clauses;

/// A GPU has no places to bind threads to, and OpenMP then gives `proc_bind` no effect.
const PARALLEL_CLAUSES: [&str; 5] = ["if", "num_threads", "private", "proc_bind", "reduction"];

/// Each task runs at once, on the thread that meets it. That satisfies every dependence.
const TASK_CLAUSES: &[&str] = &["depend", "final", "if", "in_reduction", "mergeable", "priority", "private", "untied"];

/// `plan` is that of a kernel.
pub(super) fn lower_all(cx: &mut Context, scope: &mut Scope, plan: Option<&Plan>) -> Result<()> {
    queries::answer_all(cx, scope)?;
    // Inner ops come first, so that a region holds only plain code when it is inlined.
    for op in constructs(cx, scope.function.op()).into_iter().rev() {
        if op.is_erased(cx) || is_part_of_parent(cx, op) {
            continue;
        }
        let lanes = scope.lanes_at(cx, op);
        let code = &mut Code::before(cx, op);
        match (scope.forks.remove(&op), op.cast::<ParallelOp>(code)) {
            (Some(threads), Some(parallel)) => {
                let is_in_teams = op.ancestors(code).any(|outer| outer.is::<TeamsOp>(code));
                let limit = plan.filter(|_| is_in_teams).and_then(|plan| late_thread_limit(code, plan));
                scope.forks.insert(lower_fork(code, parallel, Lanes { threads, ..lanes }, limit)?, threads);
            }
            _ => lower(code, op, lanes, plan)?,
        }
        op.erase(cx);
    }
    // Recipes may have brought more.
    queries::answer_all(cx, scope)
}

/// Writes the code of `op` before it.
fn lower(code: &mut Code, op: Op, lanes: Lanes, plan: Option<&Plan>) -> Result<()> {
    if is_outermost_wrapper(code, op) {
        return loops::lower(code, op, lanes, plan);
    }
    if atomic::is_atomic(code, op) {
        return atomic::lower(code, op, &lanes);
    }
    if let Some(single) = op.cast(code) {
        return lower_single(code, single, lanes);
    }
    let alone = Lanes { threads: lanes.threads.serialized(), ..lanes };
    match op.name(code) {
        TeamsOp::NAME if plan.is_some() => lower_teams(code, op, lanes),
        ParallelOp::NAME => inline(code, op, alone, &PARALLEL_CLAUSES),
        omp::TaskOp::NAME => inline_tasks(code, op, alone, TASK_CLAUSES),
        omp::TaskgroupOp::NAME => inline_tasks(code, op, alone, &["task_reduction"]),
        omp::OrderedRegionOp::NAME => inline(code, op, alone, &["simd"]),
        // Cancellation is off, as `omp_get_cancellation` says, and OpenMP then ignores these.
        omp::CancelOp::NAME | omp::CancellationPointOp::NAME => check_clauses(code, op, &["cancel_directive", "if"]),
        omp::TaskwaitOp::NAME => check_clauses(code, op, &["depend", "nowait"]),
        omp::TaskyieldOp::NAME => Ok(()),
        omp::OrderedOp::NAME => check_clauses(code, op, &["doacross"]),
        omp::SectionsOp::NAME => lower_sections(code, op, lanes),
        omp::MasterOp::NAME | omp::MaskedOp::NAME => {
            let filter = op.cast::<omp::MaskedOp>(code).and_then(|masked| masked.filtered_thread_id(code));
            let chosen = filter.unwrap_or_else(|| code.i64(0));
            lanes.on_thread(code, chosen, |code| inline(code, op, lanes, &["filter"]))
        }
        omp::CriticalOp::NAME => {
            let name = op.attribute(code, "name").and_then(|name| name.as_symbol(code)).unwrap_or_default();
            let (lock, body) = (format!("critical_{name}"), op.regions(code)[0]);
            lanes.exclusively(code, &lock, &mut |code| drop(code.inline(body, &[])));
            Ok(())
        }
        omp::BarrierOp::NAME => {
            lanes.barrier(code);
            Ok(())
        }
        omp::FlushOp::NAME => {
            code.fence(AtomicOrdering::SeqCst, None);
            Ok(())
        }
        _ => Err(op.error(code, "cannot be lowered for a GPU")),
    }
}

/// Inlines the region of `op`, with its private copies and accumulators.
fn inline(code: &mut Code, op: Op, lanes: Lanes, handled: &[&str]) -> Result<()> {
    check_clauses(code, op, handled)?;
    with_own_variables(code, op, &lanes, |code, _| {
        code.inline(op.regions(code)[0], &[]);
        Ok(())
    })
}

/// The tasks of a group run one after another on one thread, so they reduce straight into the variables.
fn inline_tasks(code: &mut Code, op: Op, lanes: Lanes, handled: &[&str]) -> Result<()> {
    let reduced = match (op.cast::<omp::TaskOp>(code), op.cast::<omp::TaskgroupOp>(code)) {
        (Some(task), _) => task.in_reduction_vars(code),
        (_, group) => group.map_or(&[][..], |group| group.task_reduction_vars(code)),
    };
    // Theirs are the first arguments of the region.
    let pairs: Vec<_> = op.regions(code)[0].arguments(code).iter().copied().zip(reduced.iter().copied()).collect();
    for (argument, variable) in pairs {
        argument.replace_uses(code, variable);
    }
    inline(code, op, lanes, handled)
}

fn lower_single(code: &mut Code, single: omp::SingleOp, lanes: Lanes) -> Result<()> {
    with_closing_barrier(code, single.op(), &lanes, |code| {
        lanes.on_first_thread(code, |code| inline(code, single.op(), lanes, &["copyprivate", "nowait", "private"]))?;
        broadcast::copy_private(code, single, lanes)
    })
}

fn lower_teams(code: &mut Code, op: Op, lanes: Lanes) -> Result<()> {
    let handled = ["if", "num_teams", "private", "reduction", "thread_limit"];
    let Some(teams) = op.cast::<TeamsOp>(code).filter(|_| lanes.counts_own_teams) else {
        return inline(code, op, lanes, &handled);
    };
    let mut size = lanes.machine.read(code, Register::BlockCount);
    if let Some(most) = teams.num_teams_upper(code) {
        let most = code.saturate(most, Type::I64);
        size = code.min(size, most);
    }
    if let Some(condition) = teams.if_expr(code) {
        size = code.select(condition, size, 1);
    }
    let (stored, block) = (lanes.league_size(code), lanes.machine.read(code, Register::Block));
    code.store(size, stored);
    let is_needed = code.less(block, size);
    code.when(is_needed, |code| inline(code, op, lanes, &handled))
}

/// Returns a new `omp.parallel` that has no clauses, because plain code does their work.
fn lower_fork(code: &mut Code, parallel: ParallelOp, lanes: Lanes, limit: Option<Value>) -> Result<Op> {
    if lanes.threads == Threads::Part {
        let mut size = lanes.machine.read(code, Register::LaneCount);
        for most in parallel.num_threads(code).into_iter().chain(limit) {
            let most = code.saturate(most, Type::I64);
            size = code.min(size, most);
        }
        size = code.max(size, 1);
        if let Some(condition) = parallel.if_expr(code) {
            size = code.select(condition, size, 1);
        }
        let stored = lanes.team_size(code);
        code.store(size, stored);
    }
    let fork = ParallelOp::build(code.builder()).finish();
    let block = fork.body(code).add_block(code, &[]);
    let exit = omp::TerminatorOp::build(&mut code.builder().at(InsertPoint::End(block))).finish().op();
    code.at(InsertPoint::Before(exit), |code| inline(code, parallel.op(), lanes, &PARALLEL_CLAUSES))?;
    Ok(fork.op())
}

fn lower_sections(code: &mut Code, op: Op, lanes: Lanes) -> Result<()> {
    check_clauses(code, op, &["nowait", "private", "reduction"])?;
    let sections: Vec<omp::SectionOp> = op.regions(code)[0].ops(code).filter_map(|op| op.cast(code)).collect();
    let deal = |code: &mut Code, variables: &[Value]| {
        let count = lanes.thread(code).count;
        for (section, number) in sections.into_iter().zip(0..) {
            let number = code.i64(number);
            let owner = code.urem(number, count);
            lanes.on_thread(code, owner, |code| code.inline(section.body(code), variables));
        }
        Ok(())
    };
    with_closing_barrier(code, op, &lanes, |code| with_own_variables(code, op, &lanes, deal))
}

//! Lowers a device module to GPU kernels that need no OpenMP runtime on the device.
//!
//! A team is a block of the grid, and a thread is a lane of that block. Only [`Machine`] knows which GPU it is for, so
//! `sim` runs the very code that NVIDIA's and AMD's cards get.

mod broadcast;
mod calls;
mod constructs;
mod kernel;
mod lanes;
mod loops;
mod queries;
mod reductions;
mod serial;
mod sharing;
mod sim_launcher;
mod simd;
mod thread_limit;

use std::collections::HashMap;

use brogue::{Context, Op, Result, Value};
use brogue_devices::gpu::machine::Machine;
use brogue_devices::gpu::{alignment, cycles, helpers, library, maths, sim_checks, spaces};
use brogue_devices::symbols::is_kernel;
use brogue_dialects::llvm::FuncOp;
use brogue_dialects::omp::ParallelOp;

use self::lanes::{Lanes, Threads};
use super::host;
use crate::outline::Plan;

/// Where the count of nested parallel regions stops, so that a recursive function has only a few copies.
const DEEPEST_LEVEL: usize = 4;

pub(super) fn lower(cx: &mut Context, module: Op, machine: Machine) -> Result<()> {
    // Each task runs at once, so one is as good as many.
    host::expand_taskloops(cx, module, |code| code.i64(1))?;
    calls::trap_in_unnamed_methods(cx, module);
    simd::spread_all(cx, module);
    reductions::skip_teams(cx, module);
    let kernels = module.regions(cx)[0].ops(cx).filter(|&op| is_kernel(cx, op)).filter_map(|op| op.cast::<FuncOp>(cx));
    let plans: Vec<(FuncOp, Plan)> = kernels.map(|kernel| (kernel, Plan::of_kernel(cx, kernel.body(cx)))).collect();
    let kernels: Vec<FuncOp> = plans.iter().map(|&(kernel, _)| kernel).collect();
    let shared_with_callees = plans.iter().any(|(_, plan)| may_idle_blocks(cx, plan));
    thread_limit::keep(cx, module, &plans, machine);

    let mut scopes: Vec<Scope> =
        plans.iter().map(|(kernel, plan)| Scope::of_kernel(cx, *kernel, plan, machine)).collect();
    let callees = calls::specialize(cx, module, &scopes, Lanes::initial(machine, shared_with_callees))?;
    for scope in &mut scopes {
        scope.lanes.counts_own_teams |= shared_with_callees && !callees.is_empty();
    }
    for mut scope in callees {
        constructs::lower_all(cx, &mut scope, None)?;
    }
    for (mut scope, (_, plan)) in scopes.into_iter().zip(plans) {
        kernel::lower(cx, &mut scope, &plan)?;
    }
    cycles::break_all(cx, module, &kernels)?;
    library::adapt_calls(cx, module, machine);
    helpers::inline_all(cx, module);
    maths::lower(cx, module, machine);
    library::drop_unused_declarations(cx, module);
    alignment::state_all(cx, module);
    spaces::legalize(cx, module, machine);
    if machine == Machine::Sim {
        sim_checks::add_all(cx, module);
    }
    Ok(())
}

/// A function, and who runs each part of it.
struct Scope {
    function: FuncOp,
    /// Who runs the code that is in no parallel region.
    lanes: Lanes,
    /// In a kernel, the parallel regions that wake the team's other lanes. Any other runs on the lane that meets it.
    forks: HashMap<Op, Threads>,
}

impl Scope {
    fn of_kernel(cx: &Context, function: FuncOp, plan: &Plan, machine: Machine) -> Self {
        let is_limited = late_thread_limit(cx, plan).is_some();
        let is_uniform = plan.has_one_team_size(cx);
        let threads_of = |parallel: &ParallelOp| {
            let has_all_lanes = is_uniform || parallel.num_threads(cx).is_none();
            let is_whole = !is_limited && parallel.if_expr(cx).is_none() && has_all_lanes;
            (parallel.op(), if is_whole { Threads::Block } else { Threads::Part })
        };
        let lanes = Lanes::initial(machine, may_idle_blocks(cx, plan));
        Self { function, lanes, forks: plan.parallels.iter().map(threads_of).collect() }
    }

    /// Returns who runs `op`.
    fn lanes_at(&self, cx: &Context, op: Op) -> Lanes {
        let around: Vec<Op> = op.ancestors(cx).filter(|op| op.is::<ParallelOp>(cx)).collect();
        let threads = around.iter().rev().fold(self.lanes.threads, |outer, parallel| {
            self.forks.get(parallel).copied().unwrap_or(outer.serialized())
        });
        Lanes { threads, level: DEEPEST_LEVEL.min(self.lanes.level + around.len()), ..self.lanes }
    }
}

/// Tells whether the league may be smaller than the grid, because the host could not work out its size.
fn may_idle_blocks(cx: &Context, plan: &Plan) -> bool {
    plan.teams.is_some_and(|teams| teams.if_expr(cx).is_some() || teams.num_teams_upper(cx) != plan.num_teams)
}

/// Returns a `thread_limit` that only the kernel can compute.
fn late_thread_limit(cx: &Context, plan: &Plan) -> Option<Value> {
    plan.teams?.thread_limit(cx).filter(|_| plan.thread_limit.is_none())
}

//! Answers the calls of OpenMP's routines from the grid and from where each call stands.

use brogue::{Context, Op, Result, Type, Value};
use brogue_devices::gpu::machine::Register;
use brogue_dialects::llvm::ICmpPredicate;

use super::lanes::{Lanes, Threads};
use super::{DEEPEST_LEVEL, Scope, thread_limit};
use crate::code::Code;
use crate::openmp::{identity, library_routine};

pub(super) fn answer_all(cx: &mut Context, scope: &Scope) -> Result<()> {
    let calls: Vec<(Op, String)> =
        scope.function.nested_ops(cx).filter_map(|call| Some((call, library_routine(cx, call)?))).collect();
    for (call, name) in calls {
        let (lanes, arguments) = (scope.lanes_at(cx, call), call.operands(cx).to_vec());
        let code = &mut Code::before(cx, call);
        let (Some(value), &[result]) = (answer(code, &name, &arguments, lanes), call.results(code)) else {
            return Err(call.error(cx, format_args!("calls `{name}`, which a GPU kernel does not have")));
        };
        let value = code.convert(value, result.ty(code));
        if value.ty(code) != result.ty(code) {
            return Err(call.error(cx, format_args!("calls `{name}` for a result of another type than it has")));
        }
        call.replace_with(cx, &[value]);
    }
    Ok(())
}

fn answer(code: &mut Code, name: &str, arguments: &[Value], lanes: Lanes) -> Option<Value> {
    // Only the outermost parallel region is ever active.
    let active = Lanes { threads: lanes.threads.outermost(), ..lanes };
    let level = (lanes.level < DEEPEST_LEVEL).then_some(lanes.level as i64);
    Some(match (name.strip_prefix("omp_")?, arguments) {
        ("get_thread_num", []) => lanes.thread(code).index,
        ("get_num_threads", []) => lanes.thread(code).count,
        ("get_team_num", []) => lanes.team(code).index,
        ("get_num_teams", []) => lanes.team(code).count,
        ("get_max_threads", []) if lanes.threads != Threads::Initial => code.i64(1),
        ("get_max_threads", []) => {
            let (count, limit) =
                (lanes.machine.read(code, Register::LaneCount), thread_limit::read(code, lanes.machine));
            code.min(count, limit)
        }
        ("get_thread_limit", []) => thread_limit::read(code, lanes.machine),
        ("get_num_procs", []) => lanes.machine.read(code, Register::LaneCount),
        ("in_parallel" | "get_active_level", []) => {
            let count = active.thread(code).count;
            let others = code.sub(count, 1);
            code.min(others, 1)
        }
        ("get_level", []) => code.i64(level?),
        ("get_ancestor_thread_num", &[asked]) if asked.ty(code).is_integer(code) => {
            let (level, index) = (level?, active.thread(code).index);
            at_level(code, asked, level, index, 0)
        }
        ("get_team_size", &[asked]) if asked.ty(code).is_integer(code) => {
            let (level, count) = (level?, active.thread(code).count);
            at_level(code, asked, level, count, 1)
        }
        ("get_max_active_levels" | "get_supported_active_levels", []) => code.i64(1),
        ("is_initial_device" | "get_dynamic" | "get_nested" | "get_cancellation", []) => code.i64(0),
        ("get_proc_bind" | "get_num_places" | "get_max_task_priority", []) => code.i64(0),
        ("get_wtime", []) => {
            let ticks = lanes.machine.clock(code);
            seconds(code, ticks, lanes)
        }
        ("get_wtick", []) => {
            let one = code.i64(1);
            seconds(code, one, lanes)
        }
        (_, []) => identity::answer(code, name)?,
        _ => return None,
    })
}

/// Returns `first` if level 1 is `asked` for, `other` for another level up to `current`, and else -1.
fn at_level(code: &mut Code, asked: Value, current: i64, first: Value, other: i64) -> Value {
    let asked = code.wide(asked);
    let is_first = code.equal(asked, 1);
    let found = code.select(is_first, first, other);
    let exists = code.compare(asked, ICmpPredicate::Ule, current);
    code.select(exists, found, -1)
}

fn seconds(code: &mut Code, ticks: Value, lanes: Lanes) -> Value {
    let [ticks, rate] = [ticks, lanes.machine.clock_rate(code)].map(|count| code.float_of(count, Type::F64));
    code.fdiv(ticks, rate)
}

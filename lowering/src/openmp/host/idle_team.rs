//! Hides the threads that libomp parks beside the first one of each team in a league.
//!
//! Outside a parallel region OpenMP gives that thread a team of one. libomp counts the parked threads too, so it would
//! leave them a share of a loop, and wait for them at a barrier.

use brogue::{Context, Op, Value};
use brogue_devices::routines;
use brogue_dialects::omp;

use super::libomp::Libomp;
use crate::code::Code;
use crate::openmp::library_routine;

const NEED_WHOLE_TEAM: [&str; 4] =
    [omp::BarrierOp::NAME, omp::SectionsOp::NAME, omp::SingleOp::NAME, omp::WsloopOp::NAME];

/// Guards each construct and query that depends on its team and may run outside a parallel region.
pub(super) fn hide(cx: &mut Context, module: Op) {
    for op in module.descendants(cx) {
        let counts_threads = library_routine(cx, op).is_some_and(|name| name == "omp_get_num_threads");
        let depends_on_team = counts_threads || NEED_WHOLE_TEAM.contains(&op.name(cx));
        if !depends_on_team || op.ancestors(cx).any(|outer| outer.is::<omp::ParallelOp>(cx)) {
            continue;
        }
        match (op.results(cx), op.next(cx)) {
            (&[count], _) if count.ty(cx).is_integer(cx) => answer_one(&mut Code::before(cx, op), count),
            ([], Some(next)) => serialize(&mut Code::before(cx, op), next),
            _ => {}
        }
    }
}

fn answer_one(code: &mut Code, count: Value) {
    let (is_outside, threads) = (is_outside_parallel(code), Libomp::thread_count(code));
    let one = code.i64(1);
    let answer = code.select(is_outside, one, threads);
    let answer = code.convert(answer, count.ty(code));
    count.replace_uses(code, answer);
}

/// Gives the code from the cursor up to `end` a true team of one, where threads are parked.
fn serialize(code: &mut Code, end: Op) {
    let (is_outside, threads) = (is_outside_parallel(code), Libomp::thread_count(code));
    let has_others = code.differ(threads, 1);
    let are_parked = code.and(is_outside, has_others);
    code.when(are_parked, |code| Libomp::call(code, &routines::SERIALIZED_PARALLEL, &[]));
    code.move_before(end);
    code.when(are_parked, |code| Libomp::call(code, &routines::END_SERIALIZED_PARALLEL, &[]));
}

fn is_outside_parallel(code: &mut Code) -> Value {
    let level = code.ask(&routines::GET_LEVEL, &[]);
    code.equal(level, 0)
}

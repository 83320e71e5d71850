//! Schedules `distribute`, worksharing and `simd` loops on libomp's threads.

use brogue::{Op, Result, Type, Value};
use brogue_devices::routines;
use brogue_dialects::omp::{DoacrossKind, OrderedOp, ScheduleKind, ScheduleModifier, WsloopOp};

use super::libomp::Libomp;
use crate::code::{Code, Dimension, Operand, operands};
use crate::openmp::iterations::Range;
use crate::openmp::loops::{self, Loop};
use crate::recipe::{check_clauses, unsupported};

// libomp's numbers for schedules, and what is added to them.
const STATIC_CHUNKED: i64 = 33;
const STATIC: i64 = 34;
const DYNAMIC: i64 = 35;
const GUIDED: i64 = 36;
const RUNTIME: i64 = 37;
const ORDERED: i64 = 32;
const MONOTONIC: i64 = 1 << 29;
const NONMONOTONIC: i64 = 1 << 30;

/// Writes the loop of the wrapper `outermost` at the cursor.
pub(super) fn lower(code: &mut Code, outermost: Op) -> Result<()> {
    loops::lower(code, outermost, &Libomp, &["ordered"], |code, whole| {
        let doacross_depth = whole.wsloop.and_then(|wsloop| wsloop.ordered(code)).filter(|&depth| depth > 0);
        if let Some(depth) = doacross_depth {
            start_doacross(code, outermost, whole, depth as usize)?;
        }
        match whole.distribute {
            Some(distribute) => {
                let (team, chunk) = (Libomp::team(code), distribute.dist_schedule_chunk_size(code));
                whole.all.share(code, team, chunk, |code, range| run_in_team(code, whole, range));
            }
            None => run_in_team(code, whole, whole.all),
        }
        if doacross_depth.is_some() {
            Libomp::call(code, &routines::DOACROSS_FINI, &[]);
        }
        Ok(())
    })
}

/// Runs one team's iterations.
fn run_in_team(code: &mut Code, whole: &Loop, range: Range) {
    let Some(wsloop) = whole.wsloop else { return whole.run_range(code, range) };
    let (chunk, is_ordered) = (wsloop.schedule_chunk(code), wsloop.ordered(code) == Some(0));
    let schedule = match wsloop.schedule_kind(code) {
        Some(ScheduleKind::Dynamic) => DYNAMIC,
        Some(ScheduleKind::Guided) => GUIDED,
        Some(ScheduleKind::Runtime) => RUNTIME,
        _ if is_ordered => chunk.map_or(STATIC, |_| STATIC_CHUNKED),
        _ => {
            // A static schedule is plain arithmetic, which needs no call for each chunk.
            let thread = Libomp::thread(code);
            return range.share(code, thread, chunk, |code, range| whole.run_range(code, range));
        }
    };
    let schedule = schedule + modifier(code, wsloop);
    dispatch(code, range, schedule, chunk, |code, chunk| {
        if !is_ordered {
            return whole.run_range(code, chunk);
        }
        code.for_each(chunk.begin, chunk.end, 1, |code, index| {
            whole.run_one(code, index);
            Libomp::call(code, &routines::DISPATCH_FINI, &[]);
        });
    });
}

fn modifier(code: &Code, wsloop: WsloopOp) -> i64 {
    match (wsloop.ordered(code), wsloop.schedule_mod(code)) {
        (Some(0), _) => ORDERED,
        (Some(_), _) | (_, Some(ScheduleModifier::Monotonic)) => MONOTONIC,
        _ => NONMONOTONIC,
    }
}

/// Runs `body` on each chunk of `range` that libomp gives this thread.
fn dispatch(code: &mut Code, range: Range, schedule: i64, chunk: Option<Value>, body: impl FnOnce(&mut Code, Range)) {
    // libomp multiplies the chunk by a count of its own.
    let chunk = chunk.map_or(Operand::Number(1), |chunk| range.fit(code, chunk).into());
    let last = code.sub(range.end, 1);
    Libomp::call(code, &routines::DISPATCH_INIT, operands![schedule, range.begin, last, 1, chunk]);
    let [is_last, lower, upper, stride] = [Type::I32, Type::I64, Type::I64, Type::I64].map(|ty| code.alloca(ty));
    code.repeat_while(
        &[],
        |code, _| {
            let more = Libomp::ask(code, &routines::DISPATCH_NEXT, operands![is_last, lower, upper, stride]);
            code.differ(more, 0)
        },
        |code, _| {
            let (begin, last) = (code.load(Type::I64, lower), code.load(Type::I64, upper));
            let end = code.add(last, 1);
            body(code, Range { begin, end });
            Vec::new()
        },
    );
}

/// Tells libomp the first value, the last value and the step of each loop that `ordered(depth)` covers.
fn start_doacross(code: &mut Code, wrapper: Op, whole: &Loop, depth: usize) -> Result<()> {
    let dimensions = Dimension::of_nest(code, whole.nest, |_, value| value);
    let deeper = || unsupported(code, wrapper, "an `ordered` clause that is deeper than its loop nest");
    let mut numbers = Vec::new();
    for dimension in dimensions.get(..depth).ok_or_else(deeper)? {
        // libomp would take a loop with no iterations for a vast one.
        let trips = code.max(dimension.trips, 1);
        let last_index = code.sub(trips, 1);
        numbers.extend([dimension.lower, dimension.variable(code, last_index), dimension.step]);
    }
    let bounds = wide_array(code, &numbers);
    Libomp::call(code, &routines::DOACROSS_INIT, operands![depth as i64, bounds]);
    Ok(())
}

/// Lowers the `ordered` directive that stands alone.
pub(super) fn lower_doacross(code: &mut Code, op: OrderedOp) -> Result<()> {
    check_clauses(code, op.op(), &["doacross"])?;
    let routine = match op.doacross_depend_type(code) {
        Some(DoacrossKind::Source) => &routines::DOACROSS_POST,
        _ => &routines::DOACROSS_WAIT,
    };
    let (numbers, depth) = (op.doacross_depend_vars(code).to_vec(), op.doacross_num_loops(code).unwrap_or(0) as usize);
    if depth == 0 || numbers.len() % depth != 0 || !numbers.iter().all(|number| number.ty(code).is_integer(code)) {
        return Err(unsupported(code, op.op(), "a `depend_vec` that names no whole iterations"));
    }
    for iteration in numbers.chunks(depth) {
        let iteration = wide_array(code, iteration);
        Libomp::call(code, routine, operands![iteration]);
    }
    Ok(())
}

fn wide_array(code: &mut Code, numbers: &[Value]) -> Value {
    let numbers: Vec<Value> = numbers.iter().map(|&number| code.wide(number)).collect();
    code.spill_all(&numbers)
}

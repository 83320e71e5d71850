//! The task in which a device construct runs, as its `nowait` and `depend` clauses ask (13.8).

use brogue::{Context, Op, Value};
use brogue_devices::maps::entries::{Entry, bits};
use brogue_dialects::{llvm, omp};

use super::maps;
use crate::code::{Code, fill_construct, root_of, wait_for_dependences};

/// Writes `body`, which passes `entries` to the runtime, so that it runs once the dependences of `op` are met.
pub(super) fn run(code: &mut Code, op: Op, entries: &[Entry], body: impl FnOnce(&mut Code)) {
    let depend = omp::DependClause::of(code, op);
    let variables: Vec<Value> = depend.map_or(Vec::new(), |clause| clause.depend_vars(code).to_vec());
    let nowait = omp::NowaitClause::of(code, op).is_some_and(|clause| clause.nowait(code));
    if nowait && !copies_variables(code, op) && !entries.iter().any(|entry| is_short_lived(code, entry)) {
        // An ordinary task, because libomp's helper threads would give a `cpu` kernel one thread, or hang.
        let task = omp::TaskOp::build(code.builder()).depend_vars(variables).finish().op();
        code.copy_attributes(op, task, &[("depend_kinds", "depend_kinds")]);
        return fill_construct(code, task, &[], body);
    }
    wait_for_dependences(code, op);
    body(code);
}

/// Tells whether the kernel takes a first value from a mapped variable, which the thread may change as it goes on.
fn copies_variables(cx: &Context, op: Op) -> bool {
    let Some(target) = op.cast::<omp::TargetOp>(cx) else { return false };
    maps::private_originals(cx, target).any(|map| map.map_capture_type(cx) != omp::CaptureKind::ByCopy)
}

/// Tells whether the runtime reads memory that may have changed, or gone, by the time that a deferred task runs.
fn is_short_lived(cx: &Context, entry: &Entry) -> bool {
    // Flang maps a dummy argument through a copy of its descriptor.
    let is_on_stack = root_of(cx, entry.begin).defining_op(cx).is_some_and(|op| op.is::<llvm::AllocaOp>(cx));
    entry.bits & bits::PRIVATE != 0 || (entry.is_shape && is_on_stack)
}

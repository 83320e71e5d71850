//! Rewrites `cancel` and `cancellation point` as branches out of their regions.
//!
//! A thread that leaves a cancelled loop or `sections` skips the rest of its share. libomp keeps one request for each
//! team and cannot say which kind a barrier cleared, so a `parallel` region has a flag of its own.

use std::collections::{HashMap, HashSet};

use brogue::{Builder, Context, InsertPoint, Op, Result, Type, Value};
use brogue_devices::routines;
use brogue_dialects::llvm::AtomicOrdering;
use brogue_dialects::omp::{self, CancelledConstruct};

use super::libomp::Libomp;
use crate::code::{Code, operands};
use crate::openmp::constructs;
use crate::openmp::team::Team;
use crate::recipe::{check_clauses, unsupported};

#[derive(Default)]
struct Cancellation {
    /// The flag that says a construct is cancelled. That of a `parallel` is shared, and the others are each thread's.
    flags: HashMap<Op, Value>,
    /// The barriers that must clear a request to cancel the worksharing construct before them.
    clearing: HashSet<Op>,
}

pub(super) fn lower_all(cx: &mut Context, module: Op) -> Result<()> {
    let (mut cancellation, all) = (Cancellation::default(), constructs(cx, module));
    for &op in all.iter().rev() {
        if let Some(clause) = omp::CancelledConstructClause::of(cx, op) {
            let kind = clause.cancel_directive(cx);
            cancellation.lower(&mut Code::before(cx, op), op, kind)?;
            op.erase(cx);
        }
    }
    for op in all {
        if let Some(&flag) = cancellation.flags.get(&op).filter(|_| op.is::<omp::ParallelOp>(cx)) {
            watch_barriers(cx, op, flag)?;
        }
    }
    for barrier in constructs(cx, module).into_iter().filter(|op| cancellation.clearing.contains(op)) {
        Libomp::call(&mut Code::before(cx, barrier), &routines::CANCEL_BARRIER, &[]);
        barrier.erase(cx);
    }
    Ok(())
}

impl Cancellation {
    fn lower(&mut self, code: &mut Code, op: Op, kind: CancelledConstruct) -> Result<()> {
        check_clauses(code, op, &["cancel_directive", "if"])?;
        let parent = op.parent(code).expect("a construct is in a function");
        let (expected, request): (&str, i64) = match kind {
            CancelledConstruct::Parallel => (omp::ParallelOp::NAME, 1),
            CancelledConstruct::Loop => (omp::LoopNestOp::NAME, 2),
            CancelledConstruct::Sections => (omp::SectionOp::NAME, 3),
            _ => (omp::TaskOp::NAME, 4),
        };
        if parent.name(code) != expected {
            return Err(unsupported(code, op, format_args!("no `{expected}` directly around it")));
        }
        let is_request = code.int(Type::I1, op.is::<omp::CancelOp>(code).into());
        let is_request = op.cast::<omp::CancelOp>(code).and_then(|cancel| cancel.if_expr(code)).unwrap_or(is_request);
        if kind == CancelledConstruct::Parallel {
            let flag = self.flag(code, parent, |_, _| ());
            code.when(is_request, |code| {
                let is_enabled = code.ask(&routines::GET_CANCELLATION, &[]);
                code.store_atomically(is_enabled, flag, AtomicOrdering::Monotonic);
            });
            leave_if_set(code, flag);
            return Ok(());
        }
        code.when(is_request, |code| Libomp::call(code, &routines::CANCEL, operands![request]));
        let mut answer = Libomp::ask(code, &routines::CANCELLATION_POINT, operands![request]);
        if kind != CancelledConstruct::Taskgroup {
            let flag = self.worksharing_flag(code, parent);
            code.store(answer, flag);
        }
        answer = code.differ(answer, 0);
        leave_if(code, answer);
        Ok(())
    }

    /// Returns the flag of the construct that runs `part`: a loop nest or a section.
    fn worksharing_flag(&mut self, code: &mut Code, part: Op) -> Value {
        let sharing = part.parent(code).expect("a wrapper or `omp.sections` holds it");
        let is_wrapper = |op: &Op| omp::LoopWrapperInterface::of(code, *op).is_some();
        let construct = part.ancestors(code).take_while(is_wrapper).last().unwrap_or(sharing);
        let mut barrier = None;
        let flag = self.flag(code, construct, |code, flag| {
            for part in sharing.regions(code)[0].ops(code).collect::<Vec<Op>>() {
                if let Some(first) = part.regions(code).first().and_then(|body| body.ops(code).next()) {
                    code.at(InsertPoint::Before(first), |code| leave_if_set(code, flag));
                }
            }
            barrier = Some(separate_barrier(code, sharing, construct));
        });
        self.clearing.extend(barrier);
        flag
    }

    /// Returns the flag of `construct`. `prepare` runs when that is first asked for.
    fn flag(&mut self, code: &mut Code, construct: Op, prepare: impl FnOnce(&mut Code, Value)) -> Value {
        *self.flags.entry(construct).or_insert_with(|| {
            let flag = code.at(InsertPoint::Before(construct), |code| {
                let zero = code.int(Type::I32, 0);
                code.spill(zero)
            });
            prepare(code, flag);
            flag
        })
    }
}

/// Makes each barrier of a `parallel` region a way out, and has threads that leave in another way meet them there.
fn watch_barriers(cx: &mut Context, parallel: Op, flag: Value) -> Result<()> {
    let binds_here = |op: &Op| op.ancestors(cx).find(|op| op.is::<omp::ParallelOp>(cx)) == Some(parallel);
    let (mut exits, mut barriers) = (Vec::new(), Vec::new());
    for op in parallel.nested_ops(cx).filter(|op| op.dialect(cx) == "omp").filter(binds_here).collect::<Vec<Op>>() {
        let is_direct = op.parent(cx) == Some(parallel);
        let is_barrier = op.is::<omp::BarrierOp>(cx);
        let shares_work = [omp::WsloopOp::NAME, omp::SectionsOp::NAME, omp::SingleOp::NAME].contains(&op.name(cx));
        let waits_at_end = shares_work && op.attribute(cx, "nowait").is_none();
        let hidden = ["private_needs_barrier", "copyprivate_syms", "linear_var_types"];
        let waits_inside = shares_work && hidden.iter().any(|name| op.attribute(cx, name).is_some());
        if waits_inside || (!is_direct && (is_barrier || waits_at_end)) {
            return Err(unsupported(cx, op, "a barrier that a cancelled `omp.parallel` could not leave"));
        } else if is_barrier {
            barriers.push(op);
        } else if waits_at_end {
            barriers.push(separate_barrier(cx, op, op));
        } else if is_direct && op.is::<omp::TerminatorOp>(cx) {
            exits.push(op);
        }
    }
    for op in exits.into_iter().chain(barriers) {
        let code = &mut Code::before(cx, op);
        Libomp::call(code, &routines::CANCEL_BARRIER, &[]);
        let seen = code.load_atomically(Type::I32, flag, AtomicOrdering::Monotonic);
        // All read the flag before any can go on and set it.
        Libomp.barrier(code);
        if op.is::<omp::BarrierOp>(code) {
            let is_cancelled = code.differ(seen, 0);
            leave_if(code, is_cancelled);
            op.erase(code);
        }
    }
    Ok(())
}

/// Turns the closing barrier of `sharing` into an op after `construct`, which is or holds it.
fn separate_barrier(cx: &mut Context, sharing: Op, construct: Op) -> Op {
    sharing.set_attribute(cx, "nowait", brogue::Attribute::UNIT);
    omp::BarrierOp::build(&mut Builder::after(cx, construct)).finish().op()
}

fn leave_if_set(code: &mut Code, flag: Value) {
    let value = code.load_atomically(Type::I32, flag, AtomicOrdering::Monotonic);
    let is_set = code.differ(value, 0);
    leave_if(code, is_set);
}

/// Ends the region in which the cursor stands, if `condition` holds.
fn leave_if(code: &mut Code, condition: Value) {
    let is_iteration = code.anchor().parent(code).is_some_and(|parent| parent.is::<omp::LoopNestOp>(code));
    let (head, rest) = code.split();
    let exit = code.new_block(rest, &[]);
    let builder = &mut code.builder().at(InsertPoint::End(exit));
    if is_iteration {
        omp::YieldOp::build(builder).finish().op()
    } else {
        omp::TerminatorOp::build(builder).finish().op()
    };
    code.branch(head, condition, exit, rest);
}

//! Rewrites `taskloop` as a loop that creates an `omp.task` for each part of the iterations.

use brogue::{Attribute, Result, Type, Value};
use brogue_dialects::omp::{self, LoopNestOp, LoopWrapperInterface, TaskOp, TaskloopOp};

use super::libomp::Libomp;
use crate::code::Dimension;
use crate::code::{Code, fill_construct};
use crate::openmp::iterations::Range;
use crate::openmp::loops::{self, Loop};
use crate::openmp::team::Member;
use crate::recipe::{Reduction, check_clauses, unsupported};

/// With no clause to size them, each thread gets this many tasks, so that uneven ones even out.
const TASKS_PER_THREAD: i64 = 10;

/// Returns how many tasks suit the team of libomp that meets the loop.
pub(super) fn count_for_team(code: &mut Code) -> Value {
    let threads = Libomp::thread(code).count;
    code.mul(threads, TASKS_PER_THREAD)
}

pub(super) fn expand(code: &mut Code, op: TaskloopOp, usual_count: fn(&mut Code) -> Value) -> Result<()> {
    let of_tasks = ["final", "if", "in_reduction", "mergeable", "priority", "private", "untied"];
    check_clauses(code, op.op(), &[&of_tasks[..], &["grainsize", "nogroup", "num_tasks", "reduction"]].concat())?;
    if op.reduction_mod(code).is_some_and(|modifier| modifier != omp::ReductionModifier::Default) {
        return Err(unsupported(code, op.op(), "a `reduction` modifier"));
    }
    if op.nogroup(code) {
        return create_tasks(code, op, usual_count);
    }
    let reduced = op.reduction_vars(code).to_vec();
    let group = omp::TaskgroupOp::build(code.builder()).task_reduction_vars(&reduced).finish().op();
    code.copy_attributes(
        op.op(),
        group,
        &[("reduction_syms", "task_reduction_syms"), ("reduction_byref", "task_reduction_byref")],
    );
    fill_construct(code, group, &reduced, |code| create_tasks(code, op, usual_count))
}

fn create_tasks(code: &mut Code, op: TaskloopOp, usual_count: fn(&mut Code) -> Value) -> Result<()> {
    let wrapper = LoopWrapperInterface::of(code, op.op()).expect("a taskloop is a wrapper");
    let nest = wrapper.wrapped_loop(code).ok_or_else(|| unsupported(code, op.op(), "no loop nest"))?;
    check_clauses(code, nest.op(), &["collapse", "loop"])?;
    let dimensions = Dimension::of_nest(code, nest, |_, value| value);
    let all = Range { begin: code.i64(0), end: Dimension::total(code, &dimensions) };
    let positive = |code: &mut Code, amount: Value| {
        let amount = code.saturate(amount, Type::I64);
        code.max(amount, 1)
    };
    let grain = op.grainsize(code).map(|grain| positive(code, grain));
    let exact_grain = grain.filter(|_| op.grainsize_mod(code).is_some());
    let wanted = match (grain, op.num_tasks(code)) {
        (Some(grain), _) if exact_grain.is_some() => code.div_ceil(all.end, grain),
        (Some(grain), _) => code.udiv(all.end, grain),
        (None, Some(tasks)) => tasks,
        (None, None) => usual_count(code),
    };
    let wanted = positive(code, wanted);
    let count = code.min(wanted, all.end);
    let mut result = Ok(());
    code.for_each(0, count, 1, |code, index| {
        all.share(code, Member { index, count }, exact_grain, |code, range| {
            result = create_task(code, op, nest, range)
        });
    });
    result
}

fn create_task(code: &mut Code, op: TaskloopOp, nest: LoopNestOp, range: Range) -> Result<()> {
    let (privates, joined) =
        (op.private_vars(code).to_vec(), [op.in_reduction_vars(code), op.reduction_vars(code)].concat());
    let symbols: Vec<Attribute> =
        [op.in_reduction_syms(code), op.reduction_syms(code)].map(Option::unwrap_or_default).concat();
    let recipes = [Reduction::recipes(code, op.op(), "in_reduction")?, Reduction::recipes(code, op.op(), "reduction")?];
    let by_reference: Vec<bool> = recipes.concat().into_iter().map(|(_, by_reference)| by_reference).collect();
    let (condition, is_final, priority) = (op.if_expr(code), op.final_expr(code), op.priority(code));
    let task = TaskOp::build(code.builder()).if_expr(condition).final_expr(is_final).priority(priority);
    let task = task.private_vars(&privates).in_reduction_vars(&joined).finish();
    if !joined.is_empty() {
        task.set_in_reduction_syms(code, symbols);
        task.set_in_reduction_byref(code, by_reference);
    }
    code.copy_attributes(op.op(), task.op(), &["mergeable", "private_syms", "untied"].map(|name| (name, name)));

    fill_construct(code, task.op(), &[joined, privates].concat(), |code| {
        let old =
            [op.in_reduction_vars_arguments(code), op.reduction_vars_arguments(code), op.private_vars_arguments(code)];
        for (old, new) in old.concat().into_iter().zip(task.body(code).arguments(code).to_vec()) {
            old.replace_uses(code, new);
        }
        match nest.op().parent(code).filter(|&wrapper| wrapper != op.op()) {
            Some(simd) => loops::lower(code, simd, &Libomp, &[], |code, whole| {
                whole.run_range(code, range);
                Ok(())
            }),
            None => Loop::new(code, nest).map(|whole| whole.run_range(code, range)),
        }
    })
}

//! Reductions over the tasks of a group. libomp keeps an accumulator for each thread.

use brogue::{Result, Value};
use brogue_devices::routines;
use brogue_dialects::omp::{DeclareReductionOp, TaskOp, TaskgroupOp};

use super::libomp::Libomp;
use crate::code::Kind::{I32, I64, Ptr};
use crate::code::{Code, fixed_size, operands};
use crate::recipe::{Reduction, unsupported};

/// Describes the reductions of a group that has just begun.
pub(super) fn open(code: &mut Code, group: TaskgroupOp) -> Result<()> {
    let recipes = Reduction::recipes(code, group.op(), "task_reduction")?;
    let mut records = Vec::new();
    for ((recipe, by_reference), original) in recipes.into_iter().zip(group.task_reduction_vars(code).to_vec()) {
        let size = if by_reference {
            let storage = recipe.alloc_region(code).ops(code).last().and_then(|exit| exit.operands(code).first());
            let size = storage.and_then(|&storage| fixed_size(code, storage));
            size.ok_or_else(|| unsupported(code, group.op(), "a `byref` reduction whose storage has no fixed size"))?
        } else {
            code.size_of(recipe.r#type(code), group.op())?
        };
        let [start, finish, combine] = callbacks(code, recipe, by_reference);
        let fields = [Ptr, Ptr, I64, Ptr, Ptr, Ptr, I32];
        records.push(code.record(&fields, operands![original, original, size, start, finish, combine]));
    }
    if !records.is_empty() {
        let (thread, list) = (Libomp::global_thread(code), code.spill_all(&records));
        code.call(&routines::TASK_REDUCTION_INIT, operands![thread, records.len() as i64, list]);
    }
    Ok(())
}

/// Has a task, at whose start the cursor stands, use its thread's accumulators.
pub(super) fn join(code: &mut Code, task: TaskOp) {
    let (variables, arguments) =
        (task.in_reduction_vars(code).to_vec(), task.in_reduction_vars_arguments(code).to_vec());
    for (variable, argument) in variables.into_iter().zip(arguments) {
        let thread = Libomp::global_thread(code);
        let accumulator = code.ask(&routines::TASK_REDUCTION_DATA, operands![thread, 0, variable]);
        argument.replace_uses(code, accumulator);
    }
}

/// Returns the functions that start an accumulator, release it, and combine it into the variable.
fn callbacks(code: &mut Code, recipe: DeclareReductionOp, by_reference: bool) -> [Value; 3] {
    let (ptr, value_type) = (code.ptr, (!by_reference).then(|| recipe.r#type(code)));
    let reduction = |original: Value, partial: Value| Reduction { recipe, original, partial, value_type };
    let (start, ()) = code.function("__brogue_reduction_start", &[ptr, ptr], |code, parameters| {
        let (storage, original) = (parameters[0], parameters[1]);
        match value_type {
            Some(ty) => {
                let made = Reduction::create(code, recipe, original, false);
                let identity = code.load(ty, made.partial);
                code.store(identity, storage);
            }
            None => drop(code.inline_copy(recipe.init_region(code), &[original, storage])),
        }
    });
    let (finish, ()) = code.function("__brogue_reduction_release", &[ptr], |code, parameters| {
        reduction(parameters[0], parameters[0]).release(code);
    });
    let (combine, ()) = code.function("__brogue_reduction_combine", &[ptr, ptr], |code, parameters| {
        reduction(parameters[0], parameters[1]).finish_alone(code);
    });
    [start, finish, combine].map(|function| {
        code.bequeath(function);
        code.address_of(function.op())
    })
}

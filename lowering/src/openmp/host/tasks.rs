//! Creates tasks, and waits for them.

use brogue::{Op, Result, Type, Value};
use brogue_devices::routines;
use brogue_dialects::llvm::Layout;
use brogue_dialects::omp::{self, DependKind, DependKindAttr, TaskOp, TaskgroupOp, TaskwaitOp};

use super::libomp::Libomp;
use super::task_reductions;
use crate::code::Kind::{I8, I64};
use crate::code::{Code, Operand, Record, operands, rewrite_body};
use crate::recipe::{Privates, check_clauses};

/// The size of libomp's record of a task, which starts with the address of the task's shared block.
const HEADER_SIZE: u64 = 40;
/// The shared block follows the private copies, and libomp aligns it only for pointers.
const SHARED_ALIGNMENT: u64 = Record::ALIGNMENT.unsigned_abs();
const PRIORITY_OFFSET: i64 = 32;
/// The position of the shared block's size among the operands of the call that allocates a task.
const SHARED_SIZE_OPERAND: usize = 4;

// A task's flags. It is always tied and never merged, which `untied` and `mergeable` allow.
const TIED: i64 = 0x1;
const FINAL: i64 = 0x2;
const HAS_PRIORITY: i64 = 0x20;
const DETACHABLE: i64 = 0x40;

pub(super) fn lower_task(code: &mut Code, op: TaskOp) -> Result<()> {
    let clauses = ["depend", "detach", "final", "if", "in_reduction", "mergeable", "priority", "private", "untied"];
    check_clauses(code, op.op(), &clauses)?;
    // The task's entry is written last, once its body is a function.
    let (entry, (exit, parameter)) =
        code.function("__brogue_task_entry", &[Type::I32, code.ptr], |code, parameters| (code.anchor(), parameters[1]));
    let entry_address = code.address_of(entry.op());
    let (task, privates) = allocate(code, op, entry_address)?;
    rewrite_body(code, op.body(code), |code, body| {
        task_reductions::join(code, op);
        code.inline(body, &[]);
        privates.release(code);
    });
    let outlined = code.outline(op.body(code), "__brogue_task", &[])?;
    code.at(brogue::InsertPoint::Before(exit), |code| {
        let shared = code.load_pointer(parameter);
        code.call_function(outlined.function, &[shared]);
    });

    let (allocation, size) = (task.defining_op(code).expect("a call made it"), outlined.record.size);
    let size = code.at(brogue::InsertPoint::Before(allocation), |code| code.i64(size));
    let unnamed_callee = allocation.operands(code).len() - routines::TASK_ALLOC.parameters.len();
    allocation.set_operand(code, unnamed_callee + SHARED_SIZE_OPERAND, size);
    let shared = code.load_pointer(task);
    outlined.pack(code, shared);

    let dependences = Dependences::of(code, op.op());
    let defer = |code: &mut Code| match dependences {
        Some(Dependences { count, list }) => {
            Libomp::call(code, &routines::TASK_WITH_DEPS, operands![task, count, list, 0, 0])
        }
        None => Libomp::call(code, &routines::TASK, operands![task]),
    };
    let run_now = |code: &mut Code| {
        dependences.inspect(|dependences| dependences.wait(code));
        Libomp::call(code, &routines::TASK_BEGIN_IF0, operands![task]);
        code.call_function(outlined.function, &[shared]);
        Libomp::call(code, &routines::TASK_COMPLETE_IF0, operands![task]);
    };
    match op.if_expr(code) {
        Some(condition) => drop(code.either(condition, defer, run_now)),
        None => drop(defer(code)),
    }
    Ok(())
}

/// Allocates a task with an empty shared block, and makes its private copies after its header.
fn allocate(code: &mut Code, op: TaskOp, entry: Value) -> Result<(Value, Privates)> {
    let recipes = Privates::recipes(code, op.op())?;
    let (mut offsets, mut size) = (Vec::new(), HEADER_SIZE);
    for recipe in &recipes {
        let ty = recipe.r#type(code);
        let length = code.size_of(ty, op.op())?.unsigned_abs();
        let offset = size.next_multiple_of(Layout::of(code, ty).map_or(1, |layout| layout.alignment));
        offsets.push(offset as i64);
        size = offset.saturating_add(length);
        if size > i64::MAX.unsigned_abs() / 2 {
            return Err(op.error(code, "has private variables that no memory could hold"));
        }
    }
    let (priority, event) = (op.priority(code), op.event_handle(code));
    let known = TIED | priority.map_or(0, |_| HAS_PRIORITY) | event.map_or(0, |_| DETACHABLE);
    let mut flags = code.int(Type::I32, known);
    if let Some(is_final) = op.final_expr(code) {
        let with_final = code.or(flags, FINAL);
        flags = code.select(is_final, with_final, flags);
    }
    let task = Libomp::ask(
        code,
        &routines::TASK_ALLOC,
        operands![flags, size.next_multiple_of(SHARED_ALIGNMENT) as i64, 0, entry],
    );
    if let Some(priority) = priority {
        let (priority, field) = (code.saturate(priority, Type::I32), code.offset(task, PRIORITY_OFFSET));
        code.store(priority, field);
    }
    // This comes first, because the task has its own copy of the handle.
    if let Some(handle) = event {
        let event = Libomp::ask(code, &routines::TASK_ALLOW_COMPLETION, operands![task]);
        code.store(event, handle);
    }
    let mut privates = Privates::default();
    for (index, (recipe, offset)) in recipes.into_iter().zip(offsets).enumerate() {
        let storage = code.offset(task, offset);
        let copy = privates.add(code, recipe, op.private_vars(code)[index], storage);
        op.private_vars_arguments(code)[index].replace_uses(code, copy);
    }
    Ok((task, privates))
}

pub(super) fn lower_taskgroup(code: &mut Code, op: TaskgroupOp) -> Result<()> {
    check_clauses(code, op.op(), &["task_reduction"])?;
    Libomp::call(code, &routines::TASKGROUP, &[]);
    task_reductions::open(code, op)?;
    let originals = op.task_reduction_vars(code).to_vec();
    code.inline(op.body(code), &originals);
    Libomp::call(code, &routines::END_TASKGROUP, &[]);
    Ok(())
}

/// With `nowait` this stands for an empty task, which may as well run at once.
pub(super) fn lower_taskwait(code: &mut Code, op: TaskwaitOp) -> Result<()> {
    check_clauses(code, op.op(), &["depend", "nowait"])?;
    match Dependences::of(code, op.op()) {
        Some(dependences) => dependences.wait(code),
        None => drop(Libomp::call(code, &routines::TASKWAIT, &[])),
    }
    Ok(())
}

/// A `depend` clause, as libomp reads it.
#[derive(Clone, Copy)]
struct Dependences {
    count: Operand,
    list: Value,
}

impl Dependences {
    fn of(code: &mut Code, op: Op) -> Option<Self> {
        let clause = omp::DependClause::of(code, op)?;
        let (kinds, variables) = (clause.depend_kinds(code)?.to_vec(), clause.depend_vars(code).to_vec());
        let describe = |(kind, variable)| {
            let flags: i64 = match DependKindAttr::get(code, kind).map(|kind| kind.value) {
                Some(DependKind::In) => 0x1,
                Some(DependKind::MutexInOutSet) => 0x4,
                Some(DependKind::InOutSet) => 0x8,
                _ => 0x3,
            };
            // libomp tells variables apart by their addresses alone.
            let address = code.pointer_to_int(variable, Type::I64);
            code.record(&[I64, I64, I8], operands![address, 1, flags])
        };
        let records: Vec<Value> = kinds.into_iter().zip(variables).map(describe).collect();
        (!records.is_empty())
            .then(|| Self { count: Operand::Number(records.len() as i64), list: code.spill_all(&records) })
    }

    fn wait(self, code: &mut Code) {
        Libomp::call(code, &routines::WAIT_DEPS, operands![self.count, self.list, 0, 0]);
    }
}

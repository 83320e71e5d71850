//! Calls whose meaning depends on the team that makes them: OpenMP's queries, and functions that hold constructs.

use std::collections::{HashMap, HashSet};

use brogue::{Context, InsertPoint, Mapping, Op, Result, Value};
use brogue_dialects::llvm::{self, FuncOp, Linkage};

use super::Scope;
use super::lanes::{Lanes, Threads};
use super::machine::Register;
use crate::code::{Code, callee, name_of};
use crate::openmp::library_routine;
use crate::outline::is_kernel;

/// Copies each function that depends on its team, once for each kind of team that calls it.
///
/// Returns those functions, each with its team. The original stays for the initial thread.
pub(super) fn specialize(cx: &mut Context, module: Op, kernels: &[Scope]) -> Result<Vec<(FuncOp, Threads)>> {
    let dependent = team_dependent(cx, module)?;
    let Some(lanes) = kernels.first().map(|kernel| kernel.lanes) else {
        return Ok(dependent.into_iter().map(|function| (function, Threads::Initial)).collect());
    };
    let mut functions: Vec<(FuncOp, Threads)> = dependent.iter().map(|&function| (function, Threads::Initial)).collect();
    let mut copies: HashMap<(FuncOp, Threads), FuncOp> = functions.iter().map(|&key| (key, key.0)).collect();
    let calls_in = |cx: &Context, scope: &Scope| -> Vec<(Op, FuncOp, Threads)> {
        let calls = scope.function.nested_ops(cx).filter_map(|call| Some((call, callee(cx, call)?)));
        calls.map(|(call, function)| (call, function, scope.lanes_at(cx, call).threads)).collect()
    };
    // Calls are redirected last, so that every copy is made from a function that still names the originals.
    let mut calls: Vec<(Op, FuncOp, Threads)> = kernels.iter().flat_map(|kernel| calls_in(cx, kernel)).collect();
    let mut next = 0;
    while let Some(&(_, original, threads)) = calls.get(next) {
        next += 1;
        if copies.contains_key(&(original, Threads::Initial)) && !copies.contains_key(&(original, threads)) {
            let function = copy_for(cx, module, original, threads);
            copies.insert((original, threads), function);
            functions.push((function, threads));
            calls.extend(calls_in(cx, &Scope { function, lanes: Lanes { threads, ..lanes }, forks: HashMap::new() }));
        }
    }
    for (call, original, threads) in calls {
        if let Some(copy) = copies.get(&(original, threads)) {
            let name = cx.symbol_ref(name_of(cx, copy.op()));
            call.set_attribute(cx, "callee", name);
        }
    }
    Ok(functions)
}

/// Replaces the calls of OpenMP's routines.
pub(super) fn answer_queries(cx: &mut Context, scope: &Scope) -> Result<()> {
    let calls: Vec<(Op, String)> =
        scope.function.nested_ops(cx).filter_map(|call| Some((call, library_routine(cx, call)?))).collect();
    for (call, name) in calls {
        let lanes = scope.lanes_at(cx, call);
        let code = &mut Code::before(cx, call);
        let (Some(value), &[result]) = (answer(code, &name, lanes), call.results(code)) else {
            return Err(call.error(cx, format_args!("calls `{name}`, which a GPU kernel does not have")));
        };
        let value = code.convert(value, result.ty(code));
        call.replace_with(cx, &[value]);
    }
    Ok(())
}

fn answer(code: &mut Code, name: &str, lanes: Lanes) -> Option<Value> {
    Some(match name {
        "omp_get_thread_num" => lanes.thread(code).index,
        "omp_get_num_threads" => lanes.thread(code).count,
        "omp_get_team_num" => lanes.team(code).index,
        "omp_get_num_teams" => lanes.team(code).count,
        "omp_get_max_threads" if lanes.threads != Threads::Initial => code.i64(1),
        "omp_get_max_threads" | "omp_get_thread_limit" | "omp_get_num_procs" => lanes.machine.read(code, Register::LaneCount),
        "omp_in_parallel" => {
            let around = if lanes.threads == Threads::Nested { Threads::Block } else { lanes.threads };
            let count = Lanes { threads: around, ..lanes }.thread(code).count;
            let others = code.sub(count, 1);
            code.min(others, 1)
        }
        "omp_is_initial_device" | "omp_get_dynamic" | "omp_get_nested" | "omp_get_cancellation" => code.i64(0),
        _ => return None,
    })
}

/// Returns the functions that hold a construct or a query, or call one that does. Kernels are left out.
fn team_dependent(cx: &Context, module: Op) -> Result<Vec<FuncOp>> {
    let functions = module.regions(cx)[0].ops(cx).filter(|&op| !is_kernel(cx, op));
    let functions: Vec<FuncOp> = functions.filter_map(|op| op.cast(cx)).collect();
    let mut callers: HashMap<FuncOp, Vec<FuncOp>> = HashMap::new();
    let mut pending = Vec::new();
    for &function in &functions {
        for op in function.nested_ops(cx) {
            if op.dialect(cx) == "omp" || library_routine(cx, op).is_some() {
                pending.push(function);
            } else if let Some(called) = callee(cx, op) {
                callers.entry(called).or_default().push(function);
            }
        }
    }
    let mut found = HashSet::new();
    while let Some(function) = pending.pop() {
        if found.insert(function) {
            pending.extend(callers.remove(&function).unwrap_or_default());
        }
    }
    for user in module.nested_ops(cx).filter(|op| op.is::<llvm::AddressOfOp>(cx)) {
        let named = user.attribute(cx, "global_name").and_then(|name| module.lookup_symbol_ref(cx, name)?.cast(cx));
        if named.is_some_and(|function: FuncOp| found.contains(&function)) {
            return Err(user.error(cx, "takes the address of a function that uses OpenMP, which a GPU kernel cannot do"));
        }
    }
    Ok(functions.into_iter().filter(|function| found.contains(function)).collect())
}

fn copy_for(cx: &mut Context, module: Op, original: FuncOp, threads: Threads) -> FuncOp {
    let suffix = match threads {
        Threads::Block => "team",
        Threads::Part => "part",
        Threads::Initial | Threads::Nested => "nested",
    };
    let stem = format!("{}_{suffix}", name_of(cx, original.op()));
    let name = Code::in_module(cx, module).fresh_name(&stem);
    let copy = original.clone_op(cx, &mut Mapping::new()).cast::<FuncOp>(cx).expect("a copy is of its original's kind");
    copy.set_sym_name(cx, name.as_str());
    copy.set_linkage(cx, Linkage::Internal);
    copy.move_to(cx, InsertPoint::After(original.op()));
    copy
}

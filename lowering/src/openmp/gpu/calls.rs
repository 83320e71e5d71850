//! Specialises the functions whose meaning depends on the team that calls them.

use std::collections::{HashMap, HashSet};

use brogue::{Context, InsertPoint, Mapping, Op, Result};
use brogue_devices::reach;
use brogue_devices::symbols::is_kernel;
use brogue_dialects::llvm::{FuncOp, Linkage};

use super::Scope;
use super::lanes::{Lanes, Threads};
use crate::code::{Code, addressed, callee, name_of};
use crate::openmp::library_routine;

/// Empties the functions that depend on their team and that only tables lead to, such as a type's host-only methods.
pub(super) fn trap_in_unnamed_methods(cx: &mut Context, module: Op) {
    let named = reach::named_on_device(cx, module);
    for function in team_dependent(cx, module).into_iter().filter(|function| !named.contains(&function.op())) {
        Code::before(cx, function.op()).replace_with_trap(function);
    }
}

/// Copies each function that depends on its team, once for each kind of team that calls it.
///
/// Returns those functions, each with its team. The original stays for the `initial` thread.
pub(super) fn specialize(cx: &mut Context, module: Op, kernels: &[Scope], initial: Lanes) -> Result<Vec<Scope>> {
    let dependent = team_dependent(cx, module);
    check_callers(cx, module, &dependent.iter().map(|function| function.op()).collect())?;
    let scope_of = |function: FuncOp, lanes: Lanes| Scope { function, lanes, forks: HashMap::new() };
    let mut scopes: Vec<Scope> = dependent.iter().map(|&function| scope_of(function, initial)).collect();
    let mut copies: HashMap<(FuncOp, Lanes), FuncOp> = dependent.iter().map(|&own| ((own, initial), own)).collect();
    let calls_in = |cx: &Context, scope: &Scope| -> Vec<(Op, FuncOp, Lanes)> {
        let calls = scope.function.nested_ops(cx).filter_map(|call| Some((call, callee(cx, call)?)));
        let lanes_at = |call: Op| Lanes { counts_own_teams: initial.counts_own_teams, ..scope.lanes_at(cx, call) };
        calls.map(|(call, function)| (call, function, lanes_at(call))).collect()
    };
    // Calls are redirected last, so that every copy is made from a function that still names the originals.
    let mut calls: Vec<_> = kernels.iter().chain(&scopes).flat_map(|scope| calls_in(cx, scope)).collect();
    let mut next = 0;
    while let Some(&(_, original, lanes)) = calls.get(next) {
        next += 1;
        if copies.contains_key(&(original, initial)) && !copies.contains_key(&(original, lanes)) {
            let scope = scope_of(copy_for(cx, module, original, lanes.threads), lanes);
            copies.insert((original, lanes), scope.function);
            calls.extend(calls_in(cx, &scope));
            scopes.push(scope);
        }
    }
    for (call, original, lanes) in calls {
        if let Some(copy) = copies.get(&(original, lanes)) {
            let name = cx.symbol_ref(name_of(cx, copy.op()));
            call.set_attribute(cx, "callee", name);
        }
    }
    Ok(scopes)
}

/// Returns the functions that hold a construct or a query, or call one that does. Kernels are left out.
pub(super) fn team_dependent(cx: &Context, module: Op) -> Vec<FuncOp> {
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
    functions.into_iter().filter(|function| found.contains(function)).collect()
}

/// Refuses the uses of `dependent` functions whose team is not known when they are copied.
fn check_callers(cx: &Context, module: Op, dependent: &HashSet<Op>) -> Result<()> {
    for symbol in module.regions(cx)[0].ops(cx) {
        for user in symbol.nested_ops(cx) {
            if addressed(cx, user).is_some_and(|function| dependent.contains(&function)) {
                let message = "takes the address of a function that uses OpenMP, which a GPU kernel cannot do";
                return Err(user.error(cx, message));
            }
            if !symbol.is::<FuncOp>(cx) && callee(cx, user).is_some_and(|function| dependent.contains(&function.op())) {
                let message = "calls a function that uses OpenMP, which a recipe cannot do in a GPU kernel";
                return Err(user.error(cx, message));
            }
        }
    }
    Ok(())
}

fn copy_for(cx: &mut Context, module: Op, original: FuncOp, threads: Threads) -> FuncOp {
    let suffix = match threads {
        Threads::Block => "team",
        Threads::Part => "part",
        _ => "nested",
    };
    let stem = format!("{}_{suffix}", name_of(cx, original.op()));
    let name = Code::in_module(cx, module).fresh_name(&stem);
    let copy = original.clone_op(cx, &mut Mapping::new()).cast::<FuncOp>(cx).expect("a copy is of its original's kind");
    copy.set_sym_name(cx, name.as_str());
    copy.set_linkage(cx, Linkage::Internal);
    copy.move_to(cx, InsertPoint::After(original.op()));
    copy
}

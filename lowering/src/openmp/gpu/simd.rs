//! Gives the iterations of `teams distribute simd` to the lanes of each team, which are a GPU's vector.
//!
//! The loop becomes `distribute parallel do simd`. Its iterations are independent, but they may use a team's variable as
//! a temporary, as Flang does with an inner loop's counter. Each lane gets its own copy of such a variable.

use std::collections::HashSet;

use brogue::{Attribute, Context, InsertPoint, Mapping, Op, Type, Value};
use brogue_dialects::llvm::{self, FuncOp};
use brogue_dialects::omp::{self, DistributeOp, LoopWrapperInterface, ParallelOp, SimdOp, TeamsOp, WsloopOp};

use super::calls;
use crate::code::{Access, Code, callee, constant, fill_construct, root_of, written_address};
use crate::openmp::{atomic, constructs, library_routine};
use crate::recipe::Privates;

/// The largest variable, in bytes, of which each lane takes a copy. It holds a descriptor of any rank.
const MAX_COPIED_SIZE: u64 = 512;

pub(super) fn spread_all(cx: &mut Context, module: Op) {
    let loops: Vec<SimdOp> = constructs(cx, module).into_iter().filter_map(|op| op.cast(cx)).collect();
    let dependent: HashSet<FuncOp> =
        if loops.is_empty() { HashSet::new() } else { calls::team_dependent(cx, module).into_iter().collect() };
    for simd in loops {
        if let Some(distribute) = simd.parent(cx).and_then(|op| op.cast::<DistributeOp>(cx))
            && let Some(teams) = distribute.parent(cx).and_then(|op| op.cast::<TeamsOp>(cx))
            && is_free_of_order(cx, simd, &dependent)
            && let Some(temporaries) = temporaries(cx, teams, distribute, simd)
        {
            spread(&mut Code::before(cx, distribute.op()), distribute, simd, &temporaries);
        }
    }
}

/// Tells whether all iterations may run at once, and none can tell that it has another thread.
fn is_free_of_order(cx: &Context, simd: SimdOp, dependent: &HashSet<FuncOp>) -> bool {
    let is_neutral = |op: Op| match op.dialect(cx) {
        "omp" => op.is_terminator(cx) || op.is::<omp::LoopNestOp>(cx) || atomic::is_atomic(cx, op),
        _ => library_routine(cx, op).is_none() && callee(cx, op).is_none_or(|function| !dependent.contains(&function)),
    };
    simd.safelen(cx).is_none() && simd.if_expr(cx).is_none() && simd.nested_ops(cx).all(is_neutral)
}

/// Returns the team's variables that the loop may change, with their types, unless one is more than a temporary.
fn temporaries(cx: &mut Context, teams: TeamsOp, distribute: DistributeOp, simd: SimdOp) -> Option<Vec<(Value, Type)>> {
    let nest = LoopWrapperInterface::of(cx, simd.op())?.wrapped_loop(cx)?;
    let body = nest.body(cx);
    let captures = Code::before(cx, distribute.op()).captures(body);
    let cx = &*cx;
    let recipes = Privates::recipes(cx, teams.op()).ok()?;
    let is_inside = |op: Op| nest.op().contains(cx, op);
    let mut found = Vec::new();
    for variable in captures.into_iter().filter(|value| llvm::is_pointer(cx, value.ty(cx))) {
        let root = root_of(cx, variable);
        let slot = root.defining_op(cx).and_then(|op| op.cast::<llvm::AllocaOp>(cx));
        let place = teams.private_vars_arguments(cx).iter().position(|&own| own == root);
        let ty = match (slot, place.map(|place| recipes[place])) {
            (Some(slot), _) => Some(slot.elem_type(cx)).filter(|_| constant(cx, slot.array_size(cx)) == Some(1)),
            (_, Some(recipe)) if recipe.init_region(cx).is_empty(cx) => Some(recipe.r#type(cx)),
            (_, Some(_)) => return None,
            _ if teams.reduction_vars_arguments(cx).contains(&root) => return None,
            _ => continue,
        };
        let access = Access::of(cx, root);
        let is_changed = access.escapes || access.writers.iter().any(|&writer| is_inside(writer));
        if !is_changed || simd.linear_vars(cx).contains(&root) {
            continue;
        }
        // What the loop leaves in it must not be read, and lanes that update it atomically mean to share it.
        let only_sets = |op: Op| written_address(cx, op) == Some(root) || op == simd.op() || op == distribute.op();
        let is_own = |op: Op| if is_inside(op) { !atomic::is_atomic(cx, op) } else { only_sets(op) };
        let is_small = |&ty: &Type| llvm::Layout::of(cx, ty).is_some_and(|layout| layout.size <= MAX_COPIED_SIZE);
        if !root.uses(cx).all(|found| is_own(found.op)) || simd.reduction_vars(cx).contains(&root) {
            return None;
        }
        found.push((root, ty.filter(is_small)?));
    }
    Some(found)
}

fn spread(code: &mut Code, distribute: DistributeOp, simd: SimdOp, temporaries: &[(Value, Type)]) {
    let reduced = simd.reduction_vars(code).to_vec();
    let parallel = ParallelOp::build(code.builder()).reduction_vars(&reduced).finish();
    let names = ["reduction_syms", "reduction_byref"].map(|name| (name, name));
    code.copy_attributes(simd.op(), parallel.op(), &names);
    fill_construct(code, parallel.op(), &reduced, |code| {
        let mut copies = Mapping::new();
        for &(variable, ty) in temporaries {
            let value = code.load(ty, variable);
            copies.insert(variable, code.spill(value));
        }
        code.substitute(simd.op().regions(code)[0], &copies);
        let partials = parallel.reduction_vars_arguments(code).to_vec();
        simd.set_reduction_vars(code, partials);
        let point = InsertPoint::Before(code.anchor());
        distribute.move_to(code, point);
    });
    code.move_before(simd.op());
    let wsloop = WsloopOp::build(code.builder()).finish().op();
    let block = wsloop.regions(code)[0].add_block(code, &[]);
    simd.move_to(code, InsertPoint::End(block));
    for leaf in [parallel.op(), wsloop] {
        leaf.set_attribute(code, "omp.composite", Attribute::UNIT);
    }
}

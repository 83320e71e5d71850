//! Rewrites the device constructs that device code reaches, such as the kernel of a procedure that a kernel calls.
//!
//! The data is where it should be already, so nothing moves, and a region runs at once as a league of one team.

use brogue::{Context, InsertPoint, Op, Result, Type, Value};
use brogue_dialects::llvm::FuncOp;
use brogue_dialects::omp::{self, BindKind, CaptureKind, LoopWrapperInterface, MapInfoOp, TargetDataOp, TargetOp};

use super::erase_unused_maps;
use crate::code::{Code, fill_construct, wait_for_dependences};
use crate::recipe::{Privates, Stack, check_clauses, unsupported};

const MOTIONS: [&str; 3] = [omp::TargetEnterDataOp::NAME, omp::TargetExitDataOp::NAME, omp::TargetUpdateOp::NAME];

pub(super) fn dissolve(cx: &mut Context, module: Op) -> Result<()> {
    let functions = module.regions(cx)[0].ops(cx).filter(|op| op.is::<FuncOp>(cx));
    let ops: Vec<Op> = functions.flat_map(|own| own.nested_ops(cx)).filter(|op| op.dialect(cx) == "omp").collect();
    for op in ops.into_iter().rev() {
        let code = &mut Code::before(cx, op);
        if let Some(target) = op.cast(code) {
            run_here(code, target)?;
        } else if let Some(region) = op.cast::<TargetDataOp>(code) {
            check_clauses(code, op, &["device", "if", "map", "use_device_addr", "use_device_ptr"])?;
            let entries = [region.use_device_addr_vars(code), region.use_device_ptr_vars(code)].concat();
            let addresses = entries.into_iter().map(|entry| address(code, op, entry)).collect::<Result<Vec<_>>>()?;
            code.inline(region.body(code), &addresses);
        } else if MOTIONS.contains(&op.name(code)) {
            check_clauses(code, op, &["depend", "device", "if", "map", "nowait"])?;
            wait_for_dependences(code, op);
        } else if !op.ancestors(code).any(|outer| outer.is::<TargetOp>(code)) || !leave_league(code, op)? {
            continue;
        }
        op.erase(cx);
    }
    erase_unused_maps(cx, module);
    Ok(())
}

/// Runs the region in a team of its own, since its constructs must not bind to the caller's.
fn run_here(code: &mut Code, target: TargetOp) -> Result<()> {
    wait_for_dependences(code, target.op());
    let never = code.int(Type::I1, 0);
    let team = omp::ParallelOp::build(code.builder()).if_expr(never).finish().op();
    fill_construct(code, team, &[], |code| {
        let entries = [target.has_device_addr_vars(code), target.map_vars(code)].concat();
        let arguments = [target.has_device_addr_vars_arguments(code), target.map_vars_arguments(code)].concat();
        for (entry, argument) in entries.into_iter().zip(arguments) {
            let address = address(code, target.op(), entry)?;
            argument.replace_uses(code, address);
        }
        for (index, value) in target.host_eval_vars(code).to_vec().into_iter().enumerate() {
            target.host_eval_vars_arguments(code)[index].replace_uses(code, value);
        }
        inline_with_privates(code, target.op())
    })
}

/// Writes what a construct that shares work among teams does for one team. Tells whether `op` is such a construct.
fn leave_league(code: &mut Code, op: Op) -> Result<bool> {
    if let Some(teams) = op.cast::<omp::TeamsOp>(code) {
        check_clauses(code, op, &["if", "num_teams", "private", "reduction", "thread_limit"])?;
        for (index, variable) in teams.reduction_vars(code).to_vec().into_iter().enumerate() {
            teams.reduction_vars_arguments(code)[index].replace_uses(code, variable);
        }
        inline_with_privates(code, op)?;
    } else if op.is::<omp::WorkdistributeOp>(code) {
        check_clauses(code, op, &[])?;
        inline_with_privates(code, op)?;
    } else if op.is::<omp::DistributeOp>(code) {
        check_clauses(code, op, &["dist_schedule", "order", "private"])?;
        let privates = Privates::create(code, op, &mut Stack::of_kernel())?;
        let inner = op.regions(code)[0].ops(code).next().expect("a wrapper holds a loop");
        let mut point = InsertPoint::Before(op);
        if LoopWrapperInterface::of(code, inner).is_none() {
            let simd = omp::SimdOp::build(code.builder()).finish();
            point = InsertPoint::End(simd.body(code).add_block(code, &[]));
        }
        inner.move_to(code, point);
        privates.release(code);
    } else {
        if let Some(generic) = op.cast::<omp::LoopOp>(code).filter(|own| own.bind_kind(code) == Some(BindKind::Teams)) {
            generic.set_bind_kind(code, BindKind::Thread);
        }
        return Ok(false);
    }
    Ok(true)
}

fn inline_with_privates(code: &mut Code, op: Op) -> Result<()> {
    let privates = Privates::create(code, op, &mut Stack::of_kernel())?;
    code.inline(op.regions(code)[0], &[]);
    privates.release(code);
    Ok(())
}

/// Returns the address that the region of `user` gets for a map entry.
fn address(code: &mut Code, user: Op, entry: Value) -> Result<Value> {
    let map = entry.defining_op(code).and_then(|op| op.cast::<MapInfoOp>(code));
    let map = map.filter(|map| map.var_ptr(code).ty(code) == entry.ty(code));
    let map = map.ok_or_else(|| unsupported(code, user, "a map entry that no `omp.map.info` defines"))?;
    if let Some(pointer) = map.var_ptr_ptr(code) {
        return Ok(code.load(entry.ty(code), pointer));
    }
    if map.map_capture_type(code) != CaptureKind::ByCopy || !map.bounds(code).is_empty() {
        return Ok(map.var_ptr(code));
    }
    let (variable, size) = (map.var_ptr(code), code.size_of(map.var_type(code), map.op())?);
    // Flang captures an optional argument whether or not it is present.
    let (copy, exists) = (code.buffer(size), code.differ(variable, 0));
    code.when(exists, |code| code.copy_bytes(copy, variable, size));
    Ok(copy)
}

//! Turns `scf.parallel` into OpenMP: a loop that the host's threads share, or a kernel with its maps.

mod device_code;
mod launch;
mod maps;
mod nest;
mod residence;

use brogue::{Builder, Context, InsertPoint, Op, Result};
use brogue_dialects::{memref, omp, scf};
use brogue_llvm_lowering::buffers::usage::{Program, function_of};
use brogue_llvm_lowering::structured::loops_from_forall;
use brogue_llvm_lowering::to_llvm::type_converter;

use self::device_code::DeviceCode;
use self::nest::Nest;

/// `--convert-scf-to-openmp`.
pub(crate) fn convert_scf_to_openmp(cx: &mut Context, root: Op) -> Result<()> {
    loops_from_forall(cx, root)?;
    let types = type_converter();
    for op in outermost_loops(cx, root)? {
        let nest = Nest::prepare(cx, op, &types, "threads")?;
        let (bounds, slots) = (nest.bounds.clone(), nest.slots());
        let inside = construct(&mut Builder::before(cx, op.op()), |b| omp::ParallelOp::build(b).finish().op());
        nest.fill(&mut Builder::before(cx, inside), &bounds, &slots, false);
        nest.finish(cx);
    }
    Ok(())
}

/// `--offload-parallel-loops`.
pub(crate) fn offload_parallel_loops(cx: &mut Context, root: Op) -> Result<()> {
    loops_from_forall(cx, root)?;
    let (loops, types, mut device_code) = (outermost_loops(cx, root)?, type_converter(), DeviceCode::default());
    let mut hosts: Vec<Op> = loops.iter().filter_map(|op| function_of(cx, op.op())).collect();
    hosts.dedup();
    hosts.iter().for_each(|&function| hoist_globals(cx, function));
    loops.iter().try_for_each(|&op| device_code.adopt(cx, op))?;

    let program = Program::of(cx, root, &loops);
    let stays = residence::plan(cx, &program);
    let touches: Vec<_> = loops.iter().map(|&op| program.touches_of_loop(cx, op)).collect();
    stays.into_iter().for_each(|stay| stay.write(cx, &types));
    loops.into_iter().zip(touches).try_for_each(|(op, touches)| launch::write(cx, op, &touches, &types))
}

/// Returns the parallel loops that are in no other, nor in a target region.
fn outermost_loops(cx: &Context, root: Op) -> Result<Vec<scf::ParallelOp>> {
    let is_nested = |op: &scf::ParallelOp| {
        op.ancestors(cx).any(|outer| outer.is::<scf::ParallelOp>(cx) || outer.is::<omp::TargetOp>(cx))
    };
    let loops: Vec<scf::ParallelOp> =
        root.nested_ops(cx).filter_map(|op| op.cast(cx)).filter(|op| !is_nested(op)).collect();
    match loops.iter().find(|op| function_of(cx, op.op()).is_none()) {
        Some(op) => Err(op.error(cx, "is in no function, so nothing would start it")),
        None => Ok(loops),
    }
}

/// Makes each global one buffer that the function has from its start, so that loops can map it as they do any other.
fn hoist_globals(cx: &mut Context, function: Op) {
    let entry = function.regions(cx)[0].entry(cx).expect("a function with a loop has a body");
    let is_own = |op: &Op| op.is::<memref::GetGlobalOp>(cx) && function_of(cx, *op) == Some(function);
    let mut first = foldhash::HashMap::default();
    for op in function.nested_ops(cx).filter(is_own).collect::<Vec<Op>>() {
        match *first.entry(op.attribute(cx, "name")).or_insert(op.results(cx)[0]) {
            buffer if buffer == op.results(cx)[0] => op.move_to(cx, InsertPoint::Start(entry)),
            buffer => op.replace_with(cx, &[buffer]),
        }
    }
}

/// Gives the construct that `make` makes a body, and returns the terminator of that.
fn construct(b: &mut Builder<'_>, make: impl FnOnce(&mut Builder<'_>) -> Op) -> Op {
    let block = make(b).add_entry_block(b);
    omp::TerminatorOp::build(&mut b.at(InsertPoint::End(block))).finish().op()
}

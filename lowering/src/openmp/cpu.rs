//! Readies the kernels of the `cpu` device, which share libomp with the host.

use brogue::{Context, InsertPoint, Op, Result, Type};
use brogue_devices::symbols::is_kernel;
use brogue_devices::{process, routines};
use brogue_dialects::llvm::{self, FuncOp};

use super::{identity, library_routine};
use crate::code::{Code, name_of};
use crate::outline::unmark_kernel;

pub(super) fn prepare(cx: &mut Context, module: Op) -> Result<()> {
    for op in module.descendants(cx) {
        // libomp would answer for the host.
        let (Some(name), &[result]) = (library_routine(cx, op), op.results(cx)) else { continue };
        let code = &mut Code::before(cx, op);
        if !result.ty(code).is_integer(code) {
            continue;
        }
        let answer = if name == "omp_is_initial_device" { Some(code.i64(0)) } else { identity::answer(code, &name) };
        let Some(answer) = answer else { continue };
        let answer = code.convert(answer, result.ty(code));
        op.replace_with(cx, &[answer]);
    }
    let kernels = module.regions(cx)[0].ops(cx).filter(|&op| is_kernel(cx, op));
    for kernel in kernels.filter_map(|op| op.cast(cx)).collect::<Vec<FuncOp>>() {
        unmark_kernel(cx, kernel);
        start_as_initial_thread(cx, kernel)?;
    }
    Ok(())
}

/// A kernel or its host copy is called by the thread that launches it. If that is in a parallel region, the code moves
/// to a new thread, lest it count as a member of the host's team.
pub(super) fn start_as_initial_thread(cx: &mut Context, kernel: FuncOp) -> Result<()> {
    let (body, old) = (kernel.body(cx), cx.create_region());
    let entry = body.entry(cx).expect("a kernel has code");
    entry.split_before(cx, entry.first_op(cx).expect("a block has a terminator"));
    while let Some(block) = entry.next(cx) {
        block.move_to_end(cx, old);
    }
    let code = &mut Code::before(cx, kernel.op());
    let exit = llvm::ReturnOp::build(&mut code.builder().at(InsertPoint::End(entry))).finish().op();
    code.move_before(exit);
    let outlined = code.outline(old, &(name_of(code, kernel.op()) + "_body"), &[])?;
    let record = outlined.pack_on_stack(code);
    let level = code.ask(&routines::GET_LEVEL, &[]);
    let is_initial = code.equal(level, 0);
    let run_here = |code: &mut Code| code.call_function(outlined.function, &[record]);
    code.either(is_initial, run_here, |code| {
        let (handle, function) = (code.alloca(Type::I64), code.address_of(outlined.function.op()));
        process::start_thread(code, handle, function, record);
        process::join_thread(code, handle);
    });
    Ok(())
}

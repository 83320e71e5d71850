//! Lowers the omp dialect to the llvm dialect: to calls of libomp and libomptarget, or to GPU code.

mod atomic;
mod construct;
mod cpu;
mod flags;
mod gpu;
mod host;
mod identity;
pub(crate) mod iterations;
mod loops;
mod odometer;
mod offloading;
mod simplify;
mod subscripts;
mod team;

use brogue::{Context, Op, Result};
use brogue_devices::gpu::machine::Machine;
use brogue_dialects::llvm::FuncOp;
use brogue_dialects::omp::{self, LoopWrapperInterface};

pub use self::offloading::embed_images;
pub(crate) use self::offloading::{embed_images_apart, is_declared_anywhere, set_entries_apart};
use crate::Target;
use crate::code::external_callee;
use crate::modules::{is_device, modules_of};
use crate::outline::{extract_kernels, name_kernels};

/// The ops of a module that only other omp ops refer to.
const RECIPES: [&str; 4] =
    [omp::CriticalDeclareOp::NAME, omp::DeclareMapperOp::NAME, omp::DeclareReductionOp::NAME, omp::PrivateOp::NAME];

/// Replaces every omp op in a verified module, or in each module of an offload container.
///
/// What cannot be lowered is an error at its op, and leaves the module half lowered.
pub fn lower_openmp(cx: &mut Context, module: Op) -> Result<()> {
    let modules = modules_of(cx, module);
    modules.iter().try_for_each(|&module| lower_module(cx, module))?;
    identity::define_in_all_or_none(cx, &modules[1..]);
    Ok(())
}

fn lower_module(cx: &mut Context, module: Op) -> Result<()> {
    if is_device(cx, module) {
        extract_kernels(cx, module)?;
        simplify::run(cx, module)?;
        match Target::of_module(cx, module) {
            Some(target) if let Some(machine) = Machine::of(&target) => gpu::lower(cx, module, machine)?,
            Some(_) => {
                cpu::prepare(cx, module)?;
                host::lower_constructs(cx, module)?;
            }
            None if constructs(cx, module).is_empty() => {}
            None => {
                return Err(
                    module.error(cx, "is compiled for a device, but its `llvm.target_triple` names none that is known")
                );
            }
        }
    } else {
        // This may add a clause, as it does before outlining, so that the host and its kernels agree.
        name_kernels(cx, module)?;
        simplify::run(cx, module)?;
        offloading::lower_targets(cx, module)?;
        host::lower_constructs(cx, module)?;
    }
    flags::lower(cx, module);
    for op in module.regions(cx)[0].ops(cx).filter(|op| RECIPES.contains(&op.name(cx))).collect::<Vec<Op>>() {
        op.erase(cx);
    }
    match module.nested_ops(cx).find(|op| op.dialect(cx) == "omp") {
        Some(left) => Err(left.error(cx, "cannot be lowered here")),
        None => Ok(()),
    }
}

/// Returns the omp ops in a function, or in the functions of a module. Each comes before those that it holds.
fn constructs(cx: &Context, root: Op) -> Vec<Op> {
    let functions = std::iter::once(root).chain(root.regions(cx)[0].ops(cx)).filter(|op| op.is::<FuncOp>(cx));
    functions.flat_map(|function| function.nested_ops(cx)).filter(|op| op.dialect(cx) == "omp").collect()
}

/// Tells whether `op` is lowered along with the construct that holds it.
fn is_part_of_parent(cx: &Context, op: Op) -> bool {
    let is_whole = |parent: Op| {
        LoopWrapperInterface::of(cx, parent).is_some()
            || parent.is::<omp::AtomicCaptureOp>(cx)
            || parent.is::<omp::SectionsOp>(cx)
    };
    op.is_terminator(cx) || op.parent(cx).is_some_and(is_whole)
}

/// Returns the name of the routine of OpenMP's library that `op` calls, if it calls one.
fn library_routine(cx: &Context, op: Op) -> Option<String> {
    let name = external_callee(cx, op).filter(|name| name.starts_with("omp_"))?;
    // Fortran that does without `omp_lib` adds an underscore, and passes any arguments in another way.
    Some(name.strip_suffix('_').filter(|_| op.operands(cx).is_empty()).map_or(name.clone(), str::to_owned))
}

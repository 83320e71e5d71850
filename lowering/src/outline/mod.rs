//! Makes an offload container of a module: the host's code, and for each device a module of kernels.
//!
//! The host keeps each `omp.target`, whose region it runs when it has no device.

mod device;
mod kernel;
mod link;
mod nested;
mod parameters;
mod plan;
mod unit;
mod variables;

use brogue::{Context, InsertPoint, ModuleOp, Op, Result};
use brogue_devices::reach;
use brogue_devices::symbols::is_kernel;
use brogue_dialects::cir::{self, OffloadKind};
use brogue_dialects::llvm::{AddressOfOp, FuncOp, GEPOp};
use brogue_dialects::omp::{MapBoundsOp, MapInfoOp};

pub(crate) use self::kernel::{host_copy, kernel_name, name_kernels, unmark_kernel};
pub(crate) use self::link::link_units;
pub(crate) use self::parameters::{Parameter, parameters};
pub(crate) use self::plan::{Launch, Plan, is_portable};
pub(crate) use self::unit::{device_units, targets_of};
pub(crate) use self::variables::{
    LINK_SUFFIX, MAYBE_DECLARED, STANDS_FOR, Variable, declared_variable, declared_variables, shares_memory,
};
use crate::Target;
use crate::modules::is_device;

/// Turns a verified host module into an offload container, with a module of kernels for each of `targets`.
///
/// A kernel is a function that holds the constructs of its target region. [`crate::lower_openmp`] lowers those.
pub fn outline_targets(cx: &mut Context, module: Op, targets: &[Target]) -> Result<()> {
    if cir::is_container(cx, module) || is_device(cx, module) {
        return Err(module.error(cx, "is not the host's module of a program that is yet to be outlined"));
    }
    if targets.is_empty() {
        return Ok(());
    }
    let kernels = define_kernels(cx, module)?;
    let host = enclose(cx, module);
    for (_, target) in targets.iter().enumerate().filter(|&(index, target)| !targets[..index].contains(target)) {
        let device = add_module(cx, module, &target.to_string(), OffloadKind::Device);
        device::fill(cx, device, host, target, &kernels)?;
    }
    for kernel in kernels {
        kernel.erase(cx);
    }
    Ok(())
}

/// Adds the kernel of each target region to the module that holds it.
fn define_kernels(cx: &mut Context, module: Op) -> Result<Vec<FuncOp>> {
    // Flang takes the address of every variable that a procedure could use, and a device need not have them all.
    for op in module.descendants(cx).into_iter().rev() {
        if (op.is::<AddressOfOp>(cx) || op.is::<GEPOp>(cx)) && !op.results(cx)[0].is_used(cx) {
            op.erase(cx);
        }
    }
    name_kernels(cx, module)?.into_iter().map(|region| kernel::device_copy(cx, region)).collect()
}

/// Leaves no device construct in a device's module.
///
/// One that a front end compiled still has the host's functions around its target regions. Those are dropped once the
/// regions are kernels, unless device code uses them too.
pub(crate) fn extract_kernels(cx: &mut Context, module: Op) -> Result<()> {
    let mut callers = Vec::new();
    for region in name_kernels(cx, module)? {
        if !kernel::has_kernel(cx, region) {
            kernel::device_copy(cx, region)?;
            callers.extend(region.ancestors(cx).find(|op| op.parent(cx) == Some(module)));
        }
    }
    callers.dedup();
    let kernels = module.regions(cx)[0].ops(cx).filter(|&op| is_kernel(cx, op)).collect();
    let used = reach::used(cx, module, kernels);
    for caller in callers.into_iter().filter(|caller| !used.contains(caller)) {
        device::undefine(cx, caller);
    }
    nested::dissolve(cx, module)
}

/// Erases the descriptions of maps that no construct has any more.
pub(crate) fn erase_unused_maps(cx: &mut Context, module: Op) {
    let is_map = |cx: &Context, op: Op| op.is::<MapInfoOp>(cx) || op.is::<MapBoundsOp>(cx);
    let mut pending: Vec<Op> = module.nested_ops(cx).filter(|&op| is_map(cx, op)).collect();
    while let Some(op) = pending.pop() {
        if !op.is_erased(cx) && is_map(cx, op) && !op.results(cx)[0].is_used(cx) {
            pending.extend(op.operands(cx).iter().filter_map(|operand| operand.defining_op(cx)));
            op.erase(cx);
        }
    }
}

/// Makes `module` a container, and returns the host module that now has its contents.
fn enclose(cx: &mut Context, module: Op) -> Op {
    let contents: Vec<Op> = module.regions(cx)[0].ops(cx).collect();
    let host = add_module(cx, module, "host", OffloadKind::Host);
    for op in contents {
        op.move_to(cx, end_of(cx, host));
    }
    for attribute in module.discardable_attributes(cx).to_vec() {
        let name = attribute.name.text(cx).to_owned();
        host.set_attribute(cx, &name, attribute.value);
        module.remove_attribute(cx, name);
    }
    cir::mark_container(cx, module);
    host
}

fn add_module(cx: &mut Context, container: Op, name: &str, kind: OffloadKind) -> Op {
    let (module, name) = (ModuleOp::new(cx, container.location(cx)).op(), cx.string_attr(name));
    module.set_attribute(cx, "sym_name", name);
    module.move_to(cx, end_of(cx, container));
    cir::set_offload_kind(cx, module, kind);
    module
}

fn end_of(cx: &Context, module: Op) -> InsertPoint {
    InsertPoint::End(module.regions(cx)[0].entry(cx).expect("a module has a block"))
}

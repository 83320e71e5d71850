//! Makes an offload container of a module: the host's code, and for each device a module of kernels.
//!
//! The host keeps each `omp.target`, whose region it runs when it has no device.

mod device;
mod kernel;
mod parameters;
mod plan;
mod variables;

use brogue::{Context, InsertPoint, ModuleOp, Op, Result};
use brogue_dialects::cir::{self, OffloadKind};
use brogue_dialects::omp::TargetOp;

pub(crate) use self::kernel::{host_copy, is_kernel, kernel_name, name_kernels, unmark_kernel};
pub(crate) use self::parameters::{Parameter, parameters};
pub(crate) use self::plan::{Launch, MAX_LANES, Plan, is_portable};
pub(crate) use self::variables::{Variable, declared_variable, declared_variables};
use crate::Target;
use crate::pipeline::is_device;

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
    let regions = name_kernels(cx, module)?;
    let kernels = regions.into_iter().map(|region| kernel::device_copy(cx, region)).collect::<Result<Vec<_>>>()?;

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

/// Makes kernels of the target regions in a module that a front end compiled for a device, and drops the host's
/// functions around them.
pub(crate) fn extract_kernels(cx: &mut Context, module: Op) -> Result<()> {
    let regions: Vec<TargetOp> = name_kernels(cx, module)?;
    let mut callers = Vec::new();
    for region in regions {
        kernel::device_copy(cx, region)?;
        callers.extend(region.ancestors(cx).find(|op| op.parent(cx) == Some(module)));
    }
    callers.dedup();
    for caller in callers {
        device::undefine(cx, caller);
    }
    Ok(())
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

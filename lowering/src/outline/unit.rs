//! Copies the device code of one file out of its module, to wait in the object file for the link.
//!
//! A *unit* is a module of kernels, of what `declare target` names, and of all that those use. It is not lowered, and is
//! the same for every device: a GPU's code depends on the team that calls it, which only the whole program shows.

use brogue::{Attribute, Context, Mapping, ModuleOp, Op, Result};
use brogue_devices::reach;
use brogue_devices::symbols::is_defined;
use brogue_dialects::cir;
use brogue_dialects::llvm::{FuncOp, GlobalOp, Linkage};
use brogue_dialects::omp::{DeclareTargetInterface, DeviceType};

use super::{Variable, define_kernels, end_of};
use crate::Target;
use crate::code::name_of;
use crate::modules::find_device_module;

/// On a unit, the devices that its file was compiled for.
const TARGETS: &str = "omp.offload_targets";

/// Returns the unit of a host module. A container gives a copy of its module for each of `targets` instead.
pub(crate) fn device_units(cx: &mut Context, module: Op, targets: &[Target]) -> Result<Vec<Op>> {
    if cir::is_container(cx, module) {
        let copy = |target| Ok(find_device_module(cx, module, target)?.clone_op(cx, &mut Mapping::new()));
        return targets.iter().map(copy).collect();
    }
    let kernels = define_kernels(cx, module)?;
    let symbols: Vec<Op> = module.regions(cx)[0].ops(cx).collect();
    let offered = symbols.iter().copied().filter(|&symbol| is_offered(cx, symbol));
    let needed = reach::used(cx, module, offered.chain(kernels.iter().map(|kernel| kernel.op())).collect());

    let unit = ModuleOp::new(cx, module.location(cx)).op();
    for symbol in symbols.into_iter().filter(|symbol| needed.contains(symbol)) {
        let copy = symbol.clone_op(cx, &mut Mapping::new());
        copy.remove_attribute(cx, "comdat");
        copy.move_to(cx, end_of(cx, unit));
    }
    kernels.into_iter().for_each(|kernel| kernel.erase(cx));
    for name in ["omp.flags", "omp.requires", "omp.version"] {
        if let Some(value) = module.attribute(cx, name) {
            unit.set_attribute(cx, name, value);
        }
    }
    let names: Vec<Attribute> = targets.iter().map(|target| cx.string_attr(target.to_string())).collect();
    let names = cx.array_attr(&names);
    unit.set_attribute(cx, TARGETS, names);
    Ok(vec![unit])
}

/// Returns the devices that a unit was compiled for.
pub(crate) fn targets_of(cx: &Context, unit: Op) -> Vec<Target> {
    match unit.attribute(cx, TARGETS).and_then(|names| names.as_array(cx)) {
        Some(names) => names.iter().filter_map(|name| name.as_string(cx)?.to_string().parse().ok()).collect(),
        None => Target::of_module(cx, unit).into_iter().collect(),
    }
}

/// Tells whether the device code of another file may need `symbol`.
fn is_offered(cx: &Context, symbol: Op) -> bool {
    if let Some(function) = symbol.cast::<FuncOp>(cx) {
        let clauses = DeclareTargetInterface::of(cx, symbol).and_then(|own| own.declare_target(cx));
        return !function.body(cx).is_empty(cx) && clauses.is_some_and(|own| own.device_type != Some(DeviceType::Host));
    }
    symbol.cast::<GlobalOp>(cx).is_some_and(|global| {
        let is_public = matches!(global.linkage(cx), Linkage::External | Linkage::Weak) && is_defined(cx, global);
        // `block data` has the first values of a common block that another file declares. Flang mangles no such name.
        let is_shared = global.constant(cx) || !name_of(cx, symbol).starts_with("_Q");
        Variable::of(cx, symbol).is_some() || (is_public && is_shared)
    })
}

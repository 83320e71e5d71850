//! Fills a device's module with its kernels, its variables, and all that they use.

use std::collections::HashMap;

use brogue::{Context, Mapping, Op, Result};
use brogue_devices::reach;
use brogue_devices::symbols::{is_defined, is_kernel};
use brogue_dialects::llvm::{FuncOp, GlobalOp, Linkage, Visibility};
use brogue_dialects::omp::{OffloadModuleInterface, OffloadOptions};

use super::variables::{MAYBE_DECLARED, Variable};
use super::{declared_variables, end_of};
use crate::Target;
use crate::code::{Code, addressed, name_of};

/// What ties a symbol to the host's processor or to its linker.
const HOST_ATTRIBUTES: [&str; 5] = ["frame_pointer", "target_cpu", "target_features", "tune_cpu", "uwtable_kind"];

pub(super) fn fill(cx: &mut Context, device: Op, host: Op, target: &Target, kernels: &[FuncOp]) -> Result<()> {
    describe(cx, device, host, target);
    let variables = declared_variables(cx, host).into_iter().map(|variable| variable.global.op());
    let roots: Vec<Op> = variables.chain(kernels.iter().map(|kernel| kernel.op())).collect();
    let (named, needed) = (reach::named(cx, host, roots.clone()), reach::used(cx, host, roots));
    for symbol in host.regions(cx)[0].ops(cx).filter(|op| needed.contains(op)).collect::<Vec<Op>>() {
        let copy = symbol.clone_op(cx, &mut Mapping::new());
        copy.move_to(cx, end_of(cx, device));
        match (check_variables(cx, host, symbol), copy.cast::<FuncOp>(cx)) {
            (Err(error), _) if named.contains(&symbol) => return Err(error),
            (Err(_), Some(function)) => Code::before(cx, copy).replace_with_trap(function),
            _ => {}
        }
        set_linkage(cx, copy);
        if target.is_gpu() {
            HOST_ATTRIBUTES.iter().for_each(|name| copy.remove_attribute(cx, name));
        }
    }
    replace_link_variables(cx, device)
}

/// Leaves only the declaration of a function.
pub(super) fn undefine(cx: &mut Context, function: Op) {
    if let Some(function) = function.cast::<FuncOp>(cx) {
        function.body(cx).clear(cx);
        function.set_linkage(cx, Linkage::External);
        function.remove_attribute(cx, "comdat");
    }
}

fn describe(cx: &mut Context, device: Op, host: Op, target: &Target) {
    target.describe(cx, device);
    for name in ["omp.requires", "omp.version"] {
        if let Some(value) = host.attribute(cx, name) {
            device.set_attribute(cx, name, value);
        }
    }
    let flags = OffloadModuleInterface::of(cx, host).and_then(|host| host.flags(cx)).unwrap_or_default();
    if let Some(device) = OffloadModuleInterface::of(cx, device) {
        OffloadOptions { is_device: true, is_gpu: target.is_gpu(), flags: Some(flags) }.apply(cx, device);
    }
}

/// Returns the error for a use, in `symbol`, of a variable that only the host has.
fn check_variables(cx: &Context, host: Op, symbol: Op) -> Result<()> {
    match reach::references(cx, host, symbol).find(|&(_, used)| is_host_variable(cx, used)) {
        Some((user, variable)) => {
            let name = name_of(cx, variable);
            let message = format!("uses `{name}` on a device, but no `declare target` names it");
            Err(reach::place_of(cx, user).error(cx, message))
        }
        None => Ok(()),
    }
}

/// Tells whether `op` is a variable that the host may change, and of which a device's copy would know nothing.
fn is_host_variable(cx: &Context, op: Op) -> bool {
    op.cast::<GlobalOp>(cx).is_some_and(|global| {
        let is_public = matches!(global.linkage(cx), Linkage::External | Linkage::Common | Linkage::Weak);
        let is_marked = ["omp.declare_target", MAYBE_DECLARED].iter().any(|mark| op.attribute(cx, mark).is_some());
        is_public && is_defined(cx, global) && !global.constant(cx) && !is_marked
    })
}

/// Exports what libomptarget looks up. The rest is internal, so that LLVM may inline it and drop it.
fn set_linkage(cx: &mut Context, symbol: Op) {
    symbol.remove_attribute(cx, "comdat");
    if let Some(variable) = Variable::of(cx, symbol) {
        export(cx, variable.global);
    } else if let Some(global) = symbol.cast::<GlobalOp>(cx).filter(|&global| is_defined(cx, global)) {
        global.set_linkage(cx, Linkage::Internal);
    } else if let Some(function) = symbol.cast::<FuncOp>(cx)
        && !function.body(cx).is_empty(cx)
        && !is_kernel(cx, symbol)
    {
        function.set_linkage(cx, Linkage::Internal);
    }
}

fn export(cx: &mut Context, global: GlobalOp) {
    global.set_linkage(cx, Linkage::External);
    global.set_visibility(cx, Visibility::Protected);
}

/// Replaces each `link` variable with the pointer through which the device reaches it.
fn replace_link_variables(cx: &mut Context, device: Op) -> Result<()> {
    let mut pointers = HashMap::new();
    for variable in declared_variables(cx, device).into_iter().filter(|variable| variable.is_link) {
        let name = variable.symbol(cx);
        let pointer = Code::in_module(cx, device).global(&name, |code| code.zero(code.ptr));
        export(cx, pointer);
        pointers.insert(variable.global.op(), pointer);
    }
    for user in device.descendants(cx) {
        let Some(pointer) = addressed(cx, user).and_then(|variable| pointers.get(&variable)) else { continue };
        if user.parent(cx).is_some_and(|parent| parent.is::<GlobalOp>(cx)) {
            return Err(user.error(cx, "takes the address of a `link` variable, which is no constant on a device"));
        }
        let mut code = Code::before(cx, user);
        let slot = code.address_of(pointer.op());
        let address = code.load_pointer(slot);
        user.replace_with(cx, &[address]);
    }
    pointers.into_keys().for_each(|variable| variable.erase(cx));
    Ok(())
}

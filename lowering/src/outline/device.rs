//! Fills a device's module with its kernels, its variables, and all that they use.

use std::collections::HashSet;

use brogue::{AttrKind, Attribute, Context, Mapping, Op, Result};
use brogue_dialects::llvm::{AddressOfOp, FuncOp, GlobalOp, Linkage, Visibility};
use brogue_dialects::omp::{OffloadModuleInterface, OffloadOptions};

use super::variables::{Variable, is_defined};
use super::{declared_variables, end_of, is_kernel};
use crate::Target;
use crate::code::{Code, name_of};

/// What ties a symbol to the host's processor or to its linker.
const HOST_ATTRIBUTES: [&str; 5] = ["frame_pointer", "target_cpu", "target_features", "tune_cpu", "uwtable_kind"];

pub(super) fn fill(cx: &mut Context, device: Op, host: Op, target: &Target, kernels: &[FuncOp]) -> Result<()> {
    describe(cx, device, host, target);
    let variables = declared_variables(cx, host).into_iter().map(|variable| variable.global.op());
    let needed = reachable(cx, host, variables.chain(kernels.iter().map(|kernel| kernel.op())).collect())?;
    for symbol in host.regions(cx)[0].ops(cx).filter(|op| needed.contains(op)).collect::<Vec<Op>>() {
        let copy = symbol.clone_op(cx, &mut Mapping::new());
        copy.move_to(cx, end_of(cx, device));
        set_linkage(cx, copy);
        if target.is_gpu() {
            HOST_ATTRIBUTES.iter().for_each(|name| copy.remove_attribute(cx, name));
        }
    }
    for variable in declared_variables(cx, device).into_iter().filter(|variable| variable.is_link) {
        link(cx, device, variable)?;
    }
    Ok(())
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

/// Returns `pending` and the symbols that those use, directly or not.
fn reachable(cx: &Context, host: Op, mut pending: Vec<Op>) -> Result<HashSet<Op>> {
    let mut found: HashSet<Op> = pending.iter().copied().collect();
    while let Some(symbol) = pending.pop() {
        for user in std::iter::once(symbol).chain(symbol.nested_ops(cx)) {
            for reference in references(cx, user) {
                let Some(used) = host.lookup_symbol_ref(cx, reference).filter(|used| used.parent(cx) == Some(host))
                else {
                    continue;
                };
                if is_host_variable(cx, used) && user.results(cx).iter().any(|address| address.is_used(cx)) {
                    let name = name_of(cx, used);
                    return Err(
                        user.error(cx, format_args!("uses `{name}` on a device, but no `declare target` names it"))
                    );
                }
                if found.insert(used) {
                    pending.push(used);
                }
            }
        }
    }
    Ok(found)
}

fn references(cx: &Context, op: Op) -> Vec<Attribute> {
    let values: Vec<Attribute> = op.inherent_attributes(cx).map(|attribute| attribute.value).collect();
    let items = values.iter().flat_map(|value| value.as_array(cx).unwrap_or(std::slice::from_ref(value)));
    items.copied().filter(|item| matches!(item.kind(cx), AttrKind::SymbolRef(..))).collect()
}

/// Tells whether `op` is a variable that the host may change, and of which a device's copy would know nothing.
fn is_host_variable(cx: &Context, op: Op) -> bool {
    op.cast::<GlobalOp>(cx).is_some_and(|global| {
        let is_public = matches!(global.linkage(cx), Linkage::External | Linkage::Common | Linkage::Weak);
        is_public && is_defined(cx, global) && !global.constant(cx) && op.attribute(cx, "omp.declare_target").is_none()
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

/// Replaces a `link` variable with the pointer through which the device reaches it.
fn link(cx: &mut Context, device: Op, variable: Variable) -> Result<()> {
    let name = variable.symbol(cx);
    let pointer = Code::in_module(cx, device).global(&name, |code| code.zero(code.ptr));
    export(cx, pointer);
    let names_it = |op: &Op| {
        let name = op.attribute(cx, "global_name").filter(|_| op.is::<AddressOfOp>(cx));
        name.and_then(|name| device.lookup_symbol_ref(cx, name)) == Some(variable.global.op())
    };
    for user in device.nested_ops(cx).filter(names_it).collect::<Vec<Op>>() {
        if user.parent(cx).is_some_and(|parent| parent.is::<GlobalOp>(cx)) {
            return Err(user.error(cx, "takes the address of a `link` variable, which is no constant on a device"));
        }
        let mut code = Code::before(cx, user);
        let slot = code.address_of(pointer.op());
        let address = code.load_pointer(slot);
        user.replace_with(cx, &[address]);
    }
    variable.global.erase(cx);
    Ok(())
}

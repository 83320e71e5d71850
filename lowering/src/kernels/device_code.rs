//! Checks what a loop calls, and gives the device its own copy of each of those functions.

use brogue::analysis::symbol_references;
use brogue::interface::{Call, Callee, Function};
use brogue::{Builder, Context, InsertPoint, Mapping, Op, Result};
use brogue_devices::gpu::maths::is_on_every_device;
use brogue_dialects::{cf, func, llvm, memref, scf};
use foldhash::HashMap;

use super::launch::refusal;
use crate::code::{Code, name_of};

#[derive(Default)]
pub(super) struct DeviceCode {
    /// The device's version of each function. Its parallel loops run in order, since a lane starts no kernel.
    copies: HashMap<Op, Op>,
}

impl DeviceCode {
    /// Makes the body of a loop, and all that it calls, fit for a device.
    pub(super) fn adopt(&mut self, cx: &mut Context, nest: scf::ParallelOp) -> Result<()> {
        let mut pending = vec![nest.op()];
        while let Some(holder) = pending.pop() {
            for op in holder.descendants(cx) {
                if let Some(why) = obstacle(cx, op) {
                    return Err(refusal(cx, nest, op, &why));
                }
                if let Some(assertion) = op.cast(cx) {
                    trap_unless(cx, assertion);
                    continue;
                }
                let Some((name, function)) = callee(cx, op).filter(|(_, callee)| !callee.regions(cx)[0].is_empty(cx))
                else {
                    continue;
                };
                let copy = *self.copies.entry(function).or_insert_with(|| {
                    pending.push(copy_of(cx, function));
                    pending[pending.len() - 1]
                });
                self.copies.insert(copy, copy);
                let symbol = cx.symbol_ref(name_of(cx, copy));
                op.set_attribute(cx, name, symbol);
            }
        }
        Ok(())
    }
}

/// Returns the function that an op calls by name, and the attribute which names it.
fn callee(cx: &Context, op: Op) -> Option<(String, Op)> {
    let symbol = match op.cast::<Call>(cx).map(|call| call.callee(cx)) {
        Some(Callee::Symbol(symbol)) => symbol,
        _ => op.cast::<llvm::CallOp>(cx)?.attribute(cx, "callee")?,
    };
    let entry = op.inherent_attributes(cx).find(|entry| entry.value == symbol)?;
    Some((entry.name.text(cx).to_string(), op.lookup_symbol_ref(cx, symbol).filter(|found| found.is::<Function>(cx))?))
}

fn obstacle(cx: &Context, op: Op) -> Option<String> {
    if let Some((_, function)) = callee(cx, op) {
        let name = name_of(cx, function);
        let is_missing = function.regions(cx)[0].is_empty(cx) && !is_on_every_device(&name);
        return is_missing.then(|| format!("it calls `@{name}`, which has no body in this module"));
    }
    if op.is::<Call>(cx) || op.is::<llvm::CallOp>(cx) || op.is::<func::ConstantOp>(cx) {
        return Some("it uses a function as a value".into());
    }
    let is_variable = |symbol: &Op| {
        let is_global = symbol.is::<memref::GlobalOp>(cx) || symbol.is::<llvm::GlobalOp>(cx);
        let is_elsewhere = symbol.cast::<memref::GlobalOp>(cx).is_some_and(|own| own.initial_value(cx).is_none());
        let may_change =
            symbol.attribute(cx, "constant").is_none() && symbol.attribute(cx, "omp.declare_target").is_none();
        is_elsewhere || (is_global && may_change)
    };
    let variable = symbol_references(cx, op).filter_map(|name| op.lookup_symbol_ref(cx, name)).find(is_variable)?;
    Some(format!("it reaches the host's `@{}`, which is not passed to it as a buffer", name_of(cx, variable)))
}

fn copy_of(cx: &mut Context, function: Op) -> Op {
    let stem = format!("{}_on_device", name_of(cx, function));
    let name = Code::before(cx, function).fresh_name(&stem);
    let (copy, name, private) =
        (function.clone_op(cx, &mut Mapping::new()), cx.string_attr(name), cx.string_attr("private"));
    copy.set_attribute(cx, "sym_name", name);
    copy.set_attribute(cx, "sym_visibility", private);
    copy.remove_attribute(cx, "llvm.emit_c_interface");
    copy.move_to(cx, InsertPoint::After(function));
    copy
}

/// A device has nowhere to write the message.
fn trap_unless(cx: &mut Context, assertion: cf::AssertOp) {
    let (holds, b) = (assertion.arg(cx), &mut Builder::before(cx, assertion.op()));
    let trap = |b: &mut Builder<'_>| {
        llvm::TrapOp::build(b).finish();
        Vec::new()
    };
    scf::IfOp::build_with(b, holds, &[], |_| Vec::new(), trap);
    assertion.erase(cx);
}

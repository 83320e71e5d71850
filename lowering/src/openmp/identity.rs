//! Tells device code which device it runs on.
//!
//! libomptarget does not: its host plugin says nothing, and each of the others counts only its own devices. So an image
//! that asks has a variable, which the program fills on each device as it starts.

use brogue::{Context, Op, Type, Value};
use brogue_devices::symbols::global_space;
use brogue_dialects::llvm::{self, GlobalOp, Linkage, Visibility};

use crate::code::Code;

/// The variable. It holds the device's number and then the number of devices, which is also the host's number.
pub(super) const SYMBOL: &str = "__brogue_device_identity";
pub(super) const SIZE: i64 = 8;

/// Returns the answer of OpenMP's routine `name`, if that is about the devices' numbers.
pub(super) fn answer(code: &mut Code, name: &str) -> Option<Value> {
    let index: i64 = match name {
        "omp_get_device_num" => 0,
        "omp_get_num_devices" | "omp_get_initial_device" => 1,
        _ => return None,
    };
    let variable = code.shared_global(SYMBOL, |code, _| export(code));
    let address = code.element(Type::I32, variable, index);
    Some(code.load(Type::I32, address))
}

/// The images of a program share one list of symbols, so each needs the variable if any does.
pub(super) fn define_in_all_or_none(cx: &mut Context, devices: &[Op]) {
    let (with, without): (Vec<Op>, Vec<Op>) = devices.iter().partition(|own| own.lookup_symbol(cx, SYMBOL).is_some());
    for device in without.into_iter().filter(|_| !with.is_empty()) {
        let space = global_space(cx, device).unwrap_or(0);
        export(&mut Code::in_module(cx, device)).set_addr_space(cx, space);
    }
}

/// Defines the variable, for this module alone.
pub(super) fn define(code: &mut Code) -> GlobalOp {
    let ty = llvm::array_type(code, Type::I32, 2);
    code.global(SYMBOL, |code| code.zero(ty))
}

fn export(code: &mut Code) -> GlobalOp {
    let global = define(code);
    global.set_linkage(code, Linkage::External);
    global.set_visibility(code, Visibility::Protected);
    global
}

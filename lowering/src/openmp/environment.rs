//! The record in which libomptarget tells an image about its device.

use brogue::Value;
use brogue_dialects::llvm::{Linkage, Visibility};

use crate::code::Kind::{I32, I64, Ptr};
use crate::code::{Code, Kind};

const FIELDS: [Kind; 8] = [I32, I32, I32, I32, I64, Ptr, I64, I64];

/// A field, by its place.
#[derive(Clone, Copy)]
pub(super) enum Setting {
    DeviceCount = 1,
    DeviceNumber = 2,
    ClockRate = 4,
}

pub(super) fn read(code: &mut Code, setting: Setting) -> Value {
    let ty = code.record_type(&FIELDS);
    let address = code.shared_global("__omp_rtl_device_environment", |code, name| {
        let global = code.global(name, |code| code.zero(ty));
        global.set_linkage(code, Linkage::External);
        global.set_visibility(code, Visibility::Protected);
        global
    });
    code.load_field(ty, address, setting as usize)
}

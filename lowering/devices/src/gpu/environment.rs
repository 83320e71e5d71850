//! The record in which libomptarget tells an image about its device.

use brogue::Value;
use brogue_core_dialects::llvm::{Linkage, Visibility};
use brogue_llvm_lowering::code::Code;
use brogue_llvm_lowering::code::Kind::{self, I32, I64, Ptr};

const FIELDS: [Kind; 8] = [I32, I32, I32, I32, I64, Ptr, I64, I64];

const CLOCK_RATE: usize = 4;

/// Returns how often the device's steady clock ticks in a second.
pub fn clock_rate(code: &mut Code) -> Value {
    let ty = code.record_type(&FIELDS);
    let address = code.shared_global("__omp_rtl_device_environment", |code, name| {
        let global = code.global(name, |code| code.zero(ty));
        global.set_linkage(code, Linkage::External);
        global.set_visibility(code, Visibility::Protected);
        global
    });
    code.load_field(ty, address, CLOCK_RATE)
}

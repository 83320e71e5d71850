//! What a module says about the device that it is compiled for.

use brogue::{Attribute, BStr, Context, Op, Result};

use super::{FlagsAttr, IsDeviceAttr, OffloadModuleInterface};

const IS_DEVICE: &str = "omp.is_device";
const IS_TARGET_DEVICE: &str = "omp.is_target_device";

/// Everything that a tool tells a module about offloading. The default is a host module.
///
/// ```
/// use brogue_dialects::omp::{self, FlagsAttr, OffloadModuleInterface, OffloadOptions};
///
/// let mut cx = brogue::Context::new();
/// omp::register(&mut cx);
/// let module = cx.parse("kernels.mlir", "module {}")?;
/// let module = OffloadModuleInterface::of(&cx, module).expect("omp attaches it to every module");
///
/// let flags = FlagsAttr { debug_kind: 1, ..FlagsAttr::default() };
/// OffloadOptions { is_device: true, is_gpu: true, flags: Some(flags) }.apply(&mut cx, module);
/// assert!(module.is_device(&cx));
/// # Ok::<(), brogue::Diagnostic>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OffloadOptions {
    /// Whether the module is compiled for a device.
    pub is_device: bool,
    /// Whether that device is a GPU.
    pub is_gpu: bool,
    /// The module's new flags. With `None` it keeps those that it has.
    pub flags: Option<FlagsAttr>,
}

impl OffloadOptions {
    /// Writes the options on a module.
    ///
    /// `omp.is_device` is updated only where the module already has it, because mlir-opt 22 cannot read it.
    pub fn apply(&self, cx: &mut Context, module: OffloadModuleInterface) {
        if module.attribute(cx, IS_DEVICE).is_some() {
            module.set_is_device(cx, self.is_device);
        } else {
            module.set_attribute(cx, IS_TARGET_DEVICE, self.is_device.into());
        }
        module.set_is_gpu(cx, self.is_gpu);
        if let Some(flags) = self.flags {
            module.set_flags(cx, flags);
        }
    }
}

/// Checks that the two spellings of `is_device` agree.
pub(super) fn verify_attribute(cx: &Context, op: Op, name: &BStr, value: Attribute) -> Result<()> {
    if name != IS_DEVICE {
        return Ok(());
    }
    let Some(IsDeviceAttr { is_device }) = IsDeviceAttr::get(cx, value) else {
        return Err(op.error(cx, format_args!("expects '{IS_DEVICE}' to be an #omp.isdevice attribute")));
    };
    match op.attribute(cx, IS_TARGET_DEVICE) {
        Some(other) if other != is_device.into() => {
            Err(op.error(cx, format_args!("has '{IS_DEVICE}' and '{IS_TARGET_DEVICE}' attributes that disagree")))
        }
        _ => Ok(()),
    }
}

//! Takes a module through the passes, as far as the llvm dialect.

use brogue::{Context, Op, Result};
use brogue_dialects::cir;
use brogue_dialects::omp::{FlagsAttr, OffloadModuleInterface, OffloadOptions};

use crate::{Target, export, lower_openmp, outline_targets};

/// Returns the LLVM IR of a verified module, or with `device` that of its kernels. The module is lowered in place.
///
/// Of an offload container, this is its host module, or its module for `device`.
pub fn translate(cx: &mut Context, module: Op, device: Option<&Target>) -> Result<String> {
    let chosen = match device {
        Some(target) => device_module(cx, module, target)?,
        None => cir::host_module(cx, module).unwrap_or(module),
    };
    lower_openmp(cx, chosen)?;
    export(cx, chosen)
}

/// Changes the `omp.flags` that device code gets: those of a module, or of each device module of a container.
pub fn edit_flags(cx: &mut Context, module: Op, edit: impl Fn(&mut FlagsAttr)) {
    let modules = if cir::is_container(cx, module) { cir::device_modules(cx, module) } else { vec![module] };
    for module in modules {
        let Some(module) = OffloadModuleInterface::of(cx, module) else { continue };
        let mut flags = module.flags(cx).unwrap_or_default();
        edit(&mut flags);
        OffloadOptions { is_device: module.is_device(cx), is_gpu: module.is_gpu(cx), flags: Some(flags) }.apply(cx, module);
    }
}

/// Returns the module of `target`'s code: the given one, one that it holds, or one that is outlined from it.
fn device_module(cx: &mut Context, module: Op, target: &Target) -> Result<Op> {
    if !cir::is_container(cx, module) && !is_device(cx, module) {
        outline_targets(cx, module, std::slice::from_ref(target))?;
    }
    find_device_module(cx, module, target)
}

pub(crate) fn find_device_module(cx: &Context, module: Op, target: &Target) -> Result<Op> {
    let candidates = if cir::is_container(cx, module) { cir::device_modules(cx, module) } else { vec![module] };
    let found = candidates.into_iter().find(|&device| Target::of_module(cx, device).as_ref() == Some(target));
    found.ok_or_else(|| module.error(cx, format!("is already compiled for other devices than `{target}`")))
}

pub(crate) fn is_device(cx: &Context, module: Op) -> bool {
    OffloadModuleInterface::of(cx, module).is_some_and(|module| module.is_device(cx))
}

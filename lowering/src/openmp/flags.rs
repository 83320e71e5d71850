//! Turns a module's `omp.flags` and `omp.version` into the globals and module flags that LLVM's runtimes read.

use brogue::{Attribute, Context, Op, Type};
use brogue_devices::symbols::global_space;
use brogue_dialects::cir::{self, OffloadKind};
use brogue_dialects::llvm::{self, Linkage, ModuleFlagAttr, ModuleFlagBehavior, Visibility};
use brogue_dialects::omp::{FlagsAttr, OffloadModuleInterface, VersionAttr};

use crate::code::Code;

/// Both attributes are removed, so that a module can be lowered again.
pub(super) fn lower(cx: &mut Context, module: Op) {
    let flags = OffloadModuleInterface::of(cx, module).and_then(|module| module.flags(cx));
    let version = module.attribute(cx, "omp.version").and_then(|version| VersionAttr::get(cx, version));
    module.remove_attribute(cx, "omp.flags");
    module.remove_attribute(cx, "omp.version");

    // LLVM would optimise a host's code as a device's.
    let is_host = cir::offload_kind(cx, module) == Some(OffloadKind::Host);
    let device_version = flags.as_ref().filter(|_| !is_host).map(|flags| flags.openmp_device_version);

    let code = &mut Code::in_module(cx, module);
    if let Some(flags) = flags.as_ref().filter(|flags| !flags.no_gpu_lib) {
        define_globals(code, flags);
    }
    let versions = [("openmp-device", device_version), ("openmp", version.map(|v| v.version))];
    let entries: Vec<Attribute> =
        versions.into_iter().filter_map(|(key, value)| Some(module_flag(code, key, value?))).collect();
    if !entries.is_empty() {
        llvm::ModuleFlagsOp::build(&mut code.module_end(), entries).finish();
    }
}

fn define_globals(code: &mut Code, flags: &FlagsAttr) {
    let values = [
        ("debug_kind", flags.debug_kind),
        ("assume_teams_oversubscription", flags.assume_teams_oversubscription.into()),
        ("assume_threads_oversubscription", flags.assume_threads_oversubscription.into()),
        ("assume_no_thread_state", flags.assume_no_thread_state.into()),
        ("assume_no_nested_parallelism", flags.assume_no_nested_parallelism.into()),
    ];
    let space = global_space(code, code.module).unwrap_or(0);
    for (name, value) in values {
        let value = code.integer_attr(Type::I32, value.into());
        let global = code.literal_global(&format!("__omp_rtl_{name}"), Type::I32, value);
        global.set_linkage(code, Linkage::WeakOdr);
        global.set_visibility(code, Visibility::Hidden);
        global.set_addr_space(code, space);
    }
}

fn module_flag(cx: &mut Context, key: &str, value: u32) -> Attribute {
    let (key, value) = (cx.identifier(key), cx.integer_attr(Type::I32, value.into()));
    ModuleFlagAttr { behavior: ModuleFlagBehavior::Max, key, value }.intern(cx)
}

//! What `OffloadModuleInterface` and `OffloadOptions` read from a module and write on it.

use brogue::Context;
use brogue_dialects::omp::{self, FlagsAttr, OffloadModuleInterface, OffloadOptions};

use super::verified;

fn module(attributes: &str) -> (Context, OffloadModuleInterface) {
    let (cx, module) = verified(&format!("module attributes {{{attributes}}} {{}}"));
    let module = OffloadModuleInterface::of(&cx, module).unwrap();
    (cx, module)
}

fn header(cx: &Context, module: OffloadModuleInterface) -> String {
    module.op().display(cx).to_string().lines().next().unwrap().to_owned()
}

#[test]
fn a_module_that_says_nothing_is_for_the_host() {
    let (cx, module) = module("");
    assert_eq!((module.is_device(&cx), module.is_gpu(&cx), module.flags(&cx)), (false, false, None));
}

#[test]
fn the_getter_reads_both_spellings() {
    for value in [false, true] {
        let older = format!("omp.is_device = #omp.isdevice<is_device = {value}>");
        for attribute in [older, format!("omp.is_target_device = {value}")] {
            let (cx, module) = module(&attribute);
            assert_eq!(module.is_device(&cx), value, "{attribute}");
        }
    }
}

#[test]
fn the_setter_writes_both_spellings() {
    let (mut cx, module) = module("omp.is_target_device = false");
    module.set_is_device(&mut cx, true);
    assert_eq!(
        header(&cx, module),
        "module attributes {omp.is_device = #omp.isdevice<is_device = true>, omp.is_target_device = true} {"
    );
}

#[test]
fn flags_name_only_what_differs_from_the_default() {
    let (mut cx, module) = module("");
    let flags = FlagsAttr { debug_kind: 3, ..FlagsAttr::default() };
    module.set_flags(&mut cx, flags);
    assert_eq!(header(&cx, module), "module attributes {omp.flags = #omp.flags<debug_kind = 3>} {");
    assert_eq!(flags.openmp_device_version, 50);
    assert_eq!(module.flags(&cx), Some(flags));
}

#[test]
fn setting_one_module_leaves_another_alone() {
    let (mut cx, first) = module("");
    let second = cx.parse("second.mlir", "module {}").unwrap();
    let second = OffloadModuleInterface::of(&cx, second).unwrap();
    first.set_is_device(&mut cx, true);
    first.set_flags(&mut cx, FlagsAttr::default());
    assert!(first.is_device(&cx) && !second.is_device(&cx));
    assert_eq!(header(&cx, second), "module {");
}

#[test]
fn only_a_context_with_omp_has_the_interface() {
    let _elsewhere = module("");
    let mut cx = Context::new();
    let module = cx.parse("plain.mlir", "module {}").unwrap();
    assert!(OffloadModuleInterface::of(&cx, module).is_none());
    omp::register(&mut cx);
    assert!(OffloadModuleInterface::of(&cx, module).is_some());
}

#[test]
fn only_a_module_has_the_interface() {
    let (cx, module) = verified("omp.barrier");
    assert!(OffloadModuleInterface::of(&cx, module.nested_ops(&cx).next().unwrap()).is_none());
}

#[test]
fn options_add_only_the_spelling_that_mlir_opt_reads() {
    let (mut cx, module) = module("");
    OffloadOptions { is_device: true, is_gpu: true, flags: Some(FlagsAttr::default()) }.apply(&mut cx, module);
    assert_eq!(
        header(&cx, module),
        "module attributes {omp.flags = #omp.flags<>, omp.is_gpu = true, omp.is_target_device = true} {"
    );
}

#[test]
fn options_update_the_older_spelling_and_keep_flags() {
    let (mut cx, module) =
        module("omp.is_device = #omp.isdevice<is_device = true>, omp.flags = #omp.flags<debug_kind = 1>");
    OffloadOptions::default().apply(&mut cx, module);
    assert!(header(&cx, module).contains("#omp.isdevice<is_device = false>"));
    assert_eq!(module.flags(&cx).unwrap().debug_kind, 1);
    module.op().verify(&mut cx).unwrap();
}

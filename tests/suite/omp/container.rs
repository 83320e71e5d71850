//! The helpers that make an offload container and find its modules.

use brogue::Op;
use brogue_dialects::cir::{self, OffloadKind};

use super::verified;

#[test]
fn a_marked_module_gives_its_host_and_devices() {
    let (mut cx, container) = verified("module { module @host {} module @sm_90 {} module @gfx90a {} }");
    let modules: Vec<Op> = container.nested_ops(&cx).collect();
    cir::mark_container(&mut cx, container);
    assert!(container.verify(&mut cx).is_err());

    for (&module, kind) in modules.iter().zip([OffloadKind::Host, OffloadKind::Device, OffloadKind::Device]) {
        cir::set_offload_kind(&mut cx, module, kind);
    }
    container.verify(&mut cx).unwrap();
    assert!(cir::is_container(&cx, container));
    assert_eq!(cir::host_module(&cx, container), Some(modules[0]));
    assert_eq!(cir::device_modules(&cx, container), modules[1..]);
}

#[test]
fn any_other_op_has_no_modules() {
    let (cx, module) = verified("omp.barrier module attributes {cir.offload.kind = #cir.offload<host>} {}");
    for op in module.nested_ops(&cx).chain([module]) {
        assert!(!cir::is_container(&cx, op));
        assert_eq!((cir::host_module(&cx, op), cir::device_modules(&cx, op)), (None, Vec::new()));
    }
}

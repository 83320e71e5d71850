//! The offload container of ClangIR: one module that holds the host's module and then each device's.
//!
//! ```
//! use brogue_dialects::cir;
//!
//! let mut cx = brogue::Context::new();
//! cir::register(&mut cx);
//! let text = "module attributes {cir.offload.container} {
//!   module @host attributes {cir.offload.kind = #cir.offload<host>} {}
//!   module @sm_90 attributes {cir.offload.kind = #cir.offload<device>} {}
//! }";
//! let container = cx.parse("program.mlir", text)?;
//! assert_eq!(cir::device_modules(&cx, container).len(), 1);
//! # Ok::<(), brogue::Diagnostic>(())
//! ```

mod verify;

use brogue::{Attribute, Context, Op};

pub use crate::generated::cir::*;

const CONTAINER: &str = "cir.offload.container";
const KIND: &str = "cir.offload.kind";

/// Tells whether an op is an offload container.
pub fn is_container(cx: &Context, op: Op) -> bool {
    is_module(cx, op) && op.attribute(cx, CONTAINER) == Some(Attribute::UNIT)
}

/// Returns a container's host module. Any other op has none.
pub fn host_module(cx: &Context, container: Op) -> Option<Op> {
    modules(cx, container, OffloadKind::Host).next()
}

/// Returns a container's device modules, in order. Any other op has none.
pub fn device_modules(cx: &Context, container: Op) -> Vec<Op> {
    modules(cx, container, OffloadKind::Device).collect()
}

/// Returns which side a module says that it is compiled for.
pub fn offload_kind(cx: &Context, module: Op) -> Option<OffloadKind> {
    Some(OffloadKindAttr::get(cx, module.attribute(cx, KIND)?)?.value)
}

/// Makes a module an offload container. It is valid once it holds a host module and a device module.
pub fn mark_container(cx: &mut Context, module: Op) {
    module.set_attribute(cx, CONTAINER, Attribute::UNIT);
}

/// Says which side a module is compiled for.
pub fn set_offload_kind(cx: &mut Context, module: Op, kind: OffloadKind) {
    let kind = OffloadKindAttr { value: kind }.intern(cx);
    module.set_attribute(cx, KIND, kind);
}

fn modules(cx: &Context, container: Op, kind: OffloadKind) -> impl Iterator<Item = Op> {
    let held = is_container(cx, container).then(|| children(cx, container)).into_iter().flatten();
    held.filter(move |op| is_module(cx, *op) && offload_kind(cx, *op) == Some(kind))
}

fn children(cx: &Context, op: Op) -> impl Iterator<Item = Op> {
    op.regions(cx).iter().flat_map(|region| region.ops(cx))
}

fn is_module(cx: &Context, op: Op) -> bool {
    op.name(cx) == "builtin.module"
}

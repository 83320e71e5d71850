//! The variables that `declare target` puts on every device.

use brogue::{Context, Op};
use brogue_dialects::llvm::{AddressOfOp, GlobalOp};
use brogue_dialects::omp::{DeclareTargetInterface, DeclareTargetKind, DeviceType, MapInfoOp, Requires, RequiresAttr};

use crate::code::name_of;

/// A global that both the host and the devices have.
#[derive(Clone, Copy)]
pub(crate) struct Variable {
    pub(crate) global: GlobalOp,
    /// Whether a device has only a pointer, which a `map` clause sets. Under unified memory it is the host's.
    pub(crate) is_link: bool,
}

impl Variable {
    pub(super) fn of(cx: &Context, op: Op) -> Option<Self> {
        let global = op.cast::<GlobalOp>(cx)?;
        let clauses = DeclareTargetInterface::of(cx, op)?.declare_target(cx)?;
        let is_on_both = clauses.device_type.is_none_or(|kind| kind == DeviceType::Any);
        let is_link =
            clauses.capture_clause.is_some_and(|kind| kind == DeclareTargetKind::Link) || shares_memory(cx, op);
        (is_on_both && is_defined(cx, global)).then_some(Self { global, is_link })
    }

    /// Returns the name by which libomptarget finds it in a device's image.
    pub(crate) fn symbol(self, cx: &Context) -> String {
        name_of(cx, self.global.op()) + if self.is_link { "_decl_tgt_ref_ptr" } else { "" }
    }
}

/// Tells whether the module of `global` requires `unified_shared_memory`.
fn shares_memory(cx: &Context, global: Op) -> bool {
    let required = global.parent(cx).and_then(|module| RequiresAttr::get(cx, module.attribute(cx, "omp.requires")?));
    required.is_some_and(|required| required.value.contains(Requires::UNIFIED_SHARED_MEMORY))
}

pub(crate) fn declared_variables(cx: &Context, module: Op) -> Vec<Variable> {
    module.regions(cx)[0].ops(cx).filter_map(|op| Variable::of(cx, op)).collect()
}

/// Returns the declared variable that `entry` maps, if it maps one.
pub(crate) fn declared_variable(cx: &Context, entry: MapInfoOp) -> Option<Variable> {
    let address = entry.var_ptr(cx).defining_op(cx).filter(|op| op.is::<AddressOfOp>(cx))?;
    Variable::of(cx, address.lookup_symbol_ref(cx, address.attribute(cx, "global_name")?)?)
}

pub(super) fn is_defined(cx: &Context, global: GlobalOp) -> bool {
    global.attribute(cx, "value").is_some() || !global.initializer(cx).is_empty(cx)
}

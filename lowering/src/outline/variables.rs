//! The variables that `declare target` puts on every device.

use brogue::{Context, Op};
use brogue_devices::symbols::is_defined;
use brogue_dialects::llvm::GlobalOp;
use brogue_dialects::omp::{DeclareTargetInterface, DeclareTargetKind, DeviceType, MapInfoOp, Requires, RequiresAttr};

use crate::code::{addressed, name_of};

/// What the name of a `link` variable's pointer adds to the variable's.
pub(crate) const LINK_SUFFIX: &str = "_decl_tgt_ref_ptr";

/// The mark of a global that `declare target` may name in another file.
pub(crate) const MAYBE_DECLARED: &str = "omp.maybe_declared";

/// On an `llvm.select` between such a global on the device and a copy of the host's value, the global's name.
pub(crate) const STANDS_FOR: &str = "omp.stands_for";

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
        let is_link = clauses.capture_clause.is_some_and(|kind| kind == DeclareTargetKind::Link)
            || op.parent(cx).is_some_and(|module| shares_memory(cx, module));
        (is_on_both && is_defined(cx, global)).then_some(Self { global, is_link })
    }

    /// Returns the name by which libomptarget finds it in a device's image.
    pub(crate) fn symbol(self, cx: &Context) -> String {
        name_of(cx, self.global.op()) + if self.is_link { LINK_SUFFIX } else { "" }
    }
}

/// Tells whether `module` requires `unified_shared_memory`.
pub(crate) fn shares_memory(cx: &Context, module: Op) -> bool {
    let required = module.attribute(cx, "omp.requires").and_then(|required| RequiresAttr::get(cx, required));
    required.is_some_and(|required| required.value.contains(Requires::UNIFIED_SHARED_MEMORY))
}

pub(crate) fn declared_variables(cx: &Context, module: Op) -> Vec<Variable> {
    module.regions(cx)[0].ops(cx).filter_map(|op| Variable::of(cx, op)).collect()
}

/// Returns the declared variable that `entry` maps, if it maps one.
pub(crate) fn declared_variable(cx: &Context, entry: MapInfoOp) -> Option<Variable> {
    Variable::of(cx, addressed(cx, entry.var_ptr(cx).defining_op(cx)?)?)
}

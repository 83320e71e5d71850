//! Ops that a definition names by their C++ class, because its files do not include them.

use crate::{Context, Op};

/// Tells whether C++ could mean a qualified class by `path`.
fn may_mean(path: &str, class: &str) -> bool {
    class == path || (!path.starts_with("::") && class.strip_suffix(path).is_some_and(|outer| outer.ends_with("::")))
}

impl Context {
    /// Returns the name of the op that a definition refers to, by that name or by its class.
    pub(crate) fn op_named_by(&self, reference: &'static str) -> Option<&'static str> {
        if reference.contains('.') {
            return Some(reference);
        }
        self.registry.op_specs.values().filter(|spec| may_mean(reference, spec.class)).map(|spec| spec.name).min()
    }

    /// Tells whether `op` may be what a definition refers to: by name, by class, or by an interface that it has.
    pub(crate) fn may_be(&self, op: Op, reference: &'static str) -> bool {
        let is_named = op.name(self) == reference;
        if reference.as_bytes().contains(&b'.') {
            return is_named;
        }
        let Some(spec) = op.spec(self) else { return self.op_named_by(reference).is_none() };
        // A bare word that nothing here has may be an alias in C++.
        let is_unknown = || {
            !reference.contains("::") && !self.registry.knows_marker(reference) && self.op_named_by(reference).is_none()
        };
        may_mean(reference, spec.class) || op.has_marker(self, reference) || is_unknown()
    }
}

//! The owner of all IR.

use crate::SourceMap;
use crate::builtin::Store;

/// Owns all IR.
#[derive(Default)]
pub struct Context {
    pub(crate) store: Store,
    pub(crate) sources: SourceMap,
}

/// A registered attribute or type definition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Def(pub(crate) u32);

impl Def {
    /// Returns the definition.
    pub fn spec(self, _cx: &Context) -> &'static brogue_spec::DefSpec {
        &brogue_spec::DefSpec::EMPTY
    }
}

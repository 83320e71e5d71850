//! The general passes, which know ops only by their traits and interfaces. Every `opt` command has them.

mod canonicalize;
mod cse;
mod hoist;
mod inline;
mod reconcile;
mod sccp;
mod strip;
mod symbol_dce;

use brogue_spec::{OptionKind, OptionSpec};
pub use canonicalize::canonicalize;
pub use cse::cse;
pub use hoist::loop_invariant_code_motion;
pub use inline::inline;
pub use reconcile::reconcile_unrealized_casts;
pub use sccp::sccp;
pub use strip::strip_debuginfo;
pub use symbol_dce::symbol_dce;

use crate::Pass;
use crate::pass::Options;

pub(crate) fn all() -> Vec<Pass> {
    [
        canonicalize,
        cse,
        inline,
        loop_invariant_code_motion,
        reconcile_unrealized_casts,
        sccp,
        strip_debuginfo,
        symbol_dce,
    ]
    .map(|pass| pass().bundled())
    .into()
}

const fn option(name: &'static str, kind: OptionKind, default: &'static str, summary: &'static str) -> OptionSpec {
    OptionSpec { name, kind, is_list: false, default, summary }
}

const fn iterations(default: &'static str, summary: &'static str) -> OptionSpec {
    option("max-iterations", OptionKind::Integer(-1, u32::MAX as i128), default, summary)
}

/// As in mlir-opt, -1 asks for as many as it takes.
fn iterations_in(options: &Options<'_>) -> usize {
    options.get::<i64>("max-iterations").try_into().unwrap_or(usize::MAX)
}

//! Removes the casts that conversions leave, once both of their sides are converted.

use crate::Pass;

/// Returns `--reconcile-unrealized-casts`.
pub fn reconcile_unrealized_casts() -> Pass {
    Pass::new("reconcile-unrealized-casts", "Remove the casts of conversions that undo each other", |cx, root| {
        crate::convert::reconcile_within(cx, root);
        Ok(())
    })
}

//! Finding the ops that surround, generate or consume a loop.

use brogue::{Context, Use, Value};

use super::{CanonicalLoopOp, LoopNestOp, LoopWrapperInterface, TileOp, UnrollHeuristicOp};

impl LoopNestOp {
    /// Returns the counter of each loop, outermost first.
    pub fn induction_variables(self, cx: &Context) -> &[Value] {
        self.body(cx).arguments(cx)
    }

    /// Returns the wrappers that say how the nest runs, innermost first.
    pub fn wrappers(self, cx: &Context) -> Vec<LoopWrapperInterface> {
        self.ancestors(cx).map_while(|op| LoopWrapperInterface::of(cx, op)).collect()
    }
}

/// What an op does with the handle of a loop.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Generator,
    Consumer,
}

/// Returns `None` for a use by an op that is neither a loop nor a transformation.
pub(super) fn role(cx: &Context, handle: Use) -> Option<Role> {
    if let Some(tile) = handle.op.cast::<TileOp>(cx) {
        Some(if handle.index < tile.generatees(cx).len() { Role::Generator } else { Role::Consumer })
    } else if handle.op.is::<CanonicalLoopOp>(cx) {
        Some(Role::Generator)
    } else {
        handle.op.is::<UnrollHeuristicOp>(cx).then_some(Role::Consumer)
    }
}

/// Returns the use that generates the loop behind a handle.
pub(super) fn generator(cx: &Context, handle: Value) -> Option<Use> {
    handle.uses(cx).find(|each| role(cx, *each) == Some(Role::Generator))
}

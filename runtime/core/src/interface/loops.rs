//! Ops whose regions may run many times.

use brogue_spec::Traits;

use super::view;
use crate::{Context, Value};

view! {
    /// An op whose regions may run many times, or not at all.
    Loop, |cx, op| op.has_trait(cx, Traits::LOOP)
}

/// One dimension of a counted loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// The block argument that counts.
    pub counter: Value,
    /// Its first value.
    pub lower: Value,
    /// Where it ends.
    pub upper: Value,
    /// What is added to it each time.
    pub step: Value,
}

impl Loop {
    /// Returns the bounds of each dimension. It is empty unless they are all operands.
    pub fn bounds(self, cx: &Context) -> Vec<Bounds> {
        let (Some(groups), Some(body)) = (self.roles(cx).bounds, self.regions(cx).first()) else { return Vec::new() };
        let [lower, upper, step] = groups.map(|group| self.operand_group(cx, group.into()));
        let all = body.arguments(cx).iter().zip(lower).zip(upper.iter().zip(step));
        all.map(|((&counter, &lower), (&upper, &step))| Bounds { counter, lower, upper, step }).collect()
    }

    /// Tells whether a value is defined outside the loop, and so is the same in each iteration.
    pub fn is_invariant(self, cx: &Context, value: Value) -> bool {
        value
            .block(cx)
            .and_then(|block| block.parent(cx))
            .is_none_or(|holder| holder != self.0 && !self.0.contains(cx, holder))
    }
}

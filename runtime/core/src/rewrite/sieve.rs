//! Turns most ops away from a rule before any of its steps is run.

use brogue_spec::{RuleSpec, RuleStep};

use crate::registry::OpName;
use crate::{Context, Op};

/// For each of an op's first operands, the name of the op that defines it, or that a rule wants to.
#[derive(Clone, Copy, Default)]
pub(super) struct Sieve([Option<OpName>; 3]);

impl Sieve {
    /// Returns what a rule wants, or nothing if that is an op which is not registered.
    pub(super) fn of(cx: &mut Context, rule: &RuleSpec) -> Option<Self> {
        let mut sieve = Self::default();
        let mut patterns =
            rule.matching.iter().filter_map(|step| if let RuleStep::Match(each) = step { Some(each) } else { None });
        // After a list, an operand's place is not that of its group.
        let has_places = cx.registered_op_name(rule.root).is_some_and(|name| cx.op_info(name).fixed_operands);
        let Some(root) = patterns.next().filter(|_| has_places) else { return Some(sieve) };
        let operands = (root.first + 1 + root.results..).take(root.operands.into());
        for (wanted, variable) in sieve.0.iter_mut().zip(operands) {
            if let Some(inner) = patterns.clone().find(|inner| inner.defines == Some(variable)) {
                *wanted = Some(cx.registered_op_name(inner.name)?);
            }
        }
        Some(sieve)
    }

    /// Returns what an op has.
    #[inline]
    pub(super) fn at(cx: &Context, op: Op) -> Self {
        let mut found = Self::default();
        for (name, operand) in found.0.iter_mut().zip(op.operands(cx)) {
            *name = operand.defining_op(cx).map(|op| op.op_name(cx));
        }
        found
    }

    #[inline]
    pub(super) fn passes(&self, found: &Self) -> bool {
        self.0.iter().zip(&found.0).all(|(wanted, found)| wanted.is_none() || wanted == found)
    }
}

//! Works out what an op gives, without making any op.

use brogue_spec::Traits;
use smallvec::{SmallVec, smallvec};

use crate::{Attribute, Context, Op, Value};

/// What one result of an op is known to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Folded {
    /// A constant.
    Constant(Attribute),
    /// A value that is there already.
    Value(Value),
}

/// What each result is.
pub(crate) type Folds = SmallVec<[Folded; 2]>;

impl Op {
    /// Returns what each result is, if that follows from the op's meaning, its traits or its `Fold` hook.
    ///
    /// `constants` has, for each operand, the constant that it is taken to be. The IR does not change.
    pub fn fold(self, cx: &mut Context, constants: &[Option<Attribute>]) -> Option<Vec<Folded>> {
        self.fold_inline(cx, constants).map(SmallVec::into_vec)
    }

    /// As [`Op::fold`], with no allocation.
    pub(crate) fn fold_inline(self, cx: &mut Context, constants: &[Option<Attribute>]) -> Option<Folds> {
        if let Some(slot) = self.info(cx).constant_slot {
            return Some(smallvec![Folded::Constant(self.slot_or_default(cx, slot)?)]);
        }
        let by_hook = self.info(cx).hooks.fold.and_then(|fold| fold(cx, self, constants)).map(Folds::from_vec);
        let all = by_hook
            .or_else(|| crate::expression::fold(cx, self, constants))
            .or_else(|| Some(smallvec![Folded::Value(self.fold_by_traits(cx)?)]))?;
        // Dead code and graphs may hold an op that uses its own result.
        let fits = |(folded, result): (&Folded, &Value)| match *folded {
            Folded::Value(value) => value.ty(cx) == result.ty(cx) && value.defining_op(cx) != Some(self),
            Folded::Constant(_) => true,
        };
        (all.len() == self.results(cx).len() && !all.is_empty() && all.iter().zip(self.results(cx)).all(fits))
            .then_some(all)
    }

    /// Returns the constant that each operand is.
    #[inline]
    pub(super) fn operand_constants(self, cx: &Context) -> SmallVec<[Option<Attribute>; 4]> {
        let mut all = SmallVec::new();
        self.operands(cx).iter().for_each(|value| all.push(value.constant(cx)));
        all
    }

    fn fold_by_traits(self, cx: &Context) -> Option<Value> {
        if !self.has_trait(cx, Traits::IDEMPOTENT.with(Traits::INVOLUTION)) {
            return None;
        }
        let is_twin = |inner: &Op| {
            inner.op_name(cx) == self.op_name(cx) && (self.is_involution(cx) || inner.slots(cx) == self.slots(cx))
        };
        match *self.operands(cx) {
            [one, other] => (one == other && self.is_idempotent(cx)).then_some(one),
            [only] => {
                let inner = only.defining_op(cx).filter(is_twin)?;
                if self.is_idempotent(cx) {
                    Some(only)
                } else {
                    inner.operands(cx).first().copied().filter(|_| inner.slots(cx) == self.slots(cx))
                }
            }
            _ => None,
        }
    }
}

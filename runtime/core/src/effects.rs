//! What ops do to memory, and whether they may be moved or dropped.

use brogue_spec::{Part, Traits};
use smallvec::SmallVec;

use crate::{Context, Op, Value};

/// What an op does to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EffectKind {
    /// It reads.
    Read,
    /// It writes, or does something else that can be seen.
    Write,
    /// It makes memory that nothing else has.
    Allocate,
    /// It ends the life of memory.
    Free,
}

/// One thing that an op does to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Effect {
    /// What it does.
    pub kind: EffectKind,
    /// The operand or result through which it does that. With none, it may reach anything.
    pub value: Option<Value>,
    /// The name of the resource, or nothing for ordinary memory.
    pub resource: &'static str,
}

impl Effect {
    /// Makes an effect on ordinary memory.
    pub fn new(kind: EffectKind, value: impl Into<Option<Value>>) -> Self {
        Self { kind, value: value.into(), resource: "" }
    }
}

/// All the effects of an op. It derefs to a slice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effects(SmallVec<[Effect; 2]>);

impl Effects {
    /// Tells whether one of them is of this kind.
    pub fn has(&self, kind: EffectKind) -> bool {
        self.iter().any(|effect| effect.kind == kind)
    }
}

impl std::ops::Deref for Effects {
    type Target = [Effect];

    fn deref(&self) -> &[Effect] {
        &self.0
    }
}

impl FromIterator<Effect> for Effects {
    fn from_iter<I: IntoIterator<Item = Effect>>(effects: I) -> Self {
        Self(effects.into_iter().collect())
    }
}

impl Op {
    /// Returns its effects, with those of the ops inside it that count as its own. `None` means that it may do anything.
    pub fn effects(self, cx: &Context) -> Option<Effects> {
        let mut all = Effects::default();
        self.all_effects(cx, |_, effect| {
            all.0.push(effect);
            true
        })
        .then_some(all)
    }

    /// As [`Op::effects`], without those of the ops inside it.
    pub fn own_effects(self, cx: &Context) -> Option<Effects> {
        let info = self.info(cx);
        if let Some(effects) = info.hooks.effects {
            return effects(cx, self);
        }
        let specs = info.spec.filter(|_| info.traits.has(Traits::KNOWN_EFFECTS))?.effects;
        let mut all = Effects::default();
        for spec in specs {
            let kind = match spec.kind {
                brogue_spec::EffectKind::Read => EffectKind::Read,
                brogue_spec::EffectKind::Write => EffectKind::Write,
                brogue_spec::EffectKind::Allocate => EffectKind::Allocate,
                brogue_spec::EffectKind::Free => EffectKind::Free,
            };
            let effect = |value| Effect { kind, value, resource: spec.resource };
            match spec.on {
                Some(Part::Operand(group)) => {
                    self.operand_group(cx, group.into()).iter().for_each(|&value| all.0.push(effect(Some(value))))
                }
                Some(Part::Result(group)) => {
                    self.result_group(cx, group.into()).iter().for_each(|&value| all.0.push(effect(Some(value))))
                }
                Some(Part::Slot(slot)) if self.slot(cx, slot.into()).is_none() => {}
                _ => all.0.push(effect(None)),
            }
        }
        Some(all)
    }

    /// Tells whether its effects are all known and `accepts` holds of each, which it is given with the op that has it.
    #[inline(always)]
    pub(crate) fn all_effects(self, cx: &Context, accepts: impl FnMut(Op, Effect) -> bool) -> bool {
        self.info(cx).has_no_effect && !self.has_extras(cx) || self.each_effect_is(cx, accepts)
    }

    fn each_effect_is(self, cx: &Context, mut accepts: impl FnMut(Op, Effect) -> bool) -> bool {
        let mut next = Some(self);
        while let Some(op) = next {
            if !op.info(cx).has_no_effect
                && !op.own_effects(cx).is_some_and(|own| own.iter().all(|&effect| accepts(op, effect)))
            {
                return false;
            }
            let inside = op.has_trait(cx, Traits::RECURSIVE_MEMORY_EFFECTS).then(|| op.first_nested(cx));
            next = inside.flatten().or_else(|| op.after(cx, self));
        }
        true
    }

    /// Tells whether it is known to read and write no memory, with all that it holds.
    pub fn is_free_of_memory_effects(self, cx: &Context) -> bool {
        self.all_effects(cx, |_, _| false)
    }

    /// Tells whether it could run where it otherwise would not: it ends, and nothing about it is undefined.
    ///
    /// An addition could; a division could only by a constant that is known to be safe.
    pub fn is_speculatable(self, cx: &Context) -> bool {
        let mut next = Some(self);
        while let Some(op) = next {
            let info = op.info(cx);
            let by_trait = || info.traits.has(Traits::ALWAYS_SPECULATABLE.with(Traits::RECURSIVELY_SPECULATABLE));
            if !info.hooks.is_speculatable.map_or_else(by_trait, |decide| decide(cx, op)) {
                return false;
            }
            let inside = (!info.traits.has(Traits::ALWAYS_SPECULATABLE)).then(|| op.first_nested(cx));
            next = inside.flatten().or_else(|| op.after(cx, self));
        }
        true
    }

    /// Tells whether it is free of effects and speculatable, so that it may run wherever its operands are known.
    pub fn is_pure(self, cx: &Context) -> bool {
        self.is_free_of_memory_effects(cx) && self.is_speculatable(cx)
    }

    /// Tells whether nothing would notice if it were erased: it is unused, and at most reads, or allocates its results.
    #[inline]
    pub fn is_dead(self, cx: &Context) -> bool {
        !self.results(cx).iter().any(|result| result.is_used(cx)) && self.is_dead_if_unused(cx)
    }

    #[inline]
    pub(crate) fn is_dead_if_unused(self, cx: &Context) -> bool {
        let is_harmless = |op: Op, effect: Effect| match effect.kind {
            EffectKind::Read => true,
            EffectKind::Allocate => effect.value.is_some_and(|value| value.defining_op(cx) == Some(op)),
            _ => false,
        };
        !self.has_trait(cx, Traits::TERMINATOR.with(Traits::SYMBOL)) && self.all_effects(cx, is_harmless)
    }

    /// Tells whether its operands may change places.
    pub fn is_commutative(self, cx: &Context) -> bool {
        self.has_trait(cx, Traits::COMMUTATIVE)
    }

    /// Tells whether `f(f(x))` is `f(x)`, or with two operands `f(x, x)` is `x`.
    pub fn is_idempotent(self, cx: &Context) -> bool {
        self.has_trait(cx, Traits::IDEMPOTENT)
    }

    /// Tells whether `f(f(x))` is `x`.
    pub fn is_involution(self, cx: &Context) -> bool {
        self.has_trait(cx, Traits::INVOLUTION)
    }
}

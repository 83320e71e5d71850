//! Makes ops for constants, and keeps one of each in a function.

use std::mem::{Discriminant, discriminant};

use brogue_spec::Traits;
use foldhash::HashMap;

use crate::registry::{OpName, dialect_of};
use crate::{AttrKind, Attribute, Block, Builder, Context, InsertPoint, Location, Op, OpState, Type, Value};

/// For the ops of a name, the op that holds their constants of a kind and a type.
pub(crate) type ConstantHolders = HashMap<(OpName, Discriminant<AttrKind>, Option<Type>, Type), Option<OpName>>;

impl Context {
    fn constant_holder(&mut self, near: OpName, attribute: Attribute, ty: Type) -> Option<OpName> {
        let key = (near, discriminant(attribute.kind(self)), attribute.ty(self), ty);
        if let Some(&known) = self.registry.holders.get(&key) {
            return known;
        }
        let own = &*self.op_info(near).name;
        let rank = |spec: &brogue_spec::OpSpec| match () {
            () if spec.name == own => Some(0),
            () if dialect_of(spec.name) == dialect_of(own) => Some(1),
            () => spec.traits.has(Traits::DEFAULT_CONSTANT).then_some(2),
        };
        let specs = self.registry.op_specs.values().filter(|spec| spec.constant_slot().is_some());
        let mut candidates: Vec<(u8, &str)> = specs.filter_map(|spec| Some((rank(spec)?, spec.name))).collect();
        candidates.sort_unstable();
        let found = candidates.into_iter().find_map(|(_, name)| {
            let name = self.op_name(name);
            let trial = self.create_constant(name, attribute, ty, Location::UNKNOWN);
            let is_valid = trial.verify(self).is_ok();
            trial.erase(self);
            is_valid.then_some(name)
        });
        self.registry.holders.insert(key, found);
        found
    }

    fn create_constant(&mut self, name: OpName, attribute: Attribute, ty: Type, location: Location) -> Op {
        let mut state = OpState::named(self, name, location);
        state.slots[self.op_info(name).constant_slot.expect("only such an op holds constants")] = Some(attribute);
        state.result_types.push(ty);
        self.create_op(&state)
    }
}

impl Builder<'_> {
    /// Makes a constant with a `ConstantLike` op of `near`'s dialect if one can hold it, and else with the default one.
    pub fn constant_near(&mut self, near: Op, attribute: Attribute, ty: Type) -> Option<Value> {
        let near = near.op_name(self);
        let (name, location) = (self.constant_holder(near, attribute, ty)?, self.location());
        let op = self.create_constant(name, attribute, ty, location);
        Some(self.insert(op).results(self)[0])
    }
}

/// A constant's block, op, attribute and type.
type Key = (Block, OpName, Option<Attribute>, Type);

/// The constants that a driver has met, which are at the start of their blocks.
#[derive(Default)]
pub(crate) struct Constants(HashMap<Key, Op>);

impl Constants {
    pub(super) fn forget(&mut self) {
        self.0.clear();
        // Clearing takes as long as the table is large.
        self.0.shrink_to(256);
    }

    /// Returns the value of a constant that `near` folds to.
    pub(super) fn get(
        &mut self,
        cx: &mut Context,
        near: Op,
        root: Op,
        attribute: Attribute,
        ty: Type,
    ) -> Option<Value> {
        let key = (
            home(cx, near.block(cx)?, root)?,
            cx.constant_holder(near.op_name(cx), attribute, ty)?,
            Some(attribute),
            ty,
        );
        self.find_or_make(cx, key, near.location(cx))
    }

    /// Returns a constant that can stand for a value, and that came from an op named `origin`.
    pub(crate) fn in_place_of(
        &mut self,
        cx: &mut Context,
        value: Value,
        origin: OpName,
        root: Op,
        attribute: Attribute,
    ) -> Option<Value> {
        let ty = value.ty(cx);
        let key = (home(cx, value.block(cx)?, root)?, cx.constant_holder(origin, attribute, ty)?, Some(attribute), ty);
        self.find_or_make(cx, key, value.location(cx))
    }

    fn find_or_make(&mut self, cx: &mut Context, key: Key, location: Location) -> Option<Value> {
        let (home, name, attribute, ty) = (key.0, key.1, key.2?, key.3);
        let op = self.find(cx, &key).unwrap_or_else(|| {
            let op = cx.create_constant(name, attribute, ty, location);
            op.move_to(cx, InsertPoint::Start(home));
            self.0.insert(key, op);
            op
        });
        Some(op.results(cx)[0])
    }

    /// Moves a constant home, or else replaces it with an equal one that is there, and tells whether it did that.
    pub(crate) fn merge(&mut self, cx: &mut Context, op: Op, root: Op) -> bool {
        let is_plain =
            op.operands(cx).is_empty() && op.regions(cx).is_empty() && op.discardable_attributes(cx).is_empty();
        let ([] | [_], &[result], true, Some(home)) =
            (op.slots(cx), op.results(cx), is_plain, op.block(cx).and_then(|block| home(cx, block, root)))
        else {
            return false;
        };
        let key = (home, op.op_name(cx), op.slots(cx).first().copied().flatten(), result.ty(cx));
        match self.find(cx, &key) {
            Some(first) if first == op => false,
            Some(first) => {
                op.replace_with(cx, &[first.results(cx)[0]]);
                true
            }
            None => {
                let is_settled = |before: Op| {
                    self.find(
                        cx,
                        &(
                            home,
                            before.op_name(cx),
                            before.slots(cx).first().copied().flatten(),
                            before.results(cx)[0].ty(cx),
                        ),
                    ) == Some(before)
                };
                let is_home = op.block(cx) == Some(home)
                    && op.previous(cx).is_none_or(|before| {
                        before.is_constant(cx) && !before.results(cx).is_empty() && is_settled(before)
                    });
                if !is_home {
                    cx.unheard(|cx| op.move_to(cx, InsertPoint::Start(home)));
                }
                self.0.insert(key, op);
                false
            }
        }
    }

    /// A pattern may have erased, moved or changed a constant since it was met.
    fn find(&self, cx: &Context, key: &Key) -> Option<Op> {
        let is_same = |op: &Op| {
            op.block(cx) == Some(key.0)
                && op.slots(cx).first().copied().flatten() == key.2
                && op.results(cx)[0].ty(cx) == key.3
        };
        self.0.get(key).copied().filter(|op| !op.is_erased(cx) && is_same(op))
    }
}

/// Returns the entry block of the nearest region around `block` that values may not enter, or of `root`'s.
fn home(cx: &Context, block: Block, root: Op) -> Option<Block> {
    let mut region = block.region(cx)?;
    loop {
        let holder = region.parent(cx)?;
        if holder == root || holder.is_isolated_from_above(cx) || !holder.is_registered(cx) {
            return region.entry(cx);
        }
        region = holder.region(cx)?;
    }
}

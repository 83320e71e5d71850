//! Whether two ops compute the same thing.

use std::hash::{BuildHasher, Hash, Hasher};

use brogue_support::with_stack;
use foldhash::HashMap;
use foldhash::quality::FixedState;
use smallvec::SmallVec;

use crate::{Block, Context, Mapping, Op, Region, Value};

/// Tells whether two ops differ only in their locations, in the order of commutative operands, and in the values that
/// they themselves define.
pub fn are_equivalent(cx: &Context, one: Op, other: Op) -> bool {
    if !have_same_parts(cx, one, other) {
        return false;
    }
    if one.regions(cx).is_empty() {
        return one.successors(cx) == other.successors(cx) && have_same_operands(cx, one, other, |value| value);
    }
    // A use may come before its definition, so all values are paired before any operand is compared.
    let mut pairing = Pairing { cx, mapping: Mapping::new(), ops: Vec::new() };
    pairing.op(one, other)
        && pairing.ops.iter().all(|&(one, other)| {
            let successors = one.successors(cx).iter().map(|&block| pairing.mapping.block(block));
            successors.eq(other.successors(cx).iter().copied())
                && have_same_operands(cx, one, other, |value| pairing.mapping.value(value))
        })
}

/// Returns a number that equivalent ops share.
pub fn equivalence_hash(cx: &Context, op: Op) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    hash_parts(cx, op, &mut hasher, |value| value.index() as u64);
    if op.regions(cx).is_empty() {
        return hasher.finish();
    }
    // A value that is defined inside is known by its place there.
    let all = || std::iter::once(op).chain(op.nested_ops(cx));
    let blocks = all().flat_map(|holder| holder.regions(cx)).flat_map(|region| region.blocks(cx));
    let defined = blocks.flat_map(|block| block.arguments(cx)).chain(all().flat_map(|each| each.results(cx)));
    let places: HashMap<Value, u64> = defined.copied().zip(1 << 32..).collect();
    for inner in op.nested_ops(cx) {
        hash_parts(cx, inner, &mut hasher, |value| places.get(&value).copied().unwrap_or(value.index() as u64));
    }
    hasher.finish()
}

fn hash_parts(cx: &Context, op: Op, hasher: &mut impl Hasher, number: impl Fn(Value) -> u64) {
    op.op_name(cx).hash(hasher);
    op.slots(cx).iter().flatten().for_each(|attribute| attribute.hash(hasher));
    op.discardable_attributes(cx).iter().for_each(|entry| entry.hash(hasher));
    op.results(cx).iter().for_each(|result| result.ty(cx).hash(hasher));
    let numbers = op.operands(cx).iter().map(|&value| number(value));
    if op.is_commutative(cx) {
        numbers.fold(0u64, |sum, each| sum.wrapping_add(FixedState::default().hash_one(each))).hash(hasher);
    } else {
        numbers.for_each(|each| each.hash(hasher));
    }
}

fn have_same_types(cx: &Context, one: &[Value], other: &[Value]) -> bool {
    one.iter().map(|value| value.ty(cx)).eq(other.iter().map(|value| value.ty(cx)))
}

fn have_same_parts(cx: &Context, one: Op, other: Op) -> bool {
    one.op_name(cx) == other.op_name(cx)
        && one.slots(cx) == other.slots(cx)
        && one.discardable_attributes(cx) == other.discardable_attributes(cx)
        && one.operand_segments(cx) == other.operand_segments(cx)
        && one.result_segments(cx) == other.result_segments(cx)
        && one.regions(cx).len() == other.regions(cx).len()
        && have_same_types(cx, one.results(cx), other.results(cx))
}

fn have_same_operands(cx: &Context, one: Op, other: Op, counterpart: impl Fn(Value) -> Value) -> bool {
    let (ours, theirs) = (one.operands(cx).iter().map(|&value| counterpart(value)), other.operands(cx).iter().copied());
    let sorted = |values: &mut dyn Iterator<Item = Value>| {
        let mut values: SmallVec<[Value; 4]> = values.collect();
        values.sort_unstable();
        values
    };
    ours.clone().eq(theirs.clone()) || (one.is_commutative(cx) && sorted(&mut { ours }) == sorted(&mut { theirs }))
}

struct Pairing<'c> {
    cx: &'c Context,
    mapping: Mapping,
    ops: Vec<(Op, Op)>,
}

impl Pairing<'_> {
    fn op(&mut self, one: Op, other: Op) -> bool {
        let cx = self.cx;
        self.ops.push((one, other));
        self.values(one.results(cx), other.results(cx));
        have_same_parts(cx, one, other)
            && one
                .regions(cx)
                .iter()
                .zip(other.regions(cx))
                .all(|(&one, &other)| with_stack(|| self.region(one, other)))
    }

    fn region(&mut self, one: Region, other: Region) -> bool {
        let cx = self.cx;
        all_pairs(one.blocks(cx), other.blocks(cx), |one: Block, other| {
            self.mapping.insert_block(one, other);
            self.values(one.arguments(cx), other.arguments(cx));
            have_same_types(cx, one.arguments(cx), other.arguments(cx))
                && all_pairs(one.ops(cx), other.ops(cx), |one, other| self.op(one, other))
        })
    }

    fn values(&mut self, one: &[Value], other: &[Value]) {
        one.iter().zip(other).for_each(|(&one, &other)| self.mapping.insert(one, other));
    }
}

fn all_pairs<T>(
    mut one: impl Iterator<Item = T>,
    mut other: impl Iterator<Item = T>,
    mut agree: impl FnMut(T, T) -> bool,
) -> bool {
    one.all(|item| other.next().is_some_and(|counterpart| agree(item, counterpart))) && other.next().is_none()
}

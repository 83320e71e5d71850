//! Reads and sets the named parts of an op.

use brogue_spec::{Arity, OpSpec, Slot};

use super::{FromSlot, ToSlot};
use crate::{Attribute, Block, Context, Op, Region, Type, Value};

/// What finds a part: its index in an op's view, or its name in a clause's.
pub trait Key: Copy {
    fn operand(self, cx: &Context, op: Op) -> usize;
    fn slot(self, cx: &Context, op: Op) -> usize;
}

impl Key for u16 {
    #[inline]
    fn operand(self, _: &Context, _: Op) -> usize {
        self.into()
    }

    #[inline]
    fn slot(self, _: &Context, _: Op) -> usize {
        self.into()
    }
}

impl Key for &str {
    fn operand(self, cx: &Context, op: Op) -> usize {
        spec(cx, op).operands.iter().position(|group| group.name == self).expect("the op takes the clause")
    }

    fn slot(self, cx: &Context, op: Op) -> usize {
        op.info(cx).slot_named(self.as_bytes()).expect("the op takes the clause")
    }
}

#[inline]
pub fn operands(cx: &Context, op: Op, key: impl Key) -> &[Value] {
    op.operand_group(cx, key.operand(cx, op))
}

#[inline]
pub fn optional_operand(cx: &Context, op: Op, key: impl Key) -> Option<Value> {
    operands(cx, op, key).first().copied()
}

#[inline]
pub fn operand(cx: &Context, op: Op, key: impl Key) -> Value {
    optional_operand(cx, op, key).unwrap_or_else(|| lacks(cx, op, spec(cx, op).operands[key.operand(cx, op)].name))
}

pub fn nested_operands(cx: &Context, op: Op, key: impl Key) -> Vec<&[Value]> {
    let group = key.operand(cx, op);
    let mut rest = op.operand_group(cx, group);
    let sizes = op.slot(cx, sizes_slot(spec(cx, op), group)).and_then(|sizes| sizes.as_dense_i64s(cx));
    sizes.unwrap_or_default().iter().map_while(|&size| rest.split_off(..usize::try_from(size).ok()?)).collect()
}

pub fn bound_arguments(cx: &Context, op: Op, key: impl Key) -> &[Value] {
    let group = key.operand(cx, op);
    let is_bound = spec(cx, op).bindings.iter().any(|&bound| usize::from(bound) == group);
    if is_bound { op.bound_arguments(cx, group) } else { &[] }
}

pub fn set_operands(cx: &mut Context, op: Op, key: impl Key, values: &[Value]) {
    op.set_operand_group(cx, key.operand(cx, op), values);
}

pub fn bind(cx: &mut Context, op: Op, group: u16, value: Value, items: &[(u16, &dyn ToSlot)]) -> Value {
    let item = |&(slot, item): &(u16, &dyn ToSlot)| {
        let repr = super::held::item_repr(&spec(cx, op).slots[usize::from(slot)].repr);
        Some((usize::from(slot), item.to_slot(cx, repr)?))
    };
    let items: Vec<_> = items.iter().filter_map(item).collect();
    op.bind(cx, group.into(), value, &items)
}

pub fn unbind(cx: &mut Context, op: Op, group: u16, index: usize) {
    op.unbind(cx, group.into(), index);
}

pub fn set_nested_operands(cx: &mut Context, op: Op, key: impl Key, lists: impl IntoIterator<Item: AsRef<[Value]>>) {
    let group = key.operand(cx, op);
    let (values, sizes) = flatten(lists);
    let sizes = cx.dense_array(Type::I32, &sizes);
    op.set_operand_group(cx, group, &values);
    op.set_slot(cx, sizes_slot(spec(cx, op), group), Some(sizes));
}

#[inline]
pub fn results(cx: &Context, op: Op, group: u16) -> &[Value] {
    op.result_group(cx, group.into())
}

#[inline]
pub fn optional_result(cx: &Context, op: Op, group: u16) -> Option<Value> {
    results(cx, op, group).first().copied()
}

#[inline]
pub fn result(cx: &Context, op: Op, group: u16) -> Value {
    optional_result(cx, op, group).unwrap_or_else(|| lacks(cx, op, spec(cx, op).results[usize::from(group)].name))
}

#[inline]
pub fn slot<'c, T: FromSlot<'c>>(cx: &'c Context, op: Op, key: impl Key) -> T {
    let index = key.slot(cx, op);
    let (slot, held) = slot_and_value(cx, op, index);
    T::from_slot(cx, &slot.repr, held).unwrap_or_else(|| lacks(cx, op, slot.name))
}

fn slot_and_value(cx: &Context, op: Op, index: usize) -> (&'static Slot, Option<Attribute>) {
    let (info, held) = (op.info(cx), op.slot(cx, index));
    (&info.spec.expect("only a registered op has a view").slots[index], held.or_else(|| info.defaults[index]))
}

pub fn set_slot(cx: &mut Context, op: Op, key: impl Key, value: &dyn ToSlot) {
    let index = key.slot(cx, op);
    let value = value.to_slot(cx, &spec(cx, op).slots[index].repr);
    op.set_slot(cx, index, value);
}

pub fn clear_slot(cx: &mut Context, op: Op, key: impl Key) {
    op.set_slot(cx, key.slot(cx, op), None);
}

#[inline]
pub fn regions(cx: &Context, op: Op, first: u16) -> &[Region] {
    op.regions(cx).get(usize::from(first)..).unwrap_or_default()
}

#[inline]
pub fn region(cx: &Context, op: Op, index: u16) -> Region {
    *regions(cx, op, index).first().unwrap_or_else(|| lacks(cx, op, spec(cx, op).regions[usize::from(index)].name))
}

#[inline]
pub fn successors(cx: &Context, op: Op, first: u16) -> &[Block] {
    op.successors(cx).get(usize::from(first)..).unwrap_or_default()
}

#[inline]
pub fn successor(cx: &Context, op: Op, index: u16) -> Block {
    let name = || spec(cx, op).successors[usize::from(index)].name;
    *successors(cx, op, index).first().unwrap_or_else(|| lacks(cx, op, name()))
}

pub fn set_successor(cx: &mut Context, op: Op, index: u16, block: Block) {
    op.set_successor(cx, index.into(), block);
}

/// Returns all the values of several lists, and the length of each.
pub(super) fn flatten(lists: impl IntoIterator<Item: AsRef<[Value]>>) -> (Vec<Value>, Vec<i64>) {
    let (mut values, mut sizes) = (Vec::new(), Vec::new());
    for list in lists {
        values.extend_from_slice(list.as_ref());
        sizes.push(list.as_ref().len() as i64);
    }
    (values, sizes)
}

pub(super) fn sizes_slot(spec: &OpSpec, group: usize) -> usize {
    let Arity::Nested(slot) = spec.operands[group].arity else { unreachable!("the group is a list of lists") };
    slot.into()
}

#[inline]
fn spec(cx: &Context, op: Op) -> &'static OpSpec {
    op.spec(cx).expect("only a registered op has a view")
}

#[cold]
fn lacks(cx: &Context, op: Op, part: &str) -> ! {
    panic!("this '{}' op has no valid `{part}`: `verify` says what is wrong with it", op.name(cx))
}

//! Checks that the parts which `each` and `bind` zip have one value for each item.

use brogue_spec::{Element, OpSpec, Part};

use super::slot_of;
use crate::{AttrKind, Context, Op, Result};

/// A part that must be as long as the one that leads its list.
#[derive(Clone, Copy)]
pub(super) struct Zipped {
    pub leader: Part,
    pub follower: Part,
    /// An array in an optional group may be left out whole.
    may_be_absent: bool,
}

/// Returns the rules for the items of one list. Its first operand leads it, or else its first array.
pub(super) fn zipped(items: &'static [Element]) -> impl Iterator<Item = Zipped> {
    let operand = |element: &Element| match *element {
        Element::Operand(group) => Some(Part::Operand(group)),
        _ => None,
    };
    let array = |element: &Element| slot_of(element).map(Part::Slot);
    let certain = items.iter().filter_map(operand).chain(items.iter().filter_map(array));
    let grouped = items.iter().flat_map(|element| match *element {
        Element::Optional(group) => [group.then, group.otherwise],
        _ => [&[][..]; 2],
    });
    let mut parts =
        certain.map(|part| (part, false)).chain(grouped.flatten().filter_map(array).map(|part| (part, true)));
    let leader = parts.next().map(|(part, _)| part);
    parts.filter_map(move |(follower, may_be_absent)| Some(Zipped { leader: leader?, follower, may_be_absent }))
}

/// Refuses an op whose lists could not be printed whole.
#[inline]
pub(crate) fn check_lengths(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    for &Zipped { leader, follower, may_be_absent } in &op.info(cx).links.zipped {
        let (wanted, found) = (length(cx, op, leader).unwrap_or(0), length(cx, op, follower));
        if found.map_or(wanted > 0 && !may_be_absent, |found| found != wanted) {
            let (leader, follower, found) = (name(spec, leader), name(spec, follower), found.unwrap_or(0));
            return Err(
                op.error(cx, format_args!("expects as many '{follower}' as '{leader}' ({wanted}), but has {found}"))
            );
        }
    }
    Ok(())
}

fn length(cx: &Context, op: Op, part: Part) -> Option<usize> {
    match part {
        Part::Operand(group) => Some(op.operand_group(cx, group.into()).len()),
        Part::Slot(slot) => match op.slot(cx, slot.into())?.kind(cx) {
            AttrKind::Array(items) => Some(items.len()),
            AttrKind::DenseArray(_, items) => Some(items.len()),
            _ => None,
        },
        _ => None,
    }
}

fn name(spec: &OpSpec, part: Part) -> &'static str {
    match part {
        Part::Operand(group) => spec.operands[usize::from(group)].name,
        Part::Slot(slot) => spec.slots[usize::from(slot)].name,
        _ => unreachable!("only operands and slots are zipped"),
    }
}

//! Checks the `Requires` of an op, an attribute or a type.

use brogue_expr::Stop;
use brogue_spec::{Part, Requirement};
use brogue_support::limits;

use super::{About, Entity, Val, evaluate};
use crate::Context;

/// Returns the message of the first requirement that is false. One that is unknown, for want of a part, holds.
#[inline]
pub(crate) fn unmet<'r>(
    cx: &mut Context,
    about: About<'_>,
    requirements: impl IntoIterator<Item = &'r Requirement>,
) -> Option<String> {
    requirements.into_iter().find_map(|requirement| {
        match (!is_idle(cx, about, requirement)).then(|| evaluate(cx, about, &requirement.holds))? {
            Ok(answer) if answer.as_bool() != Some(false) => None,
            Err(Stop::Unknown) => None,
            Ok(_) | Err(Stop::Undefined) => Some(message(cx, about, requirement)),
            Err(Stop::Limit) => {
                let (steps, bits) = (limits::EXPRESSION_STEPS, limits::EXPRESSION_BITS);
                Some(format!("cannot be checked: a `Requires` is past the limit of {steps} steps or {bits} bits"))
            }
        }
    })
}

fn is_idle(cx: &Context, about: About<'_>, requirement: &Requirement) -> bool {
    let About::Op(op) = about else { return false };
    let is_absent = |&part: &Part| match part {
        Part::Operand(group) => op.operand_group(cx, group.into()).is_empty(),
        Part::Slot(slot) => op.slot(cx, slot.into()).is_none(),
        _ => false,
    };
    !requirement.idle_without.is_empty() && requirement.idle_without.iter().all(is_absent)
}

#[cold]
fn message(cx: &mut Context, about: About<'_>, requirement: &Requirement) -> String {
    let piece = |expr| evaluate(cx, about, expr).map_or("?".to_owned(), |value| show(cx, &value));
    requirement.message.iter().map(piece).collect()
}

fn show(cx: &Context, value: &Val) -> String {
    value.show(&|entity| match *entity {
        Entity::Attribute(attribute) => match (attribute.as_string(cx), super::convert::items_in(cx, attribute)) {
            (Some(text), _) => text.to_string(),
            (_, Some(items)) if attribute.as_dense_i64s(cx).is_some() => show(cx, &Val::List(items.into())),
            _ => attribute.display(cx).to_string(),
        },
        Entity::Type(ty) => ty.display(cx).to_string(),
        Entity::Op(op) => op.name(cx).to_owned(),
        Entity::Value(value) => format!("a value of type {}", value.ty(cx).display(cx)),
        Entity::Group(op, group) => format!("{} values", op.operand_group(cx, group.into()).len()),
        Entity::Region(_) => "a region".to_owned(),
        Entity::Block(_) => "a block".to_owned(),
    })
}

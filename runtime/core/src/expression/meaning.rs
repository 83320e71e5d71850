//! What an op's definition says that it computes and chooses.

use brogue_expr::Outcome;
use brogue_spec::Expr;
use brogue_support::limits;
use smallvec::SmallVec;

use super::convert::{element, number_in, to_dense};
use super::{About, Access, Entity, Ir, Val, of_value, to_attribute};
use crate::rewrite::Folds;
use crate::{Attribute, Context, Folded, Op, Type};

/// Returns the number that each operand is, or else the operand.
#[inline]
fn operands(cx: &Context, op: Op, constants: &[Option<Attribute>]) -> SmallVec<[Val; 3]> {
    let number = |at: usize| number_in(cx, (*constants.get(at)?)?).ok()?;
    let mut all = SmallVec::new();
    for (at, &value) in op.operands(cx).iter().enumerate() {
        all.push(number(at).unwrap_or_else(|| of_value(value)));
    }
    all
}

fn compute<'c>(access: Access<'c>, op: Op, operands: &'c [Val], expr: &Expr) -> Outcome<Val> {
    brogue_expr::evaluate(&mut Ir { access, about: About::Meaning(op, operands) }, expr)
}

/// Folds by the op's `Computes`.
pub(crate) fn fold(cx: &mut Context, op: Op, constants: &[Option<Attribute>]) -> Option<Folds> {
    let spec = op.spec(cx).filter(|spec| !spec.computes.is_empty() && spec.effects.is_empty())?;
    if !constants.is_empty() && constants.iter().all(Option::is_none) {
        return None;
    }
    let operands = operands(cx, op, constants);
    let mut all = Folds::new();
    for (index, expr) in spec.computes.iter().enumerate() {
        let ty = op.results(cx).get(index)?.ty(cx);
        let folded = match compute(Access::Unique(cx), op, &operands, expr) {
            Ok(Val::Handle(Entity::Value(value))) => Some(Folded::Value(value)),
            Ok(value) if ty.is_shaped(cx) => to_dense(cx, ty, value.to_le_bytes()?).map(Folded::Constant),
            Ok(value) => to_attribute(cx, &value).ok().filter(|made| made.ty(cx) == Some(ty)).map(Folded::Constant),
            Err(_) => fold_each_element(cx, op, ty, constants, &operands, expr).map(Folded::Constant),
        };
        all.push(folded?);
    }
    Some(all)
}

fn fold_each_element(
    cx: &mut Context,
    op: Op,
    ty: Type,
    constants: &[Option<Attribute>],
    splats: &[Val],
    expr: &Expr,
) -> Option<Attribute> {
    let count = ty.element_count(cx).filter(|&count| count <= limits::FOLDED_ELEMENTS)?;
    let dense =
        constants.iter().enumerate().filter_map(|(at, constant)| Some((at, constant.as_ref()?.as_dense_elements(cx)?)));
    let varying: Vec<_> = dense.filter(|(_, all)| !all.is_splat()).collect();
    if varying.is_empty() || varying.iter().any(|(_, all)| all.ty().shape(cx) != ty.shape(cx)) {
        return None;
    }
    let (mut operands, mut bytes) = (splats.to_vec(), Vec::new());
    for index in 0..count as usize {
        for (at, all) in &varying {
            operands[*at] = element(cx, all, index)?;
        }
        bytes.extend(compute(Access::Shared(cx), op, &operands, expr).ok()?.to_le_bytes()?);
    }
    to_dense(cx, ty, bytes)
}

/// Decides by the op's `SpeculatableIf`.
pub(crate) fn is_speculatable(cx: &Context, op: Op) -> bool {
    let decide = |expr| compute(Access::Shared(cx), op, &operands(cx, op, &[]), expr).ok()?.as_bool();
    op.spec(cx).and_then(|spec| decide(spec.speculatable?)) == Some(true)
}

/// Chooses by the op's `Picks`.
pub(crate) fn pick(cx: &Context, op: Op, constants: &[Option<Attribute>]) -> Option<usize> {
    let index =
        compute(Access::Shared(cx), op, &operands(cx, op, constants), op.spec(cx)?.picks?).ok()?.as_whole()?.to()?;
    (index < op.successors(cx).len().max(op.regions(cx).len())).then_some(index)
}

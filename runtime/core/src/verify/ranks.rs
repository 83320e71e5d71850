//! The native traits that relate the ranks and shapes of an op's results to those of its operands.

use brogue_spec::Traits;

use super::structure::plain_error;
use crate::{Context, Op, Result, Type, TypeKind, Value};

pub(super) const TRAITS: Traits =
    Traits::SAME_OPERANDS_AND_RESULT_RANK.with(Traits::FLOAT_RESULTS).with(Traits::BROADCAST_RESULTS);

pub(super) fn check(cx: &Context, op: Op, traits: Traits) -> Result<()> {
    if traits.has(Traits::SAME_OPERANDS_AND_RESULT_RANK) {
        check_ranks(cx, op).map_err(|message| op.error(cx, message))?;
    }
    if traits.has(Traits::FLOAT_RESULTS) && !op.results(cx).iter().all(|value| is_float_like(cx, value.ty(cx))) {
        return Err(op.error(cx, "requires a floating point type"));
    }
    if traits.has(Traits::BROADCAST_RESULTS) { check_broadcast(cx, op) } else { Ok(()) }
}

fn check_ranks(cx: &Context, op: Op) -> Result<(), &'static str> {
    let common_rank = |values: &[Value], message| {
        let mut ranks = values.iter().filter_map(|value| value.ty(cx).shape(cx)).map(<[i64]>::len);
        let first = ranks.next();
        if ranks.all(|rank| Some(rank) == first) { Ok(first) } else { Err(message) }
    };
    if op.operands(cx).is_empty() {
        return Err("expected 1 or more operands, but found 0");
    }
    let Some(rank) = common_rank(op.operands(cx), "operands don't have matching ranks")? else { return Ok(()) };
    let message = "result type has different rank than operands";
    if common_rank(op.results(cx), message)?.is_none_or(|other| other == rank) { Ok(()) } else { Err(message) }
}

fn is_float_like(cx: &Context, mut ty: Type) -> bool {
    while is_tensor(cx, ty) || is_vector(cx, ty) {
        ty = ty.element_type_or_self(cx);
    }
    ty.is_float(cx)
}

fn check_broadcast(cx: &Context, op: Op) -> Result<()> {
    let types = || op.operands(cx).iter().chain(op.results(cx)).map(|value| value.ty(cx));
    if types().any(|ty| is_tensor(cx, ty)) && types().any(|ty| is_vector(cx, ty)) {
        return Err(plain_error(cx, op, "cannot broadcast vector with tensor"));
    }
    let tensor_shape = |value: &Value| value.ty(cx).shape(cx).filter(|_| is_tensor(cx, value.ty(cx)));
    let mut shapes = op.operands(cx).iter().filter_map(tensor_shape);
    let Some(first) = shapes.next() else { return Ok(()) };
    let Some(joined) = shapes.try_fold(first.to_vec(), |joined, shape| broadcast(&joined, shape)) else {
        return Err(op.error(cx, "operands don't have broadcast-compatible shapes"));
    };
    let agree = |(&a, &b): (&i64, &i64)| a == b || a == Type::DYNAMIC || b == Type::DYNAMIC;
    let fits = |shape: &&[i64]| shape.len() >= joined.len() && shape.iter().rev().zip(joined.iter().rev()).all(agree);
    match op.results(cx).iter().filter_map(tensor_shape).find(|shape| !fits(shape)) {
        None => Ok(()),
        Some(shape) => {
            let fault = format!("result type '{}' not broadcast compatible", spell(shape));
            Err(op.error(cx, format_args!("{fault} with broadcasted operands's shapes '{}'", spell(&joined))))
        }
    }
}

/// Joins two shapes from their last dimensions, as NumPy does. A dynamic size is trusted to fit.
fn broadcast(one: &[i64], other: &[i64]) -> Option<Vec<i64>> {
    let (long, short) = if one.len() < other.len() { (other, one) } else { (one, other) };
    let mut joined = long.to_vec();
    for (size, &next) in joined.iter_mut().rev().zip(short.iter().rev()) {
        *size = match (*size, next) {
            (1, kept) | (kept, 1) => kept,
            (Type::DYNAMIC, 0) | (0, Type::DYNAMIC) => Type::DYNAMIC,
            (Type::DYNAMIC, kept) | (kept, Type::DYNAMIC) => kept,
            (a, b) => (a == b).then_some(a)?,
        };
    }
    Some(joined)
}

fn spell(shape: &[i64]) -> String {
    let size = |&size: &i64| if size == Type::DYNAMIC { "?".to_owned() } else { size.to_string() };
    shape.iter().map(size).collect::<Vec<_>>().join("x")
}

fn is_tensor(cx: &Context, ty: Type) -> bool {
    matches!(ty.kind(cx), TypeKind::RankedTensor { .. } | TypeKind::UnrankedTensor(_))
}

fn is_vector(cx: &Context, ty: Type) -> bool {
    matches!(ty.kind(cx), TypeKind::Vector { .. })
}

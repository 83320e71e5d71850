//! The rules that MLIR's native traits stand for.

use brogue_spec::{Arity, OpSpec, Traits};

use super::ranks;
use super::structure::plain_error;
use super::symbols::check_symbol;
use crate::registry::OpName;
use crate::{Context, Op, Result, Type, TypeKind, Value};

/// Checks the traits that say where an op may be, and what it holds and leads to.
#[inline]
pub(super) fn check_place(cx: &Context, op: Op, spec: &OpSpec, accepted_parent: &mut Option<OpName>) -> Result<()> {
    let has = |traits: Traits| spec.traits.has(traits);
    if !spec.parents.is_empty() {
        check_parent(cx, op, spec, accepted_parent)?;
    }
    if has(Traits::TERMINATOR) && op.next(cx).is_some() {
        return Err(op.error(cx, "must be the last operation in the parent block"));
    }
    if has(Traits::NO_REGION_ARGUMENTS)
        && let Some(index) = op.regions(cx).iter().position(|region| !region.arguments(cx).is_empty())
    {
        let which = if op.regions(cx).len() > 1 { format!("#{index} ") } else { String::new() };
        return Err(op.error(cx, format_args!("region {which}should have no arguments")));
    }
    if has(Traits::SYMBOL) {
        check_symbol(cx, op, spec)?;
    }
    if !spec.successors.is_empty() {
        check_branch(cx, op)?;
    }
    Ok(())
}

fn check_parent(cx: &Context, op: Op, spec: &OpSpec, accepted: &mut Option<OpName>) -> Result<()> {
    let fits = |parent: &Op| {
        *accepted == Some(parent.op_name(cx)) || spec.parents.iter().any(|wanted| cx.may_be(*parent, wanted))
    };
    let Some(parent) = op.parent(cx).filter(fits) else {
        let choice = if spec.parents.len() > 1 { "to be one of " } else { "" };
        let names: Vec<&str> = spec.parents.iter().map(|&wanted| cx.op_named_by(wanted).unwrap_or(wanted)).collect();
        return Err(op.error(cx, format_args!("expects parent op {choice}'{}'", names.join(", "))));
    };
    *accepted = Some(parent.op_name(cx));
    Ok(())
}

/// Checks the traits that relate an op's types.
pub(super) fn check_types(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    if spec.traits.has(ranks::TRAITS) {
        ranks::check(cx, op, spec.traits)?;
    }
    check_type_relations(cx, op, spec.traits).map_err(|message| op.error(cx, message))
}

fn check_branch(cx: &Context, op: Op) -> Result<()> {
    if let Some(spec) = op.spec(cx)
        && let Some(group) = spec.successors.last().and_then(|last| last.arguments)
        && let Arity::Nested(slot) = spec.operands[usize::from(group)].arity
    {
        let lists = op.slot(cx, usize::from(slot)).and_then(|sizes| sizes.as_dense_i64s(cx)).map_or(0, <[i64]>::len);
        let blocks = op.successors(cx).len() + 1 - spec.successors.len();
        if lists != blocks {
            return Err(op.error(cx, format_args!("has {lists} lists of operands for {blocks} successors")));
        }
    }
    for (index, (block, operands)) in op.successors(cx).iter().zip(op.successor_operands(cx)).enumerate() {
        let (Some(operands), arguments) = (operands, block.arguments(cx)) else { continue };
        let message = if operands.len() != arguments.len() {
            let (given, wanted) = (operands.len(), arguments.len());
            format!("branch has {given} operands for successor #{index}, but target block has {wanted}")
        } else if let Some(at) = operands.iter().zip(arguments).position(|(given, held)| given.ty(cx) != held.ty(cx)) {
            format!("type mismatch for bb argument #{at} of successor #{index}")
        } else {
            continue;
        };
        return Err(plain_error(cx, op, message));
    }
    Ok(())
}

type Relation = fn(&Context, Type, Type) -> bool;

/// Each trait, whether it covers the results too, what it asks of any two types, and its message.
const RELATIONS: [(Traits, bool, Relation, &str); 6] = [
    (Traits::SAME_TYPE_OPERANDS, false, |_, a, b| a == b, "requires all operands to have the same type"),
    (Traits::SAME_OPERANDS_AND_RESULT_TYPE, true, compatible, "requires the same type for all operands and results"),
    (Traits::SAME_OPERANDS_SHAPE, false, compatible_shapes, "requires the same shape for all operands"),
    (
        Traits::SAME_OPERANDS_AND_RESULT_SHAPE,
        true,
        compatible_shapes,
        "requires the same shape for all operands and results",
    ),
    (Traits::SAME_OPERANDS_ELEMENT_TYPE, false, same_elements, "requires the same element type for all operands"),
    (
        Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE,
        true,
        same_elements,
        "requires the same element type for all operands and results",
    ),
];

fn check_type_relations(cx: &Context, op: Op, traits: Traits) -> Result<(), &'static str> {
    const ANY: Traits = {
        let (mut any, mut index) = (Traits::ELEMENTWISE, 0);
        while index < RELATIONS.len() {
            any = any.with(RELATIONS[index].0);
            index += 1;
        }
        any
    };
    if !traits.has(ANY) {
        return Ok(());
    }
    let (operands, results) = (op.operands(cx), op.results(cx));
    if let (Some(_), Some(result)) = (operands.first(), results.first())
        && operands.iter().chain(results).all(|value| value.ty(cx) == result.ty(cx))
    {
        return Ok(());
    }
    for (_, with_results, relation, message) in RELATIONS.into_iter().filter(|relation| traits.has(relation.0)) {
        if operands.is_empty() && message != RELATIONS[0].3 {
            return Err("expected 1 or more operands, but found 0");
        }
        if with_results && results.is_empty() {
            return Err("expected 1 or more results");
        }
        let mut types = results.iter().filter(|_| with_results).chain(operands).map(|value| value.ty(cx));
        if types.next().is_some_and(|first| !types.all(|ty| relation(cx, first, ty))) {
            return Err(message);
        }
    }
    if traits.has(Traits::ELEMENTWISE) { check_elementwise(cx, operands, results) } else { Ok(()) }
}

fn check_elementwise(cx: &Context, operands: &[Value], results: &[Value]) -> Result<(), &'static str> {
    let mappable = |values: &[Value]| -> Vec<Type> {
        let is_mappable = |ty: &Type| {
            matches!(ty.kind(cx), TypeKind::Vector { .. } | TypeKind::RankedTensor { .. } | TypeKind::UnrankedTensor(_))
        };
        values.iter().map(|value| value.ty(cx)).filter(is_mappable).collect()
    };
    let (inputs, outputs) = (mappable(operands), mappable(results));
    match (inputs.first(), outputs.len()) {
        (None, 0) => Ok(()),
        (None, _) => Err("if a result is non-scalar, then at least one operand must be non-scalar"),
        (_, 0) => Err("if an operand is non-scalar, then there must be at least one non-scalar result"),
        (_, count) if count != results.len() => Err("if an operand is non-scalar, then all results must be non-scalar"),
        (Some(&first), _) => {
            let base = |ty: Type| std::mem::discriminant(ty.kind(cx));
            let alike = |&ty: &Type| base(ty) == base(first) && compatible_shapes(cx, first, ty);
            let message = "all non-scalar operands/results must have the same shape and base type";
            if inputs.iter().chain(&outputs).all(alike) { Ok(()) } else { Err(message) }
        }
    }
}

fn compatible(cx: &Context, a: Type, b: Type) -> bool {
    let same_encodings = match (a.kind(cx), b.kind(cx)) {
        (TypeKind::RankedTensor { encoding: a, .. }, TypeKind::RankedTensor { encoding: b, .. }) => a == b,
        _ => true,
    };
    same_elements(cx, a, b) && compatible_shapes(cx, a, b) && same_encodings
}

fn same_elements(cx: &Context, a: Type, b: Type) -> bool {
    a.element_type_or_self(cx) == b.element_type_or_self(cx)
}

fn compatible_shapes(cx: &Context, a: Type, b: Type) -> bool {
    let scalable = |ty: Type| match ty.kind(cx) {
        TypeKind::Vector { scalable, .. } if scalable.contains(&true) => Some(scalable),
        _ => None,
    };
    let agree = |(&a, &b): (&i64, &i64)| a == b || a == Type::DYNAMIC || b == Type::DYNAMIC;
    a.is_shaped(cx) == b.is_shaped(cx)
        && scalable(a) == scalable(b)
        && a.shape(cx).zip(b.shape(cx)).is_none_or(|(a, b)| a.len() == b.len() && a.iter().zip(b).all(agree))
}

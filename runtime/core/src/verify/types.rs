//! The constraints that a definition puts on an op's types and regions.

use brogue_spec::{Constraint, OpSpec};

use super::Verifier;
use crate::constraint::{Subject, holds};
use crate::{Context, Op, Result, Type};

impl Verifier<'_> {
    pub(super) fn check_types(&mut self, op: Op, spec: &'static OpSpec) -> Result<()> {
        let cx = &mut *self.cx;
        let accepted = &mut self.accepted[op.op_name(cx).index()].types;
        let (for_operands, for_results) = accepted.split_at_mut(spec.operands.len());
        let mut position = 0;
        for (index, (group, accepted)) in spec.operands.iter().zip(for_operands).enumerate() {
            for _ in op.operand_range(cx, index) {
                let ty = op.operands(cx)[position].ty(cx);
                check_type(cx, op, ("operand", position), group.constraint, ty, accepted)?;
                position += 1;
            }
        }
        position = 0;
        for (index, (group, accepted)) in spec.results.iter().zip(for_results).enumerate() {
            for _ in 0..op.result_group(cx, index).len() {
                let ty = op.results(cx)[position].ty(cx);
                check_type(cx, op, ("result", position), group.constraint, ty, accepted)?;
                position += 1;
            }
        }
        Ok(())
    }
}

#[inline]
fn check_type(
    cx: &mut Context,
    op: Op,
    (what, position): (&str, usize),
    constraint: &Constraint,
    ty: Type,
    accepted: &mut Option<Type>,
) -> Result<()> {
    if *accepted != Some(ty) && !holds(cx, &constraint.predicate, &Subject::Type(ty)) {
        let (summary, ty) = (constraint.summary, ty.display(cx));
        return Err(op.error(cx, format_args!("{what} #{position} must be {summary}, but got '{ty}'")));
    }
    *accepted = Some(ty);
    Ok(())
}

#[inline]
pub(super) fn check_region_constraints(cx: &mut Context, op: Op, spec: &OpSpec) -> Result<()> {
    for index in 0..op.regions(cx).len() {
        let (region, named) = (op.regions(cx)[index], &spec.regions[index.min(spec.regions.len() - 1)]);
        if !holds(cx, &named.constraint.predicate, &Subject::Region(region)) {
            let name = if named.name.is_empty() { String::new() } else { format!("('{}') ", named.name) };
            let summary = named.constraint.summary;
            return Err(op.error(cx, format_args!("region #{index} {name}failed to verify constraint: {summary}")));
        }
    }
    Ok(())
}

#[inline]
pub(super) fn check_constraints<'c>(cx: &mut Context, op: Op, all: impl Iterator<Item = &'c Constraint>) -> Result<()> {
    for constraint in all {
        if !holds(cx, &constraint.predicate, &Subject::Op(op)) {
            return Err(op.error(cx, format_args!("failed to verify that {}", constraint.summary)));
        }
    }
    Ok(())
}

/// Checks that the entry block has one argument for each bound operand, of its type.
#[inline]
pub(super) fn check_bindings(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    let Some(region) = op.regions(cx).first().filter(|_| !spec.bindings.is_empty()) else { return Ok(()) };
    let bound = spec.bindings.iter().flat_map(|&group| {
        op.operand_group(cx, group.into()).iter().map(move |value| (spec.operands[usize::from(group)].name, value))
    });
    let (wanted, arguments) = (bound.clone().count(), region.arguments(cx));
    if arguments.len() != wanted {
        let bound = if arguments.len() < wanted { "at least" } else { "at most" };
        return Err(op.error(cx, format_args!("expected {bound} {wanted} entry block argument(s)")));
    }
    match bound.zip(arguments).enumerate().find(|(_, ((_, value), argument))| value.ty(cx) != argument.ty(cx)) {
        None => Ok(()),
        Some((index, ((group, value), argument))) => {
            let (found, wanted) = (argument.ty(cx).display(cx), value.ty(cx).display(cx));
            let fault = format!("entry block argument #{index} has type '{found}'");
            Err(op.error(cx, format_args!("{fault}, but the value of '{group}' that it binds has type '{wanted}'")))
        }
    }
}

#[inline]
pub(super) fn check_inferred_results(cx: &mut Context, op: Op) -> Result<()> {
    let Some(infer) = op.info(cx).hooks.infer_result_types else { return Ok(()) };
    let mut state = op.parts(cx);
    state.regions = op.regions(cx).to_vec();
    let inferred = infer(cx, &state)?;
    if inferred == state.result_types {
        return Ok(());
    }
    let list = |types: &[Type]| types.iter().map(|ty| format!("'{}'", ty.display(cx))).collect::<Vec<_>>().join(", ");
    let (inferred, found) = (list(&inferred), list(&state.result_types));
    let message = format!("inferred type(s) {inferred} are incompatible with return type(s) of operation {found}");
    Err(op.error(cx, message))
}

//! Checks functions, their returns and calls to them.

use brogue_spec::{OpSpec, OpSyntax, Traits};

use super::signature::dictionaries;
use crate::hooks::Hook;
use crate::interface::{Call, Callee, Function};
use crate::registry::dialect_of;
use crate::{Context, NamedAttribute, Op, Result, Span, Type, Value};

#[inline]
pub(crate) fn check(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    if spec.traits.has(Traits::FUNCTION_RETURN) {
        return check_return(cx, op);
    }
    let Some(function) = spec.traits.has(Traits::CHECKED_FUNCTION).then(|| op.cast::<Function>(cx)).flatten() else {
        return Ok(());
    };
    if matches!(spec.syntax, OpSyntax::Function) && function.is_declaration(cx) && op.is_public_symbol(cx) {
        let error = op.error(cx, "symbol declaration cannot have public visibility");
        return Err(error.help(format!("write `{} private`, or give the function a body", spec.name)));
    }
    function.with_signature(cx, |inputs, results| {
        check_parameters(cx, op, inputs, false)?;
        check_parameters(cx, op, results, true)?;
        check_entry(cx, function, inputs)
    })
}

fn check_parameters(cx: &Context, op: Op, types: &[Type], are_results: bool) -> Result<()> {
    let (name, kind) = if are_results { ("res_attrs", "result") } else { ("arg_attrs", "argument") };
    let Some(all) = dictionaries(cx, op, name) else { return Ok(()) };
    if all.len() != types.len() {
        let rule = format!("{kind} attribute array to have the same number of elements as the number of function");
        return Err(op.error(cx, format!("expects {rule} {kind}s, got {}, but expected {}", all.len(), types.len())));
    }
    let check = |ty: Type, entry: NamedAttribute| {
        let name = entry.name.text(cx);
        if !name.contains(&b'.') {
            let error = op.error(cx, format!("{kind}s may only have dialect attributes"));
            return Err(error.help(format!("give `{name}` a dialect's prefix")));
        }
        cx.hooks(dialect_of(std::str::from_utf8(name).unwrap_or_default())).iter().try_for_each(|hook| match *hook {
            Hook::VerifyParameter(of_results, verify) if of_results == are_results => verify(cx, op, ty, entry),
            _ => Ok(()),
        })
    };
    all.iter().zip(types).try_for_each(|(entries, &ty)| {
        entries.as_dictionary(cx).unwrap_or_default().iter().try_for_each(|&entry| check(ty, entry))
    })
}

fn check_entry(cx: &Context, function: Function, inputs: &[Type]) -> Result<()> {
    let Some(entry) = function.body(cx).entry(cx) else { return Ok(()) };
    if entry.arguments(cx).len() != inputs.len() {
        return Err(
            function.error(cx, format!("entry block must have {} arguments to match function signature", inputs.len()))
        );
    }
    let Some((at, found, declared)) = first_mismatch(cx, entry.arguments(cx), inputs) else { return Ok(()) };
    let rule =
        format!("must match the type of the corresponding argument in function signature('{}')", declared.display(cx));
    Err(function.error(cx, format!("type of entry block argument #{at}('{}') {rule}", found.display(cx))))
}

fn check_return(cx: &Context, op: Op) -> Result<()> {
    let Some(function) = op.parent(cx).and_then(|parent| parent.cast::<Function>(cx)) else { return Ok(()) };
    let (operands, name) = (op.operands(cx), || function.symbol_name(cx).unwrap_or_default());
    function.with_signature(cx, |_, results| {
        if operands.len() != results.len() {
            let (given, name, wanted) = (operands.len(), name(), results.len());
            return Err(
                op.error(cx, format!("has {given} operands, but enclosing function (@{name}) returns {wanted}"))
            );
        }
        let Some((at, found, declared)) = first_mismatch(cx, operands, results) else { return Ok(()) };
        let (found, declared, name) = (found.display(cx), declared.display(cx), name());
        let fault = format!("('{found}') doesn't match function result type ('{declared}') in function @{name}");
        Err(cx.error_at(op.location(cx), format!("type of return operand {at} {fault}")))
    })
}

/// The check of a call's symbol, for one whose definition says what it must call.
pub(crate) fn check_call(cx: &Context, op: Op) -> Result<()> {
    let Some(wanted) = op.roles(cx).call.and_then(|role| role.checked_against) else { return Ok(()) };
    let Some((Callee::Symbol(name), arguments)) = Call::parts_of(cx, op) else { return Ok(()) };
    let callee = op.lookup_symbol_ref(cx, name).filter(|&callee| cx.may_be(callee, wanted));
    let Some(callee) = callee.and_then(|callee| callee.cast::<Function>(cx)) else {
        let name = name.as_symbol(cx).map_or_else(|| name.display(cx).to_string(), ToString::to_string);
        return Err(op.error(cx, format!("'{name}' does not reference a valid function")));
    };
    callee.with_signature(cx, |inputs, results| {
        let fault = if arguments.len() != inputs.len() {
            "incorrect number of operands for callee".to_owned()
        } else if let Some((at, found, declared)) = first_mismatch(cx, arguments, inputs) {
            let types =
                format!("expected operand type '{}', but provided '{}'", declared.display(cx), found.display(cx));
            format!("operand type mismatch: {types} for operand number {at}")
        } else if op.results(cx).len() != results.len() {
            "incorrect number of results for callee".to_owned()
        } else if let Some((at, ..)) = first_mismatch(cx, op.results(cx), results) {
            let list =
                |types: &[Type]| types.iter().map(|ty| format!("'{}'", ty.display(cx))).collect::<Vec<_>>().join(", ");
            let own: Vec<Type> = op.results(cx).iter().map(|result| result.ty(cx)).collect();
            let error = op.error(cx, format!("result type mismatch at index {at}"));
            let error = error.note(Span::NONE, format!("op result types: {}", list(&own)));
            return Err(error.note(Span::NONE, format!("function result types: {}", list(results))));
        } else {
            return Ok(());
        };
        Err(op.error(cx, fault).label(callee.location(cx).span(cx), "the callee"))
    })
}

/// Returns the first position at which a value is not of its declared type, with its own type and the declared one.
fn first_mismatch(cx: &Context, values: &[Value], declared: &[Type]) -> Option<(usize, Type, Type)> {
    let mut pairs = values.iter().zip(declared).enumerate().map(|(at, (value, &ty))| (at, value.ty(cx), ty));
    pairs.find(|(_, found, declared)| found != declared)
}

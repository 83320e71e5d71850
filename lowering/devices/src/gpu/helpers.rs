//! Writes out the arithmetic for which Flang calls a library that no GPU has.

use brogue::{Context, Op, Type, Value};
use brogue_core_dialects::llvm::FCmpPredicate;
use brogue_llvm_lowering::code::{Code, external_callee};

use super::complex;

pub fn inline_all(cx: &mut Context, module: Op) {
    for call in module.descendants(cx) {
        let Some(name) = external_callee(cx, call) else { continue };
        let arguments = call.operands(cx).to_vec();
        if let &[result] = call.results(cx)
            && let ty = result.ty(cx)
            && let Some(value) = compute(&mut Code::before(cx, call), &name, &arguments, ty)
        {
            call.replace_with(cx, &[value]);
        }
    }
}

fn compute(code: &mut Code, name: &str, arguments: &[Value], result: Type) -> Option<Value> {
    match (name, arguments) {
        ("_FortranAModReal4" | "_FortranAModReal8", &[a, p, _, _]) => Some(code.frem(a, p)),
        ("_FortranAModuloReal4" | "_FortranAModuloReal8", &[a, p, _, _]) => Some(modulo(code, a, p)),

        _ => complex::compute(code, name, arguments, result),
    }
}

/// Returns the remainder that has the sign of `p`.
fn modulo(code: &mut Code, a: Value, p: Value) -> Value {
    let remainder = code.frem(a, p);
    let [is_negative, has_negative_p] = [remainder, p].map(|value| code.compare_to_zero(value, FCmpPredicate::Olt));
    let has_wrong_sign = code.differ(is_negative, has_negative_p);
    let is_some = code.compare_to_zero(remainder, FCmpPredicate::One);
    let (is_off, moved) = (code.and(has_wrong_sign, is_some), code.fadd(remainder, p));
    code.select(is_off, moved, remainder)
}

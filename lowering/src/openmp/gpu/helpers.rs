//! Writes out the arithmetic for which Flang calls a library that no GPU has.

use brogue::{Context, Op, Type, Value};
use brogue_dialects::llvm::{self, FCmpPredicate};

use crate::code::{Code, external_callee};

/// Makes a binary op of floats.
macro_rules! float {
    ($code:expr, $op:ident, $left:expr, $right:expr) => {{
        let (left, right) = ($left, $right);
        llvm::$op::build($code.builder(), left, right).finish().res($code)
    }};
}

pub(super) fn inline_all(cx: &mut Context, module: Op) {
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
    Some(match (name, arguments) {
        ("_FortranAModReal4" | "_FortranAModReal8", &[a, p, _, _]) => float!(code, FRemOp, a, p),
        ("_FortranAModuloReal4" | "_FortranAModuloReal8", &[a, p, _, _]) => modulo(code, a, p),
        ("cabs", &[re, im]) => code.call_named("hypot", Some(result), &[re, im])?,
        ("cabsf", &[pair]) if pair.ty(code).is_shaped(code) => {
            let parts = [0, 1].map(|index| {
                let index = code.i64(index);
                llvm::ExtractElementOp::build(code.builder(), pair, index).finish().res(code)
            });
            code.call_named("hypotf", Some(result), &parts)?
        }
        ("__divsc3" | "__divdc3", &[a, b, c, d]) => {
            let parts = divide(code, [a, b], [c, d]);
            complex(code, result, parts)
        }
        _ => return None,
    })
}

/// Returns the remainder that has the sign of `p`.
fn modulo(code: &mut Code, a: Value, p: Value) -> Value {
    let remainder = float!(code, FRemOp, a, p);
    let zero = code.zero(a.ty(code));
    let (is_negative, has_negative_p) = (test(code, remainder, FCmpPredicate::Olt, zero), test(code, p, FCmpPredicate::Olt, zero));
    let (has_wrong_sign, is_some) = (code.differ(is_negative, has_negative_p), test(code, remainder, FCmpPredicate::One, zero));
    let (is_off, moved) = (code.and(has_wrong_sign, is_some), float!(code, FAddOp, remainder, p));
    code.select(is_off, moved, remainder)
}

/// Divides complex numbers. The divisor is scaled first, so that its square does not overflow.
fn divide(code: &mut Code, [a, b]: [Value; 2], [c, d]: [Value; 2]) -> [Value; 2] {
    let [size_c, size_d] = [c, d].map(|part| llvm::FAbsOp::build(code.builder(), part).finish().res(code));
    let scale = float!(code, MaxNumOp, size_c, size_d);
    let [unit_c, unit_d] = [c, d].map(|part| float!(code, FDivOp, part, scale));
    let norm = float!(code, FAddOp, float!(code, FMulOp, c, unit_c), float!(code, FMulOp, d, unit_d));
    let re = float!(code, FAddOp, float!(code, FMulOp, a, unit_c), float!(code, FMulOp, b, unit_d));
    let im = float!(code, FSubOp, float!(code, FMulOp, b, unit_c), float!(code, FMulOp, a, unit_d));
    [re, im].map(|part| float!(code, FDivOp, part, norm))
}

/// Packs a complex number as x86-64 returns it: in a vector if it is small, and else in a struct.
fn complex(code: &mut Code, ty: Type, parts: [Value; 2]) -> Value {
    if !ty.is_shaped(code) {
        return code.aggregate(ty, &parts);
    }
    let empty = code.poison(ty);
    parts.into_iter().zip(0..).fold(empty, |vector, (part, index)| {
        let index = code.i64(index);
        llvm::InsertElementOp::build(code.builder(), vector, part, index).finish().res(code)
    })
}

fn test(code: &mut Code, left: Value, predicate: FCmpPredicate, right: Value) -> Value {
    llvm::FCmpOp::build(code.builder(), predicate, left, right).finish().res(code)
}

//! The ops of the math dialect that take more than another name: short formulas, and calls of C's library.

use brogue::convert::{Conversion, ConversionPattern, Converter};
use brogue::{Op, Result, Rewrite, Type, Value};
use brogue_core_dialects::llvm;
use brogue_structured_dialects::math;

use super::numbers::{fast_flags, resize};
use crate::code::Code;
use crate::structured::Arithmetic;

/// LLVM has no intrinsics for these. C's functions have the same names.
const IN_LIBRARY: [&str; 8] =
    ["math.acosh", "math.asinh", "math.atanh", "math.cbrt", "math.erf", "math.erfc", "math.expm1", "math.log1p"];

pub(super) fn with_patterns(conversion: Conversion<'_>) -> Conversion<'_> {
    let calls = IN_LIBRARY.map(|name| ConversionPattern::for_any(name, call_library).rooted_at(name));
    let conversion = calls.into_iter().fold(conversion, Conversion::with).for_op(inverse_root).for_op(float_power);
    conversion.for_op(|c, op: math::IPowIOp| by_element(c, op.op(), integer_power))
}

fn inverse_root(c: &mut Converter<'_>, op: math::RsqrtOp) -> Result<Rewrite> {
    let (value, flags) = (c.value(op.operand(c))?, fast_flags(op.fastmath(c)));
    let (ty, root) = (value.ty(c), llvm::SqrtOp::build(c, value).fastmath_flags(flags).finish().res(c));
    let one = c.float(ty, 1.0);
    Ok(Rewrite::Replace(vec![llvm::FDivOp::build(c, one, root).fastmath_flags(flags).finish().res(c)]))
}

fn call_library(c: &mut Converter<'_>, op: Op) -> Result<Rewrite> {
    let (name, ty) = (op.name(c)["math.".len()..].to_owned(), op.results(c)[0].ty(c).element_type_or_self(c));
    if ty.width(c) > Some(64) {
        return c.decline("C's library has it only for floats of up to 64 bits");
    }
    by_element(c, op, |code, arguments| {
        if ty.width(code) >= Some(32) {
            return code.call_maths(&name, arguments);
        }
        let wide = llvm::FPExtOp::build(code.builder(), Type::F32, arguments[0]).finish().res(code);
        let result = code.call_maths(&name, &[wide]);
        llvm::FPTruncOp::build(code.builder(), ty, result).finish().res(code)
    })
}

/// Replaces an op on numbers or vectors by what `scalar` makes of each element.
fn by_element(c: &mut Converter<'_>, op: Op, scalar: impl Fn(&mut Code, &[Value]) -> Value) -> Result<Rewrite> {
    let (operands, ty) = (c.operands(op)?, c.result_types(op)?[0]);
    let is_scalable = matches!(ty.kind(c), brogue::TypeKind::Vector { scalable, .. } if scalable[0]);
    let length = ty.element_count(c).map(|length| length as i64);
    if is_scalable || length > Some(brogue_support::limits::UNROLLED_ELEMENTS) {
        return c.decline("it is done for one element at a time, and its vector may be too long for that");
    }
    let code = &mut Code::before(c, op);
    let Some(length) = length else { return Ok(Rewrite::Replace(vec![scalar(code, &operands)])) };
    let whole = (0..length).fold(code.poison(ty), |whole, at| {
        let at = code.i64(at);
        let pick = |&vector: &Value| llvm::ExtractElementOp::build(code.builder(), vector, at).finish().res(code);
        let elements: Vec<Value> = operands.iter().map(pick).collect();
        let element = scalar(code, &elements);
        llvm::InsertElementOp::build(code.builder(), whole, element, at).finish().res(code)
    });
    Ok(Rewrite::Replace(vec![whole]))
}

/// LLVM's `powi` takes only a single `i32`.
fn float_power(c: &mut Converter<'_>, op: math::FPowIOp) -> Result<Rewrite> {
    let (base, power) = (c.value(op.lhs(c))?, c.value(op.rhs(c))?);
    let (ty, flags) = (base.ty(c), fast_flags(op.fastmath(c)));
    let result = if matches!(power.ty(c).width(c), Some(..=32)) {
        let power = resize(c, power, Type::I32, true);
        llvm::PowIOp::build(c, ty, base, power).fastmath_flags(flags).finish().res(c)
    } else {
        let power = llvm::SIToFPOp::build(c, ty, power).finish().res(c);
        llvm::PowOp::build(c, base, power).fastmath_flags(flags).finish().res(c)
    };
    Ok(Rewrite::Replace(vec![result]))
}

fn integer_power(code: &mut Code, sides: &[Value]) -> Value {
    let ty = sides[0].ty(code);
    let name = format!("__brogue_power_{}", ty.display(code));
    if code.module.lookup_symbol(code, &name).is_none() {
        let signature = llvm::function_type(code, Some(ty), &[ty, ty], false);
        let function =
            llvm::FuncOp::build(&mut code.module_end(), &name, signature).linkage(llvm::Linkage::Internal).finish();
        code.define(function, |code, given| Some(square_and_multiply(code, given[0], given[1])));
    }
    code.call_named(&name, Some(ty), sides).expect("it has a result")
}

fn square_and_multiply(code: &mut Code, base: Value, power: Value) -> Value {
    let one = code.int(base.ty(code), 1);
    let step = |code: &mut Code, state: &[Value]| {
        let &[product, square, bits] = state else { unreachable!("the loop has three variables") };
        let (low, raised) = (code.and(bits, 1), code.mul(product, square));
        let is_set = code.differ(low, 0);
        vec![code.select(is_set, raised, product), code.mul(square, square), code.udiv(bits, 2)]
    };
    let product = code.repeat_while(&[one, base, power], |code, state| code.differ(state[2], 0), step)[0];
    // With a negative power, the quotient is zero unless the base is 1 or -1. Only the power's parity counts for those.
    let (is_one, is_minus_one, is_whole) =
        (code.equal(base, 1), code.equal(base, -1), code.compare(power, llvm::ICmpPredicate::Sge, 0));
    let is_unit = code.or(is_one, is_minus_one);
    let is_kept = code.or(is_whole, is_unit);
    code.select(is_kept, product, 0)
}

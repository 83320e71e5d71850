//! The constants, comparisons, casts and wide results of arith and index.

use brogue::convert::{Conversion, Converter};
use brogue::{AttrKind, Attribute, Builder, Context, Enum, Op, Result, Rewrite, Type, Value};
use brogue_core_dialects::{arith, llvm};
use brogue_structured_dialects::index;

use crate::structured::Arithmetic;

pub(super) fn with_patterns(conversion: Conversion<'_>) -> Conversion<'_> {
    conversion
        .for_op(|c, op: arith::ConstantOp| constant(c, op.op()))
        .for_op(|c, op: index::ConstantOp| constant(c, op.op()))
        .for_op(|c, op: index::BoolConstantOp| constant(c, op.op()))
        .for_op(|c, _: index::SizeOfOp| Ok(Rewrite::Replace(vec![c.index(64)])))
        .for_op(|c, op: arith::CmpIOp| compare_integers(c, op.op(), op.predicate(c).number()))
        .for_op(|c, op: index::CmpOp| compare_integers(c, op.op(), op.pred(c).number()))
        .for_op(compare_floats)
        .for_op(|c, op: arith::IndexCastOp| cast_integer(c, op.op(), true))
        .for_op(|c, op: arith::IndexCastUIOp| cast_integer(c, op.op(), false))
        .for_op(|c, op: index::CastSOp| cast_integer(c, op.op(), true))
        .for_op(|c, op: index::CastUOp| cast_integer(c, op.op(), false))
        .for_op(bitcast)
        .for_op(round)
        .for_op(add_with_carry)
        .for_op(|c, op: arith::MulSIExtendedOp| multiply_wide(c, op.op(), true))
        .for_op(|c, op: arith::MulUIExtendedOp| multiply_wide(c, op.op(), false))
}

fn constant(c: &mut Converter<'_>, op: Op) -> Result<Rewrite> {
    let result = op.results(c)[0];
    let (ty, value) = (c.ty(result.ty(c))?, result.constant(c).expect("the op is a constant"));
    if result.ty(c).is_shaped(c) && !ty.is_shaped(c) {
        return c.decline("only `memref.global` gives a buffer constant elements");
    }
    let value = with_type(c, value, ty);
    Ok(Rewrite::Replace(vec![llvm::ConstantOp::build(c, ty, value).finish().res(c)]))
}

/// Gives an integer or dense elements another type of the same size.
pub(super) fn with_type(cx: &mut Context, value: Attribute, ty: Type) -> Attribute {
    match *value.kind(cx) {
        AttrKind::Integer(old, number) if old != ty => cx.integer_attr(ty, number),
        AttrKind::DenseElements(old, ref bytes) if old != ty => {
            let bytes = bytes.to_vec();
            cx.dense_elements(ty, bytes)
        }
        _ => value,
    }
}

/// All three dialects number their predicates alike.
fn compare_integers(c: &mut Converter<'_>, op: Op, predicate: u64) -> Result<Rewrite> {
    let (sides, predicate) = (c.operands(op)?, llvm::ICmpPredicate::from_number(predicate).expect("llvm has each"));
    Ok(Rewrite::Replace(vec![llvm::ICmpOp::build(c, predicate, sides[0], sides[1]).finish().res(c)]))
}

fn compare_floats(c: &mut Converter<'_>, op: arith::CmpFOp) -> Result<Rewrite> {
    let predicate = llvm::FCmpPredicate::from_number(op.predicate(c).number()).expect("llvm has each");
    let (sides, flags) = (c.operands(op.op())?, fast_flags(op.fastmath(c)));
    Ok(Rewrite::Replace(vec![
        llvm::FCmpOp::build(c, predicate, sides[0], sides[1]).fastmath_flags(flags).finish().res(c),
    ]))
}

/// Takes the flags of arith or math, whose first is the last of llvm.
pub(super) fn fast_flags(flags: impl Enum) -> llvm::FastmathFlags {
    llvm::FastmathFlags::from_number(flags.number() >> 1 | (flags.number() & 1) << 6).expect("both have seven flags")
}

fn cast_integer(c: &mut Converter<'_>, op: Op, is_signed: bool) -> Result<Rewrite> {
    let (value, ty) = (c.operands(op)?[0], c.result_types(op)?[0]);
    if !ty.element_type_or_self(c).is_integer(c) {
        return c.decline("it would have to make a new buffer");
    }
    Ok(Rewrite::Replace(vec![resize(c, value, ty, is_signed)]))
}

/// Gives an integer, or a vector of them, another width.
pub(super) fn resize(b: &mut Builder<'_>, value: Value, ty: Type, is_signed: bool) -> Value {
    let width = |ty: Type| ty.element_type_or_self(b).width(b);
    match width(value.ty(b)).cmp(&width(ty)) {
        std::cmp::Ordering::Equal => value,
        std::cmp::Ordering::Greater => llvm::TruncOp::build(b, ty, value).finish().res(b),
        std::cmp::Ordering::Less if is_signed => llvm::SExtOp::build(b, ty, value).finish().res(b),
        std::cmp::Ordering::Less => llvm::ZExtOp::build(b, ty, value).finish().res(b),
    }
}

fn bitcast(c: &mut Converter<'_>, op: arith::BitcastOp) -> Result<Rewrite> {
    let (value, ty) = (c.value(op.r#in(c))?, c.ty(op.out(c).ty(c))?);
    Ok(Rewrite::Replace(vec![if value.ty(c) == ty {
        value
    } else {
        llvm::BitcastOp::build(c, ty, value).finish().res(c)
    }]))
}

fn round(c: &mut Converter<'_>, op: arith::TruncFOp) -> Result<Rewrite> {
    let mode = match op.roundingmode(c) {
        None | Some(arith::RoundingMode::ToNearestEven) => return Ok(Rewrite::Unchanged),
        Some(arith::RoundingMode::Downward) => llvm::RoundingMode::Downward,
        Some(arith::RoundingMode::Upward) => llvm::RoundingMode::Upward,
        Some(arith::RoundingMode::TowardZero) => llvm::RoundingMode::Towardzero,
        Some(arith::RoundingMode::ToNearestAway) => llvm::RoundingMode::Tonearestaway,
    };
    let (value, ty) = (c.value(op.r#in(c))?, c.ty(op.out(c).ty(c))?);
    let new = llvm::ConstrainedFPTruncOp::build(c, ty, value, mode, llvm::FpExceptionBehavior::Ignore).finish();
    Ok(Rewrite::Replace(vec![new.res(c)]))
}

fn add_with_carry(c: &mut Converter<'_>, op: arith::AddUIExtendedOp) -> Result<Rewrite> {
    let sides = c.operands(op.op())?;
    let sum = c.addi(sides[0], sides[1]);
    Ok(Rewrite::Replace(vec![sum, c.cmpi(arith::CmpIPredicate::Ult, sum, sides[0])]))
}

fn multiply_wide(c: &mut Converter<'_>, op: Op, is_signed: bool) -> Result<Rewrite> {
    let sides = c.operands(op)?;
    let ty = sides[0].ty(c);
    let width = ty.element_type_or_self(c).width(c).expect("it multiplies integers");
    if 2 * width > brogue_support::limits::IR_INTEGER_WIDTH {
        return c.decline("no integer is as wide as its product");
    }
    let doubled = c.integer_type(2 * width);
    let wide = if ty.is_shaped(c) { ty.with_element_type(c, doubled) } else { doubled };
    let [left, right] = [sides[0], sides[1]].map(|side| resize(c, side, wide, is_signed));
    let (product, shift) = (c.muli(left, right), c.integer(wide, width.into()));
    let high = arith::ShRUIOp::build(c, product, shift).finish().result(c);
    Ok(Rewrite::Replace([product, high].map(|half| resize(c, half, ty, false)).into()))
}

//! Arithmetic on known scalars.

use std::cmp::Ordering;

use brogue::{Context, Enum, FloatKind, Op, Type};
use brogue_core_dialects::llvm::{FCmpPredicate, ICmpPredicate, SelectOp};
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Status};

use super::{Constant, wrap};
use crate::export::types::Form;

/// Gives `$format` the meaning of a [`FloatKind`] within `$work`.
macro_rules! in_format {
    ($kind:expr, $format:ident => $work:expr) => {
        in_format!($kind, $format, $work, F16 Half, BF16 BFloat, F32 Single, F64 Double, F80 X87DoubleExtended, F128 Quad)
    };
    ($kind:expr, $format:ident, $work:expr, $($case:ident $ty:ident),+) => {
        match $kind {
            $(FloatKind::$case => {
                type $format = $ty;
                $work
            })+
            _ => return None,
        }
    };
}

/// Computes an op whose first operand has the type `from`. It gives `None` for what it cannot compute.
pub(super) fn fold<'a>(cx: &Context, op: Op, operands: &[Constant<'a>], from: Type, to: Type) -> Option<Constant<'a>> {
    // Any value may stand for an undefined one.
    let bits = |constant: &Constant<'_>| match *constant {
        Constant::Zero | Constant::Undef => Some(0),
        Constant::Integer(value) => Some(value),
        Constant::Float(bits) => Some(bits.cast_signed()),
        _ => None,
    };
    let is_poison = |constant: &Constant<'_>| matches!(constant, Constant::Poison);
    if op.is::<SelectOp>(cx) && !is_poison(&operands[0]) {
        return Some(operands[if bits(&operands[0])? != 0 { 1 } else { 2 }].clone());
    }
    let known = |constant: &Constant<'_>| if is_poison(constant) { Some(0) } else { bits(constant) };
    let (a, b) = (known(operands.first()?)?, known(operands.last()?)?);
    let result = match Form::of(cx, from) {
        Form::Integer(width @ ..=128) => of_integers(cx, op, (a, b), width, to)?,
        Form::Float(_) => {
            let (x, y) = (a.cast_unsigned(), b.cast_unsigned());
            in_format!(from.as_float(cx)?, F => of_floats(cx, op, F::from_bits(x), F::from_bits(y), to)?)
        }
        Form::Pointer(_) => match_op!(match (cx, op) {
            PtrToIntOp => Constant::Zero,
            ICmpOp => truth(compare(op.predicate(cx), 0, 0)),
            _ => return None,
        }),
        _ => return None,
    };
    Some(if operands.iter().any(is_poison) { Constant::Poison } else { result })
}

fn truth(holds: bool) -> Constant<'static> {
    Constant::Integer(-i128::from(holds))
}

fn compare(predicate: ICmpPredicate, a: i128, b: i128) -> bool {
    // Extending signs keeps the unsigned order too.
    let (x, y) = (a.cast_unsigned(), b.cast_unsigned());
    match predicate {
        ICmpPredicate::Eq => a == b,
        ICmpPredicate::Ne => a != b,
        ICmpPredicate::Slt => a < b,
        ICmpPredicate::Sle => a <= b,
        ICmpPredicate::Sgt => a > b,
        ICmpPredicate::Sge => a >= b,
        ICmpPredicate::Ult => x < y,
        ICmpPredicate::Ule => x <= y,
        ICmpPredicate::Ugt => x > y,
        ICmpPredicate::Uge => x >= y,
    }
}

fn of_integers(cx: &Context, op: Op, (a, b): (i128, i128), width: u32, to: Type) -> Option<Constant<'static>> {
    let [x, y] = [a, b].map(|value| value.cast_unsigned() & u128::MAX >> (128 - width));
    let shift = u32::try_from(y).ok().filter(|&bits| bits < width);
    let can_divide = b != 0 && (b != -1 || a != i128::MIN >> (128 - width));
    // `None` is poison.
    let value = match_op!(match (cx, op) {
        AddOp => Some(a.wrapping_add(b)),
        SubOp => Some(a.wrapping_sub(b)),
        MulOp => Some(a.wrapping_mul(b)),
        SDivOp => can_divide.then(|| a / b),
        SRemOp => can_divide.then(|| a % b),
        UDivOp => x.checked_div(y).map(u128::cast_signed),
        URemOp => x.checked_rem(y).map(u128::cast_signed),
        AndOp => Some(a & b),
        OrOp => Some(a | b),
        XOrOp => Some(a ^ b),
        ShlOp => shift.map(|bits| a << bits),
        AShrOp => shift.map(|bits| a >> bits),
        LShrOp => shift.map(|bits| (x >> bits).cast_signed()),
        TruncOp | SExtOp => Some(a),
        ZExtOp => Some(i128::try_from(x).ok()?),
        ICmpOp => return Some(truth(compare(op.predicate(cx), a, b))),
        SelectOp => return Some(Constant::Poison),
        IntToPtrOp => return (a == 0).then_some(Constant::Zero),
        BitcastOp => return to.as_float(cx).map(|_| Constant::Float(x)),
        SIToFPOp => return Some(Constant::Float(in_format!(to.as_float(cx)?, F => F::from_i128(a).value.to_bits()))),
        UIToFPOp => return Some(Constant::Float(in_format!(to.as_float(cx)?, F => F::from_u128(x).value.to_bits()))),
        _ => return None,
    });
    let width = to.width(cx)?;
    Some(value.map_or(Constant::Poison, |value| Constant::Integer(wrap(value, width))))
}

fn of_floats<F: Float + FloatConvert<Quad>>(cx: &Context, op: Op, a: F, b: F, to: Type) -> Option<Constant<'static>> {
    let width = to.width(cx).filter(|&width| width <= 128)?;
    let integer = |status: Status, bits: i128, fits: bool| match fits && !status.contains(Status::INVALID_OP) {
        true => Some(Constant::Integer(wrap(bits, width))),
        false => Some(Constant::Poison),
    };
    Some(Constant::Float(match_op!(match (cx, op) {
        FAddOp => (a + b).value.to_bits(),
        FSubOp => (a - b).value.to_bits(),
        FMulOp => (a * b).value.to_bits(),
        FDivOp => (a / b).value.to_bits(),
        FRemOp => (a % b).value.to_bits(),
        FNegOp => (-a).to_bits(),
        FPExtOp | FPTruncOp => {
            // The widest format holds every other exactly.
            let exact: Quad = a.convert(&mut false).value;
            in_format!(to.as_float(cx)?, G => FloatConvert::<G>::convert(exact, &mut false).value.to_bits())
        }
        BitcastOp => match to.as_float(cx) {
            Some(_) => a.to_bits(),
            None => return integer(Status::OK, a.to_bits().cast_signed(), true),
        },
        FCmpOp => return Some(truth(compare_floats(op.predicate(cx), a.partial_cmp(&b)))),
        FPToSIOp => {
            let result = a.to_i128(128);
            return integer(result.status, result.value, wrap(result.value, width) == result.value);
        }
        FPToUIOp => {
            let result = a.to_u128(128);
            return integer(result.status, result.value.cast_signed(), result.value.leading_zeros() >= 128 - width);
        }
        _ => return None,
    })))
}

fn compare_floats(predicate: FCmpPredicate, order: Option<Ordering>) -> bool {
    let among = |orders: &[Ordering]| order.is_some_and(|order| orders.contains(&order));
    let (less, equal, greater) = (Ordering::Less, Ordering::Equal, Ordering::Greater);
    // The predicates from `ueq` on are those from `oeq` on, and also hold for a NaN.
    let holds_for_nan = predicate.number() >= FCmpPredicate::Ueq.number();
    (order.is_none() && holds_for_nan)
        || match predicate {
            FCmpPredicate::False | FCmpPredicate::Uno => false,
            FCmpPredicate::Oeq | FCmpPredicate::Ueq => among(&[equal]),
            FCmpPredicate::Ogt | FCmpPredicate::Ugt => among(&[greater]),
            FCmpPredicate::Oge | FCmpPredicate::Uge => among(&[greater, equal]),
            FCmpPredicate::Olt | FCmpPredicate::Ult => among(&[less]),
            FCmpPredicate::Ole | FCmpPredicate::Ule => among(&[less, equal]),
            FCmpPredicate::One | FCmpPredicate::Une => among(&[less, greater]),
            FCmpPredicate::Ord | FCmpPredicate::True => order.is_some(),
        }
}

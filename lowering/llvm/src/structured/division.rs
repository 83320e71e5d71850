//! The divisions that round up or down, in terms of the one that rounds toward zero.

use brogue::convert::{Conversion, ConversionPattern};
use brogue::{Builder, Rewrite, Value};
use brogue_core_dialects::arith::{self, CmpIPredicate};

use super::Arithmetic;

pub(crate) fn with_division_patterns(conversion: Conversion<'_>) -> Conversion<'_> {
    let all = [
        (arith::FloorDivSIOp::NAME, floor_divide as fn(&mut Builder<'_>, Value, Value) -> Value),
        (arith::CeilDivSIOp::NAME, ceil_divide),
        (arith::CeilDivUIOp::NAME, ceil_divide_unsigned),
    ];
    all.into_iter().fold(conversion, |conversion, (name, divide)| {
        let pattern = ConversionPattern::for_any(name, move |c, op| {
            let &[left, right] = op.operands(c) else { return Ok(Rewrite::Unchanged) };
            if left.ty(c).is_shaped(c) && left.ty(c).element_count(c).is_none() {
                return c.decline("it needs constants of a shape that is not known");
            }
            Ok(Rewrite::Replace(vec![divide(c, left, right)]))
        });
        conversion.with(pattern.rooted_at(name))
    })
}

pub(super) fn floor_divide(b: &mut Builder<'_>, left: Value, right: Value) -> Value {
    divide_signed(b, left, right, CmpIPredicate::Slt, -1)
}

pub(super) fn ceil_divide(b: &mut Builder<'_>, left: Value, right: Value) -> Value {
    divide_signed(b, left, right, CmpIPredicate::Sge, 1)
}

/// Returns what is left by a division that rounds down. The divisor is positive.
pub(super) fn modulo(b: &mut Builder<'_>, left: Value, right: Value) -> Value {
    let (rest, zero) = (b.remsi(left, right), b.index(0));
    let (is_negative, raised) = (b.cmpi(CmpIPredicate::Slt, rest, zero), b.addi(rest, right));
    b.select(is_negative, raised, rest)
}

/// Adds `nudge` to an inexact quotient whose true value stands to zero as `sign` says.
fn divide_signed(b: &mut Builder<'_>, left: Value, right: Value, sign: CmpIPredicate, nudge: i64) -> Value {
    let ty = left.ty(b);
    let (quotient, signs, zero) = (b.divsi(left, right), b.xori(left, right), b.integer(ty, 0));
    let (is_inexact, has_sign) = (is_inexact(b, quotient, left, right), b.cmpi(sign, signs, zero));
    let is_nudged = b.andi(is_inexact, has_sign);
    nudged(b, is_nudged, quotient, nudge)
}

fn ceil_divide_unsigned(b: &mut Builder<'_>, left: Value, right: Value) -> Value {
    let quotient = b.divui(left, right);
    let is_inexact = is_inexact(b, quotient, left, right);
    nudged(b, is_inexact, quotient, 1)
}

fn is_inexact(b: &mut Builder<'_>, quotient: Value, left: Value, right: Value) -> Value {
    let product = b.muli(quotient, right);
    b.cmpi(CmpIPredicate::Ne, product, left)
}

fn nudged(b: &mut Builder<'_>, condition: Value, value: Value, nudge: i64) -> Value {
    let nudge = b.integer(value.ty(b), nudge);
    let moved = b.addi(value, nudge);
    b.select(condition, moved, value)
}

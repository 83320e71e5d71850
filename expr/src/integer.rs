//! Arithmetic on integers that have a width, and on plain numbers.

use brogue_spec::{Function, Signedness};
use brogue_support::limits;

use crate::{Outcome, Scalar, Stop, Val, Whole};

/// An integer of an integer or index type.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Int {
    ty: Scalar,
    /// Its bits, read with a sign.
    value: Whole,
}

impl Int {
    /// Wraps a number to a type.
    #[inline]
    pub fn new(ty: Scalar, value: Whole) -> Self {
        Int { ty, value: value.wrapped(ty.width()) }
    }

    /// Returns its type.
    pub fn ty(&self) -> Scalar {
        self.ty
    }

    /// Reads it with a sign.
    pub fn signed(&self) -> &Whole {
        &self.value
    }

    /// Reads it with none.
    pub fn unsigned(&self) -> Outcome<Whole> {
        self.value.unsigned(self.ty.width())
    }

    /// Reads it as MLIR prints it: with a sign, unless its type is unsigned or `i1`.
    pub(crate) fn read(&self) -> Outcome<Whole> {
        match self.ty {
            Scalar::Integer(_, Signedness::Unsigned) | Scalar::BOOL => self.unsigned(),
            _ => Ok(self.value.clone()),
        }
    }
}

/// One side of an operation. A plain number has the width of what it meets, and otherwise none.
struct Side<'v> {
    value: &'v Whole,
    width: Option<u32>,
    is_plain: bool,
}

impl<'v> Side<'v> {
    fn of<H>(value: &'v Val<H>, meets: Option<Scalar>) -> Outcome<Self> {
        match value {
            Val::Int(int) => Ok(Side { value: &int.value, width: Some(int.ty.width()), is_plain: false }),
            Val::Number(value) => Ok(Side { value, width: meets.map(Scalar::width), is_plain: true }),
            _ => Err(Stop::Unknown),
        }
    }

    fn unsigned(&self) -> Outcome<Whole> {
        match self.width {
            _ if !self.value.is_negative() => Ok(self.value.clone()),
            Some(width) if self.value.fits(width) => self.value.unsigned(width),
            _ => Err(Stop::Unknown),
        }
    }
}

/// `result` is the type that a plain number takes where it needs one and meets none.
pub(crate) fn unary<H>(function: Function, value: &Val<H>, result: Option<Scalar>) -> Outcome<Val<H>> {
    let side = Side::of(value, result)?;
    let of_its_type =
        |number| value.scalar_type().map_or(Val::Number(Whole::clone(&number)), |ty| Val::from_bits(ty, number));
    let width = || side.width.map(u64::from).ok_or(Stop::Unknown);
    Ok(match function {
        Function::Neg => of_its_type(Whole::ZERO.minus(side.value)),
        Function::Not => of_its_type(Whole::Small(-1).xor(side.value)),
        Function::Abs => of_its_type(Whole::ZERO.minus(side.value).max(side.value.clone())),
        Function::Signed => Val::Number(side.value.clone()),
        Function::Unsigned => Val::Number(side.unsigned()?),
        Function::TrailingZeros => Val::count(side.value.trailing_zeros().map_or_else(width, Ok)?),
        Function::LeadingZeros => Val::count(width()?.checked_sub(side.unsigned()?.bits()).ok_or(Stop::Unknown)?),
        Function::CountOnes => Val::count(side.unsigned()?.count_ones()),
        _ => return Err(Stop::Unknown),
    })
}

pub(crate) fn binary<H>(function: Function, left: &Val<H>, right: &Val<H>, result: Option<Scalar>) -> Outcome<Val<H>> {
    use Function::*;
    let ty = left.scalar_type().or(right.scalar_type());
    let (a, b) = (Side::of(left, ty.or(result))?, Side::of(right, ty.or(result))?);
    let function = with_sign(function, ty)?;
    let number = match function {
        Eq => return Ok(are_equal(&a, &b, left, right).into()),
        Slt => return Ok((a.value < b.value).into()),
        Sle => return Ok((a.value <= b.value).into()),
        Ult => return Ok((a.unsigned()? < b.unsigned()?).into()),
        Ule => return Ok((a.unsigned()? <= b.unsigned()?).into()),
        Shl | Ashr | Lshr => shift(function, &a, &b, ty)?,
        Pow => power(a.value, b.value, ty)?,
        _ if a.width != b.width => return Err(Stop::Unknown),
        Add => a.value.plus(b.value),
        Sub => a.value.minus(b.value),
        Mul if a.value.bits() + b.value.bits() > limits::EXPRESSION_BITS => return Err(Stop::Limit),
        Mul => a.value.times(b.value),
        BitAnd => a.value.and(b.value),
        BitOr => a.value.or(b.value),
        BitXor => a.value.xor(b.value),
        Smin => a.value.min(b.value).clone(),
        Smax => a.value.max(b.value).clone(),
        Umin => a.unsigned()?.min(b.unsigned()?),
        Umax => a.unsigned()?.max(b.unsigned()?),
        Sdiv | Srem | Udiv | Urem if *b.value == Whole::ZERO => return Err(Stop::Undefined),
        Sdiv | Srem => {
            let quotient = a.value.over(b.value);
            if !a.is_plain && ty.is_some_and(|ty| quotient.clone().wrapped(ty.width()) != quotient) {
                return Err(Stop::Undefined);
            }
            if function == Sdiv { quotient } else { a.value.modulo(b.value) }
        }
        Udiv => a.unsigned()?.over(&b.unsigned()?),
        Urem => a.unsigned()?.modulo(&b.unsigned()?),
        _ => return Err(Stop::Unknown),
    };
    Ok(match ty {
        Some(ty) => Val::from_bits(ty, number),
        None => Val::Number(number),
    })
}

/// Turns an operator that needs a sign into the method for this type's. A signless type has none.
pub fn with_sign(function: Function, ty: Option<Scalar>) -> Outcome<Function> {
    use Function::*;
    let (signed, unsigned) = match function {
        Lt => (Slt, Ult),
        Le => (Sle, Ule),
        Div => (Sdiv, Udiv),
        Rem => (Srem, Urem),
        Shr => (Ashr, Lshr),
        Min => (Smin, Umin),
        Max => (Smax, Umax),
        _ => return Ok(function),
    };
    match ty {
        None | Some(Scalar::Integer(_, Signedness::Signed)) => Ok(signed),
        Some(Scalar::Integer(_, Signedness::Unsigned)) => Ok(unsigned),
        Some(_) => Err(Stop::Unknown),
    }
}

fn are_equal<H>(a: &Side<'_>, b: &Side<'_>, left: &Val<H>, right: &Val<H>) -> bool {
    let holds = |typed: &Side<'_>, plain: &Whole| {
        typed.width.is_some_and(|width| plain.fits(width) && plain.clone().wrapped(width) == *typed.value)
    };
    match (a.is_plain, b.is_plain) {
        (false, true) => holds(a, b.value),
        (true, false) => holds(b, a.value),
        _ if a.width == b.width => a.value == b.value,
        _ => left.as_whole() == right.as_whole(),
    }
}

fn shift(function: Function, value: &Side<'_>, amount: &Side<'_>, ty: Option<Scalar>) -> Outcome<Whole> {
    let amount = amount.unsigned().ok().and_then(|amount| amount.to::<u64>());
    let amount = amount.filter(|&amount| ty.is_none_or(|ty| amount < ty.width().into())).ok_or(Stop::Undefined)?;
    match function {
        Function::Shl => value.value.shl(amount),
        Function::Ashr => Ok(value.value.shr(amount)),
        _ => Ok(value.unsigned()?.shr(amount)),
    }
}

fn power(base: &Whole, exponent: &Whole, ty: Option<Scalar>) -> Outcome<Whole> {
    let mut exponent = exponent.to::<u64>().ok_or(Stop::Unknown)?;
    let (mut square, mut product) = (base.clone(), Whole::ONE);
    let wrap = |number: Whole| match ty {
        _ if number.bits() > limits::EXPRESSION_BITS => Err(Stop::Limit),
        Some(ty) => Ok(number.wrapped(ty.width())),
        None => Ok(number),
    };
    while exponent > 0 {
        if exponent & 1 == 1 {
            product = wrap(product.times(&square))?;
        }
        exponent >>= 1;
        if exponent > 0 {
            square = wrap(square.times(&square))?;
        }
    }
    Ok(product)
}

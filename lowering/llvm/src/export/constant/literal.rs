//! The constant that an attribute gives a type. It keeps every value, or it is refused.

use brogue::{AttrKind, Attribute, Context, DenseElements, FloatKind, Signedness, Type, TypeKind};
use brogue_core_dialects::llvm::{self, PoisonAttr, UndefAttr, ZeroAttr};
use brogue_support::with_stack;
use num_bigint::{BigInt, Sign};

use super::{Constant, wrap};
use crate::export::Exporter;
use crate::export::types::{Form, lanes, member_count, member_type};

/// How freely a number may take another type.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::export) enum Fit {
    Exact,
    /// As `llvm.mlir.constant` defines it: a lone integer keeps its low bits, and floats of any format may be elements
    /// that are integers of their width.
    Bits,
}

/// Why an attribute does not suit a type.
type Misfit = String;

impl<'a> Exporter<'a> {
    pub(in crate::export) fn literal(&mut self, value: Attribute, ty: Type, fit: Fit) -> Constant<'a> {
        with_stack(|| self.convert(value, ty, fit)).unwrap_or_else(|why| {
            self.fail(format_args!("has a constant that does not suit the type '{}': {why}", ty.display(self.cx)));
            Constant::Poison
        })
    }

    fn convert(&mut self, value: Attribute, ty: Type, fit: Fit) -> Result<Constant<'a>, Misfit> {
        let cx = self.cx;
        Ok(match (value.kind(cx), Form::of(cx, ty)) {
            (&AttrKind::Integer(own, small), Form::Integer(width)) => {
                let bits = value.as_u64(cx).filter(|_| is_unsigned(cx, own));
                Number::Small(bits.map_or(small.into(), i128::from)).checked(width, fit)?
            }
            (AttrKind::WideInteger(_, wide), Form::Integer(width)) => {
                Number::Wide(BigInt::from_signed_bytes_le(&wide.to_le_bytes())).checked(width, fit)?
            }
            (&AttrKind::Float(own, bits), _) => check_float(cx, own, ty, Fit::Bits).map(|()| float(cx, bits, ty))?,
            (AttrKind::String(text, _), Form::Array(count, Type::I8)) => {
                check_count(text.text(cx).len() as u64, count).map(|()| Constant::Bytes(text.text(cx)))?
            }
            (AttrKind::SymbolRef(name, nested), Form::Pointer(space)) if nested.is_empty() => {
                self.address(name.text(cx), space)
            }
            (AttrKind::Array(items), _) if let Some(count) = member_count(cx, ty) => {
                check_count(items.len() as u64, count)?;
                let typed = (0..).zip(items).filter_map(|(index, &item)| Some((item, member_type(cx, ty, index)?)));
                Constant::of_members(typed.map(|(item, ty)| self.literal(item, ty, Fit::Exact)))
            }
            (&AttrKind::DenseElements(own, ref bytes), _) => dense(cx, own, bytes, ty, fit)?,
            (&AttrKind::DenseResource(own, name), _) => {
                let bytes = &cx.resource(name).ok_or("the resource has no data")?.bytes;
                let size = DenseElements::new(cx, own, bytes).ok_or(NO_NUMBERS)?.element_size() as u64;
                if own.element_count(cx).and_then(|count| count.checked_mul(size)) != Some(bytes.len() as u64) {
                    return Err(format!("a resource of {} bytes does not fill its own type", bytes.len()));
                }
                dense(cx, own, bytes, ty, fit)?
            }
            (&AttrKind::SparseElements { ty: own, indices, values }, _) => sparse(cx, own, indices, values, ty, fit)?,
            _ if ZeroAttr::get(cx, value).is_some() => Constant::Zero,
            _ if UndefAttr::get(cx, value).is_some() => Constant::Undef,
            _ if PoisonAttr::get(cx, value).is_some() => Constant::Poison,
            _ => return Err(format!("it is {}", value.display(cx))),
        })
    }
}

const NO_NUMBERS: &str = "its elements are not numbers";

fn check_count(given: u64, wanted: u64) -> Result<(), Misfit> {
    if given == wanted { Ok(()) } else { Err(format!("it has {given} elements, and the type has {wanted}")) }
}

/// A float is never converted. One that LLVM lacks, or once did, travels as an integer of its width.
fn check_float(cx: &Context, own: Type, ty: Type, fit: Fit) -> Result<(), Misfit> {
    let is_exotic = Form::of(cx, own) == Form::Foreign || own.as_float(cx) == Some(FloatKind::BF16);
    match Form::of(cx, ty) {
        Form::Float(_) if own == ty => Ok(()),
        Form::Integer(width) if own.width(cx) == Some(width) && (is_exotic || fit == Fit::Bits) => Ok(()),
        _ => Err(format!("it holds '{}' where the type has '{}'", own.display(cx), ty.display(cx))),
    }
}

fn float(cx: &Context, bits: u128, ty: Type) -> Constant<'static> {
    match Form::of(cx, ty) {
        Form::Integer(width) => Constant::Integer(wrap(bits.cast_signed(), width)),
        // The bytes of a resource may have more set.
        _ => Constant::Float(bits & u128::MAX >> (128 - ty.width(cx).unwrap_or(128))),
    }
}

fn dense<'a>(cx: &Context, own: Type, bytes: &'a [u8], ty: Type, fit: Fit) -> Result<Constant<'a>, Misfit> {
    let all = DenseElements::new(cx, own, bytes).ok_or(NO_NUMBERS)?;
    let (count, leaf) = leaves(cx, ty);
    match lanes(cx, ty) {
        Some(lanes) if lanes.is_scalable && !all.is_splat() => return Err("its elements differ".into()),
        Some(lanes) if lanes.is_scalable => {}
        _ => check_count(own.element_count(cx).unwrap_or(0), count)?,
    }
    if count == 0 {
        return Ok(Constant::Zero);
    }
    check_elements(cx, all, leaf, fit)?;
    Ok(elements_from(cx, all, 0, ty))
}

/// Checks that each element keeps its value in the type `leaf`.
fn check_elements(cx: &Context, all: DenseElements<'_>, leaf: Type, fit: Fit) -> Result<(), Misfit> {
    let (own, element) = (all.scalar_type(), all.ty().element_type_or_self(cx));
    let misfit = || format!("it holds '{}' where the type has '{}'", element.display(cx), leaf.display(cx));
    let scalar = match (element.kind(cx), llvm::struct_body(cx, leaf).as_ref().map(|body| &body.fields[..])) {
        (TypeKind::Complex(_), Some(&[real, imaginary])) if real == imaginary => real,
        (TypeKind::Complex(_), _) => return Err(misfit()),
        _ => leaf,
    };
    match Form::of(cx, scalar) {
        _ if own.is_float(cx) => check_float(cx, own, scalar, fit),
        Form::Integer(width) if width >= own.width(cx).unwrap_or(64) => Ok(()),
        Form::Integer(width) => {
            let mut scalars = (0..all.bytes().len() / all.element_size()).flat_map(|index| all.element(index));
            scalars.try_for_each(|bytes| Number::of(cx, bytes, own).checked(width, Fit::Exact).map(drop))
        }
        _ => Err(misfit()),
    }
}

fn sparse(
    cx: &Context,
    own: Type,
    indices: Attribute,
    values: Attribute,
    ty: Type,
    fit: Fit,
) -> Result<Constant<'_>, Misfit> {
    let (indices, values) = indices.as_dense_elements(cx).zip(values.as_dense_elements(cx)).ok_or(NO_NUMBERS)?;
    let ((count, leaf), shape) = (leaves(cx, ty), own.shape(cx).unwrap_or_default());
    check_count(own.element_count(cx).unwrap_or(0), count)?;
    check_elements(cx, values, leaf, fit)?;
    // With one row for all, only the first value counts.
    let rows = values.ty().element_count(cx).unwrap_or(0).min(if indices.is_splat() { 1 } else { u64::MAX });
    let mut whole = Constant::Zero;
    // Of two values for one place, the first wins.
    for row in (0..rows).rev() {
        let coordinates = (0..shape.len()).flat_map(|axis| indices.element_bits(row as usize * shape.len() + axis));
        let mut offset =
            coordinates.zip(shape).fold(0, |offset, (at, &size)| offset * size.cast_unsigned() + at as u64);
        let (mut position, mut inner) = (Vec::new(), ty);
        while let Form::Array(_, member) | Form::Vector(_, member) = Form::of(cx, inner) {
            let stride = leaves(cx, member).0.max(1);
            position.push(offset / stride);
            (offset, inner) = (offset % stride, member);
        }
        whole.insert(cx, ty, &position, elements_from(cx, values, row, leaf)).ok_or("an index is out of bounds")?;
    }
    Ok(whole)
}

/// Returns how many elements fill nested arrays and vectors, and their type.
pub(super) fn leaves(cx: &Context, mut ty: Type) -> (u64, Type) {
    let mut total = 1u64;
    loop {
        (total, ty) = match Form::of(cx, ty) {
            Form::Array(count, element) => (total.saturating_mul(count), element),
            Form::Vector(lanes, element) => (total.saturating_mul(lanes.count), element),
            _ => return (total, ty),
        };
    }
}

/// Returns the constant of type `ty` that checked elements make, from the one at `start` on.
pub(super) fn elements_from<'a>(cx: &Context, all: DenseElements<'a>, start: u64, ty: Type) -> Constant<'a> {
    let scalar = |(bytes, bits): (&[u8], u128), ty: Type| match Form::of(cx, ty) {
        Form::Integer(width) if !all.scalar_type().is_float(cx) => Number::of(cx, bytes, all.scalar_type()).cut(width),
        _ => float(cx, bits, ty),
    };
    let parts = || all.element(start as usize).zip(all.element_bits(start as usize));
    match (Form::of(cx, ty), member_type(cx, ty, 0)) {
        (Form::Array(..) | Form::Vector(..), _) => Constant::Elements(all, start),
        (_, Some(field)) => Constant::of_members(parts().map(|part| scalar(part, field))),
        (_, None) => parts().next().map_or(Constant::Zero, |part| scalar(part, ty)),
    }
}

fn is_unsigned(cx: &Context, ty: Type) -> bool {
    matches!(ty.as_integer(cx), Some((1, Signedness::Signless) | (_, Signedness::Unsigned)))
}

/// The value of an integer, apart from any type.
enum Number {
    Small(i128),
    Wide(BigInt),
}

impl Number {
    fn of(cx: &Context, bytes: &[u8], ty: Type) -> Self {
        let (width, is_signed) = (ty.width(cx).unwrap_or(64), !is_unsigned(cx, ty));
        if width < 128 {
            let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | i128::from(byte));
            return Self::Small(if is_signed { wrap(bits, width) } else { bits & i128::MAX >> (127 - width) });
        }
        let bits = BigInt::from_bytes_le(Sign::Plus, bytes);
        Self::Wide(if is_signed && bits.bit((width - 1).into()) { bits - (BigInt::from(1) << width) } else { bits })
    }

    /// Returns the constant of `width` bits, which may be read as signed or as unsigned to give this value.
    fn checked(self, width: u32, fit: Fit) -> Result<Constant<'static>, Misfit> {
        let needed = match &self {
            Self::Small(value) if *value < 0 => u64::from(129 - value.leading_ones()),
            Self::Small(value) => u64::from(128 - value.leading_zeros()),
            Self::Wide(value) if value.sign() == Sign::Minus => (!value).bits() + 1,
            Self::Wide(value) => value.bits(),
        };
        if fit == Fit::Exact && needed > width.into() {
            return Err(format!("it holds a number of {needed} bits where the type has {width}"));
        }
        Ok(self.cut(width))
    }

    fn cut(self, width: u32) -> Constant<'static> {
        let wide: BigInt = match self {
            Self::Small(value) => return Constant::Integer(wrap(value, width)),
            Self::Wide(value) if let Ok(small) = i128::try_from(&value) => {
                return Constant::Integer(wrap(small, width));
            }
            Self::Wide(value) => value & ((BigInt::from(1) << width) - 1),
        };
        match u128::try_from(&wide) {
            Ok(bits) if width <= 128 => Constant::Integer(wrap(bits.cast_signed(), width)),
            _ => Constant::Expression(format!("u0x{wide:X}").into(), None),
        }
    }
}

//! Attributes and types as the values of expressions, and back.

use brogue_expr::{Outcome, Scalar, Stop, Whole};
use brogue_spec::Repr;
use brogue_support::{limits, with_stack};
use num_bigint::{BigInt, Sign};

use super::{Entity, Val};
use crate::builtin::low_bits;
use crate::constraint::repr_type;
use crate::{AttrKind, Attribute, Context, DenseElements, Type, TypeKind};

pub(crate) fn scalar_of(cx: &Context, ty: Type) -> Option<Scalar> {
    match *ty.kind(cx) {
        TypeKind::Integer(width, signedness) => Some(Scalar::Integer(width, signedness)),
        TypeKind::Index => Some(Scalar::Index),
        TypeKind::Float(kind) => Some(Scalar::Float(kind)),
        _ => None,
    }
}

fn type_of_scalar(cx: &mut Context, scalar: Scalar) -> Type {
    cx.intern_type(match scalar {
        Scalar::Integer(width, signedness) => TypeKind::Integer(width, signedness),
        Scalar::Index => TypeKind::Index,
        Scalar::Float(kind) => TypeKind::Float(kind),
    })
}

pub(crate) fn of_type(cx: &Context, ty: Type) -> Val {
    scalar_of(cx, ty).map_or(Val::Handle(Entity::Type(ty)), Val::Type)
}

/// Returns a type, or that of something that has one.
pub(crate) fn to_type(cx: &mut Context, typed: &Val) -> Option<Type> {
    match *typed {
        Val::Type(scalar) => Some(type_of_scalar(cx, scalar)),
        Val::Handle(Entity::Type(ty)) => Some(ty),
        Val::Handle(Entity::Value(value)) => Some(value.ty(cx)),
        Val::Handle(Entity::Attribute(attribute)) => attribute.ty(cx),
        _ => Some(type_of_scalar(cx, typed.scalar_type()?)),
    }
}

pub(crate) fn of_attribute(cx: &Context, attribute: Attribute) -> Val {
    let number = |ty: Type, bits: Whole| Some(Val::from_bits(scalar_of(cx, ty)?, bits));
    let opened = match *attribute.kind(cx) {
        AttrKind::Integer(ty, value) => number(ty, Whole::Small(value.into())),
        AttrKind::WideInteger(ty, ref value) => number(ty, BigInt::clone(&value.0).into()),
        AttrKind::Float(ty, bits) => number(ty, bits.into()),
        AttrKind::Type(ty) => Some(of_type(cx, ty)),
        _ => None,
    };
    opened.unwrap_or(Val::Handle(Entity::Attribute(attribute)))
}

/// Returns one of dense elements that are integers or floats.
pub(super) fn element(cx: &Context, all: &DenseElements<'_>, index: usize) -> Option<Val> {
    let bytes = Some(all.element(index)).filter(|scalars| scalars.len() == 1)?.next()?;
    let bits = if bytes.len() <= 16 { low_bits(bytes).into() } else { BigInt::from_bytes_le(Sign::Plus, bytes).into() };
    Some(Val::from_bits(scalar_of(cx, all.scalar_type())?, bits))
}

/// Returns the number in an integer, a float, a splat or an `EnumAttr`.
pub(super) fn number_in(cx: &Context, attribute: Attribute) -> Outcome<Option<Val>> {
    if let Some(all) = attribute.as_dense_elements(cx) {
        return element(cx, &all, 0).filter(|_| all.is_splat()).map(Some).ok_or(Stop::Unknown);
    }
    let held = match attribute.as_def(cx) {
        Some((def, &[Some(case)])) if matches!(def.spec(cx).parameters[0].repr, Repr::Enum(_) | Repr::BareEnum(_)) => {
            case
        }
        _ => attribute,
    };
    Ok(Some(of_attribute(cx, held)).filter(|value| value.scalar_type().is_some()))
}

pub(super) fn items_in(cx: &Context, attribute: Attribute) -> Option<Vec<Val>> {
    match attribute.kind(cx) {
        AttrKind::Array(items) | AttrKind::WideDenseArray(_, items) => {
            Some(items.iter().map(|&item| of_attribute(cx, item)).collect())
        }
        AttrKind::DenseArray(ty, items) => {
            let scalar = scalar_of(cx, *ty)?;
            Some(items.iter().map(|&item| Val::from_bits(scalar, Whole::Small(item.into()))).collect())
        }
        _ => {
            let all = attribute.as_dense_elements(cx)?;
            let count = all.ty().element_count(cx).filter(|&count| count <= limits::FOLDED_ELEMENTS)?;
            (0..count as usize).map(|index| element(cx, &all, index)).collect()
        }
    }
}

/// A literal becomes an `i64` or an `f64`, and a value becomes the constant that it is.
pub(crate) fn to_attribute(cx: &mut Context, value: &Val) -> Outcome<Attribute> {
    Ok(match value {
        Val::Number(_) => to_attribute(cx, &value.clone().with_type(Scalar::from_name("i64").ok_or(Stop::Unknown)?)?)?,
        Val::Decimal(_) => to_attribute(cx, &value.clone().with_type(Scalar::Float(crate::FloatKind::F64))?)?,
        Val::Int(int) => {
            let ty = type_of_scalar(cx, int.ty());
            match int.signed().to::<i64>() {
                Some(small) => cx.integer_attr(ty, small),
                None => cx.big_integer_attr(ty, int.signed().to_big()),
            }
        }
        &Val::Float(kind, bits) => {
            let ty = cx.intern_type(TypeKind::Float(kind));
            cx.intern_attribute(AttrKind::Float(ty, bits))
        }
        Val::Type(_) | Val::Handle(Entity::Type(_)) => {
            let ty = to_type(cx, value).ok_or(Stop::Unknown)?;
            cx.type_attr(ty)
        }
        Val::Text(text) => cx.string_attr(text),
        Val::List(items) => {
            let items: Vec<Attribute> =
                with_stack(|| items.iter().map(|item| to_attribute(cx, item)).collect::<Outcome<_>>())?;
            cx.array_attr(&items)
        }
        &Val::Handle(Entity::Attribute(attribute)) => attribute,
        Val::Handle(Entity::Value(value)) => value.constant(cx).ok_or(Stop::Unknown)?,
        Val::Absent | Val::Handle(_) => return Err(Stop::Unknown),
    })
}

/// Makes what a slot holds. Literals take its type, and a list takes its form.
pub(crate) fn to_slot(cx: &mut Context, value: &Val, repr: &Repr) -> Outcome<Option<Attribute>> {
    let item = |cx: &mut Context, item: &Val, repr: &Repr| with_stack(|| to_slot(cx, item, repr))?.ok_or(Stop::Unknown);
    let is_set = *value != Val::Absent && value.as_bool() != Some(false);
    Ok(Some(match (*repr, value) {
        (Repr::Unit, _) => return Ok(is_set.then_some(Attribute::UNIT)),
        (Repr::UnitProperty, _) => {
            if is_set {
                Attribute::UNIT
            } else {
                Attribute::FALSE
            }
        }
        (_, Val::Absent) => return Ok(None),
        (Repr::EnumDef(name, cases), Val::Number(_) | Val::Int(_)) => {
            let (case, def) = (item(cx, value, &Repr::Enum(cases))?, cx.def_named(name).ok_or(Stop::Unknown)?);
            def.prepare(cx);
            cx.def_attribute(def, &[Some(case)])
        }
        (Repr::FlatSymbolRef, Val::Text(name)) => cx.symbol_ref(name),
        (Repr::DenseArray(each), Val::List(items)) => {
            let items: Vec<Attribute> = items.iter().map(|one| item(cx, one, each)).collect::<Outcome<_>>()?;
            let bits = |&one: &Attribute| {
                if let AttrKind::Float(_, bits) = *one.kind(cx) { Some(bits as i64) } else { one.as_i64(cx) }
            };
            let bits: Vec<i64> = items.iter().map(bits).collect::<Option<_>>().ok_or(Stop::Unknown)?;
            let ty = repr_type(cx, each).ok_or(Stop::Unknown)?;
            cx.dense_array(ty, &bits)
        }
        (Repr::Array(each) | Repr::List(each) | Repr::BracketedList(each), Val::List(items)) => {
            let items: Vec<Attribute> = items.iter().map(|one| item(cx, one, each)).collect::<Outcome<_>>()?;
            cx.array_attr(&items)
        }
        (_, Val::Number(_) | Val::Decimal(_) | Val::Int(_)) => {
            // An integer of another width is left for the verifier to name.
            let fits = |ty: &Scalar| value.scalar_type().is_none_or(|own| own.width() == ty.width());
            let ty = repr_type(cx, repr).and_then(|ty| scalar_of(cx, ty)).filter(fits);
            to_attribute(cx, &ty.into_iter().try_fold(value.clone(), Val::with_type)?)?
        }
        _ => to_attribute(cx, value)?,
    }))
}

/// Returns the constant of a vector or tensor type that has these elements, or this one throughout.
pub(super) fn to_dense(cx: &mut Context, ty: Type, bytes: Vec<u8>) -> Option<Attribute> {
    let is_value = matches!(ty.kind(cx), TypeKind::Vector { .. } | TypeKind::RankedTensor { .. });
    (is_value && crate::builtin::check_size(cx, ty, &bytes).is_ok()).then(|| cx.dense_elements(ty, bytes))
}

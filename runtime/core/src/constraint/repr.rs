//! Checks that an attribute is of the kind that a slot's accessor and format expect.

use brogue_spec::{EnumSpec, Repr};

use super::{Subject, is_instance};
use crate::{AttrKind, Attribute, Context, Type, TypeKind};

pub(crate) fn admits(cx: &Context, repr: &Repr, attribute: Attribute) -> bool {
    match (*repr, attribute.kind(cx)) {
        (Repr::Attribute | Repr::Typed(_), _)
        | (Repr::Unit, AttrKind::Unit)
        | (Repr::Index, AttrKind::Integer(Type::INDEX, _))
        | (Repr::String | Repr::SymbolName, AttrKind::String(..))
        | (Repr::AffineMap, AttrKind::AffineMap(_))
        | (Repr::Type, AttrKind::Type(_)) => true,
        (Repr::UnitProperty, _) => attribute == Attribute::UNIT || attribute == Attribute::FALSE,
        (Repr::Maybe(item, _), AttrKind::Array(items)) => {
            items.len() < 2 && items.iter().all(|&one| admits(cx, item, one))
        }
        (Repr::Bool, _) => attribute.as_bool(cx).is_some(),
        (Repr::Integer(width, signedness), AttrKind::Integer(ty, _) | AttrKind::WideInteger(ty, _)) => {
            ty.as_integer(cx) == Some((width, signedness))
        }
        (Repr::Float(width), AttrKind::Float(ty, _)) => ty.width(cx) == Some(width),
        (Repr::FlatSymbolRef, _) => attribute.as_symbol(cx).is_some(),
        (Repr::TypeDef(name) | Repr::AttrDef(name) | Repr::EnumDef(name, _), _) => {
            is_instance(cx, name, &Subject::Attribute(attribute))
        }
        (Repr::Enum(cases) | Repr::BareEnum(cases), AttrKind::Integer(..)) => {
            attribute.as_u64(cx).is_some_and(|value| is_case(cases, value))
        }
        (Repr::DenseArray(item), AttrKind::DenseArray(element, _)) => match *item {
            Repr::Bool => *element == Type::I1,
            Repr::Integer(width, _) => element.as_integer(cx).is_some_and(|found| found.0 == width),
            Repr::Float(width) => element.is_float(cx) && element.width(cx) == Some(width),
            _ => true,
        },
        (Repr::Array(item) | Repr::List(item) | Repr::BracketedList(item), AttrKind::Array(items)) => {
            items.iter().all(|&held| admits(cx, item, held))
        }
        _ => false,
    }
}

fn is_case(cases: &EnumSpec, value: u64) -> bool {
    match cases.separator {
        Some(_) => value & !cases.cases.iter().fold(0, |all, case| all | case.1) == 0,
        None => cases.cases.iter().any(|case| case.1 == value),
    }
}

/// Returns the type that a number of this representation has, and its spelling leaves out.
pub(crate) fn repr_type(cx: &mut Context, repr: &Repr) -> Option<Type> {
    Some(match *repr {
        Repr::Bool => Type::I1,
        Repr::Index => Type::INDEX,
        Repr::Integer(width, signedness) => cx.intern_type(TypeKind::Integer(width, signedness)),
        Repr::Enum(cases) | Repr::BareEnum(cases) => cx.integer_type(cases.width),
        Repr::Float(16) => Type::F16,
        Repr::Float(32) => Type::F32,
        Repr::Float(_) => Type::F64,
        Repr::Typed(&ty) => cx.constant(ty)?.as_type(cx)?,
        _ => return None,
    })
}

//! Turns the attribute in a slot into a Rust value, and back. The generator chooses a type that suits the [`Repr`].

use brogue_spec::Repr;
use bstr::BStr;

use crate::{AttrKind, Attribute, Context, Identifier, Type, TypeKind};

/// A string in any form: `&str`, `String`, bytes, or an [`Identifier`].
pub trait Text {
    /// Interns the string.
    fn to_identifier(&self, cx: &mut Context) -> Identifier;
}

impl<T: AsRef<[u8]>> Text for T {
    fn to_identifier(&self, cx: &mut Context) -> Identifier {
        cx.identifier(self)
    }
}

impl Text for Identifier {
    fn to_identifier(&self, _: &mut Context) -> Identifier {
        *self
    }
}

pub trait FromSlot<'c>: Sized {
    /// Returns `None` if the slot does not hold what it should.
    fn from_slot(cx: &'c Context, repr: &Repr, held: Option<Attribute>) -> Option<Self>;

    /// Reads an element of a dense array.
    fn from_element(_bits: i64, _repr: &Repr) -> Option<Self> {
        None
    }
}

pub trait ToSlot {
    fn to_slot(&self, cx: &mut Context, repr: &Repr) -> Option<Attribute>;

    /// Returns an element of a dense array.
    fn to_element(&self, _repr: &Repr) -> i64 {
        unreachable!("a dense array holds numbers")
    }
}

impl FromSlot<'_> for Attribute {
    #[inline]
    fn from_slot(_: &Context, _: &Repr, held: Option<Attribute>) -> Option<Self> {
        held
    }
}

impl ToSlot for Attribute {
    fn to_slot(&self, _: &mut Context, _: &Repr) -> Option<Attribute> {
        Some(*self)
    }
}

impl FromSlot<'_> for Type {
    #[inline]
    fn from_slot(cx: &Context, _: &Repr, held: Option<Attribute>) -> Option<Self> {
        held?.as_type(cx)
    }
}

impl ToSlot for Type {
    fn to_slot(&self, cx: &mut Context, _: &Repr) -> Option<Attribute> {
        Some(cx.type_attr(*self))
    }
}

impl FromSlot<'_> for bool {
    #[inline]
    fn from_slot(cx: &Context, repr: &Repr, held: Option<Attribute>) -> Option<Self> {
        match repr {
            Repr::Unit => Some(held.is_some()),
            Repr::UnitProperty => Some(held == Some(Attribute::UNIT)),
            _ => held?.as_bool(cx),
        }
    }

    fn from_element(bits: i64, _: &Repr) -> Option<Self> {
        Some(bits != 0)
    }
}

impl ToSlot for bool {
    fn to_slot(&self, _: &mut Context, repr: &Repr) -> Option<Attribute> {
        match repr {
            Repr::Unit => self.then_some(Attribute::UNIT),
            Repr::UnitProperty if *self => Some(Attribute::UNIT),
            _ => Some((*self).into()),
        }
    }

    fn to_element(&self, _: &Repr) -> i64 {
        (*self).into()
    }
}

macro_rules! integers {
    ($($integer:ty),*) => {$(
        impl FromSlot<'_> for $integer {
            #[inline]
            fn from_slot(cx: &Context, repr: &Repr, held: Option<Attribute>) -> Option<Self> {
                Self::from_element(held?.as_i64(cx)?, repr)
            }

            #[inline]
            fn from_element(bits: i64, _: &Repr) -> Option<Self> {
                Some(bits as Self)
            }
        }

        impl ToSlot for $integer {
            fn to_slot(&self, cx: &mut Context, repr: &Repr) -> Option<Attribute> {
                let ty = number_type(cx, repr);
                Some(cx.integer_attr(ty, self.to_element(repr)))
            }

            fn to_element(&self, _: &Repr) -> i64 {
                *self as i64
            }
        }
    )*};
}
integers!(i8, i16, i32, i64, u8, u16, u32, u64);

impl FromSlot<'_> for f64 {
    fn from_slot(cx: &Context, _: &Repr, held: Option<Attribute>) -> Option<Self> {
        held?.as_f64(cx)
    }

    fn from_element(bits: i64, repr: &Repr) -> Option<Self> {
        Some(if let Repr::Float(32) = repr { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits as u64) })
    }
}

impl ToSlot for f64 {
    fn to_slot(&self, cx: &mut Context, repr: &Repr) -> Option<Attribute> {
        let ty = number_type(cx, repr);
        Some(cx.float_attr(ty, *self))
    }

    fn to_element(&self, repr: &Repr) -> i64 {
        if let Repr::Float(32) = repr { (*self as f32).to_bits().into() } else { self.to_bits() as i64 }
    }
}

impl FromSlot<'_> for Identifier {
    #[inline]
    fn from_slot(cx: &Context, _: &Repr, held: Option<Attribute>) -> Option<Self> {
        match *held?.kind(cx) {
            AttrKind::String(text, _) | AttrKind::SymbolRef(text, _) => Some(text),
            _ => None,
        }
    }
}

impl ToSlot for Identifier {
    fn to_slot(&self, cx: &mut Context, repr: &Repr) -> Option<Attribute> {
        Some(if let Repr::FlatSymbolRef = repr { cx.identifier_symbol_ref(*self) } else { cx.identifier_attr(*self) })
    }
}

impl<'c> FromSlot<'c> for &'c BStr {
    #[inline]
    fn from_slot(cx: &'c Context, repr: &Repr, held: Option<Attribute>) -> Option<Self> {
        Some(Identifier::from_slot(cx, repr, held)?.text(cx))
    }
}

/// A [`Text`] on its way into a slot.
pub struct Spelled<T>(pub T);

impl<T: Text> ToSlot for Spelled<T> {
    fn to_slot(&self, cx: &mut Context, repr: &Repr) -> Option<Attribute> {
        self.0.to_identifier(cx).to_slot(cx, repr)
    }
}

impl<'c, T: FromSlot<'c>> FromSlot<'c> for Option<T> {
    #[inline]
    fn from_slot(cx: &'c Context, repr: &Repr, held: Option<Attribute>) -> Option<Self> {
        let (repr, held) = match (repr, held) {
            (Repr::Maybe(item, _), Some(array)) => (*item, array.as_array(cx)?.first().copied()),
            _ => (repr, held),
        };
        if held.is_some() { T::from_slot(cx, repr, held).map(Some) } else { Some(None) }
    }
}

impl<T: ToSlot> ToSlot for Option<T> {
    fn to_slot(&self, cx: &mut Context, repr: &Repr) -> Option<Attribute> {
        if let Repr::Maybe(..) = repr { self.as_slice().to_slot(cx, repr) } else { self.as_ref()?.to_slot(cx, repr) }
    }
}

impl<'c> FromSlot<'c> for &'c [Attribute] {
    #[inline]
    fn from_slot(cx: &'c Context, _: &Repr, held: Option<Attribute>) -> Option<Self> {
        held?.as_array(cx)
    }
}

impl<'c, T: FromSlot<'c>> FromSlot<'c> for Vec<T> {
    fn from_slot(cx: &'c Context, repr: &Repr, held: Option<Attribute>) -> Option<Self> {
        let item = item_repr(repr);
        match held?.kind(cx) {
            AttrKind::DenseArray(_, elements) => elements.iter().map(|&bits| T::from_element(bits, item)).collect(),
            AttrKind::Array(items) => items.iter().map(|&held| T::from_slot(cx, item, Some(held))).collect(),
            _ => None,
        }
    }
}

impl<T: ToSlot> ToSlot for &[T] {
    fn to_slot(&self, cx: &mut Context, repr: &Repr) -> Option<Attribute> {
        let item = item_repr(repr);
        if let Repr::DenseArray(_) = repr {
            let elements: Vec<i64> = self.iter().map(|each| each.to_element(item)).collect();
            let ty = number_type(cx, item);
            return Some(cx.dense_array(ty, &elements));
        }
        let items: Vec<Attribute> = self.iter().filter_map(|each| each.to_slot(cx, item)).collect();
        Some(cx.array_attr(&items))
    }
}

impl<T: ToSlot> ToSlot for Vec<T> {
    fn to_slot(&self, cx: &mut Context, repr: &Repr) -> Option<Attribute> {
        self.as_slice().to_slot(cx, repr)
    }
}

pub(super) fn item_repr(repr: &Repr) -> &Repr {
    match repr {
        Repr::DenseArray(item)
        | Repr::Array(item)
        | Repr::List(item)
        | Repr::BracketedList(item)
        | Repr::Maybe(item, _) => item,
        _ => unreachable!("the slot holds a list"),
    }
}

fn number_type(cx: &mut Context, repr: &Repr) -> Type {
    match *repr {
        Repr::Bool => Type::I1,
        Repr::Integer(width, signedness) => cx.intern_type(TypeKind::Integer(width, signedness)),
        Repr::Index => Type::INDEX,
        Repr::Float(32) => Type::F32,
        Repr::Float(_) => Type::F64,
        _ => unreachable!("the slot holds a number"),
    }
}

//! The structs of attribute and type definitions.

use brogue_spec::DefSpec;
use smallvec::SmallVec;

use super::ToSlot;
use crate::{Attribute, Context, Def, Diagnostic, Printer, Result, Span, Type};

/// A struct with a field for each parameter of a definition.
pub trait Definition: Sized {
    const SPEC: &'static DefSpec;

    /// Returns `None` if a parameter does not hold what it should.
    fn from_parameters(cx: &Context, parameters: &[Option<Attribute>]) -> Option<Self>;

    /// Passes the fields, in order, to `pack`.
    fn with_fields(&self, pack: &mut dyn FnMut(&[&dyn ToSlot]) -> Attribute) -> Attribute;
}

#[inline]
pub fn get_attribute<D: Definition>(cx: &Context, attribute: Attribute) -> Option<D> {
    get(cx, attribute.as_def(cx)?)
}

#[inline]
pub fn get_type<D: Definition>(cx: &Context, ty: Type) -> Option<D> {
    get(cx, ty.as_def(cx)?)
}

#[inline]
fn get<D: Definition>(cx: &Context, (def, parameters): (Def, &[Option<Attribute>])) -> Option<D> {
    if std::ptr::eq(def.spec(cx), D::SPEC) { D::from_parameters(cx, parameters) } else { None }
}

/// Interns an instance, with a type as a type attribute.
pub fn pack<D: Definition>(value: &D, cx: &mut Context) -> Attribute {
    value.with_fields(&mut |fields| pack_fields(cx, D::SPEC.name, fields))
}

pub fn intern_type<D: Definition>(value: &D, cx: &mut Context) -> Type {
    pack(value, cx).as_type(cx).expect("the definition is a type's")
}

pub(super) fn pack_fields(cx: &mut Context, name: &str, fields: &[&dyn ToSlot]) -> Attribute {
    let Some(def) = cx.def_named(name) else {
        panic!("cannot make a '{name}' in a context that has not registered its dialect")
    };
    def.prepare(cx);
    let mut parameters = SmallVec::<[Option<Attribute>; 8]>::new();
    for (index, (field, slot)) in fields.iter().zip(def.spec(cx).parameters).enumerate() {
        parameters.push(field.to_slot(cx, &slot.repr).or_else(|| def.default(cx, index)));
    }
    def.instance(cx, &parameters)
}

pub fn unpack<D: Definition>(cx: &Context, parameters: &[Option<Attribute>]) -> Result<D, String> {
    D::from_parameters(cx, parameters).ok_or_else(|| format!("'{}' has a parameter of the wrong kind", D::SPEC.name))
}

pub fn print_with<D: Definition>(p: &mut Printer<'_>, held: &[Option<Attribute>], print: fn(&D, &mut Printer<'_>)) {
    match D::from_parameters(p.cx, held) {
        Some(value) => print(&value, p),
        None => p.write("<<invalid parameters>>"),
    }
}

pub fn parse_definition<D: Definition>(cx: &mut Context, text: &str) -> Result<D> {
    let attribute = cx.parse_attribute(text)?;
    let value = attribute.as_type(cx).map_or_else(|| get_attribute(cx, attribute), |ty| get_type(cx, ty));
    let refuse = || format!("expected a '{}', but found '{}'", D::SPEC.name, attribute.display(cx));
    value.ok_or_else(|| Diagnostic::error(Span::NONE, refuse()))
}

#[doc(hidden)]
#[macro_export]
macro_rules! __definition {
    ($class:ident, $name:literal, $spec:path, [$($field:ident),* $(,)?], $handle:ty, $get:ident, $intern:ident) => {
        impl $class {
            /// The sigil, dialect and mnemonic.
            pub const NAME: &str = $name;

            /// Returns the parameters of `instance`, if it is of this definition.
            #[inline]
            pub fn get(cx: &$crate::Context, instance: $handle) -> Option<Self> {
                $crate::typed::$get(cx, instance)
            }

            /// Returns the instance with these parameters. The context must have registered the dialect.
            #[inline]
            pub fn intern(&self, cx: &mut $crate::Context) -> $handle {
                $crate::typed::$intern(self, cx)
            }

            /// Reads and verifies the whole text of an instance.
            #[inline]
            pub fn parse(cx: &mut $crate::Context, text: &str) -> $crate::Result<Self> {
                $crate::typed::parse_definition(cx, text)
            }

            /// Returns the whole text of the instance.
            #[inline]
            pub fn print(&self, cx: &mut $crate::Context) -> String {
                ::std::string::ToString::to_string(&self.intern(cx).display(cx))
            }
        }

        #[allow(unused_variables, unused_mut)]
        impl $crate::typed::Definition for $class {
            const SPEC: &'static $crate::spec::DefSpec = &$spec;

            #[inline]
            fn from_parameters(cx: &$crate::Context, parameters: &[Option<$crate::Attribute>]) -> Option<Self> {
                let mut rest = ::core::iter::zip($spec.parameters, parameters);
                Some(Self {$($field: {
                    let (slot, held) = rest.next()?;
                    $crate::typed::FromSlot::from_slot(cx, &slot.repr, *held)?
                }),*})
            }

            #[inline]
            fn with_fields(
                &self,
                pack: &mut dyn ::core::ops::FnMut(&[&dyn $crate::typed::ToSlot]) -> $crate::Attribute,
            ) -> $crate::Attribute {
                pack(&[$(&self.$field),*])
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __type_def {
    ($class:ident, $name:literal, $spec:path, $fields:tt $(,)?) => {
        $crate::__definition!($class, $name, $spec, $fields, $crate::Type, get_type, intern_type);
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __attr_def {
    ($class:ident, $name:literal, $spec:path, $fields:tt $(,)?) => {
        $crate::__definition!($class, $name, $spec, $fields, $crate::Attribute, get_attribute, pack);
        $crate::__held!($class, |cx, _repr, held| Self::get(cx, held?), |value| Some(value.intern(cx)));
    };
}

/// Lets slots hold a generated type.
#[doc(hidden)]
#[macro_export]
macro_rules! __held {
    ($class:ident, |$cx:ident, $repr:ident, $held:ident| $read:expr, |$value:ident| $write:expr) => {
        impl $crate::typed::FromSlot<'_> for $class {
            #[inline]
            fn from_slot(
                $cx: &$crate::Context,
                $repr: &$crate::spec::Repr,
                $held: Option<$crate::Attribute>,
            ) -> Option<Self> {
                $read
            }
        }

        impl $crate::typed::ToSlot for $class {
            #[inline]
            fn to_slot(&self, $cx: &mut $crate::Context, $repr: &$crate::spec::Repr) -> Option<$crate::Attribute> {
                let $value = self;
                $write
            }
        }
    };
}

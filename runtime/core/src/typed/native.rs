//! What the hooks of rules take and give, and the options of passes.

use brogue_spec::PassSpec;

pub use crate::expression::Val;
use crate::expression::{Entity, of_attribute, of_type, of_value, to_attribute, to_type};
pub use crate::pass::Options;
use crate::{Attribute, Context, Op, Type, Value};

/// The struct of a pass's options.
pub trait DefinedPass: Sized + 'static {
    const SPEC: &'static PassSpec;

    fn from_options(options: &Options<'_>) -> Self;

    fn with_defaults() -> Self {
        Self::from_options(&Options::parse(Self::SPEC, "").expect("no option is given, so none is wrong"))
    }
}

/// A parameter or the result of a rule's hook.
pub trait Native: Sized {
    fn take(cx: &mut Context, given: &Val) -> Option<Self>;

    fn give(self, cx: &Context) -> Val;
}

macro_rules! natives {
    ($($ty:ty: |$cx:ident, $given:ident| $take:expr, |$own:ident| $give:expr;)*) => {$(
        #[allow(unused_variables)]
        impl Native for $ty {
            fn take($cx: &mut Context, $given: &Val) -> Option<Self> {
                $take
            }

            fn give(self, $cx: &Context) -> Val {
                let $own = self;
                $give
            }
        }
    )*};
}

natives! {
    (): |cx, given| Some(()), |unit| Val::Absent;
    bool: |cx, given| given.as_bool(), |truth| truth.into();
    Value: |cx, given| if let Val::Handle(Entity::Value(value)) = *given { Some(value) } else { None }, |value| of_value(value);
    Op: |cx, given| if let Val::Handle(Entity::Op(op)) = *given { Some(op) } else { None }, |op| Val::Handle(Entity::Op(op));
    Attribute: |cx, given| to_attribute(cx, given).ok(), |attribute| of_attribute(cx, attribute);
    Type: |cx, given| to_type(cx, given), |ty| of_type(cx, ty);
    Entity: |cx, given| match *given {
        Val::Handle(entity) => Some(entity),
        Val::Type(_) => to_type(cx, given).map(Entity::Type),
        _ => to_attribute(cx, given).ok().map(Entity::Attribute),
    }, |entity| match entity {
        Entity::Attribute(attribute) => of_attribute(cx, attribute),
        Entity::Type(ty) => of_type(cx, ty),
        other => Val::Handle(other),
    };
}

impl<T: Native> Native for Option<T> {
    fn take(cx: &mut Context, given: &Val) -> Option<Self> {
        if *given == Val::Absent { Some(None) } else { T::take(cx, given).map(Some) }
    }

    fn give(self, cx: &Context) -> Val {
        self.map_or(Val::Absent, |present| present.give(cx))
    }
}

impl<T: Native> Native for Vec<T> {
    fn take(cx: &mut Context, given: &Val) -> Option<Self> {
        let Val::List(items) = given else { return None };
        items.iter().map(|item| T::take(cx, item)).collect()
    }

    fn give(self, cx: &Context) -> Val {
        Val::List(self.into_iter().map(|item| item.give(cx)).collect())
    }
}

//! Finds the methods that an op, type or attribute has for an interface.

use std::any::Any;

use crate::{Attribute, Context, Op, Type};

/// What can have an interface.
pub trait Holder: Copy {
    /// Returns `None` if it lacks the interface, and else its own methods, if it has any.
    fn own_methods(self, cx: &Context, interface: &str) -> Option<Option<&'static (dyn Any + Send + Sync)>>;
}

macro_rules! holders {
    ($($holder:ty),*) => {$(
        impl Holder for $holder {
            fn own_methods(self, cx: &Context, interface: &str) -> Option<Option<&'static (dyn Any + Send + Sync)>> {
                <$holder>::own_methods(self, cx, interface)
            }
        }
    )*};
}
holders!(Op, Type, Attribute);

/// `defaults` is the table of default bodies, where every method has one.
pub fn methods<T>(
    cx: &Context,
    holder: impl Holder,
    interface: &str,
    defaults: Option<&'static T>,
) -> Option<&'static T> {
    holder.own_methods(cx, interface)?.map_or(defaults, |own| own.downcast_ref())
}

#[doc(hidden)]
#[macro_export]
macro_rules! __interface_view {
    ($class:ident, Op) => {
        $crate::__interface_view!($class, $crate::Op);

        impl $class {
            /// Returns the op with no type.
            #[inline]
            pub fn op(self) -> $crate::Op {
                self.0
            }
        }

        impl $crate::OpView for $class {
            #[inline]
            fn of(cx: &$crate::Context, op: $crate::Op) -> Option<Self> {
                Self::of(cx, op)
            }
        }
    };
    ($class:ident, $holder:ty) => {
        $crate::__handle!($class, $holder);

        impl ::core::fmt::Debug for $class {
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                formatter.debug_tuple(::core::stringify!($class)).field(&self.0).finish()
            }
        }

        impl ::core::cmp::PartialEq for $class {
            fn eq(&self, other: &Self) -> bool {
                self.0 == other.0
            }
        }

        impl ::core::cmp::Eq for $class {}
    };
}

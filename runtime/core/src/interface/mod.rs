//! The interfaces through which general passes know ops.
//!
//! An op has one if its definition lists MLIR's interface of that name. Its methods then come from the names of its
//! arguments, from the traits in `brogue/Flow.td`, or from a [hook](crate::hook). `op.cast(cx)` gives the view.
//!
//! A dialect's type with `ShapedTypeInterface` answers [`Type::shape`](crate::Type::shape) and its kin, and an
//! attribute with `TypedAttrInterface` answers [`Attribute::ty`](crate::Attribute::ty).

mod branch;
mod call;
mod loops;
mod regions;

pub use branch::Branch;
pub use call::{Call, Callee, Function, Signature};
pub use loops::{Bounds, Loop};
pub use regions::{Edge, RegionBranch};

use crate::{Context, Op, Type, Value};

/// Defines the view of an interface, which an op has where the condition holds.
macro_rules! view {
    ($(#[$doc:meta])* $name:ident, |$cx:ident, $op:ident| $condition:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name(crate::Op);

        crate::__handle!($name, crate::Op);

        impl $name {
            /// Returns the op with no type.
            pub fn op(self) -> crate::Op {
                self.0
            }
        }

        impl crate::OpView for $name {
            #[inline]
            fn of($cx: &crate::Context, $op: crate::Op) -> Option<Self> {
                $condition.then_some(Self($op))
            }
        }
    };
}
use view;

view! {
    /// An op whose result reaches the same memory as one of its operands.
    View, |cx, op| op.roles(cx).viewed.is_some()
}

impl View {
    /// Returns what it is a view of.
    pub fn source(self, cx: &Context) -> Value {
        self.operand_group(cx, self.roles(cx).viewed.expect("a view has the role").into())[0]
    }

    /// Returns the value that is no view and that `value` views, or else `value`.
    pub fn root(cx: &Context, value: Value) -> Value {
        let source = |value: &Value| Some(value.defining_op(cx)?.cast::<Self>(cx)?.source(cx));
        // Dead code may view itself.
        std::iter::successors(Some(value), source).take(brogue_support::limits::VIEW_CHAIN).last().unwrap_or(value)
    }
}

/// What a shaped type holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shape {
    /// The dimensions, unless it has no rank.
    pub dimensions: Option<Vec<i64>>,
    /// The type of each element.
    pub element: Type,
}

impl Shape {
    /// Joins the two.
    pub fn new(dimensions: Option<Vec<i64>>, element: Type) -> Self {
        Self { dimensions, element }
    }
}

impl Op {
    #[inline]
    pub(crate) fn roles(self, cx: &Context) -> &'static brogue_spec::Roles {
        self.spec(cx).map_or(&brogue_spec::Roles::EMPTY, |spec| spec.roles)
    }
}

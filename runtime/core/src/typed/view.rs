//! Typed handles on ops.

use brogue_spec::OpSpec;

use crate::{Context, Diagnostic, Op, Result, Span};

/// A typed handle on an op: the view of one kind of op, of a clause, or of an op interface.
///
/// Each is `Copy` and derefs to its [`Op`], which has [`Op::verify`] and [`Op::print`]. The getters of a view panic if
/// the op lacks what its definition requires, which is never so in verified IR, nor in what a verifier hook sees.
pub trait OpView: Copy + Into<Op> {
    /// Returns the view of `op`, if it is of this kind.
    fn of(cx: &Context, op: Op) -> Option<Self>;

    /// Returns the name of the only op that has this view, if there is just one.
    #[doc(hidden)]
    fn only_name() -> Option<&'static str> {
        None
    }
}

impl Op {
    /// Returns a typed view of the op, if it is of that kind, takes that clause or has that interface.
    #[inline]
    pub fn cast<V: OpView>(self, cx: &Context) -> Option<V> {
        V::of(cx, self)
    }

    /// Returns the op's text, as [`Op::display`] shows it.
    pub fn print(self, cx: &Context) -> String {
        self.display(cx).to_string()
    }

    /// Tells whether [`Op::cast`] would succeed.
    #[inline]
    pub fn is<V: OpView>(self, cx: &Context) -> bool {
        V::of(cx, self).is_some()
    }
}

/// A view that is nothing but its op.
pub trait View: Copy + Into<Op> {
    /// Makes the view with no check.
    fn wrap(op: Op) -> Self;
}

/// The view of one kind of op.
pub trait TypedOp: View {
    const SPEC: &'static OpSpec;
}

impl<V: TypedOp> OpView for V {
    /// Specs are compared by address, since a loaded dialect may use the same names for other shapes.
    #[inline]
    fn of(cx: &Context, op: Op) -> Option<Self> {
        std::ptr::eq(op.spec(cx)?, V::SPEC).then(|| V::wrap(op))
    }

    fn only_name() -> Option<&'static str> {
        Some(V::SPEC.name)
    }
}

pub fn parse_op(cx: &mut Context, text: &str, wanted: &OpSpec) -> Result<Op> {
    let module = cx.parse("<text>", text)?;
    module.verify(cx)?;
    let mut ops = std::iter::once(module).chain(module.nested_ops(cx));
    let found = ops.find(|op| op.spec(cx).is_some_and(|spec| std::ptr::eq(spec, wanted)));
    found.ok_or_else(|| Diagnostic::error(Span::NONE, format!("the text holds no '{}' op", wanted.name)))
}

/// Lets a struct whose first field is a handle stand in for that handle.
#[doc(hidden)]
#[macro_export]
macro_rules! __handle {
    ($class:ident $(<$kind:ident>)?, $handle:ty) => {
        impl$(<$kind>)? ::core::ops::Deref for $class$(<$kind>)? {
            type Target = $handle;

            #[inline]
            fn deref(&self) -> &$handle {
                &self.0
            }
        }

        impl$(<$kind>)? ::core::convert::From<$class$(<$kind>)?> for $handle {
            #[inline]
            fn from(view: $class$(<$kind>)?) -> Self {
                view.0
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __op_view {
    ($class:ident, $spec:path) => {
        $crate::__handle!($class, $crate::Op);

        impl $crate::typed::View for $class {
            #[inline]
            fn wrap(op: $crate::Op) -> Self {
                Self(op)
            }
        }

        impl $crate::typed::TypedOp for $class {
            const SPEC: &'static $crate::spec::OpSpec = &$spec;
        }

        impl $class {
            /// Returns the op with no type.
            #[inline]
            pub fn op(self) -> $crate::Op {
                self.0
            }

            /// Reads and verifies IR text, and returns the first op of this kind in it.
            #[inline]
            pub fn parse(cx: &mut $crate::Context, text: &str) -> $crate::Result<Self> {
                $crate::typed::parse_op(cx, text, &$spec).map(Self)
            }
        }
    };
}

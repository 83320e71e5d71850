//! The views of clauses. A dialect has one generic struct for them, and a marker type for each.

/// Says which clause a view is of.
pub trait ClauseKind {
    /// The marker of the ops that take the clause.
    const MARKER: &'static str;
}

#[doc(hidden)]
#[macro_export]
macro_rules! __clause_kind {
    ($kind:ident, $marker:literal) => {
        #[doc(hidden)]
        pub enum $kind {}

        impl $crate::typed::ClauseKind for $kind {
            const MARKER: &'static str = $marker;
        }
    };
}

/// The standard traits are not derived, since that would ask them of every marker type too.
#[doc(hidden)]
#[macro_export]
macro_rules! __clause_view {
    ($class:ident) => {
        $crate::__handle!($class<K>, $crate::Op);

        impl<K: $crate::typed::ClauseKind> $class<K> {
            /// Returns the clause of an op that takes it, whether or not it is written there.
            pub fn of(cx: &$crate::Context, op: impl ::core::convert::Into<$crate::Op>) -> Option<Self> {
                let op = op.into();
                op.has_marker(cx, K::MARKER).then_some(Self(op, ::core::marker::PhantomData))
            }

            /// Returns the op with no type.
            pub fn op(self) -> $crate::Op {
                self.0
            }
        }

        impl<K: $crate::typed::ClauseKind> $crate::OpView for $class<K> {
            fn of(cx: &$crate::Context, op: $crate::Op) -> Option<Self> {
                Self::of(cx, op)
            }
        }

        impl<K> $crate::typed::View for $class<K> {
            fn wrap(op: $crate::Op) -> Self {
                Self(op, ::core::marker::PhantomData)
            }
        }

        impl<K> ::core::clone::Clone for $class<K> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<K> ::core::marker::Copy for $class<K> {}

        impl<K: $crate::typed::ClauseKind> ::core::fmt::Debug for $class<K> {
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                formatter.debug_tuple(K::MARKER).field(&self.0).finish()
            }
        }

        impl<K> ::core::cmp::PartialEq for $class<K> {
            fn eq(&self, other: &Self) -> bool {
                self.0 == other.0
            }
        }

        impl<K> ::core::cmp::Eq for $class<K> {}

        impl<K> ::core::hash::Hash for $class<K> {
            fn hash<H: ::core::hash::Hasher>(&self, hasher: &mut H) {
                ::core::hash::Hash::hash(&self.0, hasher);
            }
        }
    };
}

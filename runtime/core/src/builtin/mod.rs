//! The builtin types and attributes, and the store that interns them.

mod affine;
mod attribute_readers;
mod attributes;
mod dense;
mod derived;

mod held;
mod identifier;
mod integer;
mod ops;
mod points;
mod store;
mod types;
pub(crate) mod validity;

pub use affine::{AffineExpr, AffineExprKind, AffineMap, AffineOperator, IntegerSet};
pub use attributes::{AttrKind, Attribute, LocationKind, NamedAttribute};
pub use brogue_expr::FloatKind;
pub use dense::{DenseElements, Resource};
pub(crate) use dense::{ExternalValue, check_size, low_bits};
pub(crate) use held::Held;
pub use identifier::Identifier;
pub use integer::WideInteger;
pub(crate) use integer::{wrap, wrap_big};
pub use ops::ModuleOp;
pub(crate) use ops::register;
pub(crate) use store::{Extent, Store};
pub use types::{Type, TypeKind};

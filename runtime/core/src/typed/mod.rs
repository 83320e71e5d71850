//! All that generated code calls, so that it can stay thin.
//!
//! Only [`OpView`], [`Enum`] and [`Text`] are for users. The rest changes with the generator.

mod access;
mod clause;
mod definition;
mod draft;
mod enumeration;
mod flags;
mod held;
mod hook_table;
mod interface;
mod native;
mod view;

pub use access::*;
pub use clause::ClauseKind;
pub use definition::{Definition, get_attribute, get_type, intern_type, pack, parse_definition, print_with, unpack};
pub use draft::Draft;
pub(crate) use draft::DraftParts;
pub use enumeration::{Enum, case_spelling, parse_enum, read_enum, write_enum};
pub use flags::write_flags;
pub use held::{FromSlot, Spelled, Text, ToSlot};
pub use hook_table::{
    Asks, Dialect, Hooks, Lent, Unimplemented, parse_shipped, print_shipped, unfit_directive, wrong_arguments,
};
pub use interface::methods;
pub use native::{DefinedPass, Native, Options, Val};
pub use view::{OpView, TypedOp, View, parse_op};

pub use crate::hooks::{Hook, ParseArgument, PrintArgument, asked};
pub use crate::{
    __asks as asks, __attr_def as attr_def, __clause_kind as clause_kind, __clause_view as clause_view,
    __enumeration as enumeration, __flags as flags, __if_implemented as if_implemented,
    __interface_view as interface_view, __op_view as op_view, __type_def as type_def,
};

/// What the module of one spec imports.
pub mod spec {
    pub use brogue_spec::*;

    pub use crate::__indices as indices;
}

/// Numbers the parts of one kind, so that the generated text has no number that a new part would change.
#[doc(hidden)]
#[macro_export]
macro_rules! __indices {
    ($kind:ident, [$($name:ident),* $(,)?]) => {
        #[allow(non_camel_case_types)]
        enum $kind { $($name),* }
        $(pub const $name: u16 = $kind::$name as u16;)*
    };
}

/// Includes the module that `brogue_generator::compile` wrote in the crate's build script.
///
/// The argument is the name of the module, which is the dialect's: `brogue::include_dialect!("toy");`.
#[macro_export]
macro_rules! include_dialect {
    ($name:literal) => {
        ::core::include!(::core::concat!(
            ::core::env!("OUT_DIR", "`include_dialect!` needs a build script that calls `brogue_generator::compile`"),
            "/",
            $name,
            ".rs"
        ));
    };
}

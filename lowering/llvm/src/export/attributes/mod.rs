//! What functions and calls say of their behaviour, their parameters and their calling convention.

mod convention;
mod function;
mod parameters;

pub(super) use self::convention::{Convention, is_entry_point};
pub(super) use self::function::is_function_keyword;
pub(super) use self::parameters::{Holder, Parameters};

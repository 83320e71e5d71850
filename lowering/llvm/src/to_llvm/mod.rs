//! Turns func, cf, arith, math, index, ub and memref into the llvm dialect, with MLIR's layouts.

mod access;
mod c_interface;
mod control;
mod copy;
mod descriptor;

mod functions;
mod maths;
mod numbers;
mod storage;
mod types;
mod views;

use brogue::convert::Conversion;
use brogue::{Context, Op, Result};
pub use descriptor::Descriptor;
pub use types::{is_memref, type_converter};

use crate::structured::{with_division_patterns, with_view_patterns};

brogue::include_dialect!("one_to_one");

/// The dialects that it converts.
pub const DIALECTS: [&str; 7] = ["arith", "cf", "func", "index", "math", "memref", "ub"];

/// Converts the ops of `dialects`. Those of omp stay, and get the new types.
pub fn convert_to_llvm(cx: &mut Context, root: Op, dialects: &[&str]) -> Result<()> {
    let state = |conversion, name| match name {
        "omp" => Conversion::retyping(conversion, name),
        _ => Conversion::illegal(conversion, name),
    };
    let conversion = Conversion::new().types(type_converter()).with_rules(&one_to_one::rules()).legal("*");
    let conversion = DIALECTS.into_iter().fold(conversion, Conversion::intermediate);
    let conversion = dialects.iter().copied().fold(conversion, state);
    let parts = [
        access::with_patterns,
        control::with_patterns,
        copy::with_patterns,
        maths::with_patterns,
        numbers::with_patterns,
        storage::with_patterns,
        views::with_patterns,
        with_division_patterns,
        with_view_patterns,
    ];
    let conversion = functions::with_patterns(conversion, dialects.contains(&"cf"));
    parts.into_iter().fold(conversion, |conversion, add| add(conversion)).apply(cx, root)
}

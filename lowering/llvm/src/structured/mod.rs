//! Conversions among the bundled dialects that stand above llvm.

mod affine;
mod arithmetic;
mod control_flow;
mod division;
mod parallel;
mod reduction;
mod views;

pub use affine::lower_affine;
pub use arithmetic::Arithmetic;
use brogue::convert::Conversion;
use brogue::{Context, Op, Result};
pub use control_flow::{convert_scf_to_cf, inline_alloca_scope};
pub(crate) use division::with_division_patterns;
pub use parallel::{build_parallel, forall_to_parallel, loops_from_forall, parallel_to_for};
pub use reduction::{combine, kind_of_region, neutral};
pub(crate) use views::with_view_patterns;

/// `--arith-expand`.
pub fn expand_arith(cx: &mut Context, root: Op) -> Result<()> {
    with_division_patterns(Conversion::new()).apply(cx, root)
}

/// `--expand-strided-metadata`.
pub fn expand_strided_metadata(cx: &mut Context, root: Op) -> Result<()> {
    with_view_patterns(Conversion::new()).apply(cx, root)
}

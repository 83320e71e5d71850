//! Loop nests, and which wrappers may stand around them.

use brogue::{Context, Op, Result};

use super::{enclosing, lookup, parent};
use crate::omp::*;

impl LoopNestOpHooks for LoopNestOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        let (bounds, counters) = (self.loop_lower_bounds(cx), self.induction_variables(cx));
        ensure!(cx, self, !bounds.is_empty(), "must represent at least one loop");
        ensure!(cx, self, bounds.len() == counters.len(), "number of range arguments and IVs do not match");
        ensure!(
            cx,
            self,
            bounds.iter().zip(counters).all(|(bound, counter)| bound.ty(cx) == counter.ty(cx)),
            "range argument type does not match corresponding IV type"
        );
        // The custom form has room for one type, and would be read back as something else.
        ensure!(
            cx,
            self,
            bounds.iter().all(|bound| bound.ty(cx) == bounds[0].ty(cx)),
            "expects all IVs to have one type"
        );
        ensure!(
            cx,
            self,
            usize::try_from(self.collapse_num_loops(cx)).is_ok_and(|depth| depth <= counters.len()),
            "collapse value is larger than the number of loops"
        );
        ensure!(
            cx,
            self,
            self.tile_sizes(cx).is_none_or(|sizes| sizes.len() <= counters.len()),
            "too few canonical loops for tile dimensions"
        );
        ensure!(cx, self, is_wrapped(cx, self.op()), "expects parent op to be a loop wrapper");
        Ok(())
    }

    fn parse_syntax(p: &mut brogue::Parser<'_>, state: &mut brogue::OpState) -> Result<()> {
        syntax::loops::parse_loop_nest(p, state)
    }

    fn print_syntax(self, p: &mut brogue::Printer<'_>) {
        syntax::loops::print_loop_nest(p, self);
    }
}

impl SimdOpHooks for SimdOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        ensure!(
            cx,
            self,
            self.simdlen(cx).zip(self.safelen(cx)).is_none_or(|(simdlen, safelen)| simdlen <= safelen),
            "simdlen clause and safelen clause are both present, \
             but the simdlen value is not less than or equal to safelen value"
        );
        verify_composite_mark(cx, self.op(), is_wrapped(cx, self.op()))?;
        for &symbol in self.private_syms(cx).unwrap_or_default() {
            let sharing = lookup::<PrivateOp>(cx, self.op(), symbol).map(|recipe| recipe.data_sharing_type(cx));
            ensure!(cx, plain self, sharing.is_some(), "Cannot find privatizer '{}'", symbol.display(cx));
            ensure!(cx, plain self, sharing == Some(DataSharing::Private), "FIRSTPRIVATE cannot be used with SIMD");
        }
        Ok(())
    }

    fn verify_regions(self, cx: &Context) -> Result<()> {
        ensure!(cx, self, verify_wrapper(cx, self.op())?.is_none(), "must wrap an 'omp.loop_nest' directly");
        Ok(())
    }
}

impl WsloopOpHooks for WsloopOp {
    fn verify_regions(self, cx: &Context) -> Result<()> {
        verify_wrapper_of_simd(cx, self.op(), is_wrapped(cx, self.op()))
    }
}

impl DistributeOpHooks for DistributeOp {
    fn verify_regions(self, cx: &Context) -> Result<()> {
        let nested = verify_wrapper(cx, self.op())?;
        verify_composite_mark(cx, self.op(), nested.is_some())?;
        if nested.is_some_and(|nested| nested.is::<WsloopOp>(cx)) {
            let parallel = parent::<ParallelOp>(cx, self.op());
            ensure!(cx, plain self, parallel.is_some_and(|parallel| is_composite(cx, parallel.op())),
                "an 'omp.wsloop' nested wrapper is only allowed when a composite 'omp.parallel' is the direct parent");
        } else {
            ensure!(cx, plain self, nested.is_none_or(|nested| nested.is::<SimdOp>(cx)),
                "only supported nested wrappers are 'omp.simd' and 'omp.wsloop'");
        }
        Ok(())
    }
}

impl LoopOpHooks for LoopOp {
    fn verify_regions(self, cx: &Context) -> Result<()> {
        verify_standalone_wrapper(cx, self.op())
    }
}

impl ScanOpHooks for ScanOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        ensure!(cx, plain self, self.inclusive_vars(cx).is_empty() != self.exclusive_vars(cx).is_empty(),
            "Exactly one of EXCLUSIVE or INCLUSIVE clause is expected");
        let modifiers = [
            enclosing::<WsloopOp>(cx, self.op()).and_then(|wsloop| wsloop.reduction_mod(cx)),
            enclosing::<SimdOp>(cx, self.op()).and_then(|simd| simd.reduction_mod(cx)),
        ];
        ensure!(cx, plain self, modifiers.contains(&Some(ReductionModifier::Inscan)),
            "SCAN directive needs to be enclosed within a parent worksharing loop construct \
             or SIMD construct with INSCAN reduction modifier");
        Ok(())
    }
}

/// Checks a wrapper that is no leaf of any composite construct.
pub(super) fn verify_standalone_wrapper(cx: &Context, wrapper: Op) -> Result<()> {
    let nested = verify_wrapper(cx, wrapper)?;
    ensure!(cx, wrapper, nested.is_none() && !is_wrapped(cx, wrapper), "expected to be a standalone loop wrapper");
    Ok(())
}

/// Checks a wrapper that may hold an `omp.simd` and no other.
pub(super) fn verify_wrapper_of_simd(cx: &Context, wrapper: Op, is_inner_leaf: bool) -> Result<()> {
    let nested = verify_wrapper(cx, wrapper)?;
    verify_composite_mark(cx, wrapper, is_inner_leaf || nested.is_some())?;
    ensure!(cx, plain wrapper, nested.is_none_or(|nested| nested.is::<SimdOp>(cx)),
        "only supported nested wrapper is 'omp.simd'");
    Ok(())
}

/// Checks what every wrapper holds, and returns that op if it is another wrapper.
fn verify_wrapper(cx: &Context, wrapper: Op) -> Result<Option<LoopWrapperInterface>> {
    let mut ops = wrapper.regions(cx).iter().flat_map(|region| region.ops(cx));
    let (Some(only), None) = (ops.next(), ops.next()) else {
        return Err(wrapper.error(cx, "loop wrapper does not contain exactly one nested op"));
    };
    let nested = LoopWrapperInterface::of(cx, only);
    ensure!(
        cx,
        wrapper,
        nested.is_some() || only.is::<LoopNestOp>(cx),
        "nested in loop wrapper is not another loop wrapper or `omp.loop_nest`"
    );
    Ok(nested)
}

fn verify_composite_mark(cx: &Context, wrapper: Op, is_leaf: bool) -> Result<()> {
    let is_marked = is_composite(cx, wrapper);
    ensure!(cx, plain wrapper, is_marked || !is_leaf, "'omp.composite' attribute missing from composite wrapper");
    ensure!(cx, plain wrapper, is_leaf || !is_marked, "'omp.composite' attribute present in non-composite wrapper");
    Ok(())
}

pub(super) fn is_composite(cx: &Context, op: Op) -> bool {
    ComposableInterface::of(cx, op).is_some_and(|leaf| leaf.is_composite(cx))
}

fn is_wrapped(cx: &Context, op: Op) -> bool {
    op.parent(cx).is_some_and(|parent| LoopWrapperInterface::of(cx, parent).is_some())
}

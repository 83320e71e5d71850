//! The few intrinsics whose types or syntax a definition cannot state.

use brogue::{Context, Op, OpState, Parser, Printer, Result, Type};

use super::call_syntax::{parse_bundles, print_bundles};
use super::calls::verify_bundles;
use super::layout::scalar_bits;
use super::types::{struct_body, vector_length};
use super::{
    AssumeOp, AssumeOpHooks, MaskedGatherOp, MaskedGatherOpHooks, MaskedScatterOp, MaskedScatterOpHooks, SincosOp,
    SincosOpHooks, VectorExtractOp, VectorExtractOpHooks, VectorInsertOp, VectorInsertOpHooks, VectorInterleave2Op,
    VectorInterleave2OpHooks,
};

impl AssumeOpHooks for AssumeOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        verify_bundles(cx, self.op())
    }

    fn parse_syntax(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
        let (condition, bundled) = (p.parse_operand()?, parse_bundles(p, state)?);
        p.expect(":")?;
        let ty = p.parse_type()?;
        state.operands.push(p.resolve_operand(condition, ty)?);
        state.operands.extend(bundled);
        p.parse_attr_dict(state)
    }

    fn print_syntax(self, p: &mut Printer<'_>) {
        p.write(" ");
        p.print_value(self.cond(p.cx));
        print_bundles(p, self.op());
        p.write(" : i1");
        p.print_attr_dict(self.op(), &["op_bundle_sizes", "op_bundle_tags"]);
    }
}

impl SincosOpHooks for SincosOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        let (operand, result) = (self.val(cx).ty(cx), self.res(cx).ty(cx));
        if struct_body(cx, result).is_some_and(|body| body.fields == [operand; 2]) {
            return Ok(());
        }
        let rule = "expected result type to be an homogeneous struct with two elements matching the operand type";
        Err(self.error(cx, format!("{rule}, but got '{}'", result.display(cx))))
    }
}

impl VectorExtractOpHooks for VectorExtractOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        verify_run(cx, self.op(), self.res(cx).ty(cx), self.srcvec(cx).ty(cx), "extracting scalable from")
    }
}

impl VectorInsertOpHooks for VectorInsertOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        verify_run(cx, self.op(), self.srcvec(cx).ty(cx), self.dstvec(cx).ty(cx), "inserting scalable into")
    }
}

/// Checks that the vector `run` can be a part of `whole`.
fn verify_run(cx: &Context, op: Op, run: Type, whole: Type, action: &str) -> Result<()> {
    let bits =
        |ty: Type| scalar_bits(cx, ty.element_type_or_self(cx)).saturating_mul(ty.element_count(cx).unwrap_or(0));
    if bits(run).max(bits(whole)) > 1 << 17 {
        return Err(op.error(cx, "failed to verify that vectors are not bigger than 2^17 bits."));
    }
    if let (Some((_, true)), Some((_, false))) = (vector_length(cx, run), vector_length(cx, whole)) {
        return Err(op.error(cx, format!("failed to verify that it is not {action} fixed-length vectors.")));
    }
    Ok(())
}

impl VectorInterleave2OpHooks for VectorInterleave2Op {
    fn verify_op(self, cx: &Context) -> Result<()> {
        let (half, whole) = (self.vec1(cx).ty(cx), self.res(cx).ty(cx));
        let doubled = vector_length(cx, half).map(|(length, is_scalable)| (length.saturating_mul(2), is_scalable));
        if vector_length(cx, whole) != doubled || whole.element_type(cx) != half.element_type(cx) {
            return Err(self.error(cx, "failed to verify that result has twice as many elements as 'vec1'"));
        }
        Ok(())
    }
}

impl MaskedGatherOpHooks for MaskedGatherOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        verify_addresses(cx, self.op(), 1, self.data(cx).ty(cx), self.res(cx).ty(cx))
    }
}

impl MaskedScatterOpHooks for MaskedScatterOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        verify_addresses(cx, self.op(), 2, self.data(cx).ty(cx), self.value(cx).ty(cx))
    }
}

/// Checks that there is an address for each lane of `values`. `ordinal` counts the operands from one.
fn verify_addresses(cx: &Context, op: Op, ordinal: usize, addresses: Type, values: Type) -> Result<()> {
    let lanes = match vector_length(cx, values) {
        wanted if wanted == vector_length(cx, addresses) => return Ok(()),
        Some((length, true)) => format!("[{length}]"),
        wanted => wanted.unwrap_or_default().0.to_string(),
    };
    let pointer = addresses.element_type_or_self(cx).display(cx);
    Err(op.error(cx, format!("expected operand #{ordinal} type to be 'vector<{lanes}x{pointer}>'")))
}

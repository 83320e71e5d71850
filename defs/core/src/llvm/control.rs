//! The syntax and checks of branches and returns.

use brogue::{Context, DenseElements, Op, OpState, Parser, Printer, Result};

use super::functions::signature;
use super::syntax::{integers, parse_typed_value, set_lengths};
use super::{
    BlockAddressOp, BlockAddressOpHooks, BlockTagOp, CondBrOp, CondBrOpHooks, FuncOp, IndirectBrOp, IndirectBrOpHooks,
    ReturnOp, ReturnOpHooks, SwitchOp, SwitchOpHooks,
};
use crate::jump::{parse_jump, print_jump, print_typed_values};

/// Checks that an op with `branch_weights` has one for each successor, and that some successor can be taken.
pub(super) fn verify_weights(cx: &Context, op: Op) -> Result<()> {
    let weights = integers(cx, op.attribute(cx, "branch_weights"));
    let fault = match (weights.len(), op.successors(cx).len()) {
        (0, _) => return Ok(()),
        (given, wanted) if given != wanted => {
            format!("expects number of branch weights to match number of successors: {given} vs {wanted}")
        }
        _ if weights.iter().all(|&weight| weight == 0) => "branch weights cannot all be zero".to_owned(),
        _ => return Ok(()),
    };
    Err(cx.error_at(op.location(cx), fault))
}

impl CondBrOpHooks for CondBrOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        verify_weights(cx, self.op())
    }
}

impl SwitchOpHooks for SwitchOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        verify_weights(cx, self.op())?;
        let values = self.case_values(cx).and_then(|values| values.as_dense_elements(cx));
        let count = values.as_ref().and_then(|values| values.ty().element_count(cx)).unwrap_or(0);
        if count != self.case_destinations(cx).len() as u64 {
            return Err(self.error(cx, "expects number of case values to match number of case destinations"));
        }
        let Some(values) = values else { return Ok(()) };
        if values.scalar_type() != self.value(cx).ty(cx) {
            return Err(cx.error_at(self.location(cx), "expects case value type to match condition value type"));
        }
        if (0..self.case_destinations(cx).len()).any(|index| case_value(cx, &values, index).is_none()) {
            return Err(self.error(cx, "expects case values that fit in 64 bits"));
        }
        Ok(())
    }

    fn parse_syntax(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
        let (span, value) = (p.span(), parse_typed_value(p)?);
        let ty = value.ty(p.cx);
        let (width, _) = ty.as_integer(p.cx).ok_or_else(|| p.error_at(span, "invalid kind of type specified"))?;
        state.push_operand_group(&[value]);
        p.expect(",")?;
        let (mut passed, mut bytes) = (Vec::new(), Vec::new());
        parse_jump(p, state, &mut passed)?;
        state.push_operand_group(&passed);
        passed.clear();
        let lengths = p.parse_delimited("[", "]", |p| {
            bytes.extend(parse_case_value(p, width)?);
            p.expect(":")?;
            parse_jump(p, state, &mut passed)
        })?;
        state.push_operand_group(&passed);
        set_lengths(p.cx, state, "case_operand_segments", &lengths);
        if !lengths.is_empty() {
            let vector = p.cx.vector_type(&[lengths.len() as i64], ty);
            let values = p.cx.dense_elements(vector, bytes);
            state.set_attribute(p.cx, "case_values", values);
        }
        p.parse_attr_dict(state)
    }

    fn print_syntax(self, p: &mut Printer<'_>) {
        let cx = p.cx;
        p.write(" ");
        print_typed_values(p, &[self.value(cx)]);
        p.write(", ");
        print_jump(p, self.default_destination(cx), self.default_operands(cx));
        p.write(" [");
        if let Some(values) = self.case_values(cx).and_then(|values| values.as_dense_elements(cx)) {
            for (index, (&block, passed)) in self.case_destinations(cx).iter().zip(self.case_operands(cx)).enumerate() {
                p.write(if index == 0 { "" } else { "," });
                p.newline();
                write!(p, "  {}: ", case_value(cx, &values, index).unwrap_or_default());
                print_jump(p, block, passed);
            }
        }
        p.newline();
        p.write("]");
        p.print_attr_dict(self.op(), &["case_values", "case_operand_segments", "operandSegmentSizes"]);
    }
}

/// Reads a number, signed or not, and returns the bytes of an integer with `width` bits.
fn parse_case_value(p: &mut Parser<'_>, width: u32) -> Result<impl Iterator<Item = u8> + use<>> {
    let (span, value) = (p.span(), p.parse_integer::<i128>()?);
    let bits = width.min(64);
    let most = if width >= 64 { i64::MAX.into() } else { (1 << bits) - 1 };
    if value < -((1 << bits) / 2) || value > most {
        return Err(p.error_at(span, "integer value too large"));
    }
    Ok((0..width.div_ceil(8)).map(move |byte| {
        let unused = ((byte + 1) * 8).saturating_sub(width);
        (value >> (byte * 8).min(127)) as u8 & u8::MAX >> unused
    }))
}

/// Returns a case as a signed number, if that fits.
fn case_value(cx: &Context, values: &DenseElements<'_>, index: usize) -> Option<i64> {
    let (bytes, width) = (values.element(index).next()?, values.scalar_type().width(cx)? as usize);
    let bit = |position: usize| bytes.get(position / 8).is_some_and(|byte| byte >> (position % 8) & 1 == 1);
    let is_negative = width > 0 && bit(width - 1);
    let extended = |position: usize| if position < width { bit(position) } else { is_negative };
    let value = (0..64).fold(0, |value, position| value | i64::from(extended(position)) << position);
    (63..width).all(|position| bit(position) == is_negative).then_some(value)
}

impl IndirectBrOpHooks for IndirectBrOp {
    fn parse_syntax(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
        let mut operands = vec![parse_typed_value(p)?];
        p.expect(",")?;
        let lengths = p.parse_delimited("[", "]", |p| parse_jump(p, state, &mut operands))?;
        state.operands.extend(operands);
        set_lengths(p.cx, state, "indbr_operand_segments", &lengths);
        p.parse_attr_dict(state)
    }

    fn print_syntax(self, p: &mut Printer<'_>) {
        let (cx, blocks) = (p.cx, self.destinations(p.cx));
        p.write(" ");
        print_typed_values(p, &[self.addr(cx)]);
        p.write(", [");
        for (index, (&block, passed)) in blocks.iter().zip(self.succ_operands(cx)).enumerate() {
            p.write(if index == 0 { "" } else { "," });
            p.newline();
            print_jump(p, block, passed);
        }
        if !blocks.is_empty() {
            p.newline();
        }
        p.write("]");
        p.print_attr_dict(self.op(), &["indbr_operand_segments"]);
    }
}

impl BlockAddressOpHooks for BlockAddressOp {
    fn verify_symbol_uses(self, cx: &Context) -> Result<()> {
        let address = self.block_addr(cx);
        let function = self.lookup_symbol(cx, address.function.text(cx)).filter(|op| op.is::<FuncOp>(cx));
        let is_target = |op: Op| op.cast::<BlockTagOp>(cx).is_some_and(|op| op.tag(cx) == address.tag);
        if !function.is_some_and(|function| function.nested_ops(cx).any(is_target)) {
            return Err(self.error(cx, "expects an existing block label target in the referenced function"));
        }
        Ok(())
    }
}

impl ReturnOpHooks for ReturnOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        let Some(function) = self.ancestors(cx).find_map(|op| op.cast::<FuncOp>(cx)) else { return Ok(()) };
        let given = self.arg(cx).map(|value| value.ty(cx));
        let fault = match (signature(cx, function).result, given) {
            (wanted, given) if wanted == given => return Ok(()),
            (None, _) => "expected no operands",
            (_, None) => "expected 1 operand",
            _ => "mismatching result types",
        };
        Err(self.error(cx, fault).note(function.location(cx).span(cx), "when returning from function"))
    }
}

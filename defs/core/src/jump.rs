//! The syntax of a successor with its arguments, which cf and llvm share.

use brogue::{Block, OpState, OperandRef, Parser, Printer, Result, Span, Type, Value};

/// Reads `^block` or `^block(%a, %b : i32, f32)`. It appends the values, and returns their number.
pub(crate) fn parse_jump(p: &mut Parser<'_>, state: &mut OpState, values: &mut Vec<Value>) -> Result<i64> {
    state.successors.push(p.parse_successor()?);
    let before = values.len();
    if p.eat("(") {
        let (span, operands) = (p.span(), p.parse_operand_list()?);
        p.expect(":")?;
        let types = p.parse_type_list()?;
        resolve_into(p, span, &operands, &types, values)?;
        p.expect(")")?;
    }
    Ok((values.len() - before) as i64)
}

pub(crate) fn print_jump(p: &mut Printer<'_>, block: Block, values: &[Value]) {
    p.print_successor(block);
    if !values.is_empty() {
        p.write("(");
        print_typed_values(p, values);
        p.write(")");
    }
}

/// Prints `%a, %b : i32, f32`.
pub(crate) fn print_typed_values(p: &mut Printer<'_>, values: &[Value]) {
    let cx = p.cx;
    p.print_values(values);
    p.write(" : ");
    p.print_types(values.iter().map(|value| value.ty(cx)));
}

/// Gives each operand its type, and appends it to `values`. `span` is where a wrong count is shown.
pub(crate) fn resolve_into(
    p: &mut Parser<'_>,
    span: Span,
    operands: &[OperandRef],
    types: &[Type],
    values: &mut Vec<Value>,
) -> Result<()> {
    if operands.len() != types.len() {
        let (operands, types) = (operands.len(), types.len());
        let message = format!("number of operands and types do not match: got {operands} operands and {types} types");
        return Err(p.error_at(span, message));
    }
    for (&operand, &ty) in operands.iter().zip(types) {
        values.push(p.resolve_operand(operand, ty)?);
    }
    Ok(())
}

//! The branches and assertions of the cf dialect.

use brogue::convert::{Conversion, Converter};
use brogue::{Op, Result, Rewrite, Type, Value};
use brogue_core_dialects::{cf, llvm};

use super::numbers::with_type;
use crate::code::Kind::{I32, I64, Ptr};
use crate::code::{Code, Routine, operands};

const FLUSH: Routine = Routine::new("fflush", &[Ptr]).returning(I32);
const WRITE: Routine = Routine::new("write", &[I32, Ptr, I64]).returning(I64);
const ABORT: Routine = Routine::new("abort", &[]);
const STANDARD_ERROR: i64 = 2;

pub(super) fn with_patterns(conversion: Conversion<'_>) -> Conversion<'_> {
    conversion.for_op(jump).for_op(choose).for_op(switch).for_op(assert)
}

fn jump(c: &mut Converter<'_>, op: cf::BranchOp) -> Result<Rewrite> {
    let (to, arguments) = (op.dest(c), c.operands(op.op())?);
    let new = llvm::BrOp::build(c, to).dest_operands(arguments).finish();
    finish(c, op.op(), new.op())
}

fn choose(c: &mut Converter<'_>, op: cf::CondBranchOp) -> Result<Rewrite> {
    let (condition, then, otherwise) = (op.condition(c), op.true_dest(c), op.false_dest(c));
    let first = c.values(op.true_dest_operands(c).to_vec())?;
    let second = c.values(op.false_dest_operands(c).to_vec())?;
    let new =
        llvm::CondBrOp::build(c, condition, then, otherwise).true_dest_operands(first).false_dest_operands(second);
    let new = new.finish();
    op.branch_weights(c).into_iter().for_each(|weights| new.set_branch_weights(c, weights));
    finish(c, op.op(), new.op())
}

fn switch(c: &mut Converter<'_>, op: cf::SwitchOp) -> Result<Rewrite> {
    let (flag, default, cases) = (c.value(op.flag(c))?, op.default_destination(c), op.case_destinations(c).to_vec());
    let default_operands = c.values(op.default_operands(c).to_vec())?;
    let case_operands: Vec<Vec<Value>> = op.case_operands(c).into_iter().map(<[Value]>::to_vec).collect();
    let case_operands = case_operands.into_iter().map(|values| c.values(values)).collect::<Result<Vec<_>>>()?;
    let values = op.case_values(c).filter(|_| !cases.is_empty()).map(|values| {
        let element = flag.ty(c);
        let ty = c.vector_type(&[cases.len() as i64], element);
        with_type(c, values, ty)
    });
    let new = llvm::SwitchOp::build(c, flag, default, cases).default_operands(default_operands);
    let new = new.case_operands(case_operands).case_values(values).finish();
    finish(c, op.op(), new.op())
}

fn finish(c: &mut Converter<'_>, old: Op, new: Op) -> Result<Rewrite> {
    let annotation = old.attribute(c, "loop_annotation").filter(|_| !new.is::<llvm::SwitchOp>(c));
    annotation.into_iter().for_each(|annotation| new.set_attribute(c, "loop_annotation", annotation));
    (0..new.successors(c).len()).try_for_each(|index| c.convert_block(new.successors(c)[index]))?;
    Ok(Rewrite::Erase)
}

/// A failed assertion shows its place and message on standard error, after all that the program has printed.
fn assert(c: &mut Converter<'_>, op: cf::AssertOp) -> Result<Rewrite> {
    let span = op.location(c).span(c);
    let (file, line, column) = c.sources().location(span);
    let place = if span == brogue::Span::NONE { String::new() } else { format!("{file}:{line}:{column}: ") };
    let text = [place.as_bytes(), b"assertion failed: ", op.msg(c), b"\n"].concat();
    let code = &mut Code::before(c, op.op());
    let arguments = [op.arg(code), code.string(&text), code.int(Type::I64, text.len() as i64)];
    code.call_support("__brogue_assert", &arguments, |code, given| {
        let has_failed = code.equal(given[0], 0);
        code.when(has_failed, |code| {
            code.call(&FLUSH, operands![0]);
            code.call(&WRITE, operands![STANDARD_ERROR, given[1], given[2]]);
            code.call(&ABORT, &[]);
        });
    });
    Ok(Rewrite::Erase)
}

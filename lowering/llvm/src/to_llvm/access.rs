//! Reads and writes of single elements.

use brogue::convert::{Conversion, Converter, cast};
use brogue::{InsertPoint, Op, Result, Rewrite, Type, Value};
use brogue_core_dialects::llvm::{self, AtomicBinOp, AtomicOrdering};
use brogue_structured_dialects::memref::{self, AtomicRMWKind};

use super::Descriptor;
use crate::code::Code;
use crate::structured::combine;

pub(super) fn with_patterns(conversion: Conversion<'_>) -> Conversion<'_> {
    conversion.for_op(load).for_op(store).for_op(prefetch).for_op(update).for_op(update_by_region)
}

/// Returns the address of the element that the operands from `first` on name, and its type.
fn place(c: &mut Converter<'_>, op: Op, first: usize) -> Result<(Value, Type)> {
    let buffer = op.operands(c)[first];
    let (buffer, indices) = (Descriptor::of(c, buffer)?, c.values(op.operands(c)[first + 1..].to_vec())?);
    Ok((buffer.address(&mut Code::before(c, op), &indices), buffer.element))
}

fn load(c: &mut Converter<'_>, op: memref::LoadOp) -> Result<Rewrite> {
    let ((address, ty), alignment, is_passing) = (place(c, op.op(), 0)?, op.alignment(c), op.nontemporal(c));
    let new = llvm::LoadOp::build(c, ty, address).alignment(alignment).nontemporal(is_passing).finish();
    Ok(Rewrite::Replace(vec![new.res(c)]))
}

fn store(c: &mut Converter<'_>, op: memref::StoreOp) -> Result<Rewrite> {
    let (value, (address, _)) = (c.value(op.value(c))?, place(c, op.op(), 1)?);
    let (alignment, is_passing) = (op.alignment(c), op.nontemporal(c));
    llvm::StoreOp::build(c, value, address).alignment(alignment).nontemporal(is_passing).finish();
    Ok(Rewrite::Erase)
}

fn prefetch(c: &mut Converter<'_>, op: memref::PrefetchOp) -> Result<Rewrite> {
    let (is_write, locality, is_data) = (op.is_write(c), op.locality_hint(c), op.is_data_cache(c));
    let (address, _) = place(c, op.op(), 0)?;
    llvm::PrefetchOp::build(c, address, is_write.into(), locality, is_data.into()).finish();
    Ok(Rewrite::Erase)
}

fn update(c: &mut Converter<'_>, op: memref::AtomicRMWOp) -> Result<Rewrite> {
    let how = match op.kind(c) {
        AtomicRMWKind::Addf => AtomicBinOp::Fadd,
        AtomicRMWKind::Addi => AtomicBinOp::Add,
        AtomicRMWKind::Andi => AtomicBinOp::And,
        AtomicRMWKind::Assign => AtomicBinOp::Xchg,
        AtomicRMWKind::Maxnumf => AtomicBinOp::Fmax,
        AtomicRMWKind::Maxs => AtomicBinOp::Max,
        AtomicRMWKind::Maxu => AtomicBinOp::Umax,
        AtomicRMWKind::Minnumf => AtomicBinOp::Fmin,
        AtomicRMWKind::Mins => AtomicBinOp::Min,
        AtomicRMWKind::Minu => AtomicBinOp::Umin,
        AtomicRMWKind::Ori => AtomicBinOp::Or,
        AtomicRMWKind::Xori => AtomicBinOp::Xor,
        kind => {
            let (buffer, indices, value) = (op.memref(c), op.indices(c).to_vec(), op.value(c));
            let (new, ty) = (memref::GenericAtomicRMWOp::build(c, buffer).indices(indices).finish(), value.ty(c));
            let body = new.atomic_body(c).add_block(c, &[ty]);
            let (held, inside) = (body.arguments(c)[0], &mut c.at(InsertPoint::End(body)));
            let combined = combine(inside, kind, held, value);
            memref::AtomicYieldOp::build(inside, combined).finish();
            return Ok(Rewrite::Replace(vec![new.result(c)]));
        }
    };
    let (value, (address, _)) = (c.value(op.value(c))?, place(c, op.op(), 1)?);
    Ok(Rewrite::Replace(vec![Code::before(c, op.op()).modify(how, address, value, AtomicOrdering::AcqRel)]))
}

/// Tries again and again to exchange the element for what the region makes of it.
fn update_by_region(c: &mut Converter<'_>, op: memref::GenericAtomicRMWOp) -> Result<Rewrite> {
    let (old_type, body) = (op.result(c).ty(c), op.atomic_body(c).single_block(c).expect("it is verified to have one"));
    let (address, ty) = place(c, op.op(), 0)?;
    let code = &mut Code::before(c, op.op());
    let width = ty.width(code).expect("it updates a number");
    let (bits, mut held) = (code.integer_type(width), None);
    code.repeat_until(|code| {
        let expected = code.load_atomically(bits, address, AtomicOrdering::Monotonic);
        let current = *held.insert(code.bitcast(expected, ty));
        let (argument, point) = (cast(code.builder(), current, old_type), code.builder().point());
        let exit = body.last_op(code).expect("a verified block has a terminator");
        body.inline_at(code, point, &[argument]);
        let yielded = exit.operands(code)[0];
        exit.erase(code);
        let new = cast(code.builder(), yielded, ty);
        let new = code.bitcast(new, bits);
        code.exchange_if(address, expected, new, AtomicOrdering::AcqRel).1
    });
    Ok(Rewrite::Replace(held.into_iter().collect()))
}

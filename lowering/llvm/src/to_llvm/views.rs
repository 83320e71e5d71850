//! The ops that read a descriptor, or make one from another.

use brogue::convert::{Conversion, Converter};
use brogue::interface::Call;
use brogue::{Op, Result, Rewrite, Type, Value};
use brogue_structured_dialects::{Mixed, memref};

use super::Descriptor;
use super::storage::Dense;
use super::types::element_pointer;
use crate::code::{Code, constant};

pub(super) fn with_patterns(conversion: Conversion<'_>) -> Conversion<'_> {
    conversion
        .for_op(|c, op: memref::RankOp| read(c, op.op(), |code, buffer| vec![buffer.dynamic_rank(code)]))
        .for_op(|c, op: memref::ExtractAlignedPointerAsIndexOp| {
            read(c, op.op(), |code, buffer| {
                let aligned = buffer.aligned(code);
                vec![code.pointer_to_int(aligned, Type::I64)]
            })
        })
        .for_op(|c, op: memref::AssumeAlignmentOp| Ok(Rewrite::Replace(c.operands(op.op())?)))
        .for_op(|c, op: memref::DistinctObjectsOp| Ok(Rewrite::Replace(c.operands(op.op())?)))
        .for_op(dimension)
        .for_op(take_apart)
        .for_op(reinterpret)
        .for_op(cast)
        .for_op(cast_space)
        .for_op(view_bytes)
}

/// Replaces an op with what `make` gives for the buffer that is its first operand.
fn read(c: &mut Converter<'_>, op: Op, make: impl FnOnce(&mut Code, &Descriptor) -> Vec<Value>) -> Result<Rewrite> {
    let source = op.operands(c)[0];
    let buffer = Descriptor::of(c, source)?;
    Ok(Rewrite::Replace(make(&mut Code::before(c, op), &buffer)))
}

fn dimension(c: &mut Converter<'_>, op: memref::DimOp) -> Result<Rewrite> {
    let index = c.value(op.index(c))?;
    read(c, op.op(), |code, buffer| {
        let known = constant(code, index).or_else(|| Mixed::Dynamic(op.index(code)).constant(code));
        vec![match (buffer.rank(), known.and_then(|at| usize::try_from(at).ok())) {
            (Some(rank), Some(at)) if at < rank => buffer.size(code, at),
            (Some(rank), _) => (1..rank).fold(buffer.size(code, 0), |earlier, at| {
                let (is_asked, size) = (code.equal(index, at as i64), buffer.size(code, at));
                code.select(is_asked, size, earlier)
            }),
            (None, _) => {
                let ranked = buffer.in_memory(code);
                let address = Descriptor::list_item(code, buffer.pointer, ranked, index);
                code.load(Type::I64, address)
            }
        }]
    })
}

fn take_apart(c: &mut Converter<'_>, op: memref::ExtractStridedMetadataOp) -> Result<Rewrite> {
    let ty = c.ty(op.base_buffer(c).ty(c))?;
    read(c, op.op(), |code, buffer| {
        let (fields, zero) = (buffer.fields(code), code.i64(0));
        [&[Descriptor::pack(code, ty, &[fields[0], fields[1], zero])], &fields[2..]].concat()
    })
}

fn reinterpret(c: &mut Converter<'_>, op: memref::ReinterpretCastOp) -> Result<Rewrite> {
    let (slice, ty, dynamic) = (op.slice(c), c.ty(op.result(c).ty(c))?, c.operands(op.op())?);
    read(c, op.op(), |code, buffer| {
        let (mut fields, mut dynamic) = (vec![buffer.allocated(code), buffer.aligned(code)], dynamic[1..].iter());
        fields.extend([slice.offsets, slice.sizes, slice.strides].into_iter().flatten().map(|item| match item {
            Mixed::Static(number) => code.i64(number),
            Mixed::Dynamic(_) => *dynamic.next().expect("each is an operand"),
        }));
        vec![Descriptor::pack(code, ty, &fields)]
    })
}

fn cast(c: &mut Converter<'_>, op: memref::CastOp) -> Result<Rewrite> {
    let (result, ty) = (op.dest(c), c.ty(op.dest(c).ty(c))?);
    read(c, op.op(), |code, buffer| {
        vec![match (buffer.rank(), result.ty(code).shape(code).is_some()) {
            (Some(_), true) | (None, false) => buffer.value,
            (None, true) => {
                let ranked = buffer.in_memory(code);
                code.load(ty, ranked)
            }
            (Some(_), false) => {
                // Turns of a loop can share a slot, unless the value may outlive one.
                let only_reads = |user: Op| user.is::<Call>(code) || user.is::<memref::CopyOp>(code);
                let ranked = if result.uses(code).all(|found| only_reads(found.op)) {
                    buffer.in_memory(code)
                } else {
                    let one = code.i64(1);
                    let slot = code.alloca_here(buffer.value.ty(code), one);
                    code.store(buffer.value, slot);
                    slot
                };
                let rank = buffer.dynamic_rank(code);
                Descriptor::pack(code, ty, &[rank, ranked])
            }
        }]
    })
}

fn cast_space(c: &mut Converter<'_>, op: memref::MemorySpaceCastOp) -> Result<Rewrite> {
    let memref = op.dest(c).ty(c);
    if memref.shape(c).is_none() {
        return c.decline("its buffer has no rank");
    }
    let (ty, pointer) = (c.ty(memref)?, element_pointer(c, memref));
    read(c, op.op(), |code, buffer| {
        let mut fields = buffer.fields(code);
        fields[..2].iter_mut().for_each(|field| *field = code.cast_address_space(*field, pointer));
        vec![Descriptor::pack(code, ty, &fields)]
    })
}

fn view_bytes(c: &mut Converter<'_>, op: memref::ViewOp) -> Result<Rewrite> {
    let (source, sizes) = (op.source(c), op.sizes(c).to_vec());
    let (bytes, shift, view) = (Descriptor::of(c, source)?, c.value(op.byte_shift(c))?, Dense::of(c, op.op(), sizes)?);
    let code = &mut Code::before(c, op.op());
    let (allocated, first) = (bytes.allocated(code), bytes.address(code, &[]));
    let aligned = code.offset(first, shift);
    Ok(view.at(code, allocated, aligned))
}

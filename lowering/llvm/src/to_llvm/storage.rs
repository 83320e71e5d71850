//! The ops that make and end buffers.

use brogue::convert::{Conversion, Converter};
use brogue::{Attribute, InsertPoint, Op, Result, Rewrite, Type, TypeKind, Value};
use brogue_core_dialects::llvm::{self, Layout, Linkage};
use brogue_structured_dialects::Mixed;
use brogue_structured_dialects::memref::{self, Strides};

use super::Descriptor;
use super::numbers::with_type;
use super::types::{element_pointer, memory_space};
use crate::code::Kind::{I64, Ptr};
use crate::code::{Code, Routine, operands};
use crate::structured::inline_alloca_scope;

pub(super) const MALLOC: Routine = Routine::new("malloc", &[I64]).returning(Ptr);
pub(super) const FREE: Routine = Routine::new("free", &[Ptr]);

/// What divides each address that `malloc` gives.
const HEAP_ALIGNMENT: i64 = 16;

pub(super) fn with_patterns(conversion: Conversion<'_>) -> Conversion<'_> {
    let conversion = conversion.for_op(allocate).for_op(reserve).for_op(free).for_op(reallocate);
    conversion.for_op(inline_alloca_scope).for_op(global).for_op(address_of_global)
}

/// A buffer that is being made, whose elements lie row by row.
pub(super) struct Dense {
    ty: Type,
    element: Type,
    pointer: Type,
    /// Its sizes, and then its strides.
    lists: Vec<Value>,
    count: Value,
}

impl Dense {
    /// Lays out the result of `op`, with `dynamic` for the sizes that its type lacks.
    pub(super) fn of(c: &mut Converter<'_>, op: Op, dynamic: Vec<Value>) -> Result<Self> {
        let memref = op.results(c)[0].ty(c);
        let (ty, element, dynamic) = (c.ty(memref)?, c.ty(memref.element_type_or_self(c))?, c.values(dynamic)?);
        let shape = memref.shape(c).expect("a new buffer is ranked").to_vec();
        let is_known = |layout: &Strides| !layout.strides.contains(&Type::DYNAMIC);
        let is_dense = Strides::of(c, memref).is_some_and(|own| is_known(&own) && own == Strides::contiguous(&shape));
        if !is_dense && !matches!(memref.kind(c), TypeKind::MemRef { layout: None, .. }) {
            return Err(op.error(c, "makes a buffer with a layout of its own, which has no conversion"));
        }
        let code = &mut Code::before(c, op);
        let value = |size| match size {
            Mixed::Static(number) => code.i64(number),
            Mixed::Dynamic(value) => value,
        };
        let sizes: Vec<Value> = Mixed::join(&shape, &dynamic).into_iter().map(value).collect();
        let (mut strides, mut count) = (sizes.clone(), code.i64(1));
        for (stride, &size) in strides.iter_mut().zip(&sizes).rev() {
            (*stride, count) = (count, code.mul(size, count));
        }
        Ok(Self { ty, element, pointer: element_pointer(code, memref), lists: [sizes, strides].concat(), count })
    }

    pub(super) fn at(self, code: &mut Code, allocated: Value, aligned: Value) -> Rewrite {
        let [allocated, aligned] = [allocated, aligned].map(|address| code.cast_address_space(address, self.pointer));
        let fields = [vec![allocated, aligned, code.i64(0)], self.lists].concat();
        Rewrite::Replace(vec![Descriptor::pack(code, self.ty, &fields)])
    }
}

fn allocate(c: &mut Converter<'_>, op: memref::AllocOp) -> Result<Rewrite> {
    let sizes = op.dynamic_sizes(c).to_vec();
    let buffer = Dense::of(c, op.op(), sizes)?;
    let code = &mut Code::before(c, op.op());
    let natural = Layout::of(code, buffer.element).map_or(1, |layout| layout.alignment.cast_signed());
    let alignment = Some(natural.max(op.alignment(code).unwrap_or(1))).filter(|&bytes| bytes > HEAP_ALIGNMENT);
    let element_size = code.size_of(buffer.element, op.op())?;
    let size = code.mul(buffer.count, element_size);
    let size = code.add(size, alignment.unwrap_or(0));
    let allocated = code.ask(&MALLOC, operands![size]);
    let aligned = alignment.map_or(allocated, |alignment| {
        let (zero, address) = (code.i64(0), code.pointer_to_int(allocated, Type::I64));
        let negated = code.sub(zero, address);
        let padding = code.and(negated, alignment - 1);
        code.offset(allocated, padding)
    });
    Ok(buffer.at(code, allocated, aligned))
}

fn reserve(c: &mut Converter<'_>, op: memref::AllocaOp) -> Result<Rewrite> {
    let (sizes, alignment) = (op.dynamic_sizes(c).to_vec(), op.alignment(c));
    let buffer = Dense::of(c, op.op(), sizes)?;
    let slot =
        llvm::AllocaOp::build(c, buffer.pointer, buffer.count, buffer.element).alignment(alignment).finish().res(c);
    Ok(buffer.at(&mut Code::before(c, op.op()), slot, slot))
}

fn free(c: &mut Converter<'_>, op: memref::DeallocOp) -> Result<Rewrite> {
    let buffer = Descriptor::of(c, op.memref(c))?;
    let code = &mut Code::before(c, op.op());
    let allocated = buffer.allocated(code);
    let allocated = code.cast_address_space(allocated, code.ptr);
    code.call(&FREE, operands![allocated]);
    Ok(Rewrite::Erase)
}

fn reallocate(c: &mut Converter<'_>, op: memref::ReallocOp) -> Result<Rewrite> {
    let (old, ty, size, alignment) = (op.source(c), op.result(c).ty(c), op.dynamic_result_size(c), op.alignment(c));
    let new = memref::AllocOp::build(c, ty).dynamic_sizes(size.as_slice()).alignment(alignment).finish().memref(c);
    let (from, to) = (Descriptor::of(c, old)?, Descriptor::of(c, new)?);
    let code = &mut Code::before(c, op.op());
    let (old_length, new_length) = (from.size(code, 0), to.size(code, 0));
    let (kept, element_size) = (code.min(old_length, new_length), code.size_of(from.element, op.op())?);
    let (from, to, bytes) = (from.address(code, &[]), to.address(code, &[]), code.mul(kept, element_size));
    code.copy_bytes(to, from, bytes);
    memref::DeallocOp::build(c, old).finish();
    Ok(Rewrite::Replace(vec![new]))
}

fn global(c: &mut Converter<'_>, op: memref::GlobalOp) -> Result<Rewrite> {
    let memref = op.r#type(c);
    c.ty(memref)?;
    let (element, shape) = (c.ty(memref.element_type_or_self(c))?, memref.shape(c).unwrap_or_default().to_vec());
    let ty = shape.iter().rev().fold(element, |inner, &size| llvm::array_type(c, inner, size.unsigned_abs()));
    let initial = op.initial_value(c);
    let value = initial.filter(|&value| value != Attribute::UNIT && !shape.contains(&0)).map(|value| {
        let only = value.as_dense_elements(c).filter(|_| shape.is_empty()).map(|elements| elements.bytes().to_vec());
        match (only, element.width(c)) {
            (_, None) => value,
            (Some(bytes), _) => c.scalar_attr(element, &bytes),
            (None, _) => {
                let ty = c.tensor_type(&shape, element);
                with_type(c, value, ty)
            }
        }
    });
    let linkage = if op.is_public_symbol(c) || initial.is_none() { Linkage::External } else { Linkage::Private };
    let space = memory_space(c, memref).and_then(|space| space.as_i64(c)).unwrap_or(0) as i32;
    let (name, is_constant, alignment) = (op.sym_name(c).to_owned(), op.constant(c), op.alignment(c));
    let new = llvm::GlobalOp::build(c, ty, name, linkage).constant(is_constant).value(value).alignment(alignment);
    let new = new.addr_space(space).finish();
    if initial.is_some() && value.is_none() {
        let block = new.initializer(c).add_block(c, &[]);
        let inside = &mut c.at(InsertPoint::End(block));
        let zero = llvm::ZeroOp::build(inside, ty).finish().res(inside);
        llvm::ReturnOp::build(inside).arg(zero).finish();
    }
    Ok(Rewrite::Erase)
}

fn address_of_global(c: &mut Converter<'_>, op: memref::GetGlobalOp) -> Result<Rewrite> {
    let (buffer, name) = (Dense::of(c, op.op(), Vec::new())?, op.name(c).to_owned());
    let address = llvm::AddressOfOp::build(c, buffer.pointer, name).finish().res(c);
    Ok(buffer.at(&mut Code::before(c, op.op()), address, address))
}

//! The map entry of a buffer.

use brogue::convert::{TypeConverter, cast};
use brogue::{Context, Type, TypeKind, Value};
use brogue_dialects::omp::{self, CaptureKind, MapType};
use brogue_llvm_lowering::to_llvm::Descriptor;

use crate::code::Code;

/// Says what keeps a device from having a copy of a buffer of this type, if anything does.
pub(super) fn obstacle(cx: &Context, ty: Type) -> Option<&'static str> {
    match *ty.kind(cx) {
        TypeKind::MemRef { element, .. } if !is_plain(cx, element) => Some("its elements are not numbers"),
        TypeKind::MemRef { memory_space: Some(_), .. } => Some("it is in a memory space of its own"),
        TypeKind::MemRef { .. } if brogue_dialects::memref::Strides::of(cx, ty).is_some() => None,
        TypeKind::MemRef { .. } => Some("its layout has no strides"),
        _ => Some("it has no rank, so its size is not known"),
    }
}

/// Tells whether the bits of a value mean the same on every device.
pub(super) fn is_plain(cx: &Context, ty: Type) -> bool {
    match *ty.kind(cx) {
        TypeKind::Integer(..) | TypeKind::Index | TypeKind::Float(_) | TypeKind::Complex(_) => true,
        TypeKind::Vector { element, ref scalable, .. } => !scalable.contains(&true) && is_plain(cx, element),
        _ => false,
    }
}

/// Converts a buffer, unless its type has no conversion.
pub(super) fn descriptor_of(code: &mut Code, buffer: Value, types: &TypeConverter<'_>) -> Option<Descriptor> {
    let (memref, element) = (buffer.ty(code), buffer.ty(code).element_type_or_self(code));
    let (ty, element) = (types.convert(code, memref)?, types.convert(code, element)?);
    let value = cast(code.builder(), buffer, ty);
    Some(Descriptor::new(code, value, memref, element))
}

/// Maps the memory from a buffer's lowest element to its highest. A kernel is given the address of its first.
pub(super) fn map_buffer(code: &mut Code, buffer: &Descriptor, direction: MapType) -> Value {
    let bytes = brogue_dialects::llvm::Layout::of(code, buffer.element).map_or(0, |layout| layout.size.cast_signed());
    let dimension = |at: usize| {
        let (size, stride) = (buffer.size(code, at), buffer.stride(code, at));
        let (last, pitch) = (code.sub(size, 1), code.mul(stride, bytes));
        let bounds = omp::MapBoundsOp::build(code.builder()).upper_bound(last).stride(pitch).stride_in_bytes(true);
        bounds.finish().bounds(code)
    };
    let bounds: Vec<Value> = (0..buffer.rank().unwrap_or(0)).rev().map(dimension).collect();
    let (first, pointer) = (buffer.address(code, &[]), code.ptr);
    let entry = omp::MapInfoOp::build(code.builder(), pointer, first, buffer.element, direction, CaptureKind::ByRef);
    entry.bounds(bounds).finish().entry(code)
}

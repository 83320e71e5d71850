//! The llvm type of each builtin type. An `index` has 64 bits, as the pointers of every target do.

use brogue::convert::TypeConverter;
use brogue::{Attribute, Context, Type, TypeKind};
use brogue_core_dialects::llvm;
use brogue_structured_dialects::memref::Strides;

pub fn type_converter() -> TypeConverter<'static> {
    TypeConverter::new().with(convert).keeping_only(llvm::is_compatible_type)
}

fn convert(cx: &mut Context, types: &TypeConverter<'_>, ty: Type) -> Option<Type> {
    Some(match ty.kind(cx).clone() {
        TypeKind::Index => Type::I64,
        TypeKind::Integer(width, _) => cx.integer_type(width),
        TypeKind::Function(..) => llvm::pointer_type(cx),
        TypeKind::Complex(part) => {
            let part = types.convert(cx, part)?;
            llvm::struct_type(cx, &[part, part])
        }
        TypeKind::Vector { shape, scalable, element } if shape.len() <= 1 => {
            let element = types.convert(cx, element)?;
            let (shape, scalable) = if shape.is_empty() { ([1].into(), [false].into()) } else { (shape, scalable) };
            cx.intern_type(TypeKind::Vector { shape, scalable, element })
        }
        TypeKind::MemRef { shape, element, memory_space, .. } => {
            Strides::of(cx, ty).and(types.convert(cx, element))?;
            let (pointer, list) = (pointer_in(cx, memory_space)?, llvm::array_type(cx, Type::I64, shape.len() as u64));
            llvm::struct_type(cx, &[pointer, pointer, Type::I64, list, list][..if shape.is_empty() { 3 } else { 5 }])
        }
        TypeKind::UnrankedMemRef { element, memory_space } => {
            pointer_in(cx, memory_space).and(types.convert(cx, element))?;
            let pointer = llvm::pointer_type(cx);
            llvm::struct_type(cx, &[Type::I64, pointer])
        }
        _ => return None,
    })
}

/// Returns the type of the pointers to the elements of a memref type that has a conversion.
pub(super) fn element_pointer(cx: &mut Context, memref: Type) -> Type {
    let space = memory_space(cx, memref);
    pointer_in(cx, space).expect("the type has a conversion")
}

pub(super) fn memory_space(cx: &Context, memref: Type) -> Option<Attribute> {
    match *memref.kind(cx) {
        TypeKind::MemRef { memory_space, .. } | TypeKind::UnrankedMemRef { memory_space, .. } => memory_space,
        _ => None,
    }
}

fn pointer_in(cx: &mut Context, space: Option<Attribute>) -> Option<Type> {
    let number = space.map_or(Some(0), |space| space.as_u64(cx))?;
    // LLVM's address spaces have 24 bits.
    (number < 1 << 24).then(|| llvm::pointer_type_in(cx, number as u32))
}

pub fn is_memref(cx: &Context, ty: Type) -> bool {
    matches!(ty.kind(cx), TypeKind::MemRef { .. } | TypeKind::UnrankedMemRef { .. })
}

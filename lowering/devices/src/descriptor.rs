//! Recognises the descriptors in which Flang passes arrays.

use brogue::{Context, Type};
use brogue_core_dialects::llvm;

/// The fields with which a Fortran descriptor goes on after its pointer. The first is the size of an element.
const DESCRIPTOR_FIELDS: [Type; 6] = [Type::I64, Type::I32, Type::I8, Type::I8, Type::I8, Type::I8];

/// Returns the number of dimensions that a descriptor of type `ty` has, if that is the type of one.
pub fn rank_of(cx: &Context, ty: Type) -> Option<usize> {
    let field = |index: u64| llvm::member_type(cx, ty, index);
    let shape = field(DESCRIPTOR_FIELDS.len() as u64 + 1).and_then(|ty| llvm::ArrayType::get(cx, ty));
    let is_descriptor = DESCRIPTOR_FIELDS.iter().zip(1..).all(|(&wanted, index)| field(index) == Some(wanted));
    is_descriptor.then(|| shape.map_or(0, |shape| shape.num_elements as usize))
}

//! Sizes, alignments and offsets, on the 64-bit targets that brogue builds for.

use std::collections::HashMap;

use brogue::{Context, Type};

use super::types::{Shape, struct_body, vector_length};
use super::ArrayType;

/// Where a value's bytes lie.
///
/// Pointers have 8 bytes. Every scalar is aligned to its size rounded up to a power of two, but to 16 at most.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// The distance in bytes between neighbours in an array.
    pub size: u64,
    /// The number of bytes that divides its address.
    pub alignment: u64,
    /// For a struct, the offset in bytes of each field.
    pub offsets: Vec<u64>,
}

impl Layout {
    /// Returns the layout of `ty`, unless it has no fixed size or one that 64 bits cannot hold.
    pub fn of(cx: &Context, ty: Type) -> Option<Self> {
        Measurer { cx, known: HashMap::new() }.layout(ty)
    }
}

struct Measurer<'c> {
    cx: &'c Context,
    /// Each member's size and alignment. It is `None` meanwhile, so a struct that holds itself has no size.
    known: HashMap<Type, Option<(u64, u64)>>,
}

impl Measurer<'_> {
    fn layout(&mut self, ty: Type) -> Option<Layout> {
        let cx = self.cx;
        let mut offsets = Vec::new();
        let (size, alignment) = match Shape::of(cx, ty) {
            Shape::Integer | Shape::Float | Shape::Pointer => {
                let size = scalar_bits(cx, ty).div_ceil(8);
                (size, size.next_power_of_two().min(16))
            }
            Shape::Vector => {
                let (length, false) = vector_length(cx, ty)? else { return None };
                let size = scalar_bits(cx, ty.element_type(cx)?).checked_mul(length.unsigned_abs())?.div_ceil(8);
                (size, size.next_power_of_two())
            }
            Shape::Array => {
                let array = ArrayType::get(cx, ty)?;
                let (size, alignment) = self.member(array.element_type)?;
                (size.checked_mul(array.num_elements)?, alignment)
            }
            Shape::Struct => {
                let body = struct_body(cx, ty)?;
                let (mut end, mut strictest) = (0u64, 1);
                for field in body.fields {
                    let (size, alignment) = self.member(field)?;
                    let alignment = if body.packed { 1 } else { alignment };
                    let offset = end.checked_next_multiple_of(alignment)?;
                    offsets.push(offset);
                    (end, strictest) = (offset.checked_add(size)?, strictest.max(alignment));
                }
                (end, strictest)
            }
            _ => return None,
        };
        Some(Layout { size: size.checked_next_multiple_of(alignment)?, alignment, offsets })
    }

    fn member(&mut self, ty: Type) -> Option<(u64, u64)> {
        if let Some(&known) = self.known.get(&ty) {
            return known;
        }
        self.known.insert(ty, None);
        let measure = self.layout(ty).map(|layout| (layout.size, layout.alignment));
        self.known.insert(ty, measure);
        measure
    }
}

/// Returns the bits in an integer, a float or a pointer.
pub(super) fn scalar_bits(cx: &Context, ty: Type) -> u64 {
    match Shape::of(cx, ty) {
        Shape::Pointer => 64,
        // The one float with no builtin width is `ppc_fp128`.
        _ => ty.width(cx).map_or(128, u64::from),
    }
}

//! Sizes, alignments and offsets, on the 64-bit targets that brogue builds for.

use std::collections::{HashMap, HashSet};

use brogue::{Context, Type};

use super::ArrayType;
use super::types::{Shape, struct_body, vector_length};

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
        // Members come first, from a list, since types can nest deeper than the stack allows.
        let (mut pending, mut entered, mut known) = (vec![ty], HashSet::new(), HashMap::new());
        while let Some(&next) = pending.last() {
            if entered.insert(next) {
                pending.extend(members(cx, next).into_iter().filter(|member| !known.contains_key(member)));
                continue;
            }
            pending.pop();
            if !known.contains_key(&next) {
                known.insert(next, Self::from_members(cx, next, &known)?);
            }
        }
        known.remove(&ty)
    }

    /// A member is missing from `known` only if a struct holds itself, and so has no size.
    fn from_members(cx: &Context, ty: Type, known: &HashMap<Type, Self>) -> Option<Self> {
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
                let element = known.get(&array.element_type)?;
                (element.size.checked_mul(array.num_elements)?, element.alignment)
            }
            Shape::Struct => {
                let body = struct_body(cx, ty)?;
                let (mut end, mut strictest) = (0u64, 1);
                for field in body.fields {
                    let field = known.get(&field)?;
                    let alignment = if body.packed { 1 } else { field.alignment };
                    let offset = end.checked_next_multiple_of(alignment)?;
                    offsets.push(offset);
                    (end, strictest) = (offset.checked_add(field.size)?, strictest.max(alignment));
                }
                (end, strictest)
            }
            _ => return None,
        };
        Some(Self { size: size.checked_next_multiple_of(alignment)?, alignment, offsets })
    }
}

/// Returns an array's element type, or a struct's fields.
fn members(cx: &Context, ty: Type) -> Vec<Type> {
    match ArrayType::get(cx, ty) {
        Some(array) => vec![array.element_type],
        None => struct_body(cx, ty).map(|body| body.fields).unwrap_or_default(),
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

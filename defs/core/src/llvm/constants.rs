//! Checks that a constant's attribute fits its type.

use std::collections::HashSet;

use brogue::{AttrKind, Attribute, Context, Result, Type};

use super::attributes::{is_instance, is_integer};
use super::types::{Shape, fields, vector_length};
use super::{ArrayType, ConstantOp, ConstantOpHooks, UndefAttr, ZeroAttr};

impl ConstantOpHooks for ConstantOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        check(cx, self.value(cx), self.res(cx).ty(cx)).map_err(|message| self.error(cx, message))
    }
}

fn check(cx: &Context, value: Attribute, ty: Type) -> Result<(), String> {
    match (value.kind(cx), Shape::of(cx, ty)) {
        (AttrKind::Integer(..) | AttrKind::WideInteger(..), Shape::Integer) => Ok(()),
        (AttrKind::String(text, _), _) => match text.text(cx).len() {
            length if is_string_type(cx, ty, length) => Ok(()),
            length => Err(format!("expected array type of {length} i8 elements for the string constant")),
        },
        (_, Shape::Struct) => check_struct(cx, value, ty),
        (_, Shape::TargetExt) => Err("does not support target extension type.".to_owned()),
        (AttrKind::Integer(..) | AttrKind::WideInteger(..), _) => Err("expected integer type".to_owned()),
        (&AttrKind::Float(float, _), _) => check_float(cx, float, ty),
        (
            &(AttrKind::DenseElements(shaped, _)
            | AttrKind::DenseStrings(shaped, _)
            | AttrKind::DenseResource(shaped, _)
            | AttrKind::SparseElements { ty: shaped, .. }),
            _,
        ) => check_elements(cx, value, shaped, ty),
        (AttrKind::Array(_), Shape::Array) => check_array_of_structs(cx, value, ty),
        (AttrKind::Array(_), _) => Err("expected array or struct type for array attribute".to_owned()),
        _ => Err("only supports integer, float, string or elements attributes".to_owned()),
    }
}

/// Tells whether `ty` is an array of `length` bytes.
pub(super) fn is_string_type(cx: &Context, ty: Type, length: usize) -> bool {
    ArrayType::get(cx, ty).is_some_and(|array| array.element_type == Type::I8 && array.num_elements == length as u64)
}

/// A float of a format that LLVM lacks may be given as an integer of its width.
fn check_float(cx: &Context, float: Type, ty: Type) -> Result<(), String> {
    match (Shape::of(cx, ty), float.width(cx)) {
        (Shape::Integer, Some(width)) if ty.width(cx) != Some(width) => {
            Err(format!("expected integer type of width {width}"))
        }
        (shape, _) if float != ty && (shape == Shape::Float || ty.is_float(cx)) => {
            Err("attribute and type have different float semantics".to_owned())
        }
        _ => Ok(()),
    }
}

fn check_struct(cx: &Context, value: Attribute, ty: Type) -> Result<(), String> {
    let (items, fields) = (value.as_array(cx).ok_or("expected array attribute for struct type")?, fields(cx, ty));
    if items.len() != fields.len() {
        return Err(format!("expected array attribute of size {}", fields.len()));
    }
    for (index, (&item, field)) in items.iter().zip(fields).enumerate() {
        let field = field.as_type(cx).filter(|&field| field.width(cx).is_some() || field == Type::INDEX);
        if field.is_none() {
            return Err("expected struct element types to be floating point type or integer type".to_owned());
        }
        if !is_integer(cx, item) && !matches!(item.kind(cx), AttrKind::Float(..)) {
            return Err("expected element of array attribute to be floating point or integer".to_owned());
        }
        if item.ty(cx) != field {
            return Err(format!("struct element at index {index} is of wrong type"));
        }
    }
    Ok(())
}

fn check_elements(cx: &Context, value: Attribute, shaped: Type, ty: Type) -> Result<(), String> {
    let (mut scalar, mut count) = (ty, 1u64);
    while let Some(array) = ArrayType::get(cx, scalar) {
        (scalar, count) = (array.element_type, count.saturating_mul(array.num_elements));
    }
    let is_scalable = matches!(vector_length(cx, scalar), Some((_, true)));
    count = count.saturating_mul(scalar.element_count(cx).unwrap_or(1));
    scalar = scalar.element_type_or_self(cx);

    let given = shaped.element_count(cx).unwrap_or(0);
    if scalar == ty {
        return Err("expected vector or array type".to_owned());
    } else if is_scalable && !value.as_dense_elements(cx).is_some_and(|elements| elements.is_splat()) {
        return Err("scalable vector type requires a splat attribute".to_owned());
    } else if !is_scalable && count != given {
        return Err(format!("type and attribute have a different number of elements: {count} vs. {given}"));
    }
    match shaped.element_type_or_self(cx) {
        element if element.is_float(cx) => check_float(cx, element, scalar),
        element if element.is_integer(cx) && !scalar.is_integer(cx) => {
            Err("expected integer element type for integer elements attribute".to_owned())
        }
        _ => Ok(()),
    }
}

/// Checks the lengths in nested arrays that end in structs. The fields themselves are left to the exporter.
fn check_array_of_structs(cx: &Context, value: Attribute, ty: Type) -> Result<(), String> {
    const FORMS: &str = "must be a zero, or undef, or array attribute";
    let is_blank = |item: Attribute| is_instance(cx, item, ZeroAttr::NAME) || is_instance(cx, item, UndefAttr::NAME);
    let (mut pending, mut seen) = (vec![(value, ty, 0)], HashSet::new());
    while let Some((value, ty, dimension)) = pending.pop() {
        let (Some(items), Some(array)) = (value.as_array(cx), ArrayType::get(cx, ty)) else { continue };
        let (given, wanted, element) = (items.len(), array.num_elements, array.element_type);
        if given as u64 != wanted {
            let sizes = format!("{dimension}: {given} vs. {wanted}");
            return Err(format!("array attribute size does not match array type size in dimension {sizes}"));
        }
        let shape = Shape::of(cx, element);
        if !matches!(shape, Shape::Array | Shape::Struct) {
            return Err("for array with an array attribute must have a struct element type".to_owned());
        }
        for (index, &item) in items.iter().enumerate().filter(|&(_, &item)| !is_blank(item) && seen.insert((item, ty)))
        {
            match (shape, item.as_array(cx).map(<[Attribute]>::len), fields(cx, element).len()) {
                (Shape::Array, Some(_), _) => pending.push((item, element, dimension + 1)),
                (Shape::Array, None, _) => {
                    return Err(format!(
                        "nested attribute for sub-array in dimension {dimension} at index {index} {FORMS}"
                    ));
                }
                (_, None, _) => return Err(format!("nested attribute for struct element at index {index} {FORMS}")),
                (_, Some(given), wanted) if given != wanted => {
                    let rule = format!("must match struct size: {given} vs. {wanted}");
                    return Err(format!("nested array attribute size for struct element at index {index} {rule}"));
                }
                _ => {}
            }
        }
    }
    Ok(())
}

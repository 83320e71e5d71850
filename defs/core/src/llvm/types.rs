//! Makes, reads and classifies the dialect's types.

use std::collections::HashSet;

use brogue::{Attribute, BStr, Context, FloatKind, Signedness, Type, TypeKind};

use super::{ArrayType, FunctionType, PointerType, StructType, TargetExtType, VoidType};

/// The fields of a struct, literal or identified.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StructBody {
    /// The type of each field.
    pub fields: Vec<Type>,
    /// Whether no padding lies between them.
    pub packed: bool,
}

/// Returns `!llvm.ptr`.
pub fn pointer_type(cx: &mut Context) -> Type {
    pointer_type_in(cx, 0)
}

/// Returns `!llvm.ptr<address_space>`.
pub fn pointer_type_in(cx: &mut Context, address_space: u32) -> Type {
    PointerType { address_space }.intern(cx)
}

/// Returns `!llvm.void`.
pub fn void_type(cx: &mut Context) -> Type {
    VoidType.intern(cx)
}

/// Returns `!llvm.array<length x element>`.
pub fn array_type(cx: &mut Context, element: Type, length: u64) -> Type {
    ArrayType { element_type: element, num_elements: length }.intern(cx)
}

/// Returns the literal struct with these fields, which is not packed.
pub fn struct_type(cx: &mut Context, fields: &[Type]) -> Type {
    StructType { name: None, fields: fields.to_vec(), packed: false }.intern(cx)
}

/// Returns a signature. With no `result`, it returns `void`.
pub fn function_type(cx: &mut Context, result: Option<Type>, params: &[Type], variadic: bool) -> Type {
    let return_type = result.unwrap_or_else(|| void_type(cx));
    FunctionType { return_type, params: params.to_vec(), var_arg: variadic }.intern(cx)
}

/// Tells whether `ty` is `!llvm.void`.
pub fn is_void(cx: &Context, ty: Type) -> bool {
    Shape::of(cx, ty) == Shape::Void
}

/// Tells whether `ty` is a pointer, in any address space.
pub fn is_pointer(cx: &Context, ty: Type) -> bool {
    Shape::of(cx, ty) == Shape::Pointer
}

/// Returns the body of a struct, unless it is opaque.
pub fn struct_body(cx: &Context, ty: Type) -> Option<StructBody> {
    let StructType { name: None, fields, packed } = StructType::get(cx, literal_struct(cx, ty))? else { return None };
    Some(StructBody { fields, packed })
}

/// Returns the type of a struct's field or an array's element, if it has one at `index`.
pub fn member_type(cx: &Context, aggregate: Type, index: u64) -> Option<Type> {
    match Shape::of(cx, aggregate) {
        Shape::Struct => fields(cx, aggregate).get(usize::try_from(index).ok()?)?.as_type(cx),
        _ => ArrayType::get(cx, aggregate).filter(|array| index < array.num_elements).map(|array| array.element_type),
    }
}

/// Tells whether `ty`, and every type within it, has a counterpart in LLVM IR.
pub fn is_compatible_type(cx: &Context, ty: Type) -> bool {
    let (mut pending, mut seen) = (Vec::new(), HashSet::new());
    let mut next = Some(ty);
    while let Some(ty) = next {
        match Shape::of(cx, ty) {
            Shape::Foreign => return false,
            Shape::Vector if !ty.element_type(cx).is_some_and(|element| is_outer_type(cx, element)) => return false,
            Shape::Array | Shape::Struct | Shape::Function | Shape::TargetExt if seen.insert(ty) => {
                let parameters = literal_struct(cx, ty).as_def(cx).map_or(&[][..], |(_, parameters)| parameters);
                for parameter in parameters.iter().flatten() {
                    let items = parameter.as_array(cx).unwrap_or(std::slice::from_ref(parameter));
                    pending.extend(items.iter().filter_map(|item| item.as_type(cx)));
                }
            }
            _ => {}
        }
        next = pending.pop();
    }
    true
}

/// The outermost constructor of a type, as LLVM IR would know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Integer,
    Float,
    Vector,
    Pointer,
    Array,
    Struct,
    Function,
    Void,
    Token,
    Label,
    Metadata,
    TargetExt,
    X86Amx,
    /// LLVM IR has nothing like it.
    Foreign,
}

impl Shape {
    pub(super) fn of(cx: &Context, ty: Type) -> Self {
        use FloatKind::{BF16, F16, F32, F64, F80, F128};
        match ty.kind(cx) {
            TypeKind::Integer(_, Signedness::Signless) => Self::Integer,
            TypeKind::Float(BF16 | F16 | F32 | F64 | F80 | F128) => Self::Float,
            TypeKind::Vector { shape, .. } if shape.len() == 1 => Self::Vector,
            TypeKind::Dialect(def, _) => match def.name(cx) {
                "!llvm.ptr" => Self::Pointer,
                "!llvm.array" => Self::Array,
                "!llvm.struct" => Self::Struct,
                "!llvm.func" => Self::Function,
                "!llvm.void" => Self::Void,
                "!llvm.token" => Self::Token,
                "!llvm.label" => Self::Label,
                "!llvm.metadata" => Self::Metadata,
                "!llvm.target" => Self::TargetExt,
                "!llvm.x86_amx" => Self::X86Amx,
                "!llvm.ppc_fp128" => Self::Float,
                _ => Self::Foreign,
            },
            _ => Self::Foreign,
        }
    }
}

/// As [`is_compatible_type`], without a look inside.
pub(super) fn is_outer_type(cx: &Context, ty: Type) -> bool {
    Shape::of(cx, ty) != Shape::Foreign
}

/// Tells whether `ty` is a vector of one dimension whose elements LLVM IR allows there.
pub(super) fn is_vector(cx: &Context, ty: Type) -> bool {
    Shape::of(cx, ty) == Shape::Vector
        && matches!(Shape::of(cx, ty.element_type_or_self(cx)), Shape::Integer | Shape::Float | Shape::Pointer)
}

/// Returns the least length of a vector of one dimension, and whether it is scalable.
pub(super) fn vector_length(cx: &Context, ty: Type) -> Option<(i64, bool)> {
    match ty.kind(cx) {
        TypeKind::Vector { shape, scalable, .. } if shape.len() == 1 => Some((shape[0], scalable[0])),
        _ => None,
    }
}

/// Returns a struct's fields as type attributes, without a copy. An opaque one has none.
pub(super) fn fields(cx: &Context, ty: Type) -> &[Attribute] {
    match literal_struct(cx, ty).as_def(cx) {
        Some((_, [_, Some(fields), _])) => fields.as_array(cx).unwrap_or_default(),
        _ => &[],
    }
}

/// Returns the literal struct that is an identified struct's body, or any other type itself.
///
/// The body of an opaque struct is `unit`.
fn literal_struct(cx: &Context, ty: Type) -> Type {
    match ty.as_def(cx) {
        Some((_, [Some(_name), _, _])) => ty.body(cx).and_then(|body| body.as_type(cx)).unwrap_or(ty),
        _ => ty,
    }
}

/// The parts of an `!llvm.func`, read without a copy.
#[derive(Clone, Copy)]
pub(super) struct Signature<'c> {
    /// `None` for `void`.
    pub result: Option<Type>,
    params: &'c [Attribute],
    pub is_variadic: bool,
}

impl<'c> Signature<'c> {
    pub(super) fn of(cx: &'c Context, ty: Type) -> Option<Self> {
        let (Shape::Function, (_, &[result, params, is_variadic])) = (Shape::of(cx, ty), ty.as_def(cx)?) else {
            return None;
        };
        Some(Self {
            result: Some(result?.as_type(cx)?).filter(|&result| !is_void(cx, result)),
            params: params.and_then(|params| params.as_array(cx)).unwrap_or_default(),
            is_variadic: is_variadic == Some(Attribute::TRUE),
        })
    }

    pub(super) fn params(self, cx: &'c Context) -> impl ExactSizeIterator<Item = Type> + use<'c> {
        self.params.iter().map(|param| param.as_type(cx).expect("a signature lists types"))
    }
}

/// Tells whether a value of type `ty` can be in memory.
pub(super) fn is_loadable(cx: &Context, ty: Type) -> bool {
    match Shape::of(cx, ty) {
        Shape::Void | Shape::Function => false,
        Shape::Struct => !matches!(literal_struct(cx, ty).as_def(cx), Some((_, [Some(_name), ..]))),
        Shape::TargetExt => is_spirv(cx, ty) || target_name(cx, ty).is_some_and(|name| name == "aarch64.svcount"),
        Shape::Foreign => ty.has_marker(cx, "PointerElementTypeInterface"),
        _ => true,
    }
}

/// Tells whether `ty` is one of SPIR-V's, the only target types that have a zero and may be global.
pub(super) fn is_spirv(cx: &Context, ty: Type) -> bool {
    target_name(cx, ty).is_some_and(|name| name.starts_with(b"spirv."))
}

fn target_name(cx: &Context, ty: Type) -> Option<&BStr> {
    Some(TargetExtType::get(cx, ty)?.name.text(cx))
}

/// Returns the address space of a pointer.
pub(super) fn address_space(cx: &Context, ty: Type) -> Option<u32> {
    Some(PointerType::get(cx, ty)?.address_space)
}

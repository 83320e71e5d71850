//! Types: their kinds, constructors and readers.

use std::num::NonZeroU32;

use brogue_spec::Signedness;

use super::store::Extent;
use super::{Attribute, FloatKind, Identifier};
use crate::{Context, Def};

/// An interned type. Equal types have equal handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Type(pub(super) NonZeroU32);

/// What a [`Type`] is. In a shape, [`Type::DYNAMIC`] stands for `?`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TypeKind {
    /// `i32`, `si32` or `ui32`.
    Integer(u32, Signedness),
    /// `index`.
    Index,
    /// `f32` and its relatives.
    Float(FloatKind),
    /// `none`.
    None,
    /// `complex<f32>`.
    Complex(Type),
    /// `tuple<i32, f32>`.
    Tuple(Box<[Type]>),
    /// `(i32) -> f32`: inputs, then results.
    Function(Box<[Type]>, Box<[Type]>),
    /// `vector<4x[8]xf32>`.
    Vector {
        /// The dimensions.
        shape: Box<[i64]>,
        /// For each dimension, whether it is scalable.
        scalable: Box<[bool]>,
        /// The type of each element.
        element: Type,
    },
    /// `tensor<4x?xf32>`.
    RankedTensor {
        /// The dimensions.
        shape: Box<[i64]>,
        /// The type of each element.
        element: Type,
        /// What follows the element type.
        encoding: Option<Attribute>,
    },
    /// `tensor<*xf32>`.
    UnrankedTensor(Type),
    /// `memref<4x?xf32>`.
    MemRef {
        /// The dimensions.
        shape: Box<[i64]>,
        /// The type of each element.
        element: Type,
        /// The layout, unless it is the identity.
        layout: Option<Attribute>,
        /// The memory space, unless it is the default.
        memory_space: Option<Attribute>,
    },
    /// `memref<*xf32>`.
    UnrankedMemRef {
        /// The type of each element.
        element: Type,
        /// The memory space, unless it is the default.
        memory_space: Option<Attribute>,
    },
    /// A type that is kept as text, such as `!fir.ref<i32>`.
    Opaque {
        /// `fir`.
        dialect: Identifier,
        /// `ref<i32>`.
        text: Identifier,
    },
    /// An instance of a `TypeDef`, with its parameters.
    Dialect(Def, Box<[Option<Attribute>]>),
}

impl TypeKind {
    /// In the order of [`Type`]'s constants.
    pub(super) const PREDEFINED: [TypeKind; 10] = [
        TypeKind::Integer(1, Signedness::Signless),
        TypeKind::Integer(8, Signedness::Signless),
        TypeKind::Integer(16, Signedness::Signless),
        TypeKind::Integer(32, Signedness::Signless),
        TypeKind::Integer(64, Signedness::Signless),
        TypeKind::Index,
        TypeKind::Float(FloatKind::F16),
        TypeKind::Float(FloatKind::F32),
        TypeKind::Float(FloatKind::F64),
        TypeKind::None,
    ];
}

impl Type {
    /// `i1`.
    pub const I1: Type = Type::predefined(0);
    /// `i8`.
    pub const I8: Type = Type::predefined(1);
    /// `i16`.
    pub const I16: Type = Type::predefined(2);
    /// `i32`.
    pub const I32: Type = Type::predefined(3);
    /// `i64`.
    pub const I64: Type = Type::predefined(4);
    /// `index`.
    pub const INDEX: Type = Type::predefined(5);
    /// `f16`.
    pub const F16: Type = Type::predefined(6);
    /// `f32`.
    pub const F32: Type = Type::predefined(7);
    /// `f64`.
    pub const F64: Type = Type::predefined(8);
    /// `none`.
    pub const NONE: Type = Type::predefined(9);

    /// The dimension, stride or offset that is written `?`.
    pub const DYNAMIC: i64 = i64::MIN;

    const fn predefined(index: u32) -> Type {
        Type(NonZeroU32::MIN.saturating_add(index))
    }

    /// Returns what this type is.
    #[inline]
    pub fn kind(self, cx: &Context) -> &TypeKind {
        &cx.store.types.get(self.0).0
    }

    /// Returns a small number that indexes side tables.
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    #[inline]
    pub(crate) fn extent(self, cx: &Context) -> Extent {
        cx.store.types.get(self.0).1
    }

    /// Returns the width and signedness of an integer type.
    #[inline]
    pub fn as_integer(self, cx: &Context) -> Option<(u32, Signedness)> {
        if let TypeKind::Integer(width, signedness) = *self.kind(cx) { Some((width, signedness)) } else { None }
    }

    /// Returns the format of a float type.
    #[inline]
    pub fn as_float(self, cx: &Context) -> Option<FloatKind> {
        if let TypeKind::Float(kind) = *self.kind(cx) { Some(kind) } else { None }
    }

    /// Returns the inputs and results of a function type.
    #[inline]
    pub fn as_function(self, cx: &Context) -> Option<(&[Type], &[Type])> {
        if let TypeKind::Function(inputs, results) = self.kind(cx) { Some((inputs, results)) } else { None }
    }

    /// Returns the definition and parameters of a dialect's type.
    #[inline]
    pub fn as_def(self, cx: &Context) -> Option<(Def, &[Option<Attribute>])> {
        if let TypeKind::Dialect(def, parameters) = self.kind(cx) { Some((*def, parameters)) } else { None }
    }

    /// Tells whether this is an integer type, which `index` is not.
    pub fn is_integer(self, cx: &Context) -> bool {
        self.as_integer(cx).is_some()
    }

    /// Tells whether this is a float type.
    pub fn is_float(self, cx: &Context) -> bool {
        self.as_float(cx).is_some()
    }

    /// Tells whether this is a vector, tensor or memref type, or a dialect's with `ShapedTypeInterface`.
    pub fn is_shaped(self, cx: &Context) -> bool {
        self.element_type(cx).is_some() && !matches!(self.kind(cx), TypeKind::Complex(_))
    }

    /// Returns the bits in an integer or float type.
    #[inline]
    pub fn width(self, cx: &Context) -> Option<u32> {
        match *self.kind(cx) {
            TypeKind::Integer(width, _) => Some(width),
            TypeKind::Float(kind) => Some(kind.width()),
            _ => None,
        }
    }

    /// Returns the dimensions of a vector, or of a ranked tensor or memref.
    pub fn shape(self, cx: &Context) -> Option<&[i64]> {
        match self.kind(cx) {
            TypeKind::Vector { shape, .. } | TypeKind::RankedTensor { shape, .. } | TypeKind::MemRef { shape, .. } => {
                Some(shape)
            }
            TypeKind::Dialect(..) => cx.store.derived.shapes.get(&self)?.dimensions.as_deref(),
            _ => None,
        }
    }

    /// Returns the number of elements, if the shape is static and the number fits.
    pub fn element_count(self, cx: &Context) -> Option<u64> {
        self.shape(cx)?.iter().try_fold(1u64, |count, &size| count.checked_mul(u64::try_from(size).ok()?))
    }

    /// Returns the element type of a shaped or complex type.
    pub fn element_type(self, cx: &Context) -> Option<Type> {
        match *self.kind(cx) {
            TypeKind::Complex(element)
            | TypeKind::Vector { element, .. }
            | TypeKind::RankedTensor { element, .. }
            | TypeKind::UnrankedTensor(element)
            | TypeKind::MemRef { element, .. }
            | TypeKind::UnrankedMemRef { element, .. } => Some(element),
            TypeKind::Dialect(..) => Some(cx.store.derived.shapes.get(&self)?.element),
            _ => None,
        }
    }

    /// Returns the element type of a shaped type, or any other type itself.
    pub fn element_type_or_self(self, cx: &Context) -> Type {
        self.element_type(cx).filter(|_| !matches!(self.kind(cx), TypeKind::Complex(_))).unwrap_or(self)
    }

    /// Returns this shaped type with another element type. Any other type gives `new` itself.
    pub fn with_element_type(self, cx: &mut Context, new: Type) -> Type {
        if !self.is_shaped(cx) {
            return new;
        }
        if let Some((def, _)) = self.as_def(cx) {
            return self.with_own_element_type(cx, def, new);
        }
        let mut kind = self.kind(cx).clone();
        if let TypeKind::Vector { element, .. }
        | TypeKind::RankedTensor { element, .. }
        | TypeKind::UnrankedTensor(element)
        | TypeKind::MemRef { element, .. }
        | TypeKind::UnrankedMemRef { element, .. } = &mut kind
        {
            *element = new;
        }
        cx.intern_type(kind)
    }

    /// Returns what [`Type::set_body`] gave this type.
    pub fn body(self, cx: &Context) -> Option<Attribute> {
        cx.store.bodies.get(&self).copied()
    }

    /// Gives a dialect's type a part that is not in its identity, and so may refer to the type itself.
    pub fn set_body(self, cx: &mut Context, body: Attribute) {
        if cx.store.bodies.insert(self, body) != Some(body) {
            let extent = self.extent(cx).holding(body.extent(cx)).flagged(Extent::STATEFUL);
            cx.store.types.items[self.index()].1 = extent;
        }
    }
}

impl Context {
    /// Interns a type, which is not checked.
    pub fn intern_type(&mut self, kind: TypeKind) -> Type {
        let hash = self.store.hash_type(&kind);
        let found = self.store.types.find(hash, |(other, _)| *other == kind);
        found.map_or_else(|| self.add_type(hash, kind), Type)
    }

    /// Returns a signless integer type.
    #[inline]
    pub fn integer_type(&mut self, width: u32) -> Type {
        match width {
            1 => Type::I1,
            8 => Type::I8,
            16 => Type::I16,
            32 => Type::I32,
            64 => Type::I64,
            _ => self.intern_type(TypeKind::Integer(width, Signedness::Signless)),
        }
    }

    /// Returns a function type.
    pub fn function_type(&mut self, inputs: &[Type], results: &[Type]) -> Type {
        self.intern_type_with(
            self.store.hash((inputs, results)),
            |kind| matches!(kind, TypeKind::Function(ins, outs) if **ins == *inputs && **outs == *results),
            || TypeKind::Function(inputs.into(), results.into()),
        )
    }

    /// Returns a vector type with no scalable dimension.
    pub fn vector_type(&mut self, shape: &[i64], element: Type) -> Type {
        self.intern_type(TypeKind::Vector { shape: shape.into(), scalable: vec![false; shape.len()].into(), element })
    }

    /// Returns a ranked tensor type with no encoding.
    pub fn tensor_type(&mut self, shape: &[i64], element: Type) -> Type {
        self.intern_type(TypeKind::RankedTensor { shape: shape.into(), element, encoding: None })
    }

    /// Returns an instance of a `TypeDef`.
    pub fn def_type(&mut self, def: Def, parameters: &[Option<Attribute>]) -> Type {
        self.intern_type_with(
            self.store.hash((def, parameters)),
            |kind| matches!(kind, TypeKind::Dialect(other, held) if *other == def && **held == *parameters),
            || TypeKind::Dialect(def, parameters.into()),
        )
    }
}

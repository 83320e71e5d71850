//! Types and attributes as the nodes of one graph.

use crate::{AttrKind, Attribute, Context, LocationKind, Type, TypeKind};

/// A type or an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Held {
    Type(Type),
    Attribute(Attribute),
}

impl Held {
    pub(crate) fn extent(self, cx: &Context) -> super::Extent {
        match self {
            Held::Type(ty) => ty.extent(cx),
            Held::Attribute(attribute) => attribute.extent(cx),
        }
    }

    /// Returns what it holds directly.
    pub(crate) fn parts(self, cx: &Context) -> Vec<Held> {
        let (types, attributes) = match self {
            Held::Type(ty) => parts_of_type(cx, ty),
            Held::Attribute(attribute) => parts_of_attribute(attribute.kind(cx)),
        };
        types.into_iter().map(Held::Type).chain(attributes.into_iter().map(Held::Attribute)).collect()
    }
}

fn parts_of_type(cx: &Context, ty: Type) -> (Vec<Type>, Vec<Attribute>) {
    let present = |all: &[Option<Attribute>]| all.iter().flatten().copied().collect();
    match *ty.kind(cx) {
        TypeKind::Complex(element) | TypeKind::Vector { element, .. } | TypeKind::UnrankedTensor(element) => {
            (vec![element], vec![])
        }
        TypeKind::Tuple(ref items) => (items.to_vec(), vec![]),
        TypeKind::Function(ref inputs, ref results) => ([&**inputs, results].concat(), vec![]),
        TypeKind::RankedTensor { element, encoding, .. } => (vec![element], present(&[encoding])),
        TypeKind::MemRef { element, layout, memory_space, .. } => (vec![element], present(&[layout, memory_space])),
        TypeKind::UnrankedMemRef { element, memory_space } => (vec![element], present(&[memory_space])),
        TypeKind::Dialect(_, ref parameters) => (vec![], present(&[&**parameters, &[ty.body(cx)]].concat())),
        TypeKind::Integer(..) | TypeKind::Index | TypeKind::Float(_) | TypeKind::None | TypeKind::Opaque { .. } => {
            Default::default()
        }
    }
}

fn parts_of_attribute(kind: &AttrKind) -> (Vec<Type>, Vec<Attribute>) {
    match *kind {
        AttrKind::Integer(ty, _)
        | AttrKind::WideInteger(ty, _)
        | AttrKind::Float(ty, _)
        | AttrKind::String(_, ty)
        | AttrKind::Type(ty)
        | AttrKind::DenseArray(ty, _)
        | AttrKind::DenseElements(ty, _)
        | AttrKind::DenseStrings(ty, _)
        | AttrKind::DenseResource(ty, _)
        | AttrKind::Opaque { ty, .. } => (vec![ty], vec![]),
        AttrKind::Array(ref items) => (vec![], items.to_vec()),
        AttrKind::WideDenseArray(ty, ref items) => (vec![ty], items.to_vec()),
        AttrKind::Dictionary(ref entries) => (vec![], entries.iter().map(|entry| entry.value).collect()),
        AttrKind::SparseElements { ty, indices, values } => (vec![ty], vec![indices, values]),
        AttrKind::Distinct(_, held) | AttrKind::Location(LocationKind::Name(_, held)) => (vec![], vec![held]),
        AttrKind::Location(LocationKind::CallSite { callee, caller }) => (vec![], vec![callee, caller]),
        AttrKind::Location(LocationKind::Fused(ref parts, metadata)) => {
            (vec![], [&**parts, metadata.as_slice()].concat())
        }
        AttrKind::Dialect(_, ref parameters) => (vec![], parameters.iter().flatten().copied().collect()),
        AttrKind::Unit
        | AttrKind::SymbolRef(..)
        | AttrKind::AffineMap(_)
        | AttrKind::IntegerSet(_)
        | AttrKind::StridedLayout { .. }
        | AttrKind::Location(LocationKind::Unknown | LocationKind::File { .. }) => Default::default(),
    }
}

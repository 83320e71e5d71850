//! Reads what an attribute holds.

use bstr::BStr;

use super::store::Extent;
use super::{AttrKind, Attribute, Identifier, LocationKind, NamedAttribute, Type};
use crate::{Context, Def};

impl Attribute {
    /// Returns what this attribute is.
    #[inline]
    pub fn kind(self, cx: &Context) -> &AttrKind {
        &cx.store.attributes.get(self.0).0
    }

    /// Returns a small number that indexes side tables.
    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    #[inline]
    pub(crate) fn extent(self, cx: &Context) -> Extent {
        cx.store.attributes.get(self.0).1
    }

    /// Returns the type of a typed attribute. That of a plain string is `none`.
    pub fn ty(self, cx: &Context) -> Option<Type> {
        match self.kind(cx) {
            AttrKind::Integer(ty, _)
            | AttrKind::WideInteger(ty, _)
            | AttrKind::Float(ty, _)
            | AttrKind::String(_, ty)
            | AttrKind::DenseElements(ty, _)
            | AttrKind::DenseStrings(ty, _)
            | AttrKind::DenseResource(ty, _)
            | AttrKind::SparseElements { ty, .. }
            | AttrKind::Opaque { ty, .. } => Some(*ty),
            AttrKind::Dialect(def, parameters) => match def.spec(cx).self_type.or(def.spec(cx).typed_by) {
                Some(index) => (*parameters.get(usize::from(index))?)?.as_type(cx),
                None => cx.store.derived.types.get(&self).copied(),
            },
            _ => None,
        }
    }

    /// Returns an integer, as [`AttrKind::Integer`] holds it.
    #[inline]
    pub fn as_i64(self, cx: &Context) -> Option<i64> {
        if let AttrKind::Integer(_, value) = *self.kind(cx) { Some(value) } else { None }
    }

    /// Returns the bits of an integer whose type has 64 at most, with zeros above them.
    #[inline]
    pub fn as_u64(self, cx: &Context) -> Option<u64> {
        let AttrKind::Integer(ty, value) = *self.kind(cx) else { return None };
        match ty.width(cx).unwrap_or(64) {
            width @ ..64 => Some(value as u64 & ((1 << width) - 1)),
            64 => Some(value as u64),
            _ => u64::try_from(value).ok(),
        }
    }

    /// Returns the value of `true` or `false`.
    #[inline]
    pub fn as_bool(self, _cx: &Context) -> Option<bool> {
        match self {
            Attribute::TRUE => Some(true),
            Attribute::FALSE => Some(false),
            _ => None,
        }
    }

    /// Returns the nearest `f64` to a float.
    pub fn as_f64(self, cx: &Context) -> Option<f64> {
        let AttrKind::Float(ty, bits) = *self.kind(cx) else { return None };
        Some(ty.as_float(cx)?.to_f64(bits))
    }

    /// Returns the text of a string.
    #[inline]
    pub fn as_string(self, cx: &Context) -> Option<&BStr> {
        self.as_identifier(cx).map(|text| text.text(cx))
    }

    /// Returns the interned text of a string.
    #[inline]
    pub fn as_identifier(self, cx: &Context) -> Option<Identifier> {
        if let AttrKind::String(text, _) = *self.kind(cx) { Some(text) } else { None }
    }

    /// Returns the name in a symbol reference that has no nested part.
    #[inline]
    pub fn as_symbol(self, cx: &Context) -> Option<&BStr> {
        match self.kind(cx) {
            AttrKind::SymbolRef(root, nested) if nested.is_empty() => Some(root.text(cx)),
            _ => None,
        }
    }

    /// Returns the type that a type attribute holds.
    #[inline]
    pub fn as_type(self, cx: &Context) -> Option<Type> {
        if let AttrKind::Type(ty) = *self.kind(cx) { Some(ty) } else { None }
    }

    /// Returns the items of an array.
    #[inline]
    pub fn as_array(self, cx: &Context) -> Option<&[Attribute]> {
        if let AttrKind::Array(items) = self.kind(cx) { Some(items) } else { None }
    }

    /// Returns the entries of a dictionary, sorted by name.
    #[inline]
    pub fn as_dictionary(self, cx: &Context) -> Option<&[NamedAttribute]> {
        if let AttrKind::Dictionary(entries) = self.kind(cx) { Some(entries) } else { None }
    }

    /// Returns the value that a dictionary has for `name`.
    pub fn entry(self, cx: &Context, name: impl AsRef<[u8]>) -> Option<Attribute> {
        let entries = self.as_dictionary(cx)?;
        let index = entries.binary_search_by(|entry| (**entry.name.text(cx)).cmp(name.as_ref())).ok()?;
        Some(entries[index].value)
    }

    /// Returns the elements of a dense array of integers.
    #[inline]
    pub fn as_dense_i64s(self, cx: &Context) -> Option<&[i64]> {
        match self.kind(cx) {
            AttrKind::DenseArray(element, values) if !element.is_float(cx) => Some(values),
            _ => None,
        }
    }

    /// Returns what a location says.
    #[inline]
    pub fn as_location(self, cx: &Context) -> Option<&LocationKind> {
        if let AttrKind::Location(location) = self.kind(cx) { Some(location) } else { None }
    }

    /// Returns the definition and parameters of a dialect's attribute.
    #[inline]
    pub fn as_def(self, cx: &Context) -> Option<(Def, &[Option<Attribute>])> {
        if let AttrKind::Dialect(def, parameters) = self.kind(cx) { Some((*def, parameters)) } else { None }
    }
}

//! Dense elements, and the resources that hold large ones.

use std::borrow::Cow;

use num_bigint::{BigInt, Sign};

use super::{AttrKind, Attribute, Identifier, Type, TypeKind};
use crate::Context;

/// The numbers in a `dense<...>` attribute, in row-major order.
///
/// Each scalar takes whole bytes, least significant first, with zeros above its width. A complex number is two.
#[derive(Clone, Copy, Debug)]
pub struct DenseElements<'a> {
    ty: Type,
    scalar: Type,
    scalar_bytes: usize,
    element_bytes: usize,
    data: &'a [u8],
}

impl Attribute {
    /// Returns the numbers in a `dense<...>` attribute.
    pub fn as_dense_elements(self, cx: &Context) -> Option<DenseElements<'_>> {
        let AttrKind::DenseElements(ty, data) = self.kind(cx) else { return None };
        DenseElements::new(cx, *ty, data)
    }
}

impl Attribute {
    /// Returns each element of dense integers of 64 bits at most, as [`AttrKind::Integer`] would hold it.
    pub fn as_dense_integers(self, cx: &Context) -> Option<impl ExactSizeIterator<Item = i64>> {
        let elements = self
            .as_dense_elements(cx)
            .filter(|all| !all.scalar.is_float(cx) && all.element_bytes == all.scalar_bytes)?;
        let (width, unsigned) = Some(elements.scalar.integer_layout(cx)).filter(|layout| layout.0 <= 64)?;
        let count = usize::try_from(elements.ty.element_count(cx)?).ok()?;
        Some(
            (0..count)
                .map(move |index| super::wrap(elements.element_bits(index).sum::<u128>() as i64, width, unsigned)),
        )
    }
}

impl<'a> DenseElements<'a> {
    /// Views `data` as the elements of a shaped type. It gives `None` unless they are numbers.
    pub fn new(cx: &Context, ty: Type, data: &'a [u8]) -> Option<Self> {
        let element = ty.element_type(cx)?;
        let (scalar, parts) =
            if let TypeKind::Complex(scalar) = *element.kind(cx) { (scalar, 2) } else { (element, 1) };
        let width = if scalar == Type::INDEX { 64 } else { scalar.width(cx)? };
        let scalar_bytes = width.div_ceil(8).max(1) as usize;
        Some(DenseElements { ty, scalar, scalar_bytes, element_bytes: parts * scalar_bytes, data })
    }

    /// Returns the shaped type.
    pub fn ty(&self) -> Type {
        self.ty
    }

    /// Returns the integer, index or float type of each scalar.
    pub fn scalar_type(&self) -> Type {
        self.scalar
    }

    /// Tells whether one element stands for all.
    pub fn is_splat(&self) -> bool {
        self.data.len() == self.element_bytes
    }

    /// Returns the bytes of all elements, or of one if this is a splat.
    pub fn bytes(&self) -> &'a [u8] {
        self.data
    }

    /// Returns the bytes as MLIR stores them, in hex text and in bytecode. Booleans are packed, eight to a byte.
    pub(crate) fn buffer(&self, cx: &Context) -> Cow<'a, [u8]> {
        let pack = |eight: &[u8]| eight.iter().rev().fold(0, |byte, bit| byte << 1 | bit);
        match (self.scalar.width(cx), self.element_bytes, self.data) {
            (Some(0), ..) => Cow::Borrowed(&[]),
            (Some(1), 1, [1]) => Cow::Borrowed(&[0xFF]),
            (Some(1), 1, bits) => bits.chunks(8).map(pack).collect(),
            _ => Cow::Borrowed(self.data),
        }
    }

    /// Returns what printing scalars of `size` bytes counts towards the limit on expansion. It is more than linear.
    pub(crate) fn printing_cost(size: usize, count: usize) -> u64 {
        if size > 16 { (size * size.isqrt() * count) as u64 } else { 0 }
    }

    /// Returns the bytes in one element.
    pub fn element_size(&self) -> usize {
        self.element_bytes
    }

    /// Returns the bytes of each scalar of the element at `index`: one, or two for a complex number.
    ///
    /// # Panics
    /// If this is no splat and has no such element.
    pub fn element(&self, index: usize) -> impl ExactSizeIterator<Item = &'a [u8]> + use<'a> {
        let start = if self.is_splat() { 0 } else { index * self.element_bytes };
        self.data[start..start + self.element_bytes].chunks(self.scalar_bytes)
    }

    /// Returns the low 128 bits of each scalar of the element at `index`.
    pub fn element_bits(&self, index: usize) -> impl ExactSizeIterator<Item = u128> + use<'a> {
        self.element(index).map(low_bits)
    }
}

/// Checks that `bytes` are all the elements of a type, or one that stands for all.
pub(crate) fn check_size(cx: &Context, ty: Type, bytes: &[u8]) -> Result<(), String> {
    let is_value = matches!(
        ty.kind(cx),
        TypeKind::Vector { .. } | TypeKind::RankedTensor { .. } | TypeKind::MemRef { .. } | TypeKind::Dialect(..)
    );
    let Some((elements, count)) = DenseElements::new(cx, ty, bytes).zip(ty.element_count(cx)).filter(|_| is_value)
    else {
        return Err(format!("dense elements need a static shape of numbers, which '{}' is not", ty.display(cx)));
    };
    if elements.is_splat() || count.checked_mul(elements.element_bytes as u64) == Some(bytes.len() as u64) {
        return Ok(());
    }
    let (ty, size, given) = (ty.display(cx), elements.element_bytes, bytes.len());
    Err(format!("'{ty}' has {count} elements of {size} bytes, but its dense elements hold {given} bytes"))
}

pub(crate) fn low_bits(bytes: &[u8]) -> u128 {
    bytes.iter().take(16).rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte))
}

/// The data that a `dense_resource<...>` attribute names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resource {
    /// The alignment that the data asks for, a power of two.
    pub alignment: u32,
    /// The data, laid out as in [`DenseElements`].
    pub bytes: Vec<u8>,
}

/// A value in a file's `external_resources`.
pub(crate) enum ExternalValue {
    Bool(bool),
    String(Identifier),
    Blob(Resource),
}

impl Context {
    /// Returns dense elements of a shaped type, from all their bytes or from one element's. See [`DenseElements`].
    ///
    /// # Panics
    /// If `ty` is not a shaped type of numbers, or the bytes are neither all its elements' nor one's.
    #[track_caller]
    pub fn dense_elements(&mut self, ty: Type, mut bytes: Vec<u8>) -> Attribute {
        if let Err(fault) = check_size(self, ty, &bytes) {
            panic!("{fault}");
        }
        if let Some(DenseElements { scalar, scalar_bytes, .. }) = DenseElements::new(self, ty, &[])
            && let Some(width) = scalar.width(self).filter(|width| width % 8 != 0 || *width == 0)
        {
            // Equal values must have equal bytes.
            bytes.chunks_mut(scalar_bytes).for_each(|scalar| scalar[scalar_bytes - 1] &= (1 << (width % 8)) - 1);
        }
        if let Some(size) = DenseElements::new(self, ty, &[]).map(|elements| elements.element_bytes)
            && bytes.len() > size
            && bytes[size..] == bytes[..bytes.len() - size]
        {
            bytes.truncate(size);
        }
        self.intern_attribute(AttrKind::DenseElements(ty, bytes.into()))
    }

    /// Returns the dense elements that [`DenseElements::buffer`] gives these bytes for, if they fit the type.
    pub(crate) fn dense_from_buffer(&mut self, ty: Type, mut bytes: Vec<u8>) -> Option<Attribute> {
        let layout = DenseElements::new(self, ty, &[])?;
        let count = ty.element_count(self);
        match (layout.scalar.width(self), layout.element_bytes, &bytes[..]) {
            (Some(0), size, []) if count != Some(0) => bytes = vec![0; size],
            (Some(1), 1, [0 | 0xFF]) => {}
            (Some(1), 1, packed) => {
                let count = count.filter(|count| count.div_ceil(8) == packed.len() as u64)?;
                bytes = (0..count as usize).map(|at| packed[at / 8] >> (at % 8)).collect();
            }
            _ => {}
        }
        check_size(self, ty, &bytes).ok().map(|()| self.dense_elements(ty, bytes))
    }

    /// Returns dense elements of an integer or index type, from all their values or from one. Each wraps to the width.
    ///
    /// # Panics
    /// If `ty` is not a shaped type of integers, or the values are neither all its elements nor one.
    #[track_caller]
    pub fn dense_integers(&mut self, ty: Type, values: &[i64]) -> Attribute {
        let is_integer =
            |layout: &DenseElements<'_>| !layout.scalar.is_float(self) && layout.scalar_bytes == layout.element_bytes;
        let Some(layout) = DenseElements::new(self, ty, &[]).filter(is_integer) else {
            panic!("'{}' is not a shaped type of integers", ty.display(self))
        };
        let extended = |&value: &i64| value.to_le_bytes().into_iter().chain(std::iter::repeat((value >> 63) as u8));
        let bytes = values.iter().flat_map(|value| extended(value).take(layout.scalar_bytes)).collect();
        self.dense_elements(ty, bytes)
    }

    /// Returns the integer or float attribute of type `ty` that has these bytes, least significant first.
    pub fn scalar_attr(&mut self, ty: Type, bytes: &[u8]) -> Attribute {
        if ty.is_float(self) {
            self.intern_attribute(AttrKind::Float(ty, low_bits(bytes)))
        } else if ty.integer_layout(self).0 <= 64 {
            self.integer_attr(ty, low_bits(bytes) as i64)
        } else {
            self.big_integer_attr(ty, BigInt::from_bytes_le(Sign::Plus, bytes))
        }
    }

    /// Returns the resource with this name, if it has data.
    pub fn resource(&self, name: Identifier) -> Option<&Resource> {
        self.store.resources.get(&name)?.as_ref()
    }

    /// Gives a resource its data.
    pub fn set_resource(&mut self, name: Identifier, resource: Resource) {
        self.store.resources.insert(name, Some(resource));
    }

    /// Takes a name for a resource: this one if it is free, and otherwise this one with a number after it.
    pub(crate) fn declare_resource(&mut self, wanted: Identifier) -> Identifier {
        let (mut name, mut number) = (wanted, 0);
        while self.store.resources.contains_key(&name) {
            number += 1;
            name = self.identifier([&**wanted.text(self), format!("_{number}").as_bytes()].concat());
        }
        self.store.resources.insert(name, None);
        name
    }
}

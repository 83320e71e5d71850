//! Attributes: their kinds and constructors.

use std::num::NonZeroU32;

use super::{AffineMap, Identifier, IntegerSet, Type, WideInteger};
use crate::{Context, Def};

/// An interned attribute. Equal attributes have equal handles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Attribute(pub(super) NonZeroU32);

/// An entry of a dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedAttribute {
    /// The key.
    pub name: Identifier,
    /// The value.
    pub value: Attribute,
}

/// What an [`Attribute`] is. The constructors of [`Context`] give each value its one form.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AttrKind {
    /// `unit`.
    Unit,
    /// `1 : i32`, or `true`. It is sign-extended, unless the type is unsigned or `i1`; a `ui64` keeps its bits.
    Integer(Type, i64),
    /// An integer of a type wider than 64 bits, whose value does not fit in an `i64`.
    WideInteger(Type, WideInteger),
    /// `1.0 : f32`, as its bits.
    Float(Type, u128),
    /// `"text"`, whose type is `none` unless one is written.
    String(Identifier, Type),
    /// A type.
    Type(Type),
    /// `[1, "a"]`.
    Array(Box<[Attribute]>),
    /// `{a = 1}`, sorted by name.
    Dictionary(Box<[NamedAttribute]>),
    /// `@root::@nested`.
    SymbolRef(Identifier, Box<[Identifier]>),
    /// `array<i32: 1, 2>`: the element type, and integers as in [`AttrKind::Integer`] or the bits of floats.
    DenseArray(Type, Box<[i64]>),
    /// A dense array whose element type is wider than 64 bits, with an integer or float attribute for each element.
    WideDenseArray(Type, Box<[Attribute]>),
    /// `dense<[1, 2]> : tensor<2xi32>`, which [`Attribute::as_dense_elements`] reads.
    DenseElements(Type, Box<[u8]>),
    /// `dense<["a", "b"]> : tensor<2x!x.string>`. A splat holds one string.
    DenseStrings(Type, Box<[Identifier]>),
    /// `dense_resource<name> : tensor<2xi32>`, whose data [`Context::resource`] gives.
    DenseResource(Type, Identifier),
    /// `sparse<[[0]], [1]> : tensor<2xi32>`.
    SparseElements {
        /// The type of the whole.
        ty: Type,
        /// Dense `i64` elements, with a row for each value.
        indices: Attribute,
        /// Dense elements or strings.
        values: Attribute,
    },
    /// `affine_map<(d0) -> (d0)>`.
    AffineMap(AffineMap),
    /// `affine_set<(d0) : (d0 >= 0)>`.
    IntegerSet(IntegerSet),
    /// `strided<[4, 1], offset: ?>`, where `?` is [`Type::DYNAMIC`].
    StridedLayout {
        /// Elements before the first.
        offset: i64,
        /// Elements between neighbours in each dimension.
        strides: Box<[i64]>,
    },
    /// `distinct[0]<1 : i32>`: a number that only this attribute has, and what it refers to.
    Distinct(u32, Attribute),
    /// `loc("file":1:2)`.
    Location(LocationKind),
    /// An attribute that is kept as text, such as `#fir.var_attrs<target>`.
    Opaque {
        /// `fir`.
        dialect: Identifier,
        /// `var_attrs<target>`.
        text: Identifier,
        /// The type after a colon, or `none`.
        ty: Type,
    },
    /// An instance of an `AttrDef`, with its parameters.
    Dialect(Def, Box<[Option<Attribute>]>),
}

/// What a location attribute says. The attributes within it are locations too, but for metadata.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum LocationKind {
    /// `unknown`.
    Unknown,
    /// `"file":1:2`, or a range such as `"file":1:2 to 3:4`.
    File {
        /// The file's name.
        file: Identifier,
        /// The first line.
        line: u32,
        /// The first column, or 0.
        column: u32,
        /// The last line and column of a range.
        end: Option<(u32, u32)>,
    },
    /// `"name"(child)`.
    Name(Identifier, Attribute),
    /// `callsite(callee at caller)`.
    CallSite {
        /// The place in the function that is called.
        callee: Attribute,
        /// The place of the call.
        caller: Attribute,
    },
    /// `fused<metadata>[parts]`.
    Fused(Box<[Attribute]>, Option<Attribute>),
}

impl AttrKind {
    /// In the order of [`Attribute`]'s constants.
    pub(super) const PREDEFINED: [AttrKind; 4] = [
        AttrKind::Unit,
        AttrKind::Integer(Type::I1, 0),
        AttrKind::Integer(Type::I1, 1),
        AttrKind::Location(LocationKind::Unknown),
    ];
}

impl Attribute {
    /// `unit`.
    pub const UNIT: Attribute = Attribute::predefined(0);
    /// `false`.
    pub const FALSE: Attribute = Attribute::predefined(1);
    /// `true`.
    pub const TRUE: Attribute = Attribute::predefined(2);
    /// `loc(unknown)`.
    pub const UNKNOWN_LOCATION: Attribute = Attribute::predefined(3);

    const fn predefined(index: u32) -> Attribute {
        Attribute(NonZeroU32::MIN.saturating_add(index))
    }
}

impl From<bool> for Attribute {
    fn from(value: bool) -> Attribute {
        if value { Attribute::TRUE } else { Attribute::FALSE }
    }
}

impl Context {
    /// Interns an attribute, which is not checked.
    #[inline]
    pub fn intern_attribute(&mut self, kind: AttrKind) -> Attribute {
        match kind {
            AttrKind::Location(LocationKind::File { file, line, column, end: None }) => {
                self.point_location(file, line, column)
            }
            _ => self.intern_by_hash(kind),
        }
    }

    pub(super) fn intern_by_hash(&mut self, kind: AttrKind) -> Attribute {
        let hash = self.store.hash_attribute(&kind);
        let found = self.store.attributes.find(hash, |(other, _)| *other == kind);
        found.map_or_else(|| self.add_attribute(hash, kind), Attribute)
    }

    /// Returns the attribute of this kind, if it has been interned.
    pub(crate) fn find_attribute(&self, kind: &AttrKind) -> Option<Attribute> {
        let by_hash = || self.store.attributes.find(self.store.hash_attribute(kind), |(other, _)| other == kind);
        self.store.points.find(kind).or_else(|| by_hash().map(Attribute))
    }

    /// Returns the attribute of a float type that is nearest to `value`.
    ///
    /// # Panics
    /// If `ty` is not a float type.
    pub fn float_attr(&mut self, ty: Type, value: f64) -> Attribute {
        let bits = ty.as_float(self).expect("a float attribute has a float type").from_f64(value);
        self.intern_attribute(AttrKind::Float(ty, bits))
    }

    /// Returns a string attribute.
    pub fn string_attr(&mut self, text: impl AsRef<[u8]>) -> Attribute {
        let text = self.identifier(text);
        self.identifier_attr(text)
    }

    /// Returns a string attribute, for text that is interned already.
    pub fn identifier_attr(&mut self, text: Identifier) -> Attribute {
        self.intern_attribute(AttrKind::String(text, Type::NONE))
    }

    /// Returns an attribute that holds a type.
    pub fn type_attr(&mut self, ty: Type) -> Attribute {
        self.intern_attribute(AttrKind::Type(ty))
    }

    /// Returns an array attribute.
    pub fn array_attr(&mut self, items: &[Attribute]) -> Attribute {
        self.intern_attribute_with(
            self.store.hash(items),
            |kind| matches!(kind, AttrKind::Array(held) if **held == *items),
            || AttrKind::Array(items.into()),
        )
    }

    /// Returns a symbol reference with no nested part.
    pub fn symbol_ref(&mut self, name: impl AsRef<[u8]>) -> Attribute {
        let name = self.identifier(name);
        self.identifier_symbol_ref(name)
    }

    /// Returns a symbol reference with no nested part, for a name that is interned already.
    pub fn identifier_symbol_ref(&mut self, name: Identifier) -> Attribute {
        self.intern_attribute(AttrKind::SymbolRef(name, Box::default()))
    }

    /// Returns a dictionary attribute. Of entries with one name, the last is kept.
    pub fn dictionary(&mut self, entries: impl AsRef<[NamedAttribute]>) -> Attribute {
        let entries = entries.as_ref();
        if entries.is_sorted_by(|a, b| a.name.text(self) < b.name.text(self)) {
            return self.sorted_dictionary(entries);
        }
        let mut sorted: smallvec::SmallVec<[NamedAttribute; 16]> = entries.iter().rev().copied().collect();
        sorted.sort_by(|a, b| a.name.text(self).cmp(b.name.text(self)));
        sorted.dedup_by_key(|entry| entry.name);
        self.sorted_dictionary(&sorted)
    }

    fn sorted_dictionary(&mut self, entries: &[NamedAttribute]) -> Attribute {
        self.intern_attribute_with(
            self.store.hash(entries),
            |kind| matches!(kind, AttrKind::Dictionary(held) if **held == *entries),
            || AttrKind::Dictionary(entries.into()),
        )
    }

    /// Returns a dense array of integers, or of the bits of floats. The element type has 64 bits at most.
    pub fn dense_array(&mut self, element: Type, values: &[i64]) -> Attribute {
        self.intern_attribute_with(
            self.store.hash((element, values)),
            |kind| matches!(kind, AttrKind::DenseArray(ty, held) if *ty == element && **held == *values),
            || AttrKind::DenseArray(element, values.into()),
        )
    }

    /// Returns an attribute that refers to `held` and equals no other.
    pub fn distinct_attr(&mut self, held: Attribute) -> Attribute {
        self.store.distinct_count += 1;
        self.intern_attribute(AttrKind::Distinct(self.store.distinct_count, held))
    }

    /// Returns one location for several. Unknown and repeated parts are dropped, and like fusions are flattened.
    pub fn fused_location(&mut self, parts: &[Attribute], metadata: Option<Attribute>) -> Attribute {
        let mut seen = foldhash::HashSet::default();
        let mut kept = Vec::new();
        for part in parts {
            let inner = match part.kind(self) {
                AttrKind::Location(LocationKind::Fused(inner, other)) if *other == metadata => inner,
                AttrKind::Location(LocationKind::Unknown) => &[][..],
                _ => std::slice::from_ref(part),
            };
            kept.extend(inner.iter().filter(|&&part| seen.insert(part)));
        }
        match (&kept[..], metadata) {
            ([], None) => return Attribute::UNKNOWN_LOCATION,
            ([only], None) => return *only,
            ([], Some(_)) => kept.push(Attribute::UNKNOWN_LOCATION),
            _ => {}
        }
        self.intern_attribute(AttrKind::Location(LocationKind::Fused(kept.into(), metadata)))
    }

    /// Returns an instance of an `AttrDef`.
    pub fn def_attribute(&mut self, def: Def, parameters: &[Option<Attribute>]) -> Attribute {
        self.intern_attribute_with(
            self.store.hash((def, parameters)),
            |kind| matches!(kind, AttrKind::Dialect(other, held) if *other == def && **held == *parameters),
            || AttrKind::Dialect(def, parameters.into()),
        )
    }
}

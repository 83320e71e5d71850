//! Interning: equal types, attributes and strings share one id.

use std::hash::{BuildHasher, Hash};
use std::num::NonZeroU32;

use foldhash::HashMap;
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::{
    AffineExpr, AffineExprKind, AttrKind, Attribute, Held, Identifier, LocationKind, Resource, Type, TypeKind,
};
use crate::Context;

/// Everything that a context has interned.
pub(crate) struct Store {
    hasher: RandomState,
    pub(super) types: Pool<(TypeKind, Extent)>,
    pub(super) attributes: Pool<(AttrKind, Extent)>,
    pub(super) points: super::points::Points,
    pub(super) affine: Pool<(AffineExprKind, super::affine::Facts)>,
    /// Each identifier's range in `text`.
    pub(super) identifiers: Pool<(usize, usize)>,
    pub(super) text: Vec<u8>,
    pub(super) bodies: HashMap<Type, Attribute>,
    pub(super) resources: HashMap<Identifier, Option<Resource>>,
    /// The group, key and value of resources that belong to tools, not to the IR.
    pub(crate) external_resources: Vec<(Identifier, Identifier, super::ExternalValue)>,
    pub(super) distinct_count: u32,
    pub(crate) derived: super::derived::Derived,
    /// The types and attributes that the verifier has yet to check. It leaves out those that the parser made.
    unchecked: Vec<Held>,
    pub(crate) is_parsing: bool,
    /// What is wrong with the faulty ones among those that it has checked.
    pub(crate) faults: HashMap<Held, String>,
    /// The union of the flags of everything interned, so that the printer can skip its search for aliases.
    pub(crate) flags: u8,
}

impl Default for Store {
    fn default() -> Self {
        let mut store = Store {
            hasher: RandomState::default(),
            types: Pool::default(),
            attributes: Pool::default(),
            points: Default::default(),
            affine: Pool::default(),
            identifiers: Pool::default(),
            text: Vec::new(),
            bodies: HashMap::default(),
            resources: HashMap::default(),
            external_resources: Vec::new(),
            distinct_count: 0,
            derived: Default::default(),
            unchecked: Vec::new(),
            is_parsing: false,
            faults: HashMap::default(),
            flags: 0,
        };
        for kind in TypeKind::PREDEFINED {
            store.types.intern(store.hash_type(&kind), |_| false, || (kind.clone(), Extent::LEAF));
        }
        for kind in AttrKind::PREDEFINED {
            let extent = if matches!(kind, AttrKind::Location(_)) {
                Extent::LEAF.aliased(Extent::LOCATION)
            } else {
                Extent::LEAF
            };
            store.attributes.intern(store.hash_attribute(&kind), |_| false, || (kind.clone(), extent));
        }
        store
    }
}

impl Store {
    pub(crate) fn next_unchecked(&mut self) -> Option<Held> {
        self.unchecked.pop()
    }

    /// Makes room for attributes that are known to come.
    pub(crate) fn reserve_attributes(&mut self, count: usize) {
        // The count is only the file's word, and reading makes a few more.
        self.attributes.items.reserve((count + count / 8).min(1 << 22));
    }

    fn note_new(&mut self, item: Held) {
        if !self.is_parsing {
            self.unchecked.push(item);
        }
    }

    #[inline]
    pub(super) fn hash(&self, key: impl Hash) -> u32 {
        self.hasher.hash_one(key) as u32
    }

    /// Kinds whose constructors look them up from borrowed parts hash as those parts.
    pub(super) fn hash_type(&self, kind: &TypeKind) -> u32 {
        match kind {
            TypeKind::Function(inputs, results) => self.hash((&**inputs, &**results)),
            TypeKind::Dialect(def, parameters) => self.hash((def, &**parameters)),
            _ => self.hash(kind),
        }
    }

    /// As [`Store::hash_type`].
    pub(super) fn hash_attribute(&self, kind: &AttrKind) -> u32 {
        match kind {
            AttrKind::Integer(ty, value) => self.hash((ty, value)),
            AttrKind::Array(items) => self.hash(&**items),
            AttrKind::Dictionary(entries) => self.hash(&**entries),
            AttrKind::DenseArray(element, values) => self.hash((element, &**values)),
            AttrKind::Dialect(def, parameters) => self.hash((def, &**parameters)),
            _ => self.hash(kind),
        }
    }
}

/// Items that are found by id or by hash.
pub(super) struct Pool<T> {
    pub(super) items: Vec<T>,
    /// Ids with their hashes, so that growing and most misses leave the items untouched.
    table: HashTable<(NonZeroU32, u32)>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Pool { items: Vec::new(), table: HashTable::new() }
    }
}

impl<T> Pool<T> {
    #[inline]
    pub(super) fn get(&self, id: NonZeroU32) -> &T {
        &self.items[id.get() as usize - 1]
    }

    #[inline]
    pub(super) fn find(&self, hash: u32, matches: impl Fn(&T) -> bool) -> Option<NonZeroU32> {
        self.table.find(spread(hash), |&(id, other)| other == hash && matches(self.get(id))).map(|&(id, _)| id)
    }

    /// Adds an item that its caller will find by other means than its hash.
    #[inline]
    pub(super) fn add_unlisted(&mut self, item: T) -> NonZeroU32 {
        push(&mut self.items, item)
    }

    pub(super) fn insert(&mut self, hash: u32, item: T) -> NonZeroU32 {
        let id = push(&mut self.items, item);
        self.table.insert_unique(spread(hash), (id, hash), |&(_, hash)| spread(hash));
        id
    }

    #[inline]
    pub(super) fn intern(&mut self, hash: u32, matches: impl Fn(&T) -> bool, make: impl FnOnce() -> T) -> NonZeroU32 {
        let same = |&(id, other): &(NonZeroU32, u32)| other == hash && matches(&self.items[id.get() as usize - 1]);
        match self.table.entry(spread(hash), same, |&(_, hash)| spread(hash)) {
            Entry::Occupied(entry) => entry.get().0,
            Entry::Vacant(entry) => entry.insert((push(&mut self.items, make()), hash)).get().0,
        }
    }
}

#[inline]
fn push<T>(items: &mut Vec<T>, item: T) -> NonZeroU32 {
    items.push(item);
    u32::try_from(items.len()).ok().and_then(NonZeroU32::new).expect("a context holds fewer than 2^32 of each thing")
}

/// The table reads both ends of a 64-bit hash.
#[inline]
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

/// How large a type or attribute is when it is written out, and what it holds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    /// Roughly its bytes of text. A part that is printed as an alias counts as the alias.
    pub size: u32,
    pub depth: u16,
    pub flags: u8,
}

impl Extent {
    /// It is, or holds, something other than a location that is printed as an alias.
    pub const ALIAS: u8 = 1;
    /// It is, or holds, a location.
    pub const LOCATION: u8 = 2;
    /// Its text depends on what else is printed: it holds a resource, a distinct attribute or a type with a body.
    pub const STATEFUL: u8 = 4;
    /// It is itself printed as an alias.
    pub const NAMED: u8 = 8;
    /// It is, or holds, a symbol reference.
    pub const SYMBOL: u8 = 16;

    const LEAF: Extent = Extent { size: 4, depth: 1, flags: 0 };

    #[inline]
    pub(super) fn of_file_location(file: &[u8]) -> Extent {
        Extent::LEAF.with_bytes(file.len() + 3).aliased(Extent::LOCATION)
    }

    /// Returns the size of its alias if it has one, and otherwise its own.
    pub fn size_in_use(self) -> u32 {
        if self.flags & Extent::NAMED != 0 { 8 } else { self.size }
    }

    pub(super) fn holding(self, part: Extent) -> Extent {
        Extent {
            size: self.size.saturating_add(part.size_in_use()),
            depth: self.depth.max(part.depth.saturating_add(1)),
            flags: self.flags | part.flags & !Extent::NAMED,
        }
    }

    fn with_bytes(self, bytes: usize) -> Extent {
        Extent { size: self.size.saturating_add(u32::try_from(bytes).unwrap_or(u32::MAX)), ..self }
    }

    fn aliased(self, flag: u8) -> Extent {
        self.flagged(flag | Extent::NAMED)
    }

    pub(super) fn flagged(self, flags: u8) -> Extent {
        Extent { flags: self.flags | flags, ..self }
    }
}

impl Context {
    #[inline]
    pub(super) fn intern_type_with(
        &mut self,
        hash: u32,
        matches: impl Fn(&TypeKind) -> bool,
        make: impl FnOnce() -> TypeKind,
    ) -> Type {
        self.store.types.find(hash, |(kind, _)| matches(kind)).map_or_else(|| self.add_type(hash, make()), Type)
    }

    #[inline]
    pub(super) fn intern_attribute_with(
        &mut self,
        hash: u32,
        matches: impl Fn(&AttrKind) -> bool,
        make: impl FnOnce() -> AttrKind,
    ) -> Attribute {
        let found = self.store.attributes.find(hash, |(kind, _)| matches(kind));
        found.map_or_else(|| self.add_attribute(hash, make()), Attribute)
    }

    pub(super) fn add_type(&mut self, hash: u32, kind: TypeKind) -> Type {
        let extent = self.measure_type(&kind);
        self.store.flags |= extent.flags;
        let ty = Type(self.store.types.insert(hash, (kind, extent)));
        self.store.note_new(Held::Type(ty));
        if let Some((def, parameters)) = ty.as_def(self).filter(|(def, _)| def.has_derived_facts(self)) {
            let parameters = parameters.to_vec();
            self.derive(Held::Type(ty), def, &parameters);
        }
        ty
    }

    pub(super) fn add_attribute(&mut self, hash: u32, kind: AttrKind) -> Attribute {
        let extent = self.measure_attribute(&kind);
        // A location matters to the printer's search only when something else holds it.
        self.store.flags |=
            if matches!(kind, AttrKind::Location(_)) { extent.flags & !Extent::LOCATION } else { extent.flags };
        let attribute = Attribute(self.store.attributes.insert(hash, (kind, extent)));
        self.store.note_new(Held::Attribute(attribute));
        if let Some((def, parameters)) = attribute.as_def(self).filter(|(def, _)| def.has_derived_facts(self)) {
            let parameters = parameters.to_vec();
            self.derive(Held::Attribute(attribute), def, &parameters);
        }
        attribute
    }

    /// Tells the printer's search for aliases that an op holds `attribute` directly, which may be a location.
    #[inline]
    pub(crate) fn note_in_slot(&mut self, attribute: Attribute) {
        self.store.flags |= attribute.extent(self).flags;
    }

    fn measure(&self, types: &[Type], attributes: impl IntoIterator<Item = Attribute>) -> Extent {
        let types = types.iter().map(|ty| ty.extent(self));
        types.chain(attributes.into_iter().map(|attribute| attribute.extent(self))).fold(Extent::LEAF, Extent::holding)
    }

    fn measure_def(&self, def: crate::Def, parameters: &[Option<Attribute>]) -> Extent {
        let spec = def.spec(self);
        let extent = self.measure(&[], parameters.iter().flatten().copied()).with_bytes(spec.name.len());
        if spec.alias.is_some() { extent.aliased(Extent::ALIAS) } else { extent }
    }

    fn measure_affine(&self, names: u32, expressions: impl Iterator<Item = AffineExpr>) -> Extent {
        let bytes = expressions.fold(names as usize, |sum, expression| sum.saturating_add(expression.size(self)));
        Extent::LEAF.with_bytes(bytes).aliased(Extent::ALIAS)
    }

    fn measure_type(&self, kind: &TypeKind) -> Extent {
        match kind {
            TypeKind::Integer(..) | TypeKind::Index | TypeKind::Float(_) | TypeKind::None => Extent::LEAF,
            TypeKind::Complex(element) | TypeKind::UnrankedTensor(element) => self.measure(&[*element], None),
            // MLIR gives long tuples an alias.
            TypeKind::Tuple(items) if items.len() > 16 => self.measure(items, None).aliased(Extent::ALIAS),
            TypeKind::Tuple(items) => self.measure(items, None),
            TypeKind::Function(inputs, results) => {
                results.iter().map(|ty| ty.extent(self)).fold(self.measure(inputs, None), Extent::holding)
            }
            TypeKind::Vector { shape, element, .. } => self.measure(&[*element], None).with_bytes(2 * shape.len()),
            TypeKind::RankedTensor { shape, element, encoding } => {
                self.measure(&[*element], *encoding).with_bytes(2 * shape.len())
            }
            TypeKind::MemRef { shape, element, layout, memory_space } => {
                self.measure(&[*element], layout.iter().chain(memory_space).copied()).with_bytes(2 * shape.len())
            }
            TypeKind::UnrankedMemRef { element, memory_space } => self.measure(&[*element], *memory_space),
            TypeKind::Opaque { dialect, text } => {
                Extent::LEAF.with_bytes(dialect.text(self).len() + text.text(self).len())
            }
            TypeKind::Dialect(def, parameters) => self.measure_def(*def, parameters),
        }
    }

    fn measure_attribute(&self, kind: &AttrKind) -> Extent {
        let length = |names: &[Identifier]| names.iter().map(|name| name.text(self).len() + 3).sum::<usize>();
        let typed = |ty: &Type, bytes: usize| self.measure(&[*ty], None).with_bytes(bytes);
        match kind {
            AttrKind::Unit => Extent::LEAF,
            AttrKind::Integer(..) | AttrKind::Float(..) => Extent::LEAF.with_bytes(8),
            AttrKind::WideInteger(ty, value) => typed(ty, value.0.bits() as usize),
            AttrKind::String(text, ty) => typed(ty, length(&[*text])),
            AttrKind::Type(ty) => typed(ty, 0),
            AttrKind::Array(items) | AttrKind::WideDenseArray(_, items) => self.measure(&[], items.iter().copied()),
            AttrKind::Dictionary(entries) => {
                let names = entries.iter().map(|entry| length(&[entry.name])).sum();
                self.measure(&[], entries.iter().map(|entry| entry.value)).with_bytes(names)
            }
            AttrKind::SymbolRef(root, nested) => {
                Extent::LEAF.with_bytes(length(&[*root]) + length(nested)).flagged(Extent::SYMBOL)
            }
            AttrKind::DenseArray(ty, values) => typed(ty, 4 * values.len()),
            AttrKind::DenseElements(ty, bytes) => typed(ty, 2 * bytes.len()),
            AttrKind::DenseStrings(ty, strings) => typed(ty, length(strings)),
            AttrKind::DenseResource(ty, name) => typed(ty, length(&[*name])).flagged(Extent::STATEFUL),
            AttrKind::SparseElements { ty, indices, values } => self.measure(&[*ty], [*indices, *values]),
            AttrKind::AffineMap(map) => self.measure_affine(map.dimensions + map.symbols, map.results.iter().copied()),
            AttrKind::IntegerSet(set) => self.measure_affine(
                set.dimensions + set.symbols,
                set.constraints.iter().map(|&(expression, _)| expression),
            ),
            AttrKind::StridedLayout { strides, .. } => Extent::LEAF.with_bytes(4 * strides.len()),
            AttrKind::Distinct(_, Attribute::UNIT) => Extent::LEAF.flagged(Extent::STATEFUL),
            AttrKind::Distinct(_, held) => self.measure(&[], [*held]).aliased(Extent::ALIAS | Extent::STATEFUL),
            AttrKind::Location(location) => match location {
                LocationKind::Unknown => Extent::LEAF,
                LocationKind::File { file, .. } => Extent::of_file_location(file.text(self)),
                LocationKind::Name(name, child) => self.measure(&[], [*child]).with_bytes(length(&[*name])),
                LocationKind::CallSite { callee, caller } => self.measure(&[], [*callee, *caller]),
                LocationKind::Fused(parts, metadata) => self.measure(&[], parts.iter().chain(metadata).copied()),
            }
            .aliased(Extent::LOCATION),
            AttrKind::Opaque { dialect, text, ty } => typed(ty, length(&[*dialect, *text])),
            AttrKind::Dialect(def, parameters) => self.measure_def(*def, parameters),
        }
    }
}

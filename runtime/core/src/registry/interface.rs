//! Which ops, attributes and types have which interfaces in this context.

use std::any::Any;

use foldhash::HashMap;
use smallvec::SmallVec;

use super::Registry;
use crate::{AttrKind, Attribute, Context, Op, Type, TypeKind};

/// The table of a Rust interface's methods, whose type only generated code knows.
type Methods = &'static (dyn Any + Send + Sync);

/// The interned name of an interface, a trait or a clause.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Marker(usize);

/// Each marker under its qualified name (`::a::b::Sized`), and under the ends of that (`a::b::Sized` to `Sized`).
#[derive(Default)]
pub(super) struct Markers(HashMap<&'static str, SmallVec<[Marker; 1]>>);

impl Markers {
    fn intern(&mut self, qualified: &'static str) -> Marker {
        if let Some(known) = self.0.get(qualified) {
            return known[0];
        }
        let marker = Marker(self.0.len());
        let ends = qualified.match_indices("::").map(|(at, _)| &qualified[at + 2..]);
        std::iter::once(qualified).chain(ends).for_each(|name| self.0.entry(name).or_default().push(marker));
        marker
    }

    fn find(&self, held: &[Attached], name: &str) -> Option<Attached> {
        let meant = self.0.get(name).filter(|_| !held.is_empty())?;
        held.iter().find(|attached| meant.contains(&attached.marker)).copied()
    }
}

#[derive(Clone, Copy)]
pub(super) struct Attached {
    marker: Marker,
    methods: Option<Methods>,
}

impl Registry {
    /// Returns the markers of a definition, with those that have been attached to it.
    pub(super) fn markers_of(&mut self, target: &str, own: &[&'static str]) -> Vec<Attached> {
        let mut all = self.attached.get(target).cloned().unwrap_or_default();
        all.extend(own.iter().map(|name| Attached { marker: self.markers.intern(name), methods: None }));
        all
    }

    /// Tells whether any op that has been used, or any attribute or type, has a marker.
    pub(super) fn knows_marker(&self, name: &str) -> bool {
        self.markers.0.contains_key(name)
    }
}

impl Context {
    /// Gives an interface to an op (`builtin.module`), an attribute (`#omp.flags`) or a type (`!builtin.memref`).
    #[doc(hidden)]
    pub fn attach_interface(&mut self, target: &'static str, interface: &'static str, methods: Option<Methods>) {
        let def = self.def_named(target);
        let registry = &mut self.registry;
        let marker = registry.markers.intern(interface);
        let attach = |all: &mut Vec<Attached>| match all.iter_mut().find(|attached| attached.marker == marker) {
            Some(earlier) => earlier.methods = methods.or(earlier.methods),
            None => all.push(Attached { marker, methods }),
        };
        attach(registry.attached.entry(target).or_default());
        if let Some(name) = registry.op_names.get(target) {
            attach(&mut registry.ops[name.index()].attached);
        }
        if let Some(def) = def {
            attach(&mut registry.defs[def.index()].attached);
        }
    }

    fn attached_to_builtin(&self, kind: &str) -> &[Attached] {
        self.registry.attached.get(kind).map_or(&[], |all| all)
    }
}

macro_rules! holders {
    ($($holder:ident: $noun:literal),*) => {$(
        impl $holder {
            #[doc = concat!("Tells whether the ", $noun, " has an interface, or a trait that is only a name.")]
            ///
            /// `::a::Sized` is that one alone. `Sized` is any of that name, whatever its namespace.
            pub fn has_marker(self, cx: &Context, name: &str) -> bool {
                self.own_methods(cx, name).is_some()
            }

            /// Returns `None` if it lacks the interface, and else its own methods, if it has any.
            pub(crate) fn own_methods(self, cx: &Context, interface: &str) -> Option<Option<Methods>> {
                Some(cx.registry.markers.find(self.attached(cx), interface)?.methods)
            }
        }
    )*};
}

holders!(Op: "op", Type: "type", Attribute: "attribute");

impl Op {
    fn attached(self, cx: &Context) -> &[Attached] {
        &self.info(cx).attached
    }
}

impl Type {
    fn attached(self, cx: &Context) -> &[Attached] {
        cx.attached_to_builtin(match self.kind(cx) {
            TypeKind::Dialect(def, _) => return &def.info(cx).attached,
            TypeKind::Integer(..) => "!builtin.integer",
            TypeKind::Index => "!builtin.index",
            TypeKind::Float(_) => "!builtin.float",
            TypeKind::None => "!builtin.none",
            TypeKind::Complex(_) => "!builtin.complex",
            TypeKind::Tuple(_) => "!builtin.tuple",
            TypeKind::Function(..) => "!builtin.function",
            TypeKind::Vector { .. } => "!builtin.vector",
            TypeKind::RankedTensor { .. } => "!builtin.tensor",
            TypeKind::UnrankedTensor(_) => "!builtin.unranked_tensor",
            TypeKind::MemRef { .. } => "!builtin.memref",
            TypeKind::UnrankedMemRef { .. } => "!builtin.unranked_memref",
            TypeKind::Opaque { .. } => "!builtin.opaque",
        })
    }
}

impl Attribute {
    fn attached(self, cx: &Context) -> &[Attached] {
        cx.attached_to_builtin(match self.kind(cx) {
            AttrKind::Dialect(def, _) => return &def.info(cx).attached,
            AttrKind::Unit => "#builtin.unit",
            AttrKind::Integer(..) | AttrKind::WideInteger(..) => "#builtin.integer",
            AttrKind::Float(..) => "#builtin.float",
            AttrKind::String(..) => "#builtin.string",
            AttrKind::Type(_) => "#builtin.type",
            AttrKind::Array(_) => "#builtin.array",
            AttrKind::Dictionary(_) => "#builtin.dictionary",
            AttrKind::SymbolRef(..) => "#builtin.symbol_ref",
            AttrKind::AffineMap(_) => "#builtin.affine_map",
            AttrKind::StridedLayout { .. } => "#builtin.strided_layout",
            _ => return &[],
        })
    }
}

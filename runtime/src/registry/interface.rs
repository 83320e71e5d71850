//! Which ops, attributes and types have which interfaces in this context.

use std::any::Any;

use crate::{AttrKind, Attribute, Context, Op, Type, TypeKind};

/// The table of a Rust interface's methods, whose type only generated code knows.
type Methods = &'static (dyn Any + Send + Sync);

#[derive(Clone, Copy)]
pub(super) struct Attached {
    interface: &'static str,
    methods: Option<Methods>,
}

impl Context {
    /// Gives an interface to an op (`builtin.module`), an attribute (`#omp.flags`) or a type (`!builtin.memref`).
    #[doc(hidden)]
    pub fn attach_interface(&mut self, target: &'static str, interface: &'static str, methods: Option<Methods>) {
        let registry = &mut self.registry;
        let all = registry.attached.entry(target).or_default();
        match all.iter_mut().find(|attached| attached.interface == interface) {
            Some(earlier) => earlier.methods = methods.or(earlier.methods),
            None => all.push(Attached { interface, methods }),
        }
        if let Some(name) = registry.op_names.get(target) {
            registry.ops[name.index()].attached.clone_from(all);
        }
    }

    fn attached(&self, target: &str, interface: &str) -> Option<Attached> {
        find(self.registry.attached.get(target)?, interface)
    }
}

fn find(all: &[Attached], interface: &str) -> Option<Attached> {
    all.iter().find(|attached| attached.interface == interface).copied()
}

impl Op {
    /// Tells whether the op has an interface or a trait that is only a name, such as `LoopWrapperInterface`.
    pub fn has_marker(self, cx: &Context, name: &str) -> bool {
        let info = self.info(cx);
        info.spec.is_some_and(|spec| spec.markers.contains(&name)) || find(&info.attached, name).is_some()
    }

    #[doc(hidden)]
    pub fn interface_methods(self, cx: &Context, interface: &str) -> Option<Methods> {
        find(&self.info(cx).attached, interface)?.methods
    }
}

impl Type {
    /// Returns the name under which interfaces attach to types of this kind.
    fn class_name(self, cx: &Context) -> &'static str {
        match self.kind(cx) {
            TypeKind::Dialect(def, _) => def.name(cx),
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
        }
    }

    /// Tells whether the type has an interface or trait, such as `PointerLikeType`.
    pub fn has_marker(self, cx: &Context, name: &str) -> bool {
        matches!(self.kind(cx), TypeKind::Dialect(def, _) if def.spec(cx).markers.contains(&name))
            || cx.attached(self.class_name(cx), name).is_some()
    }

    #[doc(hidden)]
    pub fn interface_methods(self, cx: &Context, interface: &str) -> Option<Methods> {
        cx.attached(self.class_name(cx), interface)?.methods
    }
}

impl Attribute {
    /// Returns the name under which interfaces attach to attributes of this kind, or one that none attaches to.
    fn class_name(self, cx: &Context) -> &'static str {
        match self.kind(cx) {
            AttrKind::Dialect(def, _) => def.name(cx),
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
            _ => "",
        }
    }

    /// Tells whether the attribute has an interface or trait.
    pub fn has_marker(self, cx: &Context, name: &str) -> bool {
        matches!(self.kind(cx), AttrKind::Dialect(def, _) if def.spec(cx).markers.contains(&name))
            || cx.attached(self.class_name(cx), name).is_some()
    }

    #[doc(hidden)]
    pub fn interface_methods(self, cx: &Context, interface: &str) -> Option<Methods> {
        cx.attached(self.class_name(cx), interface)?.methods
    }
}

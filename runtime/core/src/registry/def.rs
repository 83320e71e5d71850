//! The attribute and type definitions of registered dialects.

use std::hash::BuildHasher;

use brogue_spec::{DefSpec, DefSyntax};

use super::Registry;
use crate::format::lacks_hooks;
use crate::hooks::{self, Hook};
use crate::{Attribute, Context};

/// An `AttrDef` or `TypeDef` that a context knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Def(u32);

type Key<'a> = (u8, &'a str, &'a str);

pub(crate) struct DefInfo {
    spec: &'static DefSpec,
    key: Key<'static>,
    /// Filled before the first instance is read or made.
    defaults: Option<Box<[Option<Attribute>]>>,
    pub(crate) syntax: Option<(hooks::ParseDef, hooks::PrintDef)>,
    pub(crate) verify: Option<hooks::VerifyDef>,
    pub(crate) interfaces: InterfaceHooks,
    is_kept_as_text: bool,
    pub(super) attached: Vec<super::interface::Attached>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct InterfaceHooks {
    pub alias: Option<hooks::OfInstance<String>>,
    pub typed: Option<hooks::OfInstance<crate::Type>>,
    pub shaped: Option<(hooks::OfInstance<crate::interface::Shape>, hooks::WithElementType)>,
}

impl Def {
    /// Returns the sigil, dialect and mnemonic, such as `!llvm.ptr`.
    pub fn name(self, cx: &Context) -> &'static str {
        self.spec(cx).name
    }

    /// Returns the dialect's name.
    pub fn dialect(self, cx: &Context) -> &'static str {
        self.info(cx).key.1
    }

    /// Returns the name within the dialect.
    pub fn mnemonic(self, cx: &Context) -> &'static str {
        self.info(cx).key.2
    }

    #[doc(hidden)]
    pub fn spec(self, cx: &Context) -> &'static DefSpec {
        self.info(cx).spec
    }

    pub(super) fn index(self) -> usize {
        self.0 as usize
    }

    /// Tells whether anything has to be worked out for each of its instances.
    pub(crate) fn has_derived_facts(self, cx: &Context) -> bool {
        let DefInfo { spec, interfaces: InterfaceHooks { alias, typed, shaped }, .. } = self.info(cx);
        spec.shaped_by.is_some() || alias.is_some() || typed.is_some() || shaped.is_some()
    }

    pub(crate) fn is_type(self, cx: &Context) -> bool {
        self.info(cx).key.0 == b'!'
    }

    /// Tells whether its syntax hooks are missing, so that instances stay opaque.
    pub(crate) fn is_kept_as_text(self, cx: &Context) -> bool {
        self.info(cx).is_kept_as_text
    }

    /// Interns an instance, with a type as a type attribute.
    pub(crate) fn instance(self, cx: &mut Context, parameters: &[Option<Attribute>]) -> Attribute {
        if self.is_type(cx) {
            let ty = cx.def_type(self, parameters);
            cx.type_attr(ty)
        } else {
            cx.def_attribute(self, parameters)
        }
    }

    /// Returns a parameter's default. [`Def::prepare`] has run.
    pub(crate) fn default(self, cx: &Context, parameter: usize) -> Option<Attribute> {
        self.info(cx).defaults.as_ref().and_then(|defaults| defaults[parameter])
    }

    /// Resolves the defaults, which the printer cannot do with its shared borrow.
    #[inline]
    pub(crate) fn prepare(self, cx: &mut Context) {
        if self.info(cx).defaults.is_none() {
            self.resolve_defaults(cx);
        }
    }

    #[cold]
    fn resolve_defaults(self, cx: &mut Context) {
        let parameters = self.spec(cx).parameters;
        // A default may be an instance of this very definition.
        cx.registry.defs[self.0 as usize].defaults = Some(vec![None; parameters.len()].into());
        let defaults = parameters.iter().map(|slot| cx.constant(slot.default?)).collect();
        cx.registry.defs[self.0 as usize].defaults = Some(defaults);
    }

    #[inline]
    pub(crate) fn info(self, cx: &Context) -> &DefInfo {
        &cx.registry.defs[self.0 as usize]
    }
}

impl Context {
    /// Finds a definition by its sigil (`#` or `!`), dialect and mnemonic.
    pub(crate) fn find_def(&self, sigil: u8, dialect: &str, mnemonic: &str) -> Option<Def> {
        let key = (sigil, dialect, mnemonic);
        self.registry.def_names.find(self.registry.hasher.hash_one(mnemonic), |def| def.info(self).key == key).copied()
    }

    /// Returns the mnemonics of a dialect's attributes or types.
    pub(crate) fn mnemonics(&self, sigil: u8, dialect: &str) -> impl Iterator<Item = &'static str> {
        self.registry
            .defs
            .iter()
            .map(|def| def.key)
            .filter(move |key| (key.0, key.1) == (sigil, dialect))
            .map(|key| key.2)
    }

    /// Finds a definition by its full name, such as `!llvm.ptr`.
    pub fn def_named(&self, name: &str) -> Option<Def> {
        let (sigil, dialect, mnemonic) = split(name)?;
        self.find_def(sigil, dialect, mnemonic)
    }
}

impl Registry {
    /// Forgets the names of a dialect's definitions. Instances that were made keep theirs.
    pub(super) fn remove_defs(&mut self, dialect: &str) {
        self.def_names.retain(|def| self.defs[def.index()].key.1 != dialect);
    }

    pub(super) fn add_def(&mut self, spec: &'static DefSpec) {
        let key = split(spec.name).expect("the generator names a definition by sigil, dialect and mnemonic");
        let attached = self.markers_of(spec.name, spec.markers);
        let mut info = DefInfo {
            spec,
            key,
            defaults: None,
            syntax: None,
            verify: None,
            is_kept_as_text: false,
            interfaces: InterfaceHooks::default(),
            attached,
        };
        for &hook in self.hooks.get(spec.name).into_iter().flatten() {
            match hook {
                Hook::DefSyntax(parse, print) => info.syntax = Some((parse, print)),
                Hook::VerifyDef(verify) => info.verify = Some(verify),
                Hook::Alias(alias) => info.interfaces.alias = Some(alias),
                Hook::Typed(typed) => info.interfaces.typed = Some(typed),
                Hook::Shaped(shape, replace) => info.interfaces.shaped = Some((shape, replace)),
                _ => {}
            }
        }
        info.is_kept_as_text = match spec.syntax {
            DefSyntax::Hook => info.syntax.is_none(),
            DefSyntax::Format(elements) => {
                lacks_hooks(elements, |name| self.hooks.get(name).map_or(&[], |hooks| hooks))
            }
        };
        let def = Def(u32::try_from(self.defs.len()).expect("definitions are fewer than records"));
        self.defs.push(info);
        let rehash = |def: &Def| self.hasher.hash_one(self.defs[def.0 as usize].key.2);
        self.def_names.insert_unique(self.hasher.hash_one(key.2), def, rehash);
    }
}

pub(crate) fn split(name: &str) -> Option<Key<'_>> {
    let dot = name.bytes().position(|byte| byte == b'.')?;
    Some((name.as_bytes()[0], name.get(1..dot)?, &name[dot + 1..]))
}

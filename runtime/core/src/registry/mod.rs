//! What a context knows of dialects.
//!
//! Registering only files names. An op's or a definition's details are resolved when it is first used.

mod class;
mod constant;
mod def;
mod interface;
mod op_name;
mod rules;
mod slot_index;

use brogue_spec::{Constant, DialectSpec, OpSpec};
use foldhash::HashMap;
use smallvec::SmallVec;

pub use def::Def;
pub(crate) use def::split as split_def_name;
pub(crate) use op_name::{OpHooks, OpInfo, OpName, clauses};

use crate::hooks::Hook;
use crate::{Attribute, Context};

#[derive(Default)]
pub(crate) struct Registry {
    dialects: HashMap<&'static str, &'static DialectSpec>,
    pub(crate) op_specs: HashMap<&'static str, &'static OpSpec>,
    hooks: HashMap<&'static str, SmallVec<[Hook; 1]>>,
    op_names: HashMap<Box<str>, OpName>,
    ops: Vec<OpInfo>,
    /// Keyed by sigil, dialect and mnemonic.
    def_names: hashbrown::HashTable<Def>,
    defs: Vec<def::DefInfo>,
    markers: interface::Markers,
    /// The interfaces that dialects have given to what others define, by the name of that.
    attached: HashMap<&'static str, Vec<interface::Attached>>,
    constants: HashMap<Constant, Option<Attribute>>,
    pub(crate) rules: rules::Rules,
    pub(crate) holders: crate::rewrite::ConstantHolders,
    pub(crate) candidates: Option<crate::rewrite::Candidates>,
    /// For the ops of a name, the op of their dialect that only jumps.
    pub(crate) jumps: HashMap<OpName, Option<OpName>>,
    hasher: foldhash::fast::RandomState,
    allows_unregistered: bool,
}

impl Registry {
    fn remove_dialect(&mut self, dialect: &str) {
        let is_other = |name: &str| dialect_of(name.trim_start_matches(['#', '!'])) != dialect;
        self.op_specs.retain(|name, _| is_other(name));
        self.hooks.retain(|name, _| is_other(name));
        self.attached.retain(|name, _| is_other(name));
        self.remove_defs(dialect);
        self.rules.remove(dialect);
    }

    fn file_hooks(&mut self, hooks: &[(&'static str, Hook)]) {
        hooks.iter().for_each(|&(owner, hook)| self.hooks.entry(owner).or_default().push(hook));
    }
}

impl Context {
    /// Adds a dialect with its hooks, unless one of that name is here to stay. Generated `register` functions call it.
    #[doc(hidden)]
    pub fn register_dialect(&mut self, dialect: &'static DialectSpec, hooks: &[(&'static str, Hook)]) {
        match self.dialect(dialect.name) {
            Some(earlier) if earlier.gives_way && !dialect.gives_way => self.registry.remove_dialect(dialect.name),
            Some(_) => return,
            None => {}
        }
        let registry = &mut self.registry;
        registry.dialects.insert(dialect.name, dialect);
        registry.file_hooks(hooks);
        registry.op_specs.extend(dialect.ops.iter().map(|&op| (op.name, op)));
        // Names and constants that were met before this dialect must be resolved again.
        registry.op_names.retain(|name, _| dialect_of(name) != dialect.name);
        registry.constants.clear();
        registry.holders.clear();
        registry.candidates = None;
        for def in dialect.attributes.iter().chain(dialect.types) {
            registry.add_def(def);
        }
        for attachment in dialect.attachments {
            self.attach_interface(attachment.target, attachment.interface, None);
        }
    }

    /// Tells whether a dialect is registered.
    pub fn has_dialect(&self, name: &str) -> bool {
        self.registry.dialects.contains_key(name)
    }

    /// Tells whether no dialect, hook or rule of a user's can have a say in a pass.
    pub(crate) fn has_only_bundled_definitions(&self) -> bool {
        self.registry.dialects.values().all(|dialect| dialect.is_bundled)
            && self.registry.rules.of_users().next().is_none()
    }

    /// Tells whether a dialect is registered that another of its name would replace.
    #[doc(hidden)]
    pub fn dialect_gives_way(&self, name: &str) -> bool {
        self.dialect(name).is_some_and(|dialect| dialect.gives_way)
    }

    /// Tells whether a registered dialect defines an op of this name.
    pub fn defines_op(&self, name: &str) -> bool {
        self.registry.op_specs.contains_key(name)
    }

    /// Sets whether ops, attributes and types of unknown dialects are accepted and passed through.
    pub fn allow_unregistered_dialects(&mut self, allow: bool) {
        self.registry.allows_unregistered = allow;
    }

    /// Tells whether ops, attributes and types of unknown dialects are accepted.
    pub fn allows_unregistered_dialects(&self) -> bool {
        self.registry.allows_unregistered
    }

    /// Returns the registered dialects, in no order.
    #[doc(hidden)]
    pub fn dialects(&self) -> impl Iterator<Item = &'static DialectSpec> {
        self.registry.dialects.values().copied()
    }

    pub(crate) fn dialect(&self, name: &str) -> Option<&'static DialectSpec> {
        self.registry.dialects.get(name).copied()
    }

    /// Returns the hooks that are filed under a name.
    pub(crate) fn hooks(&self, owner: &str) -> &[Hook] {
        self.registry.hooks.get(owner).map_or(&[], |hooks| hooks)
    }
}

/// Returns what comes before the first dot.
pub(crate) fn dialect_of(name: &str) -> &str {
    name.split_once('.').map_or(name, |(dialect, _)| dialect)
}

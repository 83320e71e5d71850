//! The rules that a context knows.

use std::sync::OnceLock;

use brogue_spec::{RuleSet, RuleSpec};
use foldhash::HashMap;

use crate::hooks::Hook;
use crate::{Context, Pass};

#[derive(Default)]
pub(crate) struct Rules {
    sets: Vec<&'static RuleSet>,
    /// The canonical ones, by the name of their root.
    canonical: OnceLock<HashMap<&'static str, Vec<&'static RuleSpec>>>,
}

impl Rules {
    pub(super) fn remove(&mut self, name: &str) {
        self.sets.retain(|set| set.name != name);
        self.canonical.take();
    }

    /// Lists each rule once, though the file that has it may be part of several modules.
    fn each(&self, is_wanted: impl Fn(&RuleSet) -> bool) -> impl Iterator<Item = &'static RuleSpec> {
        let mut seen = foldhash::HashSet::default();
        let all = self.sets.iter().filter(move |set| is_wanted(set)).flat_map(|set| set.rules).copied();
        all.filter(move |rule| seen.insert((rule.name, rule.place)))
    }

    pub(crate) fn of_users(&self) -> impl Iterator<Item = &'static RuleSpec> {
        self.each(|set| !set.is_bundled)
    }

    pub(crate) fn canonical(&self, root: &str) -> &[&'static RuleSpec] {
        let by_root = self.canonical.get_or_init(|| {
            let mut by_root: HashMap<_, Vec<_>> = HashMap::default();
            self.each(|_| true)
                .filter(|rule| rule.is_canonical)
                .for_each(|rule| by_root.entry(rule.root).or_default().push(rule));
            by_root
        });
        by_root.get(root).map_or(&[], Vec::as_slice)
    }
}

impl Context {
    /// Adds rules with their hooks, and the passes that apply them. Generated `register` functions call it.
    ///
    /// A bundled pass takes no other's place.
    #[doc(hidden)]
    pub fn register_rules(&mut self, set: &'static RuleSet, hooks: &[(&'static str, Hook)]) {
        let is_known = self.registry.rules.sets.iter().any(|&known| std::ptr::eq(known, set));
        if is_known {
            return;
        }
        self.registry.rules.sets.push(set);
        self.registry.rules.canonical.take();
        self.registry.candidates = None;
        self.registry.file_hooks(hooks);
        for spec in set.passes {
            if !set.is_bundled || self.passes.iter().all(|own| own.name() != spec.pass.name) {
                self.register_pass(Pass::of_rules(spec));
            }
        }
    }

    /// Tells whether this very dialect is registered, and not another of its name.
    #[doc(hidden)]
    pub fn has_this_dialect(&self, dialect: &'static brogue_spec::DialectSpec) -> bool {
        self.dialect(dialect.name).is_some_and(|known| std::ptr::eq(known, dialect))
    }
}

//! What may match the ops of each name, in the order to try.

use std::ops::Range;

use brogue_spec::RuleSpec;

use super::sieve::Sieve;
use super::{Patterns, flow, rule};
use crate::hooks::Canonicalize;
use crate::registry::OpName;
use crate::{Context, Result};

#[derive(Clone, Copy)]
pub(super) enum Candidate {
    Rule(&'static RuleSpec, Sieve),
    /// By its index.
    Pattern(usize),
    /// With its name in a trace.
    Step(&'static str, Canonicalize),
}

/// The candidates of the names that have been met. The context keeps those of the canonical set from run to run.
#[derive(Default)]
pub(crate) struct Candidates {
    by_name: Vec<Option<Range<usize>>>,
    pub(super) all: Vec<Candidate>,
}

impl Candidates {
    /// Returns the places in `all` of a name's.
    #[inline]
    pub(super) fn of(&mut self, cx: &mut Context, name: OpName, patterns: &Patterns<'_>) -> Result<Range<usize>> {
        match self.by_name.get(name.index()) {
            Some(Some(known)) => Ok(known.clone()),
            _ => self.add(cx, name, patterns),
        }
    }

    #[cold]
    fn add(&mut self, cx: &mut Context, name: OpName, patterns: &Patterns<'_>) -> Result<Range<usize>> {
        let Patterns { patterns, rules, is_canonical, .. } = patterns;
        let own = &*cx.op_info(name).name;
        let canonical = if *is_canonical { cx.registry.rules.canonical(own) } else { &[] };
        canonical.iter().try_for_each(|spec| rule::check_runnable(cx, spec))?;
        let rules: Vec<&'static RuleSpec> =
            canonical.iter().chain(rules.iter().filter(|spec| spec.root == own)).copied().collect();
        let mut found: Vec<(i32, Candidate)> = rules
            .into_iter()
            .filter_map(|spec| Some((spec.benefit, Candidate::Rule(spec, Sieve::of(cx, spec)?))))
            .collect();
        let info = cx.op_info(name);
        if *is_canonical {
            found.extend(info.hooks.canonicalize.map(|step| (1, Candidate::Step("canonicalizer", step))));
            if info.hooks.pick.is_some() || info.spec.is_some_and(|spec| !spec.successors.is_empty()) {
                found.push((i32::MAX, Candidate::Step("constant choice", flow::make_constant_choice)));
            }
        }
        let fitting =
            patterns.iter().enumerate().filter(|(_, pattern)| pattern.root.is_none_or(|root| *root == *info.name));
        found.extend(fitting.map(|(index, pattern)| (pattern.benefit, Candidate::Pattern(index))));
        found.sort_by_key(|&(benefit, _)| std::cmp::Reverse(benefit));
        let places = self.all.len()..self.all.len() + found.len();
        self.all.extend(found.into_iter().map(|(_, candidate)| candidate));
        self.by_name.resize(self.by_name.len().max(name.index() + 1), None);
        Ok(self.by_name[name.index()].insert(places).clone())
    }
}

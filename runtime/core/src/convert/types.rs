//! How types change in a conversion.

use std::cell::RefCell;

use brogue_support::with_stack;
use foldhash::HashMap;

use crate::{Builder, Context, Type, Value};

type Rule<'a> = dyn Fn(&mut Context, &TypeConverter<'_>, Type) -> Option<Type> + 'a;
type Test<'a> = dyn Fn(&Context, Type) -> bool + 'a;
type Bridge<'a> = dyn Fn(&mut Builder<'_>, Value, Type) -> Option<Value> + 'a;

/// Gives each type the one that takes its place. A type that it gives must convert to itself.
#[derive(Default)]
pub struct TypeConverter<'a> {
    rules: Vec<Box<Rule<'a>>>,
    accepts: Option<Box<Test<'a>>>,
    pub(super) bridge: Option<Box<Bridge<'a>>>,
    known: RefCell<HashMap<Type, Option<Type>>>,
}

impl<'a> TypeConverter<'a> {
    /// Makes one that keeps every type.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a rule, which is lent the converter for a type's parts. The first that answers counts.
    #[must_use]
    pub fn with(mut self, rule: impl Fn(&mut Context, &TypeConverter<'_>, Type) -> Option<Type> + 'a) -> Self {
        self.rules.push(Box::new(rule));
        self
    }

    /// Has it keep a type that no rule converts only where `test` holds. The others have no conversion.
    #[must_use]
    pub fn keeping_only(self, test: impl Fn(&Context, Type) -> bool + 'a) -> Self {
        Self { accepts: Some(Box::new(test)), ..self }
    }

    /// Has `bridge` make ops in place of each cast that is left at the end. It is given a value and the wanted type.
    #[must_use]
    pub fn casting_with(self, bridge: impl Fn(&mut Builder<'_>, Value, Type) -> Option<Value> + 'a) -> Self {
        Self { bridge: Some(Box::new(bridge)), ..self }
    }

    /// Returns what a type becomes, unless it has no conversion.
    pub fn convert(&self, cx: &mut Context, ty: Type) -> Option<Type> {
        if self.rules.is_empty() && self.accepts.is_none() {
            return Some(ty);
        }
        if let Some(&known) = self.known.borrow().get(&ty) {
            return known;
        }
        let by_rule = with_stack(|| self.rules.iter().find_map(|rule| rule(cx, self, ty)));
        let converted = by_rule.or_else(|| self.accepts.as_ref().is_none_or(|accepts| accepts(cx, ty)).then_some(ty));
        self.known.borrow_mut().insert(ty, converted);
        converted
    }
}

impl std::fmt::Debug for TypeConverter<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("TypeConverter").finish_non_exhaustive()
    }
}

//! Checks that a format leaves out nothing that it must name.

use brogue_spec::Part;

use super::{Class, Resolver, Use};
use crate::ods::format::item::{Item, Kind};

impl Resolver<'_, '_, '_> {
    pub(super) fn check_coverage(&mut self, items: &[Item<'_>]) {
        let (scope, whole) = (self.scope, self.report.whole());
        let missing = |what: &str| format!("the assembly format of `{}` leaves out {what}", scope.spec.name);
        if !scope.is_def && self.uses.any(Class::AttrDict).is_none() {
            let error = self.report.error(whole, missing("`attr-dict`"));
            self.report.push(error.help("add `attr-dict`, which holds the attributes that have no other place"));
        }
        let lacks_clauses =
            self.clauses.is_some_and(|list| !list.is_empty()) && self.uses.any(Class::Clauses).is_none();
        for part in scope.parts() {
            let is_needed = match part {
                Part::Result(_) => false,
                Part::Slot(slot) => scope.is_def && !scope.may_be_absent(part) && scope.self_type != Some(slot),
                _ => true,
            };
            if is_needed && self.uses.covering(Use::of(part)).is_none() {
                let help = match (scope.name(part), part) {
                    (_, Part::Operand(_)) if lacks_clauses => "add `clauses`".to_owned(),
                    ("", _) => "give it a name, and add that".to_owned(),
                    (name, _) => format!("add `${name}`"),
                };
                let error = self.report.error(whole, missing(&scope.describe(part)));
                self.report.push(error.label(scope.span(part), "declared here").help(help));
            }
        }
        if let Some(part) = scope.self_type.map(Part::Slot)
            && let Some(place) = self.uses.exactly(Use::of(part))
            && !scope.may_be_absent(part)
        {
            self.refuse_part::<()>(place, part, "is the attribute's own type, which is written after the format");
        }
        for (first, second) in items.iter().zip(items.iter().skip(1)) {
            if let (Kind::Struct(entries), Kind::Literal(",")) = (&first.kind, &second.kind)
                && entries.iter().any(|entry| scope.may_be_absent(Part::Slot(entry.0)))
            {
                let error =
                    self.report.error(second.place, "a comma may not follow a `struct` with optional parameters");
                self.report.push(error.label(self.report.span(first.place), "this would read it as its own"));
            }
        }
    }
}

//! Resolves `oilist` and `clauses`.

use brogue_spec::{Part, TypeList};
use foldhash::{HashMap, HashSet};

use super::{Class, Resolver, Use};
use crate::ods::format::item::{Clause, Item, Kind};
use crate::ods::format::report::Place;
use crate::ods::format::syntax::{self, Node};

impl<'a> Resolver<'_, 'a, '_> {
    pub(super) fn oilist(&mut self, clauses: &[Vec<Node<'a>>], place: Place) -> Kind<'a> {
        Kind::Oilist(clauses.iter().filter_map(|nodes| self.clause(nodes, false, place)).collect())
    }

    /// Resolves the `clauses` directive from the formats of the op's clauses.
    pub(super) fn clause_list(&mut self, place: Place) -> Option<Kind<'a>> {
        let Some(inputs) = self.clauses else {
            let error = self.report.error(place, "`clauses` may only be used in the format of a `ClauseOp`");
            self.report.push(error.help("include `brogue/Clause.td`, or spell the clauses out in an `oilist`"));
            return None;
        };
        self.take(Use::all(Class::Clauses), place)?;
        let mut clauses = Vec::new();
        for (source, input) in (1..).zip(inputs) {
            let text = self.report.source(source);
            if !text.trim().is_empty() {
                let whole = Place { source, start: 0, end: text.len() };
                for nodes in syntax::clause(source, self.report).unwrap_or_default() {
                    clauses.extend(self.clause(&nodes, input.required, whole));
                }
            }
        }
        let mut keywords = HashMap::default();
        for clause in &clauses {
            let place = clause.items[0].place;
            if let Some(earlier) = keywords.insert(clause.keyword, place) {
                let message = format!("two clauses of `{}` open with `{}`", self.scope.spec.name, clause.keyword);
                self.report.push(self.report.error(place, message).label(self.report.span(earlier), "the first"));
            }
        }
        clauses.sort_by_cached_key(binds);
        Some(Kind::Clauses(clauses))
    }

    fn clause(&mut self, nodes: &[Node<'a>], required: bool, list: Place) -> Option<Clause<'a>> {
        let mut items = self.sequence(nodes);
        if items.len() < nodes.len() {
            return None;
        }
        let Some(&Item { kind: Kind::Literal(keyword), .. }) = items.first() else {
            let place = items.first().map_or(list, |item| item.place);
            return self.report.refuse(place, "a clause must open with a keyword in backticks");
        };
        let (mut anchor, mut seen) = (Vec::new(), HashSet::default());
        for item in &items {
            item.walk(&mut |item| {
                for (part, only_types) in item.parts() {
                    // MLIR does not look inside `type(...)` here.
                    if !required && (!only_types || matches!(item.kind, Kind::FunctionalType(..))) {
                        self.check_optional(part, item.place, list.source > 0);
                    }
                    if seen.insert(part) {
                        anchor.push(part);
                    }
                }
                if is_collective(item) {
                    anchor.extend(self.scope.parts().filter(|&part| covers(item, part) && seen.insert(part)));
                }
            });
        }
        // A list has no empty form, so its operand alone says whether the clause is there.
        if let Some(operand) = items.iter().find_map(listed_operand).filter(|_| list.source > 0) {
            anchor = vec![operand];
        }
        if let [_, only] = &mut items[..]
            && let Kind::Variable(part @ Part::Slot(slot)) = only.kind
            && self.scope.is_unit(part)
        {
            only.kind = Kind::Flag(slot);
        }
        Some(Clause { keyword, items, anchor, required })
    }

    /// Checks that a part can be left out with the clause that holds it.
    fn check_optional(&mut self, part: Part, place: Place, could_be_required: bool) -> Option<()> {
        match part {
            Part::Region(_) => Some(()),
            Part::Successor(_) => self.refuse_part(place, part, "may not be in a clause"),
            _ if self.scope.may_be_absent(part) => Some(()),
            _ if could_be_required => {
                self.refuse_part(place, part, "is always there, so its clause must be `required`")
            }
            _ => self.refuse_part(place, part, "is always there, so it may not be in an `oilist`"),
        }
    }
}

fn listed_operand(item: &Item<'_>) -> Option<Part> {
    let (Kind::Each(items) | Kind::Bind(_, items)) = &item.kind else { return None };
    items.iter().find_map(|item| match item.kind {
        Kind::Variable(part @ Part::Operand(_)) => Some(part),
        _ => None,
    })
}

fn is_collective(item: &Item<'_>) -> bool {
    [Part::Operand(0), Part::Result(0), Part::Region(0), Part::Successor(0)].into_iter().any(|part| covers(item, part))
}

/// Tells whether an item prints a part without naming it.
fn covers(item: &Item<'_>, part: Part) -> bool {
    let has =
        |list| matches!((list, part), (TypeList::Operands, Part::Operand(_)) | (TypeList::Results, Part::Result(_)));
    match item.kind {
        Kind::Operands => has(TypeList::Operands),
        Kind::Regions => matches!(part, Part::Region(_)),
        Kind::Successors => matches!(part, Part::Successor(_)),
        Kind::Types { list, .. } => has(list),
        Kind::FunctionalType(inputs, results) => has(inputs) || has(results),
        _ => false,
    }
}

fn binds(clause: &Clause<'_>) -> bool {
    let mut found = false;
    clause.items.iter().for_each(|item| item.walk(&mut |item| found |= matches!(item.kind, Kind::Bind(..))));
    found
}

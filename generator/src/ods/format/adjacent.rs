//! Refuses the neighbours that mlir-tblgen calls ambiguous.

use brogue_spec::{Part, Repr};
use foldhash::{HashMap, HashSet};

use super::item::{Item, Kind};
use super::report::{Place, Report};
use super::scope::Scope;

pub(super) fn check(items: &[Item<'_>], scope: &Scope<'_>, untyped_slots: &[u16], report: &mut Report<'_, '_>) {
    let untyped: HashSet<u16> = untyped_slots.iter().copied().collect();
    let takes_a_type = |item: &Item<'_>| match item.kind {
        Kind::Variable(Part::Slot(slot)) | Kind::QualifiedSlot(slot) => {
            untyped.contains(&slot) && !matches!(scope.slot(slot).repr, Repr::Typed(_))
        }
        _ => false,
    };
    for (attribute, colon) in neighbours(items, scope, takes_a_type, |item| matches!(item.kind, Kind::Literal(":"))) {
        let message = format!("this `:` would be read as the start of the type of {}", report.quote(attribute));
        let error = report.error(colon, message).label(report.span(attribute), "this may be any attribute");
        report.push(error.help("put something between them, or give the attribute a narrower constraint"));
    }

    let is_bare_dictionary = |item: &Item<'_>| matches!(item.kind, Kind::AttrDict { keyword: false });
    let is_region = |item: &Item<'_>| matches!(item.kind, Kind::Variable(Part::Region(_)));
    for (dictionary, region) in neighbours(items, scope, is_bare_dictionary, is_region) {
        let message = format!("region {} may not follow `attr-dict`, since both open with `{{`", report.quote(region));
        let error = report.error(region, message).label(report.span(dictionary), "this would read the region's `{`");
        report.push(error.help("write `attr-dict-with-keyword`, or put the region first"));
    }

    check_clause_keywords(items, report);
}

/// Returns the pairs of a left and a right item that have nothing certain between them.
fn neighbours(
    items: &[Item<'_>],
    scope: &Scope<'_>,
    is_left: impl Fn(&Item<'_>) -> bool,
    is_right: impl Fn(&Item<'_>) -> bool,
) -> Vec<(Place, Place)> {
    let mut search = Search { scope, is_left: &is_left, is_right: &is_right, pairs: Vec::new() };
    search.scan(items, false, None);
    search.pairs.reverse();
    search.pairs
}

struct Search<'s> {
    scope: &'s Scope<'s>,
    is_left: &'s dyn Fn(&Item<'_>) -> bool,
    is_right: &'s dyn Fn(&Item<'_>) -> bool,
    pairs: Vec<(Place, Place)>,
}

impl Search<'_> {
    /// Walks backwards from `next`, the right item that may follow these. Returns the one that they may open with.
    fn scan(&mut self, items: &[Item<'_>], first_is_certain: bool, mut next: Option<Place>) -> Option<Place> {
        for (index, item) in items.iter().enumerate().rev() {
            if let Some(right) = next.filter(|_| (self.is_left)(item)) {
                self.pairs.push((item.place, right));
            }
            next = match &item.kind {
                _ if (self.is_right)(item) => Some(item.place),
                Kind::Group(group) => {
                    let otherwise = self.scan(&group.otherwise, false, next);
                    self.scan(&group.then, true, next).or(otherwise).or(next)
                }
                _ if first_is_certain && index == 0 => None,
                _ => next.filter(|_| self.may_be_empty(item)),
            };
        }
        next
    }

    fn may_be_empty(&self, item: &Item<'_>) -> bool {
        match item.kind {
            Kind::Variable(part) => self.scope.may_be_absent(part),
            Kind::QualifiedSlot(slot) => self.scope.may_be_absent(Part::Slot(slot)),
            Kind::AttrDict { .. } => true,
            _ => item.is_whitespace(),
        }
    }
}

/// Refuses a keyword of an `oilist` that the element after it also opens with.
fn check_clause_keywords(items: &[Item<'_>], report: &mut Report<'_, '_>) {
    let mut keywords: HashMap<&str, Place> = HashMap::default();
    for item in items {
        let (opening, is_list): (Vec<_>, _) = match &item.kind {
            Kind::Oilist(clauses) | Kind::Clauses(clauses) => {
                (clauses.iter().map(|clause| (clause.keyword, clause.items[0].place)).collect(), true)
            }
            &Kind::Literal(text) => (vec![(text, item.place)], false),
            _ => (Vec::new(), false),
        };
        for (keyword, place) in &opening {
            if let Some(&earlier) = keywords.get(keyword) {
                let error =
                    report.error(*place, format!("`{keyword}` would be read as a clause of the list before it"));
                report.push(error.label(report.span(earlier), "the clause is here"));
            }
        }
        if is_list {
            keywords.extend(opening);
        } else {
            keywords = HashMap::default();
        }
    }
}

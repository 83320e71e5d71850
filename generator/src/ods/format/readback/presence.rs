//! Finds what a format prints only sometimes, though the parser always needs it.

use brogue_spec::Part;
use foldhash::HashMap;

use crate::ods::format::item::{Item, Kind};
use crate::ods::format::report::{Place, Report};
use crate::ods::format::resolve::{Class, Use, Uses};
use crate::ods::format::scope::Scope;

pub(super) fn check(items: &[Item<'_>], scope: &Scope<'_>, uses: &Uses, report: &mut Report<'_, '_>) {
    let mut walk = Walk { scope, report, branches: Vec::new(), in_clause: false, halves: HashMap::default() };
    walk.sequence(items);
    if let Some(place) = uses.exactly(Use::all(Class::OperandType)) {
        scope.parts().filter(|part| matches!(part, Part::Operand(_))).for_each(|part| walk.pair(part, None, place));
    }
    check_unprinted(scope, uses, report);
}

/// Warns of the slots that neither the format nor a dictionary prints.
fn check_unprinted(scope: &Scope<'_>, uses: &Uses, report: &mut Report<'_, '_>) {
    for part in scope.parts().filter(|&part| uses.exactly(Use::of(part)).is_none()) {
        let Part::Slot(slot) = part else { continue };
        let is_lost = match scope.is_def {
            true => scope.self_type != Some(slot),
            false => scope.slot(slot).is_property && uses.any(Class::PropDict).is_none(),
        };
        if is_lost {
            let message =
                format!("this format never prints {}, so its value cannot be read back", scope.describe(part));
            let help = format!("add `${}`{}", scope.name(part), if scope.is_def { "" } else { " or `prop-dict`" });
            report.push(report.warning(report.whole(), message).label(scope.span(part), "declared here").help(help));
        }
    }
}

/// A branch of an optional group.
#[derive(Clone, Copy, PartialEq)]
struct Branch<'i> {
    group: Place,
    /// It is printed whenever one of these is present.
    anchor: &'i [Part],
    is_else: bool,
}

struct Walk<'w, 'i, 'a, 'd> {
    scope: &'w Scope<'w>,
    report: &'w mut Report<'a, 'd>,
    branches: Vec<Branch<'i>>,
    in_clause: bool,
    /// For each operand, where its values or its types are written, whichever came first, and what may hide them.
    halves: HashMap<Part, (Option<Branch<'i>>, Place)>,
}

impl<'i> Walk<'_, 'i, '_, '_> {
    fn sequence(&mut self, items: &'i [Item<'_>]) {
        items.iter().for_each(|item| self.item(item));
    }

    fn item(&mut self, item: &'i Item<'_>) {
        match &item.kind {
            Kind::Group(group) => {
                for (items, is_else) in [(&group.then, false), (&group.otherwise, true)] {
                    let anchor = if is_else == group.inverted { &group.anchor[..] } else { &[] };
                    self.branches.push(Branch { group: item.place, anchor, is_else });
                    self.sequence(items);
                    self.branches.pop();
                }
            }
            Kind::Oilist(clauses) | Kind::Clauses(clauses) => {
                let outer = std::mem::replace(&mut self.in_clause, true);
                clauses.iter().for_each(|clause| self.sequence(&clause.items));
                self.in_clause = outer;
            }
            Kind::Each(items) | Kind::Bind(_, items) => {
                self.check_list(item, items);
                self.sequence(items);
            }
            _ => item.parts().into_iter().for_each(|(part, _)| self.part(part, item)),
        }
    }

    fn part(&mut self, part: Part, item: &Item<'_>) {
        let hidden_by = self.branches.iter().rev().find(|branch| !branch.anchor.contains(&part)).copied();
        if let Part::Operand(_) = part {
            self.pair(part, hidden_by, item.place);
        }
        if let (Part::Result(_), Some(branch), false) = (part, hidden_by, matches!(item.kind, Kind::Custom(..))) {
            let message = format!("{} cannot be read back where this group is not printed", self.scope.describe(part));
            let warning = self.report.warning(item.place, message).label(self.report.span(branch.group), "the group");
            self.report.push(warning.help("give its type a group of its own, as the anchor"));
        }
        // A hook may well make up what it does not read.
        if let (Part::Slot(_), Some(branch), false) =
            (part, self.branches.last(), matches!(item.kind, Kind::Custom(..)))
            && !self.scope.may_be_absent(part)
        {
            let message =
                format!("{} is required, but cannot be read back without this group", self.scope.describe(part));
            let warning = self.report.warning(item.place, message);
            self.report.push(warning.label(self.report.span(branch.group), "this is not always printed"));
        }
    }

    /// Checks that an operand's values and its types are printed together or not at all.
    fn pair(&mut self, operand: Part, hidden_by: Option<Branch<'i>>, place: Place) {
        if let Some((other, other_place)) = self.halves.insert(operand, (hidden_by, place))
            && other != hidden_by
        {
            let subject = self.scope.describe(operand);
            let message = format!("the values of {subject} and its types are not always printed together");
            let warning = self.report.warning(place, message).label(self.report.span(other_place), "the other half");
            self.report.push(warning.help("put both in one optional group, or make the operand the anchor of each"));
        }
    }

    /// Checks that `each` or `bind`, which read at least one item, is not printed for none.
    fn check_list(&mut self, list: &Item<'_>, items: &[Item<'_>]) {
        let parts = || items.iter().flat_map(Item::parts).map(|(part, _)| part);
        let is_guarded = self.in_clause || parts().any(|part| self.branches.iter().any(|it| it.anchor.contains(&part)));
        if !is_guarded && parts().all(|part| self.scope.may_be_absent(part)) {
            let message = format!("{} cannot be read back where it has no item", self.report.quote(list.place));
            self.report.push(self.report.warning(list.place, message).help("put it in a clause or an optional group"));
        }
    }
}

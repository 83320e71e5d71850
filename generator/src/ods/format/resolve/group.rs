//! Resolves optional groups.

use brogue_spec::{Part, Repr, TypeList};

use super::Resolver;
use crate::ods::format::item::{Group, Item, Kind, guard};
use crate::ods::format::report::Place;
use crate::ods::format::scope::group_of;
use crate::ods::format::syntax::Node;

impl<'a> Resolver<'_, 'a, '_> {
    pub(super) fn group(&mut self, then: &[Node<'a>], otherwise: &[Node<'a>], place: Place) -> Option<Group<'a>> {
        let nodes = || then.iter().chain(otherwise);
        let items: Vec<_> = nodes().map(|node| self.item(node)).collect();
        let mut carets = nodes().enumerate().filter_map(|(index, node)| Some((index, node.anchor?)));
        let Some((anchor_index, caret)) = carets.next() else {
            let error = self.report.error(place, "this optional group has no anchor");
            self.report
                .push(error.help("put `^` after the element whose presence decides whether the group is printed"));
            return None;
        };
        if let Some((_, second)) = carets.next() {
            let error = self.report.error(second, "an optional group has only one anchor");
            self.report.push(error.label(self.report.span(caret), "the first is here"));
            return None;
        }

        let mut items: Vec<Item<'a>> = items.into_iter().collect::<Option<_>>()?;
        let faults = items.iter().filter(|item| self.check_member(item).is_none()).count();
        if faults > 0 {
            return None;
        }
        self.check_guard(&items[..then.len()], place)?;
        let anchor = self.anchor(&items[anchor_index])?;
        // An anchor that says no more than "present" has no text, unless a branch has nothing else to open with.
        if let Kind::Variable(part @ Part::Slot(slot)) = items[anchor_index].kind
            && ![0, then.len()].contains(&anchor_index)
            && guard(&items) != Some(anchor_index)
            && (self.scope.is_unit(part) || self.is_list_of_flags(slot))
        {
            items[anchor_index].kind = Kind::Flag(slot);
        }
        let otherwise = items.split_off(then.len());
        Some(Group { then: items, otherwise, anchor, inverted: anchor_index >= then.len() })
    }

    fn is_list_of_flags(&self, slot: u16) -> bool {
        self.in_list && matches!(self.scope.slot(slot).repr, Repr::DenseArray(Repr::Bool))
    }

    /// Checks that an element can be left out with the group that holds it.
    fn check_member(&mut self, item: &Item<'a>) -> Option<()> {
        let is_whole = |list: &TypeList| group_of(*list).is_none();
        let is_allowed = match &item.kind {
            Kind::Types { list, .. } => !is_whole(list),
            Kind::FunctionalType(inputs, results) => !is_whole(inputs) && !is_whole(results),
            Kind::Variable(Part::Successor(_)) | Kind::Operands | Kind::Regions | Kind::Successors => false,
            Kind::AttrDict { .. } | Kind::PropDict | Kind::Oilist(_) | Kind::Clauses(_) => false,
            // What an op's hook reads is its own affair.
            Kind::Custom(..) if !self.scope.is_def => return Some(()),
            _ => true,
        };
        if !is_allowed {
            let message = format!("{} may not be in an optional group", self.report.quote(item.place));
            return self.report.refuse(item.place, message);
        }
        let is_fixed = |&part: &Part| match part {
            Part::Region(_) => false,
            Part::Slot(_) => self.scope.is_def && !self.scope.may_be_absent(part),
            _ => !self.scope.may_be_absent(part),
        };
        match deciding_parts(item).into_iter().find(is_fixed) {
            Some(part) => self.refuse_part(item.place, part, "is always there, so it may not be in an optional group"),
            None => Some(()),
        }
    }

    /// Checks that the parser can tell from the first element whether the group is there.
    fn check_guard(&mut self, then: &[Item<'a>], place: Place) -> Option<()> {
        let first = guard(then).map(|index| &then[index]);
        let can_open = |item: &Item<'a>| {
            use Kind::{Bind, Custom, Each, Literal, Variable};
            item.slot().is_some() || matches!(item.kind, Literal(_) | Variable(_) | Custom(..) | Each(_) | Bind(..))
        };
        if first.is_some_and(can_open) {
            return Some(());
        }
        let message = "an optional group must open with a literal, a variable or a `custom` directive";
        self.report.refuse(first.map_or(place, |item| item.place), message)
    }

    /// Returns the parts whose presence an anchor tests.
    fn anchor(&mut self, item: &Item<'a>) -> Option<Vec<Part>> {
        let scope = self.scope;
        let mut parts = deciding_parts(item);
        if let Kind::FunctionalType(..) = item.kind {
            parts.truncate(1);
        }
        if parts.is_empty() {
            let message = match item.kind {
                Kind::Custom(..) => "a `custom` directive that reads no variable cannot be an anchor",
                _ => "only a variable, or a directive that reads one, can be an anchor",
            };
            return self.report.refuse(item.place, message);
        }
        let is_fixed = |&&part: &&Part| match part {
            Part::Region(_) => false,
            Part::Successor(_) => true,
            _ => !scope.may_be_absent(part),
        };
        match parts.iter().find(is_fixed) {
            Some(&part @ Part::Successor(_)) => self.refuse_part(item.place, part, "cannot be an anchor"),
            Some(&part) => self.refuse_part(item.place, part, "is always there, so it cannot be an anchor"),
            None => Some(parts),
        }
    }
}

/// Returns the parts of which one must be present for an item to have any text.
fn deciding_parts(item: &Item<'_>) -> Vec<Part> {
    let parts = match &item.kind {
        &Kind::Bind(operand, _) => return vec![Part::Operand(operand)],
        Kind::Each(items) => items.iter().flat_map(Item::parts).collect(),
        _ => item.parts(),
    };
    parts.into_iter().map(|(part, _)| part).collect()
}

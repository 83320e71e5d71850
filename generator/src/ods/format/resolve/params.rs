//! Resolves `params` and `struct`, which list the parameters of an attribute or type.

use brogue_spec::{Argument, Part};

use super::{Resolver, Use};
use crate::ods::CustomArgument;
use crate::ods::format::item::{Item, Kind};
use crate::ods::format::report::Place;
use crate::ods::format::syntax::{Directive, Node};

impl<'a> Resolver<'_, 'a, '_> {
    pub(super) fn parameters(&mut self, directive: Directive, nodes: &[Node<'a>], place: Place) -> Option<Kind<'a>> {
        match directive {
            _ if !self.scope.is_def => self.misplaced(place),
            Directive::Params => self.all_parameters(place).map(Kind::Params),
            _ => self.pairs(nodes).map(Kind::Struct),
        }
    }

    fn all_parameters(&mut self, place: Place) -> Option<Vec<u16>> {
        let scope = self.scope;
        let slots = (0..scope.spec.slots.len() as u16).filter(|&slot| scope.self_type != Some(slot));
        slots.map(|slot| self.take(Use::of(Part::Slot(slot)), place).map(|()| slot)).collect()
    }

    fn pairs(&mut self, nodes: &[Node<'a>]) -> Option<Vec<(u16, Item<'a>)>> {
        let items = self.sequence(nodes);
        if let ([Item { kind: Kind::Params(slots), place }], 1) = (&items[..], nodes.len()) {
            let pair = |&slot: &u16| (slot, Item { kind: Kind::Variable(Part::Slot(slot)), place: *place });
            return Some(slots.iter().map(pair).collect());
        }
        let pairs: Vec<_> = items.into_iter().filter_map(|item| Some((self.key(&item)?, item))).collect();
        (pairs.len() == nodes.len()).then_some(pairs)
    }

    /// Returns the parameter whose name comes before this value in a `struct`.
    fn key(&mut self, item: &Item<'a>) -> Option<u16> {
        let message = match &item.kind {
            Kind::Variable(_) | Kind::QualifiedSlot(_) => return item.slot(),
            Kind::Custom(_, arguments) => match arguments[..] {
                [CustomArgument { spec: Some(Argument::Slot(slot)), is_ref: false, .. }] => return Some(slot),
                _ => "inside `struct`, `custom` takes exactly one parameter",
            },
            _ => "`struct` takes `params` alone, or parameters and `custom` directives",
        };
        self.report.refuse(item.place, message)
    }
}

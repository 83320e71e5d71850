//! Hands an op's parts to the printer of a `custom` directive.

use brogue_spec::{Argument, Custom, OpSyntax, TypeList};
use smallvec::SmallVec;

use super::Writer;
use crate::format::spells_slot;
use crate::{NamedAttribute, PrintArgument, Printer, Type};

impl Writer<'_> {
    pub(super) fn custom(&self, p: &mut Printer<'_>, custom: &Custom) {
        let (mut types, mut entries) = (SmallVec::<[Type; 16]>::new(), Vec::new());
        for &argument in custom.arguments {
            match argument {
                Argument::Types(list) => types.extend(self.group(list).iter().map(|value| value.ty(self.cx))),
                Argument::AttrDict => entries = self.unspelled_attributes(),
                _ => {}
            }
        }
        let mut types = &types[..];
        let mut lend = |argument| match argument {
            Argument::Operand(group) => PrintArgument::Operands(self.group(TypeList::Operand(group))),
            Argument::Operands => PrintArgument::Operands(self.group(TypeList::Operands)),
            Argument::Types(list) => {
                PrintArgument::Types(types.split_off(..self.group(list).len()).unwrap_or_default())
            }
            Argument::Slot(slot) => PrintArgument::Slot(self.slots[usize::from(slot)]),
            Argument::Region(index) => PrintArgument::Regions(self.regions(index)),
            Argument::Successor(index) => PrintArgument::Successors(self.successors(index)),
            Argument::AttrDict => PrintArgument::AttrDict(&entries),
        };
        let mut arguments = SmallVec::<[_; 8]>::new();
        custom.arguments.iter().for_each(|&argument| arguments.push(lend(argument)));
        self.info.links.custom(custom).1(p, &arguments);
    }

    /// Returns what `attr-dict` would print, sorted by name.
    fn unspelled_attributes(&self) -> Vec<NamedAttribute> {
        let OpSyntax::Format { elements, .. } = self.spec.syntax else { unreachable!("the op has a format") };
        let mut entries = self.op.discardable_attributes(self.cx).to_vec();
        for (slot, index) in (0..self.slots.len()).zip(0..) {
            if let Some(value) = self.slots[slot].filter(|_| self.is_left_over(slot, &[]))
                && !spells_slot(elements, index)
                && !self.info.links.size_slots.contains(&slot)
            {
                entries.push(NamedAttribute { name: self.info.slot_names[slot], value });
            }
        }
        entries.sort_by_key(|entry| entry.name.text(self.cx));
        entries
    }
}

//! Hands an op's parts to the parser of a `custom` directive, and takes back what it read.

use brogue_spec::{Argument, Custom, TypeList};
use smallvec::SmallVec;

use super::{ALL, Reader, group_of, members};
use crate::{Diagnostic, ParseArgument, Parser, Result, Span};

impl Reader<'_> {
    pub(super) fn custom(&mut self, p: &mut Parser<'_>, custom: &Custom) -> Result<()> {
        let (parse, _) = p.cx.op_info(self.state.name).links.custom(custom);
        let (mut arguments, mut is_new) = (SmallVec::<[ParseArgument; 4]>::new(), SmallVec::<[bool; 8]>::new());
        for &argument in custom.arguments {
            let lent = self.lend(argument);
            // A list that is not empty by now belongs to an earlier element, and the hook only refers to it.
            is_new.push(is_empty(&lent));
            arguments.push(lent);
        }
        parse(p, &mut arguments)?;
        for ((&argument, held), &is_new) in custom.arguments.iter().zip(&mut arguments).zip(&is_new) {
            match (argument, held) {
                (Argument::Slot(slot), ParseArgument::Slot(value)) => self.state.slots[usize::from(slot)] = *value,
                (Argument::AttrDict, ParseArgument::AttrDict(entries)) => {
                    self.state.attributes = std::mem::take(entries);
                    self.state.take_inherent_attributes(p.cx, 0).map_err(|why| Diagnostic::error(Span::NONE, why))?;
                }
                _ if !is_new => {}
                (Argument::Operand(group), ParseArgument::Operands(operands)) => {
                    self.operands.extend(operands.iter().map(|&operand| (group, operand)));
                }
                (Argument::Types(list), ParseArgument::Types(types)) => {
                    types.iter().for_each(|&ty| self.add_type(list, ty))
                }
                (Argument::Region(index), ParseArgument::Regions(regions)) => {
                    self.regions.extend(regions.iter().map(|&region| (index, region)));
                }
                (Argument::Successor(index), ParseArgument::Successors(blocks)) => {
                    self.successors.extend(blocks.iter().map(|&block| (index, block)));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Returns what has been read of an argument.
    fn lend(&self, argument: Argument) -> ParseArgument {
        let (spec, state) = (self.spec, &*self.state);
        match argument {
            Argument::Operand(group) => ParseArgument::Operands(members(self.operands, group).collect()),
            Argument::Operands => ParseArgument::Operands(members(self.operands, ALL).collect()),
            Argument::Types(list) => ParseArgument::Types(match list {
                TypeList::Operand(group) => {
                    group_of(self.operand_types, group, spec.operands, &state.operand_segments).collect()
                }
                TypeList::Result(group) => {
                    group_of(self.result_types, group, spec.results, &state.result_segments).collect()
                }
                TypeList::Operands => members(self.operand_types, ALL).collect(),
                TypeList::Results => members(self.result_types, ALL).collect(),
            }),
            Argument::Slot(slot) => ParseArgument::Slot(state.slots[usize::from(slot)]),
            Argument::Region(index) => ParseArgument::Regions(members(self.regions, index).collect()),
            Argument::Successor(index) => ParseArgument::Successors(members(self.successors, index).collect()),
            Argument::AttrDict => ParseArgument::AttrDict(state.attributes.clone()),
        }
    }
}

fn is_empty(argument: &ParseArgument) -> bool {
    match argument {
        ParseArgument::Operands(items) => items.is_empty(),
        ParseArgument::Types(items) => items.is_empty(),
        ParseArgument::Regions(items) => items.is_empty(),
        ParseArgument::Successors(items) => items.is_empty(),
        ParseArgument::Slot(_) | ParseArgument::AttrDict(_) => true,
    }
}

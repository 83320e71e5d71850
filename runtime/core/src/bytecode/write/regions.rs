//! Writes regions and blocks, and numbers their values.

use brogue_support::with_stack;

use super::Encoder;
use crate::analysis::SideTable;
use crate::bytecode::format::{has, section};
use crate::{Attribute, Block, Location, Op, Region, Result, Value};

#[derive(Default)]
pub(super) struct Scope {
    /// The values of the open regions, the innermost last.
    values: Vec<Value>,
    value_places: SideTable<Value, u32>,
    /// The place in `values` that has the number 0.
    first_value: usize,
    /// The blocks of the open regions, each with how many ops it has.
    blocks: Vec<(Block, u64)>,
    block_places: SideTable<Block, u32>,
    first_block: usize,
}

impl Scope {
    /// Returns the number of a value, if it is in scope.
    #[inline]
    pub(super) fn value(&self, value: Value) -> Option<usize> {
        let place = self.value_places[value] as usize;
        place.checked_sub(self.first_value).filter(|_| self.values.get(place) == Some(&value))
    }

    /// Returns the number of a block, if it is in the innermost region.
    pub(super) fn block(&self, block: Block) -> Option<usize> {
        let place = self.block_places[block] as usize;
        place.checked_sub(self.first_block).filter(|_| self.blocks.get(place).is_some_and(|found| found.0 == block))
    }

    #[inline]
    fn define(&mut self, values: &[Value]) {
        for &value in values {
            self.value_places[value] = self.values.len() as u32;
            self.values.push(value);
        }
    }
}

impl Encoder<'_> {
    pub(super) fn write_regions(&mut self, op: Op) -> Result<()> {
        let (regions, outer) = (op.regions(self.cx), (self.scope.first_value, self.scope.first_block));
        let is_isolated = op.is_isolated_from_above(self.cx) || self.scope.blocks.is_empty();
        self.write_flagged(regions.len() as u64, is_isolated);
        if is_isolated {
            self.scope.first_value = self.scope.values.len();
            self.write_byte(section::IR);
        }
        let start = self.out.len();
        with_stack(|| regions.iter().try_for_each(|&region| self.write_region(region)))?;
        if is_isolated {
            self.out.insert_length(start);
        }
        (self.scope.first_value, self.scope.first_block) = outer;
        Ok(())
    }

    fn write_region(&mut self, region: Region) -> Result<()> {
        let (cx, scope) = (self.cx, &mut self.scope);
        let (outer_values, outer_blocks) = (scope.values.len(), scope.blocks.len());
        scope.first_block = outer_blocks;
        for block in region.blocks(cx) {
            scope.define(block.arguments(cx));
            let ops = block.ops(cx).inspect(|op| scope.define(op.results(cx))).count();
            scope.block_places[block] = scope.blocks.len() as u32;
            scope.blocks.push((block, ops as u64));
        }
        let blocks = outer_blocks..scope.blocks.len();
        self.out.count(blocks.len());
        if !blocks.is_empty() {
            self.out.count(scope.values.len() - outer_values);
        }
        for place in blocks {
            let (block, ops) = self.scope.blocks[place];
            self.write_flagged(ops, !block.arguments(cx).is_empty());
            self.write_arguments(block);
            block.ops(cx).try_for_each(|op| self.write_op(op))?;
        }
        self.scope.values.truncate(outer_values);
        self.scope.blocks.truncate(outer_blocks);
        Ok(())
    }

    fn write_arguments(&mut self, block: Block) {
        let (cx, arguments @ [_, ..]) = (self.cx, block.arguments(self.cx)) else { return };
        self.out.count(arguments.len());
        for (argument, &location) in arguments.iter().zip(block.argument_locations(cx)) {
            let is_known = location != Location::UNKNOWN && location.attribute() != Some(Attribute::UNKNOWN_LOCATION);
            let ty = self.ty(argument.ty(cx));
            self.write_flagged(ty, is_known);
            if is_known {
                self.write_location(location);
            }
        }
        let flag_at = self.out.len();
        self.write_byte(0);
        if self.write_use_orders(arguments) {
            self.out[flag_at] = has::USE_ORDERS;
        }
    }
}

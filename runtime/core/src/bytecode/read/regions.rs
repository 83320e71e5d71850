//! Reads regions and blocks, and knows what the numbers of values and blocks stand for.
//!
//! A region's values are numbered after those of the regions around it, back to the nearest isolated op.

use brogue_support::{limits, with_stack};

use super::Decoder;
use super::uses::Order;
use crate::bytecode::format::{section, version};
use crate::{Attribute, Block, Location, ModuleOp, Op, OpState, Region, Result, Type, Value};

#[derive(Default)]
pub(super) struct Scope {
    /// The values of the open regions, the innermost last. One that is used early has a stand-in until it is defined.
    values: Vec<Option<Value>>,
    /// The place in `values` that the number 0 stands for.
    first_value: usize,
    /// The place of the next value to be defined.
    next_value: usize,
    blocks: Vec<Block>,
    /// The place in `blocks` of the innermost region's first.
    first_block: usize,
    depth: usize,
    /// How many more regions, blocks and values the file has room to describe.
    room: u64,
}

impl Decoder<'_> {
    pub(super) fn read_top_level(&mut self, body: Block) -> Result<()> {
        self.scope.room = (self.bytes.len() - self.at) as u64;
        let (ops, has_arguments) = self.read_flagged()?;
        if has_arguments {
            return Err(self.error("the outermost block cannot have arguments"));
        }
        let mut state = OpState::new(self.cx, ModuleOp::NAME, Location::UNKNOWN);
        (0..ops).try_for_each(|_| self.read_op(body, &mut state))
    }

    /// Accepts a count of things that are made now and described later. The bytes that are left are no bound on these,
    /// since every region of a nest could claim the same ones.
    #[inline]
    pub(super) fn promise(&mut self, count: u64) -> Result<usize> {
        self.scope.room = self.scope.room.checked_sub(count).ok_or_else(|| self.cut_short())?;
        Ok(count as usize)
    }

    pub(super) fn read_regions(&mut self, op: Op, is_isolated: bool, state: &mut OpState) -> Result<()> {
        // The first level is the module, which text may leave out.
        if self.scope.depth > limits::IR_NESTING {
            return Err(self.error(format_args!("regions nest deeper than the limit of {} levels", limits::IR_NESTING)));
        }
        let Scope { first_value, next_value, first_block, depth, .. } = self.scope;
        self.scope.depth += 1;
        if is_isolated {
            self.scope.first_value = self.scope.values.len();
        }
        let mut read = |d: &mut Self| {
            (0..op.regions(d.cx).len()).try_for_each(|index| d.read_region(op.regions(d.cx)[index], state))
        };
        with_stack(|| match is_isolated && self.version >= version::REGION_SECTIONS {
            true => self.skip_section_of(section::IR).and_then(|data| self.within(data, read)),
            false => read(self),
        })?;
        let scope = &mut self.scope;
        (scope.first_value, scope.next_value, scope.first_block, scope.depth) =
            (first_value, next_value, first_block, depth);
        Ok(())
    }

    fn read_region(&mut self, region: Region, state: &mut OpState) -> Result<()> {
        let blocks = self.read_number().and_then(|count| self.promise(count))?;
        if blocks == 0 {
            return Ok(());
        }
        let values = self.read_number().and_then(|count| self.promise(count))?;
        let (announced, scope) = (self.item, &mut self.scope);
        let (outer_values, outer_blocks) = (scope.values.len(), scope.blocks.len());
        (scope.next_value, scope.first_block) = (outer_values, outer_blocks);
        scope.values.resize(outer_values + values, None);
        scope.blocks.extend((0..blocks).map(|_| self.cx.create_block()));
        for index in outer_blocks..outer_blocks + blocks {
            let block = self.scope.blocks[index];
            block.move_to_end(self.cx, region);
            self.read_block(block, state)?;
        }
        let defined = self.scope.next_value - outer_values;
        if defined != values {
            self.item = announced;
            return Err(self.error(format_args!("a region announces {values} values, but defines {defined}")));
        }
        self.scope.values.truncate(outer_values);
        self.scope.blocks.truncate(outer_blocks);
        Ok(())
    }

    fn read_block(&mut self, block: Block, state: &mut OpState) -> Result<()> {
        let (ops, has_arguments) = self.read_flagged()?;
        if has_arguments {
            self.read_arguments(block)?;
        }
        (0..ops).try_for_each(|_| self.read_op(block, state))
    }

    fn read_arguments(&mut self, block: Block) -> Result<()> {
        let count = self.read_count()?;
        for _ in 0..count {
            let place = self.place();
            let (ty, has_location) = self.read_flagged_since(version::OPTIONAL_LOCATIONS, true)?;
            let ty = self.ty(ty)?;
            let location = if has_location { self.read_location()? } else { Attribute::UNKNOWN_LOCATION };
            let argument = block.add_argument(self.cx, ty, place.with_attribute(location));
            self.define(argument)?;
        }
        if self.version >= version::USE_ORDERS && self.read_byte()? != 0 {
            let orders = self.read_use_orders(count)?.into_iter();
            self.orders.extend(orders.map(|(index, stored)| stored.of(block.arguments(self.cx)[index])));
        }
        Ok(())
    }

    /// Gives a value the next number.
    #[inline]
    pub(super) fn define(&mut self, value: Value) -> Result<()> {
        match self.scope.values.get_mut(self.scope.next_value).map(|place| place.replace(value)) {
            Some(None) => {}
            Some(Some(stand_in)) => self.replace_stand_in(stand_in, value)?,
            // The results of an outermost op have no numbers.
            None if self.scope.depth == 0 => return Ok(()),
            None => return Err(self.error("a region defines more values than it announces")),
        }
        self.scope.next_value += 1;
        Ok(())
    }

    fn replace_stand_in(&mut self, stand_in: Value, value: Value) -> Result<()> {
        self.charge(stand_in.uses(self.cx).count() as u64 * self.size_of_type(value))?;
        stand_in.replace_uses(self.cx, value);
        self.orders.push(Order::usual(value));
        Ok(())
    }

    #[inline]
    pub(super) fn read_operand(&mut self) -> Result<Value> {
        let (number, first) = (self.read_number()?, self.scope.first_value);
        let index = first + self.index(number, self.scope.values.len() - first, "value")?;
        let value = *self.scope.values[index].get_or_insert_with(|| Value::pending(self.cx, Type::NONE));
        self.charge(self.size_of_type(value)).map(|()| value)
    }

    /// Text repeats a value's type at its uses.
    #[inline]
    fn size_of_type(&self, value: Value) -> u64 {
        value.ty(self.cx).extent(self.cx).size_in_use().into()
    }

    pub(super) fn read_successor(&mut self) -> Result<Block> {
        let number = self.read_number()?;
        let blocks = &self.scope.blocks[self.scope.first_block..];
        Ok(blocks[self.index(number, blocks.len(), "block")?])
    }
}

//! Reads the orders of uses, and applies them once all uses are there.

use std::mem;

use super::Decoder;
use crate::bytecode::use_order::Ranks;
use crate::{Block, Result, Value};

/// A value whose uses are not in their order yet.
pub(super) struct Order {
    value: Value,
    /// With none, the order is the usual one.
    stored: Option<Stored>,
}

pub(super) struct Stored {
    offset: usize,
    numbers: Vec<usize>,
    /// Whether the numbers are, for only the uses that move, a place and then the use that has it.
    is_in_pairs: bool,
}

impl Order {
    pub(super) fn usual(value: Value) -> Self {
        Self { value, stored: None }
    }
}

impl Stored {
    pub(super) fn of(self, value: Value) -> Order {
        Order { value, stored: Some(self) }
    }

    /// Returns the place of each of `count` uses, if each has one of its own.
    fn places(self, count: usize) -> Option<Vec<usize>> {
        let mut places = self.numbers;
        if self.is_in_pairs {
            let stored = mem::replace(&mut places, (0..count).collect());
            let (pairs, []) = stored.as_chunks() else { return None };
            for &[place, used] in pairs {
                *places.get_mut(used)? = place;
            }
        }
        let mut is_free = vec![true; count];
        let is_whole =
            places.len() == count && places.iter().all(|&place| is_free.get_mut(place).is_some_and(mem::take));
        is_whole.then_some(places)
    }
}

impl Decoder<'_> {
    /// Reads the orders of some of an op's results or a block's arguments, each with its place among those `values`.
    pub(super) fn read_use_orders(&mut self, values: usize) -> Result<Vec<(usize, Stored)>> {
        let count = if values > 1 { self.read_count()? } else { 1 };
        if count > values {
            return Err(self.error(format_args!("{values} values cannot have {count} orders of uses")));
        }
        let mut orders = Vec::new();
        for _ in 0..count {
            let index = if values > 1 { self.read_number()? } else { 0 };
            let (index, offset) = (self.index(index, values, "value")?, self.at);
            let (length, is_in_pairs) = self.read_flagged()?;
            let numbers = (0..length).map(|_| Ok(self.read_u32()? as usize)).collect::<Result<_>>()?;
            orders.push((index, Stored { offset, numbers, is_in_pairs }));
        }
        // Each order costs a sort of all the value's uses.
        orders.sort_by_key(|order| order.0);
        if orders.windows(2).any(|pair| pair[0].0 == pair[1].0) {
            return Err(self.error("a value has two orders of uses"));
        }
        Ok(orders)
    }

    pub(super) fn arrange_uses(&mut self, body: Block) -> Result<()> {
        if self.orders.is_empty() {
            return Ok(());
        }
        let ranks = Ranks::of(self.cx, body.ops(self.cx));
        for Order { value, stored } in mem::take(&mut self.orders) {
            let places = stored.map(|stored| {
                self.item = stored.offset;
                let count = value.uses(self.cx).count();
                stored
                    .places(count)
                    .ok_or_else(|| self.error(format_args!("this is no order of the value's {count} uses")))
            });
            ranks.arrange(self.cx, value, places.transpose()?.as_deref());
        }
        Ok(())
    }
}

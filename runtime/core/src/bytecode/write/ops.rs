//! Writes an op.

use super::Encoder;
use super::table::Runs;
use crate::bytecode::format::{has, version};
use crate::bytecode::layout::Layout;
use crate::{Op, Result, Value};

/// The table of op names.
#[derive(Default)]
pub(super) struct Names {
    pub runs: Runs,
    /// By the context's own number for a name.
    known: Vec<Option<(u64, Layout)>>,
}

impl Encoder<'_> {
    pub(super) fn write_op(&mut self, op: Op) -> Result<()> {
        let cx = self.cx;
        let (name, layout) = self.op_name(op);
        self.write_number(name);
        let parts_at = self.out.len();
        self.write_byte(0);
        self.write_location(op.location(cx));
        let bit = |has: bool, bit: u8| if has { bit } else { 0 };
        let mut parts = bit(self.write_op_attributes(op), has::ATTRIBUTES);
        parts |= bit(self.write_properties(op, layout)?, has::PROPERTIES);
        let (results, operands, successors) = (op.results(cx), op.operands(cx), op.successors(cx));
        if !results.is_empty() {
            parts |= has::RESULTS;
            self.write_list(results, |e, result| e.write_type(result.ty(cx)));
        }
        if !operands.is_empty() {
            parts |= has::OPERANDS;
            self.out.count(operands.len());
            for &operand in operands {
                let number = self.scope.value(operand);
                self.out.count(number.ok_or_else(|| op.error(cx, "cannot be written: it uses a value from outside"))?);
            }
        }
        if !successors.is_empty() {
            parts |= has::SUCCESSORS;
            self.out.count(successors.len());
            for &block in successors {
                let number = self.scope.block(block);
                self.out.count(number.ok_or_else(|| op.error(cx, "cannot be written: it branches out of its region"))?);
            }
        }
        parts |= bit(self.write_use_orders(results), has::USE_ORDERS);
        let has_regions = !op.regions(cx).is_empty();
        self.out[parts_at] = parts | bit(has_regions, has::REGIONS);
        if has_regions { self.write_regions(op) } else { Ok(()) }
    }

    #[inline]
    fn op_name(&mut self, op: Op) -> (u64, Layout) {
        let known = self.op_names.known.get(op.op_name(self.cx).index()).cloned().flatten();
        known.unwrap_or_else(|| self.add_op_name(op))
    }

    #[cold]
    fn add_op_name(&mut self, op: Op) -> (u64, Layout) {
        let (info, key) = (op.info(self.cx), op.op_name(self.cx).index());
        let split = info.name.split_once('.').filter(|(_, mnemonic)| !mnemonic.is_empty());
        let (dialect, mnemonic) = split.unwrap_or((&info.name, ""));
        let (dialect, mnemonic) = (self.dialects.add(dialect.as_bytes()), self.strings.add(mnemonic.as_bytes()));
        let Names { runs, known } = &mut self.op_names;
        known.resize(known.len().max(key + 1), None);
        let index = runs.add(dialect, mnemonic, info.spec.is_some());
        known[key].insert((index, Layout::of(info, version::LATEST, &mut self.parts))).clone()
    }

    /// Writes the orders of those values whose uses are not in the usual one, and tells whether there are any.
    #[inline]
    pub(super) fn write_use_orders(&mut self, values: &[Value]) -> bool {
        !values.iter().all(|&value| self.ranks.has_usual_order(self.cx, value)) && self.write_other_orders(values)
    }

    #[inline(never)]
    fn write_other_orders(&mut self, values: &[Value]) -> bool {
        let mut orders = Vec::new();
        for (index, &value) in values.iter().enumerate() {
            orders.extend(self.ranks.places(self.cx, value).map(|places| (index, places)));
        }
        if values.len() > 1 && !orders.is_empty() {
            self.out.count(orders.len());
        }
        for (index, places) in &orders {
            if values.len() > 1 {
                self.out.count(*index);
            }
            self.write_places(places);
        }
        !orders.is_empty()
    }

    fn write_places(&mut self, places: &[usize]) {
        let moved = || places.iter().copied().enumerate().filter(|(used, place)| used != place);
        // MLIR 22 reads a pair the other way round than it writes one, so pairs serve only where uses swap.
        if 2 * moved().count() < places.len() && moved().all(|(used, place)| places[place] == used) {
            self.write_flagged(2 * moved().count() as u64, true);
            moved().flat_map(|(used, place)| [place, used]).for_each(|number| self.out.count(number));
        } else {
            self.write_flagged(places.len() as u64, false);
            places.iter().for_each(|&place| self.out.count(place));
        }
    }
}

//! Reads an op.
//!
//! It is made before the ops in its regions, so that most values get their uses in the usual order with no further work.

use brogue_spec::Traits;

use super::Decoder;
use crate::bytecode::format::{has, version};
use crate::bytecode::layout::Layout;
use crate::registry::OpName;
use crate::{Block, Location, OpState, Result, Span};

/// An entry of the table of op names.
pub(super) struct Name<'a> {
    dialect: &'a str,
    mnemonic: &'a str,
    /// Whether the writer had its definition.
    was_registered: bool,
    /// Set at its first use.
    resolved: Option<(OpName, Layout)>,
}

impl<'a> Name<'a> {
    pub(super) fn new(dialect: &'a str, mnemonic: &'a str, was_registered: bool) -> Self {
        Self { dialect, mnemonic, was_registered, resolved: None }
    }
}

impl Decoder<'_> {
    /// Reads an op to the end of `block`. `state` only lends its allocations.
    pub(super) fn read_op(&mut self, block: Block, state: &mut OpState) -> Result<()> {
        let place = self.place();
        let (name, layout) = self.read_op_name()?;
        let parts = self.read_parts()?;
        let location = place.with_attribute(self.read_location()?);
        state.reset(self.cx, name, location);
        if parts & has::ATTRIBUTES != 0 {
            self.read_op_attributes(state)?;
        }
        if parts & has::PROPERTIES != 0 {
            self.read_properties(state, layout)?;
        }
        if parts & has::RESULTS != 0 {
            for _ in 0..self.read_count()? {
                state.result_types.push(self.read_type()?);
            }
        }
        if parts & has::OPERANDS != 0 {
            for _ in 0..self.read_count()? {
                state.operands.push(self.read_operand()?);
            }
        }
        if parts & has::SUCCESSORS != 0 {
            if state.spec(self.cx).is_some_and(|spec| !spec.traits.has(Traits::TERMINATOR)) {
                return Err(self.error("successors in non-terminator"));
            }
            for _ in 0..self.read_count()? {
                state.successors.push(self.read_successor()?);
            }
        }
        let orders =
            if parts & has::USE_ORDERS != 0 { Some(self.read_use_orders(state.result_types.len())?) } else { None };
        let (regions, is_isolated) = if parts & has::REGIONS != 0 { self.read_flagged()? } else { (0, false) };
        for _ in 0..self.promise(regions)? {
            state.regions.push(self.cx.create_region());
        }
        let op = self.cx.append_op(state, block);
        for index in 0..state.result_types.len() {
            self.define(op.results(self.cx)[index])?;
        }
        if let Some(orders) = orders {
            self.orders.extend(orders.into_iter().map(|(index, stored)| stored.of(op.results(self.cx)[index])));
        }
        if regions > 0 { self.read_regions(op, is_isolated, state) } else { Ok(()) }
    }

    /// Returns the location of the next byte, which diagnostics about the IR will show.
    #[inline]
    pub(super) fn place(&self) -> Location {
        let offset = self.base + self.at as u32;
        Location::at(Span::new(offset, offset))
    }

    #[inline]
    fn read_parts(&mut self) -> Result<u8> {
        let unknown = match self.version {
            version::PROPERTIES.. => has::UNKNOWN,
            version::USE_ORDERS.. => has::UNKNOWN | has::PROPERTIES,
            _ => has::UNKNOWN | has::PROPERTIES | has::USE_ORDERS,
        };
        match self.read_byte()? {
            parts if parts & unknown == 0 => Ok(parts),
            parts => Err(self.error(format_args!("{parts:#04x} names a part that no op has in this version"))),
        }
    }

    #[inline]
    fn read_op_name(&mut self) -> Result<(OpName, Layout)> {
        let index = self.read_number()?;
        let index = self.index(index, self.op_names.len(), "op name")?;
        let name = &self.op_names[index];
        let (length, resolved) = (name.dialect.len() + name.mnemonic.len(), name.resolved.clone());
        self.charge(length as u64)?;
        resolved.map_or_else(|| self.resolve_op_name(index), Ok)
    }

    #[cold]
    fn resolve_op_name(&mut self, index: usize) -> Result<(OpName, Layout)> {
        let Name { dialect, mnemonic, was_registered, .. } = self.op_names[index];
        let full = if mnemonic.is_empty() { dialect.to_owned() } else { format!("{dialect}.{mnemonic}") };
        if full.is_empty() || full.contains('\0') {
            return Err(self.error("an operation name must not be empty, or hold a null character"));
        }
        if !self.cx.defines_op(&full) {
            self.cx.admit_unregistered_op(&full).map_err(|refusal| self.placed(refusal))?;
        }
        let name = self.cx.op_name(&full);
        let layout = match self.cx.op_info(name) {
            _ if !was_registered => Layout::Unregistered,
            info if info.spec.is_none() => Layout::Nothing,
            info => Layout::of(info, self.version, &mut self.parts),
        };
        Ok(self.op_names[index].resolved.insert((name, layout)).clone())
    }
}

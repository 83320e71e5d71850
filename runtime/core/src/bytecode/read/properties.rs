//! Reads an op's attributes and properties.

use super::Decoder;
use crate::bytecode::format::SPARSE_INDEX_BITS;
use crate::bytecode::layout::{Layout, NEEDS_HOOK, Part, Side};
use crate::{AttrKind, OpState, Result, Span, Type};

impl Decoder<'_> {
    /// Reads the dictionary. In older files, and for ops with no properties, it holds the inherent attributes too.
    pub(super) fn read_op_attributes(&mut self, state: &mut OpState) -> Result<()> {
        let dictionary = self.read_attribute()?;
        let entries = dictionary.as_dictionary(self.cx).ok_or_else(|| self.expected("a dictionary", dictionary))?;
        state.attributes.extend_from_slice(entries);
        state.take_inherent_attributes(self.cx, 0).map_err(|fault| self.error(fault))
    }

    /// Reads a reference to the table of properties.
    #[inline]
    pub(super) fn read_properties(&mut self, state: &mut OpState, layout: Layout) -> Result<()> {
        let index = self.read_number()?;
        let stored = self.properties[self.index(index, self.properties.len(), "set of properties")?].clone();
        self.charge(stored.len() as u64)?;
        let outcome = self.within(stored, |d| match layout {
            Layout::Parts(mut parts) => parts.try_for_each(|part| d.read_part(d.parts[part], state)),
            Layout::Unregistered => d.read_properties_attribute(state),
            Layout::Hook((read, _)) => read(d, state),
            Layout::MissingHook => Err(d.error(format_args!("'{}' {NEEDS_HOOK}", state.name(d.cx)))),
            Layout::Nothing if state.spec(d.cx).is_some() => {
                Err(d.error(format_args!("'{}' has properties, but its definition has none", state.name(d.cx))))
            }
            Layout::Nothing => {
                let name = state.name(d.cx);
                let error = d.error(format_args!("the properties of '{name}' cannot be read without its definition"));
                Err(error.help("`--load` the dialect's .td file"))
            }
        });
        outcome
            .and_then(|()| self.check_interned())
            .map_err(|fault| fault.note(Span::NONE, format!("in the properties of '{}'", state.name(self.cx))))
    }

    /// Reads what was written with no definition at hand. There may be one now.
    fn read_properties_attribute(&mut self, state: &mut OpState) -> Result<()> {
        let properties = self.read_attribute()?;
        if state.spec(self.cx).is_none() {
            state.slots[0] = Some(properties);
            return Ok(());
        }
        let entries = properties.as_dictionary(self.cx).ok_or_else(|| self.expected("a dictionary", properties))?;
        let first = state.attributes.len();
        state.attributes.extend_from_slice(entries);
        state.take_properties(self.cx, first).map_err(|fault| self.placed(fault))
    }

    #[inline]
    fn read_part(&mut self, part: Part, state: &mut OpState) -> Result<()> {
        match part {
            Part::Attribute(slot) => state.slots[slot] = Some(self.read_attribute()?),
            Part::OptionalAttribute(slot) => state.slots[slot] = self.read_optional_attribute()?.or(state.slots[slot]),
            Part::Plain(index, slot) => state.slots[index] = Some(self.read_plain(&slot.repr)?),
            Part::Segments(side, groups) => self.read_segments(segments(state, side), groups)?,
            Part::SegmentsAttribute(side) => {
                let given = self.read_attribute()?;
                let (operands, results) = self.cx.op_info(state.name).segment_counts();
                let groups = if matches!(side, Side::Operands) { operands } else { results };
                *segments(state, side) = match given.kind(self.cx) {
                    AttrKind::DenseArray(Type::I32, sizes) if sizes.len() <= groups => {
                        sizes.iter().map(|size| self.narrow(size.cast_unsigned())).collect::<Result<_>>()?
                    }
                    _ => return Err(self.expected(&format!("the sizes of {groups} segments"), given)),
                };
            }
        }
        Ok(())
    }

    /// Reads either the first sizes, or those that are not zero, each with its place in its lowest bits.
    fn read_segments(&mut self, sizes: &mut Vec<u32>, groups: usize) -> Result<()> {
        sizes.clear();
        sizes.resize(groups, 0);
        let (count, is_sparse) = self.read_flagged()?;
        let bits = if is_sparse && count > 0 { self.read_u32()? } else { 0 };
        if bits > SPARSE_INDEX_BITS {
            return Err(self.error(format_args!("the place of a segment cannot take {bits} bits")));
        }
        for turn in 0..count {
            let both = self.read_number()?;
            let place = if is_sparse { both & ((1 << bits) - 1) } else { turn };
            sizes[self.index(place, groups, "segment")?] = self.narrow(both >> bits)?;
        }
        Ok(())
    }
}

fn segments(state: &mut OpState, side: Side) -> &mut Vec<u32> {
    match side {
        Side::Operands => &mut state.operand_segments,
        Side::Results => &mut state.result_segments,
    }
}

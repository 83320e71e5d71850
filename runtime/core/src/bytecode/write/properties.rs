//! Writes an op's attributes and properties.

use brogue_spec::Traits;

use super::Encoder;
use super::entry::Form;
use crate::bytecode::format::{SPARSE_INDEX_BITS, attribute};
use crate::bytecode::layout::{Layout, NEEDS_HOOK, Part, Side};
use crate::{Op, Result, Type};

impl Encoder<'_> {
    /// Writes a reference to the op's dictionary, and tells whether it has one.
    #[inline]
    pub(super) fn write_op_attributes(&mut self, op: Op) -> bool {
        if op.has_trait(self.cx, Traits::NO_PROPERTIES) {
            return self.write_all_attributes(op);
        }
        op.discardable_dictionary(self.cx).map(|dictionary| self.write_attribute(dictionary)).is_some()
    }

    /// An op with no properties has its inherent attributes and its segment sizes in its dictionary.
    fn write_all_attributes(&mut self, op: Op) -> bool {
        let cx = self.cx;
        let attributes = op.inherent_attributes(cx).chain(op.discardable_attributes(cx).iter().copied());
        let mut entries: Vec<(&[u8], _)> =
            attributes.map(|entry| (&**entry.name.text(cx), self.attribute(entry.value))).collect();
        let segments =
            [("operandSegmentSizes", op.operand_segments(cx)), ("resultSegmentSizes", op.result_segments(cx))];
        for (name, sizes) in segments.into_iter().filter(|(_, sizes)| !sizes.is_empty()) {
            let sizes = sizes.iter().map(|&size| size.into());
            entries.push((name.as_bytes(), self.made(Form::Encoded, |e| e.write_dense_array(Type::I32, sizes))));
        }
        if entries.is_empty() {
            return false;
        }
        entries.sort_unstable();
        let index = self.made(Form::Encoded, |e| {
            e.write_number(attribute::DICTIONARY);
            e.write_list(&entries, |e, (name, value)| {
                [e.text(name), value].into_iter().for_each(|index| e.write_number(index))
            });
        });
        self.write_number(index);
        true
    }

    /// Writes a reference to the op's properties, and tells whether it has any.
    #[inline]
    pub(super) fn write_properties(&mut self, op: Op, layout: Layout) -> Result<bool> {
        let start = self.out.len();
        match layout {
            Layout::Nothing => return Ok(false),
            Layout::Unregistered => match op.unregistered_properties(self.cx) {
                Some(properties) => self.write_attribute(properties),
                None => return Ok(false),
            },
            Layout::Parts(mut parts) => parts
                .try_for_each(|part| self.write_part(self.parts[part], op))
                .ok_or_else(|| op.error(self.cx, "cannot be written: a property is missing, or of the wrong kind"))?,
            Layout::Hook((_, write)) => write(self, op),
            Layout::MissingHook => return Err(op.error(self.cx, NEEDS_HOOK)),
        }
        let index = self.properties.add(&self.out[start..]);
        self.out.truncate(start);
        self.write_number(index);
        Ok(true)
    }

    #[inline]
    fn write_part(&mut self, part: Part, op: Op) -> Option<()> {
        let cx = self.cx;
        match part {
            Part::Attribute(slot) => self.write_attribute(op.slot(cx, slot)?),
            Part::OptionalAttribute(slot) => self.write_optional_attribute(op.slot(cx, slot)),
            Part::Plain(index, slot) => self.write_plain(&slot.repr, op.slot(cx, index))?,
            Part::Segments(Side::Operands, _) => self.write_segments(op.operand_segments(cx)),
            Part::Segments(Side::Results, _) => self.write_segments(op.result_segments(cx)),
            Part::SegmentsAttribute(_) => unreachable!("only an older version has it"),
        }
        Some(())
    }

    /// Where most sizes are zero, it writes only the others, each with its place in its lowest bits.
    fn write_segments(&mut self, sizes: &[u32]) {
        let present = || (0..).zip(sizes).filter(|&(_, &size)| size != 0);
        let (count, last) = (present().count(), present().last().map_or(0, |(place, _)| place));
        let bits = u64::BITS - u64::leading_zeros(last);
        if count > sizes.len() / 2 || bits > SPARSE_INDEX_BITS {
            self.write_flagged(sizes.len() as u64, false);
            return sizes.iter().for_each(|&size| self.write_number(size.into()));
        }
        self.write_flagged(count as u64, true);
        if count > 0 {
            self.write_number(bits.into());
        }
        present().for_each(|(place, &size)| self.write_number(u64::from(size) << bits | place));
    }
}

//! Sorts named attributes, as text and bytecode give them, into an op's slots and segment sizes.

use brogue_spec::Repr;
use brogue_support::suggest;

use crate::{AttrKind, Attribute, Context, Diagnostic, NamedAttribute, OpState, Result, Span, Type};

impl OpState {
    /// Takes all the attributes from `first` on as properties. A fault has no place yet.
    pub(crate) fn take_properties(&mut self, cx: &mut Context, first: usize) -> Result<()> {
        let slots = self.spec(cx).map_or(&[][..], |spec| spec.slots);
        for (index, slot) in slots.iter().enumerate().filter(|(_, slot)| slot.is_property) {
            let name = cx.op_info(self.name).slot_names[index];
            if let Some(at) = self.attributes[first..].iter().position(|entry| entry.name == name) {
                self.slots[index] = Some(stored_form(cx, slot.repr, self.attributes.remove(first + at).value));
            }
        }
        self.take_inherent_attributes(cx, first).map_err(|why| self.invalid_properties(cx, &why))?;
        // MLIR drops these in silence.
        let Some(unknown) = self.attributes.get(first) else { return Ok(()) };
        let name = unknown.name.text(cx).to_string();
        let refusal = self.invalid_properties(cx, &format!("it has no property '{name}'"));
        Err(match suggest(&name, slots.iter().map(|slot| slot.name)) {
            Some(similar) => refusal.help(format!("did you mean `{similar}`?")),
            None => refusal.help("a discardable attribute goes in the `{...}` before the op's type"),
        })
    }

    #[cold]
    pub(crate) fn invalid_properties(&self, cx: &Context, why: &str) -> Diagnostic {
        Diagnostic::error(Span::NONE, format!("invalid properties for op {}: {why}", self.name(cx)))
    }

    /// Moves the attributes from `first` on that the op defines to their slots, and leaves the discardable ones.
    pub(crate) fn take_inherent_attributes(&mut self, cx: &Context, first: usize) -> Result<(), String> {
        let info = cx.op_info(self.name);
        let (operand_groups, result_groups) = info.segment_counts();
        let mut kept = first;
        for index in first..self.attributes.len() {
            let entry @ NamedAttribute { name, value } = self.attributes[index];
            if let Some(slot) = info.attribute_slot(name) {
                self.slots[slot] = Some(value);
                continue;
            }
            match &**name.text(cx) {
                b"operandSegmentSizes" | b"operand_segment_sizes" if operand_groups > 0 => {
                    read_segments(cx, "operand", value, operand_groups, &mut self.operand_segments)?;
                }
                b"resultSegmentSizes" | b"result_segment_sizes" if result_groups > 0 => {
                    read_segments(cx, "result", value, result_groups, &mut self.result_segments)?;
                }
                _ => {
                    self.attributes[kept] = entry;
                    kept += 1;
                }
            }
        }
        self.attributes.truncate(kept);
        Ok(())
    }
}

fn read_segments(
    cx: &Context,
    what: &str,
    value: Attribute,
    groups: usize,
    sizes: &mut Vec<u32>,
) -> Result<(), String> {
    let AttrKind::DenseArray(Type::I32, given) = value.kind(cx) else {
        return Err(format!("expected DenseI32ArrayAttr for key `{what}SegmentSizes`"));
    };
    if given.len() != groups {
        let found = given.len();
        return Err(format!("size mismatch in attribute conversion: {found} vs {groups}, in '{what}SegmentSizes'"));
    }
    if given.iter().any(|&size| size < 0) {
        return Err(format!("'{what}SegmentSizes' attribute cannot have negative elements"));
    }
    sizes.clear();
    sizes.extend(given.iter().map(|&size| size as u32));
    Ok(())
}

/// Returns what a property holds. An enum may be given as an integer of any width, or as the enum's own attribute.
fn stored_form(cx: &mut Context, repr: Repr, given: Attribute) -> Attribute {
    let (Repr::Enum(cases) | Repr::BareEnum(cases)) = repr else { return given };
    let number = match given.as_def(cx).map(|(def, held)| (def.spec(cx).parameters, held)) {
        Some(([slot], &[Some(held)])) if matches!(slot.repr, Repr::BareEnum(own) if own.cases == cases.cases) => held,
        _ => given,
    };
    let ty = cx.integer_type(cases.width);
    match number.as_u64(cx).filter(|value| value.unbounded_shr(cases.width) == 0) {
        Some(value) => cx.integer_attr(ty, value.cast_signed()),
        None => given,
    }
}

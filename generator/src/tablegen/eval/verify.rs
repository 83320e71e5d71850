//! Checks a finished def: every field has a value, and its assertions hold.

use brogue_support::{Diagnostic, Severity, Span};

use super::{Evaluator, Result, fail};
use crate::tablegen::store::{Check, Op, RecordData, RecordId, ValueId};

impl Evaluator {
    pub(super) fn check_resolved(&self, def: RecordId) -> Result<()> {
        let (values, record) = (&self.store.values, self.store.record(def));
        for (field, slot) in record.layout.fields.iter().zip(&record.slots) {
            if values.is_concrete(slot.value) || field.may_stay_open {
                continue;
            }
            let stuck = match values.operands_of(Op::Bits, slot.value) {
                Some(bits) => {
                    bits.iter().copied().find(|&bit| !values.is_concrete(bit) && !self.names_a_field(record, bit))
                }
                None => Some(slot.value),
            };
            if let Some(stuck) = stuck {
                if let Some(unset) = self.unset_field(record, stuck) {
                    let message = format!("the field `{unset}` is not set, but `{}` needs it", values.text(field.name));
                    let error = Diagnostic::error(record.span, message).note(slot.span, "it is needed here");
                    return Err(error.help(format!("write `let {unset} = ...;`")).into());
                }
                let (cause, span) = self.why_stuck(stuck);
                let error = Diagnostic::error(
                    slot.span,
                    format!("the field `{}` has no value: {cause}", values.text(field.name)),
                );
                let is_elsewhere = !span.is_none() && !(slot.span.start..slot.span.end).contains(&span.start);
                return Err(if is_elsewhere { error.note(span, "evaluation stops here") } else { error }.into());
            }
        }
        Ok(())
    }

    /// A bit may stay a reference to a field, as the bits of an instruction's encoding do.
    fn names_a_field(&self, record: &RecordData, bit: ValueId) -> bool {
        let values = &self.store.values;
        match values.operands_of(Op::BitOf, bit) {
            Some(whole) => values.as_variable(whole[0]).is_some_and(|name| record.position(name).is_some()),
            None => values.op(bit) == Op::Variable,
        }
    }

    /// Returns the field with no value that keeps an expression from being evaluated.
    fn unset_field(&self, record: &RecordData, stuck: ValueId) -> Option<&str> {
        let name = self.store.values.as_variable(self.innermost_stuck(stuck))?;
        (record.slots[record.position(name)?].value == ValueId::UNSET).then(|| self.store.values.text(name))
    }

    fn innermost_stuck(&self, mut value: ValueId) -> ValueId {
        let values = &self.store.values;
        while !values.is_concrete(value) {
            let operands = values.operands(value);
            // The body of a `!foreach` is open by nature.
            let searched = operands.len() - values.op(value).bound_variables().min(1);
            let Some(&inner) = operands[..searched].iter().find(|&&operand| !values.is_concrete(operand)) else {
                break;
            };
            value = inner;
        }
        value
    }

    /// Describes the innermost part of an expression that could not be evaluated.
    pub fn why_stuck(&self, value: ValueId) -> (String, Span) {
        let (store, values, value) = (&self.store, &self.store.values, self.innermost_stuck(value));
        let (head, shown) = (values.get(value).head(), store.show_briefly(value));
        let cause = match head.op {
            Op::Variable => format!("`{shown}` is unset, or depends on itself"),
            Op::Cast => {
                let operand = store.show_briefly(values.operands(value)[0]);
                format!("`{operand}` does not convert to `{}`", store.show_type(head.ty))
            }
            Op::Element | Op::Slice if let Some(list) = values.operands_of(Op::List, values.operands(value)[0]) => {
                let index = store.show_briefly(values.operands(value)[1]);
                format!("the index `{index}` is out of range for a list of {}", list.len())
            }
            Op::Head | Op::Tail => format!("`{shown}` needs a list that is not empty"),
            _ => format!("`{shown}` cannot be evaluated"),
        };
        (cause, head.span)
    }

    pub(super) fn run_checks(&mut self, def: RecordId) -> Result<()> {
        let checks = std::mem::take(&mut self.store.record_mut(def).checks);
        let (assertions, dumps): (Vec<Check>, Vec<Check>) = checks.iter().partition(|check| check.condition.is_some());
        dumps.into_iter().chain(assertions).try_for_each(|check| self.run_check(check))
    }

    pub fn run_check(&mut self, check: Check) -> Result<()> {
        let message = self.store.values.as_str(check.message);
        match (check.condition.map(|condition| (condition, self.to_int(condition))), message) {
            (None, Some(message)) => {
                let note = Diagnostic::new(Severity::Note, check.span, message);
                self.occupy(message.len(), check.span)?;
                self.report(note);
                Ok(())
            }
            (None, None) => {
                fail(check.span, format!("`dump` needs a string, but got `{}`", self.store.show_briefly(check.message)))
            }
            (Some((_, Some(0))), Some(message)) => fail(check.span, format!("assertion failed: {message}")),
            (Some((_, Some(0))), None) => fail(check.span, "assertion failed"),
            (Some((_, Some(_))), _) => Ok(()),
            (Some((condition, None)), _) => fail(
                check.span,
                format!("the condition of an `assert` must be a number: {}", self.why_stuck(condition).0),
            ),
        }
    }
}

//! The operators that look at records: `!cast`, `!exists`, `!instances` and field access.

use std::cmp::Ordering;

use brogue_support::{Diagnostic, Span};

use super::fold::Folded;
use super::{Evaluator, Failure, Owner, fail};
use crate::tablegen::store::{Head, Op, RecordId, Symbol, TypeId, ValueId};

impl Evaluator {
    /// Folds `!cast`, `!exists` or `!instances`. Unless this is the last chance, a missing def may yet be defined.
    #[inline(never)]
    pub(super) fn fold_lookup(&mut self, head: Head, operand: ValueId, is_final: bool) -> Folded {
        let is_string = self.store.values.as_str(operand).is_some();
        match head.op {
            Op::Exists if is_string => {
                let wanted = TypeId::from_index(head.data);
                let fits = self
                    .def_named(operand, is_final)
                    .map(|def| self.store.type_is_a(self.store.lineage(def).ty, wanted));
                Ok(fits.or(is_final.then_some(false)).map(|exists| self.int(exists.into())))
            }
            Op::Instances if is_string && (is_final || self.owner == Owner::Nobody) => self.instances_of(head, operand),
            Op::Cast if is_string && self.store.types.classes(head.ty).is_some() => {
                self.cast_name(head, operand, is_final)
            }
            Op::Cast if head.ty == TypeId::STRING => {
                Ok(match (self.store.values.as_def(operand), self.to_int(operand)) {
                    (Some(def), _) => Some(self.store.record(def).name),
                    (_, Some(number)) => {
                        Some(self.text(Op::String, head.span, |_, out| out.push_str(&number.to_string()))?)
                    }
                    _ => self.convert(operand, head.ty, head.span)?,
                })
            }
            Op::Cast => self.convert(operand, head.ty, head.span),
            _ => Ok(None),
        }
    }

    /// A def sees itself only at its end, when its type is known.
    fn def_named(&self, name: ValueId, is_final: bool) -> Option<RecordId> {
        let values = &self.store.values;
        let name = if values.op(name) == Op::Code { values.find_symbol(values.text(name))? } else { name };
        self.store.defs_by_name.get(&name).copied().or(match self.owner {
            Owner::Finishing(def) if is_final && self.store.record(def).name == name => Some(def),
            _ => None,
        })
    }

    fn cast_name(&mut self, head: Head, name: ValueId, is_final: bool) -> Folded {
        let Some(def) = self.def_named(name, is_final) else {
            return if is_final { Err(self.undefined(name, head.span)) } else { Ok(None) };
        };
        if !self.store.type_is_a(self.store.lineage(def).ty, head.ty) {
            let message = format!("`{}` is not a `{}`", self.store.name(def), self.store.show_type(head.ty));
            return Err(Diagnostic::error(head.span, message)
                .note(self.store.record(def).span, "it is defined here")
                .into());
        }
        Ok(Some(self.def_value(def)))
    }

    fn undefined(&mut self, name: ValueId, span: Span) -> Failure {
        if self.lost_defs || self.broken.contains(&name) {
            return Failure::REPORTED;
        }
        let error = Diagnostic::error(span, format!("there is no def named `{}`", self.store.values.text(name)));
        self.with_suggestion(error, name, &[], self.store.defs_by_name.keys().copied())
    }

    /// Only the first few errors get advice. A search for each of a flood would take quadratic time.
    pub fn gives_advice(&self) -> bool {
        self.diagnostics.len() < 20
    }

    /// Adds "did you mean" to an error.
    pub fn with_suggestion(
        &self,
        error: Diagnostic,
        name: Symbol,
        keywords: &[&str],
        known: impl Iterator<Item = Symbol>,
    ) -> Failure {
        let values = &self.store.values;
        let known = known.take(if self.gives_advice() { usize::MAX } else { 0 });
        let candidates = known.map(|known| values.text(known)).chain(keywords.iter().copied());
        error.suggesting(values.text(name), candidates).into()
    }

    fn instances_of(&mut self, head: Head, pattern: ValueId) -> Folded {
        let regex = self.regex(pattern, head.span)?;
        self.spend(self.store.defs.len(), head.span)?;
        let store = &self.store;
        let class = store.types.element(head.ty).expect("`!instances` gives a list");
        let derived = store.defs.iter().copied().filter(|&def| store.type_is_a(store.lineage(def).ty, class));
        let mut defs: Vec<RecordId> = derived.collect();
        self.spend(defs.len() * 32, head.span)?;
        defs.retain(|&def| regex.is_match(self.store.name(def)));
        defs.sort_by(|&left, &right| compare_with_numbers(self.store.name(left), self.store.name(right)));
        let defs: Vec<ValueId> = defs.into_iter().map(|def| self.def_value(def)).collect();
        self.list(head.ty, &defs, head.span).map(Some)
    }

    #[inline]
    pub(super) fn field_of(&mut self, head: Head, record: ValueId) -> Folded {
        let Some(def) = self.store.values.as_def(record) else { return Ok(None) };
        let data = self.store.record(def);
        match data.position(head.symbol()) {
            Some(position) if self.owner != Owner::Finishing(def) => {
                Ok(Some(data.slots[position].value).filter(|&value| self.store.values.is_concrete(value)))
            }
            position => self.unreadable_field(head, def, position.is_some()),
        }
    }

    #[cold]
    fn unreadable_field(&self, head: Head, def: RecordId, exists: bool) -> Folded {
        let (def, field) = (self.store.name(def), self.store.values.text(head.symbol()));
        if !exists {
            return fail(head.span, format!("`{def}` has no field `{field}`"));
        }
        let error = Diagnostic::error(head.span, format!("`{def}` cannot read a field of itself by its name"));
        Err(error.help(format!("write just `{field}`")).into())
    }
}

/// Orders names so that a longer run of digits comes later: `r9` before `r10`.
fn compare_with_numbers(left: &str, right: &str) -> Ordering {
    let (left, right) = (left.as_bytes(), right.as_bytes());
    let shared = left.iter().zip(right).take_while(|(a, b)| a == b).count();
    let digits = |text: &[u8]| text[shared..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let in_number = shared > 0 && left[shared - 1].is_ascii_digit() || (digits(left) > 0 && digits(right) > 0);
    let by_length = if in_number { digits(left).cmp(&digits(right)) } else { Ordering::Equal };
    by_length.then_with(|| left[shared..].cmp(&right[shared..]))
}

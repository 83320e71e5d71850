//! Builds records: inheritance, template arguments, and the last resolution that makes a def.

use std::sync::Arc;

use brogue_support::{Diagnostic, Span, limits};

use super::{Binding, Bindings, Evaluator, Failure, Owner, Resolver, Result, fail};
use crate::tablegen::store::{
    Check, Declaration, Head, Layout, Lineage, LineageId, Op, RecordData, RecordId, RecordKind, Slot, TypeId, ValueId,
};

impl Evaluator {
    pub fn new_record(&mut self, kind: RecordKind, name: ValueId, span: Span, extent: Span) -> Result<RecordId> {
        self.add_record(RecordData {
            kind,
            name,
            span,
            extent,
            instantiations: Vec::new(),
            lineage: LineageId(0),
            layout: Arc::clone(&self.empty_layout),
            slots: Vec::new(),
            parameters: Vec::new(),
            implicit_name: ValueId::UNSET,
            checks: Vec::new(),
        })
    }

    pub fn add_record(&mut self, record: RecordData) -> Result<RecordId> {
        let parts = size_of_val(&*record.slots) + size_of_val(&*record.checks) + size_of_val(&*record.instantiations);
        self.occupy(2 * size_of::<RecordData>() + parts, record.span)?;
        self.store.records.push(record);
        Ok(RecordId(self.store.records.len() as u32 - 1))
    }

    pub fn new_anonymous_name(&mut self) -> ValueId {
        let head = Head::new(Op::AnonymousName, TypeId::STRING, Span::NONE).with_data(self.anonymous_count);
        self.anonymous_count += 1;
        self.store.values.node(head, &[])
    }

    /// Turns the name of an anonymous def into a string. Any other name stays as it is.
    pub(super) fn spell_name(&mut self, name: ValueId) -> ValueId {
        match self.store.values.get(name).head() {
            Head { op: Op::AnonymousName, data, .. } => self.store.values.string(&format!("anonymous_{data}")),
            _ => name,
        }
    }

    /// Adds a field, or sets the one of that name, which keeps its type.
    pub fn declare(&mut self, record: RecordId, field: Declaration, slot: Slot) -> Result<usize> {
        let data = self.store.record_mut(record);
        if let Some(position) = data.position(field.name) {
            return self.assign(record, position, slot).map(|()| position);
        }
        let copied = if Arc::strong_count(&data.layout) > 1 { data.slots.len() } else { 0 };
        Arc::make_mut(&mut data.layout).declare(field);
        data.slots.push(slot);
        let position = data.slots.len() - 1;
        self.occupy((copied + 2) * Layout::BYTES_PER_FIELD, slot.span).map(|()| position)
    }

    /// Sets a field, converting the value to its type.
    pub fn assign(&mut self, record: RecordId, position: usize, slot: Slot) -> Result<()> {
        let field = self.store.record(record).layout.fields[position];
        let Some(value) = self.cast_for_field(slot.value, field.ty, slot.span)? else {
            let what = format!("the field `{}`", self.store.values.text(field.name));
            return Err(self.mismatch(&what, field.ty, slot.value, slot.span));
        };
        self.store.record_mut(record).slots[position] = Slot { value, ..slot };
        Ok(())
    }

    pub fn mismatch(&self, what: &str, wanted: TypeId, value: ValueId, span: Span) -> Failure {
        let store = &self.store;
        let (wanted, found) = (store.show_type(wanted), store.show_type(store.values.ty(value)));
        let message = format!("{what} has type `{wanted}`, but `{}` has type `{found}`", store.show_briefly(value));
        Diagnostic::error(span, message).into()
    }

    /// Pairs the template arguments of a class or multiclass with the values given, or their defaults.
    pub fn bind_arguments(&mut self, class: RecordId, arguments: &[ValueId], span: Span) -> Result<Bindings> {
        let (values, parameters) = (&self.store.values, &self.store.record(class).parameters);
        let is_named = |&argument: &ValueId| values.op(argument) == Op::NamedArgument;
        let (positional, named) = arguments.split_at(arguments.partition_point(|argument| !is_named(argument)));
        let mut bindings = Bindings::new();
        for (index, parameter) in parameters.iter().enumerate() {
            let by_name = || named.iter().find(|&&argument| values.get(argument).data as usize == index);
            let given = positional.get(index).copied().or_else(|| Some(values.operands(*by_name()?)[0]));
            let Some(value) = given.or(parameter.default) else {
                let (name, class) = (values.text(parameter.name), self.store.name(class));
                let error =
                    Diagnostic::error(span, format!("`{class}` needs a value for its template argument `{name}`"));
                return Err(error.note(parameter.span, "it is declared here").into());
            };
            bindings.push(Binding::new(values.get(parameter.variable).head().symbol(), value));
        }
        self.spend(bindings.len() * (1 + named.len() / 4), span)?;
        Ok(bindings)
    }

    /// Binds the `NAME` of a class or multiclass.
    pub fn bind_name(&self, class: RecordId, name: ValueId) -> Binding {
        Binding::new(self.store.values.get(self.store.record(class).implicit_name).head().symbol(), name)
    }

    /// Gives a record the fields and checks of a class.
    pub fn inherit(&mut self, record: RecordId, class: RecordId, arguments: &[ValueId], span: Span) -> Result<()> {
        if self.store.derives(class, record) {
            return fail(span, format!("`{}` cannot derive from itself", self.store.name(record)));
        } else if self.store.derives(record, class) {
            let (record, class) = (self.store.show_name(record), self.store.name(class));
            return fail(span, format!("`{record}` already derives from `{class}`"));
        }
        let mut bindings = self.bind_arguments(class, arguments, span)?;
        let data = self.store.record(record);
        bindings
            .push(self.bind_name(class, if data.kind == RecordKind::Class { data.implicit_name } else { data.name }));
        self.copy_fields(record, class, span)?;
        self.add_superclass(record, class, span)?;
        self.expanding(class, span, |this| this.substitute(record, &mut bindings))
    }

    fn expanding(&mut self, class: RecordId, span: Span, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.expanding.push(class);
        let undecided = std::mem::take(&mut self.undecided);
        let outcome = self.nested(span, work);
        self.undecided = undecided;
        self.expanding.pop();
        outcome
    }

    fn copy_fields(&mut self, record: RecordId, class: RecordId, span: Span) -> Result<()> {
        let source = self.store.record(class);
        let (layout, slots, checks) = (Arc::clone(&source.layout), source.slots.clone(), source.checks.clone());
        self.occupy(size_of_val(&*slots) + size_of_val(&*checks), span)?;
        let target = self.store.record_mut(record);
        target.checks.extend(checks);
        if target.slots.is_empty() {
            (target.layout, target.slots) = (layout, slots);
        } else if !slots.is_empty() {
            let union = self.union(Arc::clone(&self.store.record(record).layout), &layout, span)?;
            let target = self.store.record_mut(record);
            target.slots.reserve_exact(union.fields.len() - target.slots.len());
            target.layout = union;
            for (field, slot) in layout.fields.iter().zip(slots) {
                let target = self.store.record_mut(record);
                // New fields come in order, so most need no search.
                if target.layout.fields.get(target.slots.len()).is_some_and(|next| next.name == field.name) {
                    target.slots.push(slot);
                } else {
                    let position = target.position(field.name).expect("the union has every field");
                    if let Err(failure) = self.assign(record, position, slot) {
                        let target = self.store.record_mut(record);
                        target.slots.resize(target.layout.fields.len(), Slot { value: ValueId::UNSET, span });
                        return Err(failure.map(|error| error.note(span, "the field is inherited again here")));
                    }
                }
            }
        }
        Ok(())
    }

    fn union(&mut self, first: Arc<Layout>, second: &Arc<Layout>, span: Span) -> Result<Arc<Layout>> {
        let key = (Arc::as_ptr(&first).addr(), Arc::as_ptr(second).addr());
        if let Some([_, _, union]) = self.layout_unions.get(&key) {
            return Ok(Arc::clone(union));
        }
        let mut union = Layout::clone(&first);
        second.fields.iter().for_each(|&field| union.declare(field));
        self.occupy(union.fields.len() * Layout::BYTES_PER_FIELD, span)?;
        let union = Arc::new(union);
        self.layout_unions.insert(key, [first, Arc::clone(second), Arc::clone(&union)]);
        Ok(union)
    }

    fn add_superclass(&mut self, record: RecordId, class: RecordId, span: Span) -> Result<()> {
        let key = (self.store.record(record).lineage, class, self.store.record(class).lineage);
        self.store.record_mut(record).lineage = match self.lineage_steps.get(&key) {
            Some(&lineage) => lineage,
            None => {
                let (old, added) = (self.store.lineage(record), self.store.lineage(class));
                let direct = [&old.direct[..], &[class]].concat();
                let all = [&old.all[..], &added.all, &[class]].concat();
                self.occupy(size_of_val(&*all) + 3 * size_of_val(&*direct), span)?;
                let ty = self.store.types.record(&direct);
                self.store.lineages.push(Lineage { direct, all, ty });
                *self.lineage_steps.entry(key).or_insert(LineageId(self.store.lineages.len() as u32 - 1))
            }
        };
        Ok(())
    }

    /// Replaces variables throughout a record.
    pub fn substitute(&mut self, record: RecordId, bindings: &mut [Binding]) -> Result<()> {
        self.with_owner(Owner::Open, |this| this.resolve_record(record, &mut Resolver::new(bindings)))
    }

    fn resolve_record(&mut self, record: RecordId, resolver: &mut Resolver) -> Result<()> {
        let data = self.store.record(record);
        let (name, span, count) = (data.name, data.span, data.slots.len());
        self.spend(8 + count / 2, span)?;
        self.store.record_mut(record).name = self.resolve(name, resolver)?;
        for position in 0..count {
            let slot = self.store.record(record).slots[position];
            let value = self.resolve(slot.value, resolver)?;
            if value != slot.value {
                self.assign(record, position, Slot { value, ..slot })?;
            }
        }
        for index in 0..self.store.record(record).checks.len() {
            self.store.record_mut(record).checks[index] =
                self.resolve_check(self.store.record(record).checks[index], resolver)?;
        }
        Ok(())
    }

    pub fn resolve_check(&mut self, check: Check, resolver: &mut Resolver) -> Result<Check> {
        let condition = check.condition.map(|condition| self.resolve(condition, resolver)).transpose()?;
        Ok(Check { condition, message: self.resolve(check.message, resolver)?, ..check })
    }

    /// Returns the def for `Class<arguments>`. Equal arguments give the same def.
    #[inline(never)]
    pub(super) fn instantiate(&mut self, head: Head, arguments: &[ValueId]) -> Result<ValueId> {
        let instance = self.node(head, arguments)?;
        if let Some(&def) = self.instances.get(&instance) {
            return Ok(def);
        }
        let (class, span) = (head.record(), head.span);
        let mut bindings = self.bind_arguments(class, arguments, span)?;
        let name = self.new_anonymous_name();
        let def = self.new_record(RecordKind::Anonymous, name, span, span)?;
        let outcome = self.expanding(class, span, |this| {
            this.copy_fields(def, class, span)?;
            this.add_superclass(def, class, span)?;
            this.substitute(def, &mut bindings)?;
            this.resolve_fields(def)?;
            this.run_checks(def)?;
            this.register(def)
        });
        outcome.map_err(|failure| {
            // A recursion passes the same place many times, which is worth one note.
            failure.map(|error| match error.notes().iter().rev().take(8).any(|(noted, _)| *noted == span) {
                true => error,
                false => error.or_at(span).note(span, format!("in this instance of `{}`", self.store.name(class))),
            })
        })?;
        let def = self.def_value(def);
        self.instances.insert(instance, def);
        Ok(def)
    }

    /// Makes a def of a record whose statement, loops and multiclasses are all done.
    pub fn finish(&mut self, def: RecordId) -> Result<()> {
        self.resolve_fields(def)?;
        self.check_resolved(def)?;
        self.run_checks(def)?;
        self.register(def)
    }

    fn resolve_fields(&mut self, def: RecordId) -> Result<()> {
        let (old, mut renamed) = (self.store.record(def).name, None);
        if self.store.record(def).kind == RecordKind::Anonymous {
            // Each def that a loop or multiclass makes from one prototype needs a name of its own.
            let mut spelt = self.spell_name(old);
            while self.store.defs_by_name.contains_key(&spelt) {
                let new = self.new_anonymous_name();
                (spelt, renamed) = (self.spell_name(new), Some((old, new)));
            }
        }
        self.with_owner(Owner::Finishing(def), |this| this.resolve_record(def, &mut Resolver::of_fields(def, renamed)))
    }

    fn register(&mut self, def: RecordId) -> Result<()> {
        let RecordData { name, span, .. } = *self.store.record(def);
        let name = match self.store.values.op(name) {
            Op::String => name,
            Op::Code => self.text(Op::String, span, |store, out| out.push_str(store.values.text(name)))?,
            _ => {
                return fail(
                    span,
                    format!("the name `{}` does not evaluate to a string", self.store.show_briefly(name)),
                );
            }
        };
        self.within(self.store.defs.len() + 1, limits::TABLEGEN_RECORDS, "defs", span)?;
        let first = *self.store.defs_by_name.entry(name).or_insert(def);
        if first != def {
            let error = Diagnostic::error(span, format!("`{}` is already defined", self.store.name(first)));
            let first = self.store.record(first);
            let place = first.instantiations.last().copied().unwrap_or(first.span);
            return Err(error.note(place, "the first definition is here").into());
        }
        let data = self.store.record_mut(def);
        (data.name, data.checks) = (name, Vec::new());
        self.store.defs.push(def);
        Ok(())
    }
}

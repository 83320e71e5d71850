//! The bodies of loops and multiclasses, which are kept as prototypes and expanded when their variables are known.

use std::rc::Rc;

use brogue_support::{Diagnostic, Span, with_stack};

use super::Elaborator;
use crate::tablegen::eval::{Binding, Bindings, Resolver, Result, fail};
use crate::tablegen::store::{Check, Op, RecordId, Symbol, ValueId};

#[derive(Clone, Copy)]
pub enum Entry {
    Record(RecordId),
    Check(Check),
    /// An index into [`Elaborator::loops`].
    Loop(usize),
}

#[derive(Clone)]
pub struct Loop {
    /// An `if` has none.
    pub variable: Option<Symbol>,
    pub list: ValueId,
    pub entries: Rc<[Entry]>,
    pub span: Span,
}

pub struct Expansion {
    pub bindings: Bindings,
    /// Whether nothing encloses this, so that every loop must now run.
    pub is_final: bool,
    /// The use of a multiclass that is being expanded.
    pub site: Option<Span>,
}

impl Elaborator {
    /// Adds an entry to the loop or multiclass around it. With neither, it takes effect.
    pub(super) fn add_entry(&mut self, entry: Entry) -> Result<()> {
        if let Some(body) = self.open_loops.last_mut() {
            body.push(entry);
            return Ok(());
        }
        let in_multiclass = self.open_multiclass.is_some();
        let mut kept = Vec::new();
        match entry {
            Entry::Loop(_) => {
                let mut expansion = Expansion { bindings: Bindings::new(), is_final: !in_multiclass, site: None };
                self.expand(&[entry], &mut expansion, in_multiclass.then_some(&mut kept))?;
            }
            _ if in_multiclass => kept.push(entry),
            Entry::Record(def) => self.define(def)?,
            Entry::Check(check) => self.eval.run_check(check)?,
        }
        self.add_to_multiclass(kept);
        Ok(())
    }

    pub(super) fn add_to_multiclass(&mut self, entries: Vec<Entry>) {
        if let Some(multiclass) = self.open_multiclass.and_then(|name| self.multiclasses.get_mut(&name)) {
            Rc::make_mut(&mut multiclass.entries).extend(entries);
        }
    }

    pub(super) fn new_loop(&mut self, new: Loop) -> Result<Entry> {
        self.eval.occupy(2 * size_of::<Loop>() + size_of_val(&*new.entries), new.span)?;
        self.loops.push(new);
        Ok(Entry::Loop(self.loops.len() - 1))
    }

    /// Copies entries with their variables replaced. The copies go to `output`, or if there is none take effect.
    pub(super) fn expand(
        &mut self,
        entries: &[Entry],
        expansion: &mut Expansion,
        mut output: Option<&mut Vec<Entry>>,
    ) -> Result<()> {
        for &entry in entries {
            let copy = match entry {
                Entry::Loop(index) => {
                    with_stack(|| self.expand_loop(self.loops[index].clone(), expansion, output.as_deref_mut()))?;
                    continue;
                }
                Entry::Check(check) => {
                    self.eval.occupy(if output.is_some() { 2 * size_of::<Entry>() } else { 0 }, check.span)?;
                    self.eval.spend(8 + expansion.bindings.len(), check.span)?;
                    Entry::Check(
                        self.eval
                            .resolve_check(check, &mut Resolver::new(&mut Bindings::from_slice(&expansion.bindings)))?,
                    )
                }
                Entry::Record(prototype) => {
                    let mut record = self.store().record(prototype).clone();
                    record.instantiations.extend(expansion.site);
                    let record = self.eval.add_record(record)?;
                    let outcome = self.eval.substitute(record, &mut Bindings::from_slice(&expansion.bindings));
                    self.blame(record, outcome)?;
                    Entry::Record(record)
                }
            };
            match &mut output {
                Some(output) => output.push(copy),
                None => self.add_entry(copy)?,
            }
        }
        Ok(())
    }

    fn expand_loop(
        &mut self,
        repeated: Loop,
        expansion: &mut Expansion,
        mut output: Option<&mut Vec<Entry>>,
    ) -> Result<()> {
        self.eval.spend(8 + expansion.bindings.len(), repeated.span)?;
        let mut bindings = Bindings::from_slice(&expansion.bindings);
        let mut resolver = Resolver::new(&mut bindings);
        let mut list = self.eval.resolve(repeated.list, &mut resolver)?;
        // A condition such as `!exists` must answer now, but the arms still wait for the end of their defs.
        if expansion.is_final
            && let Some(&[condition, then, otherwise]) = self.store().values.operands_of(Op::If, list)
        {
            resolver.make_final();
            let condition = self.eval.resolve(condition, &mut resolver)?;
            list = self.eval.fold(self.store().values.get(list).head(), &[condition, then, otherwise])?;
        }
        let Some(elements) = self.store().values.operands_of(Op::List, list).map(<[ValueId]>::to_vec) else {
            let (false, Some(output)) = (expansion.is_final, output) else { return self.undecided(&repeated, list) };
            let mut entries = Vec::new();
            self.expand(&repeated.entries, expansion, Some(&mut entries))?;
            output.push(self.new_loop(Loop { list, entries: entries.into(), ..repeated })?);
            return Ok(());
        };
        let outer = expansion.bindings.len();
        for element in elements {
            self.eval.spend(2, repeated.span)?;
            expansion.bindings.extend(repeated.variable.map(|variable| Binding::new(variable, element)));
            self.expand(&repeated.entries, expansion, output.as_deref_mut())?;
            expansion.bindings.truncate(outer);
        }
        Ok(())
    }

    fn undecided(&self, repeated: &Loop, list: ValueId) -> Result<()> {
        match (repeated.variable, self.store().values.operands_of(Op::If, list)) {
            (None, Some(arms)) => {
                fail(repeated.span, format!("the condition is not a number: {}", self.eval.why_stuck(arms[0]).0))
            }
            _ => fail(repeated.span, format!("this loop has no list to run over: {}", self.eval.why_stuck(list).0)),
        }
    }

    /// Changes every record among some entries, and reports a failure against that record.
    pub(super) fn for_each_record(
        &mut self,
        entries: &[Entry],
        change: &mut dyn FnMut(&mut Self, RecordId) -> Result<()>,
    ) -> Result<()> {
        entries.iter().try_for_each(|&entry| match entry {
            Entry::Record(record) => {
                let outcome = change(self, record);
                self.blame(record, outcome)
            }
            Entry::Loop(index) => with_stack(|| self.for_each_record(&Rc::clone(&self.loops[index].entries), change)),
            Entry::Check(_) => Ok(()),
        })
    }

    fn define(&mut self, def: RecordId) -> Result<()> {
        let outcome = self.eval.finish(def).and_then(|()| self.add_to_defsets(def));
        self.blame(def, outcome).inspect_err(|_| self.lose(def))
    }

    fn add_to_defsets(&mut self, def: RecordId) -> Result<()> {
        for defset in &mut self.defsets {
            let store = &self.eval.store;
            if !store.type_is_a(store.lineage(def).ty, defset.element) {
                let message = format!(
                    "`{}` is not a `{}`, as its `defset` needs",
                    store.name(def),
                    store.show_type(defset.element)
                );
                return Err(Diagnostic::error(store.record(def).span, message)
                    .note(defset.span, "the `defset` is here")
                    .into());
            }
            self.eval.occupy(2 * size_of::<ValueId>(), defset.span)?;
            defset.members.push(self.eval.def_value(def));
        }
        Ok(())
    }
}

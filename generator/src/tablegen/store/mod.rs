//! The arenas that hold every value, type and record of one evaluation.

mod op;
mod print;
mod record;
mod types;
mod value;

use brogue_support::Span;
use foldhash::HashMap;

pub(super) use op::Op;
pub(super) use print::print_at_most;
pub use record::RecordId;
pub(super) use record::{Check, Declaration, Layout, Lineage, LineageId, Parameter, RecordData, RecordKind, Slot};
pub(super) use types::{Type, TypeId, Types};
pub(super) use value::{Flags, Head, Symbol, ValueId, Values};

#[derive(Default)]
pub(super) struct Store {
    pub values: Values,
    pub types: Types,
    /// Classes, multiclasses, defs, and the prototypes from which loops and multiclasses make defs.
    pub records: Vec<RecordData>,
    pub lineages: Vec<Lineage>,
    /// Finished defs, in order of definition.
    pub defs: Vec<RecordId>,
    pub defs_by_name: HashMap<Symbol, RecordId>,
    pub classes: Vec<RecordId>,
    pub classes_by_name: HashMap<Symbol, RecordId>,
    pub places: Places,
}

/// Where things were written. Values are interned and so have no place; one is looked up here when it is needed.
#[derive(Default)]
pub(super) struct Places {
    /// Each string literal, with the span between its quotes. Sorted by place once evaluation ends.
    pub strings: Vec<(Span, ValueId)>,
    /// The offset of each backslash that starts an escape. Sorted once evaluation ends.
    pub escapes: Vec<u32>,
    /// Each argument of a dag literal. Sorted by place once evaluation ends.
    pub arguments: Vec<ArgumentPlace>,
    /// The extent of each included file, and the first `include` that names it.
    pub includes: Vec<(Span, Span)>,
    /// Where each file starts, and what the `include` calls it. The root has its name, with no folder.
    pub files: Vec<(u32, String)>,
}

pub(super) struct ArgumentPlace {
    pub span: Span,
    pub value: ValueId,
    /// [`ValueId::UNSET`] if the argument has no name.
    pub name: Symbol,
}

impl Places {
    pub fn sort(&mut self) {
        self.strings.sort_by_key(|entry| entry.0.start);
        self.strings.dedup();
        self.escapes.sort();
        self.escapes.dedup();
        self.arguments.sort_by_key(|place| place.span.start);
    }

    /// Returns the `include`s that lead to `span`, innermost first.
    pub fn include_chain(&self, span: Span) -> impl Iterator<Item = Span> {
        let includer = |span: &Span| {
            self.includes.iter().find(|(file, _)| (file.start..=file.end).contains(&span.start)).map(|entry| entry.1)
        };
        std::iter::successors(includer(&span), includer)
    }
}

impl Store {
    /// Makes room for a dialect with its prelude. A list that grew there would start fresh pages at each size.
    pub fn reserve(&mut self) {
        self.records.reserve(1 << 12);
        self.lineages.reserve(1500);
        self.places.strings.reserve(8000);
    }

    pub fn record(&self, id: RecordId) -> &RecordData {
        &self.records[id.0 as usize]
    }

    pub fn record_mut(&mut self, id: RecordId) -> &mut RecordData {
        &mut self.records[id.0 as usize]
    }

    pub fn lineage(&self, id: RecordId) -> &Lineage {
        &self.lineages[self.record(id).lineage.0 as usize]
    }

    /// Returns the name of a class or a finished def.
    pub fn name(&self, id: RecordId) -> &str {
        self.values.as_str(self.record(id).name).unwrap_or("")
    }

    /// Tells whether `record` is `class` or derives from it.
    pub fn derives(&self, record: RecordId, class: RecordId) -> bool {
        record == class || self.lineage(record).all.contains(&class)
    }
}

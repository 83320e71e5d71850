//! A record of the changes to the IR, kept while a driver asks for one.
//!
//! It is in the arena because a [`Builder`](crate::Builder) derefs to the context, so a wrapper would miss some.

use super::Arena;
use crate::{Context, Op, Value};

#[derive(Clone, Copy)]
pub(crate) enum Change {
    /// The op is new or has moved, or has another operand or attribute.
    Altered(Op),
    /// The op's regions have lost or gained an op.
    Holds(Op),
    /// The value has lost a use.
    Released(Value),
}

impl Arena {
    #[inline]
    pub(super) fn note(&mut self, change: Change) {
        if let Some(journal) = &mut self.journal {
            journal.push(change);
        }
    }
}

impl Context {
    /// Runs `work` with a journal, which it reads with [`Context::drain_journal`]. An outer one hears only of `root`.
    pub(crate) fn with_journal<T>(&mut self, root: Op, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.ir.journal.replace(Vec::new());
        let result = work(self);
        self.ir.journal = outer;
        self.ir.note(Change::Holds(root));
        result
    }

    /// Makes a change that can let no pattern match.
    pub(crate) fn unheard(&mut self, change: impl FnOnce(&mut Self)) {
        let journal = self.ir.journal.take();
        change(self);
        self.ir.journal = journal;
    }

    pub(crate) fn journal_length(&self) -> usize {
        self.ir.journal.as_ref().map_or(0, Vec::len)
    }

    /// Forgets changes that have been undone.
    pub(crate) fn truncate_journal(&mut self, length: usize) {
        self.ir.journal.iter_mut().for_each(|journal| journal.truncate(length));
    }

    /// Exchanges the journal for `spare`, which must be empty.
    #[inline]
    pub(crate) fn drain_journal(&mut self, spare: &mut Vec<Change>) {
        if let Some(journal) = &mut self.ir.journal {
            std::mem::swap(journal, spare);
        }
    }
}

//! Finds where a value was written.
//!
//! Evaluation only logs the literals that it meets, so spans cost it next to nothing. A search starts in the
//! expression that set the field and widens to the def, its classes, and then all the source.

use std::cmp::Reverse;
use std::ops::Range;

use brogue_support::{Diagnostic, Span};

use super::Origin;
use crate::tablegen::store::{ArgumentPlace, RecordId, RecordKind, Store, ValueId};

impl Origin<'_> {
    /// Returns the source of `text[range]`, in the nearest literal that is a part of `text` and covers the range.
    pub(super) fn find_literal(self, text: &str, range: Range<usize>) -> Option<Span> {
        let store = self.record.store();
        let best_in = |literals: &[(Span, ValueId)]| {
            let fits = literals.iter().filter_map(|&(span, literal)| {
                let literal = store.values.text(literal);
                Some((span, literal.len(), covering_offset(text, literal, &range)?))
            });
            fits.min_by_key(|&(span, length, _)| (Reverse(length), distance(span, self.record.span())))
        };
        let strings = &store.places.strings;
        let nearby = self.surroundings().find_map(|area| best_in(within(strings, area, |entry| entry.0)));
        // A short literal that happens to fit says less than a long one further off.
        let trusted = nearby.filter(|&(_, length, _)| length == text.len() || length >= 16);
        let (span, _, offset) = trusted.or_else(|| best_in(strings))?;
        let start = skip(store, span.start, range.start - offset);
        Some(Span::new(start, skip(store, start, range.len()).min(span.end)))
    }

    /// Returns the source of an argument of a dag.
    pub(super) fn find_argument(self, dag: &[ValueId], position: usize) -> Option<Span> {
        let (value, name) = (dag[position * 2], dag[position * 2 + 1]);
        let places = &self.record.store().places.arguments;
        if let Some(place) = within(places, self.span, |place| place.span).get(position - 1)
            && (place.value, place.name) == (value, name)
        {
            return Some(place.span);
        }
        // Inside a class the value may still have been an expression, so a name alone is a match.
        let matches = |place: &&ArgumentPlace| place.name == name && (name != ValueId::UNSET || place.value == value);
        let earlier = dag[2..position * 2].chunks(2).filter(|pair| pair[1] == name).count();
        let nearby = self.surroundings().find_map(|area| {
            let found = within(places, area, |place| place.span).iter().filter(matches);
            found.take(earlier + 1).last()
        });
        let anywhere = || {
            let found = places.iter().filter(matches);
            found.min_by_key(|place| (place.value != value, distance(place.span, self.record.span())))
        };
        nearby.or_else(anywhere).map(|place| place.span)
    }

    /// Returns the places where the field's value most likely comes from, nearest first.
    fn surroundings(self) -> impl Iterator<Item = Span> {
        let classes = self.record.superclasses().rev().map(|class| class.data().extent);
        [self.span, self.record.data().extent].into_iter().chain(self.record.instantiations().to_vec()).chain(classes)
    }
}

/// Returns the entries of a sorted log that start in `area`.
fn within<T>(log: &[T], area: Span, span: impl Fn(&T) -> Span) -> &[T] {
    let rest = &log[log.partition_point(|entry| span(entry).start < area.start)..];
    &rest[..rest.partition_point(|entry| span(entry).start < area.end)]
}

fn distance(from: Span, to: Span) -> u32 {
    from.start.abs_diff(to.start)
}

/// Returns an offset at which `literal` occurs in `text` and covers `range`.
fn covering_offset(text: &str, literal: &str, range: &Range<usize>) -> Option<usize> {
    if literal.is_empty() && !text.is_empty() {
        return None;
    }
    let last = range.start.min(text.len().checked_sub(literal.len())?);
    let (text, literal) = (text.as_bytes(), literal.as_bytes());
    // The first byte rules out most places, with no call.
    let is_at = |&at: &usize| text.get(at) == literal.first() && text[at..].starts_with(literal);
    (range.end.saturating_sub(literal.len())..last + 1).find(is_at)
}

/// Returns the place in a literal that lies `count` bytes of its value after `start`.
fn skip(store: &Store, start: u32, count: usize) -> u32 {
    let escapes = &store.places.escapes;
    let mut end = start + count as u32;
    for &escape in &escapes[escapes.partition_point(|&escape| escape < start)..] {
        if escape >= end {
            break;
        }
        end += 1;
    }
    end
}

impl Store {
    /// Adds the notes that lead from the root file to a record.
    pub(in crate::tablegen) fn explain(&self, id: RecordId, diagnostic: Diagnostic) -> Diagnostic {
        let outermost = self.record(id).instantiations.last().copied().unwrap_or(self.record(id).span);
        self.note_includes(outermost, self.note_definition(id, diagnostic))
    }

    pub(in crate::tablegen) fn note_definition(&self, id: RecordId, diagnostic: Diagnostic) -> Diagnostic {
        let record = self.record(id);
        let text = match (record.kind, self.lineage(id).direct.first()) {
            (RecordKind::Anonymous, Some(&class)) => {
                format!("in the definition of an anonymous `{}`", self.name(class))
            }
            (RecordKind::Anonymous, None) => "in the definition of an anonymous record".to_owned(),
            _ => format!("in the definition of `{}`", self.show_name(id)),
        };
        let diagnostic = diagnostic.or_at(record.span).note(record.span, text);
        record.instantiations.iter().fold(diagnostic, |diagnostic, &span| diagnostic.note(span, "instantiated here"))
    }

    pub(in crate::tablegen) fn note_includes(&self, span: Span, diagnostic: Diagnostic) -> Diagnostic {
        self.places.include_chain(span).fold(diagnostic, |diagnostic, span| diagnostic.note(span, "included here"))
    }
}

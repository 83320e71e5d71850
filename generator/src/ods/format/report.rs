//! Places in format strings, and the diagnostics about them.

use brogue_support::{Diagnostic, Span};

use crate::tablegen::Text;

/// A format string: that of the definition, or of one of its clauses.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    text: &'a str,
    origin: Result<Text<'a>, Span>,
}

impl<'a> Source<'a> {
    pub(super) fn written(text: Text<'a>) -> Self {
        Self { text: text.as_str(), origin: Ok(text) }
    }

    /// A format that nobody wrote, whose faults are shown at `span`.
    pub(super) fn implied(text: &'a str, span: Span) -> Self {
        Self { text, origin: Err(span) }
    }
}

/// A range of bytes in one [`Source`]. Finding its span is slow, so that waits until there is something to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub source: usize,
    pub start: usize,
    pub end: usize,
}

pub(super) struct Report<'a, 'd> {
    /// The definition's own format, then those of its clauses.
    sources: Vec<Source<'a>>,
    diagnostics: &'d mut Vec<Diagnostic>,
    has_errors: bool,
}

impl<'a, 'd> Report<'a, 'd> {
    pub(super) fn new(sources: Vec<Source<'a>>, diagnostics: &'d mut Vec<Diagnostic>) -> Self {
        Self { sources, diagnostics, has_errors: false }
    }

    pub(super) fn source(&self, index: usize) -> &'a str {
        self.sources[index].text
    }

    /// Returns the place of the definition's own format, less the space around it.
    pub(super) fn whole(&self) -> Place {
        let text = self.source(0).trim_end();
        Place { source: 0, start: text.len() - text.trim_start().len(), end: text.len() }
    }

    pub(super) fn text(&self, place: Place) -> &'a str {
        &self.source(place.source)[place.start..place.end]
    }

    /// Returns the text of a place as code in a message, cut short if it is long.
    pub(super) fn quote(&self, place: Place) -> String {
        const LONGEST: usize = 60;
        let text = self.text(place);
        match text.strip_prefix('`').and_then(|text| text.strip_suffix('`')) {
            Some(literal) if !literal.contains('`') => format!("`{literal}`"),
            _ if text.len() <= LONGEST && !text.contains(['\n', '`']) => format!("`{text}`"),
            _ => match text.split(['(', '\n']).next() {
                Some("") | None => "this group".to_owned(),
                Some(head) => format!("`{}(...)`", &head[..head.floor_char_boundary(LONGEST)]),
            },
        }
    }

    pub(super) fn span(&self, place: Place) -> Span {
        self.sources[place.source].origin.map_or_else(|span| span, |text| text.span_of(place.start..place.end))
    }

    pub(super) fn error(&self, place: Place, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(self.span(place), message)
    }

    pub(super) fn warning(&self, place: Place, message: impl Into<String>) -> Diagnostic {
        Diagnostic::warning(self.span(place), message)
    }

    pub(super) fn push(&mut self, diagnostic: Diagnostic) {
        self.has_errors |= diagnostic.is_error();
        self.diagnostics.push(diagnostic);
    }

    /// Reports an error that needs no label, and returns nothing in place of what was refused.
    pub(super) fn refuse<T>(&mut self, place: Place, message: impl Into<String>) -> Option<T> {
        self.push(self.error(place, message));
        None
    }

    pub(super) fn has_errors(&self) -> bool {
        self.has_errors
    }
}

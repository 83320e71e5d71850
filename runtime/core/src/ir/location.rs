//! Where an op or block argument came from.

use brogue_support::Span;

use crate::{AttrKind, Attribute, Context, LocationKind};

/// A place in a source file, a `loc(...)` attribute, both or neither.
///
/// The place is a byte offset, so reading a file computes no line numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    offset: u32,
    attribute: Option<Attribute>,
}

impl Location {
    /// No location.
    pub const UNKNOWN: Self = Self { offset: Span::NONE.start, attribute: None };

    /// Makes the location where a span starts.
    pub fn at(span: Span) -> Self {
        Self { offset: span.start, attribute: None }
    }

    /// Adds a `loc(...)` attribute, which is what gets printed. Diagnostics still show the source.
    #[must_use]
    pub fn with_attribute(self, attribute: Attribute) -> Self {
        Self { attribute: Some(attribute), ..self }
    }

    /// Returns the `loc(...)` attribute, if one was given.
    pub fn attribute(self) -> Option<Attribute> {
        self.attribute
    }

    /// Returns the attribute that is printed for it: the one that was given, or else its file, line and column.
    pub fn to_attribute(self, cx: &mut Context) -> Attribute {
        match self.attribute {
            Some(given) => given,
            None if self.point().is_none() => Attribute::UNKNOWN_LOCATION,
            None => {
                let (file, line, column) = cx.sources.location(self.point());
                let name = file.to_owned();
                let file = cx.identifier(name);
                cx.intern_attribute(AttrKind::Location(LocationKind::File { file, line, column, end: None }))
            }
        }
    }

    /// Returns the empty span at the place, or [`Span::NONE`].
    pub(crate) fn point(self) -> Span {
        Span::new(self.offset, self.offset)
    }

    /// Returns the span of the name that is written here, or [`Span::NONE`].
    pub fn span(self, cx: &Context) -> Span {
        let Some(file) = cx.sources.file_of(self.point()) else { return Span::NONE };
        let rest = cx.sources.text(file).as_bytes().get((self.offset - cx.sources.start(file)) as usize..);
        let in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || b"_.$%^\"".contains(byte);
        let length = rest.unwrap_or_default().iter().take_while(in_name).count();
        Span::new(self.offset, self.offset + super::narrow(length))
    }
}

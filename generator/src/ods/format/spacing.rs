//! MLIR's rules for the spaces between the elements of a format.

/// What the last element means for the space before the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Spacing {
    /// False after an opening bracket and after written whitespace.
    pub wants_space: bool,
    pub after_punctuation: bool,
}

impl Spacing {
    /// At the start, and after a variable or directive.
    pub(super) const LOOSE: Self = Self { wants_space: true, after_punctuation: false };
    /// After the empty literal.
    pub(super) const GLUED: Self = Self { wants_space: false, after_punctuation: true };

    pub(super) fn after_literal(text: &str) -> Self {
        Self {
            wants_space: !matches!(text, "<" | "(" | "{" | "["),
            after_punctuation: !text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_'),
        }
    }

    pub(super) fn before_literal(self, text: &str) -> bool {
        self.wants_space
            && match text {
                ">" | ")" | "}" | "]" | "," => false,
                "<" | "(" | "{" | "[" => self.after_punctuation,
                _ => true,
            }
    }

    /// A written space does not take this one away, so a variable after it has two.
    pub(super) fn before_variable(self) -> bool {
        self.wants_space || !self.after_punctuation
    }
}

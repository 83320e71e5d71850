//! Sets of the tokens of MLIR's text.

use foldhash::HashMap;

use crate::ods::format::report::Place;
use crate::ods::format::syntax::is_keyword;

/// The tokens that have a bit of their own: those of types, the further ones of attributes, and the rest.
const SHARED: [&str; 45] = [
    "(",
    "!",
    "i32",
    "f32",
    "index",
    "none",
    "tensor",
    "memref",
    "vector",
    "complex",
    "tuple", //
    "true",
    "false",
    "unit",
    "dense",
    "dense_resource",
    "sparse",
    "array",
    "affine_map",
    "affine_set",
    "strided", //
    "distinct",
    "loc",
    "@",
    "\"",
    "0",
    "#",
    "[",
    "{",
    "-", //
    "%",
    "^",
    ":",
    ",",
    "=",
    "<",
    ">",
    ")",
    "]",
    "}",
    "?",
    "+",
    "*",
    "->",
    "...",
];
const TYPE: u64 = (1 << 11) - 1;
const ATTRIBUTE: u64 = (1 << 30) - 1;
const WORDS: u64 = (1 << 23) - (1 << 2);
/// Stands for every bare word.
const ANY_WORD: u64 = 1 << 63;

/// A set of tokens. `%`, `^`, `@`, `"`, `0`, `#`, `!`, `i32` and `f32` each stand for all tokens of their kind.
#[derive(Clone, Debug, Default)]
pub(super) struct Tokens<'a> {
    shared: u64,
    words: Vec<&'a str>,
}

impl<'a> Tokens<'a> {
    pub(super) const NONE: Self = Self { shared: 0, words: Vec::new() };
    pub(super) const ANY_WORD: Self = Self { shared: ANY_WORD | WORDS, words: Vec::new() };
    /// What a type may open with.
    pub(super) const TYPE: Self = Self { shared: TYPE, words: Vec::new() };
    /// What an attribute may open with.
    pub(super) const ATTRIBUTE: Self = Self { shared: ATTRIBUTE, words: Vec::new() };

    pub(super) fn of(tokens: impl IntoIterator<Item = &'a str>) -> Self {
        let mut set = Self::NONE;
        for token in tokens {
            let kind = kind_of(token);
            match SHARED.iter().position(|shared| *shared == kind) {
                Some(bit) => set.shared |= 1 << bit,
                None => set.words.push(token),
            }
        }
        set
    }

    pub(super) fn or(mut self, other: Self) -> Self {
        self.shared |= other.shared;
        self.words.extend(other.words);
        self
    }

    /// Intersects two sets of the tokens that builtin attributes open with.
    pub(super) fn and(self, other: &Self) -> Self {
        Self { shared: self.shared & other.shared, words: Vec::new() }
    }

    pub(super) fn without(mut self, tokens: impl IntoIterator<Item = &'a str>) -> Self {
        self.shared &= !Self::of(tokens).shared;
        self
    }

    /// Tells whether the set has one of these tokens, which are no words.
    pub(super) fn has_any(&self, tokens: impl IntoIterator<Item = &'a str>) -> bool {
        self.shared & Self::of(tokens).shared != 0
    }

    /// Tells whether the set has only these tokens, which each have a bit.
    pub(super) fn is_within(&self, tokens: impl IntoIterator<Item = &'a str>) -> bool {
        self.shared & !Self::of(tokens).shared == 0 && self.words.is_empty()
    }

    /// Tells whether a token of the set may run into a word before it, if no space comes between.
    pub(super) fn has_word_or_number(&self) -> bool {
        self.shared & (WORDS | Self::of(["0"]).shared) != 0 || self.words.iter().any(|word| is_keyword(word))
    }

    pub(super) fn leak(self) -> Tokens<'static> {
        Tokens { shared: self.shared, words: self.words.into_iter().map(|word| &*word.to_owned().leak()).collect() }
    }
}

/// Returns the token that stands for all integer types or all float types, or else the token itself.
fn kind_of(token: &str) -> &str {
    let has_width = |prefix| token.strip_prefix(prefix).is_some_and(|width: &str| width.parse::<u32>().is_ok());
    match token {
        "f16" | "bf16" | "tf32" | "f64" | "f80" | "f128" => "f32",
        _ if ["i", "si", "ui"].into_iter().any(has_width) => "i32",
        _ => token,
    }
}

/// The tokens that a run of elements may open with, each with an element that prints it.
#[derive(Default)]
pub(super) struct Openings<'a> {
    /// No two have a bit in common.
    shared: Vec<(u64, Option<Place>)>,
    words: HashMap<&'a str, Option<Place>>,
}

impl<'a> Openings<'a> {
    /// The place is nothing for what comes after the op.
    pub(super) fn of(tokens: Tokens<'a>, place: Option<Place>) -> Self {
        Self {
            shared: vec![(tokens.shared, place)],
            words: tokens.words.into_iter().map(|word| (word, place)).collect(),
        }
    }

    /// Adds the openings of an earlier element, which then answers for the tokens that both have.
    pub(super) fn add(&mut self, earlier: Self) {
        let taken = earlier.shared.iter().fold(0, |all, (bits, _)| all | bits);
        self.shared.iter_mut().for_each(|(bits, _)| *bits &= !taken);
        self.shared.extend(earlier.shared);
        self.shared.retain(|(bits, _)| *bits != 0);
        self.words.extend(earlier.words);
    }

    /// Returns a token of the set that is also here, with its element.
    pub(super) fn find(&self, tokens: &Tokens<'a>) -> Option<(&'a str, Option<Place>)> {
        let shared = self.shared.iter().rev().find(|(bits, _)| bits & tokens.shared & !ANY_WORD != 0);
        let shared = shared.map(|&(bits, place)| (SHARED[(bits & tokens.shared).trailing_zeros() as usize], place));
        let word = || tokens.words.iter().find_map(|word| self.words.get_key_value(word));
        let any_word = || (tokens.shared & ANY_WORD != 0).then(|| self.words.iter().min_by_key(|entry| entry.0))?;
        shared.or_else(|| word().or_else(any_word).map(|(&word, &place)| (word, place)))
    }

    pub(super) fn tokens(&self) -> Tokens<'a> {
        let mut words: Vec<_> = self.words.keys().copied().collect();
        words.sort_unstable();
        Tokens { shared: self.shared.iter().fold(0, |all, (bits, _)| all | bits), words }
    }
}

/// Returns words for a token, or for the kind of token that it stands for.
pub(super) fn describe(token: &str) -> String {
    match token {
        "%" => "a value",
        "^" => "a block",
        "@" => "a symbol",
        "\"" => "a string",
        "0" => "a number",
        "!" | "i32" | "f32" => "a type",
        _ => return format!("`{token}`"),
    }
    .to_owned()
}

//! Takes the names of values and a symbol out of a line, to leave a key that it shares with those that say the same.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::FixedState;
use memchr::memchr3;

use crate::parse::TokenKind;
use crate::parse::lexer::{self, Lexed};

/// A longer line, or one with more names, has no key. Where a file has few line breaks, this bounds each search.
const MOST_BYTES: usize = 1024;
const MOST_NAMES: usize = 8;

/// The text from the start of an op to the end of its line.
pub(super) struct Line {
    key: Vec<u8>,
    /// Where each `%name` starts and ends.
    names: [(usize, usize); MOST_NAMES],
    name_count: usize,
    /// Where its first `@name` starts and ends.
    symbol: Option<(usize, usize)>,
    start: usize,
    end: usize,
    next: Lexed,
}

impl Default for Line {
    fn default() -> Self {
        Self {
            key: Vec::new(),
            names: [(0, 0); _],
            name_count: 0,
            symbol: None,
            start: 0,
            end: 0,
            next: (TokenKind::Eof, 0, 0),
        }
    }
}

impl Line {
    /// Takes in the line at offset `at`, and returns the hash of its key, if it has one.
    #[inline(always)]
    pub fn scan(&mut self, text: &[u8], mut at: usize) -> Option<u32> {
        let near = &text[..text.len().min(at + MOST_BYTES)];
        self.key.clear();
        (self.name_count, self.symbol, self.start) = (0, None, at);
        loop {
            // Most lines start with a name.
            if *near.get(at)? == b'%' {
                self.key.push(b'%');
            } else {
                let length = memchr3(b'%', b'@', b'\n', &near[at..])?;
                self.key.extend_from_slice(&near[at..=at + length]);
                at += length;
            }
            at = match near[at] {
                b'%' => {
                    let name @ (_, end) = name_at(text, at, TokenKind::PercentIdentifier)?;
                    *self.names.get_mut(self.name_count)? = name;
                    self.name_count += 1;
                    end
                }
                b'@' if self.symbol.is_none() => self.symbol.insert(name_at(text, at, TokenKind::AtIdentifier)?).1,
                b'@' => at + 1,
                _ => break,
            };
        }
        (self.end, self.next) = (at, lex(text, at));
        // A format looks one token ahead, to know that it has ended.
        match self.next {
            (TokenKind::PercentIdentifier | TokenKind::CaretIdentifier, start, _) => self.key.push(text[start]),
            (TokenKind::BareIdentifier | TokenKind::String, start, end) => {
                self.key.extend_from_slice(&text[start..end])
            }
            (_, start, end) if text[start..end] == *b"}" => self.key.push(b'}'),
            _ => return None,
        }
        let mut hasher = FixedState::default().build_hasher();
        hasher.write(&self.key);
        Some(hasher.finish() as u32)
    }

    #[inline(always)]
    pub fn key(&self) -> &[u8] {
        &self.key
    }

    /// Returns where a name starts and ends.
    #[inline(always)]
    pub fn name(&self, index: usize) -> (usize, usize) {
        self.names[index]
    }

    /// Returns the symbol's name, without its `@`.
    #[inline(always)]
    pub fn symbol<'a>(&self, text: &'a [u8]) -> Option<&'a [u8]> {
        self.symbol.map(|(start, end)| &text[start + 1..end])
    }

    pub fn name_count(&self) -> usize {
        self.name_count
    }

    pub fn start(&self) -> usize {
        self.start
    }

    /// Returns the offset of the line break.
    #[inline(always)]
    pub fn end(&self) -> usize {
        self.end
    }

    /// Returns the token after the line break.
    #[inline(always)]
    pub fn next(&self) -> Lexed {
        self.next
    }
}

/// Returns where the token at `at` starts and ends, if it is of this kind and has no quotes.
#[inline(always)]
fn name_at(text: &[u8], at: usize, kind: TokenKind) -> Option<(usize, usize)> {
    let (found, start, end) =
        if kind == TokenKind::AtIdentifier { lex(text, at) } else { lexer::prefixed(kind, text, at) };
    (found == kind && text[end - 1] != b'"').then_some((start, end))
}

/// Kept out of line, to leave room in the processor's cache.
#[inline(never)]
fn lex(text: &[u8], at: usize) -> Lexed {
    lexer::lex(text, at)
}

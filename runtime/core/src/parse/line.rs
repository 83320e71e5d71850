//! Takes the names of values out of a line, to leave a key that it shares with the lines that say the same.

use std::hash::{BuildHasher, Hasher};

use foldhash::fast::FixedState;
use memchr::memchr2;

use super::TokenKind;
use super::lexer::{self, Lexed};

/// A longer line, or one with more names, has no key. Where a file has few line breaks, this bounds each search.
const MOST_BYTES: usize = 1024;
const MOST_NAMES: usize = 8;

/// The text from the start of an op to the end of its line.
pub(super) struct Line {
    key: Vec<u8>,
    /// Where each `%name` starts and ends.
    names: [(usize, usize); MOST_NAMES],
    name_count: usize,
    end: usize,
    next: Lexed,
}

impl Default for Line {
    fn default() -> Self {
        Self { key: Vec::new(), names: [(0, 0); _], name_count: 0, end: 0, next: (TokenKind::Eof, 0, 0) }
    }
}

impl Line {
    /// Takes in the line at offset `at`, and returns the hash of its key, if it has one.
    #[inline(always)]
    pub fn scan(&mut self, text: &[u8], mut at: usize) -> Option<u32> {
        let near = &text[..text.len().min(at + MOST_BYTES)];
        self.key.clear();
        self.name_count = 0;
        loop {
            // Most lines start with a name.
            if *near.get(at)? == b'%' {
                self.key.push(b'%');
            } else {
                let length = memchr2(b'%', b'\n', &near[at..])?;
                self.key.extend_from_slice(&near[at..=at + length]);
                at += length;
                if near[at] == b'\n' {
                    break;
                }
            }
            let (TokenKind::PercentIdentifier, _, end) = lexer::prefixed(TokenKind::PercentIdentifier, text, at) else {
                return None;
            };
            *self.names.get_mut(self.name_count)? = (at, end);
            (self.name_count, at) = (self.name_count + 1, end);
        }
        (self.end, self.next) = (at, lexer::lex(text, at));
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

    pub fn name_count(&self) -> usize {
        self.name_count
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

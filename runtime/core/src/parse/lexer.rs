//! Splits IR text into tokens.

/// The class of a token. Keywords, `i32` among them, are bare identifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TokenKind {
    /// The end of the text.
    Eof,
    /// Text that is no token. Any error made here describes it.
    Error,
    /// `name`.
    BareIdentifier,
    /// `@name` or `@"name"`.
    AtIdentifier,
    /// `#name`.
    HashIdentifier,
    /// `%name`.
    PercentIdentifier,
    /// `^name`.
    CaretIdentifier,
    /// `!name`.
    ExclamationIdentifier,
    /// `12` or `0xC`.
    Integer,
    /// `1.2e3`.
    Float,
    /// `"text"`.
    String,
    /// `(`, `->`, `...`, `{-#` and the like.
    Punctuation,
}

/// A token's kind and range. That of an [`TokenKind::Error`] is empty.
pub(super) type Lexed = (TokenKind, usize, usize);

const BARE: u8 = 1;
const SUFFIX: u8 = 2;
const DIGIT: u8 = 4;
const HEX: u8 = 8;
/// It needs no attention inside a string.
const PLAIN: u8 = 16;
/// It needs no attention inside the `<...>` of a dialect's attribute or type.
const BODY: u8 = 32;

const BLANK: u8 = 64;

const CLASSES: [u8; 256] = {
    const fn class(holds: bool, bit: u8) -> u8 {
        if holds { bit } else { 0 }
    }
    let mut classes = [0; 256];
    let mut index = 0;
    while index < 256 {
        let byte = index as u8;
        let bare = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | b'.');
        classes[index] = class(bare, BARE)
            | class(bare || byte == b'-', SUFFIX)
            | class(matches!(byte, b' ' | b'\n' | b'\t' | b'\r' | 0), BLANK)
            | class(byte.is_ascii_digit(), DIGIT)
            | class(byte.is_ascii_hexdigit(), HEX)
            | class(!matches!(byte, b'"' | b'\\' | b'\n' | 0x0B | 0x0C), PLAIN)
            | class(!matches!(byte, b'"' | b'-' | b'<' | b'>' | b'(' | b')' | b'[' | b']' | b'{' | b'}' | 0), BODY);
        index += 1;
    }
    classes
};

/// Tells whether a byte may go on a keyword.
#[inline]
pub(crate) fn is_bare(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & BARE != 0
}

/// Returns the first token at or after `at`.
#[inline(always)]
pub(super) fn lex(text: &[u8], mut at: usize) -> Lexed {
    // Most tokens follow one space or none.
    at += usize::from(text.get(at) == Some(&b' '));
    loop {
        let Some(&byte) = text.get(at) else { return (TokenKind::Eof, text.len(), text.len()) };
        let (kind, end) = match byte {
            b' ' | b'\n' | b'\t' | b'\r' | 0 => {
                at = skip(text, at + 1, BLANK);
                continue;
            }
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => (TokenKind::BareIdentifier, skip(text, at + 1, BARE)),
            b'(' | b')' | b'[' | b']' | b'}' | b'<' | b'>' | b':' | b',' | b'=' | b'+' | b'*' | b'?' | b'|' => {
                (TokenKind::Punctuation, at + 1)
            }
            b'%' => return prefixed(TokenKind::PercentIdentifier, text, at),
            b'!' => return prefixed(TokenKind::ExclamationIdentifier, text, at),
            b'^' => return prefixed(TokenKind::CaretIdentifier, text, at),
            b'#' if text[at..].starts_with(b"#-}") => (TokenKind::Punctuation, at + 3),
            b'#' => return prefixed(TokenKind::HashIdentifier, text, at),
            b'{' => (TokenKind::Punctuation, at + if text[at..].starts_with(b"{-#") { 3 } else { 1 }),
            b'-' => (TokenKind::Punctuation, at + if text[at..].starts_with(b"->") { 2 } else { 1 }),
            b'0'..=b'9' => number(text, at),
            b'"' => return string(TokenKind::String, text, at, at),
            b'@' => match text.get(at + 1) {
                Some(b'"') => return string(TokenKind::AtIdentifier, text, at, at + 1),
                Some(b'a'..=b'z' | b'A'..=b'Z' | b'_') => (TokenKind::AtIdentifier, skip(text, at + 2, BARE)),
                _ => (TokenKind::Error, at),
            },
            b'/' if text.get(at + 1) == Some(&b'/') => {
                at += memchr::memchr2(b'\n', b'\r', &text[at..]).unwrap_or(text.len() - at);
                continue;
            }
            b'/' => (TokenKind::Punctuation, at + 1),
            b'.' if text[at..].starts_with(b"...") => (TokenKind::Punctuation, at + 3),
            _ => (TokenKind::Error, at),
        };
        return (kind, at, end);
    }
}

/// Says where and why the text at `at` is no token.
#[cold]
pub(super) fn describe_error(text: &[u8], at: usize) -> (usize, &'static str) {
    let in_string = |quote: usize| {
        let at = string_end(text, quote).err().unwrap_or(quote);
        let is_escape = text.get(at) == Some(&b'\\');
        (at, if is_escape { "unknown escape in string literal" } else { "expected '\"' in string literal" })
    };
    match text[at..] {
        [b'"', ..] => in_string(at),
        [b'@', b'"', ..] => in_string(at + 1),
        [b'@', ..] => (at, "@ identifier expected to start with letter or '_'"),
        [b'%', ..] => (at, "invalid SSA name"),
        [b'^', ..] => (at, "invalid block name"),
        [b'#', ..] => (at, "invalid attribute name"),
        [b'!', ..] => (at, "invalid type identifier"),
        [b'.', ..] => (at, "expected three consecutive dots for an ellipsis"),
        _ => (at, "unexpected character"),
    }
}

#[inline(always)]
fn skip(text: &[u8], mut at: usize, class: u8) -> usize {
    // One check of bounds serves a whole chunk.
    while let Some(chunk) = text.get(at..).and_then(<[u8]>::first_chunk::<16>) {
        match chunk.iter().position(|&byte| CLASSES[usize::from(byte)] & class == 0) {
            Some(length) => return at + length,
            None => at += chunk.len(),
        }
    }
    while is(text, at, class) {
        at += 1;
    }
    at
}

#[inline(always)]
fn is(text: &[u8], at: usize, class: u8) -> bool {
    text.get(at).is_some_and(|&byte| CLASSES[usize::from(byte)] & class != 0)
}

#[inline(always)]
pub(super) fn prefixed(kind: TokenKind, text: &[u8], start: usize) -> Lexed {
    let end = skip(text, start + 1, if is(text, start + 1, DIGIT) { DIGIT } else { SUFFIX });
    if end == start + 1 { (TokenKind::Error, start, start) } else { (kind, start, end) }
}

#[inline]
fn number(text: &[u8], start: usize) -> (TokenKind, usize) {
    if text[start..].starts_with(b"0x") && is(text, start + 2, HEX) {
        return (TokenKind::Integer, skip(text, start + 2, HEX));
    }
    let end = skip(text, start + 1, DIGIT);
    if text.get(end) != Some(&b'.') {
        return (TokenKind::Integer, end);
    }
    let end = skip(text, end + 1, DIGIT);
    let exponent = match text[end..] {
        [b'e' | b'E', b'+' | b'-', ..] => end + 2,
        [b'e' | b'E', ..] => end + 1,
        _ => end,
    };
    (TokenKind::Float, if is(text, exponent, DIGIT) { skip(text, exponent, DIGIT) } else { end })
}

#[inline]
fn string(kind: TokenKind, text: &[u8], start: usize, quote: usize) -> Lexed {
    string_end(text, quote).map_or((TokenKind::Error, start, start), |end| (kind, start, end))
}

/// Returns the offset after the closing quote, or that of the fault.
#[inline]
fn string_end(text: &[u8], quote: usize) -> Result<usize, usize> {
    let mut at = quote + 1;
    loop {
        at = skip(text, at, PLAIN);
        match text[at..] {
            [b'"', ..] => return Ok(at + 1),
            [b'\\', b'"' | b'\\' | b'n' | b't', ..] => at += 2,
            [b'\\', ..] if is(text, at + 1, HEX) && is(text, at + 2, HEX) => at += 3,
            _ => return Err(at),
        }
    }
}

/// Returns the bytes that the inside of a well-formed string token stands for.
pub(super) fn unescape(mut escaped: &[u8]) -> std::borrow::Cow<'_, [u8]> {
    if !escaped.contains(&b'\\') {
        return escaped.into();
    }
    let mut bytes = Vec::with_capacity(escaped.len());
    loop {
        let (byte, rest) = match *escaped {
            [] => return bytes.into(),
            [b'\\', b'n', ref rest @ ..] => (b'\n', rest),
            [b'\\', b't', ref rest @ ..] => (b'\t', rest),
            [b'\\', byte @ (b'"' | b'\\'), ref rest @ ..] => (byte, rest),
            [b'\\', high, low, ref rest @ ..] => (hex_byte(high, low).unwrap_or_default(), rest),
            [byte, ref rest @ ..] => (byte, rest),
        };
        bytes.push(byte);
        escaped = rest;
    }
}

#[inline]
pub(super) fn hex_byte(high: u8, low: u8) -> Option<u8> {
    Some((char::from(high).to_digit(16)? << 4 | char::from(low).to_digit(16)?) as u8)
}

/// Why brackets do not balance.
pub(super) enum Unbalanced {
    /// This bracket is not closed, or this closer matches nothing.
    Bracket(u8),
    /// The string at this offset is malformed.
    String(usize),
}

/// Returns the offset after the `>` that closes the `<` at `at`. Strings and arrows are skipped.
pub(super) fn balanced_end(text: &[u8], mut at: usize) -> Result<usize, Unbalanced> {
    let mut outer = smallvec::SmallVec::<[u8; 32]>::new();
    let mut open = b'<';
    at += 1;
    loop {
        at = skip(text, at, BODY);
        match (open, text.get(at).copied().unwrap_or(0)) {
            (_, b'"') => at = string_end(text, at).map_err(|_| Unbalanced::String(at))? - 1,
            (_, b'-') => at += usize::from(text.get(at + 1) == Some(&b'>')),
            (_, byte @ (b'<' | b'(' | b'[' | b'{')) => outer.push(std::mem::replace(&mut open, byte)),
            (b'<', b'>') | (b'(', b')') | (b'[', b']') | (b'{', b'}') => match outer.pop() {
                Some(byte) => open = byte,
                None => return Ok(at + 1),
            },
            _ => return Err(Unbalanced::Bracket(open)),
        }
        at += 1;
    }
}

//! POSIX extended regular expressions, for `!match` and `!instances`, rewritten in the `regex-lite` syntax.

use std::iter::Peekable;
use std::rc::Rc;
use std::str::Chars;

use brogue_support::Span;
use regex_lite::Regex;

use super::{Evaluator, Result, fail};
use crate::tablegen::store::ValueId;

impl Evaluator {
    pub(super) fn regex(&mut self, pattern: ValueId, span: Span) -> Result<Rc<Regex>> {
        if let Some(regex) = self.regexes.get(&pattern) {
            return Ok(Rc::clone(regex));
        }
        let text = self.store.values.text(pattern);
        let compiled = translate(text).map_err(str::to_owned);
        let regex = match compiled.and_then(|pattern| Regex::new(&pattern).map_err(|error| error.to_string())) {
            Ok(regex) => Rc::new(regex),
            Err(reason) => return fail(span, format!("`{text}` is not a valid regular expression: {reason}")),
        };
        self.occupy(4096 + 64 * text.len(), span)?;
        self.regexes.insert(pattern, Rc::clone(&regex));
        Ok(regex)
    }
}

type Translated<T> = std::result::Result<T, &'static str>;

/// What the last piece of a pattern was.
#[derive(Clone, Copy, PartialEq)]
enum Last {
    GroupStart,
    Bar,
    Atom,
    /// `^`, or something that is already repeated.
    Unrepeatable,
}

fn translate(pattern: &str) -> Translated<String> {
    const EMPTY: &str = "it has an empty alternative";
    let mut out = String::from("(?s)");
    let mut input = pattern.chars().peekable();
    let mut last = Last::Bar;
    while let Some(character) = input.next() {
        let is_bound = character == '{' && input.peek().is_some_and(char::is_ascii_digit);
        last = match character {
            '*' | '+' | '?' | '{' if character != '{' || is_bound => {
                if last != Last::Atom {
                    return Err("it repeats nothing");
                }
                out.push(character);
                if is_bound {
                    out.extend(std::iter::from_fn(|| input.next_if(|&next| next != '}')));
                    out.extend(input.next());
                }
                Last::Unrepeatable
            }
            '|' if matches!(last, Last::Bar | Last::GroupStart) => return Err(EMPTY),
            ')' if last == Last::Bar => return Err(EMPTY),
            '|' | '(' | ')' | '^' | '$' | '.' => {
                out.push(character);
                match character {
                    '|' => Last::Bar,
                    '(' => Last::GroupStart,
                    '^' => Last::Unrepeatable,
                    _ => Last::Atom,
                }
            }
            '[' => bracket(&mut input, &mut out)?,
            '\\' => match input.next() {
                Some('1'..='9') => return Err("back-references are not supported"),
                Some(escaped) => literal(escaped, &mut out),
                None => return Err("it ends with a backslash"),
            },
            _ => literal(character, &mut out),
        };
    }
    if last == Last::Bar { Err(EMPTY) } else { Ok(out) }
}

fn literal(character: char, out: &mut String) -> Last {
    out.push_str(&regex_lite::escape(character.encode_utf8(&mut [0; 4])));
    Last::Atom
}

/// Translates what follows `[`. In there a backslash is itself, and so is a `]` that comes first.
fn bracket(input: &mut Peekable<Chars>, out: &mut String) -> Translated<Last> {
    out.push('[');
    out.extend(input.next_if_eq(&'^'));
    for index in 0.. {
        match input.next().ok_or("a `[` is not closed")? {
            ']' if index > 0 => break,
            '[' if input.peek() == Some(&':') => {
                out.push('[');
                out.extend(std::iter::from_fn(|| input.next_if(|&next| next != ']')));
                out.extend(input.next());
            }
            '[' if matches!(input.peek(), Some('.' | '=')) => return Err("collating elements are not supported"),
            '-' if index > 0 && input.peek() != Some(&']') => out.push('-'),
            character => drop(literal(character, out)),
        }
    }
    out.push(']');
    Ok(Last::Atom)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn posix_syntax_keeps_its_meaning() {
        for (pattern, text) in
            [(r"\d", "d"), ("a{", "a{"), (r"[\]", r"\"), ("[]a]+[[:digit:]]", "a]1"), ("a.b", "a\nb")]
        {
            assert!(Regex::new(&translate(pattern).unwrap()).unwrap().is_match(text), "{pattern}");
        }
        for pattern in ["", "a|", "(|a)", "a**", "a*?", "(?i)a", "[a", r"(a)\1"] {
            assert!(translate(pattern).is_err(), "{pattern}");
        }
    }
}

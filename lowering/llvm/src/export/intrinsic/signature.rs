//! Checks a call against an intrinsic's signature, which is written as in `F I~F -> F`.
//!
//! | Word | Type |
//! |---|---|
//! | `i1` ... `i64`, `f64`, `ptr`, `token`, `metadata` | that one |
//! | a capital | one type wherever the letter stands, of the kind that [`variable`] gives |
//! | `I~F` | `I`, with as many lanes as `F` |
//! | `?V`, `&V` | `i1`, or pointers, in as many lanes as `V` |
//! | `*V` | the element of `V` |
//! | `V/2` | a vector like `V`, half as long |
//! | `#i32` | the argument must be a constant |
//!
//! Several results are the fields of a struct.

use brogue::{Context, Type};
use brogue_core_dialects::llvm::StructType;
use foldhash::HashMap;

use super::table;
use crate::export::types::{Form, Lanes, lanes};

/// The intrinsics by name, filed on first use.
#[derive(Default)]
pub(in crate::export) struct Signatures(HashMap<&'static [u8], (&'static str, Signature)>);

impl Signatures {
    /// Returns the name without `llvm.` and without the types that may follow it, and the signature.
    pub(in crate::export) fn find(&mut self, name: &[u8]) -> Option<(&'static str, Signature)> {
        let name = name.strip_prefix(b"llvm.")?;
        if self.0.is_empty() {
            for &(signature, names) in table::INTRINSICS {
                self.0.extend(names.split_whitespace().map(|name| (name.as_bytes(), (name, Signature(signature)))));
            }
        }
        // No part of a name is this long, and each type in one has a digit or an underscore.
        let dots = (0..name.len().min(64)).rev().filter(|&at| name[at] == b'.');
        let mut overloads = dots.filter_map(|at| {
            let first_type = name[at + 1..].split(|&byte| byte == b'.').next()?;
            let &found = self.0.get(&name[..at]).filter(|_| !first_type.iter().all(u8::is_ascii_alphabetic))?;
            found.1.0.contains(char::is_uppercase).then_some(found)
        });
        self.0.get(name).copied().or_else(|| overloads.next())
    }
}

#[derive(Clone, Copy)]
pub(in crate::export) struct Signature(&'static str);

/// The type of each capital letter.
type Bindings = [Option<Type>; 26];

impl Signature {
    fn sides(self) -> [impl Iterator<Item = &'static str> + Clone; 2] {
        let (arguments, results) = self.0.split_once("->").unwrap_or((self.0, ""));
        [arguments, results].map(str::split_whitespace)
    }

    /// Returns the indices of the arguments that must be constants.
    pub(super) fn immediates(self) -> impl Iterator<Item = usize> {
        let [arguments, _] = self.sides();
        arguments.enumerate().filter(|(_, word)| word.starts_with('#')).map(|(index, _)| index)
    }

    /// An argument with no type is metadata.
    pub(super) fn check(self, cx: &Context, arguments: &[Option<Type>], result: Option<Type>) -> Result<(), String> {
        let [argument_words, result_words] = self.sides();
        let (wanted, result_count) = (argument_words.clone().count(), result_words.clone().count());
        if arguments.len() != wanted {
            return Err(format!("it takes {wanted} arguments, not {}", arguments.len()));
        }
        let results = match (result_count, result.and_then(|ty| StructType::get(cx, ty))) {
            (2.., Some(StructType { name: None, fields, packed: false })) => fields,
            _ => Vec::from_iter(result),
        };
        if results.len() != result_count {
            return Err(match result_count {
                0 => "it gives nothing".into(),
                1 => "it gives a value".into(),
                _ => format!("it gives a plain struct of {result_count} values"),
            });
        }
        let words = argument_words.chain(result_words).map(|word| word.trim_start_matches('#'));
        let all = words.zip(arguments.iter().copied().chain(results.iter().copied().map(Some)));
        let mut bindings: Bindings = [None; 26];
        for (word, ty) in all.clone() {
            if let [letter @ b'A'..=b'Z'] | [letter @ b'A'..=b'Z', b'~', _] = word.as_bytes() {
                let bound = &mut bindings[usize::from(letter - b'A')];
                *bound = bound.or(ty);
            }
        }
        for (index, (word, ty)) in all.enumerate() {
            if let Err(wanted) = check_word(cx, word, ty, &bindings) {
                let part = if index < arguments.len() { format!("argument #{index}") } else { "the result".into() };
                return Err(format!(
                    "{part} must {} {wanted}",
                    if index >= arguments.len() && result_count > 1 { "hold" } else { "be" }
                ));
            }
        }
        Ok(())
    }
}

/// Tells whether a capital letter can stand for a type, and what it can stand for.
fn variable(cx: &Context, letter: u8, ty: Type) -> (bool, &'static str) {
    use Form::{Float, Integer, Pointer};
    let (lane, is_vector) = (Form::of_lane(cx, ty), lanes(cx, ty).is_some());
    match letter {
        b'F' | b'G' => (matches!(lane, Float(_)), "a float or a vector of floats"),
        b'I' | b'J' => (matches!(lane, Integer(_)), "an integer or a vector of integers"),
        b'K' | b'L' => (matches!(lane, Integer(_)) && !is_vector, "an integer"),
        b'M' | b'N' => (matches!(lane, Integer(_)) && is_vector, "a vector of integers"),
        b'P' | b'Q' | b'R' => (matches!(lane, Pointer(_)) && !is_vector, "a pointer"),
        b'S' => (matches!(lane, Pointer(_)), "a pointer or a vector of pointers"),
        b'U' | b'V' | b'W' => (is_vector, "a vector"),
        b'X' | b'Y' => (matches!(lane, Float(_)) && is_vector, "a vector of floats"),
        _ => (true, "a value"),
    }
}

/// Returns what the type should be, if it is not.
fn check_word(cx: &Context, word: &str, ty: Option<Type>, bindings: &Bindings) -> Result<(), String> {
    let verdict = |holds: bool, wanted: &dyn Fn() -> String| if holds { Ok(()) } else { Err(wanted()) };
    let Some(ty) = ty else { return verdict(word == "metadata", &|| "a value".into()) };
    let bound = |letter: u8| bindings[usize::from(letter - b'A')].unwrap_or(ty);
    let like = |kind: &str, letter: u8| format!("{kind} in as many lanes as '{}' has", bound(letter).display(cx));
    let has_lanes_of = |letter: u8| lanes(cx, ty) == lanes(cx, bound(letter));
    let (form, lane) = (Form::of(cx, ty), Form::of_lane(cx, ty));
    match *word.as_bytes() {
        [letter] | [letter, b'~', _] => {
            let (suits, kind) = variable(cx, letter, ty);
            verdict(suits, &|| kind.into())?;
            verdict(ty == bound(letter), &|| format!("'{}' too", bound(letter).display(cx)))?;
            let other = word.as_bytes()[word.len() - 1];
            verdict(has_lanes_of(other), &|| like(kind, other))
        }
        [b'?', letter] => verdict(lane == Form::Integer(1) && has_lanes_of(letter), &|| like("'i1'", letter)),
        [b'&', letter] => {
            verdict(matches!(lane, Form::Pointer(_)) && has_lanes_of(letter), &|| like("pointers", letter))
        }
        [b'*', letter] => {
            let element = bound(letter).element_type_or_self(cx);
            verdict(ty == element, &|| format!("'{}'", element.display(cx)))
        }
        [letter, b'/', parts] => {
            let whole = match form {
                Form::Vector(lanes, element) => {
                    Form::Vector(Lanes { count: lanes.count * u64::from(parts - b'0'), ..lanes }, element)
                }
                _ => Form::Foreign,
            };
            verdict(whole == Form::of(cx, bound(letter)), &|| {
                format!("1/{} of '{}'", char::from(parts), bound(letter).display(cx))
            })
        }
        _ => {
            let holds = match (word, form) {
                ("ptr", Form::Pointer(0)) | ("token", Form::Token) | ("f64", Form::Float(64)) => true,
                (_, Form::Integer(width)) => word.strip_prefix('i').and_then(|bits| bits.parse().ok()) == Some(width),
                _ => false,
            };
            verdict(holds, &|| format!("'{word}'"))
        }
    }
}

//! Turns the names in definitions into Rust identifiers that are valid, distinct and in the usual case.

use hashbrown::HashMap;
use heck::{ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};
use proc_macro2::{Ident, Span};

/// The keywords of every edition that have a raw form, in order.
pub(super) const KEYWORDS: &[&str] = &[
    "abstract", "as", "async", "await", "become", "box", "break", "const", "continue", "do", "dyn", "else", "enum",
    "extern", "false", "final", "fn", "for", "gen", "if", "impl", "in", "let", "loop", "macro", "match", "mod", "move",
    "mut", "override", "priv", "pub", "ref", "return", "static", "struct", "trait", "true", "try", "type", "typeof",
    "unsafe", "unsized", "use", "virtual", "where", "while", "yield",
];
/// The keywords that have none.
const PATH_KEYWORDS: &[&str] = &["crate", "self", "Self", "super"];

/// A set of identifiers that must differ, such as the methods of one type.
///
/// A reserved name gets a trailing underscore, and the second claim to a name gets a number.
pub(super) struct Scope {
    reserved: &'static [&'static str],
    /// Each name that is taken, with the last number that was tried after it.
    taken: HashMap<String, u32, foldhash::fast::FixedState>,
}

impl Scope {
    pub fn new(reserved: &'static [&'static str]) -> Self {
        Scope { reserved, taken: HashMap::default() }
    }

    /// Claims the name of a function, field or module.
    pub fn snake(&mut self, name: &str) -> Ident {
        self.claim(ascii(name).to_snake_case(), "unnamed", "_")
    }

    /// Claims the name of a constant.
    pub fn shouty(&mut self, name: &str) -> Ident {
        self.claim(ascii(name).to_shouty_snake_case(), "UNNAMED", "_")
    }

    /// Claims the name of an enum's variant.
    pub fn variant(&mut self, name: &str) -> Ident {
        self.claim(ascii(name).to_upper_camel_case(), "Unnamed", "")
    }

    /// Claims the name of a type. Its capitals stay, so that `GEPOp` is spelled as in MLIR.
    pub fn class(&mut self, name: &str) -> Ident {
        let mut class = String::new();
        for word in ascii(name).split('_').filter(|word| !word.is_empty()) {
            if class.ends_with(|c: char| c.is_ascii_digit()) && word.starts_with(|c: char| c.is_ascii_digit()) {
                class.push('_');
            }
            class += &word[..1].to_ascii_uppercase();
            class += &word[1..];
        }
        self.claim(class, "Unnamed", "")
    }

    fn claim(&mut self, mut name: String, fallback: &str, separator: &str) -> Ident {
        if name.is_empty() {
            name = fallback.to_owned();
        } else if name.starts_with(|c: char| c.is_ascii_digit()) {
            name.insert(0, '_');
        }
        if self.reserved.contains(&name.as_str()) || PATH_KEYWORDS.contains(&name.as_str()) {
            name.push('_');
        }
        let mut free = name.clone();
        while self.taken.contains_key(&free) {
            let number = self.taken.get_mut(&name).expect("the first candidate is taken");
            *number += 1;
            free = format!("{}{separator}{number}", name.trim_end_matches('_'));
        }
        let make = if KEYWORDS.binary_search(&free.as_str()).is_ok() { Ident::new_raw } else { Ident::new };
        let ident = make(&free, Span::call_site());
        self.taken.insert(free, 1);
        ident
    }
}

/// Returns an identifier's text without `r#`.
pub(super) fn plain(ident: &Ident) -> String {
    ident.to_string().trim_start_matches("r#").to_owned()
}

fn ascii(name: &str) -> String {
    name.replace(|c: char| !c.is_ascii_alphanumeric(), "_")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keywords_reserved_names_and_twins_stay_apart() {
        let mut scope = Scope::new(&["op"]);
        let names = ["type", "self", "op", "fooBar", "foo_bar", "foo_bar_2", "op", "2d", "é"];
        let expected = ["r#type", "self_", "op_", "foo_bar", "foo_bar_2", "foo_bar_2_2", "op_2", "_2d", "unnamed"];
        assert_eq!(names.map(|name| scope.snake(name).to_string()), expected);
    }

    #[test]
    fn classes_keep_their_capitals() {
        let mut scope = Scope::new(&[]);
        let names = ["GEPOp", "mfma_f32_16x16", "Self", "self"];
        assert_eq!(names.map(|name| scope.class(name).to_string()), ["GEPOp", "MfmaF32_16x16", "Self_", "Self2"]);
    }
}

//! Reads the cases of enums.

use std::borrow::Cow;

use brogue_spec::EnumSpec;
use bstr::ByteSlice;

use crate::format::is_keyword;
use crate::{Attribute, Diagnostic, Parser, Result, Span, TokenKind};

pub(super) fn is_next(p: &Parser<'_>, spec: &EnumSpec) -> bool {
    p.peek() == TokenKind::String || p.peek() == TokenKind::BareIdentifier && case(spec, p.token_bytes()).is_some()
}

/// Reads the integer attribute of an op: one case, or a string that may join several.
pub(super) fn read_quotable(p: &mut Parser<'_>, spec: &EnumSpec, name: &str) -> Result<Attribute> {
    let (span, written) = (p.span(), p.token_bytes());
    let Some(text) = take_word(p)?.filter(|(text, is_quoted)| *is_quoted || case(spec, text).is_some()) else {
        let keywords = Vec::from_iter(spec.cases.iter().map(|case| case.0).filter(|case| is_keyword(case))).join(", ");
        let expected = "expected string or keyword containing one of the following enum values";
        let error = p.error_at(span, format!("{expected} for attribute '{name}' [{keywords}]"));
        return Err(suggest(error, spec, written));
    };
    match cases_in(spec, &text.0) {
        Some(value) => Ok(attribute(p, spec, value)),
        None => {
            let error = p.error_at(span, format!("invalid {name} attribute specification: \"{}\"", text.0.as_bstr()));
            Err(suggest(error, spec, &text.0))
        }
    }
}

/// Reads the parameter of an `EnumAttr`.
pub(super) fn read_bare(p: &mut Parser<'_>, spec: &EnumSpec) -> Result<Attribute> {
    read_cases(p, spec, |word| {
        let cases = Vec::from_iter(spec.cases.iter().map(|case| case.0)).join(", ");
        let subject = if spec.summary.is_empty() { "the enum" } else { spec.summary };
        format!("expected {subject} to be one of: {cases}; got: {word}")
    })
}

/// Reads what the `keyword` directive prints.
pub(super) fn read_keyword(p: &mut Parser<'_>, spec: &EnumSpec, message: Option<&str>) -> Result<Attribute> {
    read_cases(p, spec, |word| message.unwrap_or("invalid clause value: '{}'").replace("{}", word))
}

/// Reads what the `quoted` directive prints.
pub(super) fn read_quoted(p: &mut Parser<'_>, spec: &EnumSpec, name: &str) -> Result<Attribute> {
    if p.peek() != TokenKind::String {
        return Err(p.error("invalid kind of attribute specified").help(format!("`{name}` is written in quotes")));
    }
    let (span, text) = (p.span(), p.parse_string_bytes()?);
    let Some(value) = cases_in(spec, &text) else {
        let message = format!("'{}' is an incorrect value of the '{name}' attribute", text.as_bstr());
        return Err(suggest(p.error_at(span, message), spec, &text));
    };
    Ok(attribute(p, spec, value))
}

fn read_cases(p: &mut Parser<'_>, spec: &EnumSpec, unknown: impl Fn(&str) -> String) -> Result<Attribute> {
    let mut value = 0;
    loop {
        let span: Span = p.span();
        let (word, _) = take_word(p)?.ok_or_else(|| p.error("expected valid keyword"))?;
        let refuse = || suggest(p.error_at(span, unknown(&word.to_str_lossy())), spec, &word);
        value |= cases_in(spec, &word).ok_or_else(refuse)?;
        if !spec.separator.is_some_and(|separator| p.eat(separator.trim())) {
            return Ok(attribute(p, spec, value));
        }
    }
}

/// Reads a keyword or a string, and tells which it was.
fn take_word<'a>(p: &mut Parser<'a>) -> Result<Option<(Cow<'a, [u8]>, bool)>> {
    Ok(match p.peek() {
        TokenKind::BareIdentifier => Some((p.take().into(), false)),
        TokenKind::String => Some((p.parse_string_bytes()?, true)),
        _ => None,
    })
}

fn case(spec: &EnumSpec, word: &[u8]) -> Option<u64> {
    spec.cases.iter().find(|case| case.0.as_bytes() == word).map(|case| case.1)
}

/// Returns the value of one case or, for a bit enum, of any number of them with separators between.
fn cases_in(spec: &EnumSpec, text: &[u8]) -> Option<u64> {
    case(spec, text).or_else(|| {
        let words = text.split_str(spec.separator?.trim()).filter(|_| !text.is_empty());
        words.map(|word| case(spec, word.trim_ascii())).try_fold(0, |all, bits| Some(all | bits?))
    })
}

fn attribute(p: &mut Parser<'_>, spec: &EnumSpec, value: u64) -> Attribute {
    let ty = p.cx.integer_type(spec.width);
    p.cx.integer_attr(ty, value as i64)
}

#[cold]
fn suggest(error: Diagnostic, spec: &EnumSpec, word: &[u8]) -> Diagnostic {
    error.suggesting(&word.to_str_lossy(), spec.cases.iter().map(|case| case.0))
}

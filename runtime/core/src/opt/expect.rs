//! Checks diagnostics against the `expected-error` comments of a test.

use std::collections::HashMap;
use std::ops::Range;

use brogue_support::{Diagnostic, FileId, Severity, SourceMap, Span};
use regex_lite::Regex;

/// Returns a fault for each comment in `range` that nothing meets and, unless `only_expected`, for each diagnostic
/// that no comment expects. A note needs no comment, since ours say more than MLIR's.
pub(super) fn check(
    sources: &SourceMap,
    file: FileId,
    range: Range<usize>,
    diagnostics: &[Diagnostic],
    only_expected: bool,
) -> Vec<Diagnostic> {
    let mut expectations = match read(sources, file, range) {
        Ok(expectations) => expectations,
        Err(fault) => return vec![fault],
    };
    let mut by_line: HashMap<u32, Vec<&mut Expectation>> = HashMap::new();
    for expectation in &mut expectations {
        by_line.entry(expectation.line).or_default().push(expectation);
    }
    let mut meet = |kind: &str, span: Span, message: &str| {
        let line = if sources.file_of(span) == Some(file) { sources.location(span).1 } else { NO_LINE };
        let mut met = false;
        for expectation in by_line.get_mut(&line).into_iter().flatten() {
            if expectation.kind == kind && expectation.text.is_in(message) {
                (expectation.met, met) = (true, true);
            }
        }
        met
    };
    let mut faults = Vec::new();
    for diagnostic in diagnostics {
        let kind = match diagnostic.severity() {
            Severity::Error => "error",
            Severity::Warning => "warning",
            _ => "remark",
        };
        if !meet(kind, diagnostic.span(), diagnostic.message()) && !only_expected {
            faults.push(Diagnostic::error(diagnostic.span(), format!("unexpected {kind}: {diagnostic}")));
        }
        for (span, note) in diagnostic.notes().iter().chain(diagnostic.labels()) {
            meet("note", span.or(diagnostic.span()), note);
        }
    }
    faults.extend(expectations.iter().filter(|expectation| !expectation.met).map(|missed| {
        Diagnostic::error(missed.span, format!("expected {} \"{}\" was not produced", missed.kind, missed.written))
    }));
    faults
}

/// The line of `@unknown`.
const NO_LINE: u32 = 0;

struct Expectation<'a> {
    kind: &'a str,
    line: u32,
    written: &'a str,
    text: Text<'a>,
    span: Span,
    met: bool,
}

enum Text<'a> {
    Plain(&'a str),
    Pattern(Regex),
}

impl Text<'_> {
    fn is_in(&self, message: &str) -> bool {
        match self {
            Text::Plain(text) => message.contains(text),
            Text::Pattern(pattern) => pattern.is_match(message),
        }
    }
}

fn read(sources: &SourceMap, file: FileId, range: Range<usize>) -> Result<Vec<Expectation<'_>>, Diagnostic> {
    const COMMENT: &str =
        r"expected-(error|note|remark|warning)(-re)? *(?:@([+-][0-9]+|above|below|unknown))? *\{\{(.*)\}\}$";
    let comment = Regex::new(COMMENT).expect("the pattern is valid");
    let mut offset = sources.start(file) + range.start as u32;
    let first_line = sources.location(Span::new(offset, offset)).1;
    let mut expectations: Vec<Expectation> = Vec::new();
    // `@above` and `@below` skip the lines that hold other expectations.
    let (mut above, mut awaiting_below) = (None, Vec::<usize>::new());
    for (line, text) in (first_line..).zip(sources.text(file)[range].split('\n')) {
        let found = text.find("expected-").and_then(|at| Some((at, comment.captures(text[at..].trim_end())?)));
        let start = offset;
        offset += text.len() as u32 + 1;
        let Some((at, parts)) = found else {
            above = Some(line);
            awaiting_below.drain(..).for_each(|index| expectations[index].line = line);
            continue;
        };
        let span = Span::new(start + at as u32, start + text.len() as u32);
        let part = |index| parts.get(index).map_or("", |part| part.as_str());
        let line = match part(3) {
            "" => Some(line),
            "unknown" => Some(NO_LINE),
            "above" => above,
            "below" => {
                awaiting_below.push(expectations.len());
                Some(line)
            }
            distance => distance.parse().ok().and_then(|distance| line.checked_add_signed(distance)),
        };
        let line = line.ok_or_else(|| Diagnostic::error(span, "this comment points outside the input"))?;
        let text = match part(2) {
            "" => Text::Plain(part(4)),
            _ => Text::Pattern(pattern(part(4)).map_err(|reason| Diagnostic::error(span, reason))?),
        };
        expectations.push(Expectation { kind: part(1), line, written: part(4), text, span, met: false });
    }
    Ok(expectations)
}

/// Compiles text in which each `{{...}}` is a regular expression.
fn pattern(mut text: &str) -> Result<Regex, String> {
    let mut pattern = String::new();
    while let Some((plain, rest)) = text.split_once("{{") {
        let (expression, rest) = rest.split_once("}}").ok_or("found start of regex with no end '}}'")?;
        pattern += &format!("{}({expression})", regex_lite::escape(plain));
        text = rest;
    }
    Regex::new(&(pattern + &regex_lite::escape(text))).map_err(|error| format!("invalid regex: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks `text` against an error "bad value 7" at `HERE`, with a note at `THERE`.
    fn faults(text: &str) -> Vec<String> {
        let mut sources = SourceMap::new();
        let file = sources.add("a", text.into()).unwrap();
        let at = |word| text.find(word).map_or(Span::NONE, |at| Span::new(at as u32, at as u32));
        let error = Diagnostic::error(at("HERE"), "bad value 7").note(at("THAT"), "defined here");
        check(&sources, file, 0..text.len(), &[error], false).iter().map(Diagnostic::to_string).collect()
    }

    #[test]
    fn each_way_to_name_a_line_is_met() {
        for text in [
            "HERE // expected-error {{bad}}",
            "// expected-error@+2 {{value}} \n\nHERE",
            "HERE\n// expected-error @-1 {{7}}",
            "// expected-error @below {{bad}}\n// expected-error @below {{7}}\nHERE",
            "HERE\n// expected-error @above {{bad}}\n// expected-error @above {{7}}",
            "// expected-error @unknown {{bad}}",
            "THAT // expected-note {{defined}}\nHERE // expected-error-re {{bad {{.*}} {{[0-9]}}}}",
        ] {
            assert_eq!(faults(text), [""; 0], "{text}");
        }
    }

    #[test]
    fn a_wrong_line_kind_or_text_is_reported_both_ways() {
        for (text, missed) in [
            ("HERE\n// expected-error {{bad}}", "error \"bad\""),
            ("HERE // expected-warning {{bad}}", "warning \"bad\""),
            ("HERE // expected-error-re {{b.d}}", "error \"b.d\""),
        ] {
            assert_eq!(faults(text), ["unexpected error: bad value 7", &format!("expected {missed} was not produced")]);
        }
    }

    #[test]
    fn a_broken_comment_is_refused() {
        assert_eq!(faults("// expected-error @-5 {{x}}"), ["this comment points outside the input"]);
        assert!(faults("// expected-error-re {{a {{(}}}}")[0].starts_with("invalid regex"));
    }
}

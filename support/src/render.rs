//! Shows diagnostics with their source, in the style of rustc.

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write};
use std::ops::Range;

use codespan_reporting::diagnostic::{self as codespan, Label, LabelStyle};
use codespan_reporting::files::{Error, Files, SimpleFile};
use codespan_reporting::term::{self, termcolor::Buffer};

use crate::{Diagnostic, Severity, SourceMap, Span, limits};

/// A longer line is cut down to the part around its label.
const LINE_BYTES: usize = 200;
/// Labels share an excerpt when at most this much text lies between them.
const NEARBY_BYTES: u32 = 2_000;
/// A longer message loses its middle.
const MESSAGE_BYTES: usize = 2_000;
/// One diagnostic shows at most this many labels, and this many notes: the first ones and the last.
const PARTS_SHOWN: usize = 12;

/// Writes diagnostics to standard error, in colour if that is a terminal and `NO_COLOR` is not set.
pub fn report(diagnostics: &[Diagnostic], sources: &SourceMap) {
    if diagnostics.is_empty() {
        return;
    }
    let color = io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    // There is nowhere left to report that standard error is broken.
    let _ = io::stderr().write_all(render(diagnostics, sources, color).as_bytes());
}

/// Returns the text of diagnostics. A flood is cut off with a count, and then errors come first.
pub fn render(diagnostics: &[Diagnostic], sources: &SourceMap, color: bool) -> String {
    let (mut text, mut shown) = render_while_room(diagnostics.iter(), sources, color);
    if diagnostics[shown..].iter().any(Diagnostic::is_error) {
        let (errors, others): (Vec<_>, Vec<_>) = diagnostics.iter().partition(|diagnostic| diagnostic.is_error());
        (text, shown) = render_while_room(errors.into_iter().chain(others), sources, color);
    }
    if shown < diagnostics.len() {
        text += &format!("\n... and {} more not shown\n", diagnostics.len() - shown);
    }
    text
}

fn render_while_room<'a>(
    diagnostics: impl Iterator<Item = &'a Diagnostic>,
    sources: &SourceMap,
    color: bool,
) -> (String, usize) {
    let (mut text, mut shown) = (String::new(), 0);
    for diagnostic in diagnostics.take(limits::DIAGNOSTICS_SHOWN) {
        let next = render_one(diagnostic, sources, color);
        if shown > 0 {
            if text.len() + next.len() > limits::REPORT_BYTES {
                break;
            }
            text.push('\n');
        }
        text += &shorten(&next, limits::REPORT_BYTES);
        shown += 1;
    }
    (text, shown)
}

fn render_one(diagnostic: &Diagnostic, sources: &SourceMap, color: bool) -> String {
    let severity = match diagnostic.severity() {
        Severity::Error => codespan::Severity::Error,
        Severity::Warning => codespan::Severity::Warning,
        Severity::Note => codespan::Severity::Note,
    };
    let own = diagnostic.labels().iter().find(|(span, _)| *span == diagnostic.span());
    let mut labels = vec![(diagnostic.span(), own.map_or("", |(_, text)| text))];
    let others = diagnostic.labels().iter().filter(|label| Some(*label) != own);
    labels.extend(others.take(PARTS_SHOWN).map(|(span, text)| (*span, text.as_str())));

    let (mut located, unlocated): (Vec<_>, Vec<_>) =
        diagnostic.notes().iter().partition(|(span, _)| sources.file_of(*span).is_some());
    let footers = unlocated.iter().take(PARTS_SHOWN).map(|(_, text)| format!("note: {text}"));
    let footers = footers.chain(diagnostic.helps().iter().map(|text| format!("help: {text}")));
    let mut footers: Vec<String> = footers.map(|text| shorten(&text, MESSAGE_BYTES).into_owned()).collect();
    if located.len() > PARTS_SHOWN {
        let omitted = located.drain(PARTS_SHOWN - 1..located.len() - 1).count();
        footers.push(format!("note: {omitted} more notes are not shown"));
    }

    let mut text = render_block(severity, diagnostic.message(), &labels, footers, sources, color);
    for (span, note) in located {
        text += &render_block(codespan::Severity::Note, note, &[(*span, "")], Vec::new(), sources, color);
    }
    text
}

/// Renders a headline with its excerpts. The first label is the primary one.
fn render_block(
    severity: codespan::Severity,
    message: &str,
    labels: &[(Span, &str)],
    footers: Vec<String>,
    sources: &SourceMap,
    color: bool,
) -> String {
    let mut block = codespan::Diagnostic::new(severity).with_message(shorten(message, MESSAGE_BYTES));
    block.notes = footers;
    let mut excerpts = Excerpts(Vec::new());
    for (index, &(span, text)) in labels.iter().enumerate() {
        let style = if index == 0 { LabelStyle::Primary } else { LabelStyle::Secondary };
        if let Some((excerpt, range)) = excerpts.place(span, sources) {
            block.labels.push(Label::new(style, excerpt, range).with_message(shorten(text, LINE_BYTES)));
        }
    }
    let mut buffer = if color { Buffer::ansi() } else { Buffer::no_color() };
    let config = term::Config { chars: term::Chars::ascii(), ..term::Config::default() };
    term::emit_to_write_style(&mut buffer, &config, &excerpts, &block).expect("labels lie inside their excerpts");
    format!("{}\n", String::from_utf8_lossy(buffer.as_slice()).trim_end())
}

fn shorten(text: &str, most: usize) -> Cow<'_, str> {
    if text.len() <= most {
        return Cow::Borrowed(text);
    }
    let (head, tail) = (text.floor_char_boundary(most / 2), text.ceil_char_boundary(text.len() - most / 2));
    Cow::Owned(format!("{} ... {}", &text[..head], &text[tail..]))
}

/// The pieces of source that one block shows. Each poses as a file, and knows its true line and column.
struct Excerpts<'a>(Vec<Excerpt<'a>>);

struct Excerpt<'a> {
    file: SimpleFile<&'a str, String>,
    span: Span,
    line: usize,
    column: usize,
}

impl<'a> Excerpts<'a> {
    /// Returns the excerpt that shows `span`, and the range within it of the span's first line.
    fn place(&mut self, span: Span, sources: &'a SourceMap) -> Option<(usize, Range<usize>)> {
        let covers = |excerpt: &Excerpt| (excerpt.span.start..=excerpt.span.end).contains(&span.start);
        let index = self.0.iter().position(covers).unwrap_or(self.0.len());
        if index == self.0.len() {
            self.0.push(Excerpt::around(span, sources)?);
        }
        let (text, base) = (self.0[index].file.source(), self.0[index].span.start);
        let start = text.floor_char_boundary((span.start - base) as usize);
        let line_end = text[start..].find('\n').map_or(text.len(), |length| start + length);
        let end = text.ceil_char_boundary((span.end.saturating_sub(base) as usize).clamp(start, line_end));
        Some((index, start..end))
    }
}

impl<'a> Excerpt<'a> {
    /// Takes the short lines around `span`, or a part of its own line if that is long.
    fn around(span: Span, sources: &'a SourceMap) -> Option<Self> {
        let file = sources.file_of(span)?;
        let (text, base) = (sources.text(file), sources.start(file));
        let at = text.floor_char_boundary((span.start - base) as usize);
        let line_start = |at: usize| text[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = |at: usize| text[at..].find('\n').map_or(text.len(), |length| at + length);
        let (mut start, mut end) = (line_start(at), line_end(at));
        let (mut cut_left, mut cut_right) = (false, false);
        if end - start > LINE_BYTES {
            let left = text.floor_char_boundary(at.saturating_sub(LINE_BYTES / 4));
            let right = text.floor_char_boundary(at + LINE_BYTES / 4);
            (cut_left, cut_right) = (left > start, right < end);
            (start, end) = (left.max(start), right.min(end));
        } else {
            let nearby = NEARBY_BYTES as usize;
            while start > 0 && at - start < nearby && start - line_start(start - 1) <= LINE_BYTES {
                start = line_start(start - 1);
            }
            while end < text.len() && end - at < nearby && line_end(end + 1) - end <= LINE_BYTES {
                end = line_end(end + 1);
            }
        }
        // Replacements keep the length, so that offsets hold. Control characters would reach the terminal.
        let mut shown = String::new();
        for (offset, character) in text[start..end].char_indices() {
            if cut_left && offset < 3 {
                shown += &".".repeat(character.len_utf8());
            } else if character.is_control() && !matches!(character, '\n' | '\t') {
                shown += &"?".repeat(character.len_utf8());
            } else {
                shown.push(character);
            }
        }
        if cut_right {
            shown += "...";
        }
        let span = Span::new(base + start as u32, base + end as u32);
        let (name, line, column) = sources.location(span);
        Some(Excerpt { file: SimpleFile::new(name, shown), span, line: line as usize, column: column as usize })
    }
}

impl<'a> Files<'a> for Excerpts<'a> {
    type FileId = usize;
    type Name = &'a str;
    type Source = &'a str;

    fn name(&'a self, id: usize) -> Result<&'a str, Error> {
        Ok(self.0[id].file.name())
    }

    fn source(&'a self, id: usize) -> Result<&'a str, Error> {
        Ok(self.0[id].file.source())
    }

    fn line_index(&'a self, id: usize, byte: usize) -> Result<usize, Error> {
        self.0[id].file.line_index((), byte)
    }

    fn line_range(&'a self, id: usize, line: usize) -> Result<Range<usize>, Error> {
        self.0[id].file.line_range((), line)
    }

    fn line_number(&'a self, id: usize, line: usize) -> Result<usize, Error> {
        Ok(self.0[id].line + line)
    }

    fn column_number(&'a self, id: usize, line: usize, byte: usize) -> Result<usize, Error> {
        Ok(self.0[id].column + byte - self.line_range(id, line)?.start)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sources(text: &str) -> SourceMap {
        let mut sources = SourceMap::new();
        sources.add("a.td", text.to_owned()).unwrap();
        sources
    }

    #[test]
    fn labels_notes_and_help() {
        let error = Diagnostic::error(Span::new(10, 13), "unknown name")
            .label(Span::new(10, 13), "here")
            .label(Span::new(4, 7), "similar")
            .help("write `two`")
            .note(Span::new(0, 3), "in the definition of `one`");
        let expected = "\
error: unknown name
  --> a.td:2:3
  |
1 | one two
  |     --- similar
2 | x twe
  |   ^^^ here
";
        let text = render(&[error], &sources("one two\nx twe\n"), false);
        assert!(text.starts_with(expected), "{text}");
        assert!(text.contains("= help: write `two`\nnote: in the definition of `one`\n  --> a.td:1:1\n"), "{text}");
    }

    #[test]
    fn a_long_line_is_cut_and_keeps_its_column() {
        let error = Diagnostic::error(Span::new(50_000, 90_000), "x".repeat(100_000));
        let text = render(&[error], &sources(&"é".repeat(50_000)), false);
        assert!(text.contains("a.td:1:50001\n") && text.len() < 3_000, "{text}");
    }

    #[test]
    fn a_flood_is_counted_and_shows_errors_first() {
        let mut flood = vec![Diagnostic::warning(Span::new(0, 1), "odd"); 999];
        flood.push(Diagnostic::error(Span::new(1, 1), "wrong"));
        let text = render(&flood, &sources("x"), false);
        assert!(text.starts_with("error: wrong") && text.ends_with("and 950 more not shown\n"), "{text}");
    }
}

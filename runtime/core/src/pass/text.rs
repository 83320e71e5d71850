//! Reads the text of a pipeline: `builtin.module(inline, func.func(canonicalize{top-down=false}, cse))`.

use brogue_support::{limits, with_stack};

use super::{Pass, Pipeline};
use crate::{Context, Diagnostic, Result, Span};

impl Pipeline {
    /// Reads a pipeline as `--pass-pipeline` takes it, with the context's passes and the general ones.
    ///
    /// The outermost name is that of the op which the pipeline will be given, or `any`.
    pub fn parse(cx: &Context, text: &str) -> Result<Self> {
        split_outside_brackets(text, |_| false)?;
        let Some((anchor, inner)) = enclosed(text.trim(), '(', ')') else {
            let error = refuse("expected pass pipeline to be wrapped with the anchor operation type".to_owned());
            return Err(error.help(format!("write `builtin.module({text})`")));
        };
        Ok(list(&cx.available_passes(), inner, 0)?.expecting(anchor))
    }
}

fn list(passes: &[Pass], text: &str, depth: usize) -> Result<Pipeline> {
    if depth > limits::PIPELINE_NESTING {
        return Err(refuse(format!("the pipeline nests deeper than the limit of {}", limits::PIPELINE_NESTING)));
    }
    let elements = split_outside_brackets(text, |c| c == ',')?;
    elements.into_iter().map(str::trim).filter(|_| !text.trim().is_empty()).try_fold(
        Pipeline::new(),
        |pipeline, element| {
            if let Some((anchor, inner)) = enclosed(element, '(', ')') {
                return Ok(pipeline.nested(anchor, with_stack(|| list(passes, inner, depth + 1))?));
            }
            let (name, value) = enclosed(element, '{', '}').unwrap_or((element, ""));
            let Some(pass) = passes.iter().find(|pass| pass.name() == name) else {
                let error = refuse(format!("'{name}' does not refer to a registered pass or pass pipeline"));
                return Err(error.suggesting(name, passes.iter().map(Pass::name)));
            };
            pass.check_value(value)?;
            Ok(pipeline.then_with(pass.clone(), value))
        },
    )
}

/// Splits `name(inner)`.
fn enclosed(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    let (name, inner) = text.strip_suffix(close)?.split_once(open)?;
    (!name.contains(['(', '{'])).then(|| (name.trim(), inner))
}

/// Splits text at the separators that are in no brackets or quotes.
pub(super) fn split_outside_brackets(text: &str, is_separator: impl Fn(char) -> bool) -> Result<Vec<&str>> {
    let (mut parts, mut start, mut open) = (Vec::new(), 0, Vec::new());
    let unbalanced = || refuse(format!("the brackets or quotes of `{text}` do not pair up"));
    for (at, c) in text.char_indices() {
        match (open.last(), c) {
            (Some(&closer), _) if closer == c => _ = open.pop(),
            (Some('"' | '\''), _) => {}
            (_, '(') => open.push(')'),
            (_, '{') => open.push('}'),
            (_, '"' | '\'') => open.push(c),
            (_, ')' | '}') => return Err(unbalanced()),
            (None, _) if is_separator(c) => {
                parts.push(&text[start..at]);
                start = at + c.len_utf8();
            }
            _ => {}
        }
    }
    parts.push(&text[start..]);
    if open.is_empty() { Ok(parts) } else { Err(unbalanced()) }
}

/// Takes the quotes or braces off a value.
pub(super) fn unquoted(text: &str) -> &str {
    let inside = |(open, close): (char, char)| text.strip_prefix(open)?.strip_suffix(close);
    [('"', '"'), ('\'', '\''), ('{', '}')].into_iter().find_map(inside).unwrap_or(text)
}

fn refuse(message: String) -> Diagnostic {
    Diagnostic::error(Span::NONE, message)
}

//! Has errors show the source that a module was made from, and not the module's own text.

use std::collections::HashMap;
use std::path::Path;

use brogue::{Attribute, Context, Identifier, Location, LocationKind, Op, Span};

/// How many locations are looked through for one that names a file.
const MAX_WRAPPERS: usize = 16;

/// A file that is among the context's sources.
struct Source {
    start: u32,
    /// Where each line begins in it, and where the last one ends.
    lines: Vec<usize>,
}

/// Moves the place of each op to the line that its `loc(...)` names. It has none if that file is gone.
pub fn point_at_sources(cx: &mut Context, module: Op) {
    let mut sources: HashMap<Identifier, Option<Source>> = HashMap::new();
    for op in std::iter::once(module).chain(module.descendants(cx)) {
        let Some(origin) = op.location(cx).attribute() else { continue };
        let span = position(cx, origin).and_then(|(file, line, column)| {
            let source = sources.entry(file).or_insert_with(|| load(cx, file)).as_ref()?;
            source.span_at(cx, line.saturating_sub(1) as usize, column.saturating_sub(1) as usize)
        });
        op.set_location(cx, span.map_or(Location::UNKNOWN, Location::at).with_attribute(origin));
    }
}

fn position(cx: &Context, mut location: Attribute) -> Option<(Identifier, u32, u32)> {
    for _ in 0..MAX_WRAPPERS {
        location = match location.as_location(cx)? {
            &LocationKind::File { file, line, column, .. } => return Some((file, line, column)),
            &LocationKind::Name(_, inner) | &LocationKind::CallSite { callee: inner, .. } => inner,
            LocationKind::Fused(parts, _) => *parts.first()?,
            _ => return None,
        };
    }
    None
}

fn load(cx: &mut Context, file: Identifier) -> Option<Source> {
    let name = file.text(cx).to_string();
    let path = Some(Path::new(&name)).filter(|path| path.is_file())?;
    // Old Fortran has comments in other encodings.
    let text = String::from_utf8_lossy(&std::fs::read(path).ok()?).into_owned();
    let shown = std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path);
    let file = cx.sources_mut().add(shown.display().to_string(), text).ok()?;
    let text = cx.sources().text(file);
    let lines = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).chain([text.len()]).collect();
    Some(Source { start: cx.sources().start(file), lines })
}

impl Source {
    /// Both numbers count from zero. A macro or an edit may have put the column past the end of its line.
    fn span_at(&self, cx: &Context, line: usize, column: usize) -> Option<Span> {
        let at = |offset: usize| self.start + offset as u32;
        let (begin, end) = (*self.lines.get(line)?, *self.lines.get(line + 1)?);
        let text = cx.sources().snippet(Span::new(at(begin), at(end)))?.trim_end();
        let column = if column < text.len() && text.is_char_boundary(column) { column } else { 0 };
        Some(Span::new(at(begin + column), at(begin + column)))
    }
}

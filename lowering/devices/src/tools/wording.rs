//! Puts an error about Fortran in its author's words, with no op and no mangled name.

use brogue::{Context, Diagnostic};

/// Rewords `error`, unless its place is in MLIR.
pub fn reword(cx: &Context, error: Diagnostic) -> Diagnostic {
    let (file, line, _) = cx.sources().location(error.span());
    if file.ends_with(".mlir") || file == "<stdin>" || !error.message().starts_with('\'') {
        return error;
    }
    let Some((op, rest)) = error.message()[1..].split_once("' op ") else { return error };
    let subject = match op.strip_prefix("omp.") {
        Some("wsloop" | "loop_nest") => "`do`".to_owned(),
        Some("map.info" | "map.bounds") => "`map`".to_owned(),
        Some(directive) if directive.starts_with("target") => format!("`{}`", directive.replace('_', " ")),
        Some(directive) => format!("`{}`", directive.replace('.', " ")),
        None if op == "builtin.module" => "this file".to_owned(),
        None => "this code".to_owned(),
    };
    // Every other piece is a name in backticks.
    let pieces =
        rest.split('`').enumerate().map(|(index, piece)| if index % 2 == 1 { plain_name(piece) } else { piece });
    let message = format!("{subject} {}", pieces.collect::<Vec<&str>>().join("`"));
    let mut plain = Diagnostic::new(error.severity(), error.span(), message);
    for (span, note) in error.notes().iter().filter(|(_, note)| line == 0 || !note.starts_with("from loc(")) {
        plain = plain.note(*span, note);
    }
    plain = error.labels().iter().fold(plain, |plain, (span, label)| plain.label(*span, label));
    error.helps().iter().fold(plain, Diagnostic::help)
}

/// Returns the name that a symbol has in the source. In a mangled one, a capital starts each scope and the name itself.
pub fn plain_name(symbol: &str) -> &str {
    if let Some(routine) = symbol.strip_prefix("_FortranA") {
        routine
    } else if symbol.starts_with("_Q") {
        symbol.rsplit(|c: char| c.is_ascii_uppercase()).find(|part| !part.is_empty()).unwrap_or(symbol)
    } else {
        symbol.strip_suffix('_').unwrap_or(symbol)
    }
}

#[cfg(test)]
mod tests {
    use super::plain_name;

    #[test]
    fn names_lose_their_mangling() {
        let symbols = ["_QMairFstepPsweep_2", "_QMsettingsEgain", "_QMmECtable", "damped_", "_FortranANorm2_8", "sin"];
        assert_eq!(symbols.map(plain_name), ["sweep_2", "gain", "table", "damped", "Norm2_8", "sin"]);
    }
}

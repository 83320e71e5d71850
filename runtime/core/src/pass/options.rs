//! Reads what follows a pass's flag: `depth=2 names=a,b fast`.

use std::str::FromStr;

use brogue_spec::{OptionKind, OptionSpec, PassSpec};

use super::text::{split_outside_brackets, unquoted};
use crate::{Diagnostic, Result, Span};

/// The checked options of one run of a pass.
#[doc(hidden)]
#[derive(Debug)]
pub struct Options<'t> {
    specs: &'static [OptionSpec],
    /// Parallel to `specs`.
    values: Vec<&'t str>,
}

impl<'t> Options<'t> {
    pub fn parse(pass: &PassSpec, text: &'t str) -> Result<Self> {
        let mut values: Vec<&str> = pass.options.iter().map(|option| option.default).collect();
        for word in split_outside_brackets(text, char::is_whitespace)?.into_iter().filter(|word| !word.is_empty()) {
            let (name, value) =
                word.split_once('=').map_or((word, None), |(name, value)| (name, Some(unquoted(value))));
            let Some(at) = pass.options.iter().position(|option| option.name == name) else {
                let error = Diagnostic::error(Span::NONE, format!("the pass `{}` has no option `{name}`", pass.name));
                return Err(error.suggesting(name, pass.options.iter().map(|option| option.name)));
            };
            let option = &pass.options[at];
            values[at] = value.unwrap_or(if matches!(option.kind, OptionKind::Bool) { "true" } else { "" });
            if let Some((item, wanted)) =
                items(option, values[at]).into_iter().find_map(|item| Some((item, misfit(option.kind, item)?)))
            {
                let message = format!("the option `{name}` of `{}` takes {wanted}, and not `{item}`", pass.name);
                return Err(Diagnostic::error(Span::NONE, message));
            }
        }
        Ok(Self { specs: pass.options, values })
    }

    /// Returns the value of an option that is no list.
    pub fn get<T: FromStr>(&self, name: &str) -> T {
        self.list(name).pop().expect("an option has a value")
    }

    pub fn list<T: FromStr>(&self, name: &str) -> Vec<T> {
        let at = self.specs.iter().position(|option| option.name == name).expect("the pass has the option");
        let read = |item: &str| {
            let item = if let OptionKind::Bool = self.specs[at].kind { truth(item).unwrap_or(item) } else { item };
            item.parse().ok().expect("the value was checked")
        };
        items(&self.specs[at], self.values[at]).into_iter().map(read).collect()
    }
}

fn items<'t>(option: &OptionSpec, value: &'t str) -> Vec<&'t str> {
    match option.is_list {
        true if value.is_empty() => Vec::new(),
        true => split_outside_brackets(value, |c| c == ',')
            .unwrap_or_else(|_| vec![value])
            .into_iter()
            .map(unquoted)
            .collect(),
        false => vec![value],
    }
}

fn truth(word: &str) -> Option<&'static str> {
    match word {
        "true" | "True" | "TRUE" | "1" => Some("true"),
        "false" | "False" | "FALSE" | "0" => Some("false"),
        _ => None,
    }
}

/// Returns what an item should have been, if it is not.
fn misfit(kind: OptionKind, item: &str) -> Option<String> {
    match kind {
        OptionKind::Bool => truth(item).is_none().then(|| "`true` or `false`".to_owned()),
        OptionKind::Integer(least, most) => {
            let fits = item.parse().is_ok_and(|number| (least..=most).contains(&number))
                && (least < 0 || !item.starts_with('-'));
            (!fits).then(|| format!("an integer from {least} to {most}"))
        }
        OptionKind::Float => item.parse::<f64>().is_err().then(|| "a number".to_owned()),
        OptionKind::Text => None,
        OptionKind::Choice(words) => (!words.contains(&item)).then(|| format!("one of `{}`", words.join("`, `"))),
    }
}

//! What `brogue check` prints for a sound dialect: the hooks to write, and the C++ that is left out.

use brogue_support::{SourceMap, Span};

use crate::ods::Dialect;
use crate::rust;

/// The C++ that a hook replaces is cut to this many characters.
const CODE_SHOWN: usize = 100;

pub(crate) fn of(dialect: &Dialect, sources: &SourceMap) -> String {
    let place = |span: Span| {
        let (file, line, column) = sources.location(span);
        format!("{file}:{line}:{column}")
    };
    let mut lines = vec![heading(dialect)];
    for each in rust::hook_traits(dialect) {
        lines.push(format!("\nimpl {} for {} {{", each.name, each.class));
        for hook in &each.hooks {
            lines.push(format!("    // {}: {}", place(hook.hook.span), one_line(&hook.hook.replaces)));
            lines.extend(hook.methods.iter().map(|method| format!("    {} {{ todo!() }}", method.signature)));
        }
        lines.push("}".to_owned());
    }
    for each in rust::required_methods(dialect) {
        lines.push(format!("\nimpl {} for {} {{", each.name, each.class));
        for (span, signature) in each.signatures {
            lines.push(format!("    // {}: a method with no default", place(span)));
            lines.push(format!("    {} {{ todo!() }}", squeeze(&signature)));
        }
        lines.push("}".to_owned());
    }
    if !dialect.omissions.is_empty() {
        lines.push("\n// C++ that brogue leaves out:".to_owned());
        let omissions = dialect.omissions.iter();
        lines
            .extend(omissions.map(|each| format!("// {}: {}: {}", place(each.span), each.record, squeeze(&each.what))));
    }
    lines.join("\n") + "\n"
}

fn heading(dialect: &Dialect) -> String {
    let count = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let (ops, attributes, types) = (dialect.ops.len(), dialect.attributes.len(), dialect.types.len());
    let defines = [count(ops, "op"), count(attributes, "attribute"), count(types, "type")].join(", ");
    let (hooks, omissions) = (count(dialect.hooks.len(), "hook"), count(dialect.omissions.len(), "omission"));
    format!("// The `{}` dialect: {defines}; {hooks}, {omissions}.", dialect.spec.name)
}

fn squeeze(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn one_line(code: &str) -> String {
    let code = squeeze(code);
    code.char_indices().nth(CODE_SHOWN).map_or_else(|| code.clone(), |(end, _)| format!("{}...", &code[..end]))
}

//! Any text is evaluated or refused at a place, and whatever comes of it can be read and shown.

#![no_main]

use std::hint::black_box;

use brogue_generator::tablegen::{Options, Root, Value, evaluate};
use brogue_support::{SourceMap, render, with_stack};
use libfuzzer_sys::{Corpus, fuzz_target};

const INCLUDE: &str = "include \"part.td\"";
const PART: &str = "#ifndef PART\n#define PART\nclass Part<int n = 1> { int size = n; }\n#endif\n";

fuzz_target!(|text: &str| -> Corpus {
    // Any other include would make a run depend on the files of this machine.
    if text.matches("include").count() != text.matches(INCLUDE).count() {
        return Corpus::Reject;
    }
    let mut sources = SourceMap::new();
    let options = Options { embedded: &[("part.td", PART)], ..Options::default() };
    match evaluate(&mut sources, Root::Text { name: "input.td", text }, &options) {
        Ok(records) => {
            black_box(render(records.diagnostics(), &sources, false));
            for record in records.classes().chain(records.defs()).take(50) {
                black_box(record.to_string());
                record.fields().for_each(|field| visit(field.value(), &sources));
            }
        }
        Err(diagnostics) => {
            let report = render(&diagnostics, &sources, false);
            assert!(diagnostics.iter().all(|diagnostic| !diagnostic.span().is_none()), "no place:\n{report}");
        }
    }
    Corpus::Keep
});

/// Asks for the places that the checks of definitions point at.
fn visit(value: Value, sources: &SourceMap) {
    with_stack(|| match value {
        Value::String(text) => {
            black_box(sources.snippet(text.span_of(text.as_str().len() / 2..text.as_str().len())));
        }
        Value::List(list) => list.iter().take(4).for_each(|item| visit(item, sources)),
        Value::Dag(dag) => dag.arguments().take(4).for_each(|argument| {
            black_box((sources.snippet(argument.span()), sources.snippet(argument.name_span())));
            visit(argument.value(), sources);
        }),
        _ => {}
    });
}

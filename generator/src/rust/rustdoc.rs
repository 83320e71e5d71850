//! Doc comments for generated items.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use crate::ods::About;
use crate::prose;

/// Documents a definition: its summary, what it `is` (such as "The `toy.add` op."), its file, and its description.
///
/// A line number would change the code of all that follows an edit, which rustc would then compile again.
pub(super) fn of_definition(about: &About, is: &str) -> TokenStream {
    let is = format!("{is}\nDefined in {}.", prose::code(&about.file));
    paragraphs(&[&prose::sentence(&about.summary), &is, &prose::description(&about.description)])
}

/// Joins paragraphs of safe Markdown, leaving out those that are empty.
pub(super) fn paragraphs(paragraphs: &[&str]) -> TokenStream {
    let present: Vec<&str> = paragraphs.iter().map(|text| text.trim_end()).filter(|text| !text.is_empty()).collect();
    text(&present.join("\n\n"))
}

pub(super) fn text(text: &str) -> TokenStream {
    let lines = text.lines().map(literal);
    quote!(#(#[doc = #lines])*)
}

/// Makes the literal of one line. Where it can, that is raw: to escape text and read it back costs a tenth of `generate`.
fn literal(line: &str) -> Literal {
    let margin = if line.is_empty() { "" } else { " " };
    if line.bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'"') {
        ["r\"", margin, line, "\""].concat().parse().expect("nothing in the line ends the string")
    } else {
        Literal::string(&[margin, line].concat())
    }
}

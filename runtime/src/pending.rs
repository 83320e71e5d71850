//! Placeholders until the text modules exist.
#![allow(missing_docs)]

use crate::{Attribute, Context, Diagnostic, Result, Span};

pub struct Parser<'a>(&'a ());
pub struct Printer<'a>(&'a ());
pub struct Names;
#[derive(Debug)]
pub struct OperandRef;

impl Context {
    pub(crate) fn parse_attribute(&mut self, text: &str) -> Result<Attribute> {
        Err(Diagnostic::error(Span::NONE, format!("cannot read {text} yet")))
    }
}

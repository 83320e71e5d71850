//! Placeholders until the text modules exist.
#![allow(missing_docs)]

use crate::{Attribute, Def, Parser, Printer, Result, Span};

pub struct Names;
#[derive(Debug)]
pub struct OperandRef;

impl Parser<'_> {
    pub(crate) fn parse_def_body(&mut self, _: Def, span: Span) -> Result<Attribute> {
        Err(self.error_at(span, "cannot read this yet"))
    }
}

impl Printer<'_> {
    pub(crate) fn print_def_body(&mut self, _: Def, _: &[Option<Attribute>]) {}
}

//! Runs compiled assembly formats.

use brogue_spec::OpSpec;

use crate::registry::OpName;
use crate::{Attribute, Context, Def, Op, OpState, Parser, Printer, Result, Span};

/// Names the first syntax hook that the op needs and the context lacks.
pub(crate) fn missing_hook(_: &Context, _: &OpSpec) -> Option<&'static str> {
    None
}

pub(crate) fn parse_op(p: &mut Parser<'_>, _: OpName, _: &mut OpState) -> Result<()> {
    Err(p.error("cannot read this yet"))
}

pub(crate) fn print_op(_: &mut Printer<'_>, _: Op) {}

impl Parser<'_> {
    pub(crate) fn parse_def_body(&mut self, _: Def, span: Span) -> Result<Attribute> {
        Err(self.error_at(span, "cannot read this yet"))
    }
}

impl Printer<'_> {
    pub(crate) fn print_def_body(&mut self, _: Def, _: &[Option<Attribute>]) {}
}

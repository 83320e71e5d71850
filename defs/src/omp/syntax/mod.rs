//! The syntax that the format language cannot say.

mod clauses;
pub(super) mod loops;
pub(super) mod names;

use brogue::{Attribute, BStr, Context, Op, Parser, Printer, Result};

use super::{OmpDialect, OmpDialectHooks, offload};

impl OmpDialectHooks for OmpDialect {
    fn parse_map_type(p: &mut Parser<'_>, map_type: &mut Option<Attribute>) -> Result<()> {
        *map_type = Some(clauses::parse_map_type(p)?);
        Ok(())
    }

    fn print_map_type(p: &mut Printer<'_>, map_type: Option<Attribute>) {
        clauses::print_map_type(p, map_type);
    }

    fn parse_schedule_modifiers(
        p: &mut Parser<'_>,
        modifier: &mut Option<Attribute>,
        simd: &mut Option<Attribute>,
    ) -> Result<()> {
        clauses::parse_schedule_modifiers(p, modifier, simd)
    }

    fn print_schedule_modifiers(p: &mut Printer<'_>, modifier: Option<Attribute>, simd: Option<Attribute>) {
        clauses::print_schedule_modifiers(p, modifier, simd);
    }

    /// `-> ()` is read and never printed.
    fn parse_no_generatees(p: &mut Parser<'_>) -> Result<()> {
        if p.eat("->") {
            p.expect("(")?;
            p.expect(")")?;
        }
        Ok(())
    }

    fn print_no_generatees(_: &mut Printer<'_>) {}

    fn verify_attribute(cx: &Context, op: Op, name: &BStr, value: Attribute) -> Result<()> {
        offload::verify_attribute(cx, op, name, value)
    }
}

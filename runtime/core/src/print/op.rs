//! Prints an op: its results, its name, and its custom or generic form.

use std::{fmt, io};

use brogue_spec::Traits;

use super::{Names, Printer, RegionStyle};
use crate::verify::has_right_counts;
use crate::{Context, Op};

/// How an op is printed. The default is the custom form, with aliases and no locations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PrintOptions {
    /// Whether every op is in generic form.
    pub generic: bool,
    /// Whether each op and block argument has its `loc(...)`.
    pub locations: bool,
    /// Whether attributes and types are written out, with no aliases.
    pub local_scope: bool,
}

impl Op {
    /// Writes the op's text. One that is in no block is written as a file, with its aliases and a last line break.
    ///
    /// IR whose ops lack parts that their definitions require is written in generic form.
    pub fn write_to(self, cx: &Context, options: &PrintOptions, out: &mut dyn io::Write) -> io::Result<()> {
        let is_sound = |op: Op| op.spec(cx).is_none_or(|spec| has_right_counts(cx, op, spec));
        let scope = self.naming_scope(cx);
        let generic = options.generic || !is_sound(scope) || !scope.nested_ops(cx).all(is_sound);
        self.write_verified_to(cx, &PrintOptions { generic, ..*options }, out)
    }

    /// Returns the op's text, as [`Op::write_to`] writes it by default.
    pub fn display(self, cx: &Context) -> impl fmt::Display {
        self.display_with(cx, PrintOptions::default())
    }

    /// Returns the op's text, as [`Op::write_to`] writes it.
    pub fn display_with(self, cx: &Context, options: PrintOptions) -> impl fmt::Display {
        fmt::from_fn(move |formatter| {
            let mut text = Vec::new();
            self.write_to(cx, &options, &mut text).map_err(|_| fmt::Error)?;
            formatter.write_str(&String::from_utf8_lossy(&text))
        })
    }

    pub(crate) fn write_verified_to(
        self,
        cx: &Context,
        options: &PrintOptions,
        out: &mut dyn io::Write,
    ) -> io::Result<()> {
        let mut printer = Printer::with_sink(cx, out);
        printer.options = *options;
        printer.names = Names::of(cx, self.naming_scope(cx), options.generic);
        if self.block(cx).is_none() && !options.local_scope {
            printer.print_file(options.locations, |p| p.print_op(self));
        } else {
            printer.print_op(self);
        }
        printer.finish()
    }

    /// Returns the op that holds all the values that this one uses.
    fn naming_scope(self, cx: &Context) -> Op {
        let mut outward = std::iter::once(self).chain(self.ancestors(cx));
        let holds_all =
            |op: &Op| op.parent(cx).is_none() || (op.is_isolated_from_above(cx) && op.operands(cx).is_empty());
        outward.find(holds_all).unwrap_or(self)
    }
}

impl Printer<'_> {
    pub(super) fn print_op(&mut self, op: Op) {
        let (cx, info) = (self.cx, op.info(self.cx));
        // MLIR numbers aliases in this order, which is not that of the text.
        if self.options.locations && self.is_collecting() {
            self.print_location(op.location(cx));
        }
        self.print_result_names(op);
        if self.options.generic || !(info.has_format || info.hooks.syntax.is_some()) {
            self.print_or_repeat(op, Self::print_generic_op);
        } else {
            let short = self.default_dialect.and_then(|dialect| info.name.strip_prefix(dialect)?.strip_prefix('.'));
            self.write(short.filter(|short| !short.contains('.')).unwrap_or(&info.name));
            match info.hooks.syntax {
                Some((_, print)) => print(self, op),
                None if info.prints_alike => self.print_or_repeat(op, crate::format::print_op),
                None => crate::format::print_op(self, op),
            }
        }
        if self.options.locations {
            self.write(" ");
            self.print_location(op.location(cx));
        }
    }

    #[inline]
    fn print_result_names(&mut self, op: Op) {
        let mut rest = op.results(self.cx);
        while let Some((&first, later)) = rest.split_first() {
            let members = later.iter().take_while(|&&result| self.names.of_value(result).member > 1).count();
            self.names.write_spelling(&mut self.out, self.names.of_value(first).spelling);
            if members > 0 {
                self.write(":");
                self.print_number(members as u32 + 1);
            }
            rest = &later[members..];
            if rest.is_empty() { self.write(" = ") } else { self.write(", ") }
        }
    }

    fn print_generic_op(&mut self, op: Op) {
        if self.is_collecting() {
            return self.visit_generic_op(op);
        }
        let cx = self.cx;
        self.print_string(op.name(cx));
        self.write("(");
        self.print_values(op.operands(cx));
        self.write(")");
        if let successors @ [_, ..] = op.successors(cx) {
            self.write("[");
            self.print_separated(successors, |p, &block| p.print_successor(block));
            self.write("]");
        }
        let has_properties = !op.info(cx).traits.has(Traits::NO_PROPERTIES);
        match op.unregistered_properties(cx) {
            Some(properties) => {
                self.write(" <");
                self.print_attribute(properties);
                self.write(">");
            }
            None if has_properties => self.print_op_entries(op, (" <{", "}>"), |_| true, (true, true), &[]),
            None => {}
        }
        if let regions @ [_, ..] = op.regions(cx) {
            self.write(" (");
            self.print_separated(regions, |p, &region| {
                p.print_region(region, RegionStyle::default().with_empty_entry())
            });
            self.write(")");
        }
        if !has_properties {
            self.print_op_entries(op, (" {", "}"), |_| true, (true, true), op.discardable_attributes(cx));
        } else if let entries @ [_, ..] = op.discardable_attributes(cx) {
            self.write(" ");
            self.print_dictionary(entries);
        }
        self.write(" : ");
        let (operands, results) = (op.operands(cx).iter(), op.results(cx).iter());
        self.print_function_type(operands.map(|value| value.ty(cx)), results.map(|value| value.ty(cx)));
    }

    /// Meets what may have an alias, in the order in which MLIR numbers them.
    fn visit_generic_op(&mut self, op: Op) {
        let cx = self.cx;
        op.regions(cx).iter().for_each(|&region| self.print_region(region, RegionStyle::default()));
        op.operands(cx).iter().chain(op.results(cx)).for_each(|value| self.print_type(value.ty(cx)));
        self.print_op_entries(op, ("", ""), |_| true, (false, false), op.discardable_attributes(cx));
    }
}

//! Prints locations.

use super::Printer;
use super::alias::Item;
use crate::{AttrKind, Attribute, Location, LocationKind, Span};

impl Printer<'_> {
    /// Prints `loc(#alias)`, as an op has it. The alias may be defined at the end of the file.
    pub(crate) fn print_location(&mut self, location: Location) {
        let item = self.location_item(location);
        self.write("loc(");
        self.deferrable(|p| match item {
            Item::Attribute(location) => p.print_inner_location(location),
            _ if p.print_named_item(item) => {}
            _ => p.print_source_location(location.point().start),
        });
        self.write(")");
    }

    /// Prints `loc(...)` in full, as a block argument has it.
    pub(crate) fn print_location_in_full(&mut self, location: Location) {
        let item = self.location_item(location);
        if !(self.is_collecting() && self.print_named_item(item)) {
            self.print_item_in_full(item);
        }
    }

    /// A place in the source is one location with an attribute that names the same place.
    fn location_item(&self, location: Location) -> Item {
        let written = location.attribute().or_else(|| {
            if location.point().is_none() {
                return Some(Attribute::UNKNOWN_LOCATION);
            }
            let (file, line, column) = self.cx.sources.location(location.point());
            let file = self.cx.find_identifier(file)?;
            self.cx.find_attribute(&AttrKind::Location(LocationKind::File { file, line, column, end: None }))
        });
        written.map_or(Item::Source(location.point().start), Item::Attribute)
    }

    pub(super) fn print_source_location(&mut self, offset: u32) {
        let (file, line, column) = self.cx.sources.location(Span::new(offset, offset));
        self.print_string(file);
        write!(self, ":{line}:{column}");
    }

    fn print_inner_location(&mut self, location: Attribute) {
        if !self.print_alias(location) {
            let kind = location.as_location(self.cx).unwrap_or(&LocationKind::Unknown);
            self.nested(|p| p.print_location_body(kind));
        }
    }

    /// Prints the inside of `loc(...)`.
    pub(super) fn print_location_body(&mut self, location: &LocationKind) {
        match *location {
            LocationKind::Unknown => self.write("unknown"),
            LocationKind::File { file, line, column, end } => {
                self.print_string(file.text(self.cx));
                write!(self, ":{line}:{column}");
                match end.filter(|&end| end != (line, column)) {
                    Some((end_line, end_column)) if end_line == line => write!(self, " to :{end_column}"),
                    Some((end_line, end_column)) => write!(self, " to {end_line}:{end_column}"),
                    None => {}
                }
            }
            LocationKind::Name(name, child) => {
                self.print_string(name.text(self.cx));
                if child != Attribute::UNKNOWN_LOCATION {
                    self.write("(");
                    self.print_inner_location(child);
                    self.write(")");
                }
            }
            LocationKind::CallSite { callee, caller } => {
                self.write("callsite(");
                self.print_inner_location(callee);
                self.write(" at ");
                self.print_inner_location(caller);
                self.write(")");
            }
            LocationKind::Fused(ref parts, metadata) => {
                self.write("fused");
                if let Some(metadata) = metadata {
                    self.write("<");
                    self.print_attribute(metadata);
                    self.write(">");
                }
                self.write("[");
                self.print_separated(parts, |p, &part| p.print_inner_location(part));
                self.write("]");
            }
        }
    }
}

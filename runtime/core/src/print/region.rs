//! Prints regions and blocks, and the names of blocks and values.

use brogue_support::with_stack;

use super::Printer;
use super::names::{Spelling, write_number};
use crate::{Block, Region, Value};

/// What [`Printer::print_region`] leaves out, because the op's own syntax says or implies it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RegionStyle {
    hides_arguments: bool,
    hides_terminator: bool,
    shows_empty_entry: bool,
}

impl RegionStyle {
    /// Leaves out the entry block's label and arguments.
    pub const WITHOUT_ARGUMENTS: Self =
        Self { hides_arguments: true, hides_terminator: false, shows_empty_entry: false };

    /// Also leaves out the entry block's terminator.
    #[must_use]
    pub const fn without_terminator(self) -> Self {
        Self { hides_terminator: true, ..self }
    }

    /// Gives an entry block with no ops its label, which tells it from no block at all.
    #[must_use]
    pub const fn with_empty_entry(self) -> Self {
        Self { shows_empty_entry: true, ..self }
    }
}

impl Printer<'_> {
    /// Prints `%name`, or `%name#1`.
    #[inline]
    pub fn print_value(&mut self, value: Value) {
        let start = self.out.len();
        self.names.write_value(&mut self.out, value);
        if let Some(names) = &mut self.repeats.names {
            names.push((value, start, self.out.len()));
        }
    }

    /// Prints values with commas between them.
    #[inline]
    pub fn print_values(&mut self, values: &[Value]) {
        self.print_separated(values, |p, &value| p.print_value(value));
    }

    /// Prints `^name`.
    pub fn print_successor(&mut self, block: Block) {
        match self.names.of_block(block).spelling {
            Spelling::Number(number) | Spelling::Argument(number) => {
                self.write("^bb");
                self.print_number(number);
            }
            Spelling::Text(text) => {
                self.write("^");
                self.out.extend_from_slice(self.names.text(text));
            }
            Spelling::Unknown => self.write("^INVALIDBLOCK"),
        }
    }

    /// Prints `%name: type`, and the argument's location if locations are printed.
    pub fn print_typed_argument(&mut self, argument: Value) {
        self.print_value(argument);
        self.write(": ");
        self.print_type(argument.ty(self.cx));
        self.print_argument_location(argument);
    }

    /// Prints a space and a block argument's location, if locations are printed.
    #[inline]
    pub fn print_argument_location(&mut self, argument: Value) {
        if self.options.locations {
            self.write(" ");
            self.print_location_in_full(argument.location(self.cx));
        }
    }

    /// Prints `{ blocks }`.
    pub fn print_region(&mut self, region: Region, style: RegionStyle) {
        self.write("{");
        if let Some(entry) = region.entry(self.cx) {
            let default_dialect = region.parent(self.cx).and_then(|op| op.spec(self.cx)?.default_dialect);
            let outer = std::mem::replace(&mut self.default_dialect, default_dialect);
            with_stack(|| self.print_blocks(region, entry, style));
            self.default_dialect = outer;
        }
        self.newline();
        self.write("}");
    }

    fn print_blocks(&mut self, region: Region, entry: Block, style: RegionStyle) {
        let cx = self.cx;
        let shows_arguments = !style.hides_arguments && !entry.arguments(cx).is_empty();
        if shows_arguments || (style.shows_empty_entry && entry.first_op(cx).is_none()) {
            self.print_block_header(entry);
        }
        self.print_ops(entry, style.hides_terminator);
        if entry.next(cx).is_none() {
            return;
        }
        let mut edges: Vec<(u32, Block)> = Vec::new();
        for block in region.blocks(cx) {
            edges.extend(block.successors(cx).iter().map(|&target| (self.names.of_block(target).order, block)));
        }
        edges.sort_by_key(|edge| edge.0);
        let mut rest = &edges[edges.partition_point(|edge| edge.0 == 0)..];
        for (order, block) in (1..).zip(region.blocks(cx).skip(1)) {
            let (incoming, later) = rest.split_at(rest.iter().take_while(|edge| edge.0 == order).count());
            rest = later;
            self.print_block_header(block);
            match incoming.len() {
                0 => self.write("  // no predecessors"),
                1 => self.write("  // pred: "),
                count => write!(self, "  // {count} preds: "),
            }
            self.print_separated(incoming, |p, edge| p.print_successor(edge.1));
            self.print_ops(block, false);
        }
    }

    fn print_block_header(&mut self, block: Block) {
        self.newline();
        self.print_successor(block);
        if let arguments @ [_, ..] = block.arguments(self.cx) {
            self.write("(");
            self.print_separated(arguments, |p, &argument| p.print_typed_argument(argument));
            self.write(")");
        }
        self.write(":");
    }

    fn print_ops(&mut self, block: Block, hides_terminator: bool) {
        let cx = self.cx;
        let hidden = if hides_terminator { block.terminator(cx) } else { None };
        self.indented(|p| {
            for op in block.ops(cx).filter(|&op| Some(op) != hidden) {
                p.newline();
                p.print_op(op);
            }
        });
    }

    #[inline]
    pub(super) fn print_number(&mut self, number: u32) {
        write_number(&mut self.out, number);
    }
}

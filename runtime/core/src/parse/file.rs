//! Reads a whole file: ops, aliases and resources.

use std::ops::Range;

use brogue_support::{FileId, Span};

use super::{Parser, TokenKind, TrailingLocation};
use crate::{AttrKind, Attribute, Block, Context, InsertPoint, Location, LocationKind, ModuleOp, Op, Result};

/// What a `loc(...)` may follow.
#[derive(Clone, Copy)]
pub(super) enum Located {
    Op(Op),
    Argument(Block, usize),
}

impl Context {
    /// Reads IR text, which diagnostics will call `name`, and returns its module. It is not verified yet.
    ///
    /// Ops that are not in one `builtin.module` are put in one.
    pub fn parse(&mut self, name: impl Into<String>, text: impl Into<String>) -> Result<Op> {
        let file = self.sources.add(name, text.into())?;
        self.parse_source(file, 0..self.sources.text(file).len())
    }

    /// As [`Context::parse`], for a file of text or bytecode. `-` is standard input.
    pub fn parse_file(&mut self, path: impl AsRef<std::path::Path>) -> Result<Op> {
        let file = self.sources.read_ir(path)?;
        self.parse_source(file, 0..self.sources.text(file).len())
    }

    #[doc(hidden)]
    pub fn parse_source(&mut self, file: FileId, range: Range<usize>) -> Result<Op> {
        let (body, offset) = (self.create_block(), range.start as u32);
        let start = match self.sources.bytecode(file) {
            Some(bytes) => crate::bytecode::read_file(self, file, &bytes, body).map(|()| Location::UNKNOWN)?,
            None => self.parse_text(file, range, body)?,
        };
        if let Some(only) = self.only_module(body) {
            return Ok(only);
        }
        let location = start.with_attribute(self.piece_location(file, offset));
        Ok(ModuleOp::around(self, body, location).op())
    }

    /// Reads ops into `body`, and returns the place of the first token.
    fn parse_text(&mut self, file: FileId, range: Range<usize>, body: Block) -> Result<Location> {
        let (text, base) = (self.sources.shared_text(file), self.sources.start(file) + range.start as u32);
        self.ir.reserve(memchr::memchr_iter(b'\n', &text.as_bytes()[range.clone()]).count());
        let was_parsing = std::mem::replace(&mut self.store.is_parsing, true);
        let mut parser = Parser::new(self, &text[range], base);
        let start = Location::at(parser.span());
        let outcome = parser.parse_top_level(body);
        self.store.is_parsing = was_parsing;
        outcome.map(|()| start)
    }

    /// Takes the op out of a block that holds one module and nothing else.
    pub(super) fn only_module(&mut self, body: Block) -> Option<Op> {
        let only = body.first_op(self).filter(|op| op.next(self).is_none() && op.is::<ModuleOp>(self))?;
        only.move_to(self, InsertPoint::Detached);
        Some(only)
    }

    /// A whole file, and its first piece, are at line 0.
    fn piece_location(&mut self, file: FileId, offset: u32) -> Attribute {
        let (name, at) = (self.sources.name(file).to_owned(), self.sources.start(file) + offset);
        let (_, line, column) = if offset == 0 { ("", 0, 0) } else { self.sources.location(Span::new(at, at)) };
        let kind = LocationKind::File { file: self.identifier(name), line, column, end: None };
        // No attribute holds it, so it is no reason for the printer to search for aliases.
        let flags = self.store.flags;
        let location = self.intern_attribute(AttrKind::Location(kind));
        self.store.flags = flags;
        location
    }
}

impl Parser<'_> {
    pub(super) fn parse_top_level(&mut self, body: Block) -> Result<()> {
        let outer = self.enter_scope();
        loop {
            match self.kind {
                TokenKind::Eof => break,
                TokenKind::HashIdentifier | TokenKind::ExclamationIdentifier => {
                    _ = self.or_skip(Self::parse_alias_definition)?
                }
                _ if self.at("{-#") => _ = self.or_skip(Self::parse_file_metadata)?,
                _ if self.survey.is_some() => self.survey_op(body),
                _ => self.parse_op(body)?,
            }
        }
        self.settle_forward_references()?;
        for (owner, location) in std::mem::take(&mut self.ops.awaited_locations) {
            match self.resolve_location(location) {
                Ok(location) => self.locate(owner, TrailingLocation::Known(location)),
                Err(fault) => self.tolerate(fault)?,
            }
        }
        self.leave_scope(outer)
    }

    /// Gives a written location to its owner: now, or at the end of the file if it names a later alias.
    pub(super) fn locate(&mut self, owner: Located, location: TrailingLocation) {
        match (owner, location) {
            (_, TrailingLocation::Forward(..)) => self.ops.awaited_locations.push((owner, location)),
            (Located::Op(op), TrailingLocation::Known(written)) => {
                op.set_location(self.cx, op.location(self.cx).with_attribute(written));
            }
            (Located::Argument(block, index), TrailingLocation::Known(written)) => {
                let location = block.argument_locations(self.cx)[index].with_attribute(written);
                block.set_argument_location(self.cx, index, location);
            }
        }
    }
}

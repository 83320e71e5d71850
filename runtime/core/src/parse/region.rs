//! Reads regions, blocks and block arguments.

use brogue_spec::Traits;

use super::file::Located;
use super::{OperandRef, Parser, TokenKind, TrailingLocation};
use crate::{Attribute, Block, InsertPoint, Location, OpState, Region, Result, Type};

/// An entry argument that an op's own syntax names, for [`Parser::parse_region`].
#[derive(Clone, Copy, Debug)]
pub struct Argument {
    /// Its type.
    pub ty: Type,
    name: OperandRef,
    location: Option<TrailingLocation>,
}

impl Argument {
    /// Puts together an argument whose parts were read one by one.
    pub fn new(name: OperandRef, ty: Type, location: Option<Attribute>) -> Self {
        Self { ty, name, location: location.map(TrailingLocation::Known) }
    }
}

impl Parser<'_> {
    /// Reads `%name`, and its location if it has one. The caller sets its type.
    pub fn parse_argument(&mut self) -> Result<Argument> {
        Ok(Argument { name: self.parse_argument_name()?, ty: Type::NONE, location: self.parse_trailing_location()? })
    }

    /// Reads `%name: type`, and its location if it has one.
    pub fn parse_typed_argument(&mut self) -> Result<Argument> {
        let name = self.parse_argument_name()?;
        self.expect_in(":", " and type for SSA operand")?;
        Ok(Argument { name, ty: self.parse_type()?, location: self.parse_trailing_location()? })
    }

    /// Reads `{ blocks }`. With `arguments`, the entry block has those and no label of its own.
    pub fn parse_region(&mut self, arguments: &[Argument]) -> Result<Region> {
        self.expect_in("{", " to begin a region")?;
        let region = self.cx.create_region();
        if !arguments.is_empty() || !self.at("}") {
            self.nested(|p| p.parse_blocks(region, arguments)).inspect_err(|_| self.ops.is_fault_placed = true)?;
        }
        self.advance();
        Ok(region)
    }

    /// Gives a region of the op that is being read what its custom form may leave out: the block of a `SingleBlock`
    /// op, and the terminator of a `SingleBlockImplicitTerminator` one.
    pub fn complete_region(&mut self, region: Region, state: &OpState) {
        let cx = &mut *self.cx;
        let Some(spec) = state.spec(cx) else { return };
        if region.is_empty(cx) && (spec.traits.has(Traits::SINGLE_BLOCK) || spec.implicit_terminator.is_some()) {
            region.add_block(cx, &[]);
        }
        let (Some(name), Some(block)) = (cx.op_info(state.name).implicit_terminator, region.last_block(cx)) else {
            return;
        };
        if block.last_op(cx).is_some_and(|last| last.is_terminator(cx)) {
            return;
        }
        let mut terminator = OpState::new(cx, name, state.location);
        for _ in terminator.spec(cx).iter().flat_map(|spec| spec.regions).filter(|region| !region.variadic) {
            let own = cx.create_region();
            own.add_block(cx, &[]);
            terminator.regions.push(own);
        }
        cx.create_op(&terminator).move_to(cx, InsertPoint::End(block));
    }

    fn parse_blocks(&mut self, region: Region, arguments: &[Argument]) -> Result<()> {
        let outer = self.enter_scope();
        let labelled = match (self.kind, arguments) {
            (TokenKind::CaretIdentifier, []) => self.or_skip(Self::parse_block_header)?,
            (TokenKind::CaretIdentifier, _) => self.or_skip(|p| p.parse_repeated_header(arguments))?,
            _ => None,
        };
        let mut block = labelled.unwrap_or_else(|| self.cx.create_block());
        for &argument in arguments {
            let added = self.check_unused(argument.name).and_then(|()| self.add_argument(block, argument));
            added.or_else(|fault| self.tolerate(fault))?;
        }
        loop {
            block.move_to_end(self.cx, region);
            if self.survey.is_some() {
                self.survey_ops(block);
            } else {
                while !self.at_end_of_block() {
                    self.parse_op(block)?;
                }
            }
            if self.kind != TokenKind::CaretIdentifier {
                return self.leave_scope(outer);
            }
            block = self.or_skip(Self::parse_block_header)?.unwrap_or_else(|| self.cx.create_block());
        }
    }

    #[inline]
    fn at_end_of_block(&self) -> bool {
        self.kind == TokenKind::CaretIdentifier || self.at("}")
    }

    fn survey_ops(&mut self, block: Block) {
        while !self.at_end_of_block() {
            if self.kind == TokenKind::Eof {
                let fault = self.error_after_previous("expected '}' to end the region");
                let last_byte = fault.span().start - 1;
                return self.surveyed().report(fault, last_byte);
            }
            self.survey_op(block);
        }
    }

    fn parse_block_header(&mut self) -> Result<Block> {
        let block = self.parse_block_name()?;
        if self.at("(") {
            self.parse_delimited("(", ")", |p| p.parse_typed_argument().and_then(|new| p.add_argument(block, new)))?;
        }
        self.expect_in(":", " after block name")?;
        Ok(block)
    }

    /// Reads an entry label that repeats what an op's clauses have bound, as early versions of such ops printed.
    fn parse_repeated_header(&mut self, arguments: &[Argument]) -> Result<Block> {
        let refusal = self.error("invalid block name in region with named arguments");
        if !self.ops.binds_arguments {
            return Err(refusal);
        }
        let block = self.parse_block_name()?;
        let repeated =
            if self.at("(") { self.parse_delimited("(", ")", Self::parse_typed_argument)? } else { Vec::new() };
        let same = |(left, right): (&Argument, &Argument)| left.name.has_name_of(right.name) && left.ty == right.ty;
        if repeated.len() != arguments.len() || !repeated.iter().zip(arguments).all(same) {
            return Err(refusal);
        }
        self.expect_in(":", " after block name")?;
        Ok(block)
    }

    fn add_argument(&mut self, block: Block, argument: Argument) -> Result<()> {
        let index = block.arguments(self.cx).len();
        let value = block.add_argument(self.cx, argument.ty, Location::at(argument.name.span()));
        if let Some(location) = argument.location {
            self.locate(Located::Argument(block, index), location);
        }
        self.define(argument.name, value, 1)
    }
}

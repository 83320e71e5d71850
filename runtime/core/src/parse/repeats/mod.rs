//! Reads an op by copying an earlier one, if their lines differ only in the names of values and of one symbol.
//!
//! A compiler writes most of its lines many times. Whatever is unusual about one, a fault included, is left to the parser.

mod learning;
mod line;

use smallvec::SmallVec;

use self::line::Line;
use super::Parser;
use crate::recent::Recent;
use crate::registry::OpName;
use crate::{Attribute, Block, Identifier, Location, OpState, Result, Type, Value};

/// The lines that have been met lately.
#[derive(Default)]
pub(super) struct Repeats {
    line: Line,
    models: Recent<Model, 2048>,
    sightings: Recent<learning::Sighting, 8192>,
}

/// A line, and the op that it gave. The parts of most lie inside, so that a copy reads little memory.
#[derive(Default)]
#[repr(C, align(64))]
struct Model {
    hash: u32,
    name: Option<OpName>,
    result: Option<Type>,
    discardable: Option<Attribute>,
    /// The bytes that its aliases stood for.
    expanded: u32,
    /// The bytes from the result's name to the op's, and from the last token to the line break.
    before_name: u16,
    after_last: u16,
    symbol: Option<Symbol>,
    /// They are empty.
    regions: u8,
    /// For each operand, which of the line's names it is, and its type.
    operands: SmallVec<[(u8, Type); 3]>,
    slots: SmallVec<[(u16, Attribute); 2]>,
    operand_segments: SmallVec<[u8; 16]>,
    /// The dialect that completed the op's name, if that lacks a prefix.
    default_dialect: Option<&'static str>,
    key: SmallVec<[u8; 176]>,
}

/// What a model does with the symbol in a line.
#[derive(Clone, Copy)]
enum Symbol {
    /// It serves only this one, until another has been seen to change just one slot.
    Only(Identifier),
    /// It goes into this slot, as a string.
    String(u16),
    /// It goes into this slot, as a reference.
    Reference(u16),
}

/// What became of the op that was next.
pub(super) enum Repeat {
    Copied,
    /// It is still to be read. Its line has this hash, if it may become a model.
    Unread(Option<u32>),
}

impl Parser<'_> {
    /// Puts the next op at the end of `block`, if it repeats an earlier one.
    #[inline]
    pub(super) fn repeat_op(&mut self, block: Block) -> Result<Repeat> {
        if self.survey.is_some() {
            return Ok(Repeat::Unread(None));
        }
        let mut repeats = self.repeats.take().unwrap_or_default();
        let outcome = self.repeat_from(&mut repeats, block);
        self.repeats = Some(repeats);
        outcome
    }

    #[inline(always)]
    fn repeat_from(&mut self, Repeats { line, models, .. }: &mut Repeats, block: Block) -> Result<Repeat> {
        let text = self.text.as_bytes();
        let Some(hash) = line.scan(text, self.start()) else { return Ok(Repeat::Unread(None)) };
        let fits = |model: &&Model| {
            model.hash == hash
                && *model.key == *line.key()
                && model.default_dialect.is_none_or(|dialect| dialect == self.ops.default_dialect)
                && !matches!(model.symbol, Some(Symbol::Only(name)) if line.symbol(text) != Some(name.text(self.cx)))
        };
        let Some(model) = models.get(hash).filter(fits) else { return Ok(Repeat::Unread(Some(hash))) };
        let start = if model.result.is_some() { line.name(0).1 + usize::from(model.before_name) } else { self.start() };
        let location = Location::at(self.span_of(start, start));
        let mut state = self.cx.take_state(model.name.expect("it has a key"), location);
        let is_copy = self.fill_operands(&mut state, model, line) && self.try_expansion(model.expanded.into());
        let op = is_copy.then(|| {
            self.fill_rest(&mut state, model, line);
            self.cx.append_op(&state, block)
        });
        self.cx.return_state(state);
        let Some(op) = op else { return Ok(Repeat::Unread(None)) };
        let (kind, start, end) = line.next();
        (self.kind, self.token, self.end) = (kind, &text[start..end], end);
        self.previous_end = line.end() - usize::from(model.after_last);
        if model.result.is_some() {
            let name = self.value_name(line.name(0));
            self.define(name, op.results(self.cx)[0], 1)?;
        }
        Ok(Repeat::Copied)
    }

    /// Gives `state` the line's operands, if each is defined and has the model's type.
    #[inline(always)]
    fn fill_operands(&mut self, state: &mut OpState, model: &Model, line: &Line) -> bool {
        for &(index, ty) in &model.operands {
            match self.value_in(line, index.into()) {
                Some(value) if value.ty(self.cx) == ty => state.operands.push(value),
                _ => return false,
            }
        }
        true
    }

    #[inline(always)]
    fn fill_rest(&mut self, state: &mut OpState, model: &Model, line: &Line) {
        for &(slot, value) in &model.slots {
            state.slots[usize::from(slot)] = Some(value);
        }
        for &size in &model.operand_segments {
            state.operand_segments.push(size.into());
        }
        if let Some(ty) = model.result {
            state.result_types.push(ty);
        }
        if let Some(entries) = model.discardable.and_then(|dictionary| dictionary.as_dictionary(self.cx)) {
            state.attributes.extend_from_slice(entries);
        }
        if let Some(symbol @ (Symbol::String(slot) | Symbol::Reference(slot))) = model.symbol {
            let name = self.cx.identifier(line.symbol(self.text.as_bytes()).expect("its key has an `@`"));
            state.slots[usize::from(slot)] = Some(match symbol {
                Symbol::String(_) => self.cx.identifier_attr(name),
                _ => self.cx.identifier_symbol_ref(name),
            });
        }
        for _ in 0..model.regions {
            state.regions.push(self.cx.create_region());
        }
    }

    #[inline(always)]
    fn value_in(&mut self, line: &Line, index: usize) -> Option<Value> {
        let name = self.value_name(line.name(index));
        self.defined_value(name)
    }
}

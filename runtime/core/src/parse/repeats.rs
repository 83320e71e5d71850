//! Reads an op by copying an earlier one, if their lines differ only in the names of values.
//!
//! A compiler writes most of its lines many times. Whatever is unusual about one, a fault included, is left to the parser.

use smallvec::SmallVec;

use super::Parser;
use super::line::Line;
use super::op::ResultNames;
use crate::recent::Recent;
use crate::registry::OpName;
use crate::{Attribute, Block, Location, OpState, Result, Type, Value};

/// The lines that have been met lately.
#[derive(Default)]
pub(super) struct Repeats {
    line: Line,
    models: Recent<Model, 1024>,
    /// For a line, a hash of it and of its op. It becomes a model when it gives the same op again, so unique lines
    /// push none out, and a hook that gives something new each time goes on being called.
    sightings: Recent<u32, 8192>,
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
    /// For each operand, which of the line's names it is, and its type.
    operands: SmallVec<[(u8, Type); 3]>,
    slots: SmallVec<[(u16, Attribute); 2]>,
    operand_segments: SmallVec<[u8; 16]>,
    /// The dialect that completed the op's name, if that lacks a prefix.
    default_dialect: Option<&'static str>,
    key: SmallVec<[u8; 184]>,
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
        };
        let Some(model) = models.get(hash).filter(fits) else { return Ok(Repeat::Unread(Some(hash))) };
        let start = if model.result.is_some() { line.name(0).1 + usize::from(model.before_name) } else { self.start() };
        let mut state = self.take_state(model.name.expect("it has a key"), Location::at(self.span_of(start, start)));
        let is_copy = self.fill(&mut state, model, line) && self.try_expansion(model.expanded.into());
        let op = is_copy.then(|| self.cx.append_op(&state, block));
        self.return_state(state);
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

    /// Gives `state` the model's parts and the line's operands, if each of those is defined and has the model's type.
    #[inline(always)]
    fn fill(&mut self, state: &mut OpState, model: &Model, line: &Line) -> bool {
        for &(index, ty) in &model.operands {
            match self.value_in(line, index.into()) {
                Some(value) if value.ty(self.cx) == ty => state.operands.push(value),
                _ => return false,
            }
        }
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
        true
    }

    #[inline(always)]
    fn value_in(&mut self, line: &Line, index: usize) -> Option<Value> {
        let name = self.value_name(line.name(index));
        self.defined_value(name)
    }

    /// Takes note of the op that has just been read from a line with this hash, which starts at offset `start`.
    #[inline]
    pub(super) fn note_op(
        &mut self,
        (start, hash): (usize, u32),
        results: &ResultNames,
        state: &OpState,
        expanded: u64,
    ) {
        let is_plain = state.regions.is_empty() && state.successors.is_empty() && state.result_segments.is_empty();
        // What infers a result's type may ask how an operand is made.
        if !is_plain
            || !matches!((&results[..], &state.result_types[..]), ([], []) | ([(_, 1)], [_]))
            || self.cx.op_info(state.name).hooks.infer_result_types.is_some()
        {
            return;
        }
        let mut repeats = self.repeats.take().expect("these gave the hash");
        let held = state.slots.iter().flatten().chain(state.attributes.iter().map(|entry| &entry.value));
        let parts = held.map(|value| value.index()).chain(state.result_types.iter().map(|ty| ty.index()));
        let sighting = parts.fold(hash, |hash, part| (hash ^ part as u32).wrapping_mul(0x9E37_79B9));
        if std::mem::replace(repeats.sightings.place(hash), sighting) == sighting {
            self.add_model(&mut repeats, start, state, expanded);
        }
        self.repeats = Some(repeats);
    }

    /// Keeps an op as a model, if its line says all about it.
    #[inline(never)]
    fn add_model(&mut self, repeats: &mut Repeats, start: usize, state: &OpState, expanded: u64) -> Option<()> {
        let (line, results) = (&mut repeats.line, state.result_types.len());
        let hash = line.scan(self.text.as_bytes(), start)?;
        let is_whole_line = line.next().1 == self.start() && self.previous_end <= line.end();
        if !is_whole_line || line.name_count() != results + state.operands.len() {
            return None;
        }
        let mut operands = SmallVec::<[(u8, Type); 3]>::new();
        for &operand in &state.operands {
            let index = (results..line.name_count()).find(|&index| self.value_in(line, index) == Some(operand))?;
            // A value that is used twice does not tell which name gave which operand.
            if operands.iter().any(|earlier| usize::from(earlier.0) == index) {
                return None;
            }
            operands.push((index as u8, operand.ty(self.cx)));
        }
        let op_name = (state.location.point().start - self.base) as usize;
        let written = self.text[op_name..].trim_start_matches('"');
        let is_whole_name = written.starts_with(&*self.cx.op_info(state.name).name);
        let model = Model {
            hash,
            name: Some(state.name),
            result: state.result_types.first().copied(),
            discardable: (!state.attributes.is_empty()).then(|| self.cx.dictionary(&state.attributes)),
            expanded: expanded.try_into().ok()?,
            before_name: if results == 0 { 0 } else { (op_name - line.name(0).1) as u16 },
            after_last: (line.end() - self.previous_end) as u16,
            operands,
            slots: (0..).zip(&state.slots).filter_map(|(slot, &value)| Some((slot, value?))).collect(),
            operand_segments: state.operand_segments.iter().map(|&size| size.try_into().ok()).collect::<Option<_>>()?,
            default_dialect: (!is_whole_name).then_some(self.ops.default_dialect),
            key: SmallVec::from_slice(line.key()),
        };
        *repeats.models.place(hash) = model;
        Some(())
    }
}

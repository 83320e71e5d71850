//! Chooses the ops that become models.
//!
//! One does when its line has given the same op twice, so that unique lines push out no model.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use smallvec::SmallVec;

use super::line::Line;
use super::{Model, Repeats, Symbol};
use crate::parse::op::ResultNames;
use crate::{AttrKind, Attribute, Location, OpState, Parser, Type};

/// Hashes of a line with all of its op but the symbol, and of that symbol.
#[derive(Clone, Copy, Default)]
pub(super) struct Sighting {
    op: u32,
    symbol: u32,
}

impl Sighting {
    fn new(line: u32, state: &OpState, symbol: Option<Symbol>, name: Option<&[u8]>) -> Self {
        let held =
            filled_slots(state, symbol).map(|slot| slot.1).chain(state.attributes.iter().map(|entry| entry.value));
        let parts = held.map(Attribute::index).chain(state.result_types.iter().map(|ty| ty.index()));
        let op = parts.fold(line, |hash, part| (hash ^ part as u32).wrapping_mul(0x9E37_79B9));
        Self { op, symbol: FixedState::default().hash_one(name) as u32 }
    }
}

/// Returns the slots that are set, but for one that each line's symbol goes into.
fn filled_slots(state: &OpState, symbol: Option<Symbol>) -> impl Iterator<Item = (u16, Attribute)> {
    let is_own = move |index| !matches!(symbol, Some(Symbol::String(slot) | Symbol::Reference(slot)) if slot == index);
    (0..).zip(&state.slots).filter_map(move |(index, held)| Some((index, held.filter(|_| is_own(index))?)))
}

impl Parser<'_> {
    /// Takes note of the op that has just been read, given the offset of its name and the hash of its line.
    #[inline]
    pub(in crate::parse) fn note_op(
        &mut self,
        (op_name, hash): (usize, u32),
        results: &ResultNames,
        state: &OpState,
        expanded: u64,
    ) {
        if state.regions.iter().all(|region| region.is_empty(self.cx))
            && state.successors.is_empty()
            && state.result_segments.is_empty()
            && matches!((&results[..], &state.result_types[..]), ([], []) | ([(_, 1)], [_]))
            && self.cx.op_info(state.name).reads_alike
        {
            let mut repeats = self.repeats.take().expect("these gave the hash");
            self.add_sighting(&mut repeats, (op_name, hash), state, expanded);
            self.repeats = Some(repeats);
        }
    }

    #[inline(never)]
    fn add_sighting(
        &mut self,
        repeats: &mut Repeats,
        (op_name, hash): (usize, u32),
        state: &OpState,
        expanded: u64,
    ) -> Option<()> {
        let line = &repeats.line;
        let is_ours = line.start() <= op_name && state.location == Location::at(self.span_of(op_name, op_name));
        if !is_ours || line.next().1 != self.start() || self.previous_end > line.end() {
            return None;
        }
        let name = line.symbol(self.text.as_bytes());
        let changing = name.and_then(|name| self.slot_of(state, name));
        let sighting = Sighting::new(hash, state, changing, name);
        let earlier = std::mem::replace(repeats.sightings.place(hash), sighting);
        let symbol = match name {
            _ if earlier.op != sighting.op => return None,
            Some(name) if earlier.symbol == sighting.symbol => Some(Symbol::Only(self.cx.identifier(name))),
            Some(_) => Some(changing?),
            None => None,
        };
        let is_whole_name = self.text[op_name..].trim_start_matches('"').starts_with(state.name(self.cx));
        let model = Model {
            hash,
            name: Some(state.name),
            result: state.result_types.first().copied(),
            discardable: (!state.attributes.is_empty()).then(|| self.cx.dictionary(&state.attributes)),
            expanded: expanded.try_into().ok()?,
            operands: self.operand_names(line, state)?,
            before_name: if state.result_types.is_empty() { 0 } else { (op_name - line.name(0).1) as u16 },
            after_last: (line.end() - self.previous_end) as u16,
            symbol,
            regions: state.regions.len().try_into().ok()?,
            slots: filled_slots(state, symbol).collect(),
            operand_segments: state.operand_segments.iter().map(|&size| size.try_into().ok()).collect::<Option<_>>()?,
            default_dialect: (!is_whole_name).then_some(self.ops.default_dialect),
            key: SmallVec::from_slice(line.key()),
        };
        *repeats.models.place(hash) = model;
        Some(())
    }

    /// Returns the first slot that holds a name.
    fn slot_of(&self, state: &OpState, name: &[u8]) -> Option<Symbol> {
        filled_slots(state, None).find_map(|(slot, held)| match held.kind(self.cx) {
            AttrKind::String(text, Type::NONE) if text.text(self.cx) == name => Some(Symbol::String(slot)),
            AttrKind::SymbolRef(root, nested) if nested.is_empty() && root.text(self.cx) == name => {
                Some(Symbol::Reference(slot))
            }
            _ => None,
        })
    }

    /// Returns each operand's name and type, if the operands are the names after the result's, in some order.
    fn operand_names(&mut self, line: &Line, state: &OpState) -> Option<SmallVec<[(u8, Type); 3]>> {
        let (names, mut operands) = (state.result_types.len()..line.name_count(), SmallVec::<[(u8, Type); 3]>::new());
        for &operand in &state.operands {
            let index = names.clone().find(|&index| self.value_in(line, index) == Some(operand))?;
            // A value that is used twice does not tell which name gave which operand.
            if operands.iter().any(|earlier| usize::from(earlier.0) == index) {
                return None;
            }
            operands.push((index as u8, operand.ty(self.cx)));
        }
        (operands.len() == names.len()).then_some(operands)
    }
}

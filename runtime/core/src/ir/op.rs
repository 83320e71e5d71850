//! Ops: making them and reading their parts.

use std::fmt::Display;
use std::num::NonZeroU32;

use brogue_spec::{OpSpec, Traits};
use brogue_support::Diagnostic;
use smallvec::SmallVec;

use super::value::Owner;
use super::{Run, handle, narrow, stale};
use crate::registry::{OpInfo, OpName, dialect_of};
use crate::{Attribute, Block, Context, Location, OpState, Region, Value};

handle! {
    /// An operation. Its methods panic if it has been erased.
    Op
}

pub(super) struct OpData {
    pub name: OpName,
    pub block: Option<Block>,
    pub previous: Option<Op>,
    pub next: Option<Op>,
    pub operands: Run,
    pub results: Run,
    pub slots: Run,
    /// A dictionary, never an empty one.
    pub discardable: Option<Attribute>,
    /// One more than an index into the arena's extras.
    pub extras: Option<NonZeroU32>,
    pub location: Location,
    /// Rises along a block, as of the last verification.
    pub order: u32,
}

/// The parts that most ops lack.
#[derive(Default)]
pub(super) struct Extras {
    pub regions: SmallVec<[Region; 2]>,
    pub successors: SmallVec<[Block; 2]>,
    /// The sizes of the operand groups, then of the result groups, where the op stores them.
    pub segments: SmallVec<[u32; 4]>,
}

impl Context {
    /// Makes an op that is in no block yet. Slots that must be set and have a default get it.
    ///
    /// # Panics
    /// If an operand was erased, or a region already belongs to an op.
    pub fn create_op(&mut self, state: &OpState) -> Op {
        self.add_op(state, None, None)
    }

    /// Makes an op at the end of a block.
    pub(crate) fn append_op(&mut self, state: &OpState, block: Block) -> Op {
        let op = Op::from_index(self.ir.ops.next_id());
        let ends = block.data_mut(self);
        let previous = ends.last.replace(op);
        match previous {
            Some(previous) => previous.data_mut(self).next = Some(op),
            None => ends.first = Some(op),
        }
        self.add_op(state, Some(block), previous);
        op.index_symbol(self);
        self.ir.note(super::Change::Altered(op));
        op
    }

    #[inline(always)]
    fn add_op(&mut self, state: &OpState, block: Option<Block>, previous: Option<Op>) -> Op {
        let op = Op::from_index(self.ir.ops.next_id());
        let discardable = (!state.attributes.is_empty()).then(|| self.dictionary(&state.attributes));
        let slots = if state.slots.is_empty() { Run::new(0, 0) } else { self.add_slots(state) };
        let segments = self.registry.op(state.name).segment_counts();
        let extras = (segments != (0, 0) || !state.regions.is_empty() || !state.successors.is_empty())
            .then(|| self.add_extras(op, state, segments));
        let results = Run::new(self.ir.values.next_id(), state.result_types.len());
        for &ty in &state.result_types {
            self.ir.add_value(ty, Owner::Result(op));
        }
        let operands = self.ir.add_operands(op, &state.operands);
        self.ir.ops.add(OpData {
            name: state.name,
            block,
            previous,
            next: None,
            operands,
            results,
            slots,
            discardable,
            extras,
            location: state.location,
            order: 0,
        });
        op
    }

    /// Returns how many ops have been made, which is the index of the next.
    pub(crate) fn ops_made(&self) -> usize {
        self.ir.ops.next_id()
    }

    #[inline(always)]
    fn add_slots(&mut self, state: &OpState) -> Run {
        let given = &state.slots[..];
        let run = match self.ir.free_slots.take(given.len()) {
            Some(run) => {
                self.ir.slots[run.range()].copy_from_slice(given);
                run
            }
            None => {
                match *given {
                    [only] => self.ir.slots.push(only),
                    _ => self.ir.slots.extend_from_slice(given),
                }
                Run::new(self.ir.slots.len() - given.len(), given.len())
            }
        };
        given.iter().flatten().for_each(|&attribute| self.note_in_slot(attribute));
        for &(slot, default) in &self.registry.op(state.name).filled_by_default {
            self.ir.slots[run.start as usize + slot].get_or_insert(default);
        }
        run
    }

    #[inline(never)]
    fn add_extras(&mut self, op: Op, state: &OpState, (operand_groups, result_groups): (usize, usize)) -> NonZeroU32 {
        let mut segments = SmallVec::from_elem(0, operand_groups + result_groups);
        let (of_operands, of_results) = segments.split_at_mut(operand_groups);
        for (sizes, given) in [(of_operands, &state.operand_segments), (of_results, &state.result_segments)] {
            sizes.iter_mut().zip(given).for_each(|(size, &given)| *size = given);
        }
        for (position, &region) in state.regions.iter().enumerate() {
            region.adopt(self, op, position);
        }
        let (regions, successors) = (SmallVec::from_slice(&state.regions), SmallVec::from_slice(&state.successors));
        let extras = Extras { regions, successors, segments };
        if let Some(id) = self.ir.free_extras.pop() {
            self.ir.extras[id.get() as usize - 1] = extras;
            return id;
        }
        self.ir.extras.push(extras);
        NonZeroU32::new(narrow(self.ir.extras.len())).expect("one was just added")
    }
}

impl Op {
    /// Returns the full name, such as `arith.addi`.
    #[inline(always)]
    pub fn name(self, cx: &Context) -> &str {
        &self.info(cx).name
    }

    /// Returns the name of its dialect.
    pub fn dialect(self, cx: &Context) -> &str {
        dialect_of(self.name(cx))
    }

    /// Tells whether its dialect is registered and defines it.
    pub fn is_registered(self, cx: &Context) -> bool {
        self.spec(cx).is_some()
    }

    /// Tells whether it has been erased. Nothing else may be asked of an op that has.
    pub fn is_erased(self, cx: &Context) -> bool {
        cx.ir.ops.get(self.index()).is_none()
    }

    /// Tells whether it is known to end a block.
    pub fn is_terminator(self, cx: &Context) -> bool {
        self.has_trait(cx, Traits::TERMINATOR)
    }

    /// Tells whether its regions may use no value from outside.
    pub fn is_isolated_from_above(self, cx: &Context) -> bool {
        self.has_trait(cx, Traits::ISOLATED_FROM_ABOVE)
    }

    /// Tells whether it gives a constant.
    pub fn is_constant(self, cx: &Context) -> bool {
        self.has_trait(cx, Traits::CONSTANT_LIKE)
    }

    /// Returns all operands.
    #[inline(always)]
    pub fn operands(self, cx: &Context) -> &[Value] {
        &cx.ir.operands[self.data(cx).operands.range()]
    }

    /// Returns all results.
    #[inline(always)]
    pub fn results(self, cx: &Context) -> &[Value] {
        &cx.ir.value_ids[self.data(cx).results.range()]
    }

    /// Returns all regions.
    #[inline(always)]
    pub fn regions(self, cx: &Context) -> &[Region] {
        self.extras(cx).map_or(&[], |extras| &extras.regions)
    }

    /// Returns the blocks that it may branch to.
    #[inline(always)]
    pub fn successors(self, cx: &Context) -> &[Block] {
        self.extras(cx).map_or(&[], |extras| &extras.successors)
    }

    /// Replaces the successor at `index`, which must exist.
    pub fn set_successor(self, cx: &mut Context, index: usize, block: Block) {
        self.extras_mut(cx).expect("the op has successors").successors[index] = block;
        cx.ir.note(super::Change::Altered(self));
    }

    /// Returns where it came from.
    #[inline(always)]
    pub fn location(self, cx: &Context) -> Location {
        self.data(cx).location
    }

    /// Sets where it came from.
    pub fn set_location(self, cx: &mut Context, location: Location) {
        self.data_mut(cx).location = location;
    }

    /// Makes an error at this op, whose message starts `'name' op ` as MLIR's does.
    #[cold]
    pub fn error(self, cx: &Context, message: impl Display) -> Diagnostic {
        cx.error_at(self.location(cx), format!("'{}' op {message}", self.name(cx)))
    }

    #[doc(hidden)]
    #[inline(always)]
    pub fn spec(self, cx: &Context) -> Option<&'static OpSpec> {
        self.info(cx).spec
    }

    #[doc(hidden)]
    #[inline(always)]
    pub fn has_trait(self, cx: &Context, traits: Traits) -> bool {
        self.info(cx).traits.has(traits)
    }

    #[inline(always)]
    pub(crate) fn op_name(self, cx: &Context) -> OpName {
        self.data(cx).name
    }

    #[inline(always)]
    pub(crate) fn info(self, cx: &Context) -> &OpInfo {
        cx.op_info(self.op_name(cx))
    }

    #[inline(always)]
    pub(crate) fn order(self, cx: &Context) -> u32 {
        self.data(cx).order
    }

    #[inline(always)]
    pub(crate) fn set_order(self, cx: &mut Context, order: u32) {
        self.data_mut(cx).order = order;
    }

    #[inline(always)]
    #[track_caller]
    pub(super) fn data(self, cx: &Context) -> &OpData {
        let Some(data) = cx.ir.ops.get(self.index()) else { self.stale(cx) };
        data
    }

    #[cold]
    #[track_caller]
    fn stale(self, cx: &Context) -> ! {
        stale(&format!("this '{}' op", cx.op_info(OpName::from_index(cx.ir.ops.epitaph(self.index()))).name))
    }

    #[inline(always)]
    #[track_caller]
    pub(super) fn data_mut(self, cx: &mut Context) -> &mut OpData {
        self.data(cx);
        cx.ir.ops.get_mut(self.index()).expect("it was just found")
    }

    #[inline(always)]
    pub(super) fn extras(self, cx: &Context) -> Option<&Extras> {
        self.data(cx).extras.map(|id| &cx.ir.extras[id.get() as usize - 1])
    }

    /// Tells whether it has regions, successors or sizes of segments.
    #[inline(always)]
    pub(crate) fn has_extras(self, cx: &Context) -> bool {
        self.data(cx).extras.is_some()
    }

    pub(super) fn extras_mut(self, cx: &mut Context) -> Option<&mut Extras> {
        self.data(cx).extras.map(|id| &mut cx.ir.extras[id.get() as usize - 1])
    }
}

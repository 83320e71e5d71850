//! Copying ops and regions.

use brogue_support::with_stack;
use foldhash::HashMap;

use crate::{Block, Context, InsertPoint, Op, OpState, Region, Value};

/// Which values and blocks stand for which others in a copy. Copying adds to it; what it lacks stands for itself.
#[derive(Clone, Debug, Default)]
pub struct Mapping {
    values: HashMap<Value, Value>,
    blocks: HashMap<Block, Block>,
}

impl Mapping {
    /// Makes an empty mapping.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes copies use `new` in place of `old`.
    pub fn insert(&mut self, old: Value, new: Value) {
        self.values.insert(old, new);
    }

    /// Makes copies branch to `new` in place of `old`.
    pub fn insert_block(&mut self, old: Block, new: Block) {
        self.blocks.insert(old, new);
    }

    /// Returns what stands for a value, if anything else does.
    pub fn get(&self, old: Value) -> Option<Value> {
        self.values.get(&old).copied()
    }

    /// Returns what stands for a value.
    pub fn value(&self, old: Value) -> Value {
        self.get(old).unwrap_or(old)
    }

    /// Returns what stands for a block.
    pub fn block(&self, old: Block) -> Block {
        self.blocks.get(&old).copied().unwrap_or(old)
    }
}

impl Op {
    /// Copies it with all that it holds. The copy is in no block.
    pub fn clone_op(self, cx: &mut Context, mapping: &mut Mapping) -> Op {
        let mut copier = Copier { cx, mapping, copies: Vec::new() };
        let copy = copier.op(self);
        copier.finish();
        copy
    }

    /// Returns its parts, with an empty region for each of its own, from which to make a similar op.
    pub fn to_state(self, cx: &mut Context) -> OpState {
        let mut state = self.parts(cx);
        state.regions = (0..self.regions(cx).len()).map(|_| cx.create_region()).collect();
        state
    }

    /// Returns its parts but for the regions.
    pub(crate) fn parts(self, cx: &Context) -> OpState {
        let mut state = OpState::named(cx, self.op_name(cx), self.location(cx));
        state.operands = self.operands(cx).to_vec();
        state.operand_segments = self.operand_segments(cx).to_vec();
        state.result_types = self.results(cx).iter().map(|result| result.ty(cx)).collect();
        state.result_segments = self.result_segments(cx).to_vec();
        state.successors = self.successors(cx).to_vec();
        state.slots.copy_from_slice(self.slots(cx));
        state.attributes = self.discardable_attributes(cx).to_vec();
        state
    }
}

impl Region {
    /// Copies its blocks to the end of `target`. An entry argument that `mapping` already has is left out.
    pub fn clone_into(self, cx: &mut Context, target: Region, mapping: &mut Mapping) {
        let mut copier = Copier { cx, mapping, copies: Vec::new() };
        copier.region(self, target, true);
        copier.finish();
    }
}

struct Copier<'a> {
    cx: &'a mut Context,
    mapping: &'a mut Mapping,
    copies: Vec<Op>,
}

impl Copier<'_> {
    fn op(&mut self, op: Op) -> Op {
        let state = op.to_state(self.cx);
        let copy = self.cx.create_op(&state);
        self.copies.push(copy);
        self.mapping.values.extend(op.results(self.cx).iter().copied().zip(copy.results(self.cx).iter().copied()));
        for (index, &target) in state.regions.iter().enumerate() {
            with_stack(|| self.region(op.regions(self.cx)[index], target, false));
        }
        copy
    }

    fn region(&mut self, region: Region, target: Region, drops_mapped_arguments: bool) {
        for block in region.blocks(self.cx).collect::<Vec<Block>>() {
            let copy = target.add_block(self.cx, &[]);
            self.mapping.insert_block(block, copy);
            for index in 0..block.arguments(self.cx).len() {
                let argument = block.arguments(self.cx)[index];
                if !(drops_mapped_arguments && block.is_entry(self.cx) && self.mapping.get(argument).is_some()) {
                    let (ty, location) = (argument.ty(self.cx), block.argument_locations(self.cx)[index]);
                    self.mapping.insert(argument, copy.add_argument(self.cx, ty, location));
                }
            }
            let mut next = block.first_op(self.cx);
            while let Some(op) = next {
                next = op.next(self.cx);
                self.op(op).move_to(self.cx, InsertPoint::End(copy));
            }
        }
    }

    /// Rewires the copies. This comes last because a use may come before its definition.
    fn finish(self) {
        for copy in self.copies {
            for index in 0..copy.operands(self.cx).len() {
                if let Some(new) = self.mapping.get(copy.operands(self.cx)[index]) {
                    copy.set_operand(self.cx, index, new);
                }
            }
            for index in 0..copy.successors(self.cx).len() {
                copy.set_successor(self.cx, index, self.mapping.block(copy.successors(self.cx)[index]));
            }
        }
    }
}

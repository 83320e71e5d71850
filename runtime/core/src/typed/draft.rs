//! What a generated builder gathers before it makes its op.

use brogue_spec::{Arity, OpSpec};
use smallvec::SmallVec;

use super::ToSlot;
use super::access::{flatten, sizes_slot};
use crate::{Block, Builder, Op, OpState, Type, Value};

/// An op whose parts may be given in any order.
pub struct Draft<'b> {
    builder: Builder<'b>,
    spec: &'static OpSpec,
    parts: Box<DraftParts>,
}

/// These are boxed because each setter moves the draft, and the context keeps them for the next one.
pub(crate) struct DraftParts {
    state: OpState,
    operands: Vec<SmallVec<[Value; 4]>>,
    /// `None` for a group that is left to inference.
    results: Vec<Option<Vec<Type>>>,
    successors: Vec<SmallVec<[Block; 4]>>,
    region_count: usize,
}

impl<'b> Draft<'b> {
    /// # Panics
    /// If the op's dialect is not registered.
    pub fn new(builder: &'b mut Builder<'_>, spec: &'static OpSpec) -> Self {
        let (name, location) = (builder.op_name(spec.name), builder.location());
        let is_registered = builder.op_info(name).spec.is_some_and(|known| std::ptr::eq(known, spec));
        assert!(is_registered, "cannot build '{}' in a context that has not registered its dialect", spec.name);
        let mut parts = builder.spare_draft.take().unwrap_or_else(|| {
            let (operands, results, successors, region_count) = Default::default();
            let state = OpState::named(builder, name, location);
            Box::new(DraftParts { state, operands, results, successors, region_count })
        });
        parts.state.reset(builder, name, location);
        parts.operands.resize_with(spec.operands.len(), SmallVec::new);
        parts.results.resize(spec.results.len(), None);
        parts.successors.resize_with(spec.successors.len(), SmallVec::new);
        parts.region_count = spec.regions.iter().filter(|region| !region.variadic).count();
        for group in spec.operands {
            if let Arity::Nested(sizes) = group.arity {
                parts.state.slots[usize::from(sizes)] = Some(builder.dense_array(Type::I32, &[]));
            }
        }
        Draft { builder: builder.at(builder.point()), spec, parts }
    }

    pub fn set_operands(mut self, group: u16, values: &[Value]) -> Self {
        self.parts.operands[usize::from(group)] = SmallVec::from_slice(values);
        self
    }

    pub fn set_nested_operands(mut self, group: u16, lists: impl IntoIterator<Item: AsRef<[Value]>>) -> Self {
        let (values, sizes) = flatten(lists);
        let sizes = self.builder.dense_array(Type::I32, &sizes);
        self.parts.state.slots[sizes_slot(self.spec, group.into())] = Some(sizes);
        self.set_operands(group, &values)
    }

    pub fn set_result_types(mut self, group: u16, types: &[Type]) -> Self {
        self.parts.results[usize::from(group)] = Some(types.into());
        self
    }

    pub fn set_slot(mut self, slot: u16, value: &dyn ToSlot) -> Self {
        let slot = usize::from(slot);
        self.parts.state.slots[slot] = value.to_slot(&mut self.builder, &self.spec.slots[slot].repr);
        self
    }

    /// Sets how many regions the last, variadic one stands for.
    pub fn set_region_count(mut self, first: u16, count: usize) -> Self {
        self.parts.region_count = usize::from(first) + count;
        self
    }

    pub fn set_successors(mut self, group: u16, blocks: &[Block]) -> Self {
        self.parts.successors[usize::from(group)] = SmallVec::from_slice(blocks);
        self
    }

    pub fn finish(self) -> Op {
        let Draft { mut builder, spec, mut parts } = self;
        let DraftParts { state, operands, results, successors, region_count } = &mut *parts;
        operands.iter().for_each(|group| state.push_operand_group(group));
        successors.iter().for_each(|group| state.successors.extend_from_slice(group));
        state.regions.extend((0..*region_count).map(|_| builder.create_region()));
        if state.complete_result_types(&mut builder, results).is_err() {
            // The operands are of wrong types. The op still gets its results, and the verifier names the fault.
            for (group, types) in spec.results.iter().zip(results.drain(..)) {
                let types = types.unwrap_or_else(|| vec![Type::NONE; usize::from(group.arity == Arity::Single)]);
                state.result_segments.push(types.len() as u32);
                state.result_types.extend(types);
            }
        }
        let op = builder.create(state);
        operands.clear();
        results.clear();
        successors.clear();
        builder.spare_draft = Some(parts);
        op
    }
}

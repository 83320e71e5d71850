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
        let mut state = builder.state(spec.name);
        let is_registered = state.spec(builder).is_some_and(|known| std::ptr::eq(known, spec));
        assert!(is_registered, "cannot build '{}' in a context that has not registered its dialect", spec.name);
        for group in spec.operands {
            if let Arity::Nested(sizes) = group.arity {
                state.slots[usize::from(sizes)] = Some(builder.dense_array(Type::I32, &[]));
            }
        }
        Draft {
            builder: builder.at(builder.point()),
            spec,
            state,
            operands: vec![SmallVec::new(); spec.operands.len()],
            results: vec![None; spec.results.len()],
            successors: vec![SmallVec::new(); spec.successors.len()],
            region_count: spec.regions.iter().filter(|region| !region.variadic).count(),
        }
    }

    pub fn set_operands(mut self, group: u16, values: &[Value]) -> Self {
        self.operands[usize::from(group)] = values.into();
        self
    }

    pub fn set_nested_operands(mut self, group: u16, lists: impl IntoIterator<Item: AsRef<[Value]>>) -> Self {
        let (values, sizes) = flatten(lists);
        self.state.slots[sizes_slot(self.spec, group.into())] = Some(self.builder.dense_array(Type::I32, &sizes));
        self.set_operands(group, &values)
    }

    pub fn set_result_types(mut self, group: u16, types: &[Type]) -> Self {
        self.results[usize::from(group)] = Some(types.into());
        self
    }

    pub fn set_slot(mut self, slot: u16, value: &dyn ToSlot) -> Self {
        let slot = usize::from(slot);
        self.state.slots[slot] = value.to_slot(&mut self.builder, &self.spec.slots[slot].repr);
        self
    }

    /// Sets how many regions the last, variadic one stands for.
    pub fn set_region_count(mut self, first: u16, count: usize) -> Self {
        self.region_count = usize::from(first) + count;
        self
    }

    pub fn set_successors(mut self, group: u16, blocks: &[Block]) -> Self {
        self.successors[usize::from(group)] = blocks.into();
        self
    }

    pub fn finish(self) -> Op {
        let Draft { mut builder, spec, mut state, operands, mut results, successors, region_count } = self;
        operands.iter().for_each(|group| state.push_operand_group(group));
        state.successors.extend(successors.into_iter().flatten());
        state.regions.extend((0..region_count).map(|_| builder.create_region()));
        if state.complete_result_types(&mut builder, &mut results).is_err() {
            // The operands are of wrong types. The op still gets its results, and the verifier names the fault.
            for (group, types) in spec.results.iter().zip(results) {
                let types = types.unwrap_or_else(|| vec![Type::NONE; usize::from(group.arity == Arity::Single)]);
                state.result_segments.push(types.len() as u32);
                state.result_types.extend(types);
            }
        }
        builder.create(&state)
    }
}

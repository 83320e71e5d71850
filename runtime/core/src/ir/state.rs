//! The parts of an op that is about to be made.

use brogue_spec::OpSpec;
use smallvec::SmallVec;

use crate::registry::OpName;
use crate::{Attribute, Block, Context, Location, NamedAttribute, Region, Type, Value};

/// The parts of an op, gathered for [`Context::create_op`]. Syntax hooks fill one in; passes prefer typed builders.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OpState {
    /// Where the op comes from.
    pub location: Location,
    /// All operands.
    pub operands: Vec<Value>,
    /// The size of each operand group, for an op with `AttrSizedOperandSegments`.
    pub operand_segments: Vec<u32>,
    /// The type of each result.
    pub result_types: Vec<Type>,
    /// The size of each result group, for an op with `AttrSizedResultSegments`.
    pub result_segments: Vec<u32>,
    /// Regions that belong to no op yet.
    pub regions: Vec<Region>,
    /// The blocks that it may branch to.
    pub successors: Vec<Block>,
    pub(crate) name: OpName,
    pub(crate) slots: SmallVec<[Option<Attribute>; 16]>,
    /// The discardable attributes.
    pub(crate) attributes: Vec<NamedAttribute>,
}

impl OpState {
    /// Starts an op with no parts.
    pub fn new(cx: &mut Context, name: &str, location: Location) -> Self {
        let name = cx.op_name(name);
        Self::named(cx, name, location)
    }

    pub(crate) fn named(cx: &Context, name: OpName, location: Location) -> Self {
        Self {
            location,
            operands: Vec::new(),
            operand_segments: Vec::new(),
            result_types: Vec::new(),
            result_segments: Vec::new(),
            regions: Vec::new(),
            successors: Vec::new(),
            name,
            slots: empty_slots(cx.op_info(name).slot_count()),
            attributes: Vec::new(),
        }
    }

    /// Starts another op in the same allocations.
    #[inline]
    pub(crate) fn reset(&mut self, cx: &Context, name: OpName, location: Location) {
        self.name = name;
        self.location = location;
        self.operands.clear();
        self.operand_segments.clear();
        self.result_types.clear();
        self.result_segments.clear();
        self.regions.clear();
        self.successors.clear();
        self.attributes.clear();
        self.slots = empty_slots(cx.op_info(name).slot_count());
    }

    /// Returns the op's full name.
    pub fn name<'c>(&self, cx: &'c Context) -> &'c str {
        &cx.op_info(self.name).name
    }

    /// Adds the next operand group, and notes its size.
    pub fn push_operand_group(&mut self, values: &[Value]) {
        self.operands.extend_from_slice(values);
        self.operand_segments.push(super::narrow(values.len()));
    }

    /// Returns an inherent or discardable attribute.
    pub fn attribute(&self, cx: &Context, name: impl AsRef<[u8]>) -> Option<Attribute> {
        let name = name.as_ref();
        match cx.op_info(self.name).slot_named(name) {
            Some(slot) => self.slots[slot],
            None => self.attributes.iter().find(|entry| entry.name.text(cx) == name).map(|entry| entry.value),
        }
    }

    /// Sets an inherent attribute, or a discardable one if the op defines none of that name.
    pub fn set_attribute(&mut self, cx: &mut Context, name: impl AsRef<[u8]>, value: Attribute) {
        let name = name.as_ref();
        if let Some(slot) = cx.op_info(self.name).slot_named(name) {
            self.slots[slot] = Some(value);
            return;
        }
        let name = cx.identifier(name);
        self.attributes.retain(|entry| entry.name != name);
        self.attributes.push(NamedAttribute { name, value });
    }

    /// Removes an attribute, if it is set.
    pub fn remove_attribute(&mut self, cx: &Context, name: impl AsRef<[u8]>) {
        let name = name.as_ref();
        match cx.op_info(self.name).slot_named(name) {
            Some(slot) => self.slots[slot] = None,
            None => self.attributes.retain(|entry| entry.name.text(cx) != name),
        }
    }

    #[doc(hidden)]
    pub fn slots(&self) -> &[Option<Attribute>] {
        &self.slots
    }

    #[doc(hidden)]
    pub fn spec(&self, cx: &Context) -> Option<&'static OpSpec> {
        cx.op_info(self.name).spec
    }
}

impl Context {
    /// Starts an op, in the allocations of an earlier one if that has been returned.
    #[inline(always)]
    pub(crate) fn take_state(&mut self, name: OpName, location: Location) -> Box<OpState> {
        let Some(mut state) = self.ir.spare_states.pop() else { return Box::new(OpState::named(self, name, location)) };
        state.reset(self, name, location);
        state
    }

    #[inline(always)]
    pub(crate) fn return_state(&mut self, state: Box<OpState>) {
        self.ir.spare_states.push(state);
    }
}

#[inline(always)]
fn empty_slots<const N: usize>(count: usize) -> SmallVec<[Option<Attribute>; N]> {
    if count <= N { SmallVec::from_buf_and_len([None; N], count) } else { vec![None; count].into() }
}

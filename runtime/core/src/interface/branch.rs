//! Terminators that jump to other blocks.

use brogue_spec::Arity;

use super::view;
use crate::{Attribute, Block, Context, Op, Type, Value};

view! {
    /// A terminator that says which of its operands become the arguments of each successor.
    Branch, |cx, op| !op.successors(cx).is_empty() && passes_all_arguments(cx, op)
}

fn passes_all_arguments(cx: &Context, op: Op) -> bool {
    let passes = |(block, range): (&Block, Option<std::ops::Range<usize>>)| {
        range.map_or(0, |range| range.len()) == block.arguments(cx).len()
    };
    op.is_registered(cx) && op.successors(cx).iter().zip(op.successor_ranges(cx)).all(passes)
}

impl Branch {
    /// Returns each successor, with the operands that become its arguments.
    pub fn edges(self, cx: &Context) -> impl Iterator<Item = (Block, &[Value])> {
        self.successors(cx).iter().copied().zip(self.0.successor_operands(cx).map(Option::unwrap_or_default))
    }

    /// Returns the index of the successor that it takes, given the operands that are constant.
    pub fn taken(self, cx: &mut Context, constants: &[Option<Attribute>]) -> Option<usize> {
        let count = self.successors(cx).len();
        if count == 1 { Some(0) } else { self.0.pick(cx, constants).filter(|&index| index < count) }
    }

    /// Tells whether it can be given other successors, with any number of arguments.
    pub(crate) fn can_be_redirected(self, cx: &Context) -> bool {
        let Some(spec) = self.spec(cx).filter(|_| self.info(cx).hooks.successor_operands.is_none()) else {
            return false;
        };
        let mut groups: Vec<Option<u16>> = spec.successors.iter().map(|successor| successor.arguments).collect();
        groups.sort_unstable();
        self.results(cx).is_empty()
            && groups.windows(2).all(|pair| pair[0] != pair[1])
            && groups.iter().all(|group| group.is_some_and(|group| self.can_resize_group(cx, group.into())))
    }

    /// Gives it a block and arguments for each of its successors.
    pub(crate) fn redirect(self, cx: &mut Context, edges: &[(Block, Vec<Value>)]) {
        let spec = self.spec(cx).expect("a branch is registered");
        for (index, successor) in spec.successors.iter().enumerate() {
            let group = usize::from(successor.arguments.expect("the branch can be redirected"));
            let own = if successor.variadic { &edges[index..] } else { &edges[index..=index] };
            let values: Vec<Value> = own.iter().flat_map(|(_, values)| values).copied().collect();
            self.set_operand_group(cx, group, &values);
            if let Arity::Nested(slot) = spec.operands[group].arity {
                let sizes: Vec<i64> = own.iter().map(|(_, values)| values.len() as i64).collect();
                let sizes = cx.dense_array(Type::I32, &sizes);
                self.set_slot(cx, slot.into(), Some(sizes));
            }
        }
        edges.iter().enumerate().for_each(|(index, &(block, _))| self.set_successor(cx, index, block));
    }
}

impl Op {
    pub(crate) fn pick(self, cx: &mut Context, constants: &[Option<Attribute>]) -> Option<usize> {
        self.info(cx).hooks.pick?(cx, self, constants)
    }
}

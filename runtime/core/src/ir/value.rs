//! SSA values and their lists of uses.

use super::{Arena, Change, Run, handle, narrow, stale};
use crate::{Attribute, Block, Context, Location, Op, Type};

handle! {
    /// An op's result or a block's argument. Its methods panic if that op or block has been erased.
    Value
}

/// One operand that holds a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Use {
    /// The op that has the operand.
    pub op: Op,
    /// Its place among all of that op's operands.
    pub index: usize,
}

pub(super) struct ValueData {
    ty: Type,
    pub owner: Owner,
    first_use: u32,
}

#[derive(Clone, Copy)]
pub(super) enum Owner {
    Result(Op),
    Argument(Block),
    /// Stands for a value that the parser has seen used and not yet defined.
    Pending,
}

pub(super) struct Link {
    user: Op,
    previous: u32,
    next: u32,
}

const END: u32 = u32::MAX;

impl Value {
    /// Returns its type.
    #[inline(always)]
    pub fn ty(self, cx: &Context) -> Type {
        self.data(cx).ty
    }

    /// Changes its type.
    pub fn set_type(self, cx: &mut Context, ty: Type) {
        cx.ir.value_mut(self).ty = ty;
    }

    /// Returns the op whose result it is.
    #[inline(always)]
    pub fn defining_op(self, cx: &Context) -> Option<Op> {
        if let Owner::Result(op) = self.owner(cx) { Some(op) } else { None }
    }

    /// Returns the block whose argument it is.
    #[inline(always)]
    pub fn argument_of(self, cx: &Context) -> Option<Block> {
        if let Owner::Argument(block) = self.owner(cx) { Some(block) } else { None }
    }

    /// Returns the block that defines it, as an argument or through an op.
    #[inline(always)]
    pub fn block(self, cx: &Context) -> Option<Block> {
        self.argument_of(cx).or_else(|| self.defining_op(cx)?.block(cx))
    }

    /// Returns its place among its op's results or its block's arguments.
    pub fn position(self, cx: &Context) -> usize {
        match self.owner(cx) {
            Owner::Result(op) => self.index() - op.data(cx).results.start as usize,
            Owner::Argument(block) => block.position_of(cx, self),
            Owner::Pending => 0,
        }
    }

    /// Returns where it is defined.
    pub fn location(self, cx: &Context) -> Location {
        match self.owner(cx) {
            Owner::Result(op) => op.location(cx),
            Owner::Argument(block) => block.argument_locations(cx)[self.position(cx)],
            Owner::Pending => Location::UNKNOWN,
        }
    }

    /// Returns the attribute that it is, if a `ConstantLike` op gives it.
    #[inline]
    pub fn constant(self, cx: &Context) -> Option<Attribute> {
        let op = self.defining_op(cx)?;
        op.slot_or_default(cx, op.info(cx).constant_slot?)
    }

    /// Tells whether any operand holds it.
    #[inline(always)]
    pub fn is_used(self, cx: &Context) -> bool {
        self.data(cx).first_use != END
    }

    /// Returns the operand that holds it, if exactly one does.
    pub fn only_use(self, cx: &Context) -> Option<Use> {
        let mut uses = self.uses(cx);
        uses.next().filter(|_| uses.next().is_none())
    }

    pub(crate) fn is_erased(self, cx: &Context) -> bool {
        cx.ir.values.get(self.index()).is_none()
    }

    #[inline]
    pub(crate) fn has_several_uses(self, cx: &Context) -> bool {
        cx.ir.links.get(self.data(cx).first_use as usize).is_some_and(|first| first.next != END)
    }

    /// Returns the operands that hold it, the newest first.
    #[inline]
    pub fn uses(self, cx: &Context) -> impl Iterator<Item = Use> {
        let present = |operand: u32| (operand != END).then_some(operand as usize);
        let first = present(self.data(cx).first_use);
        std::iter::successors(first, move |&operand| present(cx.ir.links[operand].next)).map(|operand| {
            let op = cx.ir.links[operand].user;
            Use { op, index: operand - op.data(cx).operands.start as usize }
        })
    }

    /// Makes every operand that holds it hold `new`.
    pub fn replace_uses(self, cx: &mut Context, new: Value) {
        while self != new && self.is_used(cx) {
            let operand = self.data(cx).first_use as usize;
            cx.ir.relink(operand, new);
        }
    }

    /// Makes the operands that `chosen` picks hold `new`.
    pub fn replace_uses_if(self, cx: &mut Context, new: Value, mut chosen: impl FnMut(&Context, Use) -> bool) {
        let uses: Vec<Use> = self.uses(cx).filter(|&found| chosen(cx, found)).collect();
        for Use { op, index } in uses {
            op.set_operand(cx, index, new);
        }
    }

    /// Returns the result that comes `steps` after this one among its op's.
    #[inline(always)]
    pub(crate) fn later(self, steps: u32) -> Value {
        Value::from_index(self.index() + steps as usize)
    }

    pub(crate) fn pending(cx: &mut Context, ty: Type) -> Value {
        cx.ir.add_value(ty, Owner::Pending)
    }

    #[inline(always)]
    #[track_caller]
    fn owner(self, cx: &Context) -> Owner {
        self.data(cx).owner
    }

    #[inline(always)]
    #[track_caller]
    fn data(self, cx: &Context) -> &ValueData {
        let Some(data) = cx.ir.values.get(self.index()) else { stale("the op or block that defined this value") };
        data
    }
}

impl Op {
    /// Replaces the operand at `index`, which must exist.
    pub fn set_operand(self, cx: &mut Context, index: usize, value: Value) {
        let operand = self.data(cx).operands.range().nth(index).expect("the op has an operand at this index");
        cx.ir.relink(operand, value);
    }

    /// Replaces all operands. The stored sizes of operand groups stay as they are; typed setters keep them right.
    pub fn set_operands(self, cx: &mut Context, values: &[Value]) {
        self.drop_operands(cx);
        self.data_mut(cx).operands = cx.ir.add_operands(self, values);
        cx.ir.note(Change::Altered(self));
    }

    pub(super) fn drop_operands(self, cx: &mut Context) {
        for operand in self.data(cx).operands.range() {
            cx.ir.unlink(operand);
        }
        let run = std::mem::replace(&mut self.data_mut(cx).operands, Run::new(0, 0));
        cx.ir.free_operands.give(run);
    }
}

impl Arena {
    #[inline(always)]
    pub(super) fn add_value(&mut self, ty: Type, owner: Owner) -> Value {
        let value = Value::from_index(self.values.add(ValueData { ty, owner, first_use: END }));
        self.value_ids.push(value);
        value
    }

    #[inline(always)]
    pub(super) fn add_operands(&mut self, user: Op, values: &[Value]) -> Run {
        if let Some(run) = self.free_operands.take(values.len()) {
            for (operand, &value) in run.range().zip(values) {
                self.links[operand].user = user;
                self.link(operand, value);
            }
            return run;
        }
        let run = Run::new(self.operands.len(), values.len());
        for &value in values {
            self.operands.push(value);
            self.links.push(Link { user, previous: END, next: END });
            self.link(self.operands.len() - 1, value);
        }
        run
    }

    #[inline(always)]
    #[track_caller]
    fn value_mut(&mut self, value: Value) -> &mut ValueData {
        let Some(data) = self.values.get_mut(value.index()) else { stale("the op or block that defined this operand") };
        data
    }

    #[inline(always)]
    fn link(&mut self, operand: usize, value: Value) {
        let next = std::mem::replace(&mut self.value_mut(value).first_use, narrow(operand));
        self.operands[operand] = value;
        let link = &mut self.links[operand];
        (link.previous, link.next) = (END, next);
        if next != END {
            self.links[next as usize].previous = narrow(operand);
        }
    }

    fn relink(&mut self, operand: usize, value: Value) {
        self.unlink(operand);
        self.link(operand, value);
        self.note(Change::Altered(self.links[operand].user));
    }

    #[inline(always)]
    fn unlink(&mut self, operand: usize) {
        self.note(Change::Released(self.operands[operand]));
        let Link { previous, next, .. } = self.links[operand];
        match previous {
            END => self.value_mut(self.operands[operand]).first_use = next,
            _ => self.links[previous as usize].next = next,
        }
        if next != END {
            self.links[next as usize].previous = previous;
        }
    }
}

//! Writes llvm-dialect code for the passes: values, memory, control flow, symbols and regions.

mod control;
mod floats;
mod inheritance;
mod memory;
mod outlining;
mod record;
mod regions;
mod routine;
mod symbols;
mod values;

use std::ops::{Deref, DerefMut};

use brogue::{Builder, Context, InsertPoint, Op, Type};
use brogue_core_dialects::llvm;

pub use outlining::Outlined;
pub use record::Record;
pub use routine::{Kind, Routine};
pub use symbols::{addressed, callee, external_callee, name_of};
pub use values::{Operand, constant, root_of};

pub use crate::operands;

/// A cursor that writes code. It always stands before an op, so control flow can split the block at any time.
pub struct Code<'c> {
    builder: Builder<'c>,
    /// The module that gets new functions and globals.
    pub module: Op,
    /// The type `!llvm.ptr`.
    pub ptr: Type,
}

impl<'c> Code<'c> {
    /// Makes a cursor that stands before `op`, which is in a module, and gives new ops its location.
    pub fn before(cx: &'c mut Context, op: Op) -> Self {
        let module = op.symbol_table(cx).expect("lowered ops are in a module");
        let ptr = llvm::pointer_type(cx);
        Self { builder: Builder::before(cx, op), module, ptr }
    }

    /// Makes a cursor that can only add functions and globals to `module`.
    pub fn in_module(cx: &'c mut Context, module: Op) -> Self {
        let (ptr, location) = (llvm::pointer_type(cx), module.location(cx));
        Self { builder: Builder::new(cx, InsertPoint::Detached, location), module, ptr }
    }

    /// Returns the op that the cursor stands before.
    pub fn anchor(&self) -> Op {
        match self.builder.point() {
            InsertPoint::Before(op) => op,
            _ => unreachable!("the cursor stands before an op"),
        }
    }

    /// Moves the cursor so that it stands before `op`.
    pub fn move_before(&mut self, op: Op) {
        self.builder.set_point(InsertPoint::Before(op));
    }

    /// Writes code at another place, then comes back.
    pub fn at<R>(&mut self, point: InsertPoint, write: impl FnOnce(&mut Self) -> R) -> R {
        let saved = self.builder.point();
        self.builder.set_point(point);
        let result = write(self);
        self.builder.set_point(saved);
        result
    }

    /// Lends the builder, for an op that has no method here.
    pub fn builder(&mut self) -> &mut Builder<'c> {
        &mut self.builder
    }
}

impl Deref for Code<'_> {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.builder
    }
}

impl DerefMut for Code<'_> {
    fn deref_mut(&mut self) -> &mut Context {
        &mut self.builder
    }
}

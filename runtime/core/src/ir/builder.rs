//! Making ops at an insertion point.

use std::ops::{Deref, DerefMut};

use crate::{Context, InsertPoint, Location, Mapping, Op, OpState};

/// A context with a place for new ops and a location to give them. Ops stay in the order that they are made.
///
/// It derefs to the [`Context`], so it can be passed wherever that is wanted.
#[derive(Debug)]
pub struct Builder<'c> {
    cx: &'c mut Context,
    point: InsertPoint,
    location: Location,
}

impl<'c> Builder<'c> {
    /// Makes a builder that puts ops at `point`.
    pub fn new(cx: &'c mut Context, point: InsertPoint, location: Location) -> Self {
        Self { point: point.fixed(cx), cx, location }
    }

    /// Makes a builder that puts ops before `op` and gives them its location.
    pub fn before(cx: &'c mut Context, op: Op) -> Self {
        let location = op.location(cx);
        Self::new(cx, InsertPoint::Before(op), location)
    }

    /// Makes a builder that puts ops after `op` and gives them its location.
    pub fn after(cx: &'c mut Context, op: Op) -> Self {
        let location = op.location(cx);
        Self::new(cx, InsertPoint::After(op), location)
    }

    /// Lends a builder for another place, and leaves this one where it is.
    pub fn at(&mut self, point: InsertPoint) -> Builder<'_> {
        Builder::new(self.cx, point, self.location)
    }

    /// Returns where the next op goes: before an op, at the end of a block, or nowhere.
    pub fn point(&self) -> InsertPoint {
        self.point
    }

    /// Sets where the next op goes.
    pub fn set_point(&mut self, point: InsertPoint) {
        self.point = point.fixed(self.cx);
    }

    /// Returns the location that new ops get.
    pub fn location(&self) -> Location {
        self.location
    }

    /// Sets the location that new ops get.
    pub fn set_location(&mut self, location: Location) {
        self.location = location;
    }

    /// Starts an op by name, for [`Builder::create`].
    pub fn state(&mut self, name: &str) -> OpState {
        OpState::new(self.cx, name, self.location)
    }

    /// Makes an op and inserts it.
    pub fn create(&mut self, state: &OpState) -> Op {
        let op = self.cx.create_op(state);
        self.insert(op)
    }

    /// Moves an op to the insertion point.
    pub fn insert(&mut self, op: Op) -> Op {
        op.move_to(self.cx, self.point);
        op
    }

    /// Inserts a copy of an op.
    pub fn insert_clone(&mut self, op: Op, mapping: &mut Mapping) -> Op {
        let copy = op.clone_op(self.cx, mapping);
        self.insert(copy)
    }
}

impl Deref for Builder<'_> {
    type Target = Context;

    fn deref(&self) -> &Context {
        self.cx
    }
}

impl DerefMut for Builder<'_> {
    fn deref_mut(&mut self) -> &mut Context {
        self.cx
    }
}

//! Stack slots, addresses, and plain and atomic accesses.

use brogue::{InsertPoint, Op, Result, Type, Value};
use brogue_core_dialects::llvm::{self, AtomicBinOp, AtomicOrdering, Layout};

use super::{Code, Operand, Record, constant};

/// Among an address computation's constant indices, this stands for the next operand.
const DYNAMIC_INDEX: i32 = i32::MIN;

/// The ops whose regions become functions.
const OUTLINED: [&str; 3] = ["omp.parallel", "omp.task", "omp.teams"];

impl Code<'_> {
    /// Returns the size in bytes of `ty`, which `user` holds or moves.
    pub fn size_of(&self, ty: Type, user: Op) -> Result<i64> {
        Layout::of(self, ty)
            .and_then(|layout| i64::try_from(layout.size).ok())
            .ok_or_else(|| user.error(self, format_args!("needs a type of fixed size, not {}", ty.display(self))))
    }

    /// Returns the start of the function, or of the region that will become one, in which the cursor stands.
    pub fn frame_start(&self) -> InsertPoint {
        let anchor = self.anchor();
        let opens_frame = |op: Op| op.is_isolated_from_above(self) || OUTLINED.contains(&op.name(self));
        let mut outwards = std::iter::once(anchor).chain(anchor.ancestors(self));
        let outermost = outwards.find(|op| op.parent(self).is_none_or(opens_frame));
        let entry = outermost.and_then(|op| op.region(self)?.entry(self));
        InsertPoint::Start(entry.expect("the cursor is in a region"))
    }

    /// Reserves a stack slot in the current frame. A loop reuses it.
    pub fn alloca(&mut self, ty: Type) -> Value {
        self.at(self.frame_start(), |code| {
            let one = code.i64(1);
            code.alloca_here(ty, one)
        })
    }

    /// Reserves room for `count` elements, each time that the code runs.
    pub fn alloca_here(&mut self, ty: Type, count: Value) -> Value {
        llvm::AllocaOp::build(&mut self.builder, self.ptr, count, ty).finish().res(self)
    }

    /// Reserves `size` bytes that are aligned for any type.
    pub fn buffer(&mut self, size: i64) -> Value {
        self.at(self.frame_start(), |code| code.buffer_here(size))
    }

    /// Reserves such bytes each time that the code runs.
    pub fn buffer_here(&mut self, size: i64) -> Value {
        let (ty, one) = (llvm::array_type(self, Type::I8, size.unsigned_abs()), self.i64(1));
        let slot = self.alloca_here(ty, one);
        let alignment = self.integer_attr(Type::I64, Record::ALIGNMENT);
        slot.defining_op(self).expect("an op reserved it").set_attribute(self, "alignment", alignment);
        slot
    }

    /// Reserves a stack slot and stores `value` there.
    pub fn spill(&mut self, value: Value) -> Value {
        let slot = self.alloca(value.ty(self));
        self.store(value, slot);
        slot
    }

    /// Reserves an array on the stack and stores `items` there. They have one type, and are at least one.
    pub fn spill_all(&mut self, items: &[Value]) -> Value {
        let item_type = items[0].ty(self);
        let ty = llvm::array_type(self, item_type, items.len() as u64);
        let array = self.alloca(ty);
        for (&item, index) in items.iter().zip(0i64..) {
            let address = self.element(item_type, array, index);
            self.store(item, address);
        }
        array
    }

    pub fn load(&mut self, ty: Type, address: Value) -> Value {
        llvm::LoadOp::build(&mut self.builder, ty, address).finish().res(self)
    }

    pub fn load_pointer(&mut self, address: Value) -> Value {
        self.load(self.ptr, address)
    }

    pub fn store(&mut self, value: Value, address: Value) {
        llvm::StoreOp::build(&mut self.builder, value, address).finish();
    }

    pub fn copy_bytes(&mut self, to: Value, from: Value, size: impl Into<Operand>) {
        let size = self.convert(size, Type::I64);
        llvm::MemcpyOp::build(&mut self.builder, to, from, size, false).finish();
    }

    /// Returns the address of element `index` of the array of `ty` at `base`.
    pub fn element(&mut self, ty: Type, base: Value, index: impl Into<Operand>) -> Value {
        let index = self.convert(index, Type::I64);
        if constant(self, index) == Some(0) {
            return base;
        }
        let result = base.ty(self);
        let op = llvm::GEPOp::build(&mut self.builder, result, base, [DYNAMIC_INDEX], ty);
        op.dynamic_indices([index]).finish().res(self)
    }

    /// Returns the address that lies `bytes` past `base`.
    pub fn offset(&mut self, base: Value, bytes: impl Into<Operand>) -> Value {
        self.element(Type::I8, base, bytes)
    }

    /// Returns the address of field `index` of the struct `ty` at `base`.
    pub fn field(&mut self, ty: Type, base: Value, index: usize) -> Value {
        let index = i32::try_from(index).expect("a struct has fewer than 2^31 fields");
        llvm::GEPOp::build(&mut self.builder, self.ptr, base, [0, index], ty).finish().res(self)
    }

    /// Loads field `index` of the struct `ty` at `base`.
    pub fn load_field(&mut self, ty: Type, base: Value, index: usize) -> Value {
        let field_type = llvm::member_type(self, ty, index as u64).expect("the struct has this field");
        let address = self.field(ty, base, index);
        self.load(field_type, address)
    }

    pub fn load_atomically(&mut self, ty: Type, address: Value, ordering: AtomicOrdering) -> Value {
        let alignment = self.scalar_size(ty);
        llvm::LoadOp::build(&mut self.builder, ty, address).ordering(ordering).alignment(alignment).finish().res(self)
    }

    pub fn store_atomically(&mut self, value: Value, address: Value, ordering: AtomicOrdering) {
        let alignment = self.scalar_size(value.ty(self));
        llvm::StoreOp::build(&mut self.builder, value, address).ordering(ordering).alignment(alignment).finish();
    }

    /// Updates memory in one step, and returns what was there.
    pub fn modify(&mut self, how: AtomicBinOp, address: Value, value: Value, ordering: AtomicOrdering) -> Value {
        llvm::AtomicRMWOp::build(&mut self.builder, how, address, value, ordering).finish().res(self)
    }

    /// Stores `new` if memory holds `expected`. Returns what was there, and whether it was replaced.
    pub fn exchange_if(
        &mut self,
        address: Value,
        expected: Value,
        new: Value,
        ordering: AtomicOrdering,
    ) -> (Value, Value) {
        let on_failure = AtomicOrdering::Monotonic;
        let op = llvm::AtomicCmpXchgOp::build(&mut self.builder, address, expected, new, ordering, on_failure).finish();
        let pair = op.res(self);
        (self.member(pair, 0), self.member(pair, 1))
    }

    /// Orders memory accesses, for the threads of `scope` or else for all.
    pub fn fence(&mut self, ordering: AtomicOrdering, scope: Option<&str>) {
        let fence = llvm::FenceOp::build(&mut self.builder, ordering);
        match scope {
            Some(scope) => fence.syncscope(scope).finish(),
            None => fence.finish(),
        };
    }

    fn scalar_size(&self, ty: Type) -> i64 {
        ty.width(self).map_or(8, |bits| (bits / 8).into())
    }
}

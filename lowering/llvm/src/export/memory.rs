//! The ops that allocate, address, read and write memory.

use brogue::{BStr, Type};
use brogue_core_dialects::llvm::{
    AllocaOp, AtomicCmpXchgOp, AtomicOrdering, AtomicRMWOp, FenceOp, GEPOp, LoadOp, StoreOp,
};

use super::Exporter;
use super::text::{AddressSpace, Alignment, Case, Flags, Piece, Quoted, Unusual};
use super::types::{Form, lanes};

/// Among which threads an access is ordered, and how.
struct Ordering<'a>(Option<&'a BStr>, AtomicOrdering);

impl Piece for Ordering<'_> {
    fn put(self, to: &mut Exporter<'_>) {
        put!(to, self.0.map(|scope| (" syncscope(", Quoted(scope), ")")), Unusual(self.1));
    }
}

impl Exporter<'_> {
    pub(super) fn alloca(&mut self, op: AllocaOp) {
        let (cx, ty) = (self.cx, op.elem_type(self.cx));
        let Form::Pointer(space) = Form::of(cx, op.res(cx).ty(cx)) else { return self.unsupported_op() };
        self.require_size(ty);
        require!(self, self.facts(ty).can_be_local, "cannot keep '{}' on the stack", ty.display(cx));
        let is_amd = self.triple.starts_with(b"amdgcn") || self.triple.starts_with(b"r600");
        require!(self, space == 5 || !is_amd, "must give a pointer into address space 5, where this GPU has its stack");
        put!(self, "alloca ", op.inalloca(cx).then_some("inalloca "), ty, ", ", op.operands(cx));
        put!(self, Alignment(", ", op.alignment(cx)), (space != 0).then_some(","), AddressSpace(space));
    }

    pub(super) fn load(&mut self, op: LoadOp) {
        let (cx, ty) = (self.cx, op.res(self.cx).ty(self.cx));
        put!(self, "load");
        self.access(ty, op.ordering(cx), op.alignment(cx));
        put!(self, op.volatile(cx).then_some(" volatile"), " ", ty, ", ", op.operands(cx));
        put!(self, Ordering(op.syncscope(cx), op.ordering(cx)), Alignment(", ", op.alignment(cx)));
        put!(self, op.dereferenceable(cx));
        self.marker(op.invariant(cx), "invariant.load", "");
        self.marker(op.invariant_group(cx), "invariant.group", "");
        self.marker(op.nontemporal(cx), "nontemporal", "i32 1");
        self.access_metadata(op.op());
    }

    pub(super) fn store(&mut self, op: StoreOp) {
        let cx = self.cx;
        put!(self, "store");
        self.access(op.value(cx).ty(cx), op.ordering(cx), op.alignment(cx));
        put!(self, op.volatile(cx).then_some(" volatile"), " ", op.operands(cx));
        put!(self, Ordering(op.syncscope(cx), op.ordering(cx)), Alignment(", ", op.alignment(cx)));
        self.marker(op.invariant_group(cx), "invariant.group", "");
        self.marker(op.nontemporal(cx), "nontemporal", "i32 1");
        self.access_metadata(op.op());
    }

    /// Checks a load or a store, and writes whether it is atomic.
    fn access(&mut self, ty: Type, ordering: AtomicOrdering, alignment: Option<i64>) {
        self.require_size(ty);
        if ordering != AtomicOrdering::NotAtomic {
            require!(self, alignment != Some(0), "is atomic, so it needs an alignment above zero");
            self.require_atomic_size(ty);
            put!(self, " atomic");
        }
    }

    fn require_atomic_size(&mut self, ty: Type) {
        let bits = match Form::of_lane(self.cx, ty) {
            Form::Integer(bits) | Form::Float(bits) => bits,
            Form::Pointer(space) => self.layout.pointer(space).bits,
            _ => 0,
        };
        let bits = u64::from(bits) * lanes(self.cx, ty).map_or(1, |lanes| lanes.count);
        require!(self, bits >= 8 && bits.is_power_of_two(), "is atomic on {bits} bits, which is no power of two");
    }

    pub(super) fn atomic_update(&mut self, op: AtomicRMWOp) {
        let cx = self.cx;
        self.require_atomic_size(op.val(cx).ty(cx));
        put!(self, "atomicrmw ", op.volatile(cx).then_some("volatile "), Case(op.bin_op(cx)), " ", op.operands(cx));
        put!(self, Ordering(op.syncscope(cx), op.ordering(cx)), Alignment(", ", op.alignment(cx)));
        self.access_metadata(op.op());
    }

    pub(super) fn atomic_exchange(&mut self, op: AtomicCmpXchgOp) {
        let cx = self.cx;
        self.require_atomic_size(op.val(cx).ty(cx));
        put!(self, "cmpxchg ", op.weak(cx).then_some("weak "), op.volatile(cx).then_some("volatile "), op.operands(cx));
        put!(self, Ordering(op.syncscope(cx), op.success_ordering(cx)), Unusual(op.failure_ordering(cx)));
        put!(self, Alignment(", ", op.alignment(cx)));
        self.access_metadata(op.op());
    }

    pub(super) fn fence(&mut self, op: FenceOp) {
        put!(self, "fence", Ordering(op.syncscope(self.cx), op.ordering(self.cx)));
        self.relaxations(op.op());
    }

    /// Writes what follows the word `getelementptr`. `operand` writes the op's operand at an index.
    pub(super) fn address_computation(&mut self, op: GEPOp, open: &str, operand: impl Fn(&mut Self, usize)) {
        let (cx, indices, element) = (self.cx, op.raw_constant_indices(self.cx), op.elem_type(self.cx));
        self.check_address(op);
        if !indices.is_empty() {
            self.require_size(element);
        }
        put!(self, Flags(op.no_wrap_flags(cx), &["inbounds", "nusw", "nuw"]), " ", open, element, ", ");
        operand(self, 0);
        let mut dynamic = 0;
        for index in indices {
            put!(self, ", ");
            if index == GEPOp::DYNAMIC {
                dynamic += 1;
                operand(self, dynamic);
            } else {
                put!(self, "i32 ", index);
            }
        }
    }

    /// LLVM works out the type of the result itself.
    fn check_address(&mut self, op: GEPOp) {
        let (cx, result, element) = (self.cx, op.res(self.cx).ty(self.cx), op.elem_type(self.cx));
        let mut vectors = op.operands(cx).iter().filter_map(|operand| lanes(cx, operand.ty(cx)));
        let first = vectors.next();
        let agree = lanes(cx, result) == first && vectors.all(|lanes| Some(lanes) == first);
        require!(self, agree, "must give as many addresses as each vector among its operands has lanes");
        let stays = Form::of_lane(cx, result) == Form::of_lane(cx, op.base(cx).ty(cx));
        require!(self, stays, "must give a pointer into the address space of its base");
        let has_offsets = Form::of(cx, element) != Form::Struct || !self.facts(element).is_scalable;
        require!(self, has_offsets, "cannot go into a struct of scalable vectors");
    }
}

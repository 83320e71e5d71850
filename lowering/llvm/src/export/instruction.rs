//! Finds the writer of an op in a function, and writes arithmetic and the ops on vectors and aggregates.

use brogue::{Context, Op, Type, Value};
use brogue_core_dialects::llvm::{self, FastmathFlags, OverflowFlags, ShuffleVectorOp};

use super::Exporter;
use super::constant::{Constant, is_constant};
use super::text::{Case, Flags, Piece, Typed};
use super::types::{Form, Lanes, lanes};

impl Piece for OverflowFlags {
    fn put(self, to: &mut Exporter<'_>) {
        put!(to, Flags(self, &["nsw", "nuw"]));
    }
}

/// Fast-math flags, which LLVM allows only where this type holds floats.
pub(super) struct FastMath(pub(super) FastmathFlags, pub(super) Type);

impl Piece for FastMath {
    fn put(self, to: &mut Exporter<'_>) {
        let (cx, FastMath(flags, mut ty)) = (to.cx, self);
        if flags.is_empty() {
            return;
        }
        if let Some(llvm::StructType { name: None, fields, .. }) = llvm::StructType::get(cx, ty) {
            ty = fields.first().copied().filter(|first| fields.iter().all(|field| field == first)).unwrap_or(ty);
        } else {
            while let Form::Array(_, element) = Form::of(cx, ty) {
                ty = element;
            }
        }
        if let Form::Float(_) = Form::of_lane(cx, ty) {
            put!(to, Flags(flags, &["nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc"]));
        }
    }
}

/// The name of an op without its dialect, which is also LLVM's.
pub(super) struct Opcode(pub(super) Op);

impl Piece for Opcode {
    fn put(self, to: &mut Exporter<'_>) {
        put!(to, self.0.name(to.cx).strip_prefix("llvm."));
    }
}

/// Returns the result of an op, unless its instruction gives nothing and nothing uses it.
pub(super) fn result_of(cx: &Context, op: Op) -> Option<Value> {
    let is_call = || op.is::<llvm::InlineAsmOp>(cx) || op.is::<llvm::CallIntrinsicOp>(cx);
    // LLVM's `coro.end` no longer gives the value that the op still has.
    let is_nothing = |result: Value| op.is::<llvm::CoroEndOp>(cx) || (is_call() && llvm::is_void(cx, result.ty(cx)));
    op.results(cx).first().copied().filter(|&result| !is_nothing(result) || result.is_used(cx))
}

impl Exporter<'_> {
    pub(super) fn instruction(&mut self, op: Op) {
        let cx = self.cx;
        if is_constant(cx, op) || op.is::<llvm::BlockTagOp>(cx) || self.debug_record(op) {
            return;
        }
        if op.dialect(cx) != "llvm" || !op.is_registered(cx) {
            return self.unsupported_op();
        }
        put!(self, "  ");
        if let Some(result) = result_of(cx, op) {
            self.require_value(result.ty(cx));
            put!(self, result, " = ");
        }
        match_op!(match (cx, op) {
            LoadOp => self.load(op),
            StoreOp => self.store(op),
            GEPOp => {
                put!(self, "getelementptr");
                self.address_computation(op, "", |this, index| put!(this, Typed(op.operands(cx)[index])));
            }
            CallOp => self.call(op),
            AllocaOp => self.alloca(op),
            AtomicRMWOp => self.atomic_update(op),
            AtomicCmpXchgOp => self.atomic_exchange(op),
            FenceOp => self.fence(op),
            InvokeOp => self.invoke(op),
            LandingpadOp => self.landing_pad(op),
            CallIntrinsicOp => self.named_intrinsic(op),
            InlineAsmOp => self.inline_assembly(op),
            _ =>
                if op.is_terminator(cx) {
                    self.terminator(op);
                } else if let Some(name) = op.name(cx).strip_prefix("llvm.intr.") {
                    self.intrinsic(op, name);
                } else {
                    self.computation(op);
                },
        });
        self.source_location(op);
        put!(self, "\n");
    }

    fn computation(&mut self, op: Op) {
        let (cx, operands) = (self.cx, op.operands(self.cx));
        let Some(ty) = result_of(cx, op).map(|result| result.ty(cx)) else { return self.unsupported_op() };
        match_op!(match (cx, op) {
            AddOp | SubOp | MulOp | ShlOp => self.binary(op.op(), op.overflow_flags(cx)),
            FAddOp | FSubOp | FMulOp | FDivOp | FRemOp => self.binary(op.op(), FastMath(op.fastmath_flags(cx), ty)),
            ICmpOp => self.binary(op.op(), (" ", Case(op.predicate(cx)))),
            FCmpOp => {
                let flags = FastMath(op.fastmath_flags(cx), op.lhs(cx).ty(cx));
                self.binary(op.op(), (flags, " ", Case(op.predicate(cx))));
            }
            UDivOp | SDivOp | LShrOp | AShrOp => self.binary(op.op(), op.is_exact(cx).then_some(" exact")),
            OrOp => self.binary(op.op(), op.is_disjoint(cx).then_some(" disjoint")),
            URemOp | SRemOp | AndOp | XOrOp => self.binary(op.op(), ""),
            FNegOp => put!(self, "fneg", FastMath(op.fastmath_flags(cx), ty), " ", operands),
            SelectOp => {
                let condition = lanes(cx, op.condition(cx).ty(cx));
                require!(
                    self,
                    condition.is_none() || condition == lanes(cx, ty),
                    "needs one condition, or one for each lane"
                );
                self.require_choosable(ty);
                put!(self, "select", FastMath(op.fastmath_flags(cx), ty), " ", operands);
            }
            ExtractValueOp => self.member_access(op.op(), &op.position(cx)),
            InsertValueOp => self.member_access(op.op(), &op.position(cx)),
            FreezeOp | ExtractElementOp | InsertElementOp => put!(self, Opcode(op.op()), " ", operands),
            ShuffleVectorOp => self.shuffle(op),
            VaArgOp => put!(self, "va_arg ", operands, ", ", ty),
            _ => self.cast(op),
        });
    }

    fn binary(&mut self, op: Op, flags: impl Piece) {
        let operands = op.operands(self.cx);
        put!(self, Opcode(op), flags, " ", Typed(operands[0]), ", ", operands[1]);
    }

    /// Writes an instruction that gives `value` itself.
    pub(super) fn identity(&mut self, value: Value) {
        let ty = value.ty(self.cx);
        if let Form::Array(..) | Form::Struct = Form::of(self.cx, ty) {
            return put!(self, "select i1 true, ", Typed(value), ", ", Typed(value));
        }
        let is_plain = Form::of(self.cx, ty) != Form::Token;
        require!(self, is_plain, "copies a token, which LLVM does not allow");
        put!(self, "bitcast ", Typed(value), " to ", ty);
    }

    fn member_access(&mut self, op: Op, position: &[i64]) {
        let operands = op.operands(self.cx);
        if position.is_empty() {
            return self.identity(operands[operands.len() - 1]);
        }
        put!(self, Opcode(op), " ", operands);
        for &index in position {
            require!(self, u32::try_from(index).is_ok(), "has the position {index}, which 32 bits cannot hold");
            put!(self, ", ", index);
        }
    }

    pub(super) fn check_shuffle(&mut self, op: ShuffleVectorOp) {
        let (cx, mask) = (self.cx, op.mask(self.cx));
        let Form::Vector(source, element) = Form::of(cx, op.v1(cx).ty(cx)) else { return self.unsupported_op() };
        let wanted = Form::Vector(Lanes { count: mask.len() as u64, ..source }, element);
        require!(self, Form::of(cx, op.res(cx).ty(cx)) == wanted, "must give a vector of the lanes that it picks");
        for lane in mask {
            let is_there = lane == -1 || u64::try_from(lane).is_ok_and(|lane| lane < 2 * source.count);
            require!(self, is_there, "picks lane {lane}, but its operands have {} together", 2 * source.count);
        }
    }

    fn shuffle(&mut self, op: ShuffleVectorOp) {
        let (cx, mask) = (self.cx, op.mask(self.cx));
        self.check_shuffle(op);
        put!(self, "shufflevector ", op.operands(cx), ", ");
        if lanes(cx, op.v1(cx).ty(cx)).is_some_and(|lanes| lanes.is_scalable) {
            return put!(self, "<vscale x ", mask.len(), " x i32> zeroinitializer");
        }
        put!(self, "<", mask.len(), " x i32> <");
        self.list(mask, |this, lane| {
            this.typed_constant(&if lane < 0 { Constant::Poison } else { Constant::Integer(lane.into()) }, Type::I32);
        });
        put!(self, ">");
    }
}

//! Casts, between which types MLIR leaves to LLVM.

use brogue::{Context, Op, Type, Value};
use foldhash::HashSet;

use super::Exporter;
use super::instruction::Opcode;
use super::text::Typed;
use super::types::{Form, lanes};

impl Exporter<'_> {
    /// Writes a cast, and refuses any other op.
    pub(super) fn cast(&mut self, op: Op) {
        let cx = self.cx;
        if !self.check_cast(op) {
            return self.unsupported_op();
        }
        let (value, ty) = (op.operands(cx)[0], op.results(cx)[0].ty(cx));
        if value.ty(cx) == ty {
            return self.identity(value);
        }
        put!(self, Opcode(op));
        match_op!(match (cx, op) {
            TruncOp => put!(self, op.overflow_flags(cx)),
            ZExtOp | UIToFPOp => put!(self, op.non_neg(cx).then_some(" nneg")),
            _ => (),
        });
        put!(self, " ", Typed(value), " to ", ty);
        match_op!(match (cx, op) {
            IntToPtrOp => put!(self, op.dereferenceable(cx)),
            _ => (),
        });
    }

    /// Tells whether `op` is a cast, and refuses one that LLVM lacks. Any cast to its operand's own type does nothing.
    pub(super) fn check_cast(&mut self, op: Op) -> bool {
        let cx = self.cx;
        let (&[from], &[to]) = (op.operands(cx), op.results(cx)) else { return false };
        let (from, to) = (from.ty(cx), to.ty(cx));
        let keeps_lanes = (lanes(cx, from) == lanes(cx, to), "keep the number of lanes");
        let (holds, rule) = match_op!(match (cx, op) {
            SExtOp | ZExtOp | FPExtOp =>
                if keeps_lanes.0 {
                    (is_wider(cx, to, from), "widen")
                } else {
                    keeps_lanes
                },
            TruncOp | FPTruncOp =>
                if keeps_lanes.0 {
                    (is_wider(cx, from, to), "narrow")
                } else {
                    keeps_lanes
                },
            SIToFPOp | UIToFPOp | FPToSIOp | FPToUIOp | PtrToIntOp | IntToPtrOp | AddrSpaceCastOp => keeps_lanes,
            BitcastOp => (size(cx, from).is_some() && size(cx, from) == size(cx, to), "keep the number of bits"),
            _ => return false,
        });
        require!(
            self,
            holds || from == to,
            "cannot take '{}' to '{}': it must {rule}",
            from.display(cx),
            to.display(cx)
        );
        true
    }
}

/// Returns the operand of a cast that leaves a pointer as it is.
pub(super) fn uncast(cx: &Context, op: Op) -> Option<Value> {
    match_op!(match (cx, op) {
        BitcastOp | AddrSpaceCastOp => Some(op.arg(cx)).filter(|value| value.ty(cx) == op.res(cx).ty(cx)),
        _ => None,
    })
}

/// Follows a value back through the ops for which `step` gives an operand.
pub(super) fn origin(cx: &Context, mut value: Value, step: impl Fn(Op) -> Option<Value>) -> Value {
    // Code that is never reached may go in a circle.
    let mut seen = HashSet::default();
    while let Some(earlier) = value.defining_op(cx).and_then(&step).filter(|&earlier| seen.insert(earlier)) {
        value = earlier;
    }
    value
}

/// Compares the widths of integers or floats, or of the lanes of vectors of them.
pub(super) fn is_wider(cx: &Context, wide: Type, narrow: Type) -> bool {
    match (Form::of_lane(cx, wide), Form::of_lane(cx, narrow)) {
        (Form::Integer(wide), Form::Integer(narrow)) | (Form::Float(wide), Form::Float(narrow)) => wide > narrow,
        _ => false,
    }
}

/// Returns the least number of bits that `bitcast` sees in a type, and whether that scales.
fn size(cx: &Context, ty: Type) -> Option<(u64, bool)> {
    let bits = match Form::of_lane(cx, ty) {
        Form::Integer(bits) | Form::Float(bits) => u64::from(bits),
        // The dialect has checked that both sides are pointers into one space.
        Form::Pointer(_) => 1,
        _ => return None,
    };
    Some(lanes(cx, ty).map_or((bits, false), |lanes| (bits * lanes.count, lanes.is_scalable)))
}

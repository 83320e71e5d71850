//! What LLVM demands of some intrinsics, beyond their signatures.

use brogue::{Context, Op, Type};
use brogue_core_dialects::llvm::{AddressOfOp, AllocaOp, FuncOp, PoisonOp, ZeroOp};

use crate::export::Exporter;
use crate::export::call::Call;
use crate::export::cast::is_wider;
use crate::export::types::{Form, Lanes, lanes};

impl<'a> Exporter<'a> {
    /// Returns the rule that a call breaks, which suits the signature of the intrinsic `name`.
    pub(super) fn broken_rule(&self, name: &str, call: &Call<'a>) -> Option<&'static str> {
        let (cx, result) = (self.cx, call.result(self.cx).unwrap_or(Type::NONE));
        let ty = |index: usize| call.arguments[index].ty(cx).unwrap_or(Type::NONE);
        let source = |index: usize| call.arguments[index].value().and_then(|value| value.defining_op(cx));
        let width = |ty: Type| if let Form::Integer(width) = Form::of_lane(cx, ty) { u64::from(width) } else { 0 };
        let number = |index: usize| {
            let value = call.arguments[index].as_integer();
            value.and_then(|value| u64::try_from(value).ok()).unwrap_or(u64::MAX)
        };
        let (holds, rule) = match name {
            "bswap" => (width(result) % 16 == 0, "it needs an even number of bytes"),
            "scmp" | "ucmp" => (width(result) > 1, "the result needs two bits"),
            "stepvector" => (width(result) >= 8, "each lane needs eight bits"),
            "get.active.lane.mask" => (width(result) == 1, "the result must be a vector of 'i1'"),
            "is.fpclass" => (number(1) < 1 << 10, "there are only ten classes"),
            "prefetch" => (number(1) < 2 && number(2) < 4 && number(3) < 2, "its numbers go from 0 to 1, 3 and 1"),
            "smul.fix" | "sdiv.fix" | "smul.fix.sat" | "sdiv.fix.sat" => {
                (number(2) < width(result), "the scale must be below the width")
            }
            "umul.fix" | "udiv.fix" | "umul.fix.sat" | "udiv.fix.sat" => {
                (number(2) <= width(result), "the scale must be within the width")
            }
            "experimental.constrained.fpext" | "vp.fpext" | "vp.sext" | "vp.zext" => {
                (is_wider(cx, result, ty(0)), "it must widen")
            }
            "experimental.constrained.fptrunc" | "vp.fptrunc" | "vp.trunc" => {
                (is_wider(cx, ty(0), result), "it must narrow")
            }
            "vector.extract" => (is_run(cx, result, ty(0), number(1)), RUN),
            "vector.insert" => (is_run(cx, ty(1), result, number(2)), RUN),
            "matrix.transpose" => (is_matrix(cx, result, number(1), number(2)), MATRIX),
            "matrix.multiply" => {
                let (rows, inner, columns) = (number(2), number(3), number(4));
                let shapes = [(ty(0), rows, inner), (ty(1), inner, columns), (result, rows, columns)];
                let suits = |(ty, rows, columns): (Type, u64, u64)| {
                    is_matrix(cx, ty, rows, columns) && ty.element_type(cx) == result.element_type(cx)
                };
                (shapes.into_iter().all(suits), MATRIX)
            }
            "matrix.column.major.load" | "matrix.column.major.store" => {
                let (matrix, at) = if result == Type::NONE { (ty(0), 2) } else { (result, 1) };
                let (rows, columns) = (number(at + 2), number(at + 3));
                if is_matrix(cx, matrix, rows, columns) {
                    (
                        number(at) >= rows && width(ty(at)) <= 64,
                        "the stride must be at least the number of rows, in 64 bits or fewer",
                    )
                } else {
                    (false, MATRIX)
                }
            }
            "ptrmask" => {
                let Form::Pointer(space) = Form::of_lane(cx, result) else { return None };
                (width(ty(1)) == self.layout.pointer(space).index_bits.into(), "the mask must be as wide as an index")
            }
            "get.dynamic.area.offset" => (
                width(result) == self.layout.pointer(self.layout.stack_space).bits.into(),
                "the result must be as wide as a pointer",
            ),
            "thread.pointer" => {
                (Form::of(cx, result) == Form::Pointer(self.layout.global_space), "it points where globals lie")
            }
            "lifetime.start" | "lifetime.end" => {
                (source(0).is_some_and(|op| op.is::<AllocaOp>(cx) || op.is::<PoisonOp>(cx)), FROM_ALLOCA)
            }
            "stackprotector" => (source(1).is_some_and(|op| op.is::<AllocaOp>(cx)), FROM_ALLOCA),
            "va_start" => {
                (self.locals.function.as_ref().is_some_and(|(_, own)| own.var_arg), "the function must be variadic")
            }
            "threadlocal.address" => {
                let symbol = addressed(cx, source(0)).and_then(|op| self.symbol(op));
                (symbol.is_some_and(|symbol| symbol.is_thread_local), "it needs the address of a thread-local global")
            }
            "init.trampoline" => {
                (addressed(cx, source(1)).is_some_and(|op| op.is::<FuncOp>(cx)), "argument #1 must name a function")
            }
            "invariant.start" => (call.arguments[0].as_integer() >= Some(-1), "the size must be -1 or above"),
            // Only LLVM's own passes put anything else there.
            "coro.id" => (source(3).is_some_and(|op| op.is::<ZeroOp>(cx)), "argument #3 must be null"),
            _ => return None,
        };
        (!holds).then_some(rule)
    }
}

const FROM_ALLOCA: &str = "the pointer must come straight from an `llvm.alloca`";
const MATRIX: &str = "each matrix must be a fixed vector of numbers of one type, as long as its rows times its columns";
const RUN: &str = "the part must have the elements of the whole, and lie within it at a multiple of its own length";

/// Returns the symbol whose address an op gives.
fn addressed(cx: &Context, op: Option<Op>) -> Option<Op> {
    let address = op?.cast::<AddressOfOp>(cx)?;
    address.lookup_symbol(cx, address.global_name(cx))
}

fn is_matrix(cx: &Context, ty: Type, rows: u64, columns: u64) -> bool {
    let wanted = rows.checked_mul(columns).map(|count| Lanes { count, is_scalable: false });
    lanes(cx, ty) == wanted && !matches!(Form::of_lane(cx, ty), Form::Pointer(_))
}

/// Tells whether the vector `part` can start at this lane of `whole`.
fn is_run(cx: &Context, part: Type, whole: Type, start: u64) -> bool {
    let (Form::Vector(part, element), Form::Vector(whole, own)) = (Form::of(cx, part), Form::of(cx, whole)) else {
        return false;
    };
    let fits = part.is_scalable != whole.is_scalable || start.saturating_add(part.count) <= whole.count;
    element == own && start < 1 << 32 && start.is_multiple_of(part.count) && fits
}

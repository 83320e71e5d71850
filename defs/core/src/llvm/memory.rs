//! The syntax and checks of the ops that allocate, address, read and write memory.

use brogue::{Attribute, Context, Op, OpState, OperandRef, Parser, Printer, Result, Type, TypeKind, Value};

use super::attributes::is_integer;
use super::layout::scalar_bits;
use super::syntax::{integers, parse_flag, set_type};
use super::types::{Shape, is_loadable, is_pointer, is_vector, member_type};
use super::{
    AllocaOp, AllocaOpHooks, ArrayType, AtomicBinOp, AtomicCmpXchgOp, AtomicCmpXchgOpHooks, AtomicOrdering,
    AtomicRMWOp, AtomicRMWOpHooks, DereferenceableAttr, FenceOp, FenceOpHooks, GEPOp, GEPOpHooks, LoadOp, LoadOpHooks,
    NoWrapFlags, StoreOp, StoreOpHooks,
};

impl AllocaOpHooks for AllocaOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        let element = self.elem_type(cx);
        if Shape::of(cx, element) == Shape::TargetExt && !is_loadable(cx, element) {
            return Err(self.error(cx, "this target extension type cannot be used in alloca"));
        }
        Ok(())
    }

    fn parse_syntax(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
        parse_flag(p, state, "inalloca", "inalloca");
        let count = p.parse_operand()?;
        p.expect("x")?;
        let element = p.parse_type()?;
        set_type(p.cx, state, "elem_type", element);
        let span = p.span();
        p.parse_attr_dict(state)?;
        match state.attribute(p.cx, "alignment") {
            Some(bytes) if !is_integer(p.cx, bytes) => return Err(p.error_at(span, "expected integer alignment")),
            // An alignment of zero is the same as none.
            Some(bytes) if bytes.as_i64(p.cx) == Some(0) => state.remove_attribute(p.cx, "alignment"),
            _ => {}
        }
        p.expect(":")?;
        let (span, signature) = (p.span(), p.parse_type()?);
        let Some((&[count_type], &[result])) = signature.as_function(p.cx) else {
            return Err(p.error_at(span, "expected trailing function type with one argument and one result"));
        };
        state.operands.push(p.resolve_operand(count, count_type)?);
        state.result_types.push(result);
        Ok(())
    }

    fn print_syntax(self, p: &mut Printer<'_>) {
        let cx = p.cx;
        p.write(if self.inalloca(cx) { " inalloca " } else { " " });
        p.print_value(self.array_size(cx));
        p.write(" x ");
        p.print_type(self.elem_type(cx));
        let elided = ["alignment", "elem_type", "inalloca"];
        p.print_attr_dict(self.op(), &elided[usize::from(self.alignment(cx) != Some(0))..]);
        p.write(" : ");
        p.print_function_type([self.array_size(cx).ty(cx)], [self.res(cx).ty(cx)]);
    }
}

impl GEPOp {
    /// The entry of `raw_constant_indices` that stands for the next of `dynamic_indices`.
    pub const DYNAMIC: i32 = i32::MIN;
}

const DYNAMIC: i64 = GEPOp::DYNAMIC as i64;

/// Reads `%i, 0, %j`. It appends the operands, and returns the constants.
pub(super) fn parse_indices(p: &mut Parser<'_>, dynamic: &mut Vec<OperandRef>) -> Result<Attribute> {
    let raw = p.parse_separated(|p| {
        if p.at_number() {
            return p.parse_integer::<i32>().map(i64::from);
        }
        dynamic.push(p.parse_operand()?);
        Ok(DYNAMIC)
    })?;
    Ok(p.cx.dense_array(Type::I32, &raw))
}

pub(super) fn print_indices(p: &mut Printer<'_>, dynamic: &[Value], raw: &[i64]) {
    let mut dynamic = dynamic.iter();
    p.print_separated(raw, |p, &index| match (index == DYNAMIC).then(|| dynamic.next()).flatten() {
        Some(&value) => p.print_value(value),
        None => p.print_integer(index),
    });
}

impl GEPOpHooks for GEPOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        let indices = integers(cx, self.attribute(cx, "rawConstantIndices"));
        if indices.iter().filter(|&&index| index == DYNAMIC).count() != self.dynamic_indices(cx).len() {
            return Err(self.error(cx, "expected as many dynamic indices as specified in 'rawConstantIndices'"));
        }
        if self.no_wrap_flags(cx) == NoWrapFlags::INBOUNDS_FLAG {
            return Err(self.error(cx, "'inbounds_flag' cannot be used directly."));
        }
        let mut ty = self.elem_type(cx);
        for (position, &index) in indices.iter().enumerate().skip(1) {
            ty = step_into(cx, ty, position, index).map_err(|message| self.error(cx, message))?;
        }
        Ok(())
    }
}

fn step_into(cx: &Context, ty: Type, position: usize, index: i64) -> Result<Type, String> {
    match Shape::of(cx, ty) {
        Shape::Struct if index == DYNAMIC => Err(format!("expected index {position} indexing a struct to be constant")),
        Shape::Struct => member_type(cx, ty, index.cast_unsigned())
            .ok_or_else(|| format!("index {position} indexing a struct is out of bounds")),
        _ if matches!(ty.kind(cx), TypeKind::Vector { .. }) => Ok(ty.element_type_or_self(cx)),
        _ => ArrayType::get(cx, ty)
            .map(|array| array.element_type)
            .ok_or_else(|| format!("type '{}' cannot be indexed (index #{position})", ty.display(cx))),
    }
}

/// What a load and a store have in common.
struct Access {
    ty: Type,
    ordering: AtomicOrdering,
    /// The ordering that only the opposite kind of access can have.
    opposite: AtomicOrdering,
    has_scope: bool,
    has_alignment: bool,
}

impl Access {
    fn verify(self, cx: &Context, op: Op) -> Result<()> {
        let fault = match self.ordering {
            AtomicOrdering::NotAtomic if self.has_scope => "expected syncscope to be null for non-atomic access".into(),
            AtomicOrdering::NotAtomic => return Ok(()),
            _ if !is_atomic_type(cx, self.ty) => {
                format!("unsupported type '{}' for atomic access", self.ty.display(cx))
            }
            ordering if ordering == self.opposite || ordering == AtomicOrdering::AcqRel => {
                format!("unsupported ordering '{ordering}'")
            }
            _ if !self.has_alignment => "expected alignment for atomic access".into(),
            _ => return Ok(()),
        };
        Err(op.error(cx, fault))
    }
}

fn is_atomic_type(cx: &Context, ty: Type) -> bool {
    let bits = scalar_bits(cx, ty);
    matches!(Shape::of(cx, ty), Shape::Integer | Shape::Float | Shape::Pointer) && bits >= 8 && bits.is_power_of_two()
}

impl LoadOpHooks for LoadOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        verify_dereferenceable(cx, self.op(), self.dereferenceable(cx), self.res(cx))?;
        let (has_scope, has_alignment) = (self.syncscope(cx).is_some(), self.alignment(cx).is_some());
        let (ty, ordering) = (self.res(cx).ty(cx), self.ordering(cx));
        Access { ty, ordering, opposite: AtomicOrdering::Release, has_scope, has_alignment }.verify(cx, self.op())
    }
}

impl StoreOpHooks for StoreOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        let (has_scope, has_alignment) = (self.syncscope(cx).is_some(), self.alignment(cx).is_some());
        let (ty, ordering) = (self.value(cx).ty(cx), self.ordering(cx));
        Access { ty, ordering, opposite: AtomicOrdering::Acquire, has_scope, has_alignment }.verify(cx, self.op())
    }
}

pub(super) fn verify_dereferenceable(
    cx: &Context,
    op: Op,
    promise: Option<DereferenceableAttr>,
    result: Value,
) -> Result<()> {
    if promise.is_some() && !is_pointer(cx, result.ty(cx)) {
        return Err(op.error(cx, "expected op to return a single LLVM pointer type"));
    }
    Ok(())
}

fn is_below_monotonic(ordering: AtomicOrdering) -> bool {
    matches!(ordering, AtomicOrdering::NotAtomic | AtomicOrdering::Unordered)
}

impl AtomicRMWOpHooks for AtomicRMWOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        use AtomicBinOp::{Fadd, Fmax, Fmaximum, Fmin, Fminimum, Fsub, Xchg};
        let ty = self.val(cx).ty(cx);
        let fault = match self.bin_op(cx) {
            Fadd | Fsub | Fmax | Fmin | Fmaximum | Fminimum => {
                (Shape::of(cx, ty.element_type_or_self(cx)) != Shape::Float).then(|| match is_vector(cx, ty) {
                    true => "expected LLVM IR floating point type for vector element",
                    false => "expected LLVM IR floating point type",
                })
            }
            Xchg => (!is_atomic_type(cx, ty)).then_some("unexpected LLVM IR type for 'xchg' bin_op"),
            _ => (!matches!(ty.as_integer(cx), Some((8 | 16 | 32 | 64, _)))).then_some("expected LLVM IR integer type"),
        };
        let weak = is_below_monotonic(self.ordering(cx)).then_some("expected at least 'monotonic' ordering");
        fault.or(weak).map_or(Ok(()), |fault| Err(self.error(cx, fault)))
    }
}

impl AtomicCmpXchgOpHooks for AtomicCmpXchgOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        let fault = match self.failure_ordering(cx) {
            _ if !is_atomic_type(cx, self.val(cx).ty(cx)) => "unexpected LLVM IR type",
            failure if is_below_monotonic(failure) || is_below_monotonic(self.success_ordering(cx)) => {
                "ordering must be at least 'monotonic'"
            }
            AtomicOrdering::Release | AtomicOrdering::AcqRel => "failure ordering cannot be 'release' or 'acq_rel'",
            _ => return Ok(()),
        };
        Err(self.error(cx, fault))
    }
}

impl FenceOpHooks for FenceOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        if is_below_monotonic(self.ordering(cx)) || self.ordering(cx) == AtomicOrdering::Monotonic {
            return Err(self.error(cx, "can be given only acquire, release, acq_rel, and seq_cst orderings"));
        }
        Ok(())
    }
}

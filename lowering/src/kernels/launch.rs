//! Makes the `omp.target` of one parallel loop.
//!
//! ```text
//! omp.target host_eval(bounds) map_entries(reductions, buffers, numbers)
//!   the descriptors are put together again, with the device's addresses
//!   omp.teams reduction { omp.parallel { omp.distribute { omp.wsloop reduction { omp.loop_nest { the body
//! ```

use brogue::convert::{TypeConverter, cast};
use brogue::{Attribute, Builder, Context, Diagnostic, InsertPoint, Mapping, Op, Result, Type, Value};
use brogue_dialects::omp::{self, CaptureKind, MapType, TargetOp, TargetOpBindings};
use brogue_dialects::{llvm, scf};
use brogue_llvm_lowering::buffers::usage::{Touch, Touches};
use brogue_llvm_lowering::to_llvm::{Descriptor, is_memref};

use super::construct;
use super::maps::{descriptor_of, is_plain, map_buffer, obstacle};
use super::nest::{COMPOSITE, Nest, uses_from_outside};
use crate::code::{Code, constant};

/// `touches` says what the loop does with the buffers that it uses from outside.
pub(super) fn write(cx: &mut Context, op: scf::ParallelOp, touches: &Touches, types: &TypeConverter<'_>) -> Result<()> {
    let nest = Nest::prepare(cx, op, types, "a device")?;
    let b = &mut Builder::before(cx, op.op());
    let end = construct(b, |b| TargetOp::build(b).host_eval_vars(&nest.bounds).finish().op());
    let target = end.parent(b).and_then(|parent| parent.cast(b)).expect("it was just made");
    let (mut kernel, mut copies) = (Kernel { target, end, types }, Mapping::new());

    let map_result = |each: &super::nest::Accumulator| {
        kernel.map(cx, each.slot, each.stored, MapType::TO | MapType::FROM, CaptureKind::ByRef)
    };
    let slots: Vec<Value> = nest.accumulators.iter().map(map_result).collect();
    for (user, index) in uses_from_outside(cx, op.region(cx)) {
        let value = user.operands(cx)[index];
        if copies.get(value).is_none() {
            let touch = touches.get(&value).copied().unwrap_or_default();
            let copy = kernel.capture(cx, value, touch).map_err(|why| refusal(cx, op, user, &why))?;
            copies.insert(value, copy);
        }
        user.set_operand(cx, index, copies.value(value));
    }

    let b = &mut Builder::before(cx, end);
    let in_teams = construct(b, |b| omp::TeamsOp::build(b).reduction_vars(&slots).finish().op());
    let teams: omp::TeamsOp = in_teams.parent(b).and_then(|parent| parent.cast(b)).expect("it was just made");
    if !slots.is_empty() {
        teams.set_reduction_syms(b, nest.recipes());
    }
    let in_parallel = construct(&mut b.at(InsertPoint::Before(in_teams)), |b| {
        let parallel = omp::ParallelOp::build(b).finish().op();
        parallel.set_attribute(b, COMPOSITE, Attribute::UNIT);
        parallel
    });
    let (bounds, partials) = (target.host_eval_vars_arguments(b).to_vec(), teams.reduction_vars_arguments(b).to_vec());
    nest.fill(&mut b.at(InsertPoint::Before(in_parallel)), &bounds, &partials, true);
    nest.finish(cx);
    Ok(())
}

/// Makes the error for a loop that `culprit` keeps on the host.
pub(super) fn refusal(cx: &Context, op: scf::ParallelOp, culprit: Op, why: &str) -> Diagnostic {
    let error = op.error(cx, format_args!("cannot run on a device: {why}"));
    error
        .note(culprit.location(cx).span(cx), "because of this op")
        .help("write the loop as `scf.for` to run it on the host")
}

struct Kernel<'a> {
    target: TargetOp,
    /// The terminator of its region.
    end: Op,
    types: &'a TypeConverter<'a>,
}

impl Kernel<'_> {
    /// Returns what the kernel uses in place of one of the host's values, or why there is nothing.
    fn capture(&mut self, cx: &mut Context, value: Value, touch: Touch) -> Result<Value, String> {
        let ty = value.ty(cx);
        let because = |cx: &Context, why: &str| format!("it uses a value of the type '{}', and {why}", ty.display(cx));
        let fault = match ty {
            _ if !is_memref(cx, ty) => (!is_plain(cx, ty)).then_some("only numbers and buffers can be copied there"),
            _ if touch.has(Touch::FREE) => Some("frees it, although it is the host's"),
            _ if touch.has(Touch::REINTERPRET) && brogue::interface::View::root(cx, value) != value => {
                Some("reinterprets it, which may reach memory outside that view")
            }
            _ => obstacle(cx, ty),
        };
        let converted = match (fault, self.types.convert(cx, ty)) {
            (None, Some(converted)) => converted,
            _ => return Err(because(cx, fault.unwrap_or("that has no conversion"))),
        };
        if let Some(constant) = value.defining_op(cx).filter(|op| op.is_constant(cx)) {
            return Ok(Builder::before(cx, self.end).insert_clone(constant, &mut Mapping::new()).results(cx)[0]);
        }
        let inside = if is_memref(cx, ty) {
            self.pass_buffer(cx, value, converted, touch)
        } else {
            let outside = cast(&mut Builder::before(cx, self.target.op()), value, converted);
            self.pass_number(cx, outside)
        };
        Ok(cast(&mut Builder::before(cx, self.end), inside, ty))
    }

    fn pass_buffer(&mut self, cx: &mut Context, value: Value, converted: Type, touch: Touch) -> Value {
        let code = &mut Code::before(cx, self.target.op());
        let buffer = descriptor_of(code, value, self.types).expect("its type has a conversion");
        // What a loop writes goes there too, since it may write only a part.
        let direction = if touch.has(Touch::DEVICE_WRITE) { MapType::TO | MapType::FROM } else { MapType::TO };
        let (entry, fields) = (map_buffer(code, &buffer, direction), buffer.fields(code));
        let first = self.target.add_to_map_vars(cx, entry);
        let numbers: Vec<Value> = fields[2..].iter().map(|&field| self.pass_number(cx, field)).collect();

        let code = &mut Code::before(cx, self.end);
        let back = code.mul(numbers[0], -1);
        let aligned = code.element(buffer.element, first, back);
        Descriptor::pack(code, converted, &[&[aligned, aligned], &numbers[..]].concat())
    }

    fn pass_number(&mut self, cx: &mut Context, value: Value) -> Value {
        let ty = value.ty(cx);
        if let Some(number) = constant(cx, value) {
            return Code::before(cx, self.end).int(ty, number);
        }
        let fits_parameter = ty.width(cx).is_some_and(|bits| bits <= 64);
        let slot = Code::before(cx, self.target.op()).spill(value);
        let address = match fits_parameter {
            true => self.map(cx, slot, ty, MapType::IMPLICIT, CaptureKind::ByCopy),
            false => self.map(cx, slot, ty, MapType::TO, CaptureKind::ByRef),
        };
        Code::before(cx, self.end).load(ty, address)
    }

    /// Maps a variable, and returns its address in the kernel.
    fn map(&mut self, cx: &mut Context, slot: Value, ty: Type, direction: MapType, capture: CaptureKind) -> Value {
        let (pointer, b) = (llvm::pointer_type(cx), &mut Builder::before(cx, self.target.op()));
        let entry = omp::MapInfoOp::build(b, pointer, slot, ty, direction, capture).finish().entry(b);
        self.target.add_to_map_vars(cx, entry)
    }
}

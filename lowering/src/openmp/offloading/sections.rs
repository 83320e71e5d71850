//! Finds the bytes that an `omp.map.info` covers.

use brogue::{Context, Result, Type, Value};
use brogue_devices::descriptor::rank_of;
use brogue_devices::maps::entries::Axis;
use brogue_dialects::llvm;
use brogue_dialects::omp::{MapBoundsOp, MapInfoOp};

use crate::code::{Code, Operand, constant, root_of};
use crate::recipe::unsupported;

/// An array section, or a whole variable.
pub(super) struct Section {
    /// The address of the whole variable, or of what a pointer points to.
    pub(super) variable: Value,
    /// How many bytes lie before the section.
    pub(super) offset: Value,
    pub(super) size: Value,
    /// The bytes of one element, and then each dimension.
    pub(super) axes: Vec<Axis>,
}

impl Section {
    /// Measures the storage of `map` at the cursor. `holder` is the entry of what holds the pointer to it, if any.
    pub(super) fn of(code: &mut Code, map: MapInfoOp, holder: Option<MapInfoOp>) -> Result<Self> {
        let variable = match map.var_ptr_ptr(code) {
            Some(pointer) => code.load_pointer(pointer),
            None => map.var_ptr(code),
        };
        let mut dimensions = dimensions(code, map)?;
        let (element, mut lengths) = array_shape(code, map.var_type(code), dimensions.len());
        if element == Type::I8 && dimensions.last().is_some_and(|&last| is_length(code, last)) {
            dimensions.rotate_right(1);
        }
        let describes = |holder: &MapInfoOp| rank_of(code, holder.var_type(code)) == Some(dimensions.len());
        let mut pitch = match holder.filter(describes).filter(|_| map.mapper_id(code).is_none()) {
            // Only the descriptor knows the size of a deferred string or a polymorphic element.
            Some(holder) => code.load_field(holder.var_type(code), holder.var_ptr(code), 1),
            None => code.i64(code.size_of(element, map.op())?),
        };
        // The section runs from its lowest byte to its highest, so a strided dummy argument takes its gaps along.
        let (mut low, mut high) = (code.i64(0), pitch);
        let mut exists = if is_never_null(code, variable) { code.int(Type::I1, 1) } else { code.differ(variable, 0) };
        let mut axes = vec![Axis { count: pitch, pitch: code.i64(1) }];
        for bounds in dimensions {
            let dimension = Dimension::of(code, bounds)?;
            pitch = dimension.pitch.unwrap_or(pitch);
            let last = code.sub(dimension.end, 1);
            let (from, to) = (code.mul(dimension.lower, pitch), code.mul(last, pitch));
            let (least, most) = (code.min(from, to), code.max(from, to));
            (low, high) = (code.add(least, low), code.add(most, high));
            let backwards = code.mul(pitch, -1);
            axes.push(Axis { count: code.sub(dimension.end, dimension.lower), pitch: code.max(pitch, backwards) });
            let has_elements = code.less(dimension.lower, dimension.end);
            exists = code.and(has_elements, exists);
            pitch = code.mul(pitch, lengths.pop().map_or(dimension.length.into(), Operand::from));
        }
        let size = code.sub(high, low);
        let offset = if constant(code, low) == Some(0) { low } else { code.select(exists, low, 0) };
        Ok(Self { variable, offset, size: code.select(exists, size, 0), axes })
    }

    /// Returns the address of the first byte.
    pub(super) fn begin(&self, code: &mut Code) -> Value {
        code.offset(self.variable, self.offset)
    }

    /// Returns where the entry of what a pointer points to begins.
    ///
    /// The runtime takes the distance from the pointer to there off the device's address, which is null for an empty
    /// section that it lacks. A distance of one byte keeps the device's pointer from being null, and so unallocated.
    pub(super) fn begin_of_pointee(&self, code: &mut Code) -> Value {
        let (is_empty, exists) = (code.equal(self.size, 0), code.differ(self.variable, 0));
        let (needs_distance, one) = (code.and(is_empty, exists), code.i64(1));
        let offset = code.select(needs_distance, one, self.offset);
        code.offset(self.variable, offset)
    }
}

/// The numbers of an `omp.map.bounds`, in 64 bits.
struct Dimension {
    lower: Value,
    /// The index after the section's last.
    end: Value,
    /// The length of the whole dimension, as far as the bounds tell. Flang often gives only that of the section.
    length: Value,
    /// The bytes from one element to the next, where they are given.
    pitch: Option<Value>,
}

impl Dimension {
    fn of(code: &mut Code, bounds: MapBoundsOp) -> Result<Self> {
        let given = [bounds.lower_bound(code), bounds.upper_bound(code), bounds.extent(code), bounds.stride(code)];
        let [lower, upper, extent, stride] = given.map(|value| value.map(|value| code.wide(value)));
        let end = match (upper, extent) {
            // Flang gives an assumed-size array one element and no extent.
            (_, Some(extent)) if constant(code, extent) == Some(0) => extent,
            // It takes the one off an empty string's length in 32 bits.
            (Some(upper), _) if is_length(code, bounds) && constant(code, upper) == Some(u32::MAX.into()) => {
                code.i64(0)
            }
            (Some(upper), _) => code.add(upper, 1),
            (None, extent) => extent.expect("the verifier asks for an upper bound or an extent"),
        };
        let pitch = stride.filter(|_| bounds.stride_in_bytes(code));
        if pitch.is_none() && stride.is_some_and(|stride| constant(code, stride) != Some(1)) {
            return Err(unsupported(code, bounds.op(), "a `stride` in elements that is not 1"));
        }
        let length = code.max(end, extent.unwrap_or(end));
        Ok(Self { lower: lower.unwrap_or_else(|| code.i64(0)), end, length, pitch })
    }
}

/// Tells whether `address` cannot be that of an array that is not allocated, or of an argument that is absent.
pub(super) fn is_never_null(cx: &Context, address: Value) -> bool {
    root_of(cx, address).defining_op(cx).is_some_and(|op| op.is::<llvm::AllocaOp>(cx) || op.is::<llvm::AddressOfOp>(cx))
}

fn dimensions(cx: &Context, map: MapInfoOp) -> Result<Vec<MapBoundsOp>> {
    let dimension = |bounds: &Value| {
        let op = bounds.defining_op(cx).and_then(|op| op.cast::<MapBoundsOp>(cx));
        op.filter(|op| op.operands(cx).iter().all(|operand| operand.ty(cx).as_integer(cx).is_some()))
            .ok_or_else(|| unsupported(cx, map.op(), "`bounds` that are no `omp.map.bounds` of integers"))
    };
    map.bounds(cx).iter().map(dimension).collect()
}

/// Takes at most `rank` dimensions off a type. Returns what is left, and their lengths with the fastest last.
fn array_shape(cx: &Context, mut ty: Type, rank: usize) -> (Type, Vec<i64>) {
    let mut lengths = Vec::new();
    while let Some(array) = llvm::ArrayType::get(cx, ty).filter(|_| lengths.len() < rank) {
        lengths.push(array.num_elements as i64);
        ty = array.element_type;
    }
    (ty, lengths)
}

/// Tells whether these bounds are the length of a string. Flang lists that last although it varies fastest, and marks
/// it with an extent that no dimension could have: its upper bound.
fn is_length(cx: &Context, bounds: MapBoundsOp) -> bool {
    bounds.lower_bound(cx).and_then(|lower| constant(cx, lower)) == Some(0)
        && bounds.upper_bound(cx) == bounds.extent(cx)
        && !bounds.stride_in_bytes(cx)
}

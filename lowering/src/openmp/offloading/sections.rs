//! Finds the bytes that an `omp.map.info` covers.

use brogue::{Context, Result, Type, Value};
use brogue_dialects::llvm;
use brogue_dialects::omp::{MapBoundsOp, MapInfoOp};

use crate::code::{Code, Operand, constant};
use crate::recipe::unsupported;

/// The fields with which a Fortran descriptor goes on after its pointer. The first is the size of an element.
const DESCRIPTOR_FIELDS: [Type; 6] = [Type::I64, Type::I32, Type::I8, Type::I8, Type::I8, Type::I8];

/// An array section, or a whole variable.
#[derive(Clone, Copy)]
pub(super) struct Section {
    /// The address of the whole variable, or of what a pointer points to.
    pub(super) variable: Value,
    /// How many bytes lie before the section.
    pub(super) offset: Value,
    pub(super) size: Value,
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
        let has_length = element == Type::I8 && dimensions.last().is_some_and(|&last| is_length(code, last));
        if has_length {
            dimensions.rotate_right(1);
        }
        let mut size = match holder.filter(|holder| rank_of(code, holder.var_type(code)) == Some(dimensions.len())) {
            // Only the descriptor knows the length of a deferred string.
            Some(holder) if element == Type::I8 => {
                code.load_field(holder.var_type(code), holder.var_ptr(code), 1)
            }
            _ => code.i64(code.size_of(element, map.op())?),
        };
        let (mut offset, mut pitch) = (code.i64(0), size);
        for dimension in dimensions {
            let [lower, upper, extent, stride] = [
                dimension.lower_bound(code),
                dimension.upper_bound(code),
                dimension.extent(code),
                dimension.stride(code),
            ]
            .map(|value| value.map(|value| code.wide(value)));
            let lower = lower.unwrap_or_else(|| code.i64(0));
            let end = match (upper, extent) {
                // Flang gives an assumed-size array one element and no extent.
                (_, Some(extent)) if constant(code, extent) == Some(0) => extent,
                (Some(upper), _) => code.add(upper, 1),
                (None, extent) => extent.expect("the verifier asks for an upper bound or an extent"),
            };
            let count = code.sub(end, lower);
            let count = code.max(count, 0);
            size = code.mul(size, count);
            if dimension.stride_in_bytes(code) {
                pitch = stride.unwrap_or(pitch);
            } else if stride.and_then(|stride| constant(code, stride)).is_some_and(|stride| stride != 1) {
                return Err(unsupported(code, dimension.op(), "a `stride` that leaves gaps"));
            }
            let skipped = code.mul(lower, pitch);
            offset = code.add(skipped, offset);
            // Flang's extent is that of the section, so the type is the better source.
            pitch = code.mul(pitch, lengths.pop().map_or(Operand::from(extent.unwrap_or(end)), Operand::from));
        }
        Ok(Self { variable, offset, size }.unless_null(code))
    }

    /// Returns the address of the first byte.
    pub(super) fn begin(self, code: &mut Code) -> Value {
        code.offset(self.variable, self.offset)
    }

    /// Empties the section of an array that is not allocated, or of an optional argument that is absent.
    fn unless_null(self, code: &mut Code) -> Self {
        let origin = self.variable.defining_op(code);
        if origin.is_some_and(|op| op.is::<llvm::AllocaOp>(code) || op.is::<llvm::AddressOfOp>(code)) {
            return self;
        }
        let exists = code.differ(self.variable, 0);
        let offset = if constant(code, self.offset) == Some(0) { self.offset } else { code.select(exists, self.offset, 0) };
        Self { offset, size: code.select(exists, self.size, 0), ..self }
    }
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

/// Returns the number of dimensions that a descriptor of type `ty` has, if that is the type of one.
pub(super) fn rank_of(cx: &Context, ty: Type) -> Option<usize> {
    let field = |index: u64| llvm::member_type(cx, ty, index);
    let shape = field(DESCRIPTOR_FIELDS.len() as u64 + 1).and_then(|ty| llvm::ArrayType::get(cx, ty));
    let is_descriptor = DESCRIPTOR_FIELDS.iter().zip(1..).all(|(&wanted, index)| field(index) == Some(wanted));
    is_descriptor.then(|| shape.map_or(0, |shape| shape.num_elements as usize))
}

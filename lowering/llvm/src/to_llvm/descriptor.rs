//! The struct that a memref becomes.
//!
//! A ranked one is `{ allocated, aligned, offset, sizes[rank], strides[rank] }`, and its element `[i, j]` is at
//! `aligned[offset + i * strides[0] + j * strides[1]]`. An unranked one is `{ rank, pointer to a ranked one }`.

use brogue::convert::Converter;
use brogue::{Context, Result, Type, Value};
use brogue_core_dialects::llvm::{self, NoWrapFlags};
use brogue_structured_dialects::memref::Strides;

use super::types::element_pointer;
use crate::code::{Code, Operand, constant};

const ALLOCATED: i64 = 0;
const ALIGNED: i64 = 1;
const OFFSET: i64 = 2;
const SIZES: i64 = 3;
const STRIDES: i64 = 4;

/// How many `insertvalue`s are searched for a field, before it is extracted.
const SEARCHED: usize = 32;

/// A converted memref. What its type knows is read from that.
#[derive(Clone)]
pub struct Descriptor {
    pub value: Value,
    /// The converted type of its elements.
    pub element: Type,
    /// The type of its two pointers.
    pub pointer: Type,
    /// The shape and layout, if it is ranked.
    typed: Option<(Vec<i64>, Strides)>,
}

impl Descriptor {
    /// Converts a memref.
    pub fn of(c: &mut Converter<'_>, memref: Value) -> Result<Self> {
        let (ty, value) = (memref.ty(c), c.value(memref)?);
        let element = c.ty(ty.element_type_or_self(c))?;
        Ok(Self::new(c, value, ty, element))
    }

    /// Takes `value` as a converted `memref`, whose elements convert to `element`.
    pub fn new(cx: &mut Context, value: Value, memref: Type, element: Type) -> Self {
        let typed = memref.shape(cx).map(<[i64]>::to_vec).zip(Strides::of(cx, memref));
        Self { value, element, pointer: element_pointer(cx, memref), typed }
    }

    /// Makes a ranked descriptor of type `ty` from all its [fields](Self::fields), or an unranked one from its two.
    pub fn pack(code: &mut Code, ty: Type, fields: &[Value]) -> Value {
        let empty = code.poison(ty);
        fields.iter().zip(positions(fields.len())).fold(empty, |whole, (&field, position)| {
            llvm::InsertValueOp::build(code.builder(), whole, field, position).finish().res(code)
        })
    }

    /// Returns the types of the fields of a converted `memref`, which is a `ty`.
    pub(super) fn field_types(cx: &Context, memref: Type, ty: Type) -> Vec<Type> {
        let count = memref.shape(cx).map_or(2, |shape| 3 + 2 * shape.len());
        let head = (0..2).map(|index| llvm::member_type(cx, ty, index).expect("it is a descriptor"));
        head.chain(std::iter::repeat(Type::I64)).take(count).collect()
    }

    /// Returns its numbers and pointers in order, as a call passes them.
    pub fn fields(&self, code: &mut Code) -> Vec<Value> {
        let Some(rank) = self.rank() else { return vec![self.field(code, &[0]), self.field(code, &[1])] };
        let mut all = vec![self.allocated(code), self.aligned(code), self.offset(code)];
        all.extend(self.sizes(code));
        all.extend((0..rank).map(|at| self.stride(code, at)));
        all
    }

    pub fn rank(&self) -> Option<usize> {
        self.typed.as_ref().map(|(shape, _)| shape.len())
    }

    pub(super) fn dynamic_rank(&self, code: &mut Code) -> Value {
        match self.rank() {
            Some(rank) => code.i64(rank as i64),
            None => self.field(code, &[0]),
        }
    }

    pub(super) fn allocated(&self, code: &mut Code) -> Value {
        self.head(code, ALLOCATED)
    }

    pub fn aligned(&self, code: &mut Code) -> Value {
        self.head(code, ALIGNED)
    }

    pub(super) fn offset(&self, code: &mut Code) -> Value {
        match &self.typed {
            Some((_, layout)) if layout.offset != Type::DYNAMIC => code.i64(layout.offset),
            _ => self.head(code, OFFSET),
        }
    }

    pub fn size(&self, code: &mut Code, at: usize) -> Value {
        self.listed(code, SIZES, at, self.ranked().0[at])
    }

    pub fn sizes(&self, code: &mut Code) -> Vec<Value> {
        (0..self.ranked().0.len()).map(|at| self.size(code, at)).collect()
    }

    pub fn stride(&self, code: &mut Code, at: usize) -> Value {
        self.listed(code, STRIDES, at, self.ranked().1.strides[at])
    }

    /// Tells whether the type shows that its elements lie row by row with no gaps.
    pub(super) fn is_dense(&self, cx: &Context, memref: Type) -> bool {
        let Some((shape, layout)) = &self.typed else { return false };
        let is_plain = matches!(memref.kind(cx), brogue::TypeKind::MemRef { layout: None, .. });
        let fits =
            |((&size, &stride), &dense): ((&i64, &i64), &i64)| size == 1 || (stride == dense && dense != Type::DYNAMIC);
        is_plain || shape.iter().zip(&layout.strides).zip(&Strides::contiguous(shape).strides).all(fits)
    }

    /// Returns the address of an element, or with no indices that of the first.
    pub fn address(&self, code: &mut Code, indices: &[Value]) -> Value {
        let mut first = self.aligned(code);
        if self.typed.as_ref().is_none_or(|(_, layout)| layout.offset != 0) {
            let offset = self.offset(code);
            first = code.element(self.element, first, offset);
        }
        let mut position = None;
        for (at, &index) in indices.iter().enumerate() {
            let mut term = index;
            // An access is within its buffer, so nothing here wraps.
            if self.ranked().1.strides[at] != 1 {
                let stride = self.stride(code, at);
                let product = llvm::MulOp::build(code.builder(), index, stride);
                term = product.overflow_flags(llvm::OverflowFlags::NSW).finish().res(code);
            }
            position = Some(position.map_or(term, |sum| code.add_without_overflow(sum, term)));
        }
        let Some(position) = position.filter(|&position| constant(code, position) != Some(0)) else { return first };
        let address = code.element(self.element, first, position);
        let computation = address.defining_op(code).and_then(|op| op.cast::<llvm::GEPOp>(code));
        computation.expect("the position is not zero").set_no_wrap_flags(code, NoWrapFlags::INBOUNDS);
        address
    }

    /// Returns the address of a ranked descriptor with these fields. A ranked one is put on the stack for that.
    pub(super) fn in_memory(&self, code: &mut Code) -> Value {
        if self.typed.is_some() { code.spill(self.value) } else { self.field(code, &[1]) }
    }

    /// Returns the address of an item of the sizes, which the strides follow, in what [`Self::in_memory`] gave.
    pub(super) fn list_item(code: &mut Code, pointer: Type, ranked: Value, at: impl Into<Operand>) -> Value {
        let head = llvm::struct_type(code, &[pointer, pointer, Type::I64, Type::I64]);
        let first = code.field(head, ranked, SIZES as usize);
        code.element(Type::I64, first, at)
    }

    /// Returns the bytes in a ranked descriptor, none of whose fields has more than eight.
    pub(super) fn bytes_of_rank(code: &mut Code, rank: Value) -> Value {
        let lists = code.mul(rank, 16);
        code.add(lists, 24)
    }

    fn ranked(&self) -> &(Vec<i64>, Strides) {
        self.typed.as_ref().expect("only a ranked buffer is asked for its lists")
    }

    fn head(&self, code: &mut Code, index: i64) -> Value {
        if self.typed.is_some() {
            return self.field(code, &[index]);
        }
        let (ranked, head) =
            (self.field(code, &[1]), llvm::struct_type(code, &[self.pointer, self.pointer, Type::I64]));
        code.load_field(head, ranked, index as usize)
    }

    fn listed(&self, code: &mut Code, list: i64, at: usize, typed: i64) -> Value {
        if typed == Type::DYNAMIC { self.field(code, &[list, at as i64]) } else { code.i64(typed) }
    }

    fn field(&self, code: &mut Code, position: &[i64]) -> Value {
        let insertion = |whole: Value| whole.defining_op(code)?.cast::<llvm::InsertValueOp>(code);
        let mut chain = std::iter::successors(insertion(self.value), |op| insertion(op.container(code))).take(SEARCHED);
        let held = |op: &llvm::InsertValueOp| op.attribute(code, "position").and_then(|held| held.as_dense_i64s(code));
        let nearest = chain.find(|op| held(op).is_some_and(|held| position.starts_with(held)));
        if let Some(op) = nearest.filter(|op| held(op) == Some(position)) {
            return op.value(code);
        }
        drop(chain);
        let member = |ty: Type, &index: &i64| llvm::member_type(code, ty, index as u64).expect("it has this field");
        let ty = position.iter().fold(self.value.ty(code), member);
        llvm::ExtractValueOp::build(code.builder(), ty, self.value, position).finish().res(code)
    }
}

/// Returns where each of so many fields goes.
fn positions(count: usize) -> impl Iterator<Item = Vec<i64>> {
    let rank = count.saturating_sub(3) as i64 / 2;
    let lists = [SIZES, STRIDES].into_iter().flat_map(move |list| (0..rank).map(move |at| vec![list, at]));
    [ALLOCATED, ALIGNED, OFFSET].into_iter().map(|index| vec![index]).chain(lists)
}

//! Spells each view of a buffer as a `memref.reinterpret_cast` with computed offset, sizes and strides.

use brogue::convert::{Conversion, Converter};
use brogue::{Builder, Op, Result, Rewrite, Type, TypeKind, Value};
use brogue_core_dialects::arith::CmpIPredicate;
use brogue_structured_dialects::Mixed;
use brogue_structured_dialects::memref::{self, Strides};

use super::Arithmetic;

pub(crate) fn with_view_patterns(conversion: Conversion<'_>) -> Conversion<'_> {
    conversion.for_op(subview).for_op(collapse).for_op(expand).for_op(transpose).for_op(reshape)
}

/// Where the elements of a view lie in `base`.
struct Parts {
    base: Value,
    offset: Mixed,
    sizes: Vec<Mixed>,
    strides: Vec<Mixed>,
}

/// Replaces an op that views its first operand. `change` turns the parts of that into those of the result.
fn restate(c: &mut Converter<'_>, op: Op, change: impl FnOnce(&mut Builder<'_>, &mut Parts)) -> Result<Rewrite> {
    let (source, ty) = (op.operands(c)[0], op.results(c)[0].ty(c));
    let (Some(from), Some(to)) = (Strides::of(c, source.ty(c)), Strides::of(c, ty)) else {
        return c.decline("its layout has no strides");
    };
    let mut parts = Parts::of(c, source, &from);
    change(c, &mut parts);
    Ok(Rewrite::Replace(vec![parts.view(c, ty, &to)]))
}

fn subview(c: &mut Converter<'_>, op: memref::SubViewOp) -> Result<Rewrite> {
    restate(c, op.op(), |b, parts| {
        let (slice, dropped) = (op.slice(b), op.dropped_dimensions(b));
        let strides = std::mem::take(&mut parts.strides);
        parts.sizes.clear();
        for (at, stride) in strides.into_iter().enumerate() {
            let skipped = b.times(slice.offsets[at], stride);
            parts.offset = b.plus(parts.offset, skipped);
            if !dropped[at] {
                parts.sizes.push(slice.sizes[at]);
                parts.strides.push(b.times(slice.strides[at], stride));
            }
        }
    })
}

fn collapse(c: &mut Converter<'_>, op: memref::CollapseShapeOp) -> Result<Rewrite> {
    restate(c, op.op(), |b, parts| {
        let groups = op.groups(b);
        let join = |group: std::ops::Range<usize>| {
            let (mut size, mut stride) = (Mixed::Static(1), None);
            for at in group {
                size = b.times(size, parts.sizes[at]);
                // The stride is that of the last dimension with more than one element.
                stride = Some(match (stride, parts.sizes[at]) {
                    (Some(outer), Mixed::Static(1)) => outer,
                    (Some(outer), Mixed::Dynamic(count)) if parts.strides[at] != Mixed::Static(1) => {
                        let (outer, own, one) = (b.value_of(outer), b.value_of(parts.strides[at]), b.index(1));
                        let is_single = b.cmpi(CmpIPredicate::Eq, count, one);
                        Mixed::Dynamic(b.select(is_single, outer, own))
                    }
                    _ => parts.strides[at],
                });
            }
            (size, stride.unwrap_or(Mixed::Static(1)))
        };
        (parts.sizes, parts.strides) = groups.into_iter().map(join).unzip();
    })
}

fn expand(c: &mut Converter<'_>, op: memref::ExpandShapeOp) -> Result<Rewrite> {
    restate(c, op.op(), |b, parts| {
        parts.sizes = Mixed::join(&op.static_output_shape(b), op.output_shape(b));
        let mut strides = vec![Mixed::Static(1); parts.sizes.len()];
        for (group, &stride) in op.groups(b).into_iter().zip(&parts.strides) {
            strides[group.clone()].copy_from_slice(&b.strides_of(&parts.sizes[group], stride));
        }
        parts.strides = strides;
    })
}

fn transpose(c: &mut Converter<'_>, op: memref::TransposeOp) -> Result<Rewrite> {
    restate(c, op.op(), |b, parts| {
        (parts.sizes, parts.strides) = op.order(b).into_iter().map(|at| (parts.sizes[at], parts.strides[at])).unzip();
    })
}

fn reshape(c: &mut Converter<'_>, op: memref::ReshapeOp) -> Result<Rewrite> {
    let (ty, shape) = (op.result(c).ty(c), op.shape(c));
    let (Some(typed), Some(layout)) = (ty.shape(c).map(<[i64]>::to_vec), Strides::of(c, ty)) else {
        return c.decline("its result has no rank");
    };
    let size = |(at, size)| {
        if size != Type::DYNAMIC {
            return Mixed::Static(size);
        }
        let at = c.index(at);
        let size = memref::LoadOp::build(c, shape).indices([at]).finish().result(c);
        Mixed::Dynamic(c.as_index(size))
    };
    let sizes: Vec<Mixed> = (0..).zip(typed).map(size).collect();
    let strides = c.strides_of(&sizes, Mixed::Static(1));
    let parts = Parts { base: op.source(c), offset: Mixed::Static(0), sizes, strides };
    Ok(Rewrite::Replace(vec![parts.view(c, ty, &layout)]))
}

impl Parts {
    fn of(b: &mut Builder<'_>, buffer: Value, layout: &Strides) -> Self {
        let TypeKind::MemRef { shape, element, memory_space, .. } = buffer.ty(b).kind(b).clone() else {
            unreachable!("only a ranked buffer has strides")
        };
        let base = b.intern_type(TypeKind::MemRef { shape: [].into(), element, layout: None, memory_space });
        let mut state = b.state(memref::ExtractStridedMetadataOp::NAME);
        state.operands.push(buffer);
        state.result_types = [base].into_iter().chain(vec![Type::INDEX; 1 + 2 * shape.len()]).collect();
        let results = b.create(&state).results(b);
        let typed = [layout.offset].into_iter().chain(shape.iter().copied()).chain(layout.strides.iter().copied());
        let item =
            |(number, &value)| if number == Type::DYNAMIC { Mixed::Dynamic(value) } else { Mixed::Static(number) };
        let all: Vec<Mixed> = typed.zip(&results[1..]).map(item).collect();
        let (sizes, strides) = all[1..].split_at(shape.len());
        Self { base: results[0], offset: all[0], sizes: sizes.into(), strides: strides.into() }
    }

    fn view(self, b: &mut Builder<'_>, ty: Type, layout: &Strides) -> Value {
        let shape = ty.shape(b).expect("a type with strides has a shape").to_vec();
        let lists =
            [(&[self.offset][..], &[layout.offset][..]), (&self.sizes, &shape), (&self.strides, &layout.strides)];
        // The op must hold each number that its type holds.
        let [offsets, sizes, strides] = lists.map(|(items, typed)| {
            let dynamic = items.iter().zip(typed).filter(|&(_, &number)| number == Type::DYNAMIC);
            (typed, dynamic.map(|(&item, _)| b.value_of(item)).collect::<Vec<Value>>())
        });
        let op = memref::ReinterpretCastOp::build(b, ty, self.base, offsets.0, sizes.0, strides.0);
        op.offsets(offsets.1).sizes(sizes.1).strides(strides.1).finish().result(b)
    }
}

//! The ops that read a buffer, view it, or write into one that they own.

use brogue::convert::{Conversion, ConversionPattern, Converter};
use brogue::{Builder, NamedAttribute, Op, Result, Rewrite, TypeKind, Value};
use brogue_structured_dialects::memref::{self, Strides};
use brogue_structured_dialects::{Mixed, Slice, scf, tensor};

use super::{for_each_index, load, shape_of, sizes_of, store};
use crate::structured::Arithmetic;

/// These have the same operands and attributes in both dialects.
const RENAMED: [(&str, &str); 7] = [
    (tensor::CastOp::NAME, memref::CastOp::NAME),
    (tensor::CollapseShapeOp::NAME, memref::CollapseShapeOp::NAME),
    (tensor::DimOp::NAME, memref::DimOp::NAME),
    (tensor::ExpandShapeOp::NAME, memref::ExpandShapeOp::NAME),
    (tensor::ExtractOp::NAME, memref::LoadOp::NAME),
    (tensor::RankOp::NAME, memref::RankOp::NAME),
    (tensor::ReshapeOp::NAME, memref::ReshapeOp::NAME),
];

pub(super) fn with_patterns(conversion: Conversion<'_>) -> Conversion<'_> {
    let renamed =
        RENAMED.map(|(from, to)| ConversionPattern::for_any(from, move |c, op| rename(c, op, to)).rooted_at(from));
    renamed
        .into_iter()
        .fold(conversion, Conversion::with)
        .for_op(|c, op: tensor::InsertOp| {
            let given = c.operands(op.op())?;
            store(c, given[0], given[1], &given[2..]);
            Ok(Rewrite::Replace(vec![given[1]]))
        })
        .for_op(|c, op: tensor::InsertSliceOp| Ok(Rewrite::Replace(vec![insert_slice(c, op.op(), op.slice(c))?])))
        .for_op(|c, op: tensor::ParallelInsertSliceOp| insert_slice(c, op.op(), op.slice(c)).map(|_| Rewrite::Erase))
        .for_op(scatter)
        .for_op(forall)
}

fn rename(c: &mut Converter<'_>, op: Op, name: &str) -> Result<Rewrite> {
    let mut state = c.state(name);
    (state.operands, state.result_types) = (c.operands(op)?, c.result_types(op)?);
    if name == memref::CastOp::NAME && state.operands[0].ty(c) == state.result_types[0] {
        return Ok(Rewrite::Replace(state.operands));
    }
    for NamedAttribute { name, value } in op.inherent_attributes(c).collect::<Vec<_>>() {
        let name = name.text(c).to_owned();
        state.set_attribute(c, name, value);
    }
    Ok(Rewrite::Replace(c.create(&state).results(c).to_vec()))
}

/// Copies the first operand into a slice of the second, and returns the buffer of that.
fn insert_slice(c: &mut Converter<'_>, op: Op, slice: Slice) -> Result<Value> {
    let given = c.operands(op)?;
    let place = view_of(c, given[1], &slice, given[0]);
    memref::CopyOp::build(c, given[0], place).finish();
    Ok(given[1])
}

/// Makes a view of part of a buffer, which leaves out the dimensions that `model` lacks.
pub(super) fn view_of(b: &mut Builder<'_>, whole: Value, slice: &Slice, model: Value) -> Value {
    let (shape, element) = (shape_of(b, model), whole.ty(b).element_type_or_self(b));
    let dropped = slice.dropped_dimensions(&shape).expect("a verified slice has its part's shape");
    let mut layout = Strides::contiguous(&shape_of(b, whole)).sliced(slice);
    layout.strides = layout.strides.iter().zip(dropped).filter(|&(_, goes)| !goes).map(|(&stride, _)| stride).collect();
    let layout = Some(layout.intern(b));
    let ty = b.intern_type(TypeKind::MemRef { shape: shape.into(), element, layout, memory_space: None });
    let [offsets, sizes, strides] = [&slice.offsets, &slice.sizes, &slice.strides].map(|list| Mixed::split(list));
    let op = memref::SubViewOp::build(b, ty, whole, offsets.0, sizes.0, strides.0);
    op.offsets(offsets.1).sizes(sizes.1).strides(strides.1).finish().result(b)
}

fn scatter(c: &mut Converter<'_>, op: tensor::ScatterOp) -> Result<Rewrite> {
    let (&[source, whole, list], picked) = (&c.operands(op.op())?[..], op.scatter_dims(c)) else {
        unreachable!("it has three operands")
    };
    let sizes = sizes_of(c, source);
    for_each_index(c, &sizes, false, |b, at| {
        let (value, place) = (load(b, source, at), places(b, whole, list, &picked, at));
        store(b, value, whole, &place);
    });
    Ok(Rewrite::Replace(vec![whole]))
}

/// Returns the indices in `whole` of the element `at` of what is gathered from it. `list` has those of `picked`.
pub(super) fn places(b: &mut Builder<'_>, whole: Value, list: Value, picked: &[i64], at: &[Value]) -> Vec<Value> {
    let (rank, (item, within)) = (shape_of(b, whole).len(), at.split_at(shape_of(b, list).len() - 1));
    let (keeps_all, mut within) = (within.len() == rank, within.iter().copied());
    let index = |dimension: i64| {
        let Some(position) = picked.iter().position(|&own| own == dimension) else {
            return within.next().expect("the part has each dimension that is not picked");
        };
        within.by_ref().take(keeps_all.into()).for_each(drop);
        let position = b.index(position as i64);
        let coordinate = load(b, list, &[item, &[position]].concat());
        b.as_index(coordinate)
    };
    (0..rank as i64).map(index).collect()
}

/// The turns write straight into the buffers of the outputs.
fn forall(c: &mut Converter<'_>, op: scf::ForallOp) -> Result<Rewrite> {
    let (buffers, body) = (c.values(op.outputs(c).to_vec())?, op.body(c));
    let first = body.arguments(c).len() - buffers.len();
    for (at, output) in op.outputs(c).to_vec().into_iter().enumerate().rev() {
        body.arguments(c)[first + at].replace_uses(c, output);
        body.erase_argument(c, first + at);
    }
    op.set_outputs(c, []);
    let mut state = op.to_state(c);
    state.result_types.clear();
    body.move_to_end(c, state.regions[0]);
    c.create(&state);
    Ok(Rewrite::Replace(buffers))
}

//! Gives each tensor a buffer whose elements lie row by row.
//!
//! `ownership` first adds the copies and frees that make every write in place safe. The patterns then only rename.

mod making;
mod ownership;
mod parts;
mod prepare;
pub mod usage;

use brogue::convert::{Conversion, TypeConverter};
use brogue::{Builder, Context, InsertPoint, Op, Result, Type, TypeKind, Value};
use brogue_core_dialects::func;
use brogue_structured_dialects::{Mixed, memref, scf};

use crate::structured::{Arithmetic, build_parallel, parallel_to_for};

/// `--bufferize`.
pub fn bufferize(cx: &mut Context, root: Op) -> Result<()> {
    prepare::run(cx, root);
    ownership::settle(cx, root)?;
    let types = TypeConverter::new().with(convert_type).keeping_only(|cx, ty| !is_tensor(cx, ty));
    let conversion = Conversion::new().types(types).retyping_control_flow().retyping(func::ConstantOp::NAME);
    let conversion = conversion.legal_if("*", |cx, op| !has_tensor(cx, op)).illegal("tensor");
    parts::with_patterns(making::with_patterns(conversion)).apply(cx, root)
}

/// Tells whether an op takes or gives a tensor.
fn has_tensor(cx: &Context, op: Op) -> bool {
    op.operands(cx).iter().chain(op.results(cx)).any(|value| is_tensor(cx, value.ty(cx)))
}

/// Tells whether an op has anything for this pass to do.
pub fn mentions_tensor(cx: &Context, op: Op) -> bool {
    let signature = op.cast::<func::FuncOp>(cx).and_then(|function| function.function_type(cx).as_function(cx));
    has_tensor(cx, op)
        || signature.is_some_and(|(inputs, results)| inputs.iter().chain(results).any(|&ty| is_tensor(cx, ty)))
}

fn is_tensor(cx: &Context, ty: Type) -> bool {
    matches!(ty.kind(cx), TypeKind::RankedTensor { .. } | TypeKind::UnrankedTensor(_))
}

fn convert_type(cx: &mut Context, types: &TypeConverter<'_>, ty: Type) -> Option<Type> {
    let TypeKind::Function(inputs, results) = ty.kind(cx).clone() else { return buffer_type(cx, ty) };
    let [inputs, results] =
        [inputs, results].map(|list| list.iter().map(|&ty| types.convert(cx, ty)).collect::<Option<Vec<Type>>>());
    Some(cx.function_type(&inputs?, &results?))
}

/// Returns the type of a tensor's buffer. One with an encoding, or with elements that no memref can hold, has none.
fn buffer_type(cx: &mut Context, tensor: Type) -> Option<Type> {
    let element = tensor.element_type(cx)?;
    let is_number = element.width(cx).is_some() || element == Type::INDEX;
    let is_held = is_number || matches!(element.kind(cx), TypeKind::Complex(_) | TypeKind::Vector { .. });
    match tensor.kind(cx).clone() {
        TypeKind::RankedTensor { shape, encoding: None, .. } if is_held => {
            Some(memref::memref_type(cx, &shape, element))
        }
        TypeKind::UnrankedTensor(_) if is_held => {
            Some(cx.intern_type(TypeKind::UnrankedMemRef { element, memory_space: None }))
        }
        _ => None,
    }
}

/// Returns the sizes of a ranked buffer.
fn sizes_of(b: &mut Builder<'_>, buffer: Value) -> Vec<Mixed> {
    let shape = shape_of(b, buffer);
    let size = |(at, size)| {
        if size != Type::DYNAMIC {
            return Mixed::Static(size);
        }
        let at = b.index(at);
        Mixed::Dynamic(memref::DimOp::build(b, buffer, at).finish().result(b))
    };
    (0..).zip(shape).map(size).collect()
}

fn shape_of(cx: &Context, ranked: Value) -> Vec<i64> {
    ranked.ty(cx).shape(cx).expect("only a ranked value is asked for its shape").to_vec()
}

/// Allocates a ranked buffer of type `ty`. Of `sizes`, it takes those that the type lacks.
fn allocate(b: &mut Builder<'_>, ty: Type, sizes: &[Mixed]) -> Value {
    let shape = ty.shape(b).unwrap_or_default().iter();
    let dynamic: Vec<Mixed> =
        shape.zip(sizes).filter(|&(&typed, _)| typed == Type::DYNAMIC).map(|(_, &size)| size).collect();
    let dynamic = b.values_of(&dynamic);
    memref::AllocOp::build(b, ty).dynamic_sizes(dynamic).finish().memref(b)
}

/// Runs `body` for all indices below `sizes`: in an `scf.parallel`, unless the turns must run in order.
fn for_each_index(b: &mut Builder<'_>, sizes: &[Mixed], in_order: bool, body: impl FnOnce(&mut Builder<'_>, &[Value])) {
    if sizes.is_empty() {
        return body(b, &[]);
    }
    let (zero, one, upper) = (b.index(0), b.index(1), b.values_of(sizes));
    let nest = build_parallel(b, [vec![zero; sizes.len()], upper, vec![one; sizes.len()]], &[]);
    let (block, indices) = (nest.body(b), nest.induction_variables(b).to_vec());
    let exit = scf::ReduceOp::build(&mut b.at(InsertPoint::End(block))).finish().op();
    body(&mut b.at(InsertPoint::Before(exit)), &indices);
    if in_order {
        parallel_to_for(b, nest);
        nest.erase(b);
    }
}

fn load(b: &mut Builder<'_>, buffer: Value, indices: &[Value]) -> Value {
    memref::LoadOp::build(b, buffer).indices(indices).finish().result(b)
}

fn store(b: &mut Builder<'_>, value: Value, buffer: Value, indices: &[Value]) {
    memref::StoreOp::build(b, value, buffer).indices(indices).finish();
}

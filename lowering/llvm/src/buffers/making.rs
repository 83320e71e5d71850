//! The ops whose result gets a new buffer.

use brogue::convert::{Conversion, ConversionPattern, Converter, cast};
use brogue::{Attribute, Block, Builder, Op, Result, Rewrite, Type, Value};
use brogue_core_dialects::arith::{self, CmpIPredicate};
use brogue_structured_dialects::{Mixed, Slice, memref, scf, tensor, ub};
use foldhash::HashMap;

use super::parts::{places, view_of};
use super::{allocate, for_each_index, is_tensor, load, shape_of, sizes_of, store};
use crate::code::Code;
use crate::structured::Arithmetic;

pub(super) fn with_patterns(conversion: Conversion<'_>) -> Conversion<'_> {
    let mut globals = HashMap::default();
    conversion
        .for_op(move |c, op| constant(c, op, &mut globals))
        .for_op(|c, op: tensor::EmptyOp| make_of_operands(c, op.op(), 0, |_, _, _| {}))
        .for_op(|c, op: ub::PoisonOp| match op.result(c).ty(c).element_count(c) {
            Some(_) => make_of_operands(c, op.op(), 0, |_, _, _| {}),
            None => c.decline("its size is not known"),
        })
        .for_op(|c, op: tensor::SplatOp| {
            make_of_operands(c, op.op(), 1, |b, new, sizes| {
                let value = op.input(b);
                for_each_index(b, sizes, false, |b, at| store(b, value, new, at));
            })
        })
        .for_op(|c, op: tensor::GenerateOp| {
            make_of_operands(c, op.op(), 0, |b, new, sizes| {
                let (body, in_order) = body_of(b, op.op());
                for_each_index(b, sizes, in_order, |b, at| {
                    let value = inline(b, body, at);
                    store(b, value, new, at);
                });
            })
        })
        .for_op(from_elements)
        .for_op(pad)
        .for_op(concatenate)
        .for_op(extract_slice)
        .for_op(gather)
        .for_op(bitcast)
        .with(ConversionPattern::for_any("an op of arith or math on each element", elementwise))
}

/// Replaces `op` with a new buffer of these sizes, which `fill` is given with all its sizes.
fn make(
    c: &mut Converter<'_>,
    op: Op,
    sizes: &[Mixed],
    fill: impl FnOnce(&mut Builder<'_>, Value, &[Mixed]),
) -> Result<Rewrite> {
    let ty = c.result_types(op)?[0];
    let new = allocate(c, ty, sizes);
    fill(c, new, sizes);
    Ok(Rewrite::Replace(vec![new]))
}

/// Does that for an op whose operands from `first` on are the sizes that its type lacks.
fn make_of_operands(
    c: &mut Converter<'_>,
    op: Op,
    first: usize,
    fill: impl FnOnce(&mut Builder<'_>, Value, &[Mixed]),
) -> Result<Rewrite> {
    let sizes = Mixed::join(&shape_of(c, op.results(c)[0]), &op.operands(c)[first..]);
    make(c, op, &sizes, fill)
}

/// Returns the block that computes an op's elements, and whether it has effects whose order could show.
fn body_of(b: &Builder<'_>, op: Op) -> (Block, bool) {
    let body = op.regions(b)[0].entry(b).expect("a verified op has its body");
    let only_reads =
        |op: Op| op.effects(b).is_some_and(|all| all.iter().all(|one| one.kind == brogue::EffectKind::Read));
    (body, !body.ops(b).all(only_reads))
}

/// Moves a block that ends in `tensor.yield` to the builder, and returns what it yields.
fn inline(b: &mut Builder<'_>, body: Block, arguments: &[Value]) -> Value {
    let (exit, point) = (body.last_op(b).expect("a verified block has a terminator"), b.point());
    body.inline_at(b, point, arguments);
    let yielded = exit.operands(b)[0];
    exit.erase(b);
    yielded
}

/// `globals` has the name of the global for each module and value.
fn constant(
    c: &mut Converter<'_>,
    op: arith::ConstantOp,
    globals: &mut HashMap<(Op, Attribute), String>,
) -> Result<Rewrite> {
    let (ty, value, code) = (c.result_types(op.op())?[0], op.value(c), &mut Code::before(c, op.op()));
    let name = globals.entry((code.module, value)).or_insert_with(|| {
        let name = code.fresh_name("__constant");
        let b = &mut code.module_end();
        memref::GlobalOp::build(b, &name, ty).sym_visibility("private").constant(true).initial_value(value).finish();
        name
    });
    Ok(Rewrite::Replace(vec![memref::GetGlobalOp::build(c, ty, &*name).finish().result(c)]))
}

fn from_elements(c: &mut Converter<'_>, op: tensor::FromElementsOp) -> Result<Rewrite> {
    let (shape, elements) = (shape_of(c, op.result(c)), op.elements(c).to_vec());
    make(c, op.op(), &[], |b, new, _| {
        for (mut rest, element) in (0..).zip(elements) {
            let mut indices = vec![element; shape.len()];
            for (index, size) in indices.iter_mut().zip(&shape).rev() {
                (*index, rest) = (b.index(rest % size), rest / size);
            }
            store(b, element, new, &indices);
        }
    })
}

fn pad(c: &mut Converter<'_>, op: tensor::PadOp) -> Result<Rewrite> {
    let (low, high) = (Mixed::join(&op.static_low(c), op.low(c)), Mixed::join(&op.static_high(c), op.high(c)));
    let source = c.value(op.source(c))?;
    let (inner, element) = (sizes_of(c, source), source.ty(c).element_type_or_self(c));
    let padded = |at: usize| [low[at], high[at]].into_iter().fold(inner[at], |size, more| c.plus(size, more));
    let sizes: Vec<Mixed> = (0..inner.len()).map(padded).collect();
    make(c, op.op(), &sizes, |b, new, sizes| {
        let ((body, in_order), low, inner) = (body_of(b, op.op()), b.values_of(&low), b.values_of(&inner));
        for_each_index(b, sizes, in_order, |b, at| {
            let (mut is_inside, mut moved) = (b.integer(Type::I1, 1), Vec::new());
            for ((&index, &low), &size) in at.iter().zip(&low).zip(&inner) {
                let index = b.subi(index, low);
                let is_within = b.cmpi(CmpIPredicate::Ult, index, size);
                is_inside = b.andi(is_inside, is_within);
                moved.push(index);
            }
            let choice = scf::IfOp::build_with(
                b,
                is_inside,
                &[element],
                |b| vec![load(b, source, &moved)],
                |b| vec![inline(b, body, at)],
            );
            let value = choice.results(b)[0];
            store(b, value, new, at);
        });
    })
}

fn concatenate(c: &mut Converter<'_>, op: tensor::ConcatOp) -> Result<Rewrite> {
    let (along, inputs) = (op.dim(c) as usize, c.operands(op.op())?);
    let parts: Vec<Vec<Mixed>> = inputs.iter().map(|&input| sizes_of(c, input)).collect();
    let (mut sizes, mut starts) = (parts[0].clone(), Vec::new());
    sizes[along] = parts.iter().fold(Mixed::Static(0), |start, part| {
        starts.push(start);
        c.plus(start, part[along])
    });
    make(c, op.op(), &sizes, |b, new, _| {
        for ((input, sizes), start) in inputs.into_iter().zip(parts).zip(starts) {
            let mut slice = Slice {
                offsets: vec![Mixed::Static(0); sizes.len()],
                strides: vec![Mixed::Static(1); sizes.len()],
                sizes,
            };
            slice.offsets[along] = start;
            let place = view_of(b, new, &slice, input);
            memref::CopyOp::build(b, input, place).finish();
        }
    })
}

fn extract_slice(c: &mut Converter<'_>, op: tensor::ExtractSliceOp) -> Result<Rewrite> {
    let (source, slice, result) = (c.value(op.source(c))?, op.slice(c), op.result(c));
    let part = view_of(c, source, &slice, result);
    let sizes = sizes_of(c, part);
    make(c, op.op(), &sizes, |b, new, _| _ = memref::CopyOp::build(b, part, new).finish())
}

fn gather(c: &mut Converter<'_>, op: tensor::GatherOp) -> Result<Rewrite> {
    let (source, list, picked) = (c.value(op.source(c))?, c.value(op.indices(c))?, op.gather_dims(c));
    let (mut sizes, whole) = (sizes_of(c, list), sizes_of(c, source));
    sizes.pop();
    let keeps_all = shape_of(c, op.result(c)).len() == sizes.len() + whole.len();
    sizes.extend((0..).zip(whole).filter_map(|(at, size)| {
        if picked.contains(&at) { keeps_all.then_some(Mixed::Static(1)) } else { Some(size) }
    }));
    make(c, op.op(), &sizes, |b, new, sizes| {
        for_each_index(b, sizes, false, |b, at| {
            let place = places(b, source, list, &picked, at);
            let value = load(b, source, &place);
            store(b, value, new, at);
        });
    })
}

fn bitcast(c: &mut Converter<'_>, op: tensor::BitcastOp) -> Result<Rewrite> {
    map_elements(c, op.op(), |b, given, types| {
        // arith has no integers with a sign.
        let [from, to] =
            [given[0].ty(b), types[0]].map(|ty| ty.as_integer(b).map_or(ty, |(width, _)| b.integer_type(width)));
        let plain = cast(b, given[0], from);
        let bits = arith::BitcastOp::build(b, to, plain).finish().out(b);
        vec![cast(b, bits, types[0])]
    })
}

fn elementwise(c: &mut Converter<'_>, op: Op) -> Result<Rewrite> {
    if !matches!(op.dialect(c), "arith" | "math") || op.operands(c).is_empty() {
        return Ok(Rewrite::Unchanged);
    }
    map_elements(c, op, |b, given, types| {
        let mut state = op.to_state(b);
        (state.operands, state.result_types) = (given, types.into());
        b.create(&state).results(b).to_vec()
    })
}

/// Replaces an op whose operands and results have one shape. `scalar` is given their elements and element types.
fn map_elements(
    c: &mut Converter<'_>,
    op: Op,
    scalar: impl FnOnce(&mut Builder<'_>, Vec<Value>, &[Type]) -> Vec<Value>,
) -> Result<Rewrite> {
    let is_ranked_tensor = |value: &Value| is_tensor(c, value.ty(c)) && value.ty(c).shape(c).is_some();
    if !op.operands(c).iter().chain(op.results(c)).all(is_ranked_tensor) {
        return c.decline("not all of its operands and results are tensors with a rank");
    }
    let (operands, types) = (c.operands(op)?, c.result_types(op)?);
    let sizes = sizes_of(c, operands[0]);
    let results: Vec<Value> = types.iter().map(|&ty| allocate(c, ty, &sizes)).collect();
    let elements: Vec<Type> = types.iter().map(|ty| ty.element_type_or_self(c)).collect();
    for_each_index(c, &sizes, false, |b, at| {
        let given = operands.iter().map(|&operand| load(b, operand, at)).collect();
        scalar(b, given, &elements).into_iter().zip(&results).for_each(|(value, &result)| store(b, value, result, at));
    });
    Ok(Rewrite::Replace(results))
}

//! Turns the affine dialect into scf, memref and arith.

use brogue::convert::{Conversion, Converter, cast};
use brogue::{
    AffineExpr, AffineExprKind, AffineOperator, Attribute, Builder, Context, InsertPoint, Op, Result, Rewrite, Type,
    Value,
};
use brogue_core_dialects::arith::CmpIPredicate;
use brogue_structured_dialects::memref::AtomicRMWKind;
use brogue_structured_dialects::{Mixed, affine, memref, scf};
use brogue_support::with_stack;
use foldhash::HashMap;

use super::division::{ceil_divide, floor_divide, modulo};
use super::{Arithmetic, build_parallel, combine, neutral};

/// `--lower-affine`.
pub fn lower_affine(cx: &mut Context, root: Op) -> Result<()> {
    let conversion = Conversion::new().illegal("affine").for_op(lower_for).for_op(lower_if).for_op(lower_parallel);
    conversion
        .for_op(|c, op: affine::AffineApplyOp| Ok(Rewrite::Replace(apply_own(c, op.op(), 0))))
        .for_op(|c, op: affine::AffineMinOp| {
            let values = apply_own(c, op.op(), 0);
            Ok(Rewrite::Replace(vec![least(c, &values)]))
        })
        .for_op(|c, op: affine::AffineMaxOp| {
            let values = apply_own(c, op.op(), 0);
            Ok(Rewrite::Replace(vec![greatest(c, &values)]))
        })
        .for_op(|c, op: affine::AffineLoadOp| {
            let (buffer, indices) = (op.memref(c), apply_own(c, op.op(), 1));
            Ok(Rewrite::Replace(vec![memref::LoadOp::build(c, buffer).indices(indices).finish().result(c)]))
        })
        .for_op(|c, op: affine::AffineStoreOp| {
            let (value, buffer, indices) = (op.value(c), op.memref(c), apply_own(c, op.op(), 2));
            memref::StoreOp::build(c, value, buffer).indices(indices).finish();
            Ok(Rewrite::Erase)
        })
        .for_op(|c, op: affine::AffinePrefetchOp| {
            let (buffer, indices) = (op.memref(c), apply_own(c, op.op(), 1));
            let (is_write, locality, is_data) = (op.is_write(c), op.locality_hint(c), op.is_data_cache(c));
            memref::PrefetchOp::build(c, buffer, is_write, locality, is_data).indices(indices).finish();
            Ok(Rewrite::Erase)
        })
        .for_op(|c, op: affine::AffineYieldOp| {
            let values = op.op().operands(c).to_vec();
            scf::YieldOp::build(c).results(values).finish();
            Ok(Rewrite::Erase)
        })
        .for_op(linearize)
        .for_op(delinearize)
        .apply(cx, root)
}

fn lower_for(c: &mut Converter<'_>, op: affine::AffineForOp) -> Result<Rewrite> {
    let lower = (op.lower_bound_map(c), op.lower_bound_operands(c).to_vec());
    let upper = (op.upper_bound_map(c), op.upper_bound_operands(c).to_vec());
    let [lower, upper] = [lower, upper].map(|(map, operands)| apply(c, map, &operands));
    let (lower, upper, step) = (greatest(c, &lower), least(c, &upper), op.step(c));
    let (step, inits, types) = (c.index(step), op.inits(c).to_vec(), c.result_types(op.op())?);
    let new = scf::ForOp::build(c, lower, upper, step).init_args(inits).results(types).finish();
    Ok(with_regions_of(c, new.op(), op.op()))
}

fn lower_if(c: &mut Converter<'_>, op: affine::AffineIfOp) -> Result<Rewrite> {
    let set = op.condition(c).as_integer_set(c).expect("a verified condition is a set").clone();
    let operands = op.op().operands(c).to_vec();
    let (mut inputs, zero, mut holds) = (Inputs::new(&operands, set.dimensions), c.index(0), None);
    for &(expression, is_equality) in &set.constraints {
        let value = inputs.evaluate(c, expression);
        let test = c.cmpi(if is_equality { CmpIPredicate::Eq } else { CmpIPredicate::Sge }, value, zero);
        holds = Some(holds.map_or(test, |so_far| c.andi(so_far, test)));
    }
    let (condition, types) = (holds.unwrap_or_else(|| c.integer(Type::I1, 1)), c.result_types(op.op())?);
    let new = scf::IfOp::build(c, condition).results(types).finish();
    Ok(with_regions_of(c, new.op(), op.op()))
}

fn with_regions_of(cx: &mut Context, new: Op, old: Op) -> Rewrite {
    for index in 0..old.regions(cx).len() {
        new.regions(cx)[index].take_blocks(cx, old.regions(cx)[index]);
    }
    Rewrite::Replace(new.results(cx).to_vec())
}

fn lower_parallel(c: &mut Converter<'_>, op: affine::AffineParallelOp) -> Result<Rewrite> {
    let (kinds, mut types, body) = (op.reduction_kinds(c), c.result_types(op.op())?, op.body(c));
    // `mins` and its kin ask for integers with a sign, which arith lacks.
    types.iter_mut().for_each(|ty| *ty = ty.as_integer(c).map_or(*ty, |(width, _)| c.integer_type(width)));
    let mut inits = Vec::new();
    for (&kind, &ty) in kinds.iter().zip(&types) {
        // A sum of nothing is the positive zero.
        let is_sum = kind == AtomicRMWKind::Addf && ty.element_type_or_self(c).is_float(c);
        let init = if is_sum { Some(c.float(ty, 0.0)) } else { neutral(c, kind, ty) };
        inits.push(init.ok_or_else(|| op.error(c, format_args!("has no value to start its `{kind}` reduction from")))?);
    }
    let exit = body.last_op(c).expect("a verified block has a terminator");
    if body.arguments(c).is_empty() {
        let results = exit.operands(c).to_vec();
        exit.erase(c);
        body.inline_at(c, InsertPoint::Before(op.op()), &[]);
        return Ok(Rewrite::Replace(results));
    }

    let [lower, upper] = op.bound_operands(c).map(<[Value]>::to_vec);
    let lower = (op.lower_bounds_map(c), op.lower_bounds_groups(c), lower, greatest as Extreme);
    let upper = (op.upper_bounds_map(c), op.upper_bounds_groups(c), upper, least as Extreme);
    let [lower, upper] = [lower, upper].map(|(map, groups, operands, extreme)| {
        let (values, sizes) = (apply(c, map, &operands), groups.as_dense_integers(c).into_iter().flatten());
        let mut rest = &values[..];
        let groups: Vec<&[Value]> = sizes.filter_map(|size| rest.split_off(..size as usize)).collect();
        groups.into_iter().map(|group| extreme(c, group)).collect()
    });
    let steps: Vec<Mixed> = op.steps(c).iter().filter_map(|step| step.as_i64(c)).map(Mixed::Static).collect();
    let steps = c.values_of(&steps);
    let new = build_parallel(c, [lower, upper, steps], &inits);
    let (block, counters) = (new.body(c), new.induction_variables(c).to_vec());
    body.inline_at(c, InsertPoint::End(block), &counters);

    let at_exit = &mut Builder::before(c, exit);
    let yielded: Vec<Value> = (0..types.len()).map(|at| cast(at_exit, exit.operands(at_exit)[at], types[at])).collect();
    exit.erase(c);
    let reduce =
        scf::ReduceOp::build(&mut c.at(InsertPoint::End(block))).reductions(kinds.len()).operands(yielded).finish();
    for (at, (&kind, &ty)) in kinds.iter().zip(&types).enumerate() {
        let block = reduce.reductions(c)[at].add_block(c, &[ty, ty]);
        let (left, right) = (block.arguments(c)[0], block.arguments(c)[1]);
        let inside = &mut c.at(InsertPoint::End(block));
        let combined = combine(inside, kind, left, right);
        scf::ReduceReturnOp::build(inside, combined).finish();
    }
    Ok(Rewrite::Replace(new.op().results(c).to_vec()))
}

fn linearize(c: &mut Converter<'_>, op: affine::AffineLinearizeIndexOp) -> Result<Rewrite> {
    let (digits, basis) = (op.multi_index(c).to_vec(), op.basis(c));
    // The size of the first digit, if it is given, counts for nothing.
    let sizes = [Mixed::Static(0)].into_iter().chain(basis[basis.len() + 1 - digits.len().max(1)..].iter().copied());
    let number = digits.into_iter().zip(sizes).fold(Mixed::Static(0), |number, (digit, size)| {
        let shifted = c.times(number, size);
        c.plus(shifted, Mixed::Dynamic(digit))
    });
    Ok(Rewrite::Replace(vec![c.value_of(number)]))
}

fn delinearize(c: &mut Converter<'_>, op: affine::AffineDelinearizeIndexOp) -> Result<Rewrite> {
    let (mut rest, basis, count) = (op.linear_index(c), op.basis(c), op.op().results(c).len());
    let mut digits = vec![rest; count];
    for (digit, &size) in digits.iter_mut().skip(1).rev().zip(basis.iter().rev()) {
        let size = c.value_of(size);
        (*digit, rest) = (modulo(c, rest, size), floor_divide(c, rest, size));
    }
    digits.iter_mut().take(1).for_each(|first| *first = rest);
    Ok(Rewrite::Replace(digits))
}

type Extreme = fn(&mut Builder<'_>, &[Value]) -> Value;

fn least(b: &mut Builder<'_>, values: &[Value]) -> Value {
    values.iter().copied().reduce(|left, right| b.minsi(left, right)).unwrap_or_else(|| b.index(i64::MAX))
}

fn greatest(b: &mut Builder<'_>, values: &[Value]) -> Value {
    values.iter().copied().reduce(|left, right| b.maxsi(left, right)).unwrap_or_else(|| b.index(i64::MIN))
}

/// Applies an op's `map` to its operands from `first` on.
fn apply_own(b: &mut Builder<'_>, op: Op, first: usize) -> Vec<Value> {
    let (map, operands) = (op.attribute(b, "map").expect("the op has a map"), op.operands(b)[first..].to_vec());
    apply(b, map, &operands)
}

fn apply(b: &mut Builder<'_>, map: Attribute, operands: &[Value]) -> Vec<Value> {
    let map = map.as_affine_map(b).expect("a verified op has a map here").clone();
    let mut inputs = Inputs::new(operands, map.dimensions);
    map.results.iter().map(|&result| inputs.evaluate(b, result)).collect()
}

/// The operands of a map or set, and what has been computed from them.
struct Inputs<'a> {
    operands: &'a [Value],
    first_symbol: usize,
    computed: HashMap<AffineExpr, Value>,
}

impl<'a> Inputs<'a> {
    fn new(operands: &'a [Value], dimensions: u32) -> Self {
        Self { operands, first_symbol: dimensions as usize, computed: HashMap::default() }
    }

    fn evaluate(&mut self, b: &mut Builder<'_>, expression: AffineExpr) -> Value {
        if let Some(&value) = self.computed.get(&expression) {
            return value;
        }
        let value = match expression.kind(b) {
            AffineExprKind::Dimension(at) => return self.operands[at as usize],
            AffineExprKind::Symbol(at) => return self.operands[self.first_symbol + at as usize],
            AffineExprKind::Constant(number) => b.index(number),
            AffineExprKind::Binary(operator, left, right) => {
                let [left, right] = [left, right].map(|side| with_stack(|| self.evaluate(b, side)));
                match operator {
                    AffineOperator::Add => b.addi(left, right),
                    AffineOperator::Mul => b.muli(left, right),
                    AffineOperator::Mod => modulo(b, left, right),
                    AffineOperator::FloorDiv => floor_divide(b, left, right),
                    AffineOperator::CeilDiv => ceil_divide(b, left, right),
                    _ => unreachable!("the runtime has no other operator"),
                }
            }
            _ => unreachable!("the runtime has no other kind of expression"),
        };
        self.computed.insert(expression, value);
        value
    }
}

//! `scf.parallel`: how it is made, and how it becomes loops that run in order.

use brogue::convert::{Conversion, Converter};
use brogue::{Block, Builder, Context, InsertPoint, Op, Result, Rewrite, Type, Value};
use brogue_structured_dialects::scf::{self, ForallOp, ParallelOp};

use super::Arithmetic;

/// Makes a loop with these lower bounds, upper bounds and steps, and a body with no ops.
pub fn build_parallel(b: &mut Builder<'_>, [lower, upper, steps]: [Vec<Value>; 3], inits: &[Value]) -> ParallelOp {
    let (counters, results) = (vec![Type::INDEX; steps.len()], inits.iter().map(|init| init.ty(b)).collect::<Vec<_>>());
    let op = ParallelOp::build(b).lower_bound(lower).upper_bound(upper).step(steps).init_vals(inits).results(results);
    let op = op.finish();
    op.region(b).add_block(b, &counters);
    op
}

/// `--scf-forall-to-parallel`.
pub fn loops_from_forall(cx: &mut Context, root: Op) -> Result<()> {
    Conversion::new().illegal(ForallOp::NAME).for_op(forall_to_parallel).apply(cx, root)
}

pub fn forall_to_parallel(c: &mut Converter<'_>, op: ForallOp) -> Result<Rewrite> {
    if !op.outputs(c).is_empty() {
        return c.decline("it makes tensors, which `--bufferize` gives buffers");
    }
    let (body, bounds) = (op.body(c), op.bounds(c).map(|list| c.values_of(&list)));
    terminator(c, body).erase(c);
    if body.arguments(c).is_empty() {
        body.inline_at(c, InsertPoint::Before(op.op()), &[]);
        return Ok(Rewrite::Erase);
    }
    let new = build_parallel(c, bounds, &[]).body(c);
    let counters = new.arguments(c).to_vec();
    body.inline_at(c, InsertPoint::End(new), &counters);
    scf::ReduceOp::build(&mut c.at(InsertPoint::End(new))).finish();
    Ok(Rewrite::Erase)
}

/// Makes a nest of `scf.for`, with the first counter outermost, and returns its results.
pub fn parallel_to_for(b: &mut Builder<'_>, op: ParallelOp) -> Vec<Value> {
    let (reduce, body) = (op.reduce(b), op.body(b));
    let (mut counters, mut carried, mut outermost) = (Vec::new(), op.init_vals(b).to_vec(), None);
    let mut exit = op.op();
    for at in 0..op.step(b).len() {
        let (lower, upper, step) = (op.lower_bound(b)[at], op.upper_bound(b)[at], op.step(b)[at]);
        let inside = &mut b.at(InsertPoint::Before(exit));
        let inner = scf::ForOp::build_with(inside, lower, upper, step, &carried, |_, _, carried| carried.to_vec());
        let results = inner.op().results(b).to_vec();
        if outermost.is_some() {
            exit.set_operands(b, &results)
        } else {
            outermost = Some(results)
        }
        let block = inner.region(b).entry(b).expect("it was built with a body");
        counters.push(block.arguments(b)[0]);
        (carried, exit) = (block.arguments(b)[1..].to_vec(), terminator(b, block));
    }
    body.inline_at(b, InsertPoint::Before(exit), &counters);
    for (at, so_far) in carried.into_iter().enumerate() {
        let block = reduce.reductions(b)[at].entry(b).expect("a verified reduction has a block");
        let (given, end) = (reduce.op().operands(b)[at], terminator(b, block));
        block.inline_at(b, InsertPoint::Before(exit), &[so_far, given]);
        let combined = end.operands(b)[0];
        exit.set_operand(b, at, combined);
        end.erase(b);
    }
    reduce.erase(b);
    outermost.expect("a verified loop has a counter")
}

fn terminator(cx: &Context, block: Block) -> Op {
    block.last_op(cx).expect("a verified block has a terminator")
}

//! Turns the regions of scf into blocks and branches.

use brogue::convert::{Conversion, Converter};
use brogue::spec::Traits;
use brogue::{Block, Builder, Context, InsertPoint, Op, Region, Result, Rewrite, Type, Value};
use brogue_core_dialects::arith::{self, CmpIPredicate, IntegerOverflowFlags};
use brogue_core_dialects::{cf, llvm};
use brogue_structured_dialects::{memref, scf};

use super::{Arithmetic, forall_to_parallel, parallel_to_for};

/// `--convert-scf-to-cf`.
pub fn convert_scf_to_cf(cx: &mut Context, root: Op) -> Result<()> {
    let holds_no_scf = |cx: &Context, op: Op| op.nested_ops(cx).all(|inner| inner.dialect(cx) != "scf");
    Conversion::new()
        .illegal("scf")
        .backwards()
        .for_op(lower_for)
        .for_op(lower_if)
        .for_op(lower_while)
        .for_op(lower_switch)
        .for_op(lower_execute_region)
        .for_op(|c, op| Ok(Rewrite::Replace(parallel_to_for(c, op))))
        .for_op(forall_to_parallel)
        // Its region may have only one block.
        .legal_if(memref::AllocaScopeOp::NAME, holds_no_scf)
        .for_op(inline_alloca_scope)
        .apply(cx, root)
}

fn lower_for(c: &mut Converter<'_>, op: scf::ForOp) -> Result<Rewrite> {
    let (head, tail) = split(c, op.op(), false)?;
    let body = op.region(c).entry(c).expect("a verified loop has a body");
    let header = c.create_block();
    header.move_before(c, tail);
    for index in 0..body.arguments(c).len() {
        let old = body.arguments(c)[index];
        let (ty, location) = (old.ty(c), old.location(c));
        let new = header.add_argument(c, ty, location);
        old.replace_uses(c, new);
    }
    (0..body.arguments(c).len()).rev().for_each(|index| body.erase_argument(c, index));

    let (counter, upper, step) = (header.arguments(c)[0], op.upper_bound(c), op.step(c));
    let (start, is_unsigned) = ([&[op.lower_bound(c)], op.init_args(c)].concat(), op.unsigned_cmp(c));
    jump(&mut c.at(InsertPoint::End(head)), header, &start);
    let test = &mut c.at(InsertPoint::End(header));
    let goes_on = test.cmpi(if is_unsigned { CmpIPredicate::Ult } else { CmpIPredicate::Slt }, counter, upper);
    cf::CondBranchOp::build(test, goes_on, body, tail).finish();

    // LLVM counts the turns of a loop with a longer step only if the counter cannot wrap.
    let cannot_wrap = counter.ty(c) == Type::INDEX && !is_unsigned;
    let flags = if cannot_wrap { IntegerOverflowFlags::NSW } else { IntegerOverflowFlags::NONE };
    let region = op.region(c);
    splice(c, region, tail, |b, yielded| {
        let next = arith::AddIOp::build(b, counter, step).overflow_flags(flags).finish().result(b);
        jump(b, header, &[&[next], yielded].concat());
    });
    Ok(Rewrite::Replace(header.arguments(c)[1..].to_vec()))
}

fn lower_if(c: &mut Converter<'_>, op: scf::IfOp) -> Result<Rewrite> {
    let condition = op.condition(c);
    lower_choice(c, op.op(), |b, entries| _ = cf::CondBranchOp::build(b, condition, entries[0], entries[1]).finish())
}

fn lower_switch(c: &mut Converter<'_>, op: scf::IndexSwitchOp) -> Result<Rewrite> {
    let (number, cases) = (op.arg(c), op.cases(c));
    lower_choice(c, op.op(), |b, entries| {
        let flag = arith::IndexCastOp::build(b, Type::I64, number).finish().out(b);
        let values = (!cases.is_empty()).then(|| {
            let ty = b.vector_type(&[cases.len() as i64], Type::I64);
            b.dense_integers(ty, &cases)
        });
        let switch = cf::SwitchOp::build(b, flag, entries[0], &entries[1..]).case_values(values);
        switch.case_operands(vec![[]; cases.len()]).finish();
    })
}

fn lower_execute_region(c: &mut Converter<'_>, op: scf::ExecuteRegionOp) -> Result<Rewrite> {
    lower_choice(c, op.op(), |b, entries| jump(b, entries[0], &[]))
}

/// Lowers an op that runs one of its regions. `enter` branches to where one of them starts.
fn lower_choice(c: &mut Converter<'_>, op: Op, enter: impl FnOnce(&mut Builder<'_>, &[Block])) -> Result<Rewrite> {
    let (head, tail) = split(c, op, true)?;
    let regions = op.regions(c).to_vec();
    let entries: Vec<Block> = regions.iter().map(|region| region.entry(c).unwrap_or(tail)).collect();
    for region in regions {
        splice(c, region, tail, |b, yielded| jump(b, tail, yielded));
    }
    enter(&mut c.at(InsertPoint::End(head)), &entries);
    Ok(Rewrite::Replace(tail.arguments(c).to_vec()))
}

fn lower_while(c: &mut Converter<'_>, op: scf::WhileOp) -> Result<Rewrite> {
    let (head, tail) = split(c, op.op(), true)?;
    let (regions, inits) = ([op.before(c), op.after(c)], op.inits(c).to_vec());
    let [before, after] = regions.map(|region| region.entry(c).expect("a verified loop has both blocks"));
    jump(&mut c.at(InsertPoint::End(head)), before, &inits);
    splice(c, regions[0], tail, |b, given| {
        let branch = cf::CondBranchOp::build(b, given[0], after, tail);
        branch.true_dest_operands(&given[1..]).false_dest_operands(&given[1..]).finish();
    });
    splice(c, regions[1], tail, |b, yielded| jump(b, before, yielded));
    Ok(Rewrite::Replace(tail.arguments(c).to_vec()))
}

/// Puts the body between LLVM's intrinsics that remember the stack and go back to it.
pub fn inline_alloca_scope(c: &mut Converter<'_>, op: memref::AllocaScopeOp) -> Result<Rewrite> {
    let (body, pointer) = (op.body_region(c).entry(c).expect("a verified scope has a body"), llvm::pointer_type(c));
    let exit = body.last_op(c).expect("a verified block has a terminator");
    let results = exit.operands(c).to_vec();
    exit.erase(c);
    let top = llvm::StackSaveOp::build(c, pointer).finish().res(c);
    body.inline_at(c, InsertPoint::Before(op.op()), &[]);
    llvm::StackRestoreOp::build(c, top).finish();
    Ok(Rewrite::Replace(results))
}

/// Cuts the block before `op`, and returns both parts. The second may get an argument for each result.
fn split(b: &mut Builder<'_>, op: Op, takes_results: bool) -> Result<(Block, Block)> {
    if let Some(holder) =
        op.parent(b).filter(|holder| holder.has_trait(b, Traits::SINGLE_BLOCK) && holder.dialect(b) != "scf")
    {
        return Err(
            op.error(b, format_args!("cannot become branches inside '{}', which has only one block", holder.name(b)))
        );
    }
    let (head, location) = (op.block(b).expect("a converted op is in a block"), b.location());
    let tail = head.split_before(b, op);
    for index in 0..if takes_results { op.results(b).len() } else { 0 } {
        let ty = op.results(b)[index].ty(b);
        tail.add_argument(b, ty, location);
    }
    Ok((head, tail))
}

/// Moves the blocks of a region before `next`. `leave` makes a branch from the operands of each op that left it.
fn splice(cx: &mut Context, region: Region, next: Block, mut leave: impl FnMut(&mut Builder<'_>, &[Value])) {
    while let Some(block) = region.entry(cx) {
        block.move_before(cx, next);
        if let Some(exit) = block.last_op(cx).filter(|&op| op.is::<scf::YieldOp>(cx) || op.is::<scf::ConditionOp>(cx)) {
            let operands = exit.operands(cx).to_vec();
            leave(&mut Builder::before(cx, exit), &operands);
            exit.erase(cx);
        }
    }
}

fn jump(b: &mut Builder<'_>, to: Block, arguments: &[Value]) {
    cf::BranchOp::build(b, to).dest_operands(arguments).finish();
}

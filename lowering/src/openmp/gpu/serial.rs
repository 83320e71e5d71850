//! Runs the code outside a kernel's parallel regions on the first lane.
//!
//! That code becomes a coroutine, which stops at each parallel region. All lanes run this loop, and so they meet at
//! the same barriers, as lanes that move in lockstep must:
//!
//! ```text
//! loop {
//!     if lane == 0 { go on from the last region to the next, and store its number, or 0 at the end }
//!     barrier
//!     if the number is 0 { return }
//!     run that region
//!     barrier
//! }
//! ```

use brogue::{Block, Context, InsertPoint, Op, Region, Result, Type, Use, Value};
use brogue_devices::gpu::machine::Register;
use brogue_dialects::llvm;

use super::lanes::{Lanes, Threads};
use super::sharing;
use crate::code::Code;
use crate::openmp::team::Team;
use crate::outline::is_portable;

/// Rewrites the kernel's `body`, whose parallel regions are `forks`.
pub(super) fn lower(cx: &mut Context, body: Region, forks: &[(Op, Threads)], lanes: Lanes) -> Result<()> {
    let machine = lanes.machine;
    let ops: Vec<Op> = forks.iter().map(|&(op, _)| op).collect();
    sharing::share_variables(cx, body, &ops, machine)?;
    let (prologue, leave) = split_prologue(cx, body);
    let mut resumptions = prologue.successors(cx).to_vec();
    for &fork in &ops {
        sharing::share_values(&mut Code::before(cx, fork), fork, prologue, machine);
        let next = fork.next(cx).expect("a terminator follows the region");
        resumptions.push(Code::before(cx, next).split().1);
    }
    keep_values_on_stack(cx, body, prologue);

    let exits: Vec<Op> = body.ops(cx).filter(|op| op.is::<llvm::ReturnOp>(cx)).collect();
    let code = &mut Code::before(cx, leave);
    let (chosen, lane) = (machine.shared(code, "__brogue_region", Type::I32), machine.read(code, Register::Lane));
    let (is_first, none) = (code.equal(lane, 0), code.int(Type::I32, 0));
    let head = code.new_block(resumptions[0], &[Type::I32]);
    let resume = code.new_block(resumptions[0], &[]);
    let meet = body.add_block(code, &[]);
    code.jump(prologue, head, &[none]);
    code.branch(head, is_first, resume, meet);
    switch(code, resume, head.arguments(code)[0], &resumptions);

    let pause = |code: &mut Code, at: Op, number: i64| {
        code.at(InsertPoint::Before(at), |code| {
            let number = code.int(Type::I32, number);
            code.store(number, chosen);
        });
        code.jump(at.block(code).expect("it is in the kernel"), meet, &[]);
        at.erase(code);
    };
    let mut regions = Vec::new();
    for (&(fork, threads), number) in forks.iter().zip(1..) {
        let block = body.add_block(code, &[]);
        let (last, done) = code.write_open(block, |code| {
            run_region(code, fork, Lanes { threads, ..lanes });
            code.int(Type::I32, number)
        });
        code.jump(last, head, &[done]);
        pause(code, fork, number);
        regions.push(block);
    }
    for exit in exits {
        pause(code, exit, 0);
    }
    let end = body.add_block(code, &[]);
    llvm::ReturnOp::build(&mut code.builder().at(InsertPoint::End(end))).finish();
    let (_, number) = code.write_open(meet, |code| {
        machine.barrier(code);
        code.load(Type::I32, chosen)
    });
    switch(code, meet, number, &[&[end], &regions[..]].concat());
    leave.erase(cx);
    Ok(())
}

/// Writes a parallel region at the cursor, for every lane of the block, and the barrier that ends it.
fn run_region(code: &mut Code, fork: Op, lanes: Lanes) {
    let (machine, region) = (lanes.machine, fork.regions(code)[0]);
    if lanes.threads == Threads::Block {
        code.inline(region, &[]);
        return lanes.barrier(code);
    }
    let has_ended = |code: &mut Code| machine.shared(code, "__brogue_region_ended", Type::I32);
    let set = |code: &mut Code, value: i64| {
        let (value, address) = (code.int(Type::I32, value), has_ended(code));
        code.store(value, address);
    };
    code.at(InsertPoint::Before(fork), |code| set(code, 0));
    let thread = lanes.thread(code);
    let is_member = code.less(thread.index, thread.count);
    let work = |code: &mut Code| {
        code.inline(region, &[]);
        lanes.on_first_thread(code, |code| set(code, 1));
        lanes.barrier(code);
    };
    code.either(is_member, work, |code| {
        // A lane in lockstep with a member comes to each barrier along with it.
        let is_apart = machine.lockstep_width(code).map(|width| {
            let place = code.urem(thread.index, width);
            let leader = code.sub(thread.index, place);
            code.compare(leader, llvm::ICmpPredicate::Sge, thread.count)
        });
        code.when_allowed(is_apart, |code| {
            code.repeat_until(|code| {
                machine.barrier(code);
                let address = has_ended(code);
                let ended = code.load(Type::I32, address);
                machine.barrier(code);
                code.differ(ended, 0)
            });
        });
    });
}

/// Leaves in the entry block only what every lane can compute for itself. Returns it, and the jump that ends it.
fn split_prologue(cx: &mut Context, body: Region) -> (Block, Op) {
    let ops: Vec<Op> = body.ops(cx).collect();
    let mut code = Code::before(cx, ops[0]);
    let (prologue, start) = code.split();
    let leave = code.jump(prologue, start, &[]);
    for op in ops {
        let is_at_hand = op.operands(cx).iter().all(|operand| operand.block(cx) == Some(prologue));
        if is_at_hand && (is_portable(cx, op) || op.is::<llvm::AllocaOp>(cx)) {
            op.move_to(cx, InsertPoint::Before(leave));
        }
    }
    (prologue, leave)
}

/// Passes each value from block to block through the stack, since the coroutine resumes in the middle of its code.
/// LLVM puts them back in registers.
fn keep_values_on_stack(cx: &mut Context, body: Region, prologue: Block) {
    for block in body.blocks(cx).filter(|&block| block != prologue).collect::<Vec<Block>>() {
        let results = block.ops(cx).flat_map(|op| op.results(cx));
        for value in block.arguments(cx).iter().chain(results).copied().collect::<Vec<Value>>() {
            let uses: Vec<Use> = value.uses(cx).filter(|found| found.op.block(cx) != Some(block)).collect();
            let after = value.defining_op(cx).map_or(block.first_op(cx), |op| op.next(cx));
            let Some(after) = after.filter(|_| !uses.is_empty()) else { continue };
            let mut code = Code::before(cx, after);
            let slot = code.spill(value);
            for found in uses {
                code.move_before(found.op);
                let loaded = code.load(value.ty(&code), slot);
                found.op.set_operand(&mut code, found.index, loaded);
            }
        }
    }
}

/// Ends `from` with a jump to the block that `number` picks.
fn switch(code: &mut Code, mut from: Block, number: Value, targets: &[Block]) {
    let (&last, others) = targets.split_last().expect("there is a block to pick");
    for (&target, case) in others.iter().zip(0..) {
        let (_, is_picked) = code.write_open(from, |code| code.equal(number, case));
        let next = code.create_block();
        next.move_after(code, from);
        code.branch(from, is_picked, target, next);
        from = next;
    }
    code.jump(from, last, &[]);
}

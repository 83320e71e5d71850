//! Decides where the buffer of a tensor is handed on, copied and freed.
//!
//! A region *owns* the tensors that its ops make and that its blocks are given. It only *borrows* the arguments of a
//! function, constants, and what it uses from outside. An op that writes into a tensor, or passes it to another block,
//! *takes* it. If that is the last use of an owned tensor, the op gets the buffer itself, and otherwise a copy.
//!
//! ```text
//! %a = tensor.empty()                 a new buffer
//! %b = tensor.insert %x into %a[0]    in place
//! %c = tensor.insert %y into %b[1]    into a copy, since %b is used later
//! %z = tensor.extract %b[1]           then %b is freed
//! return %c                           the caller owns it
//! ```

use std::collections::BTreeSet;

use brogue::analysis::{Predecessors, reverse_post_order};
use brogue::convert::cast;
use brogue::interface::{Branch, RegionBranch};
use brogue::{Block, Builder, Context, InsertPoint, Op, Region, Result, Type, Value};
use brogue_core_dialects::{arith, cf};
use brogue_structured_dialects::{memref, scf, tensor};
use brogue_support::with_stack;
use foldhash::{HashMap, HashSet};

use super::{allocate, buffer_type, is_tensor, sizes_of};

/// Adds the copies and frees inside `root`. They reach the buffers through casts.
pub(super) fn settle(cx: &mut Context, root: Op) -> Result<()> {
    settle_regions(cx, root, &[])
}

/// `inherited` has the tensors from outside that whichever region runs now owns.
fn settle_regions(cx: &mut Context, op: Op, inherited: &[Value]) -> Result<()> {
    for region in op.regions(cx).to_vec() {
        if region.is_empty(cx) && !inherited.is_empty() {
            let (block, location) = (region.add_block(cx, &[]), op.location(cx));
            scf::YieldOp::build(&mut Builder::new(cx, InsertPoint::End(block), location)).finish();
        }
        with_stack(|| settle_region(cx, region, inherited))?;
    }
    Ok(())
}

fn settle_region(cx: &mut Context, region: Region, inherited: &[Value]) -> Result<()> {
    let Some(entry) = region.entry(cx) else { return Ok(()) };
    let mut owned: HashSet<Value> = inherited.iter().copied().collect();
    let owns_entry = region.parent(cx).is_some_and(|op| op.is::<RegionBranch>(cx) && !op.is::<scf::ForallOp>(cx));
    for block in region.blocks(cx).filter(|&block| block != entry || owns_entry) {
        owned.extend(tensors(cx, block.arguments(cx)));
    }
    let has_tensors = |op: Op| !used_by(cx, op).is_empty() || tensors(cx, op.results(cx)).next().is_some();
    if entry.next(cx).is_some() && (!owned.is_empty() || region.ops(cx).any(has_tensors)) {
        split_edges(cx, region)?;
    }
    let predecessors = Predecessors::of(cx, region);
    let live_in = live_in(cx, region, &predecessors);
    let live_out = |cx: &Context, block: Block| -> BTreeSet<Value> {
        block.successors(cx).iter().filter_map(|next| live_in.get(next)).flatten().copied().collect()
    };
    // What owns a tensor is known before any block that uses it is visited.
    let mut blocks = reverse_post_order(cx, region);
    let reachable: HashSet<Block> = blocks.iter().copied().collect();
    blocks.extend(region.blocks(cx).filter(|block| !reachable.contains(block)));
    for block in blocks {
        let arriving = match predecessors.get(block) {
            _ if block == entry => inherited.iter().copied().collect(),
            [only] => live_out(cx, only.block),
            _ => live_in.get(&block).cloned().unwrap_or_default(),
        };
        let held = arriving.into_iter().chain(tensors(cx, block.arguments(cx))).filter(|value| owned.contains(value));
        let held: Vec<Value> = held.collect();
        let kept = live_out(cx, block);
        settle_block(cx, block, held, &kept, &mut owned)?;
    }
    Ok(())
}

/// `held` has what the block owns at its start, and `kept` what later blocks use.
fn settle_block(
    cx: &mut Context,
    block: Block,
    held: Vec<Value>,
    kept: &BTreeSet<Value>,
    owned: &mut HashSet<Value>,
) -> Result<()> {
    let ops: Vec<(Op, Vec<Value>)> = block.ops(cx).map(|op| (op, used_by(cx, op))).collect();
    let last_use: HashMap<Value, Op> =
        ops.iter().flat_map(|(op, used)| used.iter().map(|&value| (value, *op))).collect();
    let is_idle = |value: &Value| !last_use.contains_key(value) && !kept.contains(value);
    if let Some(&(first, _)) = ops.first() {
        free(&mut Builder::before(cx, first), held.into_iter().filter(is_idle));
    }
    for (op, used) in ops {
        let ends_here = |value: &Value| owned.contains(value) && last_use[value] == op && !kept.contains(value);
        let mut dying: BTreeSet<Value> = used.iter().copied().filter(ends_here).collect();
        let is_borrowed_view = is_view(cx, op) && !owned.contains(&op.operands(cx)[0]);
        for index in if is_borrowed_view { 0..0 } else { taken_by(cx, op) } {
            let value = op.operands(cx)[index];
            let is_only_use =
                || used.partition_point(|&other| other <= value) - used.partition_point(|&other| other < value) == 1;
            if is_tensor(cx, value.ty(cx)) && !(is_only_use() && dying.remove(&value)) {
                let copy = copy(&mut Builder::before(cx, op), op, value)?;
                op.set_operand(cx, index, copy);
            }
        }
        let runs_one_region =
            op.is::<scf::IfOp>(cx) || op.is::<scf::IndexSwitchOp>(cx) || op.is::<scf::ExecuteRegionOp>(cx);
        let inherited = if runs_one_region { Vec::from_iter(std::mem::take(&mut dying)) } else { Vec::new() };
        settle_regions(cx, op, &inherited)?;
        if !is_borrowed_view && !op.is::<arith::ConstantOp>(cx) {
            owned.extend(tensors(cx, op.results(cx)));
            dying.extend(tensors(cx, op.results(cx)).filter(is_idle));
        }
        free(&mut if op.is_terminator(cx) { Builder::before(cx, op) } else { Builder::after(cx, op) }, dying);
    }
    Ok(())
}

/// Tells whether an op gives its first operand's buffer another type.
fn is_view(cx: &Context, op: Op) -> bool {
    op.is::<tensor::CastOp>(cx)
        || op.is::<tensor::ReshapeOp>(cx)
        || op.is::<tensor::CollapseShapeOp>(cx)
        || op.is::<tensor::ExpandShapeOp>(cx)
}

/// Returns the places of the operands whose buffers an op takes, as far as those are tensors.
fn taken_by(cx: &Context, op: Op) -> std::ops::Range<usize> {
    let passes_on = op.is::<RegionBranch>(cx) || op.is::<scf::ForallOp>(cx) || op.is_terminator(cx);
    if is_view(cx, op) {
        0..1
    } else if op.is::<tensor::InsertOp>(cx) || op.is::<tensor::InsertSliceOp>(cx) || op.is::<tensor::ScatterOp>(cx) {
        1..2
    } else if passes_on && op.successors(cx).len() < 2 {
        0..op.operands(cx).len()
    } else {
        0..0
    }
}

fn tensors<'a>(cx: &'a Context, values: &'a [Value]) -> impl Iterator<Item = Value> + 'a {
    values.iter().copied().filter(|value| is_tensor(cx, value.ty(cx)))
}

/// Returns the tensor of each use in an op and all that it holds, sorted.
fn used_by(cx: &Context, op: Op) -> Vec<Value> {
    let inside = op.nested_ops(cx).take_while(|_| !op.is_isolated_from_above(cx));
    let mut used: Vec<Value> = [op].into_iter().chain(inside).flat_map(|user| tensors(cx, user.operands(cx))).collect();
    used.sort_unstable();
    used
}

/// Gives each edge of a choice a block of its own, in which tensors can be copied and freed for that edge alone.
fn split_edges(cx: &mut Context, region: Region) -> Result<()> {
    let choices: Vec<Op> =
        region.blocks(cx).filter_map(|block| block.last_op(cx)).filter(|op| op.successors(cx).len() > 1).collect();
    for op in choices {
        let branch = op
            .cast::<Branch>(cx)
            .ok_or_else(|| op.error(cx, "does not say what it passes, so tensors cannot cross it"))?;
        let edges: Vec<(Block, Vec<Value>)> = branch.edges(cx).map(|(to, passed)| (to, passed.to_vec())).collect();
        for (index, (to, passed)) in edges.into_iter().enumerate() {
            // Its arguments go unused: the jump passes the values themselves.
            let types: Vec<Type> = passed.iter().map(|value| value.ty(cx)).collect();
            let (between, location) = (region.add_block(cx, &types), op.location(cx));
            cf::BranchOp::build(&mut Builder::new(cx, InsertPoint::End(between), location), to)
                .dest_operands(passed)
                .finish();
            op.set_successor(cx, index, between);
        }
    }
    Ok(())
}

/// Returns, for each block, the tensors from before it that it or a later block uses.
fn live_in(cx: &Context, region: Region, predecessors: &Predecessors) -> HashMap<Block, BTreeSet<Value>> {
    let mut live = HashMap::<Block, BTreeSet<Value>>::default();
    let is_around =
        |home: Block| region.parent(cx).is_some_and(|op| home.region(cx).is_some_and(|outer| outer.contains(cx, op)));
    for block in region.blocks(cx).skip(1) {
        for value in block.ops(cx).flat_map(|op| used_by(cx, op)) {
            let Some(home) = value.block(cx).filter(|&home| home.region(cx) == Some(region) || is_around(home)) else {
                continue;
            };
            let mut pending = vec![block];
            while let Some(block) = pending.pop() {
                if block != home && live.entry(block).or_default().insert(value) {
                    pending.extend(predecessors.get(block).iter().map(|earlier| earlier.block));
                }
            }
        }
    }
    live
}

fn copy(b: &mut Builder<'_>, user: Op, tensor: Value) -> Result<Value> {
    let old = tensor.ty(b);
    let Some(ty) = buffer_type(b, old).filter(|ty| ty.shape(b).is_some()) else {
        return Err(
            user.error(b, format_args!("needs a copy of a '{}', for which no buffer can be made", old.display(b)))
        );
    };
    let source = cast(b, tensor, ty);
    let sizes = sizes_of(b, source);
    let copy = allocate(b, ty, &sizes);
    if !tensor.defining_op(b).is_some_and(|op| op.is::<tensor::EmptyOp>(b)) {
        memref::CopyOp::build(b, source, copy).finish();
    }
    Ok(cast(b, copy, old))
}

/// A tensor that can have no buffer is left for the conversion to refuse.
fn free(b: &mut Builder<'_>, tensors: impl IntoIterator<Item = Value>) {
    for tensor in tensors {
        let old = tensor.ty(b);
        if let Some(ty) = buffer_type(b, old) {
            let buffer = cast(b, tensor, ty);
            memref::DeallocOp::build(b, buffer).finish();
        }
    }
}

//! The rules for blocks, terminators and regions.

use brogue_spec::{OpSpec, Traits};

use crate::{Block, Context, Diagnostic, Location, Op, Result, Span};

pub(super) fn enter_block(cx: &Context, block: Block, may_have_stray_branch: bool) -> Result<()> {
    if block.first_op(cx).is_none() && needs_terminator(cx, block) {
        let location = block.parent(cx).map_or(Location::UNKNOWN, |op| op.location(cx));
        return Err(cx.error_at(location, "empty block: expect at least a terminator"));
    }
    match block
        .ops(cx)
        .take_while(|_| may_have_stray_branch)
        .find(|op| !op.successors(cx).is_empty() && op.next(cx).is_some())
    {
        Some(op) => Err(plain_error(cx, op, "operation with block successors must terminate its parent block")),
        None => Ok(()),
    }
}

pub(super) fn leave_block(cx: &Context, block: Block) -> Result<()> {
    let Some(last) = block.last_op(cx) else { return Ok(()) };
    if last.successors(cx).iter().any(|successor| successor.region(cx) != block.region(cx)) {
        return Err(last.error(cx, "branching to block of a different region"));
    }
    if last.is_registered(cx) && !last.is_terminator(cx) && needs_terminator(cx, block) {
        return Err(plain_error(cx, last, format!("block with no terminator, has '{}'", last.name(cx))));
    }
    Ok(())
}

fn needs_terminator(cx: &Context, block: Block) -> bool {
    let Some(region) = block.region(cx) else { return false };
    region.single_block(cx).is_none()
        || region.parent(cx).is_some_and(|op| op.is_registered(cx) && !op.has_trait(cx, Traits::NO_TERMINATOR))
}

#[inline]
pub(super) fn check_regions(cx: &Context, op: Op) -> Result<()> {
    for (index, region) in op.regions(cx).iter().enumerate() {
        let Some(entry) = region.entry(cx) else { continue };
        if op.has_trait(cx, Traits::GRAPH_REGIONS) && entry.next(cx).is_some() {
            return Err(op.error(cx, format_args!("expects graph region #{index} to have 0 or 1 blocks")));
        }
        if region.blocks(cx).any(|block| block.successors(cx).contains(&entry)) {
            return Err(plain_error(cx, op, "entry block of region may not have predecessors"));
        }
    }
    Ok(())
}

#[inline]
pub(super) fn check_single_block(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    if !spec.traits.has(Traits::SINGLE_BLOCK) {
        return Ok(());
    }
    for (index, region) in op.regions(cx).iter().enumerate() {
        let Some(entry) = region.entry(cx) else { continue };
        if entry.next(cx).is_some() {
            return Err(op.error(cx, format_args!("expects region #{index} to have 0 or 1 blocks")));
        }
        if entry.first_op(cx).is_none() && !spec.traits.has(Traits::NO_TERMINATOR) {
            return Err(op.error(cx, "expects a non-empty block"));
        }
    }
    Ok(())
}

#[inline]
pub(super) fn check_implicit_terminator(cx: &Context, op: Op) -> Result<()> {
    let Some(wanted) = op.info(cx).implicit_terminator else { return Ok(()) };
    let mut found = op.regions(cx).iter().filter_map(|region| Some(region.entry(cx)?.last_op(cx)?.name(cx)));
    match found.find(|&name| name != wanted) {
        None => Ok(()),
        Some(found) => Err(op
            .error(cx, format_args!("expects regions to end with '{wanted}', found '{found}'"))
            .note(Span::NONE, format!("in custom textual format, the absence of terminator implies '{wanted}'"))),
    }
}

pub(super) fn check_unregistered(cx: &Context, op: Op) -> Result<()> {
    cx.admit_unregistered_op(op.name(cx)).map_err(|refusal| refusal.or_at(op.location(cx).span(cx)))
}

/// Makes an error at an op that does not start with its name.
pub(super) fn plain_error(cx: &Context, op: Op, message: impl Into<String>) -> Diagnostic {
    cx.error_at(op.location(cx), message)
}

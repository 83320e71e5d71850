//! Checks that the values which go along the edges between regions fit what they become.

use smallvec::SmallVec;

use crate::interface::{Edge, RegionBranch};
use crate::{Context, Op, Region, Result};

#[inline]
pub(super) fn check_edges(cx: &Context, op: Op) -> Result<()> {
    let Some(branch) = op.cast::<RegionBranch>(cx) else { return Ok(()) };
    let edges = branch.edges(cx);
    // All edges into a region bring as many values, so the first says how many of its arguments are its own.
    let mut counts: SmallVec<[Option<usize>; 4]> = SmallVec::from_elem(None, op.regions(cx).len());
    for edge in &edges {
        for (sender, range) in branch.each_sender(cx, edge) {
            let sent = sender.operands(cx).get(range).unwrap_or_default();
            let count = edge.to.map_or(0, |region| *counts[region.position(cx)].get_or_insert(sent.len()));
            let received = branch.receivers(cx, edge, count);
            let mismatch = || sent.iter().zip(received).position(|(one, other)| one.ty(cx) != other.ty(cx));
            let fault = if sent.len() != received.len() {
                format!(
                    "region branch point has {} operands, but region successor needs {} inputs",
                    sent.len(),
                    received.len()
                )
            } else if let Some(at) = mismatch() {
                let (source, input) = (sent[at].ty(cx).display(cx), received[at].ty(cx).display(cx));
                format!("successor operand type #{at} '{source}' should match successor input type #{at} '{input}'")
            } else {
                continue;
            };
            let error = op.error(cx, format_args!("along control flow edge {}: {fault}", describe(cx, edge, sender)));
            return Err(error.note(sender.location(cx).span(cx), "region branch point"));
        }
    }
    Ok(())
}

fn describe(cx: &Context, edge: &Edge, sender: Op) -> String {
    let to = edge.to.map_or("parent".to_owned(), |region: Region| format!("Region #{}", region.position(cx)));
    match edge.from {
        Some(_) => format!("from Operation {} to {to}", sender.name(cx)),
        None => format!("from parent to {to}"),
    }
}

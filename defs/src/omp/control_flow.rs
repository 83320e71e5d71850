//! Questions about the branches between the blocks of one region.

use std::collections::HashSet;

use brogue::{Block, Context, Region};

/// Tells whether every pass through its region runs the block, and runs it once.
pub(super) fn runs_exactly_once(cx: &Context, block: Block) -> bool {
    let is_repeated = postorder(cx, block.successors(cx), None).contains(&block);
    let entry = block.region(cx).and_then(|region| region.entry(cx));
    let is_bypassed = postorder(cx, entry.as_slice(), Some(block)).iter().any(|other| other.successors(cx).is_empty());
    !is_repeated && !is_bypassed
}

/// Returns the blocks that the entry reaches, each before its successors unless the branch closes a loop.
pub(super) fn reverse_postorder(cx: &Context, region: Region) -> impl Iterator<Item = Block> {
    postorder(cx, region.entry(cx).as_slice(), None).into_iter().rev()
}

/// Returns the blocks that `starts` reach without passing through `avoided`.
fn postorder(cx: &Context, starts: &[Block], avoided: Option<Block>) -> Vec<Block> {
    let mut seen: HashSet<Block> = avoided.into_iter().collect();
    let mut order = Vec::new();
    let mut path = vec![(None, starts.iter())];
    while let Some((block, successors)) = path.last_mut() {
        if let Some(&next) = successors.find(|next| seen.insert(**next)) {
            path.push((Some(next), next.successors(cx).iter()));
        } else {
            order.extend(*block);
            path.pop();
        }
    }
    order
}

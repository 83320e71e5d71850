//! The names under which the handles and counters of canonical loops print.

use std::collections::HashMap;

use brogue::{Context, Names, Op, Region, Value};

use crate::omp::control_flow::reverse_postorder;
use crate::omp::loops::generator;
use crate::omp::{CanonicalLoopOp, TileOp};

/// Names a handle after the loop that it stands for.
pub(in crate::omp) fn name_handle(cx: &Context, handle: Value, names: &mut Names) {
    let name = match generator(cx, handle).map(|generator| (generator.op.cast::<TileOp>(cx), generator)) {
        None => "cli".to_owned(),
        Some((None, generator)) => format!("canonloop{}", place(cx, generator.op, names.scratch())),
        Some((Some(tile), generator)) => match generator.index.checked_sub(tile.applyees(cx).len()) {
            None => format!("grid{}", generator.index + 1),
            Some(index) => format!("intratile{}", index + 1),
        },
    };
    names.value(handle, &name);
}

pub(in crate::omp) fn name_counter(cx: &Context, canonical: CanonicalLoopOp, names: &mut Names) {
    let Some(entry) = canonical.body(cx).entry(cx) else { return };
    let name = format!("iv{}", place(cx, canonical.op(), names.scratch()));
    for &counter in entry.arguments(cx) {
        names.value(counter, &name);
    }
    names.block(entry, "body_entry");
}

/// Spells the way from the enclosing function to a loop, with a part for each choice on it.
///
/// `_r1` chooses an op's second region, and `_s1` the second of the ops with regions that stand side by side. After the
/// last choice of a run, `_d2` says that the loop lies inside two more.
fn place(cx: &Context, canonical: Op, siblings: &mut Siblings) -> String {
    let mut path = vec![canonical];
    path.extend(canonical.ancestors(cx).take_while(|op| !op.is_isolated_from_above(cx)));

    let mut chosen = String::new();
    // What the ops since the last choice add, and how many of them are loops. `None` is for no op yet.
    let (mut tail, mut loops) = (String::new(), None);
    for &op in path.iter().rev() {
        let Some(region) = op.region(cx) else { continue };
        if region.parent(cx).is_some_and(|parent| parent.regions(cx).len() > 1 && !parent.is_isolated_from_above(cx)) {
            chosen += &format!("{}_r{}", std::mem::take(&mut tail), region.position(cx));
            loops = None;
        }
        if let Some(position) = siblings.position(cx, region, op) {
            chosen += &format!("{tail}_s{position}");
            loops = None;
        }
        let is_loop = op.is::<CanonicalLoopOp>(cx);
        tail = match loops.filter(|_| is_loop) {
            None => String::new(),
            Some(0) => "_s0".to_owned(),
            Some(depth) => format!("_d{depth}"),
        };
        loops = Some(loops.unwrap_or(0) + usize::from(is_loop));
    }
    chosen + &tail
}

/// The order of the ops with regions in each region, worked out once for all the loops in it.
#[derive(Default)]
struct Siblings(HashMap<Region, HashMap<Op, usize>>);

impl Siblings {
    /// Returns `None` for an op that is the only one.
    fn position(&mut self, cx: &Context, region: Region, op: Op) -> Option<usize> {
        let positions = self.0.entry(region).or_insert_with(|| {
            let ops = reverse_postorder(cx, region).flat_map(|block| block.ops(cx));
            ops.filter(|op| !op.regions(cx).is_empty()).zip(0..).collect()
        });
        positions.get(&op).copied().filter(|_| positions.len() > 1)
    }
}

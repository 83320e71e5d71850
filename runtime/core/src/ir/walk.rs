//! Walking up and down the tree of ops, with no recursion.

use crate::{Block, Context, Op, Region};

impl Op {
    /// Calls `visit` on this op and then on each op inside it, parents first.
    pub fn walk(self, cx: &Context, mut visit: impl FnMut(Op)) {
        visit(self);
        self.nested_ops(cx).for_each(visit);
    }

    /// Returns the ops inside it at any depth, parents first.
    pub fn nested_ops(self, cx: &Context) -> impl Iterator<Item = Op> + Clone {
        self.nested_ops_entering(cx, |_| true)
    }

    /// As [`Op::nested_ops`], without the contents of those that `enters` refuses.
    pub(crate) fn nested_ops_entering<F: Fn(Op) -> bool>(self, cx: &Context, enters: F) -> NestedOps<'_, F> {
        NestedOps { cx, root: self, next: self.first_nested(cx), enters }
    }

    /// Collects [`Op::nested_ops`], so that the IR can change on the way. Skip those that [`Op::is_erased`].
    pub fn descendants(self, cx: &Context) -> Vec<Op> {
        self.nested_ops(cx).collect()
    }

    /// Collects the ops inside it at any depth, each after all that it holds.
    pub fn post_order(self, cx: &Context) -> Vec<Op> {
        let (mut done, mut open) = (Vec::new(), Vec::<Op>::new());
        for op in self.nested_ops(cx) {
            let parent = op.parent(cx);
            done.extend(std::iter::from_fn(|| open.pop_if(|last| Some(*last) != parent)));
            open.push(op);
        }
        done.extend(open.into_iter().rev());
        done
    }

    /// Returns its parent, that op's parent, and so on.
    pub fn ancestors(self, cx: &Context) -> impl Iterator<Item = Op> + Clone {
        std::iter::successors(self.parent(cx), |op| op.parent(cx))
    }

    /// Tells whether `other` is inside it, at any depth.
    pub fn contains(self, cx: &Context, other: Op) -> bool {
        other.ancestors(cx).any(|op| op == self)
    }

    #[inline(always)]
    pub(crate) fn first_nested(self, cx: &Context) -> Option<Op> {
        first_in_regions(cx, &self.extras(cx)?.regions)
    }

    /// Returns the op that a walk of `root` visits once it is done with this one and its contents.
    #[inline(always)]
    pub(crate) fn after(self, cx: &Context, root: Op) -> Option<Op> {
        if self == root { None } else { self.next(cx).or_else(|| self.after_block(cx, root)) }
    }

    fn after_block(mut self, cx: &Context, root: Op) -> Option<Op> {
        while self != root {
            if let Some(next) = self.next(cx) {
                return Some(next);
            }
            let block = self.block(cx)?;
            let region = block.region(cx)?;
            self = region.parent(cx)?;
            let later = || first_in_regions(cx, &self.regions(cx)[region.position(cx) + 1..]);
            if let Some(next) = first_from(cx, block.next(cx)).or_else(later) {
                return Some(next);
            }
        }
        None
    }
}

#[derive(Clone)]
pub(crate) struct NestedOps<'c, F> {
    cx: &'c Context,
    root: Op,
    next: Option<Op>,
    enters: F,
}

impl<F: Fn(Op) -> bool> Iterator for NestedOps<'_, F> {
    type Item = Op;

    #[inline(always)]
    fn next(&mut self) -> Option<Op> {
        let op = self.next?;
        self.next = op.first_nested(self.cx).filter(|_| (self.enters)(op)).or_else(|| op.after(self.cx, self.root));
        Some(op)
    }
}

fn first_in_regions(cx: &Context, regions: &[Region]) -> Option<Op> {
    regions.iter().find_map(|region| first_from(cx, region.entry(cx)))
}

fn first_from(cx: &Context, block: Option<Block>) -> Option<Op> {
    std::iter::successors(block, |block| block.next(cx)).find_map(|block| block.first_op(cx))
}

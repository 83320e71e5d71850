//! Puts the blocks of a region in the place of an op.

use std::ops::Range;

use brogue_spec::{Constraint, Traits};
use smallvec::SmallVec;

use crate::interface::{Edge, RegionBranch};
use crate::registry::{OpName, dialect_of};
use crate::{Block, Builder, Context, EffectKind, InsertPoint, Op, OpState, Region, Value};

impl RegionBranch {
    /// Replaces the op with the contents of one of its regions, as if that ran once, with `arguments`, and then left.
    ///
    /// It changes nothing and returns `false` if the contents cannot stand where the op does.
    pub fn replace_with_region(self, cx: &mut Context, region: Region, arguments: &[Value]) -> bool {
        let op = self.op();
        let is_movable = self.has_known_exits(cx)
            && region.arguments(cx).len() == arguments.len()
            && !(op.is_allocation_scope(cx) && allocates_on_stack(cx, region))
            && !op.is_affine_scope(cx);
        let exits = self.senders(cx, &Edge::leaving(region, None));
        let splice = is_movable.then(|| Splice::plan(cx, op, region, exits)).flatten();
        splice.map(|splice| splice.carry_out(cx, arguments)).is_some()
    }
}

/// Tells whether a region takes stack space that lasts until the scope around it ends.
pub(crate) fn allocates_on_stack(cx: &Context, region: Region) -> bool {
    let Some(holder) = region.parent(cx) else { return false };
    // Lowering need not give the space back where an inner scope ends, so those count too.
    holder.nested_ops(cx).filter_map(|op| op.own_effects(cx)).any(|own| {
        own.iter()
            .any(|effect| effect.kind == EffectKind::Allocate && effect.resource == "AutomaticAllocationScopeResource")
    })
}

/// Tells whether a region is known to stay valid when it gets more blocks.
fn takes_many_blocks(cx: &Context, region: Region) -> bool {
    let Some((holder, spec)) = region.parent(cx).and_then(|holder| Some((holder, holder.spec(cx)?))) else {
        return false;
    };
    let is_free = spec.regions.iter().all(|each| each.constraint.predicate == Constraint::ANY.predicate)
        && !holder.has_trait(cx, Traits::SINGLE_BLOCK)
        && !region.is_graph(cx);
    // A hook may ask for one block, though not of a function, nor of an op that only runs its region.
    let is_plain =
        holder.is::<crate::interface::Function>(cx) || (holder.is::<RegionBranch>(cx) && spec.regions.len() == 1);
    region.single_block(cx).is_none() || (is_free && is_plain)
}

/// A replacement that has been found to be possible.
pub(crate) struct Splice {
    op: Op,
    region: Region,
    /// The terminators that give the op's results, with the places of those among their operands.
    exits: Vec<(Op, Range<usize>)>,
    /// What leads from several exits to the ops that follow.
    jump: Option<OpName>,
}

impl Splice {
    /// `exits` must have every terminator of the region that has no successor.
    pub(crate) fn plan(cx: &mut Context, op: Op, region: Region, exits: Vec<(Op, Range<usize>)>) -> Option<Self> {
        let (home, holder) = (op.region(cx)?, op.parent(cx)?);
        let gives_results = |(exit, range): &(Op, Range<usize>)| {
            let given = exit.operands(cx)[range.clone()].iter().map(|value| value.ty(cx));
            given.eq(op.results(cx).iter().map(|result| result.ty(cx))) && exit.is_free_of_memory_effects(cx)
        };
        let may_stand_there = |inner: Op| {
            let parents = inner.spec(cx).map_or(&[][..], |spec| spec.parents);
            let is_exit = inner.next(cx).is_none() && inner.successors(cx).is_empty();
            is_exit || parents.is_empty() || parents.iter().any(|parent| cx.may_be(holder, parent))
        };
        let fits = exits.iter().all(gives_results) && region.ops(cx).all(may_stand_there);
        let jump = match (region.entry(cx).filter(|_| fits)?.next(cx), exits.len()) {
            (None, 1) => None,
            (None, _) => return None,
            _ if !takes_many_blocks(cx, home) || op.next(cx).is_none() => return None,
            (_, 0 | 1) => None,
            _ => {
                let branch = region.entry(cx)?.last_op(cx)?;
                Some(cx.jump_of_dialect(branch.op_name(cx))?)
            }
        };
        Some(Self { op, region, exits, jump })
    }

    /// Makes it a plan for a copy of the region.
    pub(crate) fn for_copy(mut self, cx: &Context, copy: Region) -> Self {
        let lasts = copy.blocks(cx).filter_map(|block| block.last_op(cx)).filter(|op| op.successors(cx).is_empty());
        self.exits.iter_mut().zip(lasts).for_each(|((exit, _), last)| *exit = last);
        Self { region: copy, ..self }
    }

    pub(crate) fn carry_out(self, cx: &mut Context, arguments: &[Value]) {
        let Self { op, region, exits, jump } = self;
        let (entry, head) = region.entry(cx).zip(op.block(cx)).expect("the plan found both");
        let given = |cx: &Context, (exit, range): &(Op, Range<usize>)| {
            SmallVec::<[Value; 4]>::from(&exit.operands(cx)[range.clone()])
        };
        let tail = entry.next(cx).and(op.next(cx)).map(|next| head.split_before(cx, next));
        entry.inline_at(cx, InsertPoint::Before(op), arguments);
        region.inline_after(cx, head);
        if let [only] = &exits[..] {
            let (values, end) = (given(cx, only), only.0.block(cx).expect("it ends a block"));
            only.0.erase(cx);
            op.replace_with(cx, &values);
            return tail.into_iter().for_each(|tail| tail.inline_at(cx, InsertPoint::End(end), &[]));
        }
        let tail = tail.expect("a region with one block has one exit");
        let results = op.results(cx).to_vec();
        let joined: Vec<Value> =
            results.iter().map(|result| tail.add_argument(cx, result.ty(cx), op.location(cx))).collect();
        op.replace_with(cx, &joined);
        for exit in &exits {
            let values = given(cx, exit);
            Builder::before(cx, exit.0).jump(jump.expect("the plan found one"), tail, &values);
            exit.0.erase(cx);
        }
    }
}

impl Context {
    /// Returns the op of another's dialect that does nothing but jump.
    fn jump_of_dialect(&mut self, near: OpName) -> Option<OpName> {
        if let Some(&known) = self.registry.jumps.get(&near) {
            return known;
        }
        let ops = self.dialect(dialect_of(&self.op_info(near).name)).map_or(&[][..], |dialect| dialect.ops);
        let found = ops.iter().find(|spec| spec.traits.has(Traits::JUMP)).map(|spec| self.op_name(spec.name));
        self.registry.jumps.insert(near, found);
        found
    }
}

impl Builder<'_> {
    /// Makes a plain jump, if `near`'s dialect has an op for that.
    pub(super) fn jump_near(&mut self, near: Op, target: Block, values: &[Value]) -> Option<Op> {
        let name = near.op_name(self);
        self.jump_of_dialect(name).map(|jump| self.jump(jump, target, values))
    }

    fn jump(&mut self, name: OpName, target: Block, values: &[Value]) -> Op {
        let mut state = OpState::named(self, name, self.location());
        state.push_operand_group(values);
        state.successors.push(target);
        self.create(&state)
    }
}

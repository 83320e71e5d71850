//! Finds the constants. Each block is taken to be unreached, and each value unset, until that is shown to be wrong.

use std::ops::Range;

use brogue_spec::Traits;
use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;

use crate::analysis::{SideTable, symbol_references};
use crate::interface::{Branch, Call, Callee, Edge, Function, RegionBranch};
use crate::passes::symbol_dce::is_hidden;
use crate::registry::OpName;
use crate::{Attribute, Block, Context, Folded, Op, Region, Value};

/// What is known of a value. It only ever moves down this list.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Fact {
    #[default]
    Unset,
    /// With the op that it came from, whose dialect may have a way to write it.
    Constant(Attribute, OpName),
    Varies,
}

pub(super) fn solve(cx: &mut Context, root: Op) -> SideTable<Value, Fact> {
    let mut solver = Solver::default();
    solver.find_calls(cx, root);
    solver.open_regions(cx, root);
    while let Some(op) = solver.pending.pop() {
        solver.queued[op] = false;
        solver.visit(cx, op);
    }
    solver.facts
}

#[derive(Default)]
struct Solver {
    facts: SideTable<Value, Fact>,
    reached: SideTable<Block, bool>,
    pending: Vec<Op>,
    queued: SideTable<Op, bool>,
    /// Whether the body of each function that is called says what a call gives.
    readable: HashMap<Op, bool>,
    /// The function of each call whose results can be read from its returns.
    callees: HashMap<Op, Function>,
    /// For each such function, its calls, and what it is known to return.
    summaries: HashMap<Op, Summary>,
    /// The functions that only those calls lead to.
    closed: HashSet<Op>,
    /// Where control goes from each region of the ops that say so.
    onward: HashMap<Region, (RegionBranch, SmallVec<[Edge; 2]>)>,
}

struct Summary {
    calls: Vec<Op>,
    results: Vec<Fact>,
}

/// Moves a fact down to take in another, and tells whether it moved.
fn join(fact: &mut Fact, other: Fact) -> bool {
    match (*fact, other) {
        (_, Fact::Unset) | (Fact::Varies, _) => return false,
        (Fact::Constant(one, _), Fact::Constant(other, _)) if one == other => return false,
        (Fact::Unset, _) => *fact = other,
        _ => *fact = Fact::Varies,
    }
    true
}

impl Solver {
    fn find_calls(&mut self, cx: &Context, root: Op) {
        let mut escaped = HashSet::default();
        for op in std::iter::once(root).chain(root.nested_ops(cx)) {
            let mut followed = op.cast::<Call>(cx).and_then(|call| self.follow(cx, root, call));
            for reference in symbol_references(cx, op) {
                if followed.take_if(|name| *name == reference).is_none() {
                    escaped.extend(op.symbols_along(cx, reference));
                }
            }
        }
        self.closed =
            self.summaries.keys().copied().filter(|op| !escaped.contains(op) && is_hidden(cx, *op, root)).collect();
    }

    /// Files a call if values can be followed into and out of its function, and returns the name that it calls.
    fn follow(&mut self, cx: &Context, root: Op, call: Call) -> Option<Attribute> {
        let (Callee::Symbol(name), function) = (call.callee(cx), call.function(cx)?) else { return None };
        let ty = |value: &Value| value.ty(cx);
        let are_results = |values: &[Value]| {
            function.with_signature(cx, |_, results| values.iter().map(ty).eq(results.iter().copied()))
        };
        // A constant may name a symbol, which another table would not know.
        let is_plain = call.symbol_table(cx) == function.symbol_table(cx)
            && call.successors(cx).is_empty()
            && call.regions(cx).is_empty()
            && call.arguments(cx).iter().map(ty).eq(function.body(cx).arguments(cx).iter().map(ty))
            && are_results(call.results(cx));
        let returns_plainly = |block: Block| {
            block.last_op(cx).is_some_and(|last| {
                let returns = last.has_trait(cx, Traits::RETURN_LIKE) && are_results(last.operands(cx));
                returns || !last.successors(cx).is_empty()
            })
        };
        let is_readable = *self.readable.entry(function.op()).or_insert_with(|| {
            !function.is_declaration(cx)
                && root.contains(cx, function.op())
                && function.is_all_of_a_call(cx)
                && function.body(cx).blocks(cx).all(returns_plainly)
        });
        (is_plain && is_readable).then_some(())?;
        let empty = || Summary { calls: Vec::new(), results: vec![Fact::Unset; call.results(cx).len()] };
        self.summaries.entry(function.op()).or_insert_with(empty).calls.push(call.op());
        self.callees.insert(call.op(), function);
        Some(name)
    }

    fn push(&mut self, op: Op) {
        if !std::mem::replace(&mut self.queued[op], true) {
            self.pending.push(op);
        }
    }

    fn learn(&mut self, cx: &Context, value: Value, fact: Fact) {
        if join(&mut self.facts[value], fact) {
            for user in value.uses(cx).map(|found| found.op) {
                if user.block(cx).is_some_and(|block| self.reached[block]) {
                    self.push(user);
                }
            }
        }
    }

    fn vary(&mut self, cx: &Context, values: &[Value]) {
        values.iter().for_each(|&value| self.learn(cx, value, Fact::Varies));
    }

    /// Reaches a block. Its last arguments get `passed`, and nothing is known of the others.
    fn reach(&mut self, cx: &Context, block: Block, passed: &[Value]) {
        let (own, given) = block.arguments(cx).split_at(block.arguments(cx).len() - passed.len());
        self.vary(cx, own);
        self.pass(cx, passed, given);
        if !std::mem::replace(&mut self.reached[block], true) {
            std::iter::successors(block.last_op(cx), |op| op.previous(cx)).for_each(|op| self.push(op));
        }
    }

    fn pass(&mut self, cx: &Context, sources: &[Value], receivers: &[Value]) {
        sources.iter().zip(receivers).for_each(|(&source, &receiver)| self.learn(cx, receiver, self.facts[source]));
    }

    /// Takes it that anything may enter an op's regions.
    fn open_regions(&mut self, cx: &Context, op: Op) {
        op.regions(cx).iter().filter_map(|region| region.entry(cx)).for_each(|entry| self.reach(cx, entry, &[]));
    }

    /// Returns each operand's constant, once none of them is unset.
    fn constants(&self, cx: &Context, op: Op) -> Option<SmallVec<[Option<Attribute>; 4]>> {
        let known = |&operand: &Value| match self.facts[operand] {
            // What is from outside the root, or from later in a graph, may never be set.
            Fact::Unset if operand.block(cx).is_some_and(|block| self.reached[block] && !is_graph(cx, block)) => None,
            Fact::Constant(attribute, _) => Some(Some(attribute)),
            _ => Some(None),
        };
        let mut all = SmallVec::new();
        for operand in op.operands(cx) {
            all.push(known(operand)?);
        }
        Some(all)
    }

    fn visit(&mut self, cx: &mut Context, op: Op) {
        let Some(constants) = self.constants(cx, op) else { return };
        for &operand in op.operands(cx) {
            if self.facts[operand] == Fact::Unset {
                self.learn(cx, operand, Fact::Varies);
            }
        }
        if op.next(cx).is_none() {
            self.leave_block(cx, op, &constants);
        }
        if let Some(function) = self.callees.get(&op).copied() {
            self.call(cx, op, function);
        } else if let Some(branch) = op.cast::<RegionBranch>(cx).filter(|branch| branch.has_known_exits(cx)) {
            self.enter_regions(cx, branch, &constants);
        } else {
            if !op.regions(cx).is_empty() && !self.closed.contains(&op) {
                self.open_regions(cx, op);
            }
            self.fold(cx, op, &constants);
        }
    }

    fn fold(&mut self, cx: &mut Context, op: Op, constants: &[Option<Attribute>]) {
        if op.results(cx).iter().all(|&result| self.facts[result] == Fact::Varies) {
            return;
        }
        let folded = op.fold_inline(cx, constants).unwrap_or_default();
        for (index, &result) in op.results(cx).iter().enumerate() {
            let fact = match folded.get(index) {
                Some(&Folded::Constant(attribute)) => Fact::Constant(attribute, op.op_name(cx)),
                // The op is visited again only when one of its operands changes.
                Some(&Folded::Value(same)) if op.operands(cx).contains(&same) => self.facts[same],
                _ => Fact::Varies,
            };
            self.learn(cx, result, fact);
        }
    }

    fn call(&mut self, cx: &Context, op: Op, function: Function) {
        if self.closed.contains(&function.op())
            && let Some((call, entry)) = op.cast::<Call>(cx).zip(function.body(cx).entry(cx))
        {
            self.reach(cx, entry, call.arguments(cx));
        }
        for (index, &result) in op.results(cx).iter().enumerate() {
            self.learn(cx, result, self.summaries[&function.op()].results[index]);
        }
    }

    fn enter_regions(&mut self, cx: &mut Context, branch: RegionBranch, constants: &[Option<Attribute>]) {
        let taken = branch.taken(cx, constants).map(|region| Some(region).filter(|region| !region.is_empty(cx)));
        let is_new = branch.regions(cx).iter().all(|region| !self.onward.contains_key(region));
        for edge in branch.edges(cx) {
            match edge.from {
                None if taken.is_none_or(|taken| taken == edge.to) => {
                    self.send(cx, branch, &edge, branch.op(), edge.operands.clone())
                }
                Some(from) if is_new => {
                    self.onward.entry(from).or_insert_with(|| (branch, SmallVec::new())).1.push(edge)
                }
                _ => {}
            }
        }
    }

    fn send(&mut self, cx: &Context, branch: RegionBranch, edge: &Edge, sender: Op, operands: Range<usize>) {
        let sent = &sender.operands(cx)[operands];
        match edge.to.and_then(|region| region.entry(cx)) {
            Some(entry) => self.reach(cx, entry, sent),
            None => self.pass(cx, sent, branch.results(cx)),
        }
    }

    fn leave_block(&mut self, cx: &mut Context, last: Op, constants: &[Option<Attribute>]) {
        if let Some(branch) = last.cast::<Branch>(cx) {
            let taken = branch.taken(cx, constants);
            for (index, (target, passed)) in branch.edges(cx).enumerate() {
                if taken.is_none_or(|taken| taken == index) {
                    self.reach(cx, target, passed);
                }
            }
        } else if !last.successors(cx).is_empty() {
            last.successors(cx).iter().for_each(|&target| self.reach(cx, target, &[]));
        } else if let Some((branch, edges)) = last.region(cx).and_then(|region| self.onward.get(&region)).cloned() {
            let operands = last.forwarded_operands(cx).expect("the op's exits are known");
            edges.iter().for_each(|edge| self.send(cx, branch, edge, last, operands.clone()));
        } else if let Some(summary) = last.parent(cx).and_then(|function| self.summaries.get_mut(&function)) {
            let returned = summary.results.iter_mut().zip(last.operands(cx));
            if returned.fold(false, |is_moved, (fact, &value)| join(fact, self.facts[value]) | is_moved) {
                let mut calls = summary.calls.clone();
                calls.retain(|call| call.block(cx).is_some_and(|block| self.reached[block]));
                calls.into_iter().for_each(|call| self.push(call));
            }
        }
    }
}

fn is_graph(cx: &Context, block: Block) -> bool {
    block.region(cx).is_some_and(|region| region.is_graph(cx))
}

//! Replaces calls with the bodies of their functions, from the leaves of the call graph up.

use brogue_spec::{OptionKind, OptionSpec, PassSpec, Traits};
use brogue_support::limits;

use super::symbol_dce::{erase_unreached, require_table};
use super::{iterations, iterations_in, option};
use crate::analysis::{SideTable, symbol_references};
use crate::interface::{Call, Function, Loop, RegionBranch};
use crate::rewrite::flow::{Splice, allocates_on_stack};
use crate::{
    AttrKind, Context, Diagnostic, Location, LocationKind, Mapping, Op, Pass, Patterns, Region, Result, Value,
};

const PIPELINE: OptionSpec = option(
    "default-pipeline",
    OptionKind::Choice(&["canonicalize", ""]),
    "canonicalize",
    "What runs on each function once its calls are inlined: `canonicalize`, or nothing",
);

const SPEC: PassSpec = PassSpec {
    name: "inline",
    summary: "Replace calls with the bodies of their functions",
    anchor: None,
    options: &[PIPELINE, iterations("4", "How often the calls of one function are looked at")],
};

/// Returns `--inline`.
pub fn inline() -> Pass {
    Pass::defined(&SPEC, |cx, root, options| {
        require_table(cx, root, SPEC.name)?;
        let mut inliner = Inliner {
            bodies: SideTable::new(),
            budget: limits::INLINED_OPS + limits::INLINED_OPS_PER_OP * root.nested_ops(cx).count(),
            has_warned: false,
        };
        let mut patterns = (!options.get::<String>(PIPELINE.name).is_empty()).then(Patterns::canonical);
        for (function, closes_cycle) in callees_first(cx, root) {
            if !function.is_erased(cx) {
                inliner.finish(cx, function, iterations_in(options), patterns.as_mut())?;
                inliner.bodies[function.op()] = Body::of(cx, function).filter(|_| !closes_cycle);
            }
        }
        let erased = erase_unreached(cx, root, |cx, op| op.cast(cx).is_some_and(|it: Function| !it.is_declaration(cx)));
        cx.count("erased", erased);
        Ok(())
    })
}

/// Returns the functions that have bodies, each after those that it names, with whether a cycle closes at it.
///
/// Every cycle closes at some function. Since those are never inlined, inlining ends.
fn callees_first(cx: &Context, root: Op) -> Vec<(Function, bool)> {
    #[derive(Clone, Copy, Default, PartialEq)]
    enum Visit {
        #[default]
        Unseen,
        Open,
        ClosesCycle,
        Done,
    }
    let defined = |op: Op| op.cast::<Function>(cx).filter(|function| !function.is_declaration(cx));
    let named_in = |holder: Op| {
        let mut named = Vec::new();
        for op in holder.nested_ops(cx) {
            for reference in symbol_references(cx, op) {
                let function = op.lookup_symbol_ref(cx, reference).and_then(defined);
                named.extend(function.filter(|function| root.contains(cx, function.op())));
            }
        }
        named
    };
    let (mut order, mut visits) = (Vec::new(), SideTable::<Op, Visit>::new());
    let all: Vec<Function> = root.nested_ops(cx).filter_map(defined).collect();
    let mut open = vec![(None, all.into_iter())];
    while let Some((current, rest)) = open.last_mut() {
        let Some(next) = rest.next() else {
            let close = |function: Function| {
                (function, std::mem::replace(&mut visits[function.op()], Visit::Done) == Visit::ClosesCycle)
            };
            order.extend(current.map(close));
            open.pop();
            continue;
        };
        match visits[next.op()] {
            Visit::Unseen => {
                visits[next.op()] = Visit::Open;
                open.push((Some(next), Vec::into_iter(named_in(next.op()))));
            }
            Visit::Open => visits[next.op()] = Visit::ClosesCycle,
            Visit::ClosesCycle | Visit::Done => {}
        }
    }
    order
}

/// What matters of a function that may be inlined.
struct Body {
    size: usize,
    depth: usize,
    uses_stack: bool,
    /// The markers that the op around a call must have.
    needs: Vec<&'static str>,
}

impl Body {
    fn of(cx: &Context, function: Function) -> Option<Self> {
        let (op, region) = (function.op(), function.body(cx));
        let is_known_end = |last: Op| last.has_trait(cx, Traits::RETURN_LIKE) || !last.successors(cx).is_empty();
        let ends = region.blocks(cx).all(|block| block.last_op(cx).is_some_and(is_known_end));
        (ends && function.can_inline(cx) && op.is_isolated_from_above(cx) && !region.is_graph(cx)).then_some(())?;
        let mut body = Self { size: 0, depth: 0, uses_stack: allocates_on_stack(cx, region), needs: Vec::new() };
        for inner in op.nested_ops(cx) {
            if stays_put(cx, inner) || inner.has_trait(cx, Traits::SYMBOL) {
                return None;
            }
            body.size += 1;
            if !inner.regions(cx).is_empty() {
                body.depth = body.depth.max(1 + inner.ancestors(cx).take_while(|&outer| outer != op).count());
            }
            let need = inner.roles(cx).inlines_under.filter(|need| !body.needs.contains(need));
            body.needs.extend(need);
        }
        Some(body)
    }
}

/// Tells whether nothing may be inlined into an op, nor the op into anything.
fn stays_put(cx: &Context, op: Op) -> bool {
    !op.is_registered(cx) || op.has_trait(cx, Traits::NOT_INLINABLE)
}

struct Inliner {
    /// The functions that are finished and may be inlined.
    bodies: SideTable<Op, Option<Body>>,
    /// The ops that may still be copied.
    budget: usize,
    has_warned: bool,
}

impl Inliner {
    /// Inlines the calls in a function. Folding may make more of them direct, or take them out of a region.
    fn finish(
        &mut self,
        cx: &mut Context,
        caller: Function,
        rounds: usize,
        mut patterns: Option<&mut Patterns<'_>>,
    ) -> Result<()> {
        for round in 0..rounds {
            let calls: Vec<Call> = caller.nested_ops(cx).filter_map(|op| op.cast(cx)).collect();
            // From the last, so that a block is split only behind the calls that are left.
            let inlined = calls.into_iter().rev().filter(|&call| self.inline(cx, caller, call).is_some()).count();
            cx.count("inlined", inlined);
            let Some(patterns) = patterns.as_mut().filter(|_| round == 0 || inlined > 0) else { break };
            patterns.apply(cx, caller.op())?;
        }
        Ok(())
    }

    fn inline(&mut self, cx: &mut Context, caller: Function, call: Call) -> Option<()> {
        let callee = call.function(cx)?;
        let body = self.bodies[callee.op()].as_ref().filter(|body| may_take(cx, caller, call, callee, body))?;
        if body.size > self.budget || body.depth + call.ancestors(cx).count() > limits::INLINED_NESTING {
            if !std::mem::replace(&mut self.has_warned, true) {
                cx.emit(past_limit(cx, call, body.size > self.budget));
            }
            return None;
        }
        let exits = callee.returns(cx).map(|exit| (exit, 0..exit.operands(cx).len())).collect();
        let splice = Splice::plan(cx, call.op(), callee.body(cx), exits)?;
        self.budget -= body.size;

        let (copy, mut mapping) = (cx.create_region(), Mapping::new());
        callee
            .body(cx)
            .arguments(cx)
            .iter()
            .zip(call.arguments(cx))
            .for_each(|(&own, &given)| mapping.insert(own, given));
        callee.body(cx).clone_into(cx, copy, &mut mapping);
        if !cx.watch.drops_locations {
            locate_at_call(cx, copy, call.location(cx));
        }
        splice.for_copy(cx, copy).carry_out(cx, &[]);
        Some(())
    }
}

fn may_take(cx: &Context, caller: Function, call: Call, callee: Function, body: &Body) -> bool {
    let around = || call.ancestors(cx).take_while(|&outer| outer != caller.op());
    let types = |values: &[Value]| values.iter().map(|value| value.ty(cx)).collect::<Vec<_>>();
    // Stack space is given back when a call returns, and would pile up in a loop.
    let runs_once = || {
        around().all(|outer| outer.is::<RegionBranch>(cx) && !outer.is::<Loop>(cx))
            && around().chain([call.op()]).all(|op| op.block(cx).is_some_and(|block| block.is_entry(cx)))
    };
    call.attribute(cx, "no_inline").is_none()
        && call.successors(cx).is_empty()
        && !call.is_terminator(cx)
        && !around().chain([call.op()]).any(|op| stays_put(cx, op))
        && call.symbol_table(cx) == callee.symbol_table(cx)
        && types(call.arguments(cx)) == types(callee.body(cx).arguments(cx))
        && body.needs.iter().all(|need| call.parent(cx).is_some_and(|holder| holder.has_marker(cx, need)))
        && (!body.uses_stack || runs_once())
}

fn past_limit(cx: &Context, call: Call, is_size: bool) -> Diagnostic {
    let limit = match is_size {
        true => format!("{} copied ops, and {} for each op", limits::INLINED_OPS, limits::INLINED_OPS_PER_OP),
        false => format!("{} nested regions", limits::INLINED_NESTING),
    };
    let message = format!("this call, and maybe others, would take inlining past the limit of {limit}, and stays");
    Diagnostic::warning(call.location(cx).span(cx), message)
}

fn locate_at_call(cx: &mut Context, copy: Region, call: Location) {
    let caller = call.to_attribute(cx);
    for op in copy.ops(cx).flat_map(|op| std::iter::once(op).chain(op.nested_ops(cx))).collect::<Vec<Op>>() {
        let callee = op.location(cx).to_attribute(cx);
        let site = cx.intern_attribute(AttrKind::Location(LocationKind::CallSite { callee, caller }));
        op.set_location(cx, op.location(cx).with_attribute(site));
    }
}

//! Keeps buffers on the device from one kernel to the next, while the host leaves them alone.
//!
//! A *stay* is a run of ops in one block, between `omp.target_enter_data` and `omp.target_exit_data`. The maps of the
//! kernels in it, and in the functions that it calls, find their memory present and copy nothing. Buffers that may share
//! memory stay together.

use std::collections::{BTreeMap, BTreeSet};

use brogue::convert::TypeConverter;
use brogue::interface::{Loop, RegionBranch, View};
use brogue::{Block, Context, InsertPoint, Op, Value};
use brogue_dialects::memref;
use brogue_dialects::omp::{self, MapType};
use brogue_llvm_lowering::buffers::usage::{Facts, Place, Program, Touch, Touches};
use brogue_support::with_stack;
use foldhash::HashMap;

use super::maps::{descriptor_of, map_buffer, obstacle};
use crate::code::Code;

pub(super) struct Stay {
    first: Op,
    last: Op,
    buffers: Touches,
    /// Whether nothing has been written to them before it.
    starts_empty: bool,
    /// Whether nothing looks at them after it.
    ends_unread: bool,
}

/// What one op of a block does with one class of buffers.
#[derive(Default)]
struct Event {
    position: usize,
    touch: Touch,
    buffers: Vec<(Value, Touch)>,
}

pub(super) fn plan(cx: &Context, program: &Program) -> Vec<Stay> {
    let mut stays = Vec::new();
    for (function, facts) in program.functions.iter().filter_map(|&function| Some((function, program.facts(function)?)))
    {
        let mut planner = Planner { cx, program, facts, stays: &mut stays };
        function.regions(cx)[0].blocks(cx).for_each(|block| planner.plan_block(block, None));
    }
    stays
}

struct Planner<'a> {
    cx: &'a Context,
    program: &'a Program,
    facts: &'a Facts,
    stays: &'a mut Vec<Stay>,
}

impl Planner<'_> {
    /// Finds the stays of the `wanted` classes, or of all.
    fn plan_block(&mut self, block: Block, wanted: Option<&BTreeSet<Place>>) {
        let (cx, ops) = (self.cx, block.ops(self.cx).collect::<Vec<Op>>());
        let positions: HashMap<Op, usize> = ops.iter().copied().zip(0..).collect();
        // For each op, the classes that kernels inside it use and that no stay covers.
        let mut open = BTreeMap::<usize, BTreeSet<Place>>::new();
        for (class, events) in self.events(&ops, wanted) {
            let lifetime = self.lifetime(&ops, class, &events);
            for run in runs(&events) {
                let (first, last) = (run[0].position, run[run.len() - 1].position);
                let is_inside = |value: Value| {
                    let home = value.defining_op(cx).or_else(|| value.block(cx)?.parent(cx));
                    let mut outwards = home.into_iter().flat_map(|op| [op].into_iter().chain(op.ancestors(cx)));
                    outwards.find_map(|op| positions.get(&op)).is_some_and(|&position| position >= first)
                };
                let mut buffers = self.facts.trace(run.iter().flat_map(|event| event.buffers.clone()), is_inside);
                buffers.retain(|&buffer, touch| touch.has(Touch::DEVICE_READ) && !is_inside(buffer));
                let is_made_here = |&buffer: &Value| {
                    View::root(cx, buffer)
                        .defining_op(cx)
                        .is_some_and(|op| is_new(cx, op) && positions.contains_key(&op))
                };
                let (start, end) = lifetime.filter(|_| buffers.keys().all(is_made_here)).unzip();
                let (starts_empty, ends_unread) = (start == Some(first), end == Some(last));
                let spares_copy = starts_empty || (ends_unread && run[0].touch.has(Touch::DEVICE_WRITE));
                let pays = run.len() > 1
                    || if self.program.is_kernel(ops[first]) { spares_copy } else { ops[first].is::<Loop>(cx) };
                let can_stay =
                    !disturbs(run[0].touch) && buffers.keys().all(|buffer| obstacle(cx, buffer.ty(cx)).is_none());
                if pays && can_stay && !buffers.is_empty() {
                    self.stays.push(Stay { first: ops[first], last: ops[last], buffers, starts_empty, ends_unread });
                } else {
                    run.iter().for_each(|event| _ = open.entry(event.position).or_default().insert(class));
                }
            }
        }
        for (position, classes) in open.into_iter().filter(|&(position, _)| ops[position].is::<RegionBranch>(cx)) {
            for block in ops[position].regions(cx).iter().flat_map(|region| region.blocks(cx)) {
                with_stack(|| self.plan_block(block, Some(&classes)));
            }
        }
    }

    /// Returns the first and the last position at which the contents of a class may matter, if only this function has it.
    fn lifetime(&self, ops: &[Op], class: Place, events: &[Event]) -> Option<(usize, usize)> {
        let (cx, exit) = (self.cx, *ops.last().filter(|_| class.is_some())?);
        let matters = |&position: &usize| !is_new(cx, ops[position]) && !ops[position].is::<memref::DeallocOp>(cx);
        let mut uses = events.iter().map(|event| event.position).filter(matters);
        let is_handed_on = exit.operands(cx).iter().any(|&value| self.facts.class_of(Some(value)) == class);
        let goes_on = is_handed_on || !exit.successors(cx).is_empty();
        Some((uses.clone().next()?, if goes_on { ops.len() } else { uses.next_back()? }))
    }

    fn events(&self, ops: &[Op], wanted: Option<&BTreeSet<Place>>) -> BTreeMap<Place, Vec<Event>> {
        let mut all = BTreeMap::<Place, Vec<Event>>::new();
        for (position, &op) in ops.iter().enumerate() {
            for (place, touch) in self.program.touches_within(self.cx, op) {
                let class = self.facts.class_of(place);
                if wanted.is_some_and(|wanted| !wanted.contains(&class)) {
                    continue;
                }
                let events = all.entry(class).or_default();
                if events.last().is_none_or(|last| last.position != position) {
                    events.push(Event { position, ..Event::default() });
                }
                let event = events.last_mut().expect("one was just added");
                event.touch = event.touch.and(touch);
                event.buffers.extend(place.map(|buffer| (buffer, touch)));
            }
        }
        all
    }
}

fn is_new(cx: &Context, op: Op) -> bool {
    op.is::<memref::AllocOp>(cx) || op.is::<memref::AllocaOp>(cx)
}

/// Tells whether the host's copy must be current, or would not be, at some time while all this is done.
fn disturbs(touch: Touch) -> bool {
    let reads_stale = touch.has(Touch::HOST_READ) && touch.has(Touch::DEVICE_WRITE);
    touch.has(Touch::HOST_WRITE) || touch.has(Touch::REINTERPRET) || reads_stale
}

/// Divides the events that have kernels into runs which the host does not disturb. One that it does is a run alone.
fn runs(events: &[Event]) -> Vec<Vec<&Event>> {
    let (mut runs, mut so_far) = (Vec::<Vec<&Event>>::new(), None::<Touch>);
    for event in events {
        // The host may read until the device has written.
        let written =
            so_far.filter(|so_far| so_far.has(Touch::DEVICE_WRITE)).map_or(Touch::default(), |_| Touch::DEVICE_WRITE);
        so_far = so_far.filter(|_| !disturbs(event.touch.and(written)));
        if event.touch.has(Touch::DEVICE_READ) {
            match runs.last_mut().filter(|_| so_far.is_some()) {
                Some(run) => run.push(event),
                None => runs.push(vec![event]),
            }
            so_far = (!disturbs(event.touch)).then(|| so_far.unwrap_or_default().and(event.touch));
        }
    }
    runs
}

impl Stay {
    pub(super) fn write(self, cx: &mut Context, types: &TypeConverter<'_>) {
        let code = &mut Code::before(cx, self.first);
        let convert = |(buffer, touch)| Some((descriptor_of(code, buffer, types)?, touch));
        // A buffer that has no conversion is refused with its loop.
        let buffers: Vec<_> = self.buffers.into_iter().filter_map(convert).collect();
        let direction = if self.starts_empty { MapType::STORAGE } else { MapType::TO };
        let entries: Vec<Value> = buffers.iter().map(|(buffer, _)| map_buffer(code, buffer, direction)).collect();
        omp::TargetEnterDataOp::build(code.builder()).map_vars(entries).finish();

        code.builder().set_point(InsertPoint::After(self.last));
        let direction = |touch: &Touch| {
            if touch.has(Touch::DEVICE_WRITE) && !self.ends_unread { MapType::FROM } else { MapType::STORAGE }
        };
        let entries: Vec<Value> =
            buffers.iter().map(|(buffer, touch)| map_buffer(code, buffer, direction(touch))).collect();
        omp::TargetExitDataOp::build(code.builder()).map_vars(entries).finish();
    }
}

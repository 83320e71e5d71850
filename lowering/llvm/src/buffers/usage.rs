//! Finds who reads and writes each buffer, the host or a kernel, and which buffers may share memory.

use std::collections::BTreeMap;

use brogue::interface::{Branch, Call, Function, RegionBranch, View};
use brogue::{Context, EffectKind, Op, Value};
use brogue_core_dialects::{arith, cf};
use brogue_structured_dialects::{memref, scf};
use brogue_support::with_stack;
use foldhash::{HashMap, HashSet};

use crate::to_llvm::is_memref;

/// What is done with a buffer.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Touch(u8);

impl Touch {
    pub const HOST_READ: Self = Self(1);
    /// Also stands for whatever else needs the host's copy to be the only one.
    pub const HOST_WRITE: Self = Self(2);
    /// A kernel maps it.
    pub const DEVICE_READ: Self = Self(4);
    pub const DEVICE_WRITE: Self = Self(8);
    pub const FREE: Self = Self(16);
    /// A view of it may reach memory outside its own elements.
    pub const REINTERPRET: Self = Self(32);
    /// Its address goes where this analysis cannot follow.
    const ESCAPE: Self = Self(64);

    pub fn has(self, any: Self) -> bool {
        self.0 & any.0 != 0
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    fn on_device(self) -> Self {
        let writes = if self.has(Self::HOST_WRITE) { Self::DEVICE_WRITE } else { Self::default() };
        Self(self.0 & !(Self::HOST_READ.0 | Self::HOST_WRITE.0 | Self::ESCAPE.0)).and(writes).and(Self::DEVICE_READ)
    }
}

const ANYTHING: Touch = Touch(Touch::HOST_WRITE.0 | Touch::ESCAPE.0);

pub type Touches = BTreeMap<Value, Touch>;

/// A buffer, or with `None` all memory that a function has not made itself or has let escape.
pub type Place = Option<Value>;

/// What is known of each function of a module.
pub struct Program {
    kernels: HashSet<Op>,
    /// In the order of the module.
    pub functions: Vec<Op>,
    facts: HashMap<Op, Facts>,
}

/// What is known of one function.
#[derive(Default)]
pub struct Facts {
    /// The buffers of which a value may be a view, or another name.
    sources: HashMap<Value, Vec<Value>>,
    /// One place that stands for all that may share memory with a buffer.
    classes: HashMap<Value, Place>,
    /// What a call does with each argument.
    arguments: Vec<Touch>,
    /// What it does with other memory that its caller can reach.
    elsewhere: Touch,
}

impl Program {
    pub fn of(cx: &Context, root: Op, kernels: &[scf::ParallelOp]) -> Self {
        let functions: Vec<Op> =
            [root].into_iter().chain(root.nested_ops(cx)).filter(|op| op.is::<Function>(cx)).collect();
        let kernels = kernels.iter().map(|op| op.op()).collect();
        let (mut program, mut started) =
            (Self { kernels, functions: Vec::new(), facts: HashMap::default() }, HashSet::default());
        functions.iter().for_each(|&function| program.study(cx, function, &mut started));
        Self { functions, ..program }
    }

    pub fn facts(&self, function: Op) -> Option<&Facts> {
        self.facts.get(&function)
    }

    pub fn is_kernel(&self, op: Op) -> bool {
        self.kernels.contains(&op)
    }

    /// Returns what a loop does with each buffer from outside.
    pub fn touches_of_loop(&self, cx: &Context, op: scf::ParallelOp) -> Touches {
        let facts = &self.facts[&function_of(cx, op.op()).expect("each loop is in a function")];
        let touches = self.touches_within(cx, op.op()).into_iter().filter_map(|(place, touch)| Some((place?, touch)));
        facts.trace(touches, |value| {
            value
                .block(cx)
                .and_then(|home| home.parent(cx))
                .is_some_and(|home| home == op.op() || op.contains(cx, home))
        })
    }

    /// Returns what an op does, with all that it holds.
    pub fn touches_within(&self, cx: &Context, op: Op) -> BTreeMap<Place, Touch> {
        let (mut all, mut pending) = (BTreeMap::<Place, Touch>::new(), vec![(op, false)]);
        while let Some((op, is_on_device)) = pending.pop() {
            let is_on_device = is_on_device || self.is_kernel(op);
            let mut note = |place: Place, touch: Touch| {
                if !is_on_device || place.is_some() {
                    let sum = all.entry(place).or_default();
                    *sum = sum.and(if is_on_device { touch.on_device() } else { touch });
                }
            };
            self.own_touches(cx, op, &mut note);
            // A kernel maps each buffer that it so much as names.
            buffers(cx, op.operands(cx))
                .filter(|_| is_on_device)
                .for_each(|buffer| note(Some(buffer), Touch::default()));
            pending.extend(op.regions(cx).iter().flat_map(|region| region.ops(cx)).map(|inner| (inner, is_on_device)));
        }
        all
    }

    fn own_touches(&self, cx: &Context, op: Op, note: &mut impl FnMut(Place, Touch)) {
        let gives_buffer = buffers(cx, op.results(cx)).next().is_some();
        if let Some((call, callee)) =
            op.cast::<Call>(cx).and_then(|call| Some((call, self.facts(call.function(cx)?.op())?)))
        {
            for (&argument, &touch) in
                call.arguments(cx).iter().zip(&callee.arguments).filter(|(value, _)| is_memref(cx, value.ty(cx)))
            {
                note(Some(argument), if gives_buffer { touch.and(Touch::ESCAPE) } else { touch });
            }
            note(None, callee.elsewhere);
        } else if let Some(effects) = op.own_effects(cx) {
            for effect in effects.iter().filter(|_| !op.is::<cf::AssertOp>(cx)) {
                let touch = match effect.kind {
                    EffectKind::Read => Touch::HOST_READ,
                    EffectKind::Free => Touch::HOST_WRITE.and(Touch::FREE),
                    _ => Touch::HOST_WRITE,
                };
                note(effect.value.filter(|value| is_memref(cx, value.ty(cx))), touch);
            }
            if let Some(cast) = op.cast::<memref::ReinterpretCastOp>(cx) {
                note(Some(cast.source(cx)), Touch::REINTERPRET);
            }
            leaked_by(cx, op).for_each(|buffer| note(Some(buffer), ANYTHING));
        } else {
            buffers(cx, op.operands(cx)).for_each(|buffer| note(Some(buffer), ANYTHING));
            note(None, Touch::HOST_WRITE);
        }
        if gives_buffer && origin(cx, op) == Origin::Unknown && !op.is::<memref::GetGlobalOp>(cx) {
            note(None, Touch::HOST_WRITE);
        }
    }

    /// Studies a function after those that it calls. A call that closes a circle may do anything.
    fn study(&mut self, cx: &Context, function: Op, started: &mut HashSet<Op>) {
        if function.regions(cx)[0].is_empty(cx) || !started.insert(function) {
            return;
        }
        for callee in function.nested_ops(cx).filter_map(|op| op.cast::<Call>(cx)?.function(cx)) {
            with_stack(|| self.study(cx, callee.op(), started));
        }
        let (mut facts, mut foreign) = (Facts::default(), Vec::new());
        function.nested_ops(cx).for_each(|op| facts.follow(cx, op, &mut foreign));
        let mut touches = BTreeMap::<Place, Touch>::new();
        for (place, touch) in function.regions(cx)[0].ops(cx).flat_map(|op| self.touches_within(cx, op)) {
            touches.entry(place).and_modify(|sum| *sum = sum.and(touch)).or_insert(touch);
        }
        let unnamed = touches.remove(&None).unwrap_or_default();
        let total = facts.trace(touches.into_iter().filter_map(|(place, touch)| Some((place?, touch))), |_| true);
        let touch_of = |value: &Value| total.get(value).copied().unwrap_or_default();

        let arguments = function.regions(cx)[0].arguments(cx);
        facts.arguments = arguments.iter().map(touch_of).collect();
        // A caller cannot name these buffers, so it cannot keep them on the device.
        facts.elsewhere = match foreign.iter().map(touch_of).fold(unnamed, Touch::and) {
            touch if touch == Touch::default() || touch == Touch::HOST_READ => touch,
            _ => Touch::HOST_WRITE,
        };
        let escaped = total.iter().filter(|(_, touch)| touch.has(Touch::ESCAPE)).map(|(&value, _)| value);
        facts.classify(buffers(cx, arguments).chain(foreign).chain(escaped).collect());
        self.facts.insert(function, facts);
    }
}

impl Facts {
    pub fn class_of(&self, place: Place) -> Place {
        self.classes.get(&place?).copied().unwrap_or(place)
    }

    /// Hands what is done with each value on to its sources, as long as `goes_on` holds of it.
    pub fn trace(&self, touches: impl Iterator<Item = (Value, Touch)>, goes_on: impl Fn(Value) -> bool) -> Touches {
        let (mut all, mut pending) = (Touches::new(), Vec::from_iter(touches));
        while let Some((value, touch)) = pending.pop() {
            let old = all.get(&value).copied();
            let new = old.unwrap_or_default().and(touch);
            if old != Some(new) {
                all.insert(value, new);
                let sources = self.sources.get(&value).filter(|_| goes_on(value));
                pending.extend(sources.into_iter().flatten().map(|&source| (source, new)));
            }
        }
        all
    }

    /// Notes where the buffers that an op gives come from. Those of which that is not known go to `foreign`.
    fn follow(&mut self, cx: &Context, op: Op, foreign: &mut Vec<Value>) {
        let mut link = |to: &[Value], from: &[Value]| {
            for (&to, &from) in to.iter().zip(from).filter(|(to, _)| is_memref(cx, to.ty(cx))) {
                self.sources.entry(to).or_default().push(from);
            }
        };
        let passes_arguments = op.cast::<Branch>(cx);
        for (to, passed) in passes_arguments.into_iter().flat_map(|branch| branch.edges(cx)) {
            link(to.arguments(cx), passed);
        }
        if passes_arguments.is_none() {
            foreign.extend(op.successors(cx).iter().flat_map(|to| buffers(cx, to.arguments(cx))));
        }
        match origin(cx, op) {
            Origin::Regions(branch) => {
                for edge in branch.edges(cx) {
                    for (sender, range) in branch.senders(cx, &edge) {
                        link(branch.receivers(cx, &edge, range.len()), &sender.operands(cx)[range]);
                    }
                }
                return;
            }
            Origin::New => {}
            Origin::Operands | Origin::Unknown => {
                for result in buffers(cx, op.results(cx)) {
                    buffers(cx, op.operands(cx)).for_each(|operand| link(&[result], &[operand]));
                }
                foreign.extend(buffers(cx, op.results(cx)).filter(|_| origin(cx, op) == Origin::Unknown));
            }
        }
        foreign.extend(op.regions(cx).iter().flat_map(|region| buffers(cx, region.arguments(cx))));
    }

    /// Gives one class to the buffers that are joined through their sources, and `None` to all joined with `shared`.
    fn classify(&mut self, shared: Vec<Value>) {
        let mut neighbours = BTreeMap::<Value, Vec<Value>>::new();
        for (&value, sources) in &self.sources {
            neighbours.entry(value).or_default().extend(sources);
            sources.iter().for_each(|&source| neighbours.entry(source).or_default().push(value));
        }
        for (class, mut pending) in
            [(None, shared)].into_iter().chain(neighbours.keys().map(|&first| (Some(first), vec![first])))
        {
            while let Some(value) = pending.pop() {
                if let std::collections::hash_map::Entry::Vacant(entry) = self.classes.entry(value) {
                    entry.insert(class);
                    pending.extend(neighbours.get(&value).into_iter().flatten());
                }
            }
        }
    }
}

/// Where the buffers that an op gives come from.
#[derive(PartialEq)]
enum Origin {
    New,
    Operands,
    Regions(RegionBranch),
    Unknown,
}

fn origin(cx: &Context, op: Op) -> Origin {
    if let Some(branch) = op.cast::<RegionBranch>(cx).filter(|branch| branch.has_known_exits(cx)) {
        Origin::Regions(branch)
    } else if op.is::<View>(cx) || op.is::<arith::SelectOp>(cx) || op.is::<memref::DistinctObjectsOp>(cx) {
        Origin::Operands
    } else if op.own_effects(cx).is_some_and(|effects| effects.has(EffectKind::Allocate)) {
        Origin::New
    } else {
        Origin::Unknown
    }
}

/// Returns the buffers whose addresses an op with known effects hands to memory, or turns into something else.
fn leaked_by(cx: &Context, op: Op) -> impl Iterator<Item = Value> {
    let is_followed = |op: Op| op.is::<Function>(cx) || matches!(origin(cx, op), Origin::Regions(_));
    let count = match op.name(cx) {
        memref::StoreOp::NAME => 1,
        memref::ExtractAlignedPointerAsIndexOp::NAME | "builtin.unrealized_conversion_cast" => usize::MAX,
        _ if op.is_terminator(cx) && !op.is::<Branch>(cx) && !op.parent(cx).is_some_and(is_followed) => usize::MAX,
        _ => 0,
    };
    op.operands(cx).iter().copied().take(count).filter(|value| is_memref(cx, value.ty(cx)))
}

fn buffers<'a>(cx: &'a Context, values: &'a [Value]) -> impl Iterator<Item = Value> + 'a {
    values.iter().copied().filter(|value| is_memref(cx, value.ty(cx)))
}

/// Returns the function whose own code holds `op`.
pub fn function_of(cx: &Context, op: Op) -> Option<Op> {
    op.ancestors(cx).find(|outer| outer.is_isolated_from_above(cx)).filter(|outer| outer.is::<Function>(cx))
}

//! Chooses the grid of a launch. The host and the kernel each work it out from their own copy of the region.

use brogue::{Context, Mapping, Op, Region, Type, Value};
use brogue_devices::gpu::machine::MAX_LANES;
use brogue_dialects::llvm;
use brogue_dialects::omp::{
    DistributeOp, LoopNestOp, LoopWrapperInterface, OffloadModuleInterface, ParallelOp, SimdOp, TargetOp, TeamsOp,
    WsloopOp,
};

use super::kernel::teams_in;
use crate::code::{Code, Dimension, constant};

/// The threads of a team whose lanes each take one iteration, where no clause gives their number.
const COVERING_LANES: i64 = 128;

/// The longest chain of casts that is repeated outside a region.
pub(super) const MAX_CASTS: usize = 8;

/// What is known about a kernel before it starts. Each value here can be computed from its parameters.
pub(crate) struct Plan {
    pub(crate) teams: Option<TeamsOp>,
    pub(crate) num_teams: Option<Value>,
    pub(crate) thread_limit: Option<Value>,
    /// The parallel regions that lie in no other.
    pub(crate) parallels: Vec<ParallelOp>,
    /// Whether the teams share a `simd` loop, whose iterations a GPU may give to lanes.
    has_simd: bool,
    /// The `num_threads` of each, unless one leaves that open.
    num_threads: Option<Vec<Value>>,
    /// The one loop that the teams share.
    nest: Option<LoopNestOp>,
    /// The same, if the threads of each team share it too.
    pub(crate) grid_loop: Option<LoopNestOp>,
    /// Whether the grid has a lane for each iteration of that loop.
    pub(crate) covers_loop: bool,
}

/// The sizes of a grid, in 64 bits. Those that are absent are the device's to choose.
pub(crate) struct Sizes {
    pub(crate) teams: Option<Value>,
    pub(crate) threads: Option<Value>,
    pub(crate) trip_count: Option<Value>,
}

/// The sizes as libomptarget takes them. Zero leaves the choice to it.
pub(crate) struct Launch {
    /// 32 bits, and -1 for a region with no `omp.teams`.
    pub(crate) teams: Value,
    /// 32 bits.
    pub(crate) threads: Value,
    /// 64 bits.
    pub(crate) trip_count: Value,
    /// 32 bits: how much more memory the threads of each team share than the kernel declares.
    pub(crate) shared_bytes: Value,
}

impl Launch {
    /// Computes the launch of `target` at the cursor, which is on the host.
    pub(crate) fn of(code: &mut Code, target: TargetOp) -> Self {
        let mut known = Mapping::new();
        for (&inner, &outer) in target.host_eval_vars_arguments(code).iter().zip(target.host_eval_vars(code)) {
            known.insert(inner, outer);
        }
        let is_known = |value: Value| known.get(value).is_some();
        let plan = Plan::with_limit(code, target.body(code), target.thread_limit(code), &is_known);
        if let Some(limit) = target.thread_limit(code) {
            known.insert(limit, limit);
        }
        let sizes = plan.sizes(code, &mut known);
        let mut size = |size: Option<Value>, ty: Type| match size {
            Some(size) => code.saturate(size, ty),
            None => code.int(ty, 0),
        };
        let (teams, threads) = (size(sizes.teams, Type::I32), size(sizes.threads, Type::I32));
        let trip_count = size(sizes.trip_count, Type::I64);
        let shared_bytes = size(None, Type::I32);
        let teams = if plan.teams.is_some() { teams } else { code.int(Type::I32, -1) };
        Self { teams, threads, trip_count, shared_bytes }
    }
}

impl Plan {
    /// Plans the kernel whose function has this body.
    pub(crate) fn of_kernel(cx: &Context, body: Region) -> Self {
        Self::with_limit(cx, body, None, &|value| {
            value.argument_of(cx).is_some_and(|block| Some(block) == body.entry(cx))
        })
    }

    fn with_limit(
        cx: &Context,
        body: Region,
        outer_limit: Option<Value>,
        is_parameter: &dyn Fn(Value) -> bool,
    ) -> Self {
        let is_known = |value: &Value| is_computable(cx, *value, is_parameter, MAX_CASTS);
        let teams = teams_in(cx, body);
        let inside: Vec<Op> = body.ops(cx).flat_map(|op| std::iter::once(op).chain(op.nested_ops(cx))).collect();
        let in_parallel =
            |op: Op| op.ancestors(cx).take_while(|&op| body.contains(cx, op)).any(|op| op.is::<ParallelOp>(cx));
        let parallels: Vec<ParallelOp> =
            inside.iter().filter_map(|op| op.cast::<ParallelOp>(cx)).filter(|op| !in_parallel(op.op())).collect();
        let shared_loops: Vec<DistributeOp> = inside.iter().filter_map(|op| op.cast(cx)).collect();
        let wrapper = match shared_loops[..] {
            [only] => LoopWrapperInterface::of(cx, only.op()),
            _ => None,
        };
        let nest =
            wrapper.and_then(|wrapper| wrapper.wrapped_loop(cx)).filter(|nest| nest.operands(cx).iter().all(is_known));
        let is_composite =
            wrapper.and_then(|wrapper| wrapper.nested_wrapper(cx)).is_some_and(|inner| inner.is::<WsloopOp>(cx));
        let mut plan = Self {
            teams,
            num_teams: teams.and_then(|teams| teams.num_teams_upper(cx)).filter(is_known),
            thread_limit: teams.and_then(|teams| teams.thread_limit(cx)).filter(is_known).or(outer_limit),
            num_threads: parallels.iter().map(|parallel| parallel.num_threads(cx).filter(is_known)).collect(),
            parallels,
            has_simd: inside
                .iter()
                .any(|op| op.is::<SimdOp>(cx) && op.parent(cx).is_some_and(|op| op.is::<DistributeOp>(cx))),
            nest,
            grid_loop: nest.filter(|_| is_composite),
            covers_loop: false,
        };
        let module = body.parent(cx).and_then(|op| OffloadModuleInterface::of(cx, op.symbol_table(cx)?));
        let flags = module.and_then(|module| module.flags(cx)).unwrap_or_default();
        plan.covers_loop = flags.assume_teams_oversubscription
            && flags.assume_threads_oversubscription
            && plan.grid_loop.is_some()
            && teams.is_some_and(|teams| teams.num_teams_upper(cx).is_none() && teams.if_expr(cx).is_none());
        plan
    }

    /// Returns the most lanes that a team of this kernel can use. A launch that asks for more gets so many.
    pub(crate) fn most_lanes(&self) -> i64 {
        if self.parallels.is_empty() { 1 } else { MAX_LANES }
    }

    /// Tells whether every parallel region asks for the same number of threads, which the launch then has.
    pub(crate) fn has_one_team_size(&self, cx: &Context) -> bool {
        let is_same = |a: Value, b: Value| a == b || constant(cx, a).is_some_and(|a| constant(cx, b) == Some(a));
        self.num_threads.as_ref().is_some_and(|all| all.windows(2).all(|pair| is_same(pair[0], pair[1])))
    }

    /// Computes the grid at the cursor. `known` has a value there for each of the kernel's parameters.
    pub(crate) fn sizes(&self, code: &mut Code, known: &mut Mapping) -> Sizes {
        let mut size = |code: &mut Code, value: Value| {
            let value = recompute(code, value, known);
            code.saturate(value, Type::I64)
        };
        let wanted: Vec<Value> = self.num_threads.iter().flatten().map(|&count| size(code, count)).collect();
        let most = wanted.into_iter().reduce(|a, b| code.max(a, b));
        let limit = self.thread_limit.map(|limit| size(code, limit));
        let mut threads =
            most.into_iter().chain(limit).reduce(|a, b| code.min(a, b)).map(|count| code.min(count, MAX_LANES));
        if self.parallels.is_empty() && !self.has_simd {
            threads = Some(code.i64(1));
        }
        let mut teams = self.num_teams.map(|count| size(code, count));
        let trip_count = self.nest.map(|nest| {
            let dimensions = Dimension::of_nest(code, nest, |code, bound| recompute(code, bound, known));
            Dimension::total(code, &dimensions)
        });
        if let Some(trips) = trip_count.filter(|_| self.covers_loop) {
            // The plugin's own choice of teams stops at a few thousand.
            let lanes = threads.unwrap_or_else(|| code.i64(COVERING_LANES));
            let lanes = code.max(lanes, 1);
            (threads, teams) = (Some(lanes), Some(code.div_ceil(trips, lanes)));
        }
        Sizes { teams, threads, trip_count }
    }
}

/// Tells whether `op` gives the same result wherever its operands are at hand, and costs next to nothing.
pub(crate) fn is_portable(cx: &Context, op: Op) -> bool {
    op.is_constant(cx) || is_cast(cx, op) || op.is::<llvm::GEPOp>(cx) || op.is::<llvm::AddrSpaceCastOp>(cx)
}

fn is_cast(cx: &Context, op: Op) -> bool {
    ["llvm.bitcast", "llvm.inttoptr", "llvm.ptrtoint", "llvm.sext", "llvm.trunc", "llvm.zext"].contains(&op.name(cx))
}

pub(super) fn is_computable(cx: &Context, value: Value, is_parameter: &dyn Fn(Value) -> bool, casts: usize) -> bool {
    is_parameter(value)
        || value.defining_op(cx).is_some_and(|op| {
            let from_computable = || casts > 0 && is_computable(cx, op.operands(cx)[0], is_parameter, casts - 1);
            op.is::<llvm::ConstantOp>(cx) || (is_cast(cx, op) && from_computable())
        })
}

/// Repeats the computation of a computable value at the cursor.
fn recompute(code: &mut Code, value: Value, known: &mut Mapping) -> Value {
    if let (None, Some(op)) = (known.get(value), value.defining_op(code)) {
        for operand in op.operands(code).to_vec() {
            recompute(code, operand, known);
        }
        code.builder().insert_clone(op, known);
    }
    known.value(value)
}

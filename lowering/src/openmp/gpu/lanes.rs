//! The team that runs a piece of GPU code: its numbers, barriers, locks and reductions.

use brogue::{Context, Type, Value};
use brogue_devices::gpu::machine::{MAX_LANES, Machine, Register};
use brogue_devices::symbols::is_kernel;
use brogue_dialects::llvm::{self, AtomicOrdering, Layout};

use crate::code::{Code, root_of};
use crate::openmp::atomic;
use crate::openmp::team::{Member, Team};
use crate::recipe::{Reduction, Stack};

/// The largest accumulator, in bytes, that lanes pass to one another.
const MAX_PARTIAL_SIZE: u64 = 16;

/// Returns the size of an accumulator of type `ty`, if lanes pass it on. The team then combines it into its variable
/// atomically.
pub(super) fn passed_size(cx: &Context, ty: Type) -> Option<u64> {
    Some(Layout::of(cx, ty)?.size).filter(|size| (1..=MAX_PARTIAL_SIZE).contains(size))
}

/// Which lanes of a block make up the current team. It is known at compile time for each op.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Threads {
    /// The first lane, outside every active parallel region.
    Initial,
    /// All of them.
    Block,
    /// The first few, whose number is in [`Lanes::team_size`].
    Part,
    /// One lane of the block, in a nested parallel region.
    OneOfBlock,
    /// The same, where the active region has only the first few.
    OneOfPart,
}

impl Threads {
    /// Returns the team of a parallel region that runs on the one lane that meets it.
    pub(super) fn serialized(self) -> Self {
        match self {
            Self::Block => Self::OneOfBlock,
            Self::Part => Self::OneOfPart,
            alone => alone,
        }
    }

    /// Returns the team of the outermost parallel region.
    pub(super) fn outermost(self) -> Self {
        match self {
            Self::OneOfBlock => Self::Block,
            Self::OneOfPart => Self::Part,
            own => own,
        }
    }

    pub(super) fn is_alone(self) -> bool {
        self == self.serialized()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Lanes {
    pub(super) machine: Machine,
    pub(super) threads: Threads,
    /// How many parallel regions are around the code, active or not.
    pub(super) level: usize,
    /// Whether the number of teams is in [`Lanes::league_size`], and not that of the blocks.
    pub(super) counts_own_teams: bool,
}

impl Lanes {
    pub(super) fn initial(machine: Machine, counts_own_teams: bool) -> Self {
        Self { machine, threads: Threads::Initial, level: 0, counts_own_teams }
    }

    /// Returns the lane's place in its team.
    pub(super) fn thread(self, code: &mut Code) -> Member {
        if self.threads.is_alone() {
            return Member { index: code.i64(0), count: code.i64(1) };
        }
        let index = self.machine.read(code, Register::Lane);
        if self.threads == Threads::Block {
            return Member { index, count: self.machine.read(code, Register::LaneCount) };
        }
        let size = self.team_size(code);
        Member { index, count: code.load(Type::I64, size) }
    }

    /// Returns the team's place in the league.
    pub(super) fn team(self, code: &mut Code) -> Member {
        let index = self.machine.read(code, Register::Block);
        if !self.counts_own_teams {
            return Member { index, count: self.machine.read(code, Register::BlockCount) };
        }
        let size = self.league_size(code);
        Member { index, count: code.load(Type::I64, size) }
    }

    /// Runs `body` on the team's thread `number`.
    pub(super) fn on_thread<R>(self, code: &mut Code, number: Value, body: impl FnOnce(&mut Code) -> R) -> R {
        let own = self.thread(code).index;
        let is_chosen = code.equal(own, number);
        code.when(is_chosen, body)
    }

    pub(super) fn on_first_thread<R>(self, code: &mut Code, body: impl FnOnce(&mut Code) -> R) -> R {
        let first = code.i64(0);
        self.on_thread(code, first, body)
    }

    pub(super) fn team_size(self, code: &mut Code) -> Value {
        self.machine.shared(code, "__brogue_team_size", Type::I64)
    }

    pub(super) fn league_size(self, code: &mut Code) -> Value {
        self.machine.shared(code, "__brogue_league_size", Type::I64)
    }

    /// Combines the accumulators of each warp in its first lane, and those in the team's first, through shared memory.
    fn reduce_by_warps(self, code: &mut Code, reduction: Reduction, ty: Type, size: u64) {
        let (thread, width) = (self.thread(code), self.machine.warp_width(code));
        let (warp, place) = (code.udiv(thread.index, width), code.urem(thread.index, width));
        let leader = code.sub(thread.index, place);
        let rest = code.sub(thread.count, leader);
        let members = code.min(rest, width);

        let words = size.div_ceil(4).cast_signed();
        let (own, other) = (code.buffer(4 * words), code.buffer(4 * words));
        let value = code.load(ty, reduction.partial);
        code.store(value, own);
        let half = code.udiv(width, 2);
        code.repeat_while(
            &[half],
            |code, distance| code.differ(distance[0], 0),
            |code, distance| {
                for word in 0..words {
                    let (from, to) = (code.element(Type::I32, own, word), code.element(Type::I32, other, word));
                    let word = code.load(Type::I32, from);
                    let word = self.machine.shuffle_down(code, word, distance[0], members);
                    code.store(word, to);
                }
                let partner = code.add(place, distance[0]);
                let has_partner = code.less(partner, members);
                code.when(has_partner, |code| reduction.combine(code, own, other));
                vec![code.udiv(distance[0], 2)]
            },
        );

        let room = llvm::array_type(code, Type::I8, size * (MAX_LANES / self.machine.narrowest_warp()).unsigned_abs());
        let partials = self.machine.shared(code, &format!("__brogue_partials_{size}"), room);
        let is_leader = code.equal(place, 0);
        code.when(is_leader, |code| {
            let (value, slot) = (code.load(ty, own), code.element(ty, partials, warp));
            code.store(value, slot);
        });
        self.barrier(code);
        self.on_first_thread(code, |code| {
            let warps = code.div_ceil(thread.count, width);
            code.for_each(1, warps, 1, |code, warp| {
                let slot = code.element(ty, partials, warp);
                reduction.combine(code, own, slot);
            });
            atomic::reduce(code, &self, Reduction { partial: own, ..reduction });
        });
        // The next reduction uses the same room.
        self.barrier(code);
    }
}

impl Team for Lanes {
    fn barrier(&self, code: &mut Code) {
        // The lanes outside a partial team join each barrier, and look between the two whether the region has ended.
        let count = match self.threads {
            Threads::Initial | Threads::OneOfBlock | Threads::OneOfPart => 0,
            Threads::Block => 1,
            Threads::Part => 2,
        };
        for _ in 0..count {
            self.machine.barrier(code);
        }
    }

    fn exclusively(&self, code: &mut Code, lock: &str, body: &mut dyn FnMut(&mut Code)) {
        let lock = code.zeroed_global(&format!("__brogue_lock_{lock}"), Type::I32);
        let (free, taken) = (code.int(Type::I32, 0), code.int(Type::I32, 1));
        self.machine.out_of_lockstep(code, |code| {
            code.repeat_until(|code| {
                self.machine.pause(code);
                code.exchange_if(lock, free, taken, AtomicOrdering::Acquire).1
            });
            body(code);
            code.store_atomically(free, lock, AtomicOrdering::Release);
        });
    }

    fn is_beyond_atomics(&self, code: &mut Code, address: Value) -> Option<Value> {
        let root = root_of(code, address);
        let is_parameter = root.argument_of(code).is_some_and(|block| {
            let body = block.region(code).filter(|body| body.entry(code) == Some(block));
            body.and_then(|body| body.parent(code)).is_some_and(|function| is_kernel(code, function))
        });
        let is_global = root.defining_op(code).is_some_and(|op| op.is::<llvm::AddressOfOp>(code));
        (!is_parameter && !is_global && address.ty(code) == code.ptr).then(|| self.machine.is_on_stack(code, address))
    }

    fn stack(&self) -> Stack {
        Stack::of_kernel()
    }

    fn reduce(&self, code: &mut Code, reduction: Reduction) {
        if self.threads.is_alone() {
            return reduction.finish_alone(code);
        }
        if let Some((ty, size)) = reduction.value_type.and_then(|ty| Some((ty, passed_size(code, ty)?))) {
            return self.reduce_by_warps(code, reduction, ty, size);
        }
        // No lane can read another's stack, so each adds its own accumulator in turn.
        let count = self.thread(code).count;
        code.for_each(0, count, 1, |code, turn| {
            self.on_thread(code, turn, |code| reduction.finish_alone(code));
            self.barrier(code);
        });
    }
}

//! The team that runs a piece of GPU code: its numbers, barriers, locks and reductions.

use brogue::{Type, Value};
use brogue_dialects::llvm::{self, AtomicOrdering, Layout};

use super::machine::{Machine, Register};
use crate::code::Code;
use crate::openmp::atomic;
use crate::openmp::team::{Member, Team};
use crate::outline::MAX_LANES;
use crate::recipe::Reduction;

/// The largest accumulator, in bytes, of which shared memory holds one for each lane.
const MAX_PARTIAL_SIZE: u64 = 16;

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

    /// Halves the number of partial results in shared memory until one is left, which goes to the variable.
    fn reduce_by_halves(self, code: &mut Code, reduction: Reduction, ty: Type, size: u64) {
        let thread = self.thread(code);
        let room = llvm::array_type(code, Type::I8, size * MAX_LANES.unsigned_abs());
        let partials = self.machine.shared(code, &format!("__brogue_partials_{size}"), room);
        let (own, value) = (code.element(ty, partials, thread.index), code.load(ty, reduction.partial));
        code.store(value, own);
        self.barrier(code);
        code.repeat_while(
            &[thread.count],
            |code, left| code.compare(left[0], llvm::ICmpPredicate::Sgt, 1),
            |code, left| {
                let half = code.div_ceil(left[0], 2);
                let partner = code.add(thread.index, half);
                let has_partner = code.less(partner, left[0]);
                code.when(has_partner, |code| {
                    let other = code.element(ty, partials, partner);
                    reduction.combine(code, own, other);
                });
                self.barrier(code);
                vec![half]
            },
        );
        self.on_first_thread(code, |code| atomic::reduce(code, &self, Reduction { partial: partials, ..reduction }));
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

    fn reduce(&self, code: &mut Code, reduction: Reduction) {
        if self.threads.is_alone() {
            return reduction.finish_alone(code);
        }
        let small = reduction.value_type.and_then(|ty| Some((ty, Layout::of(code, ty)?.size)));
        if let Some((ty, size)) = small.filter(|(_, size)| (1..=MAX_PARTIAL_SIZE).contains(size)) {
            return self.reduce_by_halves(code, reduction, ty, size);
        }
        // No lane can read another's stack, so each adds its own accumulator in turn.
        let count = self.thread(code).count;
        code.for_each(0, count, 1, |code, turn| {
            self.on_thread(code, turn, |code| reduction.finish_alone(code));
            self.barrier(code);
        });
    }
}

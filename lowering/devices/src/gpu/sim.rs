//! The routines that stand for a card on `sim`. The build supplies them, from `tools/runtime/device/sim.c`.

use brogue::Value;
use brogue_llvm_lowering::code::Kind::{I32, I64, Ptr};
use brogue_llvm_lowering::code::{Code, Routine};

use super::machine::Register;

/// The lanes of a warp. They are few, so that even a small team has several warps.
pub(crate) const WARP_LANES: i64 = 4;

/// The section of the variables that stand for a block's shared memory.
pub const SHARED_SECTION: &str = "brogue_shared";

/// How the names start of the functions that hand a kernel its arguments. They read the host's memory.
pub const THREAD: &str = "__brogue_sim_thread";

pub const BARRIER: Routine = Routine::new("__brogue_sim_barrier", &[]);
pub(super) const CLOCK: Routine = Routine::new("__brogue_sim_clock", &[]).returning(I64);
pub(super) const PAUSE: Routine = Routine::new("__brogue_sim_pause", &[]);
pub(super) const SHUFFLE: Routine = Routine::new("__brogue_sim_shuffle", &[I32, I64, I64]).returning(I32);
pub const LAUNCH: Routine = Routine::new("__brogue_sim_launch", &[Ptr, Ptr, I64, I64, I64]);

pub fn read(code: &mut Code, register: Register) -> Value {
    let name = match register {
        Register::Lane => "__brogue_sim_lane",
        Register::LaneCount => "__brogue_sim_lanes",
        Register::Block => "__brogue_sim_block",
        Register::BlockCount => "__brogue_sim_blocks",
    };
    code.ask(&Routine::new(name, &[]).returning(I64), &[])
}

//! The few operations in which NVIDIA's GPUs, AMD's and their simulation differ.

use brogue::{Type, Value};
use brogue_core_dialects::llvm::{self, AtomicOrdering, GlobalOp};
use brogue_llvm_lowering::code::{Code, operands};

use super::{environment, sim};
use crate::Target;

/// The most threads in a GPU's team.
pub const MAX_LANES: i64 = 256;

/// The address space of the memory that the lanes of a block share.
const SHARED_SPACE: i32 = 3;

/// The lanes of NVIDIA's warps, and of AMD's narrower wavefronts.
const WARP_LANES: i64 = 32;

/// How many there are in a second.
const NANOSECONDS: i64 = 1_000_000_000;

/// AMD's address space for constants, and where the plugin puts the sizes among a kernel's implicit arguments.
const CONSTANT_SPACE: u32 = 4;
const BLOCK_COUNT_OFFSET: i64 = 0;
const LANE_COUNT_OFFSET: i64 = 12;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Machine {
    Nvptx,
    Amdgcn,
    Sim,
}

/// A number that says where in the grid a lane is.
#[derive(Clone, Copy)]
pub enum Register {
    Lane,
    LaneCount,
    Block,
    BlockCount,
}

impl Machine {
    /// Returns the one that runs a device's kernels, unless those run on libomp.
    pub fn of(target: &Target) -> Option<Self> {
        match target {
            Target::Nvptx { .. } => Some(Self::Nvptx),
            Target::Amdgcn { .. } => Some(Self::Amdgcn),
            Target::Sim => Some(Self::Sim),
            Target::Cpu => None,
        }
    }

    /// Reads a register, in 64 bits.
    pub fn read(self, code: &mut Code, register: Register) -> Value {
        let value = match (self, register) {
            (Self::Nvptx, Register::Lane) => query(code, "llvm.nvvm.read.ptx.sreg.tid.x"),
            (Self::Nvptx, Register::LaneCount) => query(code, "llvm.nvvm.read.ptx.sreg.ntid.x"),
            (Self::Nvptx, Register::Block) => query(code, "llvm.nvvm.read.ptx.sreg.ctaid.x"),
            (Self::Nvptx, Register::BlockCount) => query(code, "llvm.nvvm.read.ptx.sreg.nctaid.x"),
            (Self::Amdgcn, Register::Lane) => query(code, "llvm.amdgcn.workitem.id.x"),
            (Self::Amdgcn, Register::LaneCount) => implicit_argument(code, Type::I16, LANE_COUNT_OFFSET),
            (Self::Amdgcn, Register::Block) => query(code, "llvm.amdgcn.workgroup.id.x"),
            (Self::Amdgcn, Register::BlockCount) => implicit_argument(code, Type::I32, BLOCK_COUNT_OFFSET),
            (Self::Sim, _) => sim::read(code, register),
        };
        code.zero_extend(value, Type::I64)
    }

    /// Waits until each lane of the block has come to a barrier, which need not be this one.
    pub fn barrier(self, code: &mut Code) {
        match self {
            Self::Nvptx => {
                let number = code.int(Type::I32, 0);
                code.intrinsic("llvm.nvvm.barrier.cta.sync.all", None, &[number]);
            }
            Self::Amdgcn => {
                code.fence(AtomicOrdering::Release, Some("workgroup"));
                code.intrinsic("llvm.amdgcn.s.barrier", None, &[]);
                code.fence(AtomicOrdering::Acquire, Some("workgroup"));
            }
            Self::Sim => drop(code.call(&sim::BARRIER, &[])),
        }
    }

    /// Returns the fewest lanes that a whole warp may have.
    pub fn narrowest_warp(self) -> i64 {
        if self == Self::Sim { sim::WARP_LANES } else { WARP_LANES }
    }

    /// Returns how many neighbouring lanes make a warp, within which they can pass values with no memory.
    pub fn warp_width(self, code: &mut Code) -> Value {
        self.lockstep_width(code).unwrap_or_else(|| code.i64(self.narrowest_warp()))
    }

    /// Returns the 32-bit `word` of the lane that is `distance` further on in the warp. The warp's first `members` lanes
    /// must all come here, and what one gets from beyond them has no meaning.
    pub fn shuffle_down(self, code: &mut Code, word: Value, distance: Value, members: Value) -> Value {
        let result = match self {
            Self::Nvptx => {
                let (one, last) = (code.i64(1), code.int(Type::I32, WARP_LANES - 1));
                let beyond = code.shift_left(one, members);
                let mask = code.sub(beyond, 1);
                let [mask, distance] = [mask, distance].map(|value| code.convert(value, Type::I32));
                code.intrinsic("llvm.nvvm.shfl.sync.down.i32", Some(Type::I32), &[mask, word, distance, last])
            }
            Self::Amdgcn => {
                let (lane, width) = (self.read(code, Register::Lane), self.warp_width(code));
                let source = code.add(lane, distance);
                let source = code.urem(source, width);
                let offset = code.mul(source, 4);
                let offset = code.convert(offset, Type::I32);
                code.intrinsic("llvm.amdgcn.ds.bpermute", Some(Type::I32), &[offset, word])
            }
            Self::Sim => code.call(&sim::SHUFFLE, operands![word, distance, members]),
        };
        result.expect("it has a result")
    }

    /// Tells whether `address` is on the lane's own stack.
    pub fn is_on_stack(self, code: &mut Code, address: Value) -> Value {
        let result = match self {
            Self::Nvptx => code.intrinsic("llvm.nvvm.isspacep.local", Some(Type::I1), &[address]),
            Self::Amdgcn => code.intrinsic("llvm.amdgcn.is.private", Some(Type::I1), &[address]),
            Self::Sim => code.call_named("__brogue_sim_is_own", Some(Type::I1), &[address]),
        };
        result.expect("it has a result")
    }

    /// Returns how many neighbouring lanes share a program counter, if any do. Those come to a barrier as one, and
    /// none of them can wait for another.
    pub fn lockstep_width(self, code: &mut Code) -> Option<Value> {
        let width = (self == Self::Amdgcn).then(|| query(code, "llvm.amdgcn.wavefrontsize"))?;
        Some(code.zero_extend(width, Type::I64))
    }

    /// Runs `body` for lanes in lockstep one after another, so that it may wait for a lock.
    pub fn out_of_lockstep(self, code: &mut Code, body: impl FnOnce(&mut Code)) {
        let Some(width) = self.lockstep_width(code) else { return body(code) };
        let lane = self.read(code, Register::Lane);
        let own_turn = code.urem(lane, width);
        code.for_each(0, width, 1, |code, turn| {
            let is_due = code.equal(turn, own_turn);
            code.when(is_due, body);
            // Without this, LLVM would see that the loop runs the body once, and remove it.
            code.intrinsic("llvm.amdgcn.wave.barrier", None, &[]);
        });
    }

    /// Lets others run while a lane waits for a lock.
    pub fn pause(self, code: &mut Code) {
        if self == Self::Sim {
            code.call(&sim::PAUSE, &[]);
        }
    }

    /// Reads a clock that ticks steadily, in 64 bits.
    pub fn clock(self, code: &mut Code) -> Value {
        let intrinsic = match self {
            Self::Nvptx => "llvm.nvvm.read.ptx.sreg.globaltimer",
            Self::Amdgcn => "llvm.readsteadycounter",
            Self::Sim => return code.ask(&sim::CLOCK, &[]),
        };
        code.intrinsic(intrinsic, Some(Type::I64), &[]).expect("it has a result")
    }

    /// Returns that clock's ticks in a second.
    pub fn clock_rate(self, code: &mut Code) -> Value {
        if self == Self::Amdgcn { environment::clock_rate(code) } else { code.i64(NANOSECONDS) }
    }

    /// Defines a variable of which each block has its own, with no initial value.
    pub fn define_shared(self, code: &mut Code, stem: &str, ty: Type) -> GlobalOp {
        let global = code.global(stem, |code| code.poison(ty));
        global.set_alignment(code, 16);
        match self {
            Self::Sim => global.set_section(code, sim::SHARED_SECTION),
            _ => global.set_addr_space(code, SHARED_SPACE),
        }
        global
    }

    /// Returns the address of the block's variable `name`, which is made when first needed.
    pub fn shared(self, code: &mut Code, name: &str, ty: Type) -> Value {
        code.shared_global(name, |code, name| self.define_shared(code, name, ty))
    }
}

fn query(code: &mut Code, intrinsic: &str) -> Value {
    code.intrinsic(intrinsic, Some(Type::I32), &[]).expect("a query has a result")
}

fn implicit_argument(code: &mut Code, ty: Type, offset: i64) -> Value {
    let pointer = llvm::pointer_type_in(code, CONSTANT_SPACE);
    let arguments = code.intrinsic("llvm.amdgcn.implicitarg.ptr", Some(pointer), &[]).expect("it has a result");
    let address = code.offset(arguments, offset);
    code.load(ty, address)
}

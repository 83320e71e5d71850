//! Lowers a kernel, whose every lane starts at its first op.
//!
//! Where all lanes can repeat the code outside its parallel regions, they do, and the kernel is SPMD. Otherwise the
//! first lane runs that code: see [`serial`].

use brogue::{Attribute, Context, Op, Region, Result, Type, Value};
use brogue_devices::gpu::machine::{Machine, Register};
use brogue_devices::gpu::spaces::GLOBAL_SPACE;
use brogue_dialects::llvm::{self, CConv, FuncOp, Linkage, Visibility};

use super::lanes::Threads;
use super::{Scope, constructs, serial, sim_launcher};
use crate::code::Kind::{I8, I32};
use crate::code::{Access, Code, fixed_size, name_of, only_reads, operands, read_addresses, root_of, written_address};
use crate::outline::{Plan, unmark_kernel};

/// The largest variable, in bytes, that each lane sets up for itself.
const MAX_REPEATED_SIZE: i64 = 512;

/// The plugin's modes, which differ only in how many blocks it starts: one for so many iterations as a block has
/// lanes, or one for each iteration.
const MODE_SPMD: i64 = 2;
const MODE_GENERIC_SPMD: i64 = 3;

pub(super) fn lower(cx: &mut Context, scope: &mut Scope, plan: &Plan) -> Result<()> {
    let (kernel, lanes) = (scope.function, scope.lanes);
    let body = kernel.body(cx);
    match lanes.machine {
        Machine::Sim => sim_launcher::add(cx, kernel, plan)?,
        machine => describe(cx, kernel, plan, machine),
    }
    if lanes.counts_own_teams && plan.teams.is_none() {
        let first = body.ops(cx).next().expect("a kernel has code");
        let code = &mut Code::before(cx, first);
        let (blocks, stored) = (lanes.machine.read(code, Register::BlockCount), lanes.league_size(code));
        code.store(blocks, stored);
    }
    constructs::lower_all(cx, scope, Some(plan))?;
    unmark_kernel(cx, kernel);

    let forks: Vec<(Op, Threads)> = body.ops(cx).filter_map(|op| Some((op, *scope.forks.get(&op)?))).collect();
    let ops: Vec<Op> = forks.iter().map(|&(op, _)| op).collect();
    if forks.is_empty() || body.ops(cx).all(|op| scope.forks.contains_key(&op) || is_repeatable(cx, op)) {
        inline_forks(cx, body, &ops, lanes.machine);
        return Ok(());
    }
    serial::lower(cx, body, &forks, lanes)
}

/// Tells whether every lane may run `op`, which is outside the parallel regions. Those are all the regions left.
fn is_repeatable(cx: &Context, op: Op) -> bool {
    if let Some(address) = written_address(cx, op) {
        return fixed_size(cx, root_of(cx, address)).is_some();
    }
    if let Some(slot) = op.cast::<llvm::AllocaOp>(cx) {
        let access = Access::of(cx, slot.res(cx));
        let is_small = fixed_size(cx, slot.res(cx)).is_some_and(|size| size <= MAX_REPEATED_SIZE);
        return is_small && !access.escapes && access.writers.iter().all(|writer| writer.region(cx) == op.region(cx));
    }
    only_reads(cx, op) || op.is_terminator(cx) || op.is_free_of_memory_effects(cx)
}

fn inline_forks(cx: &mut Context, body: Region, forks: &[Op], machine: Machine) {
    let is_shared = |&address: &Value| fixed_size(cx, root_of(cx, address)).is_none();
    let reads_memory = |op: Op| read_addresses(cx, op).iter().any(is_shared);
    // A lane that is ahead must not change what another has yet to read.
    let needs_barrier = body.ops(cx).any(reads_memory);
    for &fork in forks {
        let is_last = fork.next(cx).is_some_and(|next| next.is::<llvm::ReturnOp>(cx));
        let code = &mut Code::before(cx, fork);
        if needs_barrier {
            machine.barrier(code);
        }
        code.inline(fork.regions(code)[0], &[]);
        if !is_last {
            machine.barrier(code);
        }
        fork.erase(cx);
    }
}

/// Tells the code generator and libomptarget's plugin how the kernel is launched.
fn describe(cx: &mut Context, kernel: FuncOp, plan: &Plan, machine: Machine) {
    let lanes = plan.most_lanes();
    let (convention, limits) = match machine {
        Machine::Amdgcn => (
            CConv::AmdgpuKernelcc,
            vec![
                ["amdgpu-flat-work-group-size".into(), format!("1,{lanes}")],
                ["uniform-work-group-size".into(), "true".into()],
            ],
        ),
        _ => (CConv::PtxKernelcc, vec![["nvvm.maxntid".into(), lanes.to_string()]]),
    };
    let pair = |pair: [String; 2]| {
        let pair = pair.map(|text| cx.string_attr(text));
        cx.array_attr(&pair)
    };
    let limits: Vec<Attribute> = limits.into_iter().map(pair).collect();
    let limits = cx.array_attr(&limits);
    kernel.set_attribute(cx, "passthrough", limits);
    kernel.set_c_conv(cx, convention);

    let name = name_of(cx, kernel.op()) + "_kernel_environment";
    let mode = if plan.grid_loop.is_some() { MODE_SPMD } else { MODE_GENERIC_SPMD };
    let environment = Code::before(cx, kernel.op()).constant_global(&name, |code| {
        let settings = code.record(&[I8, I8, I8, I32, I32, I32, I32, I32, I32], operands![0, 0, mode, 1, lanes]);
        let fields: [Type; 3] = [settings.ty(code), code.ptr, code.ptr];
        let ty = llvm::struct_type(code, &fields);
        code.aggregate(ty, &[settings])
    });
    environment.set_linkage(cx, Linkage::WeakOdr);
    environment.set_visibility(cx, Visibility::Protected);
    environment.set_addr_space(cx, GLOBAL_SPACE);
}

//! Moves what the first lane hands to a parallel region into memory that the others can read, which its stack is not.

use brogue::{Block, Context, InsertPoint, Mapping, Op, Region, Result, Type, Value};
use brogue_devices::gpu::machine::Machine;
use brogue_devices::routines::{FREE, MALLOC};
use brogue_dialects::llvm::{self, AllocaOp};

use crate::code::{Access, Code, Writes, copy_constant_variables, fixed_size, operands};

/// How many bytes of a kernel's variables go to shared memory, of which every GPU has 48 KiB. The rest go to the heap.
const SHARED_BYTES: i64 = 24 * 1024;

/// Takes off the stack each variable of the serial code that the parallel regions `forks` may reach.
pub(super) fn share_variables(cx: &mut Context, body: Region, forks: &[Op], machine: Machine) -> Result<()> {
    let mut writes = Writes::default();
    for &fork in forks {
        copy_constant_variables(&mut Code::before(cx, fork), fork, &mut writes);
    }
    let is_reached = |slot: &AllocaOp| {
        let Access { readers, writers, escapes } = Access::of(cx, slot.res(cx));
        escapes || readers.iter().chain(&writers).any(|user| user.region(cx) != Some(body))
    };
    let mut slots: Vec<AllocaOp> = body.ops(cx).filter_map(|op| op.cast(cx)).filter(is_reached).collect();
    slots.sort_by_key(|slot| fixed_size(cx, slot.res(cx)));
    let exits: Vec<Op> = body.ops(cx).filter(|op| op.is::<llvm::ReturnOp>(cx)).collect();
    let mut room = SHARED_BYTES;
    for slot in slots {
        let code = &mut Code::before(cx, slot.op());
        let address = match fixed_size(code, slot.res(code)).filter(|&size| size <= room) {
            Some(size) => {
                room -= size.cast_unsigned().next_multiple_of(16).cast_signed();
                let ty = llvm::array_type(code, Type::I8, size.unsigned_abs());
                let global = machine.define_shared(code, "__brogue_shared", ty);
                code.address_of(global.op())
            }
            None => allocate(code, body, &exits, slot)?,
        };
        slot.replace_with(cx, &[address]);
    }
    Ok(())
}

/// Passes the values that `fork` uses through shared memory, but for those of `prologue`, which each lane has.
pub(super) fn share_values(code: &mut Code, fork: Op, prologue: Block, machine: Machine) {
    let region = fork.regions(code)[0];
    let first = region.ops(code).next().expect("a region has a terminator");
    let mut received = Mapping::new();
    for value in code.captures(region) {
        if value.block(code) != Some(prologue) {
            let global = machine.define_shared(code, "__brogue_shared", value.ty(code));
            let address = code.address_of(global.op());
            code.store(value, address);
            code.at(InsertPoint::Before(first), |code| {
                let address = code.address_of(global.op());
                received.insert(value, code.load(value.ty(code), address));
            });
        }
    }
    code.substitute(region, &received);
}

/// Takes the slot's room from the heap. It is freed when the slot is made again, and when the kernel ends.
fn allocate(code: &mut Code, body: Region, exits: &[Op], slot: AllocaOp) -> Result<Value> {
    let size = code.size_of(slot.elem_type(code), slot.op())?;
    let first = body.ops(code).next().expect("a kernel has code");
    let held = code.at(InsertPoint::Before(first), |code| {
        let null = code.zero(code.ptr);
        code.spill(null)
    });
    let free = |code: &mut Code| {
        let old = code.load_pointer(held);
        code.call(&FREE, operands![old]);
    };
    for &exit in exits {
        code.at(InsertPoint::Before(exit), free);
    }
    free(code);
    let count = code.wide(slot.array_size(code));
    let bytes = code.mul(count, size);
    let address = code.ask(&MALLOC, operands![bytes]);
    code.store(address, held);
    Ok(address)
}

//! Finds the variables that a construct never writes, and gives its threads copies of them.

use std::collections::{HashMap, HashSet};

use brogue::{Context, InsertPoint, Mapping, Op, Value};
use brogue_dialects::llvm;

use super::{Access, Code, fixed_size};

/// The largest variable, in bytes, of which each thread takes a copy. It holds a descriptor of any rank.
const MAX_COPIED_SIZE: i64 = 512;

/// For each variable that was asked about, the ops within which it is written, unless anything may write it.
///
/// Very many constructs may ask about one variable. An answer stays true while they are lowered, because that adds no
/// write that they did not stand for.
#[derive(Default)]
pub(crate) struct Writes(HashMap<Value, Option<HashSet<Op>>>);

impl Writes {
    /// Tells whether nothing can change `variable` while `op` runs.
    pub(crate) fn is_constant_in(&mut self, cx: &Context, variable: Value, op: Op) -> bool {
        let holders = self.0.entry(variable).or_insert_with(|| {
            let access = Access::of(cx, variable);
            (!access.escapes).then(|| access.writers.iter().flat_map(|writer| writer.ancestors(cx)).collect())
        });
        holders.as_ref().is_some_and(|holders| !holders.contains(&op))
    }
}

/// Gives each thread of `op` its own copy of the small variables that it only reads. LLVM can then keep them in
/// registers, where it would otherwise fear that each store changes them. The cursor stands before `op`, whose
/// encountering thread must wait for it.
pub(crate) fn copy_constant_variables(code: &mut Code, op: Op, writes: &mut Writes) {
    let region = op.regions(code)[0];
    let InsertPoint::Start(frame) = code.frame_start() else { unreachable!("a frame starts with a block") };
    let mut copies = Mapping::new();
    for variable in code.captures(region) {
        let Some(size) = fixed_size(code, variable).filter(|&size| size <= MAX_COPIED_SIZE) else { continue };
        // A variable of an outer frame is shared with other threads, which may write it.
        let is_ours = variable.block(code).and_then(|block| block.region(code)) == frame.region(code);
        if !is_ours || !writes.is_constant_in(code, variable, op) {
            continue;
        }
        let slot = variable.defining_op(code).and_then(|op| op.cast::<llvm::AllocaOp>(code));
        let ty = slot.expect("it has a fixed size").elem_type(code);
        if code.size_of(ty, op).ok() == Some(size) {
            let value = code.load(ty, variable);
            let entry = region.entry(code).expect("a region that captures has code");
            let copy = code.at(InsertPoint::Start(entry), |code| {
                let one = code.i64(1);
                let copy = code.alloca_here(ty, one);
                code.store(value, copy);
                copy
            });
            copies.insert(variable, copy);
        }
    }
    code.substitute(region, &copies);
}

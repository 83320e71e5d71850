//! The C that a build adds to kernels: the routines that they call (`device`), and what the host does for them (`host`).

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::PathBuf;

use brogue::{Context, Op, Result};
use brogue_core_dialects::llvm::{GlobalOp, Linkage, Visibility};
use brogue_llvm_lowering::code::{Code, name_of};

use super::fault;
use super::image::mentions;
use super::workspace::Workspace;
use crate::Target;
use crate::gpu::library::PRINTF;
use crate::gpu::machine::MAX_LANES;
use crate::gpu::sim::WARP_LANES;
use crate::symbols::global_space;

/// What a device's lanes may allocate at once.
const HEAP_BYTES: u32 = 256 << 20;
/// A lane's stack, where its need is not known. AMD's plugin gives as much.
const STACK_BYTES: u32 = 16 << 10;
/// What the kernels of one launch may print.
const OUTPUT_BYTES: u32 = 16 << 20;

/// The variable of each image that points to the memory which it shares with the host.
const CHANNEL: &str = "__brogue_channel";

macro_rules! sources {
    ($($name:literal)*) => { [$(($name, include_str!($name))),*] };
}

const SOURCES: &[(&str, &str)] = &sources! {
    "channel.h" "descriptor.h" "device/allocation.c" "device/arrays.c" "device/assignment.c" "device/characters.c"
    "device/floats.c" "device/halt.h" "device/heap.c" "device/inquiries.c" "device/library.c" "device/numbers.c"
    "device/output.c" "device/products.c" "device/reductions.c" "device/sim.c" "device/stop.c" "device/temporaries.c"
    "device/transformations.c" "device/types.c" "host/launch.c" "host/memory.c" "host/replay.c" "host/support.c"
};

/// Tells whether the library of GPUs and `sim` defines `name`.
pub(crate) fn supplies(name: &str) -> bool {
    let Some(routine) = name.strip_prefix("_FortranA") else { return name == PRINTF };
    let openings = [format!("({routine})"), format!("({routine},")];
    let mut library = SOURCES.iter().filter(|(file, _)| file.starts_with("device/"));
    library.any(|(_, text)| openings.iter().any(|opening| text.contains(opening)))
}

/// Returns the path of one of the sources, all of which are written when the first is needed.
pub fn source(workspace: &Workspace, name: &str) -> Result<PathBuf> {
    let folder = workspace.scratch("runtime");
    let written = workspace.runtime.get_or_init(|| {
        ["device", "host"].iter().try_for_each(|part| fs::create_dir_all(folder.join(part)))?;
        SOURCES.iter().try_for_each(|(file, text)| fs::write(folder.join(file), text))
    });
    written.as_ref().map_err(|error| fault(format!("cannot use the folder of the build: {error}")))?;
    Ok(folder.join(name))
}

/// Returns the macros with which to compile `device/library.c`, if a lowered module needs any of it.
pub(super) fn library_macros(cx: &Context, device: Op, target: &Target) -> Option<Vec<String>> {
    let has_own_heap =
        matches!(target, Target::Amdgcn { .. }) && ["malloc", "free"].iter().any(|name| has(cx, device, name));
    let describes_type =
        |op: Op| op.is::<GlobalOp>(cx) && ["XdtX", ".dt."].iter().any(|mark| name_of(cx, op).contains(mark));
    let types = device.regions(cx)[0].ops(cx).any(describes_type).then(|| "-DHAS_TYPES".to_owned());
    (has_own_heap || calls_library(cx, device, target)).then(|| types.into_iter().chain([heap_macro()]).collect())
}

/// Returns the macros with which to compile `device/sim.c`.
pub(super) fn sim_macros() -> [String; 4] {
    [format!("-DMAX_LANES={MAX_LANES}"), format!("-DWARP_LANES={WARP_LANES}"), heap_macro(), stack_macro()]
}

/// What the images of a link need of the host.
#[derive(Default)]
pub struct Needs {
    has_channel: bool,
    prints: bool,
    has_fortran: bool,
    pub has_sim: bool,
    shares_memory: bool,
    has_open_stack: bool,
    has_heap: bool,
}

impl Needs {
    /// Looks at the lowered modules of a link. They share one list of symbols, so each gets a channel if any needs one.
    pub fn of(cx: &mut Context, devices: &[(&Target, Op)], shares_memory: fn(&Context, Op) -> bool) -> Self {
        let mut needs = Self::default();
        for &(target, device) in devices.iter().filter(|(target, _)| **target != Target::Cpu) {
            needs.has_sim |= *target == Target::Sim;
            needs.has_channel |= needs.has_sim || calls_library(cx, device, target);
            needs.prints |= mentions(cx, device, "_FortranAio") || has(cx, device, PRINTF);
            needs.has_fortran |= mentions(cx, device, "_FortranAio") || mentions(cx, device, "_FortranAStop");
            needs.shares_memory |= shares_memory(cx, device);
        }
        for &(_, device) in devices.iter().filter(|_| needs.has_channel) {
            let space = global_space(cx, device).unwrap_or(0);
            let channel = Code::in_module(cx, device).global(CHANNEL, |code| code.zero(code.ptr));
            channel.set_linkage(cx, Linkage::External);
            channel.set_visibility(cx, Visibility::Protected);
            channel.set_addr_space(cx, space);
        }
        needs
    }

    /// Notes what NVIDIA's driver must allow the kernels of `ptx`.
    pub(super) fn add_ptx(&mut self, ptx: &str) {
        self.has_heap |= ptx.contains(") malloc");
        self.has_open_stack |= ptx.contains("\talloca.") || ptx.contains(".callprototype") || has_recursion(ptx);
    }

    pub fn has_channel(&self) -> bool {
        self.has_channel
    }

    /// Returns the macros with which to compile `host/support.c`. With none, it has nothing to do.
    pub fn macros(&self) -> Vec<String> {
        let all = [
            (self.has_channel, format!("-DCHANNEL_BYTES={}", if self.prints { OUTPUT_BYTES } else { 0 })),
            (self.has_fortran, "-DHAS_FORTRAN".into()),
            (self.has_sim, "-DHAS_SIM".into()),
            (self.has_sim && self.shares_memory, "-DSHARES_MEMORY".into()),
            (self.has_open_stack, stack_macro()),
            (self.has_heap, heap_macro()),
        ];
        all.into_iter().filter_map(|(is_needed, definition)| is_needed.then_some(definition)).collect()
    }
}

fn calls_library(cx: &Context, device: Op, target: &Target) -> bool {
    *target != Target::Cpu && (mentions(cx, device, "_FortranA") || has(cx, device, PRINTF))
}

fn has(cx: &Context, module: Op, symbol: &str) -> bool {
    module.lookup_symbol(cx, symbol).is_some()
}

fn heap_macro() -> String {
    format!("-DHEAP_BYTES={HEAP_BYTES}")
}

fn stack_macro() -> String {
    format!("-DSTACK_BYTES={STACK_BYTES}")
}

/// Tells whether the functions of `ptx` call one another in a circle. ptxas then counts none of their stack, silently.
fn has_recursion(ptx: &str) -> bool {
    let mut callees: HashMap<&str, HashSet<&str>> = HashMap::new();
    for function in ptx.split("// -- Begin function ").skip(1) {
        let calls = function.split("\tcall.uni ").skip(1);
        // The callee follows the results, which are in parentheses.
        let names = calls.filter_map(|call| call.split(',').map(str::trim).find(|word| !word.starts_with('(')));
        callees.insert(function.lines().next().unwrap_or_default(), names.collect());
    }
    loop {
        let is_leaf = |name: &&str| callees[name].iter().all(|callee| !callees.contains_key(callee));
        let leaves: Vec<&str> = callees.keys().copied().filter(is_leaf).collect();
        if leaves.is_empty() {
            return !callees.is_empty();
        }
        leaves.iter().for_each(|leaf| drop(callees.remove(leaf)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_routine_is_supplied_only_under_its_whole_name() {
        assert!(["_FortranAAssign", "_FortranASumReal8", "_FortranAioOutputAscii"].into_iter().all(supplies));
        assert!(!["_FortranASum", "_FortranASumReal16", "_FortranARandomNumber", "Assign"].into_iter().any(supplies));
    }

    #[test]
    fn only_a_circle_of_calls_is_recursion() {
        let function = |name: &str, callee: &str| {
            format!("// -- Begin function {name}\n{{\n\tcall.uni (retval0), {callee}, (param0);\n}}\n")
        };
        assert!(!has_recursion(&(function("a", "b") + &function("b", "malloc"))));
        assert!(has_recursion(&(function("a", "b") + &function("b", "c") + &function("c", "b"))));
    }
}

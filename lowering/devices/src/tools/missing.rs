//! Finds what lowered device code uses and nothing supplies, and reports it where it is used.

use std::collections::HashSet;

use brogue::{Context, Diagnostic, Op, Result};
use brogue_core_dialects::llvm::{FuncOp, GlobalOp, Linkage};
use brogue_llvm_lowering::code::{Code, name_of};

use super::probe::Probe;
use super::runtime;
use crate::gpu::maths::is_gpu_maths;
use crate::symbols::is_defined;
use crate::{Target, reach};

/// How the names start that a GPU's own tools and driver supply.
const ON_GPUS: [&str; 3] = ["llvm.", "__nv_", "__ocml_"];
/// How those of Fortran's runtime start. An image for `cpu` uses the program's copy, and its buffers.
const RUNTIME: [&str; 2] = ["_Fortran", "CFI_"];
/// The first release lowered kernels for `sim` with this variable. They use the host's libraries, as those of `cpu` do.
const FIRST_SIM: &str = "__brogue_sim_barrier";

/// Refuses a routine of Fortran's runtime that `target` lacks. No other file could supply it.
pub fn check_runtime(cx: &Context, device: Op, target: &Target) -> Result<()> {
    for (user, symbol) in undefined_uses(cx, device, &reach::named_on_device(cx, device)) {
        let name = name_of(cx, symbol);
        if *target != Target::Cpu && is_runtime(&name) && !runtime::supplies(&name) {
            let message = if name.starts_with("_FortranAio") {
                "does input or output that a GPU cannot, which is all but plain `print`, `write` and `flush`".to_owned()
            } else {
                format!("needs `{name}` of Fortran's runtime, which a GPU does not have")
            };
            return Err(user.error(cx, message).help("keep it out of target regions, and of all that they call"));
        }
    }
    Ok(())
}

/// Refuses what a whole program's device code names and lacks, and defines what only its tables lack.
///
/// Returns the routines that the image takes from the program.
pub fn resolve(cx: &mut Context, device: Op, target: &Target, host: &Probe) -> Result<Vec<String>> {
    check_runtime(cx, device, target)?;
    let named = reach::named_on_device(cx, device);
    let is_first_sim = device.lookup_symbol(cx, FIRST_SIM).is_some_and(|symbol| symbol.is::<GlobalOp>(cx));
    let like = if is_first_sim { &Target::Cpu } else { target };
    let is_missing = |cx: &Context, symbol: Op| !is_supplied(&name_of(cx, symbol), like, host);
    if let Some((user, symbol)) = undefined_uses(cx, device, &named).find(|&(_, symbol)| is_missing(cx, symbol)) {
        return Err(refusal(cx, user, symbol, host));
    }
    let symbols: Vec<Op> = device.regions(cx)[0].ops(cx).collect();
    let (missing, supplied): (Vec<Op>, Vec<Op>) =
        symbols.iter().filter(|&&op| is_undefined(cx, op)).partition(|&&op| is_missing(cx, op));
    let lacks_variable =
        |&(_, used): &(Op, Op)| used.is::<GlobalOp>(cx) && is_undefined(cx, used) && is_missing(cx, used);
    let mut unfit = missing.clone();
    unfit.extend(
        symbols.iter().filter(|&&symbol| reach::references(cx, device, symbol).any(|found| lacks_variable(&found))),
    );
    for function in unfit.into_iter().filter_map(|op| op.cast(cx)).collect::<Vec<FuncOp>>() {
        Code::before(cx, function.op()).replace_with_trap(function);
    }
    for variable in missing.into_iter().filter_map(|op| op.cast(cx)).collect::<Vec<GlobalOp>>() {
        variable.set_linkage(cx, Linkage::ExternWeak);
    }
    let names = supplied.into_iter().map(|symbol| name_of(cx, symbol));
    Ok(names.filter(|name| *target == Target::Cpu && is_runtime(name)).collect())
}

fn is_supplied(name: &str, target: &Target, host: &Probe) -> bool {
    if name == "malloc" || name == "free" {
        return true;
    }
    if *target != Target::Cpu {
        let is_simulated = *target == Target::Sim && (name.starts_with("__brogue_sim_") || is_gpu_maths(name));
        return is_simulated || runtime::supplies(name) || ON_GPUS.iter().any(|start| name.starts_with(start));
    }
    // An image for `cpu` binds to the program's shared libraries. A Fortran module there would use the
    // host's variables. Other Fortran, whose names end in an underscore, may be a library such as BLAS that has none.
    match name {
        _ if is_runtime(name) || name.starts_with("__") || name.starts_with("omp_") => true,
        _ if name.starts_with("_Q") => false,
        _ if name.ends_with('_') => !host.is_library && host.imports(name),
        _ => !host.defines(name),
    }
}

fn refusal(cx: &Context, user: Op, symbol: Op, host: &Probe) -> Diagnostic {
    let (name, is_variable) = (name_of(cx, symbol), symbol.is::<GlobalOp>(cx));
    let message = if is_variable {
        format!("uses `{name}`, which no file of this link puts on the device")
    } else {
        format!("calls `{name}`, for which no file of this link has device code")
    };
    reach::place_of(cx, user).error(cx, message).help(if host.defines(&name) {
        "name it in `declare target` where it is defined, and compile that file for a device"
    } else if host.imports(&name) && !name.starts_with("_Q") {
        "a GPU has none of the host's libraries, and neither has `sim`"
    } else {
        "link the object or the static library that defines it; a shared library keeps its device code to itself"
    })
}

/// Returns each op in `named` that uses a symbol which the module only declares, with that symbol.
fn undefined_uses(cx: &Context, device: Op, named: &HashSet<Op>) -> impl Iterator<Item = (Op, Op)> {
    let users = device.regions(cx)[0].ops(cx).filter(|symbol| named.contains(symbol));
    let uses = users.flat_map(move |symbol| reach::references(cx, device, symbol));
    uses.filter(|(_, used)| named.contains(used) && is_undefined(cx, *used))
}

fn is_undefined(cx: &Context, symbol: Op) -> bool {
    symbol.cast::<FuncOp>(cx).is_some_and(|function| function.body(cx).is_empty(cx))
        || symbol.cast::<GlobalOp>(cx).is_some_and(|global| !is_defined(cx, global))
}

fn is_runtime(name: &str) -> bool {
    RUNTIME.iter().any(|start| name.starts_with(start))
}

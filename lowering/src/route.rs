//! Chooses the passes that take a module of the bundled dialects to llvm and omp.

use std::collections::HashSet;

use brogue::{Builder, Context, Diagnostic, Op, Pass, Pipeline, Result, Type};
use brogue_dialects::{affine, cir, func, scf};
use brogue_llvm_lowering::buffers::mentions_tensor;
use brogue_llvm_lowering::structured::Arithmetic;
use brogue_llvm_lowering::to_llvm::DIALECTS;

use crate::modules::is_device;
use crate::passes;

/// The dialects that the lowering of OpenMP and the exporter take.
const LOWEST: [&str; 4] = ["builtin", "llvm", "omp", "cir"];
/// The dialects that have been bundled from the start, and so give way to no other.
const CORE: [&str; 3] = ["arith", "cf", "func"];

/// Returns the passes that leave only the llvm and omp dialects in a module. Most of Flang's need none.
///
/// With `has_device`, they make a kernel of each outermost `scf.parallel`. An op that they cannot convert is an error.
pub(crate) fn route(cx: &Context, module: Op, has_device: bool) -> Result<Pipeline> {
    let (mut found, mut foreign) = (HashSet::new(), None);
    for op in module.nested_ops(cx).filter(|op| !LOWEST.contains(&op.dialect(cx))) {
        let name = op.dialect(cx);
        let is_converted = DIALECTS.contains(&name) || ["affine", "scf", "tensor"].contains(&name);
        if is_converted && op.is_registered(cx) && (CORE.contains(&name) || cx.dialect_gives_way(name)) {
            found.insert(if mentions_tensor(cx, op) { "tensor" } else { name });
            found.extend((name == "affine").then_some(name));
        } else {
            foreign = foreign.or(Some(op));
        }
    }
    if let Some(op) = foreign {
        return Err(no_conversion(cx, op));
    }
    if found.is_empty() {
        return Ok(Pipeline::new());
    }
    let is_parallel =
        |op: &Op| op.is::<scf::ParallelOp>(cx) || op.is::<scf::ForallOp>(cx) || op.is::<affine::AffineParallelOp>(cx);
    let host = cir::host_module(cx, module).filter(|_| has_device);
    if let Some(op) = host.and_then(|host| host.nested_ops(cx).find(is_parallel)) {
        return Err(op.error(cx, "cannot run on a device: the kernels of its module have been outlined already"));
    }
    let makes_kernels = has_device && !cir::is_container(cx, module) && !is_device(cx, module);
    let steps = [
        (main_without_status(cx, module).is_some(), Pass::new("return-status", "Have `main` return 0", return_status)),
        (found.contains("affine"), passes::lower_affine()),
        (found.contains("tensor"), passes::bufferize()),
        (makes_kernels, passes::offload()),
        (true, passes::scf_to_cf()),
        (true, passes::all_to_llvm()),
    ];
    Ok(steps
        .into_iter()
        .filter_map(|(is_needed, pass)| is_needed.then_some(pass))
        .fold(Pipeline::new(), Pipeline::then))
}

fn no_conversion(cx: &Context, op: Op) -> Diagnostic {
    let error = op.error(cx, "cannot be translated to LLVM IR: nothing converts it to a bundled dialect");
    let is_own = |pass: &&Pass| pass.converts(cx, op) && passes::passes().iter().all(|own| own.name() != pass.name());
    let flags: Vec<String> = cx.passes().iter().filter(is_own).map(|pass| format!("`--{}`", pass.name())).collect();
    error.help(match flags[..] {
        _ if !op.is_registered(cx) => "`--load` its definition, and give the flag of a pass that converts it".into(),
        [] => format!("write a rule for '{}' in a `RulePass`, and give the flag of that pass", op.name(cx)),
        _ => format!("give the flag {}; if that has run, it lacks a rule for this case", flags.join(" or ")),
    })
}

/// Returns a `main` that gives nothing, so that its program would end with any status.
fn main_without_status(cx: &Context, module: Op) -> Option<func::FuncOp> {
    let main = module.lookup_symbol(cx, "main")?.cast::<func::FuncOp>(cx)?;
    let is_bare = main.function_type(cx).as_function(cx)?.1.is_empty() && !main.body(cx).is_empty(cx);
    let is_called = || !brogue::analysis::SymbolUses::within(cx, module).of(main.op()).is_empty();
    (is_bare && !is_called()).then_some(main)
}

fn return_status(cx: &mut Context, module: Op) -> Result<()> {
    let Some(main) = main_without_status(cx, module) else { return Ok(()) };
    let inputs = main.body(cx).arguments(cx).iter().map(|argument| argument.ty(cx)).collect::<Vec<Type>>();
    let signature = cx.function_type(&inputs, &[Type::I32]);
    main.set_function_type(cx, signature);
    main.clear_res_attrs(cx);
    for exit in main.body(cx).ops(cx).filter(|op| op.is::<func::ReturnOp>(cx)).collect::<Vec<Op>>() {
        let success = Builder::before(cx, exit).integer(Type::I32, 0);
        exit.set_operands(cx, &[success]);
    }
    Ok(())
}

//! Takes the maths that a GPU has no instructions for from NVIDIA's libdevice or AMD's ocml.

use brogue::{Context, Op, Type, Value};
use brogue_core_dialects::llvm;
use brogue_llvm_lowering::code::{Code, external_callee};

use super::machine::Machine;

/// Functions of floats that C, libdevice and ocml all know by one name.
const FUNCTIONS: &str = "acos acosh asin asinh atan atan2 atanh cbrt cos cosh erf erfc exp exp10 exp2 expm1 fmod hypot j0 \
    j1 ldexp lgamma log log10 log1p log2 nextafter pow powi sin sinh tan tanh tgamma y0 y1";

/// Tells whether a kernel may call this function of C's or OpenMP's library, whatever its device.
pub fn is_on_every_device(name: &str) -> bool {
    is_gpu_maths(name) || name.starts_with("omp_") || matches!(name, "malloc" | "free")
}

/// Tells whether GPUs have C's function `name`, which `sim` then takes from the host.
pub(crate) fn is_gpu_maths(name: &str) -> bool {
    let mut known = FUNCTIONS.split(' ').chain(["lround", "llround"]);
    known.any(|known| name.strip_prefix(known).is_some_and(|rest| rest.is_empty() || rest == "f"))
}

pub fn lower(cx: &mut Context, module: Op, machine: Machine) {
    if machine == Machine::Sim {
        return;
    }
    for op in module.descendants(cx) {
        let Some(name) = function_of(cx, op) else { continue };
        if let Some(value) = replacement(&mut Code::before(cx, op), op, &name, machine) {
            op.replace_with(cx, &[value]);
        }
    }
}

/// Returns the name of the function that `op` computes, without its precision: an op, an intrinsic or a C function.
fn function_of(cx: &Context, op: Op) -> Option<String> {
    let first = op.operands(cx).first()?.ty(cx);
    if ![Type::F32, Type::F64].contains(&first) || op.results(cx).len() != 1 {
        return None;
    }
    let name = match op.name(cx) {
        llvm::FRemOp::NAME => return Some("fmod".into()),
        llvm::CallIntrinsicOp::NAME => op.attribute(cx, "intrin")?.as_string(cx)?.to_string(),
        llvm::CallOp::NAME => external_callee(cx, op)?,
        name => return name.strip_prefix("llvm.intr.").map(Into::into),
    };
    match name.strip_prefix("llvm.") {
        Some(intrinsic) => intrinsic.split('.').next().map(Into::into),
        None if first == Type::F32 => name.strip_suffix('f').map(Into::into),
        None => Some(name),
    }
}

fn replacement(code: &mut Code, op: Op, name: &str, machine: Machine) -> Option<Value> {
    let mut arguments = op.operands(code).to_vec();
    let (ty, result) = (arguments[0].ty(code), op.results(code)[0].ty(code));
    if matches!(name, "lround" | "llround") && result.is_integer(code) {
        let rounded = llvm::RoundOp::build(code.builder(), arguments[0]).finish().res(code);
        return Some(llvm::FPToSIOp::build(code.builder(), result, rounded).finish().res(code));
    }
    if !FUNCTIONS.split(' ').any(|known| known == name) || result != ty {
        return None;
    }
    for argument in &mut arguments {
        *argument = code.convert(*argument, Type::I32);
    }
    let symbol = match (machine, ty == Type::F32) {
        (Machine::Amdgcn, is_single) => {
            format!("__ocml_{}_f{}", if name == "powi" { "pown" } else { name }, if is_single { 32 } else { 64 })
        }
        (_, true) => format!("__nv_{name}f"),
        (_, false) => format!("__nv_{name}"),
    };
    code.call_named(&symbol, Some(ty), &arguments)
}

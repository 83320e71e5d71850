//! Fits the calls of C and of Fortran's runtime to the library that a build gives to kernels.

use std::collections::HashSet;

use brogue::{Context, Op, Type, Value};
use brogue_core_dialects::llvm::{self, FuncOp};
use brogue_llvm_lowering::code::{Code, addressed, callee, name_of};

use super::machine::Machine;
use crate::reach;

/// The library's `printf`, which takes an array of words for the arguments, and their number.
pub(crate) const PRINTF: &str = "__brogue_printf";

pub fn adapt_calls(cx: &mut Context, module: Op, machine: Machine) {
    for call in module.descendants(cx) {
        let Some((name, arguments)) = external_call(cx, call) else { continue };
        let code = &mut Code::before(cx, call);
        let result = call.results(code).first().map(|value| value.ty(code));
        let replacement = match (name.as_str(), &arguments[..]) {
            ("printf", &[format, ref rest @ ..]) => print(code, format, rest),
            ("puts" | "putchar", &[_]) => {
                let format = code.string(if name == "puts" { "%s\n" } else { "%c" });
                print(code, format, &arguments)
            }
            ("malloc", &[_]) if result == Some(code.ptr) => Some(allocate(code, call, &arguments, machine)),
            ("free", _) if machine == Machine::Sim => code.call_named("__brogue_sim_free", result, &arguments),
            _ => match general_name(&name) {
                Some(general) => code.call_named(general, result, &arguments),
                None => continue,
            },
        };
        match replacement.zip(result).map(|(value, ty)| code.convert(value, ty)) {
            Some(value) if Some(value.ty(cx)) == result => call.replace_with(cx, &[value]),
            None if result.is_none() => call.erase(cx),
            _ => {}
        }
    }
}

/// Returns the name and the arguments of a call of a function that the module only declares.
fn external_call(cx: &Context, op: Op) -> Option<(String, Vec<Value>)> {
    let operands = op.cast::<llvm::CallOp>(cx)?.callee_operands(cx);
    // Flang goes through the address where two interfaces give one function different types.
    let through_address = || Some((addressed(cx, operands.first()?.defining_op(cx)?)?.cast(cx)?, &operands[1..]));
    let (function, arguments): (FuncOp, _) = match callee(cx, op) {
        Some(function) => (function, operands),
        None => through_address()?,
    };
    function.body(cx).is_empty(cx).then(|| (name_of(cx, function.op()), arguments.to_vec()))
}

/// Returns the routine that serves every pair of types, for one such as `_FortranAMatmulReal8Integer4`.
fn general_name(name: &str) -> Option<&'static str> {
    let general = ["_FortranAMatmulTranspose", "_FortranAMatmul"].into_iter().find(|start| name.starts_with(start))?;
    let kinds: Vec<&str> = name.split(|c: char| !c.is_ascii_digit()).filter(|kind| !kind.is_empty()).collect();
    let is_usual = kinds.len() == 2 && kinds.iter().all(|kind| ["1", "2", "4", "8"].contains(kind));
    (is_usual && !name.contains("Direct")).then_some(general)
}

fn print(code: &mut Code, format: Value, arguments: &[Value]) -> Option<Value> {
    let word = |&argument: &Value| match argument.ty(code) {
        Type::F32 => {
            let double = llvm::FPExtOp::build(code.builder(), Type::F64, argument).finish().res(code);
            code.bits_of(double)
        }
        ty if ty.is_integer(code) => code.wide(argument),
        ty if ty == Type::F64 || llvm::is_pointer(code, ty) => code.bits_of(argument),
        // No conversion of a format takes such a value.
        _ => code.i64(0),
    };
    let words: Vec<Value> = arguments.iter().map(word).collect();
    let array = if words.is_empty() { code.zero(code.ptr) } else { code.spill_all(&words) };
    let count = code.i64(words.len() as i64);
    code.call_named(PRINTF, Some(Type::I32), &[format, array, count])
}

/// Ends the program if the heap is full, unless the code looks at the result itself. Flang's does not.
fn allocate(code: &mut Code, call: Op, size: &[Value], machine: Machine) -> Value {
    let name = if machine == Machine::Sim { "__brogue_sim_malloc" } else { "malloc" };
    let address = code.call_named(name, Some(code.ptr), size).expect("it has a result");
    if !call.results(code)[0].uses(code).any(|found| found.op.is::<llvm::ICmpOp>(code)) {
        let (is_null, is_wanted) = (code.equal(address, 0), code.differ(size[0], 0));
        let has_failed = code.and(is_null, is_wanted);
        code.when(has_failed, |code| {
            let message = code.shared_string("__brogue_heap_is_full", "the device's heap is full");
            let [file, line] = code.place_of(call);
            code.call_named("_FortranAReportFatalUserError", None, &[message, file, line]);
        });
    }
    address
}

/// Leaves the module with no mention of the routines that were replaced.
pub fn drop_unused_declarations(cx: &mut Context, module: Op) {
    let references = module.regions(cx)[0].ops(cx).flat_map(|symbol| reach::references(cx, module, symbol));
    let (idle, used): (Vec<_>, Vec<_>) =
        references.partition(|&(user, _)| user.is::<llvm::AddressOfOp>(cx) && !user.results(cx)[0].is_used(cx));
    idle.into_iter().for_each(|(user, _)| user.erase(cx));
    let used: HashSet<Op> = used.into_iter().map(|(_, used)| used).collect();
    let is_unused = |op: &Op| op.cast::<FuncOp>(cx).is_some_and(|own| own.body(cx).is_empty(cx)) && !used.contains(op);
    for declaration in module.regions(cx)[0].ops(cx).filter(is_unused).collect::<Vec<Op>>() {
        declaration.erase(cx);
    }
}

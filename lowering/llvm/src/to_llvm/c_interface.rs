//! `llvm.emit_c_interface`: a twin of `f` named `_mlir_ciface_f`, with a signature that C can spell.
//!
//! The twin takes a pointer to each descriptor. A result that is a struct is stored through a first parameter.

use brogue::{Result, Type};
use brogue_core_dialects::llvm::{self, FuncOp, Linkage};

use super::functions::Parameter;
use super::{Descriptor, is_memref};
use crate::code::Code;

pub(super) const MARK: &str = "llvm.emit_c_interface";

/// Defines the twin of a function that has a body. One that has none gets a body which calls its twin.
pub(super) fn add(code: &mut Code, function: FuncOp, parameters: &[Parameter]) -> Result<()> {
    let own = llvm::FunctionType::get(code, function.function_type(code)).expect("it is a function's type");
    let name = [b"_mlir_ciface_", &**function.sym_name(code)].concat();
    if own.var_arg {
        return Err(function.error(code, "is variadic, so it can have no C interface"));
    } else if code.module.lookup_symbol(code, &name).is_some() {
        return Err(function.error(code, "asks for a C interface, whose name is taken"));
    }
    let result = Some(own.return_type).filter(|&ty| !llvm::is_void(code, ty));
    let stored = result.filter(|&ty| llvm::struct_body(code, ty).is_some());
    let spelled = |parameter: &Parameter| if is_memref(code, parameter.old) { code.ptr } else { parameter.converted };
    let types: Vec<Type> = stored.map(|_| code.ptr).into_iter().chain(parameters.iter().map(spelled)).collect();
    let signature = llvm::function_type(code, result.filter(|_| stored.is_none()), &types, false);
    let twin = FuncOp::build(code.builder(), brogue::BStr::new(&name), signature).finish();

    if function.body(code).is_empty(code) {
        function.set_linkage(code, Linkage::Private);
        code.define(function, |code, mut rest| {
            let slot = stored.map(|ty| code.alloca(ty));
            let mut arguments = Vec::from_iter(slot);
            for parameter in parameters {
                let fields = rest.split_off(..parameter.passed.len()).expect("each parameter is passed");
                arguments.push(if let [only] = *fields {
                    only
                } else {
                    let descriptor = Descriptor::pack(code, parameter.converted, fields);
                    code.spill(descriptor)
                });
            }
            code.call_function(twin, &arguments).or_else(|| Some(code.load(stored?, slot?)))
        });
    } else {
        code.define(twin, |code, given| {
            let mut arguments = Vec::new();
            for (parameter, &argument) in parameters.iter().zip(&given[usize::from(stored.is_some())..]) {
                if is_memref(code, parameter.old) {
                    let descriptor = code.load(parameter.converted, argument);
                    // No element is reached, so their type does not matter.
                    arguments.extend(Descriptor::new(code, descriptor, parameter.old, Type::I8).fields(code));
                } else {
                    arguments.push(argument);
                }
            }
            let result = code.call_function(function, &arguments);
            stored.and(result).into_iter().for_each(|result| code.store(result, given[0]));
            result.filter(|_| stored.is_none())
        });
    }
    Ok(())
}

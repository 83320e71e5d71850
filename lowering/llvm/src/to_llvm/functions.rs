//! Functions, calls and returns. A memref argument is passed field by field, and several results in a struct.

use brogue::convert::{Conversion, Converter, cast};
use brogue::{Attribute, Context, NamedAttribute, Op, Result, Rewrite, Type, TypeKind, Value};
use brogue_core_dialects::func;
use brogue_core_dialects::llvm::{self, Linkage};

use super::storage::{FREE, MALLOC};
use super::{Descriptor, c_interface, is_memref};
use crate::code::{Code, operands};

/// `converts_branches` tells whether every block can take the new types, and not only the first.
pub(super) fn with_patterns(conversion: Conversion<'_>, converts_branches: bool) -> Conversion<'_> {
    conversion
        .for_op(move |c, op| function(c, op, converts_branches))
        .for_op(leave)
        .for_op(|c, op: func::CallOp| call(c, op.op(), op.attribute(c, "callee")))
        .for_op(|c, op: func::CallIndirectOp| call(c, op.op(), None))
        .for_op(|c, op: func::ConstantOp| {
            let (ty, name) = (llvm::pointer_type(c), op.value(c).to_owned());
            Ok(Rewrite::Replace(vec![llvm::AddressOfOp::build(c, ty, name).finish().res(c)]))
        })
}

/// One argument of a function.
pub(super) struct Parameter {
    pub(super) old: Type,
    pub(super) converted: Type,
    /// The types in which it is passed.
    pub(super) passed: Vec<Type>,
}

fn function(c: &mut Converter<'_>, op: func::FuncOp, converts_branches: bool) -> Result<Rewrite> {
    if op.attribute(c, "llvm.bareptr").is_some() {
        return c.decline("buffers are passed as descriptors, and never as bare pointers");
    }
    let (inputs, outputs) = op.function_type(c).as_function(c).expect("it is a function's type");
    let (inputs, outputs, mut parameters) = (inputs.to_vec(), outputs.to_vec(), Vec::new());
    for old in inputs {
        let converted = c.ty(old)?;
        let passed = if is_memref(c, old) { Descriptor::field_types(c, old, converted) } else { vec![converted] };
        parameters.push(Parameter { old, converted, passed });
    }
    let (passed, results) =
        (parameters.iter().flat_map(|each| each.passed.clone()).collect::<Vec<_>>(), c.types(&outputs)?);
    let (result, is_variadic) = (packed_type(c, &results), is_variadic(c, op.op()));
    let (signature, name) = (llvm::function_type(c, result, &passed, is_variadic), op.sym_name(c).to_owned());
    let new = llvm::FuncOp::build(c, name, signature).finish();
    copy_attributes(c, op, new, &parameters);

    let (old_body, body) = (op.body(c), new.body(c));
    body.take_blocks(c, old_body);
    if let Some(entry) = body.entry(c) {
        let (old, first) = (entry.arguments(c).to_vec(), entry.first_op(c).expect("a block has a terminator"));
        let code = &mut Code::before(c, first);
        for (&old, parameter) in old.iter().zip(&parameters) {
            let location = old.location(code);
            let fields: Vec<Value> =
                parameter.passed.iter().map(|&ty| entry.add_argument(code, ty, location)).collect();
            if old.is_used(code) {
                let whole =
                    if let [only] = fields[..] { only } else { Descriptor::pack(code, parameter.converted, &fields) };
                let whole = cast(code.builder(), whole, parameter.old);
                old.replace_uses(code, whole);
            }
        }
        (0..old.len()).rev().for_each(|index| entry.erase_argument(c, index));
    }
    if converts_branches {
        c.convert_region(body)?;
    }
    if op.attribute(c, c_interface::MARK).is_some() {
        c_interface::add(&mut Code::before(c, op.op()), new, &parameters)?;
    }
    Ok(Rewrite::Erase)
}

fn is_variadic(cx: &Context, function: Op) -> bool {
    let is_said = function.attribute(cx, "func.varargs").is_some_and(|flag| flag != Attribute::FALSE);
    let signature = function.cast::<llvm::FuncOp>(cx).and_then(|op| llvm::FunctionType::get(cx, op.function_type(cx)));
    is_said || signature.is_some_and(|signature| signature.var_arg)
}

fn packed_type(cx: &mut Context, results: &[Type]) -> Option<Type> {
    if results.len() > 1 { Some(llvm::struct_type(cx, results)) } else { results.first().copied() }
}

fn copy_attributes(cx: &mut Context, old: func::FuncOp, new: llvm::FuncOp, parameters: &[Parameter]) {
    // The C library may have a function of the same name, and `main` is called from there.
    if !old.is_public_symbol(cx) && !old.body(cx).is_empty(cx) && old.sym_name(cx) != "main" {
        new.set_linkage(cx, Linkage::Internal);
    }
    new.set_no_inline(cx, old.no_inline(cx));
    for NamedAttribute { name, value } in old.discardable_attributes(cx).to_vec() {
        match &**name.text(cx).to_owned() {
            b"llvm.linkage" => new.set_attribute(cx, "linkage", value),
            b"func.varargs" => {}
            name => new.set_attribute(cx, name, value),
        }
    }
    let none = cx.dictionary([]);
    if let Some(all) = old.arg_attrs(cx).map(<[Attribute]>::to_vec) {
        let mut spread = Vec::new();
        for (attributes, parameter) in all.into_iter().zip(parameters) {
            let own = of_llvm(cx, attributes);
            // What is said of a ranked buffer holds for the pointer through which its elements are reached.
            let holder = if parameter.passed.len() == 1 { Some(0) } else { (parameter.passed.len() > 2).then_some(1) };
            spread.extend((0..parameter.passed.len()).map(|at| if Some(at) == holder { own } else { none }));
        }
        if spread.iter().any(|&attributes| attributes != none) {
            new.set_arg_attrs(cx, spread);
        }
    }
    if let Some(&[attributes]) = old.res_attrs(cx) {
        let own = of_llvm(cx, attributes);
        if own != none {
            new.set_res_attrs(cx, [own]);
        }
    }
}

fn of_llvm(cx: &mut Context, attributes: Attribute) -> Attribute {
    let mut entries = attributes.as_dictionary(cx).unwrap_or_default().to_vec();
    entries.retain(|entry| entry.name.text(cx).starts_with(b"llvm."));
    cx.dictionary(entries)
}

fn call(c: &mut Converter<'_>, op: Op, callee: Option<Attribute>) -> Result<Rewrite> {
    let (mut arguments, results) = (Vec::new(), c.result_types(op)?);
    for old in op.operands(c).to_vec() {
        if is_memref(c, old.ty(c)) {
            arguments.extend(Descriptor::of(c, old)?.fields(&mut Code::before(c, op)));
        } else {
            arguments.push(c.value(old)?);
        }
    }
    let result = packed_type(c, &results);
    let variadic = callee.and_then(|name| op.lookup_symbol_ref(c, name)).filter(|&function| is_variadic(c, function));
    let signature = variadic.map(|_| {
        let types: Vec<Type> = arguments.iter().map(|argument| argument.ty(c)).collect();
        llvm::function_type(c, result, &types, true)
    });
    let no_inline = op.attribute(c, "no_inline").is_some();
    let new = llvm::CallOp::build(c).result(result).callee_operands(arguments).var_callee_type(signature);
    let new = new.no_inline(no_inline).finish();
    callee.into_iter().for_each(|callee| new.set_attribute(c, "callee", callee));

    let mut values = new.op().results(c).to_vec();
    if results.len() > 1 {
        let code = &mut Code::before(c, op);
        values = (0..results.len() as u32).map(|index| code.member(values[0], index)).collect();
    }
    for (index, value) in values.iter_mut().enumerate() {
        if is_unranked(c, op.results(c)[index]) {
            let code = &mut Code::before(c, op);
            let (on_stack, on_heap) = move_descriptor(code, *value, |code, bytes| {
                let words = code.udiv(bytes, 8);
                code.alloca_here(Type::I64, words)
            });
            code.call(&FREE, operands![on_heap]);
            *value = on_stack;
        }
    }
    Ok(Rewrite::Replace(values))
}

fn leave(c: &mut Converter<'_>, op: func::ReturnOp) -> Result<Rewrite> {
    let mut values = c.operands(op.op())?;
    let code = &mut Code::before(c, op.op());
    for (index, value) in values.iter_mut().enumerate() {
        // Its ranked descriptor may be in this frame. The caller frees the copy.
        if is_unranked(code, op.op().operands(code)[index]) {
            *value = move_descriptor(code, *value, |code, bytes| code.ask(&MALLOC, operands![bytes])).0;
        }
    }
    let result = if values.len() > 1 { Some(code.structure(&values)) } else { values.pop() };
    llvm::ReturnOp::build(c).arg(result).finish();
    Ok(Rewrite::Erase)
}

fn is_unranked(cx: &Context, value: Value) -> bool {
    matches!(value.ty(cx).kind(cx), TypeKind::UnrankedMemRef { .. })
}

/// Copies the ranked descriptor of an unranked one to where `room` says. Returns the new unranked one and the old place.
fn move_descriptor(code: &mut Code, unranked: Value, room: impl FnOnce(&mut Code, Value) -> Value) -> (Value, Value) {
    let (rank, old) = (code.member(unranked, 0), code.member(unranked, 1));
    let bytes = Descriptor::bytes_of_rank(code, rank);
    let new = room(code, bytes);
    code.copy_bytes(new, old, bytes);
    (Descriptor::pack(code, unranked.ty(code), &[rank, new]), old)
}

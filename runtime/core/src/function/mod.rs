//! The syntax and the checks of functions, for an op whose own hooks need a part of them.
//!
//! `FunctionOp` in `brogue/Function.td` has all of this with no Rust. A function has one region, and keeps the attributes
//! of its arguments and results in `arg_attrs` and `res_attrs`.

pub(crate) mod checks;
mod signature;

pub use signature::{WrittenSignature, parse_signature, print_body, print_signature};

use crate::interface::Function;
use crate::{Op, OpState, Parser, Printer, Result};

/// What the custom form spells outside its dictionary.
const SPELLED: [&str; 5] = ["sym_visibility", "sym_name", "function_type", "arg_attrs", "res_attrs"];

/// Reads all that follows the name of an op like `func.func`.
pub fn parse(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let visibility = ["public", "private", "nested"].into_iter().find(|word| p.eat(word));
    let name = p.parse_symbol_name()?;
    let signature = parse_signature(p, false)?;
    let dictionary = p.span();
    p.parse_attr_dict_with_keyword(state)?;
    if let Some(name) = SPELLED[..3].iter().find(|name| state.attribute(p.cx, name).is_some()) {
        let fault = "is an inferred attribute and should not be specified in the explicit attribute dictionary";
        return Err(p.error_at(dictionary, format!("'{name}' {fault}")));
    }
    let cx = &mut *p.cx;
    if let Some(visibility) = visibility.map(|word| cx.string_attr(word)) {
        state.set_attribute(cx, "sym_visibility", visibility);
    }
    let ty = cx.function_type(&signature.inputs, &signature.results);
    let (name, ty) = (cx.identifier_attr(name), cx.type_attr(ty));
    state.set_attribute(cx, "sym_name", name);
    state.set_attribute(cx, "function_type", ty);
    signature.store_attributes(cx, state);
    signature.parse_body(p, state)
}

/// Prints what [`parse`] reads.
pub fn print(p: &mut Printer<'_>, op: Op) {
    let cx = p.cx;
    p.write(" ");
    if let Some(visibility) = op.attribute(cx, "sym_visibility").and_then(|word| word.as_string(cx)) {
        p.write(visibility);
        p.write(" ");
    }
    p.print_symbol_name(op.symbol_name(cx).unwrap_or_default());
    if let Some(function) = op.cast::<Function>(cx) {
        function.with_signature(cx, |inputs, results| print_signature(p, op, inputs, false, results));
    }
    p.print_attr_dict_with_keyword(op, &SPELLED);
    print_body(p, op);
}

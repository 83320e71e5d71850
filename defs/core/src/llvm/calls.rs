//! The hooks of calls, and of the landing pads that they unwind to.

use std::collections::HashSet;

use brogue::{Attribute, Context, LocationKind, Op, OpState, Parser, Printer, Result, TokenKind, Type, Value};

use super::attributes::is_instance;
use super::call_syntax::{Arguments, parse_bundles, print_callee, print_ending, split_callee};
use super::control::verify_weights;
use super::functions::parse_convention;
use super::syntax::{integers, parse_case, parse_clause, parse_flag, parse_typed_value, print_case, print_clause};
use super::types::{Shape, Signature, is_pointer};
use super::{
    AddressOfOp, BitcastOp, CConv, CallIntrinsicOp, CallIntrinsicOpHooks, CallOp, CallOpHooks, DiSubprogramAttr,
    FuncOp, IFuncOp, InlineAsmOp, InlineAsmOpHooks, InvokeOp, InvokeOpHooks, LandingpadOp, LandingpadOpHooks,
    TailCallKind, TailCallKindAttr, ZeroOp,
};
use crate::jump::{parse_jump, print_jump, print_typed_values};

impl CallOpHooks for CallOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        verify_bundles(cx, self.op())
    }

    fn verify_symbol_uses(self, cx: &Context) -> Result<()> {
        let (pointer, arguments) = split_callee(cx, self.op(), self.callee_operands(cx));
        verify_variadic_type(cx, self.op(), self.var_callee_type(cx), arguments)?;
        let checked = match (self.callee(cx), pointer.map(|pointer| pointer.ty(cx))) {
            (Some(name), _) => match self.lookup_symbol(cx, name).map(|callee| (callee, callee_type(cx, callee))) {
                Some((callee, Some(ty))) => {
                    verify_debug_location(cx, self, callee)?;
                    check_against(cx, self, ty)
                }
                Some(_) => Err(format!("'{name}' does not reference a valid LLVM function or IFunc")),
                None => Err(format!("'{name}' does not reference a symbol in the current scope")),
            },
            (None, Some(ty)) if is_pointer(cx, ty) => Ok(()),
            (None, Some(ty)) => Err(format!("indirect call expects a pointer as callee: '{}'", ty.display(cx))),
            (None, None) => Err("must have either a `callee` attribute or at least an operand".to_owned()),
        };
        checked.map_err(|message| self.error(cx, message))
    }

    fn parse_syntax(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
        parse_convention(p, state);
        let kind = TailCallKindAttr { value: parse_case(p).unwrap_or(TailCallKind::None) }.intern(p.cx);
        state.set_attribute(p.cx, "TailCallKind", kind);
        let arguments = Arguments::parse_with_callee(p, state)?;
        parse_clause(p, state, "vararg", "var_callee_type")?;
        let bundled = parse_bundles(p, state)?;
        arguments.finish(p, state)?;
        state.push_operand_group(&bundled);
        Ok(())
    }

    fn print_syntax(self, p: &mut Printer<'_>) {
        let cx = p.cx;
        print_case(p, self.c_conv(cx), CConv::Ccc);
        print_case(p, self.tail_call_kind(cx), TailCallKind::None);
        print_callee(p, self.op(), self.callee_operands(cx));
        print_clause(p, "vararg", self.attribute(cx, "var_callee_type"));
        print_ending(p, self.op(), self.callee_operands(cx));
    }
}

fn callee_type(cx: &Context, callee: Op) -> Option<Type> {
    let function = callee.cast::<FuncOp>(cx).map(|function| function.function_type(cx));
    function.or_else(|| Some(callee.cast::<IFuncOp>(cx)?.i_func_type(cx)))
}

/// Checks a direct call against the type of its callee.
fn check_against(cx: &Context, call: CallOp, ty: Type) -> Result<(), String> {
    let signature =
        Signature::of(cx, ty).ok_or_else(|| format!("callee does not have a functional type: '{}'", ty.display(cx)))?;
    let arguments = call.callee_operands(cx);
    let (given, wanted) = (arguments.len(), signature.params(cx).len());
    if signature.is_variadic && call.var_callee_type(cx).is_none() {
        return Err("missing var_callee_type attribute for vararg call".to_owned());
    } else if signature.is_variadic && given < wanted {
        return Err(format!(
            "incorrect number of operands ({given}) for varargs callee (expecting at least: {wanted})"
        ));
    } else if !signature.is_variadic && given != wanted {
        return Err(format!("incorrect number of operands ({given}) for callee (expecting: {wanted})"));
    }
    if let Some((index, given, wanted)) = first_mismatch(cx, arguments, signature) {
        return Err(format!("operand type mismatch for operand {index}: {}", unequal(cx, given, wanted)));
    }
    match (call.result(cx).map(|result| result.ty(cx)), signature.result) {
        (None, Some(_)) => Err("expected function call to produce a value".to_owned()),
        (Some(_), None) => Err("calling function with void result must not produce values".to_owned()),
        (Some(given), Some(wanted)) if given != wanted => {
            Err(format!("result type mismatch: {}", unequal(cx, given, wanted)))
        }
        _ => Ok(()),
    }
}

/// Returns the index, the type and the wanted type of the first argument that the signature does not take.
fn first_mismatch(cx: &Context, arguments: &[Value], signature: Signature<'_>) -> Option<(usize, Type, Type)> {
    let pairs = arguments.iter().zip(signature.params(cx)).enumerate();
    pairs.map(|(index, (value, wanted))| (index, value.ty(cx), wanted)).find(|(_, given, wanted)| given != wanted)
}

fn unequal(cx: &Context, left: Type, right: Type) -> String {
    format!("'{}' != '{}'", left.display(cx), right.display(cx))
}

/// Checks a call against the signature that it states itself.
fn verify_variadic_type(cx: &Context, call: Op, stated: Option<Type>, arguments: &[Value]) -> Result<()> {
    let Some(signature) = stated.and_then(|ty| Signature::of(cx, ty)) else { return Ok(()) };
    let fault = if !signature.is_variadic {
        "expected var_callee_type to be a variadic function type".to_owned()
    } else if signature.params(cx).len() > arguments.len() {
        format!("expected var_callee_type to have at most {} parameters", arguments.len())
    } else if let Some((_, given, wanted)) = first_mismatch(cx, arguments, signature) {
        format!("var_callee_type parameter type mismatch: {}", unequal(cx, wanted, given))
    } else {
        match (signature.result, call.results(cx).first().map(|result| result.ty(cx))) {
            (wanted, given) if wanted == given => return Ok(()),
            (_, None) => "expected var_callee_type to return void".to_owned(),
            (wanted, Some(given)) => {
                let wanted = wanted.map_or("!llvm.void".to_owned(), |ty| ty.display(cx).to_string());
                format!("var_callee_type return type mismatch: '{wanted}' != '{}'", given.display(cx))
            }
        }
    };
    Err(call.error(cx, fault))
}

/// LLVM cannot inline a function that has debug information at a call that has no place.
fn verify_debug_location(cx: &Context, call: CallOp, callee: Op) -> Result<()> {
    if call.location(cx).attribute() == Some(Attribute::UNKNOWN_LOCATION)
        && callee.regions(cx).iter().any(|body| !body.is_empty(cx))
        && has_subprogram(cx, callee)
        && call.ancestors(cx).find(|op| op.is::<FuncOp>(cx)).is_some_and(|caller| has_subprogram(cx, caller))
    {
        let message = "inlinable function call in a function with a DISubprogram location must have a debug location";
        return Err(cx.error_at(call.location(cx), message));
    }
    Ok(())
}

fn has_subprogram(cx: &Context, function: Op) -> bool {
    let (mut pending, mut seen) = (Vec::from_iter(function.location(cx).attribute()), HashSet::new());
    while let Some(location) = pending.pop() {
        match location.as_location(cx).filter(|_| seen.insert(location)) {
            Some(LocationKind::Fused(_, Some(scope))) if is_instance(cx, *scope, DiSubprogramAttr::NAME) => {
                return true;
            }
            Some(LocationKind::Fused(parts, _)) => pending.extend(parts),
            Some(LocationKind::Name(_, child)) => pending.push(*child),
            Some(LocationKind::CallSite { callee, caller }) => pending.extend([callee, caller]),
            _ => {}
        }
    }
    false
}

pub(super) fn verify_bundles(cx: &Context, op: Op) -> Result<()> {
    let tags = op.attribute(cx, "op_bundle_tags").and_then(|tags| tags.as_array(cx)).unwrap_or_default();
    let fault = match integers(cx, op.attribute(cx, "op_bundle_sizes")).len() {
        _ if tags.iter().any(|tag| tag.as_string(cx).is_none()) => "operand bundle tag must be a StringAttr".to_owned(),
        bundles if bundles == tags.len() => return Ok(()),
        bundles => format!("expected {bundles} operand bundle tags, but actually got {}", tags.len()),
    };
    Err(cx.error_at(op.location(cx), fault))
}

impl InvokeOpHooks for InvokeOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        verify_weights(cx, self.op())?;
        let (pointer, arguments) = split_callee(cx, self.op(), self.callee_operands(cx));
        if pointer.is_none() && self.callee(cx).is_none() {
            return Err(self.error(cx, "must have either a `callee` attribute or at least an operand"));
        }
        verify_variadic_type(cx, self.op(), self.var_callee_type(cx), arguments)?;
        let fault = match self.unwind_dest(cx).first_op(cx) {
            Some(first) if first.is::<LandingpadOp>(cx) => return verify_bundles(cx, self.op()),
            Some(_) => "first operation in unwind destination should be a llvm.landingpad operation",
            None => "must have at least one operation in unwind destination",
        };
        Err(cx.error_at(self.location(cx), fault))
    }

    fn parse_syntax(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
        parse_convention(p, state);
        let arguments = Arguments::parse_with_callee(p, state)?;
        let (mut normal, mut unwind) = (Vec::new(), Vec::new());
        p.expect("to")?;
        parse_jump(p, state, &mut normal)?;
        p.expect("unwind")?;
        parse_jump(p, state, &mut unwind)?;
        parse_clause(p, state, "vararg", "var_callee_type")?;
        let bundled = parse_bundles(p, state)?;
        arguments.finish(p, state)?;
        for group in [normal, unwind, bundled] {
            state.push_operand_group(&group);
        }
        Ok(())
    }

    fn print_syntax(self, p: &mut Printer<'_>) {
        let cx = p.cx;
        print_case(p, self.c_conv(cx), CConv::Ccc);
        print_callee(p, self.op(), self.callee_operands(cx));
        p.write(" to ");
        print_jump(p, self.normal_dest(cx), self.normal_dest_operands(cx));
        p.write(" unwind ");
        print_jump(p, self.unwind_dest(cx), self.unwind_dest_operands(cx));
        print_clause(p, "vararg", self.attribute(cx, "var_callee_type"));
        print_ending(p, self.op(), self.callee_operands(cx));
    }
}

impl CallIntrinsicOpHooks for CallIntrinsicOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        if !self.intrin(cx).starts_with(b"llvm.") {
            return Err(self.error(cx, "intrinsic name must start with 'llvm.'"));
        }
        verify_bundles(cx, self.op())
    }

    fn parse_syntax(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
        if p.peek() != TokenKind::String {
            return Err(p
                .error("invalid kind of attribute specified")
                .help("an intrinsic's name is written in quotes"));
        }
        let name = p.parse_attribute_of_type(Type::NONE)?;
        state.set_attribute(p.cx, "intrin", name);
        let arguments = Arguments::parse(p)?;
        let bundled = parse_bundles(p, state)?;
        arguments.finish(p, state)?;
        state.push_operand_group(&bundled);
        Ok(())
    }

    fn print_syntax(self, p: &mut Printer<'_>) {
        print_callee(p, self.op(), self.args(p.cx));
        print_ending(p, self.op(), self.args(p.cx));
    }
}

impl InlineAsmOpHooks for InlineAsmOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        if self.tail_call_kind(cx) == TailCallKind::Musttail {
            return Err(self.error(cx, "tail call kind 'musttail' is not supported by this operation"));
        }
        Ok(())
    }
}

fn is_filter(cx: &Context, clause: Value) -> bool {
    Shape::of(cx, clause.ty(cx)) == Shape::Array
}

impl LandingpadOpHooks for LandingpadOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        let error = |message: &str| cx.error_at(self.location(cx), message);
        let function = self.ancestors(cx).find_map(|op| op.cast::<FuncOp>(cx));
        if function.is_some_and(|function| function.personality(cx).is_none()) {
            return Err(error("llvm.landingpad needs to be in a function with a personality"));
        }
        if !self.cleanup(cx) && self.clauses(cx).is_empty() {
            return Err(error("landingpad instruction expects at least one clause or cleanup attribute"));
        }
        let is_address = |value: Value| value.defining_op(cx).is_some_and(|op| op.is::<AddressOfOp>(cx));
        for (index, &clause) in self.clauses(cx).iter().enumerate().filter(|(_, clause)| !is_filter(cx, **clause)) {
            let source = clause.defining_op(cx);
            if let Some(cast) = source.and_then(|op| op.cast::<BitcastOp>(cx)) {
                if !is_address(cast.arg(cx)) {
                    let note = "global addresses expected as operand to bitcast used in clauses for landingpad";
                    return Err(error("constant clauses expected").note(cast.location(cx).span(cx), note));
                }
            } else if !is_address(clause) && !source.is_some_and(|op| op.is::<ZeroOp>(cx)) {
                return Err(error(&format!("clause #{index} is not a known constant - null, addressof, bitcast")));
            }
        }
        Ok(())
    }

    fn parse_syntax(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
        parse_flag(p, state, "cleanup", "cleanup");
        while p.eat("(") {
            if !p.eat("catch") && !p.eat("filter") {
                return Err(p.error("expected 'catch' or 'filter'"));
            }
            state.operands.push(parse_typed_value(p)?);
            p.expect(")")?;
        }
        p.parse_attr_dict(state)?;
        p.expect(":")?;
        state.result_types.push(p.parse_type()?);
        Ok(())
    }

    fn print_syntax(self, p: &mut Printer<'_>) {
        let cx = p.cx;
        p.write(if self.cleanup(cx) { " cleanup " } else { " " });
        for &clause in self.clauses(cx) {
            p.write(if is_filter(cx, clause) { "(filter " } else { "(catch " });
            print_typed_values(p, &[clause]);
            p.write(") ");
        }
        p.print_attr_dict(self.op(), &["cleanup"]);
        p.write(": ");
        p.print_type(self.res(cx).ty(cx));
    }
}

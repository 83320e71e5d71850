//! The func dialect: functions of any types, and calls to them.

use brogue::{Context, Names, Op, OpState, Parser, Printer, Result, Type};

use crate::function::{self, first_mismatch};
pub use crate::generated::func::*;

impl FuncOp {
    /// Returns the types of its arguments and of its results.
    pub fn signature(self, cx: &Context) -> (&[Type], &[Type]) {
        self.function_type(cx).as_function(cx).unwrap_or_default()
    }
}

/// What the custom form spells outside its dictionary.
const SPELLED: [&str; 5] = ["sym_visibility", "sym_name", "function_type", "arg_attrs", "res_attrs"];

impl FuncOpHooks for FuncOp {
    fn parse_syntax(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
        let visibility = ["public", "private", "nested"].into_iter().find(|word| p.eat(word));
        let name = p.parse_symbol_name()?;
        let signature = function::parse_signature(p, false)?;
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

    fn print_syntax(self, p: &mut Printer<'_>) {
        let cx = p.cx;
        p.write(" ");
        if let Some(visibility) = self.sym_visibility(cx) {
            p.write(visibility);
            p.write(" ");
        }
        p.print_symbol_name(self.sym_name(cx));
        let (inputs, results) = self.signature(cx);
        function::print_signature(p, self.op(), inputs, false, results);
        p.print_attr_dict_with_keyword(self.op(), &SPELLED);
        function::print_body(p, self.op());
    }

    fn verify_op(self, cx: &Context) -> Result<()> {
        if self.body(cx).is_empty(cx) && self.sym_visibility(cx).is_none_or(|visibility| visibility == "public") {
            let error = self.error(cx, "symbol declaration cannot have public visibility");
            return Err(error.help("write `func.func private`, or give the function a body"));
        }
        let (inputs, results) = self.signature(cx);
        function::verify(cx, self.op(), inputs, results)
    }
}

impl ReturnOpHooks for ReturnOp {
    fn verify_op(self, cx: &Context) -> Result<()> {
        let Some(function) = self.parent(cx).and_then(|parent| parent.cast::<FuncOp>(cx)) else { return Ok(()) };
        let (operands, (_, results)) = (self.op().operands(cx), function.signature(cx));
        if operands.len() != results.len() {
            let (given, name, wanted) = (operands.len(), function.sym_name(cx), results.len());
            return Err(
                self.error(cx, format!("has {given} operands, but enclosing function (@{name}) returns {wanted}"))
            );
        }
        let Some((at, found, declared)) = first_mismatch(cx, operands, results) else { return Ok(()) };
        let (found, declared, name) = (found.display(cx), declared.display(cx), function.sym_name(cx));
        let fault = format!("('{found}') doesn't match function result type ('{declared}') in function @{name}");
        Err(cx.error_at(self.location(cx), format!("type of return operand {at} {fault}")))
    }
}

impl CallOpHooks for CallOp {
    fn verify_symbol_uses(self, cx: &Context) -> Result<()> {
        let (op, name) = (self.op(), self.callee(cx));
        let Some(callee) = function_named(cx, op, name) else {
            return Err(op.error(cx, format!("'{name}' does not reference a valid function")));
        };
        let (inputs, results) = callee.signature(cx);
        let fault = if op.operands(cx).len() != inputs.len() {
            "incorrect number of operands for callee".to_owned()
        } else if let Some((at, found, declared)) = first_mismatch(cx, op.operands(cx), inputs) {
            let types =
                format!("expected operand type '{}', but provided '{}'", declared.display(cx), found.display(cx));
            format!("operand type mismatch: {types} for operand number {at}")
        } else if op.results(cx).len() != results.len() {
            "incorrect number of results for callee".to_owned()
        } else if let Some((at, ..)) = first_mismatch(cx, op.results(cx), results) {
            let list = |types: Vec<Type>| types.iter().map(|ty| format!("'{}'", ty.display(cx))).collect::<Vec<_>>();
            let own = list(op.results(cx).iter().map(|result| result.ty(cx)).collect()).join(", ");
            let error = op.error(cx, format!("result type mismatch at index {at}"));
            let error = error.note(Default::default(), format!("op result types: {own}"));
            return Err(
                error.note(Default::default(), format!("function result types: {}", list(results.into()).join(", ")))
            );
        } else {
            return Ok(());
        };
        Err(op.error(cx, fault).label(callee.location(cx).span(cx), "the callee"))
    }
}

impl ConstantOpHooks for ConstantOp {
    fn verify_symbol_uses(self, cx: &Context) -> Result<()> {
        match function_named(cx, self.op(), self.value(cx)) {
            Some(function) if function.function_type(cx) == self.result(cx).ty(cx) => Ok(()),
            Some(_) => Err(self.error(cx, "reference to function with mismatched type")),
            None => Err(self.error(cx, format!("reference to undefined function '{}'", self.value(cx)))),
        }
    }

    fn name_results(self, cx: &Context, names: &mut Names) {
        names.value(self.result(cx), "f");
    }
}

fn function_named(cx: &Context, from: Op, name: &[u8]) -> Option<FuncOp> {
    from.lookup_symbol(cx, name)?.cast(cx)
}

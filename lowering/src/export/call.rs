//! Calls of functions and of assembly code.

use brogue::{Attribute, Op, Value};
use brogue_dialects::llvm::PointerType;

use super::Exporter;
use super::fields::Fields;
use super::function::Successor;
use super::text::{AddressSpace, Name, Quoted};

impl Exporter<'_> {
    /// Writes `llvm.call` or `llvm.invoke`.
    pub(super) fn call(&mut self, op: Op) {
        let cx = self.cx;
        let callee = op.string(cx, "callee");
        let (pointer, arguments) = match op.operand_group(cx, 0) {
            [pointer, arguments @ ..] if callee.is_none() => (Some(*pointer), arguments),
            arguments => (None, arguments),
        };
        self.call_opening(op, pointer);
        put!(self, callee.map(|name| Name("@", name)), pointer, "(");
        self.arguments(arguments, op.list(cx, "arg_attrs"));
        put!(self, ")");
        self.function_attributes(op);
        self.bundles(op);
        if op.is_terminator(cx) {
            put!(self, " to ", Successor(op, 0), " unwind ", Successor(op, 1));
            self.branch_metadata(op);
        }
        self.access_metadata(op);
    }

    pub(super) fn inline_assembly(&mut self, op: Op) {
        let cx = self.cx;
        self.call_opening(op, None);
        put!(self, "asm", op.flag(cx, "has_side_effects").then_some(" sideeffect"));
        put!(self, op.flag(cx, "is_align_stack").then_some(" alignstack"));
        put!(self, (op.keyword(cx, "asm_dialect") == "intel").then_some(" inteldialect"));
        let [code, constraints] = ["asm_string", "constraints"].map(|name| op.string(cx, name).unwrap_or_default());
        put!(self, " ", Quoted(code), ", ", Quoted(constraints), "(");
        self.list(op.operands(cx).iter().enumerate(), |this, (index, &value)| {
            let attributes = op.list(cx, "operand_attrs").get(index);
            let element = attributes.and_then(|attributes| attributes.entry(cx, "elementtype")?.as_type(cx));
            put!(this, value.ty(cx), element.map(|ty| (" elementtype(", ty, ")")), " ", value);
        });
        put!(self, ")");
    }

    /// Writes all that comes before the callee, which `pointer` is in an indirect call.
    pub(super) fn call_opening(&mut self, op: Op, pointer: Option<Value>) {
        let cx = self.cx;
        let result = op.results(cx).first().map(|result| result.ty(cx));
        for name in ["TailCallKind", "tail_call_kind"] {
            put!(self, op.number(cx, name).filter(|&kind| kind != 0).map(|_| ("", op.keyword(cx, name), " ")));
        }
        put!(self, if op.is_terminator(cx) { "invoke" } else { "call" });
        self.fast_math(op, result);
        self.convention(op);
        self.value_attributes(op.list(cx, "res_attrs").first());
        let pointer = pointer.and_then(|pointer| PointerType::get(cx, pointer.ty(cx)));
        put!(self, pointer.map(|pointer| AddressSpace(pointer.address_space.into())));
        match op.held_type(cx, "var_callee_type").or(result) {
            Some(ty) => put!(self, " ", ty, " "),
            None => put!(self, " void "),
        }
    }

    pub(super) fn arguments(&mut self, values: &[Value], attributes: &[Attribute]) {
        self.list(values.iter().enumerate(), |this, (index, &value)| {
            put!(this, value.ty(this.cx));
            this.value_attributes(attributes.get(index));
            put!(this, " ", value);
        });
    }

    /// Writes the operand bundles, whose values are the op's last operands.
    pub(super) fn bundles(&mut self, op: Op) {
        let cx = self.cx;
        let sizes = op.numbers(cx, "op_bundle_sizes");
        if sizes.is_empty() {
            return;
        }
        let operands = op.operands(cx);
        let mut values = &operands[operands.len().saturating_sub(sizes.iter().sum::<i64>() as usize)..];
        put!(self, " [ ");
        self.list(sizes.iter().zip(op.list(cx, "op_bundle_tags")), |this, (&size, tag)| {
            let bundle = values.split_off(..size as usize).unwrap_or_default();
            put!(this, Quoted(tag.as_string(cx).unwrap_or_default()), "(", bundle, ")");
        });
        put!(self, " ]");
    }

    pub(super) fn convention(&mut self, op: Op) {
        match (op.number(self.cx, "CConv"), op.keyword(self.cx, "CConv")) {
            (None | Some(0), _) => {}
            (_, name @ ("fastcc" | "coldcc" | "tailcc")) => put!(self, " ", name),
            (_, name) if name.ends_with("_kernelcc") => put!(self, " ", name.trim_end_matches("cc")),
            (Some(number), _) => put!(self, " cc ", number),
        }
    }
}

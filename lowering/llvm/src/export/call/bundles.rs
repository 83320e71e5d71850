//! Operand bundles: the tagged lists of values that a call carries beside its arguments.

use brogue::{Attribute, BStr, Value};
use foldhash::HashSet;

use super::{Argument, Call, Callee};
use crate::export::Exporter;
use crate::export::attributes::is_function_keyword;
use crate::export::constant;
use crate::export::text::Quoted;
use crate::export::types::Form;

#[derive(Default)]
pub(in crate::export) struct Bundles<'a> {
    tags: &'a [Attribute],
    operands: Vec<&'a [Value]>,
}

impl<'a> Bundles<'a> {
    pub(in crate::export) fn new(tags: Option<&'a [Attribute]>, operands: impl FnOnce() -> Vec<&'a [Value]>) -> Self {
        tags.map(|tags| Self { tags, operands: operands() }).unwrap_or_default()
    }
}

impl<'a> Exporter<'a> {
    pub(super) fn bundles(&mut self, call: &Call<'a>) {
        let (cx, Bundles { tags, operands }) = (self.cx, &call.bundles);
        if tags.is_empty() {
            return;
        }
        let is_assumption = matches!(&call.callee, Callee::Intrinsic(name) if name == b"llvm.assume");
        if is_assumption {
            let condition = call.arguments.first().and_then(Argument::as_integer);
            require!(self, condition == Some(-1), "has bundles, so its condition must be the constant `true`");
        }
        let mut seen = HashSet::default();
        put!(self, " [ ");
        self.list(tags.iter().zip(operands), |this, (tag, &values)| {
            let tag = tag.as_string(cx).unwrap_or_default();
            let forms: Vec<Form> = values.iter().map(|value| Form::of(cx, value.ty(cx))).collect();
            let is_constant = |this: &mut Self, at: usize| this.is_written_integer(values[at]);
            let is_first = seen.insert(tag);
            let is_valid = match (&**tag, &forms[..]) {
                (b"dereferenceable_or_null", [_, _]) if is_assumption => is_constant(this, 1),
                _ if is_assumption => is_valid_assumption(tag, &forms),
                (b"deopt" | b"gc-transition" | b"gc-live", _) | (b"cfguardtarget", [_]) => is_first,
                (b"kcfi", [Form::Integer(32)]) => is_first && is_constant(this, 0),
                (b"ptrauth", [Form::Integer(32), Form::Integer(64)]) => {
                    is_first && is_constant(this, 0) && matches!(call.callee, Callee::Pointer(_))
                }
                (b"cfguardtarget" | b"kcfi" | b"ptrauth", _) => false,
                // These refer to instructions and intrinsics that cannot be translated.
                (b"funclet" | b"preallocated" | b"convergencectrl" | b"clang.arc.attachedcall", _) => false,
                _ => true,
            };
            require!(this, is_valid, "has a bundle \"{tag}\" that LLVM does not allow here, or with these operands");
            put!(this, Quoted(tag), "(", values, ")");
        });
        put!(self, " ]");
    }

    fn is_written_integer(&mut self, value: Value) -> bool {
        let source = value.defining_op(self.cx).filter(|&op| constant::is_constant(self.cx, op));
        source.is_some_and(|op| value.ty(self.cx).is_integer(self.cx) && self.constant_of(op).as_integer().is_some())
    }
}

/// The tag of an assumption names an attribute, and its operands are what has it and the attribute's value.
fn is_valid_assumption(tag: &BStr, operands: &[Form]) -> bool {
    use Form::{Integer, Pointer};
    match (&**tag, operands) {
        (b"align", [Pointer(_), Integer(_)] | [Pointer(_), Integer(_), Integer(_)])
        | (b"dereferenceable", [Pointer(_), Integer(_)])
        | (b"separate_storage", [Pointer(_), Pointer(_)])
        | (b"noalias" | b"nofree" | b"nonnull" | b"noundef" | b"readnone" | b"readonly" | b"writeonly", [_])
        | (b"ignore", [] | [_] | [_, _]) => true,
        (tag, []) => tag != b"nofree" && is_function_keyword(tag),
        _ => false,
    }
}

//! Calls, and the functions that they call.

use std::ops::Range;

use brogue_spec::{Part, Traits};

use super::view;
use crate::{Attribute, Context, Op, Region, Type, Value};

/// What a call calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Callee {
    /// The function that a symbol reference names.
    Symbol(Attribute),
    /// The function that a value holds.
    Value(Value),
}

view! {
    /// An op that calls a function, and has its results.
    Call, |cx, op| parts(cx, op).is_some()
}

#[inline(always)]
fn parts(cx: &Context, op: Op) -> Option<(Callee, Range<usize>)> {
    if op.info(cx).hooks.call.is_none() && op.roles(cx).call.is_none() { None } else { find_parts(cx, op) }
}

fn find_parts(cx: &Context, op: Op) -> Option<(Callee, Range<usize>)> {
    if let Some(call) = op.info(cx).hooks.call {
        return call(cx, op);
    }
    let role = op.roles(cx).call?;
    let callee = match role.callee {
        Part::Slot(slot) => Callee::Symbol(op.slot(cx, slot.into())?),
        Part::Operand(group) => Callee::Value(*op.operand_group(cx, group.into()).first()?),
        _ => return None,
    };
    Some((callee, role.arguments.map_or(0..0, |group| op.operand_range(cx, group.into()))))
}

impl Call {
    /// Returns what it calls.
    pub fn callee(self, cx: &Context) -> Callee {
        parts(cx, self.0).expect("the op is still a call").0
    }

    /// Returns the arguments.
    pub fn arguments(self, cx: &Context) -> &[Value] {
        &self.operands(cx)[parts(cx, self.0).expect("the op is still a call").1]
    }

    /// Returns what it calls and the arguments, if an op is a call.
    #[inline]
    pub(crate) fn parts_of(cx: &Context, op: Op) -> Option<(Callee, &[Value])> {
        parts(cx, op).map(|(callee, arguments)| (callee, &op.operands(cx)[arguments]))
    }

    /// Returns the function that it calls by name, if that is in the IR.
    pub fn function(self, cx: &Context) -> Option<Function> {
        let Callee::Symbol(name) = self.callee(cx) else { return None };
        self.lookup_symbol_ref(cx, name)?.cast(cx)
    }
}

/// The types of a function's arguments and results.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Signature {
    /// The types of the arguments.
    pub inputs: Vec<Type>,
    /// The types of the results.
    pub results: Vec<Type>,
}

impl Signature {
    /// Joins the two.
    pub fn new(inputs: Vec<Type>, results: Vec<Type>) -> Self {
        Self { inputs, results }
    }
}

view! {
    /// An op that defines or declares a function. Its first region is the body.
    Function, |cx, op| !op.regions(cx).is_empty() && (op.info(cx).hooks.function.is_some() || builtin_signature(cx, op).is_some())
}

#[inline]
fn builtin_signature(cx: &Context, op: Op) -> Option<(&[Type], &[Type])> {
    op.slot(cx, op.roles(cx).function_type?.into())?.as_type(cx)?.as_function(cx)
}

impl Function {
    /// Returns the types of its arguments and results.
    pub fn signature(self, cx: &Context) -> Signature {
        self.with_signature(cx, |inputs, results| Signature::new(inputs.into(), results.into()))
    }

    pub(crate) fn with_signature<T>(self, cx: &Context, work: impl FnOnce(&[Type], &[Type]) -> T) -> T {
        if let Some((signature, _)) = self.info(cx).hooks.function {
            let Signature { inputs, results } = signature(cx, self.0);
            return work(&inputs, &results);
        }
        let (inputs, results) = builtin_signature(cx, self.0).expect("the op is still a function");
        work(inputs, results)
    }

    /// Returns the body, which is empty in a declaration.
    pub fn body(self, cx: &Context) -> Region {
        self.regions(cx)[0]
    }

    /// Tells whether it has no body.
    pub fn is_declaration(self, cx: &Context) -> bool {
        self.body(cx).is_empty(cx)
    }

    /// Returns the terminators by which it returns.
    pub fn returns(self, cx: &Context) -> impl Iterator<Item = Op> {
        self.body(cx)
            .blocks(cx)
            .filter_map(|block| block.last_op(cx))
            .filter(|op| op.has_trait(cx, Traits::RETURN_LIKE))
    }

    /// Tells whether it lets a call be replaced with its body. `no_inline` and a hook may forbid that.
    pub fn can_inline(self, cx: &Context) -> bool {
        !self.is_declaration(cx) && self.attribute(cx, "no_inline").is_none() && self.is_all_of_a_call(cx)
    }

    /// Tells whether a call does just what the body says. A hook may know of a copied argument, or of a weak definition.
    pub(crate) fn is_all_of_a_call(self, cx: &Context) -> bool {
        self.info(cx).hooks.function.is_none_or(|(_, can_inline)| can_inline(cx, self.0))
    }
}

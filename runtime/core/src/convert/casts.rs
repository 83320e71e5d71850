//! `builtin.unrealized_conversion_cast`, which bridges an old type and a new one.

use brogue_support::limits;

use crate::{Builder, Context, Op, Type, Value};

const NAME: &str = "builtin.unrealized_conversion_cast";

/// Returns `value` as a `ty`: itself, what it was cast from, or the result of a new `unrealized_conversion_cast`.
pub fn cast(builder: &mut Builder<'_>, value: Value, ty: Type) -> Value {
    let source = |value: &Value| only_input(builder, value.defining_op(builder)?);
    // Dead code may cast in a circle.
    let mut chain = std::iter::successors(Some(value), source).take(limits::VIEW_CHAIN);
    let found = chain.find(|each| each.ty(builder) == ty);
    drop(chain);
    found.unwrap_or_else(|| new_cast(builder, value, ty))
}

pub(super) fn new_cast(builder: &mut Builder<'_>, value: Value, ty: Type) -> Value {
    let mut state = builder.state(NAME);
    state.operands.push(value);
    state.result_types.push(ty);
    builder.create(&state).results(builder)[0]
}

pub(super) fn is_cast(cx: &Context, op: Op) -> bool {
    op.name(cx) == NAME
}

/// Returns the operand of a cast of one value to one value.
pub(super) fn only_input(cx: &Context, op: Op) -> Option<Value> {
    match (op.operands(cx), op.results(cx)) {
        (&[input], [_]) if is_cast(cx, op) => Some(input),
        _ => None,
    }
}

/// Removes the casts inside `root` that undo others or are unused.
pub(crate) fn reconcile_within(cx: &mut Context, root: Op) {
    let casts: Vec<Op> = root.nested_ops(cx).filter(|&op| is_cast(cx, op)).collect();
    reconcile(cx, casts);
}

/// Removes those of `casts` that undo others or are unused.
pub(super) fn reconcile(cx: &mut Context, mut casts: Vec<Op>) {
    casts.retain(|op| !op.is_erased(cx));
    for &op in &casts {
        if let Some(origin) = origin(cx, op) {
            for index in 0..op.results(cx).len() {
                op.results(cx)[index].replace_uses(cx, origin.operands(cx)[index]);
            }
        }
    }
    while let Some(op) = casts.pop() {
        if !op.is_erased(cx) && !op.results(cx).iter().any(|result| result.is_used(cx)) {
            casts
                .extend(op.operands(cx).iter().filter_map(|input| input.defining_op(cx)).filter(|&op| is_cast(cx, op)));
            op.erase(cx);
        }
    }
}

/// Returns the cast, in the chain that ends with `op`, whose operands have the types that `op` gives.
fn origin(cx: &Context, op: Op) -> Option<Op> {
    let earlier = |cast: &Op| {
        let earlier = cast.operands(cx).first()?.defining_op(cx)?;
        (is_cast(cx, earlier) && earlier.results(cx) == cast.operands(cx)).then_some(earlier)
    };
    let ty = |value: &Value| value.ty(cx);
    let mut chain = std::iter::successors(Some(op), earlier).take(limits::VIEW_CHAIN);
    chain.find(|cast| cast.operands(cx).iter().map(ty).eq(op.results(cx).iter().map(ty)))
}

//! The usual ways to combine two values.

use brogue::{Builder, Context, Region, Type, Value};
use brogue_core_dialects::arith;
use brogue_structured_dialects::memref::AtomicRMWKind as Kind;

use super::Arithmetic;

const OPS: [(Kind, &str); 15] = [
    (Kind::Addf, arith::AddFOp::NAME),
    (Kind::Addi, arith::AddIOp::NAME),
    (Kind::Andi, arith::AndIOp::NAME),
    (Kind::Maximumf, arith::MaximumFOp::NAME),
    (Kind::Maxnumf, arith::MaxNumFOp::NAME),
    (Kind::Maxs, arith::MaxSIOp::NAME),
    (Kind::Maxu, arith::MaxUIOp::NAME),
    (Kind::Minimumf, arith::MinimumFOp::NAME),
    (Kind::Minnumf, arith::MinNumFOp::NAME),
    (Kind::Mins, arith::MinSIOp::NAME),
    (Kind::Minu, arith::MinUIOp::NAME),
    (Kind::Mulf, arith::MulFOp::NAME),
    (Kind::Muli, arith::MulIOp::NAME),
    (Kind::Ori, arith::OrIOp::NAME),
    (Kind::Xori, arith::XOrIOp::NAME),
];

/// Combines two values. `assign` gives the second.
pub fn combine(b: &mut Builder<'_>, kind: Kind, left: Value, right: Value) -> Value {
    let Some(&(_, name)) = OPS.iter().find(|&&(other, _)| other == kind) else { return right };
    let mut state = b.state(name);
    (state.operands, state.result_types) = (vec![left, right], vec![left.ty(b)]);
    b.create(&state).results(b)[0]
}

/// Returns the kind of a region that is one op on its two arguments.
pub fn kind_of_region(cx: &Context, region: Region) -> Option<Kind> {
    let block = region.single_block(cx)?;
    let (&[left, right], op) = (block.arguments(cx), block.first_op(cx)?) else { return None };
    let exit = op.next(cx).filter(|exit| exit.is_terminator(cx) && exit.operands(cx) == op.results(cx));
    let takes_both = op.operands(cx) == [left, right] || op.operands(cx) == [right, left];
    OPS.iter().find(|&&(_, name)| exit.is_some() && takes_both && name == op.name(cx)).map(|&(kind, _)| kind)
}

/// Makes the number of type `ty` that changes no other, if there is one.
pub fn neutral(b: &mut Builder<'_>, kind: Kind, ty: Type) -> Option<Value> {
    let element = ty.element_type_or_self(b);
    if element.is_float(b) {
        let number = match kind {
            Kind::Addf => -0.0,
            Kind::Mulf => 1.0,
            Kind::Maximumf => f64::NEG_INFINITY,
            Kind::Minimumf => f64::INFINITY,
            Kind::Maxnumf | Kind::Minnumf => f64::NAN,
            _ => return None,
        };
        return Some(b.float(ty, number));
    }
    let width = if element == Type::INDEX { 64 } else { element.as_integer(b)?.0 };
    let least = || (1..=64).contains(&width).then(|| -1 << (width - 1));
    let number = match kind {
        Kind::Addi | Kind::Ori | Kind::Xori | Kind::Maxu => 0,
        Kind::Muli => 1,
        Kind::Andi | Kind::Minu => -1,
        Kind::Maxs => least()?,
        Kind::Mins => !least()?,
        _ => return None,
    };
    Some(b.integer(ty, number))
}

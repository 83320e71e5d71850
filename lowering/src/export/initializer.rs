//! Works out the constant that a global's region returns.

use std::collections::BTreeMap;
use std::rc::Rc;

use brogue::{Context, Op, Region, Type, Value};
use brogue_support::with_stack;
use foldhash::HashMap;

use super::Exporter;
use super::constant::{Constant, is_constant, member_type, wrap};
use super::fields::Fields;

impl Exporter<'_> {
    /// Writes the value of an initializer, after its type.
    pub(super) fn initializer(&mut self, region: Region) {
        let (cx, global) = (self.cx, self.op);
        let mut known: HashMap<Value, Constant> = HashMap::default();
        for op in region.ops(cx) {
            if !self.enter(op) {
                return;
            }
            // A last use takes the constant, so that a chain of insertions changes one aggregate in place.
            let operands = op.operands(cx).iter().map(|operand| match operand.uses(cx).nth(1) {
                None => known.remove(operand),
                Some(_) => known.get(operand).cloned(),
            });
            match (operands.collect::<Option<Vec<Constant>>>(), op.results(cx), op.operands(cx)) {
                (Some(operands), [], [returned]) if op.is_terminator(cx) => {
                    self.op = global;
                    return self.typed_constant(&operands[0], returned.ty(cx));
                }
                (Some(operands), &[result], _) => match self.evaluate(op, operands, result.ty(cx)) {
                    Some(constant) => drop(known.insert(result, constant)),
                    None => break,
                },
                _ => break,
            }
        }
        self.fail("does not give a constant that LLVM IR can hold, as the initializer of a global must");
    }

    fn evaluate(&mut self, op: Op, mut operands: Vec<Constant>, ty: Type) -> Option<Constant> {
        let cx = self.cx;
        if is_constant(op.name(cx)) {
            return Some(match self.constant_of(op) {
                Constant::Zero if ty.is_integer(cx) => Constant::Integer(0),
                Constant::Integer(value) => Constant::Integer(wrap(value, ty.width(cx)?)),
                constant => constant,
            });
        }
        let name = op.name(cx).strip_prefix("llvm.")?;
        let first = op.operands(cx).first()?.ty(cx);
        match (name, &mut operands[..]) {
            ("insertvalue", [container, value]) => insert(cx, container, ty, op.numbers(cx, "position"), value)?,
            ("insertelement", [vector, value, Constant::Integer(at)]) => insert(cx, vector, ty, &[*at as i64], value)?,
            ("extractvalue", [container]) => {
                let mut ty = first;
                for &index in op.numbers(cx, "position") {
                    ty = member_type(cx, ty, index as u64)?;
                    *container = container.member(cx, index as u64, ty)?;
                }
            }
            ("select", [Constant::Integer(condition), yes, no]) => {
                return Some(if *condition != 0 { yes } else { no }.clone());
            }
            ("ptrtoint", [Constant::Zero]) if ty.is_integer(cx) => return Some(Constant::Integer(0)),
            _ => return fold(cx, op, name, &operands, first, ty).or_else(|| self.expression(op, name, &operands, ty)),
        }
        operands.into_iter().next()
    }

    /// Spells the few instructions that LLVM still has as constant expressions.
    fn expression(&mut self, op: Op, name: &str, operands: &[Constant], ty: Type) -> Option<Constant> {
        let cx = self.cx;
        let operand = |this: &mut Self, at: usize| this.typed_constant(&operands[at], op.operands(cx)[at].ty(cx));
        let text = match name {
            "getelementptr" => self.capture(|this| {
                this.address_flags(op);
                put!(this, " (");
                this.address_operands(op, operand);
                put!(this, ")");
            }),
            "bitcast" | "addrspacecast" | "ptrtoint" | "inttoptr" | "trunc" => self.capture(|this| {
                put!(this, " (");
                operand(this, 0);
                put!(this, " to ", ty, ")");
            }),
            "add" | "sub" | "xor" => self.capture(|this| {
                put!(this, " (");
                this.list(0..2, operand);
                put!(this, ")");
            }),
            _ => return None,
        };
        // An expression that uses another twice doubles at each step.
        (text.len() <= brogue_support::limits::CONSTANT_EXPRESSION_BYTES)
            .then(|| Constant::Expression(format!("{name}{text}").into()))
    }
}

fn insert(cx: &Context, into: &mut Constant, ty: Type, position: &[i64], value: &Constant) -> Option<()> {
    let [index, rest @ ..] = position else {
        *into = value.clone();
        return Some(());
    };
    if !matches!(into, Constant::Edited(_)) {
        *into = Constant::Edited(Rc::new((into.clone(), BTreeMap::new())));
    }
    let Constant::Edited(edited) = into else { return None };
    let (base, members) = Rc::make_mut(edited);
    let (index, ty) = (*index as u64, member_type(cx, ty, *index as u64)?);
    let member = members.entry(index).or_insert(base.member(cx, index, ty)?);
    with_stack(|| insert(cx, member, ty, rest, value))
}

/// Computes an op on known integers of type `from`.
fn fold(cx: &Context, op: Op, name: &str, operands: &[Constant], from: Type, to: Type) -> Option<Constant> {
    let (width, result_width) = (from.as_integer(cx)?.0, to.as_integer(cx)?.0);
    let known = |constant: &Constant| match constant {
        Constant::Integer(value) if width.max(result_width) <= 64 => Some(wrap(*value, width)),
        Constant::Zero if width.max(result_width) <= 64 => Some(0),
        _ => None,
    };
    let (a, b) = (known(operands.first()?)?, known(operands.last()?)?);
    let unsigned = |value: i128| value & ((1 << width) - 1);
    let shift = || u32::try_from(b).ok().filter(|&bits| bits < width);
    let value = match name {
        "trunc" | "sext" => a,
        "zext" => unsigned(a),
        "add" => a + b,
        "sub" => a - b,
        "mul" => a * b,
        "sdiv" => a.checked_div(b)?,
        "srem" => a.checked_rem(b)?,
        "udiv" => unsigned(a).checked_div(unsigned(b))?,
        "urem" => unsigned(a).checked_rem(unsigned(b))?,
        "and" => a & b,
        "or" => a | b,
        "xor" => a ^ b,
        "shl" => a << shift()?,
        "ashr" => a >> shift()?,
        "lshr" => unsigned(a) >> shift()?,
        "icmp" => {
            let predicate = op.keyword(cx, "predicate");
            let order = if predicate.starts_with('u') { unsigned(a).cmp(&unsigned(b)) } else { a.cmp(&b) };
            i128::from(match predicate.trim_start_matches(['s', 'u']) {
                "eq" => order.is_eq(),
                "ne" => order.is_ne(),
                "lt" => order.is_lt(),
                "le" => order.is_le(),
                "gt" => order.is_gt(),
                _ => order.is_ge(),
            })
        }
        _ => return None,
    };
    Some(Constant::Integer(wrap(value, result_width)))
}

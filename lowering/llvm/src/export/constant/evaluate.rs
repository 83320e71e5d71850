//! Works out the constant that ops compute, where LLVM takes no instruction: above all, in the region of a global.

use brogue::{Op, Region, Type, Value};
use brogue_core_dialects::llvm::ReturnOp;
use brogue_support::{limits, with_stack};
use foldhash::HashMap;

use super::fold::fold;
use super::{Constant, is_constant};
use crate::export::Exporter;
use crate::export::types::{Form, lanes, member_count, member_type};

/// Lanes in a vector whose arithmetic is worked out.
const FOLDED_LANES: u64 = 4096;

impl<'a> Exporter<'a> {
    /// Returns the value of an initializer.
    pub(in crate::export) fn initializer(&mut self, region: Region) -> Constant<'a> {
        let cx = self.cx;
        let mut known: HashMap<Value, Constant<'a>> = HashMap::default();
        for op in region.ops(cx) {
            // A last use takes the constant, so that a chain of insertions changes one aggregate in place.
            let operands = op.operands(cx).iter().map(|operand| match operand.uses(cx).nth(1) {
                None => known.remove(operand),
                Some(_) => known.get(operand).cloned(),
            });
            let mut operands: Vec<Constant<'a>> = operands.map(|found| found.unwrap_or(Constant::Poison)).collect();
            if op.is::<ReturnOp>(cx) {
                return operands.pop().unwrap_or(Constant::Undef);
            }
            let Some(constant) = self.evaluate(op, operands) else {
                let rule = "does not give a constant that LLVM IR can hold, as the initializer of a global must";
                self.at(op, |this| this.fail(rule));
                break;
            };
            known.insert(op.results(cx)[0], constant);
        }
        Constant::Poison
    }

    /// Returns the value of an operand in a function, if it is a constant.
    pub(in crate::export) fn known(&mut self, value: Value) -> Option<Constant<'a>> {
        if let Some(known) = self.locals.known.get(&value) {
            return known.clone();
        }
        // Code that is never reached may use its own result.
        self.locals.known.insert(value, None);
        let op = value.defining_op(self.cx)?;
        let operands =
            with_stack(|| op.operands(self.cx).iter().map(|&value| self.known(value)).collect::<Option<_>>());
        let constant = self.evaluate(op, operands?)?;
        self.locals.known.insert(value, Some(constant.clone()));
        Some(constant)
    }

    fn evaluate(&mut self, op: Op, operands: Vec<Constant<'a>>) -> Option<Constant<'a>> {
        self.at(op, |this| if is_constant(this.cx, op) { Some(this.constant_of(op)) } else { this.apply(op, operands) })
    }

    fn apply(&mut self, op: Op, mut operands: Vec<Constant<'a>>) -> Option<Constant<'a>> {
        let cx = self.cx;
        let (from, ty) = (op.operands(cx).first()?.ty(cx), op.results(cx).first()?.ty(cx));
        let unsigned = |position: Vec<i64>| position.into_iter().map(i64::cast_unsigned).collect::<Vec<u64>>();
        match_op!(match (cx, op) {
            InsertValueOp => {
                let member = operands.pop()?;
                operands[0].insert(cx, ty, &unsigned(op.position(cx)), member)?;
                operands.pop()
            }
            ExtractValueOp => {
                let step = |(container, ty): (Constant<'a>, Type), index: u64| {
                    let member = member_type(cx, ty, index)?;
                    Some((container.member(cx, index, member)?, member))
                };
                Some(unsigned(op.position(cx)).into_iter().try_fold((operands.pop()?, from), step)?.0)
            }
            InsertElementOp => {
                let (lane, element) = (self.lane(op.position(cx), &operands.pop()?)?, operands.pop()?);
                if lane >= member_count(cx, ty)? {
                    return Some(Constant::Poison);
                }
                operands[0].insert(cx, ty, &[lane], element)?;
                operands.pop()
            }
            ExtractElementOp => match self.lane(op.position(cx), &operands[1])? {
                lane if lane < member_count(cx, from)? => operands[0].member(cx, lane, ty),
                _ => Some(Constant::Poison),
            },
            ShuffleVectorOp => {
                self.check_shuffle(op);
                let (count, element) = (member_count(cx, from)?, ty.element_type(cx)?);
                let pick = |lane: i32| match u64::try_from(lane) {
                    Ok(lane) => operands.get((lane / count) as usize)?.member(cx, lane % count, element),
                    Err(_) => Some(Constant::Poison),
                };
                op.mask(cx).into_iter().map(pick).collect::<Option<Vec<_>>>().map(Constant::of_members)
            }
            GEPOp => self.expression("getelementptr", None, |this| {
                this.address_computation(op, "(", |this, at| this.operand_constant(op.op(), &operands, at));
            }),
            SelectOp => match lanes(cx, from) {
                None => fold(cx, op.op(), &operands, from, ty),
                Some(_) => (lanes(cx, from) == lanes(cx, ty)).then(|| self.fold_lanes(op.op(), &operands, ty))?,
            },
            _ => self.compute(op, &operands, from, ty),
        })
    }

    /// Reads the index of a lane, which has no sign.
    fn lane(&self, index: Value, constant: &Constant<'a>) -> Option<u64> {
        let width = index.ty(self.cx).width(self.cx)?.clamp(1, 128);
        Some(u64::try_from(constant.as_integer()?.cast_unsigned() & u128::MAX >> (128 - width)).unwrap_or(u64::MAX))
    }

    /// Works out arithmetic or a cast, or else spells it if it is among the few that LLVM still has as expressions.
    fn compute(&mut self, op: Op, operands: &[Constant<'a>], from: Type, ty: Type) -> Option<Constant<'a>> {
        let cx = self.cx;
        if self.check_cast(op) && from == ty {
            return operands.first().cloned();
        }
        let folded = match (lanes(cx, from), lanes(cx, ty)) {
            (None, None) => fold(cx, op, operands, from, ty),
            (before, after) if before == after => self.fold_lanes(op, operands, ty),
            _ => None,
        };
        let name = op.name(cx).strip_prefix("llvm.")?;
        folded.or_else(|| {
            match_op!(match (cx, op) {
                BitcastOp | AddrSpaceCastOp | PtrToIntOp | IntToPtrOp | TruncOp => {
                    let stays_pointer = matches!(Form::of(cx, ty), Form::Pointer(_));
                    let symbol = if let Constant::Expression(_, symbol) = operands[0] { symbol } else { None };
                    self.expression(name, symbol.filter(|_| stays_pointer), |this| {
                        put!(this, " (");
                        this.operand_constant(op.op(), operands, 0);
                        put!(this, " to ", ty);
                    })
                }
                AddOp | SubOp | XOrOp => self.expression(name, None, |this| {
                    put!(this, " (");
                    this.list(0..2, |this, at| this.operand_constant(op.op(), operands, at));
                }),
                _ => None,
            })
        })
    }

    fn fold_lanes(&self, op: Op, operands: &[Constant<'a>], ty: Type) -> Option<Constant<'a>> {
        let cx = self.cx;
        let types: Vec<Type> =
            op.operands(cx).iter().map(|value| value.ty(cx).element_type(cx)).collect::<Option<_>>()?;
        let lane = |lane: u64| {
            let scalars = operands.iter().zip(&types).map(|(vector, &element)| vector.member(cx, lane, element));
            fold(cx, op, &scalars.collect::<Option<Vec<_>>>()?, types[0], ty.element_type(cx)?)
        };
        let count = member_count(cx, ty).filter(|&count| count <= FOLDED_LANES)?;
        (0..count).map(lane).collect::<Option<Vec<_>>>().map(Constant::of_members)
    }

    fn operand_constant(&mut self, op: Op, operands: &[Constant<'a>], index: usize) {
        self.typed_constant(&operands[index], op.operands(self.cx)[index].ty(self.cx));
    }

    /// `inside` writes all between the name and the closing parenthesis.
    fn expression(&mut self, name: &str, symbol: Option<Op>, inside: impl FnOnce(&mut Self)) -> Option<Constant<'a>> {
        let text = self.capture(inside);
        // An expression that uses another twice doubles at each step.
        (text.len() <= limits::CONSTANT_EXPRESSION_BYTES)
            .then(|| Constant::Expression(format!("{name}{text})").into(), symbol))
    }
}

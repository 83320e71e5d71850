//! Folds an operator whose operands are known. Those on numbers are here; the others have their own files.

use std::cmp::Ordering;

use super::{Evaluator, Result, fail};
use crate::tablegen::store::{Flags, Head, Op, TypeId, ValueId};

/// An operator's result, or `None` while its operands are not yet what it needs.
pub(super) type Folded = Result<Option<ValueId>>;

impl Evaluator {
    /// Applies an operator, or makes a node that waits for its operands.
    pub fn fold(&mut self, head: Head, operands: &[ValueId]) -> Result<ValueId> {
        match self.try_fold(head, operands)? {
            Some(value) => Ok(value),
            None => self.node(head, operands),
        }
    }

    #[inline(always)]
    fn try_fold(&mut self, head: Head, operands: &[ValueId]) -> Folded {
        use Op::*;
        match (head.op, operands) {
            (Add | And | Div | Mul | Or | Shl | Sra | Srl | Sub | Xor, &[left, right]) => {
                self.arithmetic(head, left, right)
            }
            (Eq | Ne | Lt | Le | Gt | Ge, &[left, right]) => Ok(self.compare(head.op, left, right).map(ValueId::bit)),
            (Not, &[operand]) => Ok(self.to_int(operand).map(|number| self.int((number == 0).into()))),
            (LogTwo, &[operand]) => match self.to_int(operand) {
                Some(number @ ..=0) => fail(head.span, format!("`!logtwo` needs a positive number, but got {number}")),
                number => Ok(number.map(|number| self.int(number.ilog2().into()))),
            },
            (If, &[condition, then, otherwise]) => {
                Ok(self.to_int(condition).map(|number| if number != 0 { then } else { otherwise }))
            }
            (Cond, _) => self.cond(head, operands),
            (Initialized, &[operand]) => {
                Ok(self.store.values.is_concrete(operand).then(|| self.int((operand != ValueId::UNSET).into())))
            }
            (Size | Empty, &[operand]) => {
                let size =
                    self.size_of(operand).map(|size| if head.op == Size { size as i64 } else { (size == 0).into() });
                Ok(size.map(|size| self.int(size)))
            }
            (BitOf, &[whole]) => self.bit_of(whole, head.data, head.span).map(Some),
            (IsA, &[operand]) => Ok(self.is_a(operand, TypeId::from_index(head.data)).map(|is| self.int(is.into()))),
            (Cast | Exists | Instances, &[operand]) => self.fold_lookup(head, operand, false),
            (Field, &[record]) => self.field_of(head, record),
            // A recursion waits for the condition that guards it, which may be a field. llvm-tblgen 22 never ends here.
            (Instance, _) if self.undecided && self.expanding.iter().rev().any(|&class| class == head.record()) => {
                Ok(None)
            }
            (Instance, _) if operands.iter().all(|&id| self.store.values.get(id).flags & Flags::FREE == 0) => {
                self.instantiate(head, operands).map(Some)
            }
            (Foreach, &[variable, dag, body]) if self.store.values.op(dag) == Dag => {
                self.map_dag(head, variable, dag, body).map(Some)
            }
            (Element | Slice | InclusiveRange | Range | Filter | Foldl | Foreach | Op::Head | Tail, _)
            | (ListConcat | ListFlatten | ListRemove | ListSplat, _) => self.fold_list(head, operands),
            (StrConcat | Interleave | Find | Substr | Subst | Match | Repr | ToLower | ToUpper, _) => {
                self.fold_string(head, operands)
            }
            (Con | MakeDag | GetDagArg | GetDagName | GetDagOp | GetDagOpName, _)
            | (SetDagArg | SetDagName | SetDagOp | SetDagOpName, _) => self.fold_dag(head, operands),
            _ => Ok(None),
        }
    }

    fn arithmetic(&mut self, head: Head, left: ValueId, right: ValueId) -> Folded {
        let (left, right) = match (head.op, self.to_int(left), self.to_int(right)) {
            (Op::And, Some(left @ 0), _) | (Op::Or, Some(left @ -1), _) => (left, left),
            (_, Some(left), Some(right)) => (left, right),
            _ => return Ok(None),
        };
        let number = match head.op {
            Op::Add => left.wrapping_add(right),
            Op::Sub => left.wrapping_sub(right),
            Op::Mul => left.wrapping_mul(right),
            Op::And => left & right,
            Op::Or => left | right,
            Op::Xor => left ^ right,
            Op::Div if right == 0 => return fail(head.span, "division by zero"),
            Op::Div if (left, right) == (i64::MIN, -1) => return fail(head.span, "this division overflows"),
            Op::Div => left / right,
            _ if !(0..64).contains(&right) => {
                return fail(head.span, format!("a shift must be by 0 to 63 bits, but this one is by {right}"));
            }
            Op::Shl => left << right,
            Op::Sra => left >> right,
            _ => (left as u64 >> right) as i64,
        };
        Ok(Some(self.int(number)))
    }

    pub(super) fn compare(&self, op: Op, left: ValueId, right: ValueId) -> Option<bool> {
        let values = &self.store.values;
        let ordering = match (values.op(left), values.op(right)) {
            (Op::String, Op::String) | (Op::Def, Op::Def) if matches!(op, Op::Eq | Op::Ne) => left.cmp(&right),
            (Op::String | Op::Code, _) => values.as_str(left)?.cmp(values.as_str(right)?),
            _ => self.to_int(left)?.cmp(&self.to_int(right)?),
        };
        let holds = match op {
            Op::Eq => Ordering::is_eq,
            Op::Ne => Ordering::is_ne,
            Op::Lt => Ordering::is_lt,
            Op::Le => Ordering::is_le,
            Op::Gt => Ordering::is_gt,
            _ => Ordering::is_ge,
        };
        Some(holds(ordering))
    }

    fn cond(&mut self, head: Head, arms: &[ValueId]) -> Folded {
        for arm in arms.chunks(2) {
            match self.to_int(arm[0]) {
                None => return Ok(None),
                Some(0) => {}
                Some(_) => return self.cast_arm(arm[1], head).map(Some),
            }
        }
        fail(head.span, "no condition of this `!cond` holds")
    }

    fn size_of(&self, value: ValueId) -> Option<usize> {
        let values = &self.store.values;
        match values.op(value) {
            Op::List => Some(values.operands(value).len()),
            Op::Dag => Some(values.operands(value).len() / 2 - 1),
            _ => values.as_str(value).map(str::len),
        }
    }

    fn is_a(&self, value: ValueId, wanted: TypeId) -> Option<bool> {
        let (store, ty) = (&self.store, self.store.values.ty(value));
        if value == ValueId::UNSET {
            None
        } else if store.type_converts(ty, wanted) {
            Some(true)
        } else {
            // An expression may yet turn out to be a def of a subclass.
            (store.types.classes(wanted).is_none() || store.values.is_concrete(value)).then_some(false)
        }
    }
}

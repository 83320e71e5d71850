//! Conversions between types.

use brogue_support::Span;

use super::resolve::Operands;
use super::{Evaluator, Result};
use crate::tablegen::store::{Head, Op, Type, TypeId, ValueId};

/// The `data` of the cast from an arm of a `!cond` to the type of the whole.
const OF_ARM: u32 = 1;

impl Evaluator {
    /// Converts a value to a type, now or with a `!cast` that acts later. It gives `None` if the types do not fit.
    #[inline]
    pub fn cast(&mut self, value: ValueId, ty: TypeId, span: Span) -> Result<Option<ValueId>> {
        if self.store.values.ty(value) == ty {
            return Ok(Some(value));
        }
        match self.convert(value, ty, span)? {
            None if self.store.type_converts(self.store.values.ty(value), ty) => {
                self.node(Head::new(Op::Cast, ty, span), &[value]).map(Some)
            }
            converted => Ok(converted),
        }
    }

    /// Casts the chosen arm of a `!cond` to the type that the arms have in common.
    pub(super) fn cast_arm(&mut self, arm: ValueId, cond: Head) -> Result<ValueId> {
        match self.convert(arm, cond.ty, cond.span)? {
            Some(converted) => Ok(converted),
            None => self.node(Head::new(Op::Cast, cond.ty, cond.span).with_data(OF_ARM), &[arm]),
        }
    }

    /// Casts a value for a field. A `bits` field holds its bits one by one, so that a `let` can set some.
    #[inline]
    pub fn cast_for_field(&mut self, value: ValueId, ty: TypeId, span: Span) -> Result<Option<ValueId>> {
        let Some(value) = self.cast(value, ty, span)? else { return Ok(None) };
        match self.store.types.width(ty) {
            Some(width) if self.store.values.op(value) != Op::Bits => self.split_bits(value, ty, width, span).map(Some),
            _ => Ok(Some(value)),
        }
    }

    #[inline(never)]
    fn split_bits(&mut self, value: ValueId, ty: TypeId, width: usize, span: Span) -> Result<ValueId> {
        let bits: Result<Operands> = (0..width as u32).map(|index| self.bit_of(value, index, span)).collect();
        self.node(Head::new(Op::Bits, ty, span), &bits?)
    }

    /// Converts a value to a type, if that is possible now.
    pub(super) fn convert(&mut self, value: ValueId, ty: TypeId, span: Span) -> Result<Option<ValueId>> {
        let head = self.store.values.get(value).head();
        if head.op == Op::Unset || self.store.type_is_a(head.ty, ty) {
            return Ok(Some(value));
        }
        Ok(match (head.op, self.store.types.get(ty)) {
            (Op::Bit | Op::Bits, Type::Int) => self.to_int(value).map(|number| self.int(number)),
            (Op::Int, Type::Bit) => {
                self.to_int(value).filter(|number| matches!(number, 0 | 1)).map(|number| ValueId::bit(number == 1))
            }
            (Op::Int, &Type::Bits(width)) => {
                let number = self.store.values.as_int(value).expect("it is an integer");
                // Either the signed or the unsigned reading must fit.
                if !matches!(width, 0 | 64..) && number >> width != 0 && number >> (width - 1) != -1 {
                    return Ok(None);
                }
                let bits: Operands = (0..width).map(|index| bit_of_int(number, index)).collect();
                Some(self.node(Head::new(Op::Bits, ty, span), &bits)?)
            }
            // Bits that are not all known make no integer, and need not if bits are wanted in the end.
            (Op::Cast, Type::Bits(_)) if (head.data, head.ty) == (OF_ARM, TypeId::INT) => {
                Some(self.store.values.operands(value)[0]).filter(|&arm| self.store.values.ty(arm) == ty)
            }
            (Op::Bits, Type::Bit) => {
                <[ValueId; 1]>::try_from(self.store.values.operands(value)).ok().map(|bits| bits[0])
            }
            (_, Type::Bits(1)) if head.ty == TypeId::BIT => Some(self.node(Head::new(Op::Bits, ty, span), &[value])?),
            (Op::List, &Type::List(element)) => {
                self.nested(span, |this| this.convert_list(value, ty, element, span))?
            }
            _ => None,
        })
    }

    fn convert_list(&mut self, list: ValueId, ty: TypeId, element: TypeId, span: Span) -> Result<Option<ValueId>> {
        let mut elements = Operands::from_slice(self.store.values.operands(list));
        self.spend(elements.len(), span)?;
        for item in &mut elements {
            let Some(converted) = self.convert(*item, element, span)? else { return Ok(None) };
            *item = converted;
        }
        if *elements == *self.store.values.operands(list) {
            Ok(Some(list))
        } else {
            self.list(ty, &elements, span).map(Some)
        }
    }

    /// Reads an integer, a bit, or bits that are all known.
    #[inline(always)]
    pub fn to_int(&self, value: ValueId) -> Option<i64> {
        let values = &self.store.values;
        match values.op(value) {
            Op::Int => values.as_int(value),
            Op::Bit => Some((value == ValueId::TRUE).into()),
            Op::Bits => number_of_bits(values.operands(value)),
            _ => None,
        }
    }

    /// Returns one bit of a value, or an expression for it.
    pub fn bit_of(&mut self, value: ValueId, index: u32, span: Span) -> Result<ValueId> {
        let values = &self.store.values;
        if let Some(&bit) = values.operands_of(Op::Bits, value).and_then(|bits| bits.get(index as usize)) {
            Ok(bit)
        } else if let Some(number) = values.as_int(value) {
            Ok(bit_of_int(number, index))
        } else if matches!(values.ty(value), TypeId::BIT | TypeId::UNTYPED) {
            Ok(value)
        } else {
            self.node(Head::new(Op::BitOf, TypeId::BIT, span).with_data(index), &[value])
        }
    }
}

#[inline(never)]
fn number_of_bits(bits: &[ValueId]) -> Option<i64> {
    bits.iter().rev().try_fold(0, |number, &bit| match bit {
        ValueId::FALSE => Some(number << 1),
        ValueId::TRUE => Some((number << 1) | 1),
        _ => None,
    })
}

/// Bits past the 64th are zero, even for a negative number, as in llvm-tblgen.
fn bit_of_int(number: i64, index: u32) -> ValueId {
    ValueId::bit(number.checked_shr(index).is_some_and(|shifted| shifted & 1 == 1))
}

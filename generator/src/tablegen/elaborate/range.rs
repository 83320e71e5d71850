//! Ranges: of bits, of list elements, and of the turns of a `foreach`.

use brogue_support::Span;

use super::Elaborator;
use crate::tablegen::eval::{Operands, Result, fail};
use crate::tablegen::store::{Head, Op, TypeId, ValueId};
use crate::tablegen::syntax::ast::{Expr, Piece, Sequence};

impl Elaborator {
    /// Returns the numbers that pieces such as `7...4, 0` stand for. They must be known already.
    pub(super) fn indices(&mut self, pieces: &[Piece]) -> Result<Vec<usize>> {
        let mut indices = Vec::new();
        for piece in pieces {
            let first = self.value(&piece.first, None)?;
            self.extend_indices(first, piece, &mut indices)?;
        }
        Ok(indices)
    }

    fn extend_indices(&mut self, first: ValueId, piece: &Piece, indices: &mut Vec<usize>) -> Result<()> {
        let first = self.index(first, &piece.first)?;
        let last = match &piece.last {
            Some(last) => self.last_of(piece, last).and_then(|value| self.index(value, last))?,
            None => first,
        };
        self.eval.check_length(indices.len() + first.abs_diff(last) + 1, piece.span())?;
        self.eval.spend(first.abs_diff(last), piece.span())?;
        if first <= last {
            indices.extend(first..=last)
        } else {
            indices.extend((last..=first).rev())
        }
        Ok(())
    }

    fn last_of(&mut self, piece: &Piece, last: &Expr) -> Result<ValueId> {
        let value = self.value(last, None)?;
        match self.store().values.as_int(value).filter(|_| piece.last_is_negated) {
            Some(1..) => fail(last.span, "expected `,` or `...` before this number"),
            Some(number) => Ok(self.eval.int(number.wrapping_neg())),
            None => Ok(value),
        }
    }

    fn index(&self, value: ValueId, expr: &Expr) -> Result<usize> {
        match self.store().values.as_int(value).map(usize::try_from) {
            Some(Ok(index)) => Ok(index),
            Some(Err(_)) => fail(expr.span, "a range cannot have a negative number"),
            None if self.type_of(value) == TypeId::INT => {
                let error = brogue_support::Diagnostic::error(
                    expr.span,
                    "this number is not known yet, but a range needs it now",
                );
                Err(error.help("`!range` makes a list from numbers that are known later").into())
            }
            None => self.not_a(expr.span, TypeId::INT, self.type_of(value)),
        }
    }

    /// Returns the list that a `foreach` runs over.
    pub(super) fn sequence(&mut self, sequence: &Sequence, span: Span) -> Result<ValueId> {
        let mut indices = Vec::new();
        match sequence {
            Sequence::Braced(pieces) => indices = self.indices(pieces)?,
            Sequence::Bare(piece) => {
                let (first, ty) = self.typed(&piece.first, None)?;
                match self.store().types.element(ty) {
                    Some(_) if piece.last.is_none() => return Ok(first),
                    _ if ty != TypeId::INT => return self.wrong_type(piece.span(), "a list or a range", ty),
                    _ => self.extend_indices(first, piece, &mut indices)?,
                }
            }
        }
        let numbers: Vec<ValueId> = indices.into_iter().map(|index| self.eval.int(index as i64)).collect();
        self.eval.list(TypeId::INT_LIST, &numbers, span)
    }

    pub(super) fn bit_range(&mut self, whole: ValueId, pieces: &[Piece], span: Span) -> Result<ValueId> {
        let indices = self.indices(pieces)?;
        let (ty, is_number) = (self.type_of(whole), self.store().values.op(whole) == Op::Int);
        let Some(width) = self.store().types.width(ty).or(is_number.then_some(64)) else {
            return self.wrong_type(span, "bits or a known number before the range", ty);
        };
        let bits = indices.into_iter().rev().map(|index| match index < width {
            true => self.eval.bit_of(whole, index as u32, span),
            false => fail(span, format!("bit {index} is out of range for a value of {width} bits")),
        });
        let bits: Operands = bits.collect::<Result<_>>()?;
        self.eval.bits(&bits, span)
    }

    /// `list[i]` is an element. With a comma, a range or a list of indices, it is a list.
    pub(super) fn slice(
        &mut self,
        list: ValueId,
        pieces: &[Piece],
        trailing_comma: bool,
        span: Span,
    ) -> Result<ValueId> {
        let ty = self.type_of(list);
        let Some(element) = self.store().types.element(ty) else {
            return self.wrong_type(span, "a list before the `[`", ty);
        };
        let (mut runs, mut singles) = (Operands::new(), Operands::new());
        for piece in pieces {
            let (mut value, _) = self.typed(&piece.first, None)?;
            if let Some(last) = &piece.last {
                let ends = [value, self.last_of(piece, last)?];
                if let Some(&end) = ends.iter().find(|&&end| self.type_of(end) != TypeId::INT) {
                    return self.not_a(piece.span(), TypeId::INT, self.type_of(end));
                }
                value = self.eval.fold(Head::new(Op::InclusiveRange, TypeId::INT_LIST, piece.span()), &ends)?;
            }
            match self.type_of(value) {
                TypeId::INT if pieces.len() == 1 && !trailing_comma => {
                    return self.eval.fold(Head::new(Op::Element, element, span), &[list, value]);
                }
                TypeId::INT => singles.push(value),
                TypeId::INT_LIST => {
                    self.end_run(&mut singles, &mut runs, span)?;
                    runs.push(value);
                }
                other => return self.wrong_type(piece.span(), "an index or a list of them", other),
            }
        }
        self.end_run(&mut singles, &mut runs, span)?;
        let join = Head::new(Op::ListConcat, TypeId::INT_LIST, span);
        let indices = runs[1..].iter().try_fold(runs[0], |joined, &run| self.eval.fold(join, &[joined, run]))?;
        self.eval.fold(Head::new(Op::Slice, ty, span), &[list, indices])
    }

    fn end_run(&mut self, singles: &mut Operands, runs: &mut Operands, span: Span) -> Result<()> {
        if !singles.is_empty() {
            runs.push(self.eval.list(TypeId::INT_LIST, &std::mem::take(singles), span)?);
        }
        Ok(())
    }
}

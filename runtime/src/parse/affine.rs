//! Reads affine maps and integer sets.

use foldhash::HashMap;

use super::{Parser, TokenKind};
use crate::AffineExprKind::{Binary, Constant, Dimension, Symbol};
use crate::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use crate::{AffineExpr, AffineExprKind, AffineMap, AffineOperator, AttrKind, Attribute, IntegerSet, Result};

type Names<'a> = HashMap<&'a [u8], AffineExpr>;

impl<'a> Parser<'a> {
    /// Reads what follows `affine_map` or `affine_set`.
    pub(super) fn parse_affine_attribute(&mut self, wants_map: bool) -> Result<Attribute> {
        let context = if wants_map { " in affine map" } else { " in integer set" };
        self.expect_in("<", context)?;
        let attribute = self.parse_bare_affine(wants_map)?;
        self.expect_in(">", context).map(|()| attribute)
    }

    /// Reads a map or a set with no brackets around it.
    pub(crate) fn parse_bare_affine(&mut self, wants_map: bool) -> Result<Attribute> {
        let (span, mut names) = (self.span(), Names::default());
        let dimensions =
            self.parse_affine_names(&mut names, ["(", ")", " in dimensional identifier list"], Dimension)?;
        let symbols =
            if self.at("[") { self.parse_affine_names(&mut names, ["[", "]", " in symbol list"], Symbol)? } else { 0 };
        let kind = if self.eat("->") {
            let results = self.parse_delimited_in("(", ")", " in affine map range", |p| p.parse_sum(&names, false))?;
            AttrKind::AffineMap(AffineMap { dimensions, symbols, results: results.into() })
        } else if self.eat(":") {
            let mut constraints =
                self.parse_delimited_in("(", ")", " in integer set constraint list", |p| p.parse_constraint(&names))?;
            if constraints.is_empty() {
                constraints.push((self.cx.affine_expr(Constant(0)), true));
            }
            AttrKind::IntegerSet(IntegerSet { dimensions, symbols, constraints: constraints.into() })
        } else {
            return Err(self.error_after_previous("expected '->' or ':'"));
        };
        match (wants_map, &kind) {
            (true, AttrKind::IntegerSet(_)) => Err(self.error_at(span, "expected AffineMap, but got IntegerSet")),
            (false, AttrKind::AffineMap(_)) => Err(self.error_at(span, "expected IntegerSet, but got AffineMap")),
            _ => Ok(self.cx.intern_attribute(kind)),
        }
    }

    fn parse_affine_names(
        &mut self,
        names: &mut Names<'a>,
        [open, close, context]: [&str; 3],
        kind: fn(u32) -> AffineExprKind,
    ) -> Result<u32> {
        let mut count = 0;
        self.parse_delimited_in(open, close, context, |p| {
            if p.kind != TokenKind::BareIdentifier {
                return Err(p.error_after_previous("expected bare identifier"));
            }
            if names.insert(p.token, p.cx.affine_expr(kind(count))).is_some() {
                return Err(p.error(format!("redefinition of identifier '{}'", p.token_text())));
            }
            count += 1;
            p.advance();
            Ok(())
        })?;
        Ok(count)
    }

    fn parse_constraint(&mut self, names: &Names) -> Result<(AffineExpr, bool)> {
        let left = self.parse_sum(names, false)?;
        let relation = if matches!(self.token, b">" | b"<" | b"=") { self.take() } else { b"" };
        if relation.is_empty() || !self.eat("=") {
            return Err(self.error("expected '== affine-expr' or '>= affine-expr' at end of affine constraint"));
        }
        let right = self.parse_sum(names, false)?;
        let difference = if relation == b"<" { self.subtract(right, left) } else { self.subtract(left, right) };
        Ok((difference, relation == b"="))
    }

    fn subtract(&mut self, left: AffineExpr, right: AffineExpr) -> AffineExpr {
        let negated = self.cx.affine_with_constant(Mul, right, -1);
        self.cx.affine_expr(Binary(Add, left, negated))
    }

    fn parse_sum(&mut self, names: &Names, after_operator: bool) -> Result<AffineExpr> {
        let mut sum = self.parse_product(names, after_operator)?;
        while self.at("+") || self.at("-") {
            let is_difference = self.take() == b"-";
            let term = self.parse_product(names, true)?;
            sum = if is_difference { self.subtract(sum, term) } else { self.cx.affine_expr(Binary(Add, sum, term)) };
        }
        Ok(sum)
    }

    fn parse_product(&mut self, names: &Names, after_operator: bool) -> Result<AffineExpr> {
        let mut product = self.parse_affine_operand(names, after_operator)?;
        while let Some(operator) = product_operator(self.token) {
            let (span, spelling) = (self.span(), self.token_text());
            self.advance();
            let factor = self.parse_affine_operand(names, true)?;
            if factor.has_dimension(self.cx) && (operator != Mul || product.has_dimension(self.cx)) {
                let operand = match operator {
                    Mul => "at least one of the multiply operands".to_owned(),
                    _ => format!("right operand of {spelling}"),
                };
                let message = format!("non-affine expression: {operand} has to be either a constant or symbolic");
                return Err(self.error_at(span, message));
            }
            product = self.cx.affine_expr(Binary(operator, product, factor));
        }
        Ok(product)
    }

    fn parse_affine_operand(&mut self, names: &Names, after_operator: bool) -> Result<AffineExpr> {
        let operand = match self.peek() {
            TokenKind::BareIdentifier => {
                *names.get(self.token).ok_or_else(|| self.error("use of undeclared identifier"))?
            }
            TokenKind::Integer => {
                let value = self.peek_unsigned().ok_or_else(|| self.error("constant too large for index"))?;
                self.cx.affine_expr(Constant(value))
            }
            _ if self.eat("-") => {
                let operand = self.nested(|p| p.parse_affine_operand(names, after_operator))?;
                return Ok(self.cx.affine_with_constant(Mul, operand, -1));
            }
            _ if self.eat("(") => {
                if self.at(")") {
                    return Err(self.error("no expression inside parentheses"));
                }
                let inner = self.nested(|p| p.parse_sum(names, false))?;
                return self.expect(")").map(|()| inner);
            }
            TokenKind::PercentIdentifier => return Err(self.error_after_previous("unexpected ssa identifier")),
            _ if after_operator => return Err(self.error("missing right operand of binary operator")),
            _ if self.at("+") || self.at("*") => return Err(self.error("missing left operand of binary operator")),
            _ => return Err(self.error("expected affine expression")),
        };
        self.advance();
        Ok(operand)
    }
}

fn product_operator(token: &[u8]) -> Option<AffineOperator> {
    match token {
        b"*" => Some(Mul),
        b"mod" => Some(Mod),
        b"floordiv" => Some(FloorDiv),
        b"ceildiv" => Some(CeilDiv),
        _ => None,
    }
}

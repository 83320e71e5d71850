//! Reads affine maps and integer sets.

use foldhash::HashMap;

use super::{OperandRef, Parser, TokenKind};
use crate::AffineExprKind::{Binary, Constant, Dimension, Symbol};
use crate::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use crate::{AffineExpr, AffineExprKind, AffineMap, AffineOperator, AttrKind, Attribute, IntegerSet, Result};

type Names<'a> = HashMap<&'a [u8], AffineExpr>;

/// What stands for the dimensions and symbols of an expression.
enum Inputs<'i, 'a> {
    Named(&'i Names<'a>),
    Values(&'i mut dyn FnMut(&mut Parser<'a>, OperandRef, bool) -> Result<AffineExprKind>),
}

impl<'a> Parser<'a> {
    /// Reads `(d0)[s0] -> (d0 + s0)`, with no `affine_map` around it.
    pub fn parse_affine_map(&mut self) -> Result<Attribute> {
        self.parse_bare_affine(true)
    }

    /// Reads an affine expression of values, such as `%i * 2 + symbol(%n)`.
    ///
    /// `input` is given each value, and whether it is written as a symbol. It returns the dimension or symbol that it is.
    pub fn parse_affine_expr(
        &mut self,
        mut input: impl FnMut(&mut Self, OperandRef, bool) -> Result<AffineExprKind>,
    ) -> Result<AffineExpr> {
        self.parse_sum(&mut Inputs::Values(&mut input), false)
    }

    /// Reads what follows `affine_map` or `affine_set`.
    pub(super) fn parse_affine_attribute(&mut self, wants_map: bool) -> Result<Attribute> {
        let context = if wants_map { " in affine map" } else { " in integer set" };
        self.expect_in("<", context)?;
        let attribute = self.parse_bare_affine(wants_map)?;
        self.expect_in(">", context).map(|()| attribute)
    }

    /// Reads a map or a set with no brackets around it.
    fn parse_bare_affine(&mut self, wants_map: bool) -> Result<Attribute> {
        let (span, mut names) = (self.span(), Names::default());
        let dimensions =
            self.parse_affine_names(&mut names, ["(", ")", " in dimensional identifier list"], Dimension)?;
        let symbols =
            if self.at("[") { self.parse_affine_names(&mut names, ["[", "]", " in symbol list"], Symbol)? } else { 0 };
        let inputs = &mut Inputs::Named(&names);
        let kind = if self.eat("->") {
            let results = self.parse_delimited_in("(", ")", " in affine map range", |p| p.parse_sum(inputs, false))?;
            AttrKind::AffineMap(AffineMap { dimensions, symbols, results: results.into() })
        } else if self.eat(":") {
            let mut constraints =
                self.parse_delimited_in("(", ")", " in integer set constraint list", |p| p.parse_constraint(inputs))?;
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

    fn parse_constraint(&mut self, inputs: &mut Inputs<'_, 'a>) -> Result<(AffineExpr, bool)> {
        let left = self.parse_sum(inputs, false)?;
        let relation = if matches!(self.token, b">" | b"<" | b"=") { self.take() } else { b"" };
        if relation.is_empty() || !self.eat("=") {
            return Err(self.error("expected '== affine-expr' or '>= affine-expr' at end of affine constraint"));
        }
        let right = self.parse_sum(inputs, false)?;
        let difference = if relation == b"<" { self.subtract(right, left) } else { self.subtract(left, right) };
        Ok((difference, relation == b"="))
    }

    fn subtract(&mut self, left: AffineExpr, right: AffineExpr) -> AffineExpr {
        let negated = self.cx.affine_with_constant(Mul, right, -1);
        self.cx.affine_expr(Binary(Add, left, negated))
    }

    fn parse_sum(&mut self, inputs: &mut Inputs<'_, 'a>, after_operator: bool) -> Result<AffineExpr> {
        let mut sum = self.parse_product(inputs, after_operator)?;
        while self.at("+") || self.at("-") {
            let is_difference = self.take() == b"-";
            let term = self.parse_product(inputs, true)?;
            sum = if is_difference { self.subtract(sum, term) } else { self.cx.affine_expr(Binary(Add, sum, term)) };
        }
        Ok(sum)
    }

    fn parse_product(&mut self, inputs: &mut Inputs<'_, 'a>, after_operator: bool) -> Result<AffineExpr> {
        let mut product = self.parse_affine_operand(inputs, after_operator)?;
        while let Some(operator) = product_operator(self.token) {
            let (span, spelling) = (self.span(), self.token_text());
            self.advance();
            let factor = self.parse_affine_operand(inputs, true)?;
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

    fn parse_affine_operand(&mut self, inputs: &mut Inputs<'_, 'a>, after_operator: bool) -> Result<AffineExpr> {
        let operand = match self.peek() {
            TokenKind::BareIdentifier | TokenKind::PercentIdentifier => return self.parse_affine_input(inputs),
            TokenKind::Integer => {
                let value = self.peek_unsigned().ok_or_else(|| self.error("constant too large for index"))?;
                self.cx.affine_expr(Constant(value))
            }
            _ if self.eat("-") => {
                let operand = self.nested(|p| p.parse_affine_operand(inputs, after_operator))?;
                return Ok(self.cx.affine_with_constant(Mul, operand, -1));
            }
            _ if self.eat("(") => {
                if self.at(")") {
                    return Err(self.error("no expression inside parentheses"));
                }
                let inner = self.nested(|p| p.parse_sum(inputs, false))?;
                return self.expect(")").map(|()| inner);
            }
            _ if after_operator => return Err(self.error("missing right operand of binary operator")),
            _ if self.at("+") || self.at("*") => return Err(self.error("missing left operand of binary operator")),
            _ => return Err(self.error("expected affine expression")),
        };
        self.advance();
        Ok(operand)
    }

    fn parse_affine_input(&mut self, inputs: &mut Inputs<'_, 'a>) -> Result<AffineExpr> {
        let is_value = self.kind == TokenKind::PercentIdentifier;
        let kind = match inputs {
            Inputs::Named(_) if is_value => return Err(self.error_after_previous("unexpected ssa identifier")),
            Inputs::Named(names) if let Some(&named) = names.get(self.token) => {
                self.advance();
                return Ok(named);
            }
            Inputs::Values(input) if is_value => {
                let value = self.parse_operand()?;
                input(self, value, false)?
            }
            Inputs::Values(input) if self.eat("symbol") => {
                self.expect_in("(", " after symbol keyword")?;
                let value = self.parse_operand()?;
                self.expect_in(")", " after the symbol")?;
                input(self, value, true)?
            }
            _ => return Err(self.error("use of undeclared identifier")),
        };
        Ok(self.cx.affine_expr(kind))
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

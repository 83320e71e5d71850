//! Prints affine maps and integer sets.

use super::Printer;
use crate::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use crate::{AffineExpr, AffineExprKind, AffineMap, AffineOperator, IntegerSet, Value};

/// The values that are printed for the dimensions and for the symbols, in place of `d0` and `s0`.
type Inputs<'i> = Option<[&'i [Value]; 2]>;

impl Printer<'_> {
    /// Prints what [`Parser::parse_affine_expr`](crate::Parser::parse_affine_expr) reads.
    pub fn print_affine_expr(&mut self, expression: AffineExpr, dimensions: &[Value], symbols: &[Value]) {
        self.print_affine_term(expression, false, Some([dimensions, symbols]));
    }

    pub(super) fn print_affine_map_attribute(&mut self, map: &AffineMap) {
        self.write("affine_map<");
        self.print_affine_map(map);
        self.write(">");
    }

    /// Prints what [`Parser::parse_affine_map`](crate::Parser::parse_affine_map) reads.
    pub fn print_affine_map(&mut self, map: &AffineMap) {
        self.print_affine_names(map.dimensions, map.symbols);
        self.write(" -> (");
        self.print_separated(&map.results, |p, &result| p.print_affine_term(result, false, None));
        self.write(")");
    }

    pub(super) fn print_integer_set(&mut self, set: &IntegerSet) {
        self.write("affine_set<");
        self.print_affine_names(set.dimensions, set.symbols);
        self.write(" : (");
        self.print_separated(&set.constraints, |p, &(expression, is_equality)| {
            p.print_affine_term(expression, false, None);
            p.write(if is_equality { " == 0" } else { " >= 0" });
        });
        self.write(")>");
    }

    fn print_affine_names(&mut self, dimensions: u32, symbols: u32) {
        self.write("(");
        self.print_separated(0..dimensions, |p, position| write!(p, "d{position}"));
        self.write(")");
        if symbols > 0 {
            self.write("[");
            self.print_separated(0..symbols, |p, position| write!(p, "s{position}"));
            self.write("]");
        }
    }

    /// As a factor, anything with an operator is in parentheses.
    fn print_affine_term(&mut self, expression: AffineExpr, is_factor: bool, inputs: Inputs<'_>) {
        let value = |list: usize, position: u32| inputs?[list].get(position as usize).copied();
        match expression.kind(self.cx) {
            AffineExprKind::Dimension(position) if let Some(value) = value(0, position) => self.print_value(value),
            AffineExprKind::Symbol(position) if let Some(value) = value(1, position) => {
                self.write("symbol(");
                self.print_value(value);
                self.write(")");
            }
            AffineExprKind::Dimension(position) => write!(self, "d{position}"),
            AffineExprKind::Symbol(position) => write!(self, "s{position}"),
            AffineExprKind::Constant(value) => self.print_integer(value),
            AffineExprKind::Binary(operator, left, right) => self.nested(|p| {
                p.write(if is_factor { "(" } else { "" });
                p.print_affine_operation(operator, left, right, inputs);
                p.write(if is_factor { ")" } else { "" });
            }),
        }
    }

    fn print_affine_operation(
        &mut self,
        operator: AffineOperator,
        left: AffineExpr,
        right: AffineExpr,
        inputs: Inputs<'_>,
    ) {
        let spelling = match operator {
            Add => return self.print_affine_sum(left, right, inputs),
            Mul if right.as_constant(self.cx) == Some(-1) => {
                self.write("-");
                return self.print_affine_term(left, true, inputs);
            }
            Mul => " * ",
            Mod => " mod ",
            FloorDiv => " floordiv ",
            CeilDiv => " ceildiv ",
        };
        self.print_affine_term(left, true, inputs);
        self.write(spelling);
        self.print_affine_term(right, true, inputs);
    }

    fn print_affine_sum(&mut self, left: AffineExpr, right: AffineExpr, inputs: Inputs<'_>) {
        self.print_affine_term(left, false, inputs);
        match (right.with_constant(self.cx, Mul), right.as_constant(self.cx)) {
            (Some((term, -1)), _) => {
                self.write(" - ");
                self.print_affine_term(term, matches!(term.kind(self.cx), AffineExprKind::Binary(Add, ..)), inputs);
            }
            (Some((term, factor @ ..-1)), _) => {
                self.write(" - ");
                self.print_affine_term(term, true, inputs);
                write!(self, " * {}", factor.unsigned_abs());
            }
            (_, Some(constant @ ..0)) => write!(self, " - {}", constant.unsigned_abs()),
            _ => {
                self.write(" + ");
                self.print_affine_term(right, false, inputs);
            }
        }
    }
}

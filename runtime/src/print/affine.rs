//! Prints affine maps and integer sets.

use super::Printer;
use crate::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use crate::{AffineExpr, AffineExprKind, AffineMap, AffineOperator, IntegerSet};

impl Printer<'_> {
    pub(super) fn print_affine_map(&mut self, map: &AffineMap) {
        self.write("affine_map<");
        self.print_bare_affine_map(map);
        self.write(">");
    }

    pub(crate) fn print_bare_affine_map(&mut self, map: &AffineMap) {
        self.print_affine_names(map.dimensions, map.symbols);
        self.write(" -> (");
        self.print_separated(&map.results, |p, &result| p.print_affine_expr(result, false));
        self.write(")");
    }

    pub(super) fn print_integer_set(&mut self, set: &IntegerSet) {
        self.write("affine_set<");
        self.print_affine_names(set.dimensions, set.symbols);
        self.write(" : (");
        self.print_separated(&set.constraints, |p, &(expression, is_equality)| {
            p.print_affine_expr(expression, false);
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
    fn print_affine_expr(&mut self, expression: AffineExpr, is_factor: bool) {
        match expression.kind(self.cx) {
            AffineExprKind::Dimension(position) => write!(self, "d{position}"),
            AffineExprKind::Symbol(position) => write!(self, "s{position}"),
            AffineExprKind::Constant(value) => self.print_integer(value),
            AffineExprKind::Binary(operator, left, right) => self.nested(|p| {
                p.write(if is_factor { "(" } else { "" });
                p.print_affine_operation(operator, left, right);
                p.write(if is_factor { ")" } else { "" });
            }),
        }
    }

    fn print_affine_operation(&mut self, operator: AffineOperator, left: AffineExpr, right: AffineExpr) {
        let spelling = match operator {
            Add => return self.print_affine_sum(left, right),
            Mul if right.as_constant(self.cx) == Some(-1) => {
                self.write("-");
                return self.print_affine_expr(left, true);
            }
            Mul => " * ",
            Mod => " mod ",
            FloorDiv => " floordiv ",
            CeilDiv => " ceildiv ",
        };
        self.print_affine_expr(left, true);
        self.write(spelling);
        self.print_affine_expr(right, true);
    }

    fn print_affine_sum(&mut self, left: AffineExpr, right: AffineExpr) {
        self.print_affine_expr(left, false);
        match (right.with_constant(self.cx, Mul), right.as_constant(self.cx)) {
            (Some((term, -1)), _) => {
                self.write(" - ");
                self.print_affine_expr(term, matches!(term.kind(self.cx), AffineExprKind::Binary(Add, ..)));
            }
            (Some((term, factor @ ..-1)), _) => {
                self.write(" - ");
                self.print_affine_expr(term, true);
                write!(self, " * {}", factor.unsigned_abs());
            }
            (_, Some(constant @ ..0)) => write!(self, " - {}", constant.unsigned_abs()),
            _ => {
                self.write(" + ");
                self.print_affine_expr(right, false);
            }
        }
    }
}

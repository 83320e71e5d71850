//! Affine expressions, maps and sets. Expressions are simplified as they are built, to the forms that MLIR prints.

use std::num::NonZeroU32;

use brogue_support::with_stack;

use crate::{AttrKind, Attribute, Context, Op};

/// An interned affine expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AffineExpr(NonZeroU32);

/// What an [`AffineExpr`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AffineExprKind {
    /// `d0`.
    Dimension(u32),
    /// `s0`.
    Symbol(u32),
    /// `4`.
    Constant(i64),
    /// `d0 + 4`. A difference is a sum with a product by -1.
    Binary(AffineOperator, AffineExpr, AffineExpr),
}

/// An operator in an affine expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AffineOperator {
    /// `+`.
    Add,
    /// `*`.
    Mul,
    /// `mod`.
    Mod,
    /// `floordiv`.
    FloorDiv,
    /// `ceildiv`.
    CeilDiv,
}

/// `(d0)[s0] -> (d0 + s0)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AffineMap {
    /// The number of dimensions.
    pub dimensions: u32,
    /// The number of symbols.
    pub symbols: u32,
    /// An expression for each result.
    pub results: Box<[AffineExpr]>,
}

/// `(d0)[s0] : (d0 - s0 >= 0)`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct IntegerSet {
    /// The number of dimensions.
    pub dimensions: u32,
    /// The number of symbols.
    pub symbols: u32,
    /// Expressions that are zero (`true`) or not negative (`false`).
    pub constraints: Box<[(AffineExpr, bool)]>,
}

impl AffineMap {
    /// Tells whether the results are the dimensions, in order.
    pub fn is_identity(&self, cx: &Context) -> bool {
        let kinds = self.results.iter().map(|result| result.kind(cx));
        kinds.eq((0..self.dimensions).map(AffineExprKind::Dimension))
    }
}

impl Attribute {
    /// Returns what an `affine_map` holds.
    pub fn as_affine_map(self, cx: &Context) -> Option<&AffineMap> {
        if let AttrKind::AffineMap(map) = self.kind(cx) { Some(map) } else { None }
    }

    /// Returns what an `affine_set` holds.
    pub fn as_integer_set(self, cx: &Context) -> Option<&IntegerSet> {
        if let AttrKind::IntegerSet(set) = self.kind(cx) { Some(set) } else { None }
    }
}

impl Op {
    /// Tells whether the values that are defined directly in its regions may be the symbols of affine maps.
    pub fn is_affine_scope(self, cx: &Context) -> bool {
        self.has_marker(cx, "::mlir::OpTrait::AffineScope")
    }

    /// Tells whether the stack allocations inside it end with it.
    pub fn is_allocation_scope(self, cx: &Context) -> bool {
        self.has_trait(cx, brogue_spec::Traits::AUTOMATIC_ALLOCATION_SCOPE)
    }
}

/// What simplification asks about an expression, worked out once.
#[derive(Clone, Copy)]
pub(super) struct Facts {
    has_dimension: bool,
    /// The largest number that is known to divide it.
    divisor: u64,
    size: u32,
}

use AffineExprKind::{Binary, Constant, Dimension, Symbol};
use AffineOperator::{Add, FloorDiv, Mod, Mul};

impl AffineExpr {
    /// Returns what this expression is.
    pub fn kind(self, cx: &Context) -> AffineExprKind {
        cx.store.affine.get(self.0).0
    }

    /// Tells whether a dimension occurs in it.
    pub fn has_dimension(self, cx: &Context) -> bool {
        self.facts(cx).has_dimension
    }

    /// Returns the value of a constant.
    pub fn as_constant(self, cx: &Context) -> Option<i64> {
        if let Constant(value) = self.kind(cx) { Some(value) } else { None }
    }

    /// Returns roughly its bytes of text.
    pub(crate) fn size(self, cx: &Context) -> usize {
        self.facts(cx).size as usize
    }

    fn facts(self, cx: &Context) -> Facts {
        cx.store.affine.get(self.0).1
    }

    fn operands(self, cx: &Context, wanted: AffineOperator) -> Option<(AffineExpr, AffineExpr)> {
        match self.kind(cx) {
            Binary(operator, left, right) if operator == wanted => Some((left, right)),
            _ => None,
        }
    }

    /// Matches `left <wanted> constant`.
    pub(crate) fn with_constant(self, cx: &Context, wanted: AffineOperator) -> Option<(AffineExpr, i64)> {
        let (left, right) = self.operands(cx, wanted)?;
        Some((left, right.as_constant(cx)?))
    }

    fn is_multiple_of(self, cx: &Context, factor: i64) -> bool {
        self.facts(cx).divisor.is_multiple_of(factor.unsigned_abs())
    }
}

impl Context {
    /// Returns an affine expression, simplified.
    pub fn affine_expr(&mut self, kind: AffineExprKind) -> AffineExpr {
        let simpler = match kind {
            Binary(Add, left, right) => with_stack(|| self.simplify_sum(left, right)),
            Binary(Mul, left, right) => with_stack(|| self.simplify_product(left, right)),
            Binary(Mod, left, right) => with_stack(|| self.simplify_remainder(left, right)),
            Binary(operator, left, right) => with_stack(|| self.simplify_quotient(operator, left, right)),
            _ => None,
        };
        simpler.unwrap_or_else(|| {
            let kind = match kind {
                Binary(operator @ (Add | Mul), left, right) if self.is_out_of_order(left, right) => {
                    Binary(operator, right, left)
                }
                _ => kind,
            };
            let (hash, facts) = (self.store.hash(kind), self.affine_facts(kind));
            AffineExpr(self.store.affine.intern(hash, |(other, _)| *other == kind, || (kind, facts)))
        })
    }

    fn affine_facts(&self, kind: AffineExprKind) -> Facts {
        let leaf = |has_dimension, divisor| Facts { has_dimension, divisor, size: 4 };
        let (operator, left, right, constant) = match kind {
            Dimension(_) => return leaf(true, 1),
            Symbol(_) => return leaf(false, 1),
            Constant(value) => return leaf(false, value.unsigned_abs()),
            Binary(operator, left, right) => (operator, left.facts(self), right.facts(self), right.as_constant(self)),
        };
        let divisor = match (operator, constant.map(i64::unsigned_abs)) {
            (Mul, _) => left.divisor.checked_mul(right.divisor).unwrap_or(1),
            (Add | Mod, _) => num_integer::gcd(left.divisor, right.divisor),
            (_, Some(by @ 1..)) if left.divisor.is_multiple_of(by) => left.divisor / by,
            _ => 1,
        };
        Facts {
            has_dimension: left.has_dimension || right.has_dimension,
            divisor,
            size: left.size.saturating_add(right.size),
        }
    }

    /// Returns `left <operator> constant`.
    pub(crate) fn affine_with_constant(
        &mut self,
        operator: AffineOperator,
        left: AffineExpr,
        constant: i64,
    ) -> AffineExpr {
        let right = self.affine_expr(Constant(constant));
        self.affine_expr(Binary(operator, left, right))
    }

    /// Two dimensions, or two symbols, are in order of position.
    fn is_out_of_order(&self, left: AffineExpr, right: AffineExpr) -> bool {
        matches!((left.kind(self), right.kind(self)), (Dimension(a), Dimension(b)) | (Symbol(a), Symbol(b)) if a > b)
    }

    /// Constants go to the right, then what has no dimension.
    fn should_swap(&self, left: AffineExpr, right: AffineExpr) -> bool {
        match (left.kind(self), right.kind(self)) {
            (Constant(_), _) => true,
            _ => !left.has_dimension(self) && right.has_dimension(self),
        }
    }

    fn simplify_sum(&mut self, left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
        let constant = right.as_constant(self);
        if let (Some(left), Some(right)) = (left.as_constant(self), constant) {
            return Some(self.affine_expr(Constant(left.checked_add(right)?)));
        }
        if self.should_swap(left, right) {
            return Some(self.affine_expr(Binary(Add, right, left)));
        }
        if constant == Some(0) {
            return Some(left);
        }
        let offset = left.with_constant(self, Add);
        if let (Some((base, first)), Some(second)) = (offset, constant) {
            return Some(self.affine_with_constant(Add, base, first.checked_add(second)?));
        }
        let [(term, factor), (other_term, other_factor)] =
            [left, right].map(|side| side.with_constant(self, Mul).unwrap_or((side, 1)));
        if term == other_term {
            return Some(self.affine_with_constant(Mul, term, factor.checked_add(other_factor)?));
        }
        if let Some((base, offset)) = offset {
            let sum = self.affine_expr(Binary(Add, base, right));
            return Some(self.affine_with_constant(Add, sum, offset));
        }
        self.recognize_remainder(left, right)
    }

    /// `x - (x floordiv q) * q` is `x mod q`, also where `x` is only the last term of the sum.
    fn recognize_remainder(&mut self, left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
        let (product, factor) = right.operands(self, Mul)?;
        let factor = factor.as_constant(self);
        if factor == Some(-1)
            && let Some((quotient, modulus)) = product.operands(self, Mul)
        {
            let matches = quotient.operands(self, FloorDiv)? == (left, modulus);
            return matches.then(|| self.affine_expr(Binary(Mod, left, modulus)));
        }
        let (dividend, modulus) = product.operands(self, FloorDiv)?;
        if dividend == left && modulus.as_constant(self).is_some_and(|modulus| modulus > 0 && factor == Some(-modulus))
        {
            return Some(self.affine_expr(Binary(Mod, left, modulus)));
        }
        let (rest, last) = left.operands(self, Add)?;
        let simpler = with_stack(|| self.simplify_sum(last, right))?;
        Some(self.affine_expr(Binary(Add, rest, simpler)))
    }

    fn simplify_product(&mut self, left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
        let constant = right.as_constant(self);
        if let (Some(left), Some(right)) = (left.as_constant(self), constant) {
            return Some(self.affine_expr(Constant(left.checked_mul(right)?)));
        }
        if left.has_dimension(self) && right.has_dimension(self) {
            return None;
        }
        if self.should_swap(left, right) {
            return Some(self.affine_expr(Binary(Mul, right, left)));
        }
        match (left.with_constant(self, Mul), constant) {
            (_, Some(1)) => Some(left),
            (_, Some(0)) => Some(right),
            (Some((base, first)), Some(second)) => {
                Some(self.affine_with_constant(Mul, base, first.checked_mul(second)?))
            }
            (Some((base, factor)), None) => {
                let product = self.affine_expr(Binary(Mul, base, right));
                Some(self.affine_with_constant(Mul, product, factor))
            }
            (None, _) => None,
        }
    }

    fn simplify_quotient(
        &mut self,
        operator: AffineOperator,
        left: AffineExpr,
        right: AffineExpr,
    ) -> Option<AffineExpr> {
        let divisor = right.as_constant(self).filter(|&divisor| divisor != 0)?;
        if let Some(dividend) = left.as_constant(self) {
            dividend.checked_div(divisor)?;
            let divide = if operator == FloorDiv { num_integer::div_floor } else { num_integer::div_ceil };
            return Some(self.affine_expr(Constant(divide(dividend, divisor))));
        }
        if divisor == 1 {
            return Some(left);
        }
        if let Some((base, factor)) = left.with_constant(self, Mul)
            && factor.checked_rem(divisor) == Some(0)
        {
            return Some(self.affine_with_constant(Mul, base, factor / divisor));
        }
        let (first, second) = left.operands(self, Add).filter(|_| operator == FloorDiv)?;
        (first.is_multiple_of(self, divisor) || second.is_multiple_of(self, divisor)).then(|| {
            let [first, second] = [first, second].map(|term| self.affine_expr(Binary(FloorDiv, term, right)));
            self.affine_expr(Binary(Add, first, second))
        })
    }

    fn simplify_remainder(&mut self, left: AffineExpr, right: AffineExpr) -> Option<AffineExpr> {
        let modulus = right.as_constant(self).filter(|&modulus| modulus > 0)?;
        let remaining = match left.kind(self) {
            Constant(value) => return Some(self.affine_expr(Constant(value.rem_euclid(modulus)))),
            _ if left.is_multiple_of(self, modulus) => return Some(self.affine_expr(Constant(0))),
            Binary(Add, first, second) if first.is_multiple_of(self, modulus) => second,
            Binary(Add, first, second) if second.is_multiple_of(self, modulus) => first,
            Binary(Mod, inner, outer) if outer.as_constant(self).is_some_and(|by| by > 0 && by % modulus == 0) => inner,
            _ => return None,
        };
        Some(self.affine_expr(Binary(Mod, remaining, right)))
    }
}

//! Spares most ops the checks that depend only on their name, types and slots, since most ops are like an earlier one.

use brogue_spec::{Expr, Function, OpSpec, Part, Predicate, Query, Step, Term, Traits};
use brogue_support::with_stack;

use super::{Verifier, shape, traits, types};
use crate::Op;
use crate::expression::{About, unmet};
use crate::ir::Signature;
use crate::recent::Recent;
use crate::registry::OpHooks;

/// How much of an op's validity follows from its signature.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Decided {
    #[default]
    Nothing,
    /// Its shape, its types, and the constraints and requirements that read only those.
    Types,
    /// All but what its `verify` hooks and those for its symbols say.
    AllButHooks,
    Everything,
}

#[derive(Default)]
pub(super) struct Signatures {
    valid: Recent<Signature, 4096>,
    /// By the order of the ops.
    pub decided: Vec<Decided>,
}

/// What a valid signature says of the ops of one name.
#[derive(Default)]
pub(crate) struct Checks {
    decided: Decided,
    /// The constraints and the requirements that it leaves open.
    pub(super) open: (Subset, Subset),
}

/// Some of a list's items. The last bit stands for all from the sixty-fourth on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Subset(u64);

impl Subset {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(u64::MAX);

    fn new<T>(all: &[T], is_in: impl Fn(&T) -> bool) -> Self {
        Self(all.iter().enumerate().fold(0, |bits, (at, item)| bits | u64::from(is_in(item)) << at.min(63)))
    }

    fn complement(self) -> Self {
        Self(!self.0)
    }

    pub(super) fn of<T>(self, all: &[T]) -> impl Iterator<Item = &T> {
        all.iter().enumerate().filter(move |(at, _)| self.0 >> at.min(&63) & 1 == 1).map(|(_, item)| item)
    }
}

impl Checks {
    pub(crate) fn of(spec: &OpSpec, hooks: &OpHooks) -> Self {
        const OF_PLACE: Traits =
            Traits::TERMINATOR.with(Traits::FUNCTION_RETURN).with(Traits::CHECKED_FUNCTION).with(Traits::SYMBOL_TABLE);
        let open = (
            Subset::new(spec.constraints, |each| !is_about_types(&each.predicate)),
            Subset::new(spec.requires, |each| !reads_only_types(&each.holds)),
        );
        let has_late_hooks =
            !hooks.verify_regions.is_empty() || hooks.infer_result_types.is_some() || hooks.region_edges.is_some();
        let has_ties = spec.regions.len() + spec.successors.len() + spec.parents.len() + spec.roles.edges.len() > 0;
        let decided = match () {
            // No two symbols are alike.
            () if spec.traits.has(Traits::SYMBOL) => Decided::Nothing,
            () if has_late_hooks || has_ties || spec.traits.has(OF_PLACE) || open != Default::default() => {
                Decided::Types
            }
            () if hooks.verify.len() + hooks.verify_symbol_uses.len() > 0 => Decided::AllButHooks,
            () => Decided::Everything,
        };
        Self { decided, open }
    }
}

/// Tells whether a predicate of an op sees only its signature. A hook would be given the op itself.
fn is_about_types(predicate: &Predicate) -> bool {
    let starts_well = |term: &Term| !matches!(term, [Step::Part(Part::Region(_) | Part::Successor(_)), ..]);
    match *predicate {
        Predicate::And(all) | Predicate::Or(all) => all.iter().all(|each| with_stack(|| is_about_types(each))),
        Predicate::Not(one) | Predicate::On([], one) => with_stack(|| is_about_types(one)),
        Predicate::On(term, _) => starts_well(&term),
        Predicate::Same(terms) => terms.iter().all(starts_well),
        _ => !matches!(predicate, Predicate::Hook(_)),
    }
}

fn reads_only_types(expr: &Expr) -> bool {
    let all = |inner: &[Expr]| inner.iter().all(|each| with_stack(|| reads_only_types(each)));
    match *expr {
        Expr::Ask(Query::TypeOf | Query::ElementType | Query::Shape, [Expr::Part(_)])
        | Expr::Call(Function::Width, [Expr::Part(_)])
        | Expr::Call(Function::IsSome | Function::Length, [Expr::Part(Part::Operand(_) | Part::Result(_))]) => true,
        Expr::Part(part) => matches!(part, Part::Slot(_)),
        Expr::Ask(Query::This, _) | Expr::Hook(..) => false,
        Expr::Call(_, inner) | Expr::Math(_, inner) | Expr::Ask(_, inner) => all(inner),
        Expr::Satisfies(_, subject) => all(std::slice::from_ref(subject)),
        _ => true,
    }
}

impl Verifier<'_> {
    /// Returns what need not be checked of an op. A faulty op gets every check, so that its fault is met in MLIR's order.
    #[inline(always)]
    pub(super) fn decide(&mut self, op: Op) -> Decided {
        let decided = op.info(self.cx).checks.decided;
        if decided == Decided::Nothing {
            return decided;
        }
        let mut signature = Signature::default();
        if signature.read(self.cx, op).is_none() {
            return Decided::Nothing;
        }
        if !self.signatures.valid.get(signature.hash).is_some_and(|valid| valid.is_same(&signature)) {
            if !self.has_valid_signature(op) {
                return Decided::Nothing;
            }
            self.signatures.valid.place(signature.hash).clone_from(&signature);
        }
        if op.discardable_dictionary(self.cx).is_some() { Decided::Types } else { decided }
    }

    #[inline(never)]
    fn has_valid_signature(&mut self, op: Op) -> bool {
        let spec = op.spec(self.cx).expect("an op with no definition has nothing decided");
        let (constraints, requires) = op.info(self.cx).checks.open;
        shape::check_counts(self.cx, op, spec).is_ok()
            && self.check_slots(op, spec).is_ok()
            && self.check_types(op, spec).is_ok()
            && types::check_constraints(self.cx, op, constraints.complement().of(spec.constraints)).is_ok()
            && traits::check_types(self.cx, op, spec).is_ok()
            && unmet(self.cx, About::Op(op), requires.complement().of(spec.requires)).is_none()
            && crate::format::check_lengths(self.cx, op, spec).is_ok()
    }
}

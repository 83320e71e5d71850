//! Tests rules, by working out both sides from the meanings of their ops.
//!
//! Take `(sdiv $x, (const $c)) => (ashr $x, (const {c.trailing_zeros()})) when {c.is_power_of_two()}`. Its `plan` has
//! one class of types, the slot `$c` and the operand `$x`. For each type, `inputs` gives values of `$c`. Those with which
//! the rule matches meet values of `$x`, and a `run` compares the sides: for `i8`, `$c = 2` and `$x = -1` give 0 and -1.

mod inputs;
mod plan;
#[cfg(feature = "tools")]
mod prove;
#[cfg(feature = "tools")]
mod query;
mod run;
#[cfg(feature = "tools")]
mod smt;

use brogue_expr::Scalar;
use brogue_spec::Part;
use brogue_support::{Diagnostic, Span};
use fastrand::Rng;

use self::inputs::{Domain, combinations};
use self::plan::Plan;
#[cfg(feature = "tools")]
pub(crate) use self::prove::prove_rules;
use self::run::{Comparison, Run};
use crate::domain::{Layout, Plain, Probe};
use crate::ods::{Rule, Transforms, Verdict};

/// For one choice of types, all inputs are tried if there are no more than this.
const EXHAUSTIVE: usize = 1024;
/// Otherwise a rule's choices of types share this many.
const SAMPLES: usize = 4096;
const TYPE_CHOICES: usize = 24;

/// Gives each rule its verdict, and adds a fault for each that is wrong.
pub(crate) fn test_rules(all: &mut Transforms) {
    for rule in all.rules.iter_mut().filter(|rule| rule.verdict == Verdict::Pending) {
        rule.verdict =
            Plan::of(rule).map_or_else(|why| Ok(Verdict::Untested(why)), |plan| test(&plan)).unwrap_or_else(|fault| {
                all.faults.push(fault);
                Verdict::Faulty
            });
    }
}

fn test(plan: &Plan<'_>) -> Result<Verdict, Diagnostic> {
    let mut rng = Rng::with_seed(0);
    let (choices, mut agreed) = (type_choices(plan, TYPE_CHOICES, &mut rng), 0);
    for types in &choices {
        let (mut run, share) = (Run::new(plan, types), SAMPLES / choices.len().max(8));
        let [outer, inner] = plan.domains(types);
        let is_exhaustive = Domain::size_of_all(outer.iter().chain(&inner)) <= EXHAUSTIVE;
        let [slots, operands] = [outer, inner]
            .map(|domains| combinations(&domains, if is_exhaustive { EXHAUSTIVE } else { share }, &mut rng));
        let slots: Vec<&Vec<Plain>> = slots.iter().filter(|slots| run.may_match(slots, &operands[0])).collect();
        let count = slots.len() * operands.len();
        for index in 0..if is_exhaustive { count } else { count.min(share) } {
            let other = if is_exhaustive || count <= share { index / slots.len() } else { rng.usize(..operands.len()) };
            match run.compare(slots[index % slots.len()], &operands[other]) {
                Comparison::Skipped => {}
                Comparison::Agreed => agreed += 1,
                Comparison::Differed(sides) => return Err(counterexample(plan.rule, &run, sides)),
            }
        }
    }
    Ok(if agreed > 0 {
        Verdict::Passed(agreed)
    } else {
        Verdict::Untested("no scalar input matched it and had a result".to_owned())
    })
}

/// Returns types for the plan's classes that its ops and conditions accept. Those that read best come first.
fn type_choices(plan: &Plan<'_>, most: usize, rng: &mut Rng) -> Vec<Vec<Scalar>> {
    let domains: Vec<Domain> = plan
        .classes
        .iter()
        .map(|(_, scalars)| Domain::Listed(scalars.iter().copied().map(Plain::Type).collect()))
        .collect();
    let scalars = |types: Vec<Plain>| {
        types.into_iter().filter_map(|ty| if let Plain::Type(scalar) = ty { Some(scalar) } else { None }).collect()
    };
    let mut all: Vec<Vec<Scalar>> = combinations(&domains, EXHAUSTIVE, rng).into_iter().map(scalars).collect();
    rng.shuffle(&mut all);
    let mut chosen: Vec<_> = all.into_iter().filter(|types| Run::new(plan, types).accepts_types()).take(most).collect();
    chosen.sort_by_cached_key(|types| {
        Vec::from_iter(types.iter().map(|ty| (ty.width() < 8, ty.width(), ty.to_string())))
    });
    chosen.dedup();
    chosen
}

/// Returns the variable that holds an op's operand, where some `either`s are in the other order.
fn partner(swapped: &[[u16; 2]], variable: u16) -> u16 {
    swapped.iter().find_map(|pair| Some(pair[1 - pair.iter().position(|&own| own == variable)?])).unwrap_or(variable)
}

/// Works out the type of a new op's result from those of its other parts.
fn inferred_type(op: Layout, result: Part, type_of: &dyn Fn(Part) -> Option<Scalar>) -> Option<Scalar> {
    let probe = |part| {
        type_of(part)
            .map(|ty| if let Part::Slot(_) = part { Probe::Attribute(ty, None) } else { Probe::Type(ty, None) })
    };
    match Probe::Op.follow(op.spec.inferred_results.iter().find(|each| each.target == result)?.source, &probe)?? {
        Probe::Type(ty, None) => Some(ty),
        _ => None,
    }
}

fn counterexample(rule: &Rule, run: &Run<'_>, [source, result]: [String; 2]) -> Diagnostic {
    let inputs = run.shown_inputs().join(", ");
    let error =
        Diagnostic::error(rule.about.span, format!("the rule `{}` is wrong: it has a counterexample", rule.spec.name));
    let error = if inputs.is_empty() { error } else { error.note(Span::NONE, format!("with {inputs}")) };
    error
        .note(Span::NONE, format!("what it matches gives {source}"))
        .note(Span::NONE, format!("what it builds {result}"))
}

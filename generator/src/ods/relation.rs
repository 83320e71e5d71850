//! Reads the traits that relate an op's parts: as constraints, and as ways to infer types.

use brogue_spec::{Arity, Constraint, Inference, Part, Step, Term, Traits};
use foldhash::HashMap;

use super::cpp::{Scope, TRUE, same};
use super::format::TypeRule;
use super::reader::Reader;
use super::signature::Signature;
use super::{leak_all, leak_str};
use crate::tablegen::Record;

#[derive(Default)]
pub(super) struct Relations {
    pub constraints: Vec<Constraint>,
    pub type_rules: Vec<TypeRule>,
}

impl<'a> Reader<'a> {
    pub(super) fn relations(&mut self, traits: &[Record<'a>], signature: &Signature) -> Relations {
        let mut all = Relations::default();
        for &record in traits.iter().filter(|record| record.is_a("PredTrait")) {
            let rule = if record.is_a("AllTypesMatch") || record.is_a("TypesMatchWith") {
                let Some(rule) = self.type_rule(record, signature) else { continue };
                Some(rule)
            } else {
                self.elements_rule(record, signature)
            };
            let compares_equal = |text: String| text.contains("std::equal_to<>()") || text.contains("llvm::equal(");
            let predicate = match &rule {
                Some(TypeRule::Same(parts)) => same(parts.iter().map(|&part| type_of(part))),
                Some(TypeRule::Derived { target, source, .. })
                    if !record.is_a("TypesMatchWith") || compares_equal(self.predicate_text(record)) =>
                {
                    same([source.to_vec(), type_of(*target)])
                }
                _ => self.predicate(record, Scope::of_op(&signature.named)),
            };
            if predicate != TRUE {
                all.constraints
                    .push(Constraint { summary: leak_str(record.string("summary").unwrap_or("")), predicate });
            }
            all.type_rules.extend(rule);
        }
        all.type_rules.extend(signature.buildable.iter().map(|&(part, ty)| TypeRule::Buildable(part, ty)));
        all
    }

    /// Reads `AllTypesMatch` or `TypesMatchWith`. It returns nothing if it reported an error.
    fn type_rule(&mut self, record: Record<'a>, signature: &Signature) -> Option<TypeRule> {
        if let Some(names) = record.list("values") {
            let parts: Vec<Option<Part>> =
                names.strings().map(|name| self.typed_part(signature, name, record)).collect();
            return parts.into_iter().collect::<Option<_>>().map(TypeRule::Same);
        }
        let [from, target] = ["lhs", "rhs"].map(|field| self.typed_part(signature, record.string(field)?, record));
        let (from, target) = (from?, target?);
        let steps = self.type_function(record.string("transformer").unwrap_or(""), record);
        Some(TypeRule::Derived { target, from, source: derived(type_of(from), &steps) })
    }

    /// Reads `ShapedTypeMatchesElementCountAndTypes`.
    fn elements_rule(&mut self, record: Record<'a>, signature: &Signature) -> Option<TypeRule> {
        record.is_a("ShapedTypeMatchesElementCountAndTypes").then_some(())?;
        let find =
            |field| signature.named.iter().find(|each| Some(each.name) == record.string(field)).map(|each| each.part);
        let (from, target) = (find("shaped")?, find("elements")?);
        Some(TypeRule::Derived { target, from, source: derived(type_of(from), &[Step::Elements]) })
    }

    fn typed_part(&mut self, signature: &Signature, name: &str, source: Record<'a>) -> Option<Part> {
        let part = self.part(&signature.named, name, source)?.part;
        if let Part::Region(_) | Part::Successor(_) = part {
            self.error(self.blame(source), format!("`${name}` has no type to compare"));
            return None;
        }
        Some(part)
    }
}

fn type_of(part: Part) -> Vec<Step> {
    [Step::Part(part)].into_iter().chain(matches!(part, Part::Slot(_)).then_some(Step::Type)).collect()
}

fn derived(source: Vec<Step>, steps: &[Step]) -> Term {
    leak_all(source.into_iter().chain(steps.iter().copied()))
}

/// Returns the result types that follow from the operands and attributes, each by a term that starts at those.
pub(super) fn inferred_results(signature: &Signature, flags: Traits, rules: &[TypeRule]) -> Vec<Inference> {
    let is_single = |part: Part| match part {
        Part::Result(index) => signature.results.specs[usize::from(index)].arity == Arity::Single,
        _ => false,
    };
    let given =
        signature.named.iter().filter(|each| each.is_single && matches!(each.part, Part::Operand(_) | Part::Slot(_)));
    let mut known: HashMap<Part, Term> = given.map(|each| (each.part, leak_all(type_of(each.part)))).collect();
    let values =
        signature.named.iter().map(|each| each.part).filter(|part| matches!(part, Part::Operand(_) | Part::Result(_)));
    let by_trait = flags.has(Traits::SAME_OPERANDS_AND_RESULT_TYPE).then(|| TypeRule::Same(values.collect()));

    // Fixed types come first, and each round then learns from the last. No op needs a long chain.
    const ROUNDS: usize = 16;
    for rule in rules {
        if let &TypeRule::Buildable(part, ty) = rule
            && is_single(part)
        {
            known.insert(part, ty);
        }
    }
    for _ in 0..ROUNDS {
        let count = known.len();
        for rule in by_trait.iter().chain(rules) {
            match *rule {
                TypeRule::Same(ref parts) => {
                    let source = parts.iter().find_map(|part| known.get(part).copied());
                    for (&part, source) in parts.iter().filter(|&&part| is_single(part)).zip(source.iter().cycle()) {
                        known.entry(part).or_insert(source);
                    }
                }
                TypeRule::Derived { target: target @ Part::Result(_), from, source }
                    if !known.contains_key(&target) =>
                {
                    let gives_list = matches!(source.last(), Some(Step::Inputs | Step::Results | Step::Elements));
                    if let Some(start) = known.get(&from).filter(|_| is_single(target) || gives_list) {
                        let steps = source.strip_prefix(&type_of(from)[..]).unwrap_or(source);
                        known.insert(target, derived(start.to_vec(), steps));
                    }
                }
                _ => {}
            }
        }
        if known.len() == count {
            break;
        }
    }
    let results = (0..).take(signature.results.specs.len()).map(Part::Result);
    results.filter_map(|target| Some(Inference { target, source: known.get(&target)? })).collect()
}

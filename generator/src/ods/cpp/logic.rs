//! Builds predicates, and keeps them flat.

use brogue_spec::{Comparison, Predicate, Step, Term};

use crate::ods::{leak, leak_all};

pub(in crate::ods) const TRUE: Predicate = Predicate::And(&[]);
pub(super) const FALSE: Predicate = Predicate::Or(&[]);

pub(in crate::ods) fn all(parts: impl IntoIterator<Item = Predicate>) -> Predicate {
    join(parts, Predicate::And, FALSE)
}

pub(super) fn any(parts: impl IntoIterator<Item = Predicate>) -> Predicate {
    join(parts, Predicate::Or, TRUE)
}

/// Joins predicates with `And` or `Or`. One that is `decisive` stands for them all.
fn join(
    parts: impl IntoIterator<Item = Predicate>,
    joiner: fn(&'static [Predicate]) -> Predicate,
    decisive: Predicate,
) -> Predicate {
    let mut flat = Vec::new();
    for part in parts {
        match (part, decisive) {
            _ if part == decisive => return decisive,
            (Predicate::And(inner), FALSE) | (Predicate::Or(inner), TRUE) => flat.extend(inner),
            _ => flat.push(part),
        }
    }
    let mut seen = foldhash::HashSet::default();
    flat.retain(|part| seen.insert(*part));
    // Neighbours that look at the same thing share the way there.
    let runs = flat.chunk_by(|one, next| matches!((one, next), (Predicate::On(a, _), Predicate::On(b, _)) if a == b));
    let merged: Vec<Predicate> = runs
        .map(|run| match *run {
            [Predicate::On(term, _), _, ..] => {
                let inner =
                    run.iter().filter_map(|part| if let Predicate::On(_, inner) = part { Some(**inner) } else { None });
                Predicate::On(term, leak(join(inner.collect::<Vec<_>>(), joiner, decisive)))
            }
            _ => run[0],
        })
        .collect();
    if let [only] = *merged { only } else { joiner(merged.leak()) }
}

pub(super) fn not(predicate: Predicate) -> Predicate {
    match predicate {
        TRUE => FALSE,
        FALSE => TRUE,
        Predicate::Not(inner) => *inner,
        _ => Predicate::Not(leak(predicate)),
    }
}

pub(in crate::ods) fn on(steps: &[Step], predicate: Predicate) -> Predicate {
    match predicate {
        _ if steps.is_empty() => predicate,
        Predicate::On(rest, inner) => Predicate::On([steps, rest].concat().leak(), inner),
        _ => Predicate::On(steps.to_vec().leak(), leak(predicate)),
    }
}

pub(in crate::ods) fn each(predicate: Predicate) -> Predicate {
    if predicate == TRUE { TRUE } else { Predicate::Each(leak(predicate)) }
}

pub(in crate::ods) fn same(terms: impl IntoIterator<Item = Vec<Step>>) -> Predicate {
    let terms: &[Term] = leak_all(terms.into_iter().map(|steps| -> Term { steps.leak() }));
    if terms.len() < 2 { TRUE } else { Predicate::Same(terms) }
}

/// Compares a number with `bound` by one of C++'s operators.
pub(super) fn compare(operator: &str, bound: i64) -> Option<Predicate> {
    Some(match operator {
        "==" => equals(bound),
        "!=" => not(equals(bound)),
        ">=" => Predicate::Compare(Comparison::AtLeast, bound),
        "<=" => Predicate::Compare(Comparison::AtMost, bound),
        ">" => Predicate::Compare(Comparison::AtLeast, bound.checked_add(1)?),
        "<" => Predicate::Compare(Comparison::AtMost, bound.checked_sub(1)?),
        _ => return None,
    })
}

pub(super) fn equals(number: i64) -> Predicate {
    Predicate::Compare(Comparison::Equal, number)
}

/// Rewrites the chain `a == b && b == c && c == a`, which is how upstream says that all are equal.
pub(super) fn join_equalities(predicate: Predicate) -> Predicate {
    let Predicate::And(parts @ [Predicate::Same([first, _]), ..]) = predicate else { return predicate };
    let mut terms = vec![*first];
    for part in parts {
        match part {
            Predicate::Same([from, to]) if terms.last() == Some(from) => terms.push(to),
            _ => return predicate,
        }
    }
    if terms.last() == Some(first) {
        terms.pop();
    }
    Predicate::Same(terms.leak())
}

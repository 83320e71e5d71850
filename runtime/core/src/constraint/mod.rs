//! Decides the predicates of a spec, for the verifier and for type inference.

mod infer;
mod repr;
mod term;

use brogue_spec::{Comparison, Kind, Predicate, Term};

pub(crate) use infer::inferred_types;
pub(crate) use repr::{admits, repr_type};
pub(crate) use term::{Gap, Subject};

use crate::hooks::Hook;
use crate::registry::split_def_name;
use crate::{AffineExprKind, AffineOperator, AttrKind, Attribute, Context, Identifier, Type, TypeKind};

/// Tells whether a predicate holds. One that rests on a missing hook is given the benefit of the doubt.
pub(crate) fn holds(cx: &mut Context, predicate: &Predicate, subject: &Subject) -> bool {
    decide(cx, predicate, subject) != Some(false)
}

/// Returns `None` where a missing hook leaves the answer open.
fn decide(cx: &mut Context, predicate: &Predicate, subject: &Subject) -> Option<bool> {
    Some(match *predicate {
        Predicate::And(all) => return settle(false, all.iter().map(|one| decide(cx, one, subject))),
        Predicate::Or(any) => return settle(true, any.iter().map(|one| decide(cx, one, subject))),
        Predicate::Not(inner) => !decide(cx, inner, subject)?,
        Predicate::Is(kind) => is_of_kind(cx, kind, subject),
        Predicate::Integer(width, signedness) => {
            subject.as_type(cx).and_then(|ty| ty.as_integer(cx)).is_some_and(|found| {
                width.is_none_or(|width| width == found.0) && signedness.is_none_or(|sign| sign == found.1)
            })
        }
        Predicate::Def(name) => is_instance(cx, name, subject),
        Predicate::Has(marker) => match (subject, subject.as_type(cx)) {
            (_, Some(ty)) => ty.has_marker(cx, marker),
            (Subject::Attribute(attribute), _) => attribute.has_marker(cx, marker),
            (Subject::Op(op), _) => op.has_marker(cx, marker),
            _ => false,
        },
        Predicate::Equals(constant) => {
            cx.constant(constant).is_some_and(|value| Subject::Attribute(value).same(cx, subject))
        }
        Predicate::Compare(comparison, bound) => subject.as_number(cx).is_some_and(|number| match comparison {
            Comparison::Equal => number == i128::from(bound),
            Comparison::AtLeast => number >= i128::from(bound),
            Comparison::AtMost => number <= i128::from(bound),
        }),
        Predicate::WithinBits(mask) => match *subject {
            Subject::Attribute(attribute) => attribute.as_u64(cx).is_some_and(|bits| bits & !mask == 0),
            Subject::Number(number) => number as u64 & !mask == 0,
            _ => false,
        },
        Predicate::PowerOfTwo => subject.as_number(cx).is_some_and(|number| number > 0 && number.count_ones() == 1),
        Predicate::Sorted { strict } => subject.items(cx).is_some_and(|items| {
            let numbers = items.iter().map(|item| item.as_number(cx));
            numbers.is_sorted_by(|left, right| left.is_some() && (left < right || (!strict && left == right)))
        }),
        Predicate::On(term, inner) => match subject.follow(cx, term) {
            Ok(found) => return decide(cx, inner, &found),
            Err(gap) => return gap.verdict(),
        },
        Predicate::Each(inner) => match subject.items(cx) {
            Some(items) => return settle(false, items.iter().map(|item| decide(cx, inner, item))),
            None => false,
        },
        Predicate::Same(terms) => return all_same(cx, terms, subject),
        Predicate::Hook(name) => return ask_hook(cx, name, subject),
    })
}

/// Combines answers, of which the first that equals `decisive` wins.
fn settle(decisive: bool, answers: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    let mut verdict = Some(!decisive);
    for answer in answers {
        match answer {
            Some(answer) if answer == decisive => return Some(decisive),
            Some(_) => {}
            None => verdict = None,
        }
    }
    verdict
}

fn all_same(cx: &mut Context, terms: &[Term], subject: &Subject) -> Option<bool> {
    let mut first: Option<Subject> = None;
    for term in terms {
        match (subject.follow(cx, term), &first) {
            (Ok(found), None) => first = Some(found),
            (Ok(found), Some(first)) if !found.same(cx, first) => return Some(false),
            (Ok(_) | Err(Gap::Absent), _) => {}
            (Err(gap), _) => return gap.verdict(),
        }
    }
    Some(true)
}

fn ask_hook(cx: &Context, name: &str, subject: &Subject) -> Option<bool> {
    cx.hooks(name).iter().find_map(|&hook| match (hook, subject) {
        (Hook::TypePredicate(test), _) => subject.as_type(cx).map(|ty| test(cx, ty)),
        (Hook::AttributePredicate(test), &Subject::Attribute(attribute)) => Some(test(cx, attribute)),
        (Hook::RegionPredicate(test), &Subject::Region(region)) => Some(test(cx, region)),
        (Hook::OpPredicate(test), &Subject::Op(op)) => Some(test(cx, op)),
        _ => None,
    })
}

/// Tells whether the subject is an instance of a definition, even one that is kept as text.
pub(crate) fn is_instance(cx: &Context, name: &str, subject: &Subject) -> bool {
    let spelled = |sigil: u8, dialect: Identifier, text: Identifier| {
        split_def_name(name).is_some_and(|wanted| {
            let rest = text.text(cx).strip_prefix(wanted.2.as_bytes());
            let ends = |next: &u8| !next.is_ascii_alphanumeric() && !b"_.$".contains(next);
            wanted.0 == sigil && dialect.text(cx) == wanted.1 && rest.is_some_and(|rest| rest.first().is_none_or(ends))
        })
    };
    match (subject.as_type(cx).map(|ty| ty.kind(cx)), subject) {
        (Some(TypeKind::Dialect(def, _)), _) => def.name(cx) == name,
        (Some(TypeKind::Opaque { dialect, text }), _) => spelled(b'!', *dialect, *text),
        (_, Subject::Attribute(attribute)) => match attribute.kind(cx) {
            AttrKind::Dialect(def, _) => def.name(cx) == name,
            AttrKind::Opaque { dialect, text, .. } => spelled(b'#', *dialect, *text),
            _ => false,
        },
        _ => false,
    }
}

fn is_of_kind(cx: &Context, kind: Kind, subject: &Subject) -> bool {
    matches!(*subject, Subject::Attribute(attribute) if attribute_is(cx, kind, attribute))
        || subject.as_type(cx).is_some_and(|ty| type_is(cx, kind, ty))
}

fn type_is(cx: &Context, kind: Kind, ty: Type) -> bool {
    if kind == Kind::StridedMemRefType {
        return matches!(*ty.kind(cx), TypeKind::MemRef { layout, .. } if layout.is_none_or(|map| is_strided(cx, map)));
    }
    kind == match ty.kind(cx) {
        TypeKind::Index => Kind::IndexType,
        TypeKind::Float(_) => Kind::FloatType,
        TypeKind::None => Kind::NoneType,
        TypeKind::Complex(_) => Kind::ComplexType,
        TypeKind::Function(..) => Kind::FunctionType,
        TypeKind::Tuple(_) => Kind::TupleType,
        TypeKind::Vector { .. } => Kind::VectorType,
        TypeKind::RankedTensor { .. } => Kind::RankedTensorType,
        TypeKind::UnrankedTensor(_) => Kind::UnrankedTensorType,
        TypeKind::MemRef { .. } => Kind::MemRefType,
        TypeKind::UnrankedMemRef { .. } => Kind::UnrankedMemRefType,
        TypeKind::Opaque { .. } => Kind::OpaqueType,
        TypeKind::Integer(..) | TypeKind::Dialect(..) => return false,
    }
}

fn is_strided(cx: &Context, layout: Attribute) -> bool {
    let AttrKind::AffineMap(map) = layout.kind(cx) else { return true };
    let mut pending = map.results.to_vec();
    while let Some(expression) = pending.pop() {
        match expression.kind(cx) {
            AffineExprKind::Binary(AffineOperator::Add | AffineOperator::Mul, left, right) => {
                pending.extend([left, right])
            }
            AffineExprKind::Binary(..) => return false,
            _ => {}
        }
    }
    map.results.len() == 1
}

fn attribute_is(cx: &Context, kind: Kind, attribute: Attribute) -> bool {
    match kind {
        Kind::BoolAttr => return attribute.as_bool(cx).is_some(),
        Kind::FlatSymbolRefAttr => return attribute.as_symbol(cx).is_some(),
        Kind::TypedAttr => return attribute.ty(cx).is_some(),
        _ => {}
    }
    kind == match attribute.kind(cx) {
        AttrKind::Unit => Kind::UnitAttr,
        AttrKind::Integer(..) | AttrKind::WideInteger(..) => Kind::IntegerAttr,
        AttrKind::Float(..) => Kind::FloatAttr,
        AttrKind::String(..) => Kind::StringAttr,
        AttrKind::Type(_) => Kind::TypeAttr,
        AttrKind::Array(_) => Kind::ArrayAttr,
        AttrKind::Dictionary(_) => Kind::DictionaryAttr,
        AttrKind::SymbolRef(..) => Kind::SymbolRefAttr,
        AttrKind::DenseArray(..) | AttrKind::WideDenseArray(..) => Kind::DenseArrayAttr,
        AttrKind::DenseElements(..) | AttrKind::DenseStrings(..) => Kind::DenseElementsAttr,
        AttrKind::DenseResource(..) => Kind::DenseResourceElementsAttr,
        AttrKind::SparseElements { .. } => Kind::SparseElementsAttr,
        AttrKind::AffineMap(_) => Kind::AffineMapAttr,
        AttrKind::IntegerSet(_) => Kind::IntegerSetAttr,
        AttrKind::StridedLayout { .. } => Kind::StridedLayoutAttr,
        AttrKind::Distinct(..) => Kind::DistinctAttr,
        AttrKind::Location(_) => Kind::LocationAttr,
        AttrKind::Opaque { .. } | AttrKind::Dialect(..) => return false,
    }
}

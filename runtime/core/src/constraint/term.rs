//! Follows a term from its subject.

use brogue_spec::{Arity, Part, Signedness, Step, Term};
use brogue_support::limits;

use crate::hooks::Hook;
use crate::{AttrKind, Attribute, Context, Op, Region, Type, TypeKind, Value};

/// What a predicate is about, or a term gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Type(Type),
    Attribute(Attribute),
    Region(Region),
    Op(Op),
    Number(i64),
    List(Vec<Subject>),
}

/// Why a term gives nothing.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Gap {
    /// It starts at an optional part that is not there.
    Absent,
    /// A step does not apply, as `Shape` does not to an integer.
    Inapplicable,
    /// It needs a hook or a dialect that is missing.
    Unknown,
}

impl Gap {
    pub(super) fn verdict(self) -> Option<bool> {
        match self {
            Gap::Absent => Some(true),
            Gap::Inapplicable => Some(false),
            Gap::Unknown => None,
        }
    }
}

impl Subject {
    pub(crate) fn follow(&self, cx: &mut Context, term: Term) -> Result<Subject, Gap> {
        let Some((&first, rest)) = term.split_first() else { return Ok(self.clone()) };
        rest.iter().try_fold(self.step(cx, first)?, |subject, &step| subject.step(cx, step))
    }

    /// Makes the subject for a group's types.
    pub(crate) fn of_group(arity: Arity, mut types: impl Iterator<Item = Type>) -> Result<Subject, Gap> {
        match arity {
            Arity::Single | Arity::Optional => types.next().map(Subject::Type).ok_or(Gap::Absent),
            Arity::Variadic | Arity::Nested(_) => Ok(Subject::List(types.map(Subject::Type).collect())),
        }
    }

    /// Returns a type, or the one that a type attribute holds.
    #[inline]
    pub(crate) fn as_type(&self, cx: &Context) -> Option<Type> {
        match *self {
            Subject::Type(ty) => Some(ty),
            Subject::Attribute(attribute) => attribute.as_type(cx),
            _ => None,
        }
    }

    pub(super) fn as_number(&self, cx: &Context) -> Option<i128> {
        match *self {
            Subject::Number(number) => Some(number.into()),
            Subject::Attribute(attribute) => match *attribute.kind(cx) {
                AttrKind::Integer(ty, bits) if ty.as_integer(cx) == Some((64, Signedness::Unsigned)) => {
                    Some((bits as u64).into())
                }
                AttrKind::Integer(_, number) => Some(number.into()),
                _ => None,
            },
            _ => None,
        }
    }

    /// Tells whether two subjects agree. A list agrees with anything else that each of its items agrees with.
    pub(super) fn same(&self, cx: &Context, other: &Subject) -> bool {
        match (self, other) {
            (Subject::List(left), Subject::List(right)) => {
                left.len() == right.len() && left.iter().zip(right).all(|(left, right)| left.same(cx, right))
            }
            (Subject::List(items), one) | (one, Subject::List(items)) => items.iter().all(|item| item.same(cx, one)),
            (Subject::Type(ty), one) | (one, Subject::Type(ty)) => one.as_type(cx) == Some(*ty),
            (Subject::Number(number), one) | (one, Subject::Number(number)) => {
                one.as_number(cx) == Some((*number).into())
            }
            _ => self == other,
        }
    }

    pub(crate) fn items(&self, cx: &Context) -> Option<Vec<Subject>> {
        if let Some(TypeKind::Tuple(types)) = self.as_type(cx).map(|ty| ty.kind(cx)) {
            return Some(types.iter().copied().map(Subject::Type).collect());
        }
        match self {
            Subject::List(items) => Some(items.clone()),
            Subject::Attribute(attribute) => match attribute.kind(cx) {
                AttrKind::Array(items) => Some(items.iter().copied().map(Subject::Attribute).collect()),
                AttrKind::DenseArray(_, items) => Some(items.iter().copied().map(Subject::Number).collect()),
                _ => None,
            },
            _ => None,
        }
    }

    fn step(&self, cx: &mut Context, step: Step) -> Result<Subject, Gap> {
        let found = match (step, self) {
            (Step::Part(part), &Subject::Op(op)) => return part_of(cx, op, part),
            (Step::Constant(constant), _) => Some(Subject::Attribute(cx.constant(constant).ok_or(Gap::Unknown)?)),
            (Step::Length, _) => self.length(cx).map(|length| Subject::Number(length as i64)),
            (Step::Item(index), _) => self.items(cx).and_then(|items| {
                let index = if index < 0 { items.len().checked_add_signed(index as isize)? } else { index as usize };
                items.into_iter().nth(index)
            }),
            (Step::DropLast, _) => self.items(cx).map(|mut items| {
                items.pop();
                Subject::List(items)
            }),
            (_, Subject::List(items)) => {
                return items.iter().map(|item| item.step(cx, step)).collect::<Result<_, _>>().map(Subject::List);
            }
            (Step::Parameter(index), _) => return self.parameter(cx, index.into()),
            (_, &Subject::Attribute(attribute)) => {
                let held =
                    if let AttrKind::DenseArray(element, _) = attribute.kind(cx) { Some(*element) } else { None };
                let ty = held.or(attribute.as_type(cx)).or(attribute.ty(cx)).ok_or(Gap::Inapplicable)?;
                return type_step(cx, ty, step);
            }
            (_, &Subject::Type(ty)) => return type_step(cx, ty, step),
            _ => None,
        };
        found.ok_or(Gap::Inapplicable)
    }

    fn length(&self, cx: &Context) -> Option<usize> {
        match self {
            Subject::List(items) => Some(items.len()),
            Subject::Region(region) => Some(region.blocks(cx).count()),
            Subject::Attribute(attribute) => match attribute.kind(cx) {
                AttrKind::Array(items) => Some(items.len()),
                AttrKind::DenseArray(_, items) => Some(items.len()),
                AttrKind::Dictionary(entries) => Some(entries.len()),
                AttrKind::String(text, _) => Some(text.text(cx).len()),
                _ => self.items(cx).map(|items| items.len()),
            },
            _ => self.items(cx).map(|items| items.len()),
        }
    }

    fn parameter(&self, cx: &Context, index: usize) -> Result<Subject, Gap> {
        let instance = match (self.as_type(cx), self) {
            (Some(ty), _) => ty.as_def(cx),
            (None, Subject::Attribute(attribute)) => attribute.as_def(cx),
            _ => return Err(Gap::Inapplicable),
        };
        let parameter = instance.ok_or(Gap::Unknown)?.1.get(index).ok_or(Gap::Inapplicable)?;
        parameter.map(Subject::Attribute).ok_or(Gap::Absent)
    }
}

#[inline]
fn part_of(cx: &Context, op: Op, part: Part) -> Result<Subject, Gap> {
    let spec = op.spec(cx).ok_or(Gap::Inapplicable)?;
    let group = |arity: Arity, values: &[Value]| Subject::of_group(arity, values.iter().map(|value| value.ty(cx)));
    match part {
        Part::Operand(index) => group(spec.operands[usize::from(index)].arity, op.operand_group(cx, index.into())),
        Part::Result(index) => group(spec.results[usize::from(index)].arity, op.result_group(cx, index.into())),
        Part::Slot(index) => op.slot_or_default(cx, index.into()).map(Subject::Attribute).ok_or(Gap::Absent),
        Part::Region(index) => op.regions(cx).get(usize::from(index)).copied().map(Subject::Region).ok_or(Gap::Absent),
        Part::Successor(index) => {
            let from_here = op.successors(cx).iter().skip(index.into());
            let count = if spec.successors[usize::from(index)].variadic { usize::MAX } else { 1 };
            Ok(Subject::List(from_here.take(count).map(|block| Subject::Number(block.index() as i64)).collect()))
        }
    }
}

fn type_step(cx: &mut Context, ty: Type, step: Step) -> Result<Subject, Gap> {
    let types = |types: &[Type]| Subject::List(types.iter().copied().map(Subject::Type).collect());
    let found = match step {
        Step::Type => Some(Subject::Type(ty)),
        Step::ElementType => ty.element_type(cx).map(Subject::Type),
        Step::ElementTypeOrSelf => Some(Subject::Type(ty.element_type_or_self(cx))),
        Step::WithElementType(element) => {
            let element = cx.constant(element).and_then(|element| element.as_type(cx)).ok_or(Gap::Unknown)?;
            Some(Subject::Type(ty.with_element_type(cx, element)))
        }
        Step::Shape => ty.shape(cx).map(|shape| Subject::List(shape.iter().copied().map(Subject::Number).collect())),
        Step::ScalableDims => match ty.kind(cx) {
            TypeKind::Vector { scalable, .. } => {
                Some(Subject::List(scalable.iter().map(|&flag| Subject::Number(flag.into())).collect()))
            }
            _ => None,
        },
        Step::ElementCount => ty.element_count(cx).and_then(|count| count.try_into().ok()).map(Subject::Number),
        Step::Width => ty.width(cx).map(|width| Subject::Number(width.into())),
        Step::Flatten => matches!(ty.kind(cx), TypeKind::Tuple(_)).then(|| types(&flattened(cx, ty))),
        Step::Elements => {
            let count = ty.element_count(cx).and_then(|count| usize::try_from(count).ok());
            let count = count.filter(|&count| count <= limits::IR_INFERRED_TYPES);
            count.zip(ty.element_type(cx)).map(|(count, element)| Subject::List(vec![Subject::Type(element); count]))
        }
        Step::Inputs => ty.as_function(cx).map(|(inputs, _)| types(inputs)),
        Step::Results => ty.as_function(cx).map(|(_, results)| types(results)),
        Step::Hook(name) => {
            let function = |hook: &Hook| if let Hook::TypeFunction(function) = *hook { Some(function) } else { None };
            cx.hooks(name).iter().find_map(function).ok_or(Gap::Unknown)?(cx, ty).map(Subject::Type)
        }
        Step::Part(_) | Step::Constant(_) | Step::Length | Step::Item(_) | Step::DropLast | Step::Parameter(_) => None,
    };
    found.ok_or(Gap::Inapplicable)
}

fn flattened(cx: &Context, tuple: Type) -> Vec<Type> {
    let (mut leaves, mut pending) = (Vec::new(), vec![tuple]);
    while let Some(ty) = pending.pop() {
        match ty.kind(cx) {
            TypeKind::Tuple(items) => pending.extend(items.iter().rev()),
            _ => leaves.push(ty),
        }
    }
    leaves
}

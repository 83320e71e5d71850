//! Reads a C++ expression as a path from the subject of a predicate.

use brogue_spec::{Constant, Part, Repr, Step, Term};
use heck::ToUpperCamelCase;

use super::constant::is_empty_value;
use super::syntax::{Expr, Form, Name, parse};
use crate::ods::Subject;
use crate::ods::catalog::Item;
use crate::ods::reader::Reader;
use crate::tablegen::Record;

/// What the names in an expression stand for.
#[derive(Clone, Copy)]
pub(in crate::ods) struct Scope<'s> {
    /// `$_self`, or the parameter of a lambda.
    pub(super) variable: &'s str,
    pub(super) sort: Sort,
    /// Where the subject is an op, its parts.
    pub(super) parts: &'s [NamedPart],
}

#[derive(Clone, Copy)]
pub(in crate::ods) struct NamedPart {
    pub name: &'static str,
    pub part: Part,
    /// Whether it is exactly one value.
    pub is_single: bool,
}

impl<'s> Scope<'s> {
    pub fn of(subject: Subject) -> Self {
        Scope { variable: "$_self", sort: Sort::One(subject), parts: &[] }
    }

    pub fn of_op(parts: &'s [NamedPart]) -> Self {
        Scope { parts, ..Scope::of(Subject::Op) }
    }

    /// Returns how many operands or results there are before the first group whose size varies.
    pub(super) fn fixed(self, is_wanted: fn(Part) -> bool) -> impl Iterator<Item = Part> {
        self.parts
            .iter()
            .filter(move |each| is_wanted(each.part))
            .take_while(|each| each.is_single)
            .map(|each| each.part)
    }

    pub(super) fn is_op(self, expr: &Expr<'_>) -> bool {
        let text = expr.text.trim_start_matches('*');
        self.sort == Sort::One(Subject::Op) && ["$_op", "$_self", "this", "getOperation()"].contains(&text)
    }
}

/// What a path leads to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sort {
    One(Subject),
    /// An operand or result, which the steps give as its type.
    Value,
    Number,
    Types,
    Numbers,
}

pub(super) const TYPE: Sort = Sort::One(Subject::Type);
pub(super) const ATTRIBUTE: Sort = Sort::One(Subject::Attribute);

impl Sort {
    pub fn item(self) -> Option<Sort> {
        match self {
            Sort::Types => Some(TYPE),
            Sort::Numbers => Some(Sort::Number),
            Sort::Value | ATTRIBUTE => Some(self),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub(super) struct Path<'t> {
    pub steps: Vec<Step>,
    pub sort: Sort,
    /// The class that it was just cast to.
    class: &'t str,
}

impl Path<'_> {
    fn new(steps: Vec<Step>, sort: Sort) -> Self {
        Path { steps, sort, class: "" }
    }

    fn then(mut self, steps: &[Step], sort: Sort) -> Self {
        self.steps.extend(steps);
        Path::new(self.steps, sort)
    }

    fn type_of(self) -> Option<Self> {
        match self.sort {
            Sort::Value | TYPE => Some(self.then(&[], TYPE)),
            ATTRIBUTE => Some(self.then(&[Step::Type], TYPE)),
            _ => None,
        }
    }

    fn item(self, index: i128) -> Option<Self> {
        let sort = self.sort.item()?;
        Some(self.then(&[Step::Item(index.try_into().ok()?)], sort))
    }
}

impl<'a> Reader<'a> {
    /// Reads the transformer of a `TypesMatchWith`, which becomes a hook if it is beyond the vocabulary.
    pub(in crate::ods) fn type_function(&mut self, text: &str, source: Record<'_>) -> Vec<Step> {
        let expr = parse(text);
        match self.path(&expr, Scope::of(Subject::Type)) {
            Some(path) if matches!(path.sort, TYPE | Sort::Types) => path.steps,
            _ => vec![Step::Hook(self.type_function_hook(&expr, source))],
        }
    }

    /// Returns the term that asks a hook for a buildable type. The hook is given `none`.
    pub(in crate::ods) fn type_builder(&mut self, text: &str, source: Record<'_>) -> Term {
        vec![Step::Constant(Constant::Text("none")), Step::Hook(self.type_function_hook(&parse(text), source))].leak()
    }

    pub(super) fn path<'t>(&self, expr: &Expr<'t>, scope: Scope<'_>) -> Option<Path<'t>> {
        let found = brogue_support::with_stack(|| match &expr.form {
            Form::Name(name) if name.last == scope.variable => Some(Path::new(Vec::new(), scope.sort)),
            Form::Name(name) => part_path(scope, |part| name.last.strip_prefix('$') == Some(part)),
            Form::Call(name, arguments) => self.call_path(*name, arguments, scope),
            Form::Method(receiver, name, arguments) if scope.is_op(receiver) => self.call_path(*name, arguments, scope),
            Form::Method(receiver, name, arguments) => {
                self.method_path(self.path(receiver, scope)?, *name, arguments, scope)
            }
            Form::Index(list, index) => self.path(list, scope)?.item(self.integer(index, None)?),
            _ => None,
        });
        found.or_else(|| Some(Path::new(vec![Step::Constant(self.type_constant(expr)?)], TYPE)))
    }

    fn call_path<'t>(&self, name: Name<'t>, arguments: &[Expr<'t>], scope: Scope<'_>) -> Option<Path<'t>> {
        let path = |expr| self.path(expr, scope);
        let nth = |index, is_wanted| {
            let part = scope.fixed(is_wanted).nth(self.integer(index, None)?.try_into().ok()?)?;
            Some(Path::new(vec![Step::Part(part)], Sort::Value))
        };
        match (name.last, arguments) {
            ("cast" | "dyn_cast" | "static_cast", [inner]) => Some(Path { class: name.template, ..path(inner)? }),
            ("getElementTypeOrSelf", [inner]) => Some(path(inner)?.type_of()?.then(&[Step::ElementTypeOrSelf], TYPE)),
            ("getI1SameShape", [inner]) => {
                Some(path(inner)?.then(&[Step::WithElementType(Constant::Text("i1"))], TYPE))
            }
            ("getFlattenedTypes", [inner]) => Some(path(inner)?.then(&[Step::Flatten], Sort::Types)),
            ("getOperand", [index]) => nth(index, |part| matches!(part, Part::Operand(_))),
            ("getResult", [index]) => nth(index, |part| matches!(part, Part::Result(_))),
            ("SmallVector", [count, element]) => {
                let (count, element) = (path(count)?.steps, path(element)?.steps);
                let shaped = count.strip_suffix(&[Step::ElementCount])?;
                (element.strip_suffix(&[Step::ElementType])? == shaped)
                    .then(|| Path::new([shaped, &[Step::Elements]].concat(), Sort::Types))
            }
            (getter, []) => part_path(scope, |part| is_getter(getter, part)),
            _ => None,
        }
    }

    fn method_path<'t>(
        &self,
        of: Path<'t>,
        name: Name<'t>,
        arguments: &[Expr<'t>],
        scope: Scope<'_>,
    ) -> Option<Path<'t>> {
        if let Some(Item::Def(def, _)) = self.resolve(of.class) {
            return self.parameter_path(of, def, name.last);
        }
        let (steps, sort): (&[Step], Sort) = match (of.sort, name.last, arguments) {
            (_, "cast" | "dyn_cast", []) => return Some(Path { class: name.template, ..of }),
            (Sort::Value | ATTRIBUTE, "getType", []) => return of.type_of(),
            (Sort::Value, "getTypes", []) => (&[], Sort::Types),
            (ATTRIBUTE, "getValue", []) if of.class.ends_with("TypeAttr") => (&[Step::Type], TYPE),
            (ATTRIBUTE, "getValue", []) if of.class.ends_with("ArrayAttr") => (&[], ATTRIBUTE),
            (ATTRIBUTE, "getValue", []) if of.class.ends_with("FloatAttr") => return None,
            (
                ATTRIBUTE | Sort::Number,
                "getValue" | "getInt" | "getSInt" | "getUInt" | "getSExtValue" | "getZExtValue",
                [],
            ) => (&[], Sort::Number),
            (ATTRIBUTE, "asArrayRef", []) => (&[], Sort::Numbers),
            (ATTRIBUTE, "getElementType", []) if of.class.ends_with("ElementsAttr") => {
                (&[Step::Type, Step::ElementType], TYPE)
            }
            (Sort::One(Subject::Region), "getBlocks", []) => (&[], of.sort),
            (_, "size", []) => (&[Step::Length], Sort::Number),
            (_, "front", []) => return of.item(0),
            (_, "back", []) => return of.item(-1),
            (Sort::Numbers | Sort::Types, "drop_back", []) => (&[Step::DropLast], of.sort),
            // Any other class is written in C++, and its methods mean what its author likes.
            (TYPE, ..) if !of.class.is_empty() && !matches!(self.resolve(of.class), Some(Item::Builtin)) => {
                return None;
            }
            (TYPE, "getElementType", []) => (&[Step::ElementType], TYPE),
            (TYPE, "getShape", []) => (&[Step::Shape], Sort::Numbers),
            (TYPE, "getScalableDims", []) => (&[Step::ScalableDims], Sort::Numbers),
            (TYPE, "getRank", []) => (&[Step::Shape, Step::Length], Sort::Number),
            (TYPE, "getNumElements", []) => (&[Step::ElementCount], Sort::Number),
            (TYPE, "getWidth" | "getIntOrFloatBitWidth", []) => (&[Step::Width], Sort::Number),
            (TYPE, "getElementTypeBitWidth", []) => (&[Step::ElementType, Step::Width], Sort::Number),
            (TYPE, "getTypes", []) => (&[], Sort::Types),
            (TYPE, "getInputs", []) => (&[Step::Inputs], Sort::Types),
            (TYPE, "getResults", []) => (&[Step::Results], Sort::Types),
            (TYPE, "getNumInputs", []) => (&[Step::Inputs, Step::Length], Sort::Number),
            (TYPE, "getNumResults", []) => (&[Step::Results, Step::Length], Sort::Number),
            (TYPE, "clone", [element]) => (&[Step::WithElementType(self.type_constant(element)?)], TYPE),
            (TYPE, "cloneWith", [shape, element]) if is_empty_value(shape) || shape.text.ends_with("nullopt") => {
                (&[Step::WithElementType(self.type_constant(element)?)], TYPE)
            }
            (TYPE, "getDimSize", [index]) => {
                let shape = of.then(&[Step::Shape], Sort::Numbers);
                return shape.clone().item(self.index(index, &shape, scope)?);
            }
            _ => return None,
        };
        Some(of.then(steps, sort))
    }

    /// Reads an index into `list`. One that counts from its length is negative.
    fn index(&self, index: &Expr<'_>, list: &Path<'_>, scope: Scope<'_>) -> Option<i128> {
        let Form::Binary(sign @ ("+" | "-"), length, offset) = &index.form else { return self.integer(index, None) };
        (self.path(length, scope)?.steps.strip_suffix(&[Step::Length])? == list.steps).then_some(())?;
        Some(self.integer(offset, None)? * if *sign == "-" { -1 } else { 1 }).filter(|&index| index < 0)
    }

    fn parameter_path<'t>(&self, of: Path<'t>, def: Record<'a>, getter: &str) -> Option<Path<'t>> {
        let mut parameters = (0..=u16::MAX).zip(def.dag("parameters")?.arguments());
        let (index, parameter) =
            parameters.find(|(_, each)| each.name().is_some_and(|name| is_getter(getter, name)))?;
        let step = Step::Parameter(index);
        Some(match self.parameter_type(parameter.value())?.repr {
            Repr::Type | Repr::TypeDef(_) => of.then(&[step, Step::Type], TYPE),
            Repr::Integer(..) | Repr::Enum(_) | Repr::BareEnum(_) | Repr::Bool => of.then(&[step], Sort::Number),
            Repr::List(Repr::Integer(..)) => of.then(&[step], Sort::Numbers),
            _ => of.then(&[step], ATTRIBUTE),
        })
    }
}

fn part_path<'t>(scope: Scope<'_>, is_wanted: impl Fn(&str) -> bool) -> Option<Path<'t>> {
    let part = scope.parts.iter().find(|each| !each.name.is_empty() && is_wanted(each.name))?.part;
    let sort = match part {
        Part::Operand(_) | Part::Result(_) => Sort::Value,
        Part::Slot(_) => ATTRIBUTE,
        Part::Region(_) => Sort::One(Subject::Region),
        Part::Successor(_) => return None,
    };
    Some(Path::new(vec![Step::Part(part)], sort))
}

fn is_getter(method: &str, name: &str) -> bool {
    method.strip_prefix("get").is_some_and(|rest| rest.eq_ignore_ascii_case(&name.to_upper_camel_case()))
}

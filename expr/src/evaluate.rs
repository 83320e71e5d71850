//! Walks an expression.

use std::hash::Hash;

use brogue_spec::{Constant, Expr, Function, Part, Predicate, Query};
use brogue_support::{limits, with_stack};
use smallvec::SmallVec;

use crate::{FloatKind, Outcome, Scalar, Stop, Val, Whole, cast, float, integer};

/// Answers for all that is not a number or a list.
pub trait Host {
    /// A thing of its own. Two are equal if they are the very same.
    type Handle: Copy + Eq + Hash;

    /// Returns a part of what the expression is about.
    fn part(&mut self, part: Part) -> Outcome<Val<Self::Handle>>;

    /// Returns a variable of the rule.
    fn variable(&mut self, index: u16) -> Outcome<Val<Self::Handle>>;

    /// Makes an attribute or a type.
    fn constant(&mut self, constant: Constant) -> Outcome<Val<Self::Handle>>;

    /// Returns the number that a thing holds, or nothing if it is not the kind that holds one.
    fn number(&mut self, handle: Self::Handle) -> Outcome<Option<Val<Self::Handle>>>;

    /// Returns the type of the numbers in a thing, or in the things of a type.
    fn scalar_type(&mut self, handle: Self::Handle) -> Option<Scalar>;

    /// Decides a predicate.
    fn satisfies(&mut self, predicate: &Predicate, subject: &Val<Self::Handle>) -> Outcome<bool>;

    /// Answers a question about the IR.
    fn ask(&mut self, query: Query, arguments: &[Val<Self::Handle>]) -> Outcome<Val<Self::Handle>>;

    /// Returns the items of a thing that is a list.
    fn items(&mut self, _handle: Self::Handle) -> Outcome<Vec<Val<Self::Handle>>> {
        Err(Stop::Unknown)
    }

    /// Returns the length of a list or a string.
    fn length(&mut self, _handle: Self::Handle) -> Outcome<usize> {
        Err(Stop::Unknown)
    }

    /// Tells whether a thing is this string.
    fn is_text(&mut self, _handle: Self::Handle, _text: &str) -> Outcome<bool> {
        Err(Stop::Unknown)
    }

    /// Calls a Rust function.
    fn hook(&mut self, _name: &str, _arguments: &[Val<Self::Handle>]) -> Outcome<Val<Self::Handle>> {
        Err(Stop::Unknown)
    }
}

/// Works out an expression.
pub fn evaluate<T: Host>(host: &mut T, expr: &Expr) -> Outcome<Val<T::Handle>> {
    Evaluator { host, locals: Vec::new(), result: None, steps: limits::EXPRESSION_STEPS }.value(expr)
}

pub(crate) struct Evaluator<'h, T: Host> {
    pub host: &'h mut T,
    locals: Vec<Val<T::Handle>>,
    /// The type of what is being built.
    result: Option<Scalar>,
    steps: usize,
}

impl<T: Host> Evaluator<'_, T> {
    pub fn spend(&mut self, steps: usize) -> Outcome<()> {
        self.steps = self.steps.checked_sub(steps).ok_or(Stop::Limit)?;
        Ok(())
    }

    pub fn value(&mut self, expr: &Expr) -> Outcome<Val<T::Handle>> {
        match *expr {
            Expr::Number(number) => Ok(Val::Number(Whole::Small(number))),
            Expr::Decimal(text) => Ok(Val::Decimal(text)),
            Expr::Bool(truth) => Ok(truth.into()),
            Expr::Text(text) => Ok(Val::Text(text)),
            Expr::Constant(constant) => self.host.constant(constant),
            Expr::Part(part) => self.host.part(part),
            Expr::Variable(index) => self.host.variable(index),
            Expr::Local(index) => Ok(self.locals[usize::from(index)].clone()),
            _ => self.spend(1).and_then(|()| with_stack(|| self.compound(expr))),
        }
    }

    fn compound(&mut self, expr: &Expr) -> Outcome<Val<T::Handle>> {
        match *expr {
            Expr::Call(function, arguments) => self.call(function, arguments),
            Expr::Math(name, arguments) => self.math(name, arguments),
            Expr::Ask(query, arguments) => self.values(arguments).and_then(|given| self.host.ask(query, &given)),
            Expr::Hook(name, arguments) => self.values(arguments).and_then(|given| self.host.hook(name, &given)),
            Expr::Satisfies(predicate, subject) => match self.value(subject)? {
                Val::Absent => Ok(false.into()),
                subject => self.host.satisfies(predicate, &subject).map(Val::from),
            },
            _ => unreachable!("the others have no parts"),
        }
    }

    fn values(&mut self, all: &[Expr]) -> Outcome<SmallVec<[Val<T::Handle>; 3]>> {
        all.iter().map(|each| self.value(each)).collect()
    }

    /// Evaluates `body` with one more local.
    pub fn with(&mut self, local: Val<T::Handle>, body: &Expr) -> Outcome<Val<T::Handle>> {
        self.locals.push(local);
        let outcome = self.value(body);
        self.locals.pop();
        outcome
    }

    /// Takes the number out of a thing that holds one.
    #[inline(always)]
    fn opened(&mut self, value: Val<T::Handle>) -> Outcome<Val<T::Handle>> {
        if let Val::Handle(handle) = value { Ok(self.host.number(handle)?.unwrap_or(value)) } else { Ok(value) }
    }

    pub fn number(&mut self, expr: &Expr) -> Outcome<Val<T::Handle>> {
        self.value(expr).and_then(|value| self.opened(value))
    }

    pub fn truth(&mut self, value: Val<T::Handle>) -> Outcome<bool> {
        self.opened(value)?.as_bool().ok_or(Stop::Unknown)
    }

    fn holds(&mut self, condition: &Expr) -> Outcome<bool> {
        match *condition {
            Expr::Bool(truth) => Ok(truth),
            Expr::Call(function @ (Function::And | Function::Or), all) => {
                self.spend(1).and_then(|()| with_stack(|| self.connect(function == Function::And, all)))
            }
            _ => self.value(condition).and_then(|value| self.truth(value)),
        }
    }

    /// Tells whether all hold, or else whether any does.
    fn connect(&mut self, needs_all: bool, conditions: &[Expr]) -> Outcome<bool> {
        for condition in conditions {
            if self.holds(condition)? != needs_all {
                return Ok(!needs_all);
            }
        }
        Ok(needs_all)
    }

    fn scalar_type(&mut self, typed: &Expr) -> Outcome<Option<Scalar>> {
        Ok(match self.value(typed)? {
            Val::Type(scalar) => Some(scalar),
            Val::Handle(handle) => self.host.scalar_type(handle),
            other => other.scalar_type(),
        })
    }

    fn call(&mut self, function: Function, arguments: &[Expr]) -> Outcome<Val<T::Handle>> {
        use Function::*;
        match (function, arguments) {
            (If, [arms @ .., otherwise]) => {
                for arm in arms.chunks_exact(2) {
                    if self.holds(&arm[0])? {
                        return self.value(&arm[1]);
                    }
                }
                self.value(otherwise)
            }
            (And | Or, all) => self.connect(function == And, all).map(Val::from),
            (Let, [value, body]) => self.value(value).and_then(|value| self.with(value, body)),
            (InType, [ty, body]) => {
                let ty = self.scalar_type(ty)?;
                let outer = std::mem::replace(&mut self.result, ty);
                let value = self.value(body);
                self.result = outer;
                ty.into_iter().try_fold(value?, Val::with_type)
            }
            (Undefined, _) => Err(Stop::Undefined),
            (Unknown, _) => Err(Stop::Unknown),
            (Absent, _) => Ok(Val::Absent),
            (IsSome, [optional]) => Ok((self.value(optional)? != Val::Absent).into()),
            (UnwrapOr, [optional, otherwise]) => match self.value(optional)? {
                Val::Absent => self.value(otherwise),
                present => Ok(present),
            },
            (List, items) => Ok(Val::List(self.values(items)?.into_iter().collect())),
            (All | Any | Map | Filter | Position | Item | Length | Contains | IsDistinct | Zip | Sum | Product, _) => {
                self.list_function(function, arguments)
            }
            (Is, [left, right]) => Ok((self.value(left)? == self.value(right)?).into()),
            (Width, [typed]) => Ok(Val::count(self.scalar_type(typed)?.ok_or(Stop::Unknown)?.width())),
            (Sext | Zext | Trunc | Wrap | ToFloat | ToSigned | ToUnsigned | Bitcast, [value, ty @ ..]) => {
                match (function, self.number(value)?) {
                    (Trunc, Val::Float(kind, bits)) => float::unary(Trunc, kind, bits),
                    (_, value) => {
                        let ty = if let [ty] = ty { self.scalar_type(ty)? } else { self.result };
                        cast::cast(function, value, ty.ok_or(Stop::Unknown)?)
                    }
                }
            }
            (_, [only]) => match self.number(only)? {
                literal @ Val::Decimal(_) => {
                    self.floats([literal]).and_then(|(kind, bits)| float::unary(function, kind, bits[0]))
                }
                Val::Float(kind, bits) => float::unary(function, kind, bits),
                other => integer::unary(function, &other, self.integer_result()),
            },
            (_, [left, right]) => {
                let (left, right) = (self.value(left)?, self.value(right)?);
                self.binary(function, left, right)
            }
            _ => Err(Stop::Unknown),
        }
    }

    fn integer_result(&self) -> Option<Scalar> {
        self.result.filter(|ty| !matches!(ty, Scalar::Float(_)))
    }

    pub fn binary(
        &mut self,
        function: Function,
        left: Val<T::Handle>,
        right: Val<T::Handle>,
    ) -> Outcome<Val<T::Handle>> {
        let is_equality = function == Function::Eq;
        match (&left, &right) {
            (Val::Int(int), Val::Int(_) | Val::Number(_)) if int.ty().width() < 256 => {
                return integer::binary(function, &left, &right, self.integer_result());
            }
            (Val::Absent, _) | (_, Val::Absent) if is_equality => return Ok((left == right).into()),
            (&Val::Text(text), &Val::Handle(handle)) | (&Val::Handle(handle), &Val::Text(text)) if is_equality => {
                return self.host.is_text(handle, text).map(Val::from);
            }
            _ => {}
        }
        match (self.opened(left)?, self.opened(right)?) {
            (left @ (Val::Int(_) | Val::Number(_)), right @ (Val::Int(_) | Val::Number(_))) => {
                // The cost of a product or a quotient grows with the square of the width.
                let width = left.scalar_type().or(right.scalar_type()).map_or(0, Scalar::width);
                let bits = if let Val::Number(number) = &left {
                    number.bits()
                } else {
                    u64::from(width).min(limits::EXPRESSION_BITS)
                };
                self.spend((bits / 256).pow(2) as usize)?;
                integer::binary(function, &left, &right, self.integer_result())
            }
            (
                left @ (Val::Float(..) | Val::Decimal(_) | Val::Number(_)),
                right @ (Val::Float(..) | Val::Decimal(_) | Val::Number(_)),
            ) => match self.floats([left, right]) {
                Ok((kind, bits)) => float::binary(function, kind, bits[0], bits[1]),
                Err(_) if is_equality => Ok(false.into()),
                Err(stop) => Err(stop),
            },
            (left, right) if is_equality => Ok((left == right).into()),
            _ => Err(Stop::Unknown),
        }
    }

    /// Brings floats and literals to one format.
    fn floats(&self, all: impl AsRef<[Val<T::Handle>]>) -> Outcome<(FloatKind, SmallVec<[u128; 3]>)> {
        let formats = all.as_ref().iter().filter_map(Val::scalar_type).chain(self.result);
        let kind = formats.filter_map(|ty| if let Scalar::Float(kind) = ty { Some(kind) } else { None }).next();
        let kind = kind.unwrap_or(FloatKind::F64);
        let bits = |value: &Val<T::Handle>| match value.clone().with_type(Scalar::Float(kind))? {
            Val::Float(_, bits) => Ok(bits),
            _ => Err(Stop::Unknown),
        };
        Ok((kind, all.as_ref().iter().map(bits).collect::<Outcome<_>>()?))
    }

    fn math(&mut self, name: &str, arguments: &[Expr]) -> Outcome<Val<T::Handle>> {
        let numbers: SmallVec<[_; 3]> = arguments.iter().map(|each| self.number(each)).collect::<Outcome<_>>()?;
        let (kind, bits) = self.floats(numbers)?;
        float::call(name, kind, &bits)
    }
}

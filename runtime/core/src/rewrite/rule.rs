//! Runs the steps of a rule on an op.

use brogue_spec::{Arity, Expr, NewOp, OpPattern, OpSpec, RuleSpec, RuleStep};
use brogue_support::with_stack;
use smallvec::SmallVec;

use crate::convert::{TypeConverter, cast};
use crate::expression::{About, Entity, Val, evaluate, of_group, of_slot, of_type, of_value, to_slot, to_type};
use crate::{Attribute, Builder, Context, Diagnostic, Location, Op, Result, Rewrite, Span, Type, Value};

/// Why a step did not go through. With no error, the rule just does not match.
type Miss = Option<Diagnostic>;

struct Run<'a> {
    cx: &'a mut Context,
    rule: &'static RuleSpec,
    root: Op,
    variables: &'a mut [Val],
    location: Location,
    replacement: Vec<Value>,
    /// In a conversion, what is built has these types.
    types: Option<&'a TypeConverter<'a>>,
}

/// Tries a rule. If it matches, it builds its ops, and the caller replaces the root. `variables` is only room to work in.
pub(crate) fn apply(
    cx: &mut Context,
    rule: &'static RuleSpec,
    root: Op,
    variables: &mut Vec<Val>,
    types: Option<&TypeConverter<'_>>,
) -> Result<Rewrite> {
    if variables.len() < rule.variables.into() {
        variables.resize(rule.variables.into(), Val::Absent);
    }
    let location = root.location(cx);
    let mut run = Run { cx, rule, root, variables, location, replacement: Vec::new(), types: None };
    match run.steps(rule.matching).and_then(|()| run.build_all(types)) {
        Ok(()) => Ok(Rewrite::Replace(run.replacement)),
        Err(miss) => miss.map_or(Ok(Rewrite::Unchanged), Err),
    }
}

/// Refuses a rule that is faulty or lacks a hook.
pub(crate) fn check_runnable(cx: &Context, rule: &RuleSpec) -> Result<()> {
    let missing =
        rule.hooks.iter().find(|hook| !cx.hooks(hook).iter().any(|each| matches!(each, crate::hooks::Hook::Native(_))));
    let (why, advice) = match (rule.fault, missing) {
        (Some(fault), _) => (fault.to_owned(), "`brogue check` shows where"),
        (None, Some(hook)) => {
            (format!("its hook `{hook}` is not written"), "`brogue check` lists each hook with its signature")
        }
        (None, None) => return Ok(()),
    };
    let error = Diagnostic::error(Span::NONE, format!("the rule `{}` cannot run: {why}", rule.name));
    Err(error.note(Span::NONE, format!("`{}` is defined at {}", rule.name, rule.place)).help(advice))
}

impl<'a> Run<'a> {
    fn steps(&mut self, steps: &[RuleStep]) -> Result<(), Miss> {
        steps.iter().try_for_each(|step| match *step {
            RuleStep::Match(ref pattern) => self.match_op(pattern),
            RuleStep::Either([one, other], steps) => with_stack(|| match self.steps(steps) {
                Err(None) => {
                    self.variables.swap(one.into(), other.into());
                    self.steps(steps)
                }
                outcome => outcome,
            }),
            RuleStep::Let(variable, ref expr) => {
                let mut value = self.value(expr)?;
                if let (Some(_), Val::Type(_) | Val::Handle(Entity::Type(_))) = (self.types, &value) {
                    let ty = to_type(self.cx, &value).ok_or(None).and_then(|old| self.converted_type(old))?;
                    value = of_type(self.cx, ty);
                }
                self.variables[usize::from(variable)] = value;
                Ok(())
            }
            RuleStep::Require(ref condition) => {
                if self.value(condition)?.as_bool() == Some(true) {
                    Ok(())
                } else {
                    Err(None)
                }
            }
            RuleStep::Build(ref new) => self.build(new),
            RuleStep::Replace(values) => self.replace(values),
        })
    }

    fn value(&mut self, expr: &Expr) -> Result<Val, Miss> {
        evaluate(self.cx, About::Rule(self.root, self.variables, self.location), expr).map_err(|_| None)
    }

    fn fault(&self, what: String) -> Miss {
        let RuleSpec { name, place, .. } = self.rule;
        let error = self.root.error(self.cx, format_args!("matches the rule `{name}`, which {what}"));
        Some(error.note(Span::NONE, format!("`{name}` is defined at {place}")))
    }

    fn unlike(&self, op: &str) -> Miss {
        self.fault(format!("is written for another definition of '{op}'"))
    }

    fn match_op(&mut self, pattern: &OpPattern) -> Result<(), Miss> {
        let (cx, variables) = (&*self.cx, &mut *self.variables);
        let op = match pattern.defines.map(|variable| &variables[usize::from(variable)]) {
            None => self.root,
            // In a graph or in dead code an op may use its own result, and a rule would unroll that for ever.
            Some(&Val::Handle(Entity::Value(value))) => {
                value.defining_op(cx).filter(|&op| op != self.root).ok_or(None)?
            }
            Some(_) => return Err(None),
        };
        let spec = op.spec(cx).filter(|spec| spec.name == pattern.name).ok_or(None)?;
        if (spec.results.len(), spec.operands.len()) != (pattern.results.into(), pattern.operands.into()) {
            return Err(self.unlike(pattern.name));
        }
        let mut next = bind_results(cx, op, spec, &mut variables[pattern.first.into()..]).iter_mut();
        for (index, (group, variable)) in spec.operands.iter().zip(&mut next).enumerate() {
            *variable = of_group(group.arity, op.operand_group(cx, index).iter().copied().map(of_value));
        }
        for (&name, variable) in pattern.slots.iter().zip(next) {
            let Some(at) = spec.slots.iter().position(|slot| slot.name == name) else {
                return Err(self.unlike(pattern.name));
            };
            *variable = of_slot(cx, &spec.slots[at], op.slot_or_default(cx, at));
        }

        Ok(())
    }

    fn converted_type(&mut self, old: Type) -> Result<Type, Miss> {
        self.types.map_or(Some(old), |types| types.convert(self.cx, old)).ok_or(None)
    }

    /// Works out values to build on.
    fn operands(&mut self, expr: &Expr) -> Result<SmallVec<[Value; 2]>, Miss> {
        let mut values = values_in(&self.value(expr)?)?;
        let is_conversion = self.types.is_some();
        for value in values.iter_mut().filter(|_| is_conversion) {
            let ty = self.converted_type(value.ty(self.cx))?;
            *value = cast(&mut Builder::before(self.cx, self.root), *value, ty);
        }
        Ok(values)
    }

    fn build_all(&mut self, types: Option<&'a TypeConverter<'a>>) -> Result<(), Miss> {
        self.types = types;
        let (before, mark) = (self.root.previous(self.cx), self.cx.journal_length());
        self.location = self.default_location();
        let outcome = self.steps(self.rule.building);
        if outcome.is_err() {
            while let Some(built) = self.root.previous(self.cx).filter(|&built| Some(built) != before) {
                built.erase(self.cx);
            }
            self.cx.truncate_journal(mark);
        }
        outcome
    }

    fn default_location(&mut self) -> Location {
        if self.cx.watch.drops_locations || self.rule.fused.len() < 2 {
            return self.location;
        }
        let op = |&variable: &u16| {
            if let Val::Handle(Entity::Op(op)) = self.variables[usize::from(variable)] { Some(op) } else { None }
        };
        let locations: Vec<Location> = self.rule.fused.iter().filter_map(op).map(|op| op.location(self.cx)).collect();
        fuse(self.cx, &locations, None)
    }

    fn stated_location(&mut self, parts: &[Expr]) -> Result<Location, Miss> {
        let (mut name, mut locations) = (None, Vec::new());
        for part in parts {
            match self.value(part)? {
                Val::Text(text) => name = Some(text),
                Val::Handle(Entity::Op(op)) => locations.push(op.location(self.cx)),
                other => locations.extend(values_in(&other)?.iter().map(|value| value.location(self.cx))),
            }
        }
        let cx = &mut *self.cx;
        Ok(match name {
            Some(name) if locations.is_empty() => {
                let named = crate::LocationKind::Name(cx.identifier(name), Attribute::UNKNOWN_LOCATION);
                self.location.with_attribute(cx.intern_attribute(crate::AttrKind::Location(named)))
            }
            _ if locations.is_empty() => self.location,
            _ => {
                let metadata = name.map(|name| cx.string_attr(name));
                fuse(cx, &locations, metadata)
            }
        })
    }

    fn build(&mut self, new: &NewOp) -> Result<(), Miss> {
        let Some(name) = self.cx.registered_op_name(new.name) else {
            return Err(self.fault(format!("builds '{}', whose dialect is not registered", new.name)));
        };
        let spec = self.cx.op_info(name).spec.expect("it is registered");
        if (spec.results.len(), spec.operands.len()) != (new.results.into(), new.operands.len()) {
            return Err(self.unlike(new.name));
        }
        let location = if new.location.is_empty() { self.location } else { self.stated_location(new.location)? };
        let mut state = self.cx.take_state(name, location);
        for (group, expr) in spec.operands.iter().zip(new.operands) {
            let values = self.operands(expr)?;
            if group.arity == Arity::Single && values.len() != 1 {
                return Err(None);
            }
            state.push_operand_group(&values);
        }
        for (slot, expr) in new.slots {
            let at = spec.slots.iter().position(|each| each.name == *slot).ok_or_else(|| self.unlike(new.name))?;
            let value = self.value(expr)?;
            state.slots[at] = to_slot(self.cx, &value, &spec.slots[at].repr).map_err(|_| None)?;
        }
        let is_lacking = |(slot, held): (&brogue_spec::Slot, &Option<Attribute>)| {
            held.is_none() && !slot.optional && slot.default.is_none()
        };
        if spec.slots.iter().zip(&state.slots).any(is_lacking) {
            return Err(None);
        }
        let mut types: SmallVec<[Option<Vec<Type>>; 2]> = SmallVec::from_elem(None, spec.results.len());
        for (types, typed) in types.iter_mut().zip(new.types) {
            let typed = self.value(typed)?;
            let each = if let Val::List(all) = &typed { all } else { std::slice::from_ref(&typed) };
            let convert = |one| to_type(self.cx, one).ok_or(None).and_then(|old| self.converted_type(old));
            *types = Some(each.iter().map(convert).collect::<Result<_, _>>()?);
        }
        state.complete_result_types(self.cx, &mut types).map_err(|_| None)?;
        let op = Builder::before(self.cx, self.root).create(&state);
        self.cx.return_state(state);
        bind_results(self.cx, op, spec, &mut self.variables[new.first.into()..]);
        Ok(())
    }

    fn replace(&mut self, parts: &[Expr]) -> Result<(), Miss> {
        for part in parts {
            let values = self.operands(part)?;
            self.replacement.extend(values);
        }
        if self.replacement.len() != self.root.results(self.cx).len() {
            return Err(None);
        }
        for index in 0..self.replacement.len() {
            let (new, old) = (self.replacement[index], self.root.results(self.cx)[index]);
            let fits = !old.is_used(self.cx) || new.ty(self.cx) == self.converted_type(old.ty(self.cx))?;
            if !fits || new.defining_op(self.cx) == Some(self.root) {
                return Err(None);
            }
        }
        Ok(())
    }
}

/// Sets the variables of an op and its results, and returns those that follow.
fn bind_results<'v>(cx: &Context, op: Op, spec: &OpSpec, variables: &'v mut [Val]) -> &'v mut [Val] {
    let (own, rest) = variables.split_at_mut(1 + spec.results.len());
    own[0] = Val::Handle(Entity::Op(op));
    for (index, (group, variable)) in spec.results.iter().zip(&mut own[1..]).enumerate() {
        *variable = of_group(group.arity, op.result_group(cx, index).iter().copied().map(of_value));
    }
    rest
}

fn values_in(given: &Val) -> Result<SmallVec<[Value; 2]>, Miss> {
    let value = |one: &Val| if let Val::Handle(Entity::Value(value)) = *one { Ok(value) } else { Err(None) };
    match given {
        Val::Absent => Ok(SmallVec::new()),
        Val::List(all) => all.iter().map(value).collect(),
        one => [one].into_iter().map(value).collect(),
    }
}

/// Diagnostics go on showing the source of the first.
fn fuse(cx: &mut Context, locations: &[Location], metadata: Option<Attribute>) -> Location {
    let parts: Vec<Attribute> = locations.iter().map(|location| location.to_attribute(cx)).collect();
    locations[0].with_attribute(cx.fused_location(&parts, metadata))
}

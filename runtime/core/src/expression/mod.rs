//! Gives the expressions of definitions the IR to work on.

mod convert;
mod meaning;
mod query;
mod requirement;

use brogue_expr::{Host, Outcome, Scalar, Stop};
use brogue_spec::{Arity, Constant, Expr, Part, Predicate, Query, Repr, Slot};
pub(crate) use convert::{of_attribute, of_type, scalar_of, to_attribute, to_slot, to_type};
pub(crate) use meaning::{fold, is_speculatable, pick};
pub(crate) use requirement::unmet;

use crate::constraint::{Subject, holds};
use crate::hooks::Hook;
use crate::{AttrKind, Attribute, Block, Builder, Context, Location, Op, Region, Type, Value};

/// A thing of the IR, where a rule does not say which kind its hook gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Entity {
    Value(Value),
    Attribute(Attribute),
    Type(Type),
    Op(Op),
    Region(Region),
    Block(Block),
    /// An operand group, which need not be copied to be counted.
    #[doc(hidden)]
    Group(Op, u16),
}

/// What an expression gives.
pub type Val = brogue_expr::Val<Entity>;

/// What the names in an expression refer to.
#[derive(Clone, Copy)]
pub(crate) enum About<'a> {
    Op(Op),
    /// An op, with what each of its operands is taken to be.
    Meaning(Op, &'a [Val]),
    Instance(&'static [Slot], &'a [Option<Attribute>]),
    /// A rule's root and variables, and the location of what it builds.
    Rule(Op, &'a [Val], Location),
}

/// With a shared context, what would have to be interned is unknown.
pub(crate) enum Access<'c> {
    Shared(&'c Context),
    Unique(&'c mut Context),
}

pub(crate) struct Ir<'c> {
    access: Access<'c>,
    about: About<'c>,
}

pub(crate) fn evaluate<'c>(cx: &'c mut Context, about: About<'c>, expr: &Expr) -> Outcome<Val> {
    brogue_expr::evaluate(&mut Ir { access: Access::Unique(cx), about }, expr)
}

pub(crate) fn of_value(value: Value) -> Val {
    Val::Handle(Entity::Value(value))
}

/// Returns what a group of this arity is.
pub(crate) fn of_group(arity: Arity, mut items: impl Iterator<Item = Val>) -> Val {
    match arity {
        Arity::Single | Arity::Optional => items.next().unwrap_or(Val::Absent),
        Arity::Variadic | Arity::Nested(_) => Val::List(items.collect()),
    }
}

pub(crate) fn of_slot(cx: &Context, slot: &Slot, held: Option<Attribute>) -> Val {
    match held {
        Some(Attribute::FALSE) if matches!(slot.repr, Repr::UnitProperty) => Val::Absent,
        _ => held.map_or(Val::Absent, |held| of_attribute(cx, held)),
    }
}

impl Ir<'_> {
    fn cx(&self) -> &Context {
        match &self.access {
            Access::Shared(cx) => cx,
            Access::Unique(cx) => cx,
        }
    }

    fn cx_mut(&mut self) -> Outcome<&mut Context> {
        if let Access::Unique(cx) = &mut self.access { Ok(cx) } else { Err(Stop::Unknown) }
    }

    fn part_of(&self, op: Op, part: Part) -> Outcome<Val> {
        let cx = self.cx();
        let spec = op.spec(cx).ok_or(Stop::Unknown)?;
        Ok(match (part, self.about) {
            (Part::Operand(at), About::Meaning(_, operands)) => of_group(
                spec.operands[usize::from(at)].arity,
                operands[op.operand_range(cx, at.into())].iter().cloned(),
            ),
            (Part::Operand(at), _) => match spec.operands[usize::from(at)].arity {
                Arity::Single | Arity::Optional => {
                    op.operand_group(cx, at.into()).first().map_or(Val::Absent, |&only| of_value(only))
                }
                _ => Val::Handle(Entity::Group(op, at)),
            },
            (Part::Result(at), _) => of_group(
                spec.results[usize::from(at)].arity,
                op.result_group(cx, at.into()).iter().copied().map(of_value),
            ),
            (Part::Slot(at), _) => of_slot(cx, &spec.slots[usize::from(at)], op.slot_or_default(cx, at.into())),
            (Part::Region(at), _) => {
                let arity = if spec.regions[usize::from(at)].variadic { Arity::Variadic } else { Arity::Single };
                of_group(
                    arity,
                    op.regions(cx).iter().skip(at.into()).map(|&region| Val::Handle(Entity::Region(region))),
                )
            }
            (Part::Successor(at), _) => {
                let arity = if spec.successors[usize::from(at)].variadic { Arity::Variadic } else { Arity::Single };
                of_group(
                    arity,
                    op.successors(cx).iter().skip(at.into()).map(|&block| Val::Handle(Entity::Block(block))),
                )
            }
        })
    }
}

impl Host for Ir<'_> {
    type Handle = Entity;

    fn part(&mut self, part: Part) -> Outcome<Val> {
        match (self.about, part) {
            (About::Op(op) | About::Meaning(op, _), _) => self.part_of(op, part),
            (About::Instance(slots, held), Part::Slot(at)) => {
                let (slot, held) = (&slots[usize::from(at)], held.get(usize::from(at)).copied().flatten());
                let held = held.or_else(|| self.cx_mut().ok()?.constant(slot.default?));
                Ok(of_slot(self.cx(), slot, held))
            }
            _ => Err(Stop::Unknown),
        }
    }

    fn variable(&mut self, index: u16) -> Outcome<Val> {
        if let About::Rule(_, variables, _) = self.about {
            Ok(variables[usize::from(index)].clone())
        } else {
            Err(Stop::Unknown)
        }
    }

    fn constant(&mut self, constant: Constant) -> Outcome<Val> {
        let made = self.cx_mut()?.constant(constant).ok_or(Stop::Unknown)?;
        Ok(of_attribute(self.cx(), made))
    }

    fn number(&mut self, handle: Entity) -> Outcome<Option<Val>> {
        let cx = self.cx();
        match handle {
            Entity::Value(value) => {
                convert::number_in(cx, value.constant(cx).ok_or(Stop::Unknown)?)?.ok_or(Stop::Unknown).map(Some)
            }
            Entity::Attribute(attribute) => convert::number_in(cx, attribute),
            _ => Ok(None),
        }
    }

    fn scalar_type(&mut self, handle: Entity) -> Option<Scalar> {
        let cx = self.cx();
        let ty = match handle {
            Entity::Value(value) => value.ty(cx),
            Entity::Attribute(attribute) => attribute.ty(cx)?,
            Entity::Type(ty) => ty,
            _ => return None,
        };
        scalar_of(cx, ty.element_type_or_self(cx))
    }

    fn satisfies(&mut self, predicate: &Predicate, subject: &Val) -> Outcome<bool> {
        let cx = self.cx_mut()?;
        let subject = match *subject {
            Val::Handle(Entity::Value(value)) => Subject::Type(value.ty(cx)),
            Val::Handle(Entity::Op(op)) => Subject::Op(op),
            Val::Handle(Entity::Region(region)) => Subject::Region(region),
            _ => Subject::Attribute(to_attribute(cx, subject)?),
        };
        Ok(holds(cx, predicate, &subject))
    }

    fn ask(&mut self, query: Query, arguments: &[Val]) -> Outcome<Val> {
        self.answer(query, arguments).ok_or(Stop::Unknown)
    }

    fn items(&mut self, handle: Entity) -> Outcome<Vec<Val>> {
        let cx = self.cx();
        Ok(match handle {
            Entity::Group(op, group) => op.operand_group(cx, group.into()).iter().copied().map(of_value).collect(),
            Entity::Attribute(attribute) => convert::items_in(cx, attribute).ok_or(Stop::Unknown)?,
            _ => return Err(Stop::Unknown),
        })
    }

    fn length(&mut self, handle: Entity) -> Outcome<usize> {
        let cx = self.cx();
        match handle {
            Entity::Group(op, group) => Ok(op.operand_group(cx, group.into()).len()),
            Entity::Attribute(attribute) => match attribute.kind(cx) {
                AttrKind::Array(items) | AttrKind::WideDenseArray(_, items) => Ok(items.len()),
                AttrKind::DenseArray(_, items) => Ok(items.len()),
                AttrKind::Dictionary(entries) => Ok(entries.len()),
                AttrKind::String(text, _) => Ok(text.text(cx).len()),
                _ => self.items(handle).map(|items| items.len()),
            },
            _ => Err(Stop::Unknown),
        }
    }

    fn is_text(&mut self, handle: Entity, text: &str) -> Outcome<bool> {
        let (cx, Entity::Attribute(attribute)) = (self.cx(), handle) else { return Ok(false) };
        Ok(attribute.as_string(cx).or(attribute.as_symbol(cx)).is_some_and(|held| held == text))
    }

    fn hook(&mut self, name: &str, arguments: &[Val]) -> Outcome<Val> {
        let About::Rule(root, _, location) = self.about else { return Err(Stop::Unknown) };
        let cx = self.cx_mut()?;
        let native =
            cx.hooks(name).iter().find_map(|hook| if let Hook::Native(native) = *hook { Some(native) } else { None });
        let mut builder = Builder::before(cx, root);
        builder.set_location(location);
        native.and_then(|native| native(&mut builder, arguments)).ok_or(Stop::Unknown)
    }
}

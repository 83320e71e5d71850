//! Answers what an expression asks of the IR.

use brogue_expr::Whole;
use brogue_spec::Query;

use super::convert::to_dense;
use super::{About, Entity, Ir, Val, of_attribute, of_type, of_value, to_attribute, to_type};
use crate::{Attribute, Context, Def, Op, TypeKind, Value};

fn ops(all: impl Iterator<Item = Op>) -> Val {
    Val::List(all.map(|op| Val::Handle(Entity::Op(op))).collect())
}

fn values(all: &[Value]) -> Val {
    Val::List(all.iter().copied().map(of_value).collect())
}

fn optional(op: Option<Op>) -> Val {
    op.map_or(Val::Absent, |op| Val::Handle(Entity::Op(op)))
}

impl Ir<'_> {
    pub(super) fn answer(&mut self, query: Query, arguments: &[Val]) -> Option<Val> {
        match (query, arguments) {
            (Query::This, _) => match self.about {
                About::Op(op) | About::Meaning(op, _) | About::Rule(op, ..) => Some(optional(Some(op))),
                About::Instance(..) => None,
            },
            (Query::TypeOf | Query::ElementType | Query::Shape, [typed]) => self.about_type(query, typed),
            (
                Query::Name | Query::Dialect | Query::Parent | Query::DefiningOp | Query::Attribute,
                [Val::Absent, ..],
            ) => Some(Val::Absent),
            (Query::Has, [Val::Absent, _]) => Some(false.into()),
            (Query::IsUnused, [Val::List(all)]) => {
                let unused = |one: &Val| matches!(*one, Val::Handle(Entity::Value(value)) if !value.is_used(self.cx()));
                Some(all.iter().all(unused).into())
            }
            (Query::IsSplat, [held]) => {
                let attribute =
                    if let Val::Handle(Entity::Attribute(attribute)) = *held { Some(attribute) } else { None };
                Some(
                    attribute
                        .and_then(|held| held.as_dense_elements(self.cx()))
                        .is_some_and(|all| all.is_splat())
                        .into(),
                )
            }
            (Query::Fill | Query::Shaped | Query::AsAttribute | Query::SetAttribute, _) => {
                make(self.cx_mut().ok()?, query, arguments)
            }
            (_, &[Val::Handle(subject), ref rest @ ..]) => read(self.cx(), query, subject, rest),
            _ => None,
        }
    }

    fn about_type(&self, query: Query, typed: &Val) -> Option<Val> {
        let cx = self.cx();
        let ty = match *typed {
            Val::Handle(Entity::Type(ty)) => ty,
            Val::Handle(Entity::Value(value)) => value.ty(cx),
            Val::Handle(Entity::Attribute(attribute)) => attribute.ty(cx)?,
            _ if query == Query::Shape => return None,
            Val::Type(scalar) => return Some(Val::Type(scalar)),
            _ => return typed.scalar_type().map(Val::Type),
        };
        Some(match query {
            Query::TypeOf => of_type(cx, ty),
            Query::ElementType => of_type(cx, ty.element_type_or_self(cx)),
            _ => Val::List(ty.shape(cx)?.iter().map(|&size| Val::Number(Whole::Small(size.into()))).collect()),
        })
    }
}

fn read(cx: &Context, query: Query, subject: Entity, rest: &[Val]) -> Option<Val> {
    let attribute = |held: Option<_>| held.map_or(Val::Absent, |held| of_attribute(cx, held));
    Some(match (query, subject, rest) {
        (Query::Constant, Entity::Value(value), _) => attribute(value.constant(cx)),
        (Query::HasOneUse, Entity::Value(value), _) => value.only_use(cx).is_some().into(),
        (Query::IsUnused, Entity::Value(value), _) => (!value.is_used(cx)).into(),
        (Query::Users, Entity::Value(value), _) => ops(value.uses(cx).map(|found| found.op)),
        (Query::DefiningOp, Entity::Value(value), _) => optional(value.defining_op(cx)),
        (Query::Parent, Entity::Op(op), _) => optional(op.parent(cx)),
        (Query::Ancestors, Entity::Op(op), _) => ops(op.ancestors(cx)),
        (Query::Name, Entity::Op(op), _) => Val::Text(op.spec(cx).map_or("", |spec| spec.name)),
        (Query::Dialect, Entity::Op(op), _) => {
            Val::Text(op.spec(cx).map_or("", |spec| crate::registry::dialect_of(spec.name)))
        }
        (Query::Has, Entity::Op(op), [Val::Text(marker)]) => op.has_marker(cx, marker).into(),
        (Query::Operands, Entity::Op(op), _) => values(op.operands(cx)),
        (Query::Results, Entity::Op(op), _) => values(op.results(cx)),
        (Query::Attribute, Entity::Op(op), [Val::Text(name)]) => attribute(op.attribute(cx, name)),
        (Query::Attribute, Entity::Attribute(all), [Val::Text(name)]) => {
            attribute(all.as_def(cx).map_or_else(|| all.entry(cx, name), |instance| parameter(cx, instance, name)))
        }
        (Query::Attribute, Entity::Type(ty), [Val::Text(name)]) => attribute(parameter(cx, ty.as_def(cx)?, name)),
        (Query::Lookup, Entity::Op(op), &[Val::Handle(Entity::Attribute(symbol))]) => {
            optional(op.lookup_symbol_ref(cx, symbol))
        }
        (Query::Arguments, Entity::Region(region), _) => values(region.arguments(cx)),
        (Query::Arguments, Entity::Block(block), _) => values(block.arguments(cx)),
        (Query::Blocks, Entity::Region(region), _) => {
            Val::List(region.blocks(cx).map(|block| Val::Handle(Entity::Block(block))).collect())
        }
        (Query::Ops, Entity::Region(region), _) => ops(region.ops(cx)),
        (Query::Ops, Entity::Block(block), _) => ops(block.ops(cx)),
        _ => return None,
    })
}

fn parameter(cx: &Context, (def, held): (Def, &[Option<Attribute>]), name: &str) -> Option<Attribute> {
    *held.get(def.spec(cx).parameters.iter().position(|each| each.name == name)?)?
}

fn make(cx: &mut Context, query: Query, arguments: &[Val]) -> Option<Val> {
    match (query, arguments) {
        (Query::Shaped, [Val::Text(kind), shape, element]) => {
            let sizes = match *shape {
                Val::Handle(Entity::Attribute(list)) => super::convert::items_in(cx, list)?.into(),
                Val::List(ref sizes) => sizes.clone(),
                _ => return None,
            };
            let shape: Box<[i64]> = sizes.iter().map(|size| size.as_whole()?.to()).collect::<Option<_>>()?;
            let element = to_type(cx, element)?;
            let ty = cx.intern_type(match *kind {
                "tensor" => TypeKind::RankedTensor { shape, element, encoding: None },
                "memref" => TypeKind::MemRef { shape, element, layout: None, memory_space: None },
                _ => TypeKind::Vector { scalable: vec![false; shape.len()].into(), shape, element },
            });
            Some(of_type(cx, ty))
        }
        (Query::Fill, [typed, element]) => match (to_type(cx, typed), element.to_le_bytes()) {
            (Some(ty), Some(bytes)) if ty.is_shaped(cx) => to_dense(cx, ty, bytes).map(|splat| of_attribute(cx, splat)),
            _ => Some(element.clone()),
        },
        (Query::AsAttribute, [value]) => to_attribute(cx, value).ok().map(|made| of_attribute(cx, made)),
        (Query::SetAttribute, &[Val::Handle(Entity::Op(op)), Val::Text(name), ref value]) => {
            match to_attribute(cx, value) {
                Ok(attribute) => op.set_attribute(cx, name, attribute),
                Err(_) => op.remove_attribute(cx, name),
            }
            Some(Val::Absent)
        }
        _ => None,
    }
}

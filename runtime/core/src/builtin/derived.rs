//! What interfaces say of an instance of a dialect's type or attribute. It is worked out once, when that is interned.

use foldhash::HashMap;

use super::{Extent, Held};
use crate::interface::Shape;
use crate::{Attribute, Context, Def, Type};

#[derive(Default)]
pub(crate) struct Derived {
    pub shapes: HashMap<Type, Shape>,
    pub types: HashMap<Attribute, Type>,
    pub aliases: HashMap<Held, String>,
}

impl Context {
    #[cold]
    pub(super) fn derive(&mut self, item: Held, def: Def, parameters: &[Option<Attribute>]) {
        let (spec, hooks) = (def.spec(self), def.info(self).interfaces);
        let parameter = |index: u16| *parameters.get(usize::from(index))?;
        match item {
            Held::Type(ty) => {
                let by_name = spec.shaped_by.and_then(|[shape, element]| {
                    let shape = parameter(shape)?;
                    let listed = || shape.as_array(self)?.iter().map(|size| size.as_i64(self)).collect();
                    Some(Shape::new(
                        shape.as_dense_i64s(self).map(Vec::from).or_else(listed),
                        parameter(element)?.as_type(self)?,
                    ))
                });
                let shape = by_name.or_else(|| hooks.shaped?.0(self, parameters));
                self.store.derived.shapes.extend(shape.map(|shape| (ty, shape)));
            }
            Held::Attribute(attribute) => {
                let ty = hooks.typed.and_then(|typed| typed(self, parameters));
                self.store.derived.types.extend(ty.map(|ty| (attribute, ty)));
            }
        }
        if let Some(alias) = hooks.alias.and_then(|alias| alias(self, parameters)).filter(|alias| !alias.is_empty()) {
            self.store.derived.aliases.insert(item, alias);
            self.store.flags |= Extent::ALIAS;
            match item {
                Held::Type(ty) => &mut self.store.types.items[ty.index()].1,
                Held::Attribute(attribute) => &mut self.store.attributes.items[attribute.index()].1,
            }
            .flags |= Extent::ALIAS | Extent::NAMED;
        }
    }
}

impl Type {
    /// As [`Type::with_element_type`], for a dialect's shaped type.
    pub(super) fn with_own_element_type(self, cx: &mut Context, def: Def, element: Type) -> Type {
        if let (Some([_, index]), Some((_, parameters))) = (def.spec(cx).shaped_by, self.as_def(cx)) {
            let mut parameters = parameters.to_vec();
            parameters[usize::from(index)] = Some(cx.type_attr(element));
            return cx.def_type(def, &parameters);
        }
        def.info(cx).interfaces.shaped.map_or(self, |(_, replace)| replace(cx, self, element))
    }
}

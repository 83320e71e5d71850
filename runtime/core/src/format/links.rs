//! Finds, once for each op name, the hooks, definitions and types that its format names.

use brogue_spec::{Argument, Arity, Custom, Element, OpSpec, OpSyntax, Part, Repr, Step};

use super::lengths::{Zipped, zipped};
use super::walk;
use crate::hooks::{Hook, ParseCustom, PrintCustom};
use crate::{Context, Def, Type};

/// What an op's format refers to by name. The lists are short, and are searched by address.
#[derive(Default)]
pub(crate) struct Links {
    customs: Vec<(&'static Custom, ParseCustom, PrintCustom)>,
    defs: Vec<(&'static str, Def)>,
    /// For each type that the format infers, that type if it is always the same.
    pub(super) fixed_types: Vec<Option<Type>>,
    /// The slots that hold the sizes of nested operand groups.
    pub(super) size_slots: Vec<usize>,
    /// The parts that `each` and `bind` pair up.
    pub(super) zipped: Vec<Zipped>,
    /// A hook that the format cannot run without, and that is not here. The op then has only its generic form.
    pub missing_hook: Option<&'static str>,
}

impl Links {
    pub(crate) fn new(cx: &mut Context, spec: &'static OpSpec) -> Self {
        let mut links = Links::default();
        let OpSyntax::Format { elements, inferred, infers_results } = spec.syntax else { return links };
        let mut names = Vec::from_iter(spec.slots.iter().filter_map(|slot| definition_of(&slot.repr)));
        walk(elements, &mut |element| match *element {
            Element::StrippedTypes(_, name) => names.push(name),
            Element::Each(items) | Element::Bind(_, items) => links.zipped.extend(zipped(items)),
            Element::Custom(custom) => {
                match custom_hooks(cx.hooks(custom.hook)).or(custom.shipped.map(super::shipped::hooks)) {
                    Some((parse, print)) => links.customs.push((custom, parse, print)),
                    None => links.missing_hook = links.missing_hook.or(Some(custom.hook)),
                }
            }
            _ => {}
        });
        links.defs.extend(names.into_iter().filter_map(|name| Some((name, cx.def_named(name)?))));
        links.size_slots.extend(spec.operands.iter().filter_map(|group| match group.arity {
            Arity::Nested(slot) => Some(usize::from(slot)),
            _ => None,
        }));
        for inference in inferred {
            let missing = inference.source.iter().find_map(|step| match *step {
                Step::Hook(name) if cx.hooks(name).is_empty() => Some(name),
                _ => None,
            });
            links.missing_hook = links.missing_hook.or(missing);
            links.fixed_types.push(match *inference.source {
                [Step::Constant(constant)] => cx.constant(constant).and_then(|held| held.as_type(cx)),
                _ => None,
            });
        }
        if infers_results && !cx.hooks(spec.name).iter().any(|hook| matches!(hook, Hook::InferResultTypes(_))) {
            links.missing_hook = links.missing_hook.or(Some("infer_result_types"));
        }
        links
    }

    pub(crate) fn has_customs(&self) -> bool {
        !self.customs.is_empty()
    }

    /// Tells whether the hook of a `custom` directive is given operands.
    pub(crate) fn lends_operands(&self) -> bool {
        let mut arguments = self.customs.iter().flat_map(|linked| linked.0.arguments);
        arguments.any(|argument| matches!(argument, Argument::Operand(_) | Argument::Operands))
    }

    /// Returns the slots that have an item for each value of an operand group.
    pub(crate) fn arrays_beside(&self, group: usize) -> impl Iterator<Item = usize> {
        self.zipped.iter().filter_map(move |pair| match (pair.leader, pair.follower) {
            (Part::Operand(leader), Part::Slot(slot)) if usize::from(leader) == group => Some(slot.into()),
            _ => None,
        })
    }

    #[inline]
    pub(super) fn custom(&self, custom: &Custom) -> (ParseCustom, PrintCustom) {
        let found = self.customs.iter().find(|linked| std::ptr::eq(linked.0, custom));
        found.map(|&(_, parse, print)| (parse, print)).expect("a format runs only with all its hooks")
    }

    #[inline]
    pub(super) fn def(&self, name: &str) -> Option<Def> {
        self.defs.iter().find(|linked| std::ptr::eq(linked.0, name)).map(|linked| linked.1)
    }
}

/// Tells whether a `custom` directive's hooks are not among those that `hooks` gives for its name.
pub(crate) fn lacks_hooks<'h>(elements: &'static [Element], hooks: impl Fn(&str) -> &'h [Hook]) -> bool {
    let mut lacks = false;
    walk(elements, &mut |element| {
        lacks |= matches!(element, Element::Custom(custom) if custom_hooks(hooks(custom.hook)).is_none());
    });
    lacks
}

pub(super) fn custom_hooks(hooks: &[Hook]) -> Option<(ParseCustom, PrintCustom)> {
    hooks.iter().find_map(|hook| match *hook {
        Hook::Custom(parse, print) => Some((parse, print)),
        _ => None,
    })
}

fn definition_of(repr: &Repr) -> Option<&'static str> {
    match *repr {
        Repr::TypeDef(name) | Repr::AttrDef(name) | Repr::EnumDef(name, _) => Some(name),
        Repr::Array(item) | Repr::List(item) | Repr::BracketedList(item) | Repr::Maybe(item, _) => definition_of(item),
        _ => None,
    }
}

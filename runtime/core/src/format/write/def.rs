//! Prints what follows the mnemonic of a dialect's attribute or type.

use brogue_spec::{Argument, DefSpec, DefSyntax, Element, Part};
use smallvec::SmallVec;

use super::value;
use crate::format::is_present;
use crate::format::links::custom_hooks;
use crate::{AttrKind, Attribute, Def, Identifier, PrintArgument, Printer, Type, TypeKind};

impl Printer<'_> {
    /// Prints a dialect's attribute by its alias, or without its dialect and mnemonic if that leaves any text.
    pub fn print_stripped_attribute(&mut self, attribute: Attribute) {
        let start = self.position();
        match attribute.kind(self.cx) {
            AttrKind::Type(ty) => return self.print_stripped_type(*ty),
            _ if self.print_alias(attribute) => return,
            AttrKind::Dialect(def, parameters) => self.nested(|p| p.print_def_body(*def, parameters)),
            AttrKind::Opaque { text, ty: Type::NONE, .. } => self.print_opaque_body(*text),
            _ => {}
        }
        if self.position() == start {
            self.print_attribute(attribute);
        }
    }

    /// As [`Printer::print_stripped_attribute`], for a type.
    pub fn print_stripped_type(&mut self, ty: Type) {
        let start = self.position();
        match ty.kind(self.cx) {
            _ if self.print_type_alias(ty) => return,
            TypeKind::Dialect(def, parameters) => self.within_type(ty, |p| p.print_def_body(*def, parameters)),
            TypeKind::Opaque { text, .. } => self.print_opaque_body(*text),
            _ => {}
        }
        if self.position() == start {
            self.print_type(ty);
        }
    }

    /// Prints a dialect's type from its mnemonic on, as the `ptr<1>` of `!llvm.ptr<1>`. Any other is printed in full.
    pub fn print_type_body(&mut self, ty: Type) {
        let Some((def, parameters)) = ty.as_def(self.cx) else { return self.print_type(ty) };
        self.write(def.mnemonic(self.cx));
        self.within_type(ty, |p| p.print_def_body(def, parameters));
    }

    fn print_opaque_body(&mut self, text: Identifier) {
        let text: &[u8] = text.text(self.cx);
        let mnemonic = text.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"_.$".contains(byte)).count();
        if let body @ [b'<', .., b'>'] = &text[mnemonic..] {
            self.write(body);
        }
    }

    pub(crate) fn print_def_body(&mut self, def: Def, parameters: &[Option<Attribute>]) {
        let spec = def.spec(self.cx);
        match (spec.syntax, def.info(self.cx).syntax) {
            _ if def.is_kept_as_text(self.cx) || parameters.len() != spec.parameters.len() => {
                self.write("<<no syntax>>");
            }
            (DefSyntax::Format(elements), _) => Writer { def, spec, parameters }.sequence(self, elements),
            (DefSyntax::Hook, hooks) => hooks.into_iter().for_each(|(_, print)| print(self, parameters)),
        }
    }
}

struct Writer<'w> {
    def: Def,
    spec: &'static DefSpec,
    parameters: &'w [Option<Attribute>],
}

impl Writer<'_> {
    fn sequence(&self, p: &mut Printer<'_>, elements: &[Element]) {
        elements.iter().for_each(|element| self.element(p, element));
    }

    fn element(&self, p: &mut Printer<'_>, element: &Element) {
        let cx = p.cx;
        let is_set = |slot: u16| {
            let slot = usize::from(slot);
            is_present(cx, &self.spec.parameters[slot].repr, self.parameters[slot], self.def.default(cx, slot))
        };
        let is_listed = |slot: u16| {
            let parameter = &self.spec.parameters[usize::from(slot)];
            !parameter.optional && parameter.default.is_none() || is_set(slot)
        };
        match *element {
            Element::Literal(text) => p.write(text),
            Element::Space => p.write(" "),
            Element::Newline => p.newline(),
            Element::Slot(slot) | Element::QualifiedSlot(slot) | Element::Keyword(slot, _) | Element::Quoted(slot) => {
                if let Some(held) = self.parameters[usize::from(slot)] {
                    value::print_parameter(p, element, &self.spec.parameters[usize::from(slot)].repr, held);
                }
            }
            Element::Optional(group) => {
                let is_anchored = group.anchor.iter().any(|part| matches!(*part, Part::Slot(slot) if is_set(slot)));
                self.sequence(p, if is_anchored != group.inverted { group.then } else { group.otherwise });
            }
            Element::Custom(custom) => {
                let arguments = SmallVec::<[_; 4]>::from_iter(custom.arguments.iter().filter_map(|argument| {
                    let Argument::Slot(slot) = *argument else { return None };
                    Some(PrintArgument::Slot(self.parameters[usize::from(slot)]))
                }));
                custom_hooks(cx.hooks(custom.hook)).into_iter().for_each(|(_, print)| print(p, &arguments));
            }
            Element::Params(slots) => {
                let listed = slots.iter().filter(|&&slot| is_listed(slot));
                p.print_separated(listed, |p, &slot| self.element(p, &Element::Slot(slot)));
            }
            Element::Struct(entries) => {
                p.print_separated(entries.iter().filter(|entry| is_listed(entry.slot)), |p, entry| {
                    p.write(self.spec.parameters[usize::from(entry.slot)].name);
                    p.write(" = ");
                    self.element(p, &entry.value);
                });
            }
            _ => unreachable!("only the format of an op has other elements"),
        }
    }
}

//! Reads what follows the mnemonic of a dialect's attribute or type.

use brogue_spec::{Argument, Custom, DefSpec, DefSyntax, Element, OptionalGroup, Repr, StructEntry};
use smallvec::SmallVec;

use super::split_guard;
use super::value::{Spelling, find_def};
use crate::constraint::{Subject, is_instance};
use crate::format::links::custom_hooks;
use crate::format::slot_of;
use crate::registry::{OpName, split_def_name};
use crate::{AttrKind, Attribute, Def, Diagnostic, ParseArgument, Parser, Result, Span, TokenKind, Type, TypeKind};

type Parameters = SmallVec<[Option<Attribute>; 8]>;

impl Parser<'_> {
    /// Reads an instance of the attribute definition `name`, such as `#llvm.linkage`, whose prefix may be left out.
    pub fn parse_stripped_attribute(&mut self, name: &str) -> Result<Attribute> {
        read_stripped(self, name, None)
    }

    /// Reads a type of `dialect` that is written from its mnemonic on, as the `ptr<1>` of `!llvm.ptr<1>`.
    pub fn parse_type_body(&mut self, dialect: &str) -> Result<Type> {
        let (span, mnemonic) = (self.span(), self.parse_keyword()?);
        let Some(def) = self.cx.find_def(b'!', dialect, mnemonic) else {
            let error = self.error_at(span, format!("unknown type `{mnemonic}` in dialect `{dialect}`"));
            return Err(error.suggesting(mnemonic, self.cx.mnemonics(b'!', dialect)));
        };
        let held = read_body(self, def.name(self.cx), Some(def), span)?;
        Ok(held.as_type(self.cx).expect("the body of a type definition gives a type"))
    }

    /// Reads and verifies an instance, and gives a type as a type attribute. Its hooks are all here.
    pub(crate) fn parse_def_body(&mut self, def: Def, span: Span) -> Result<Attribute> {
        def.prepare(self.cx);
        let spec = def.spec(self.cx);
        let self_type = spec.self_type.map(|slot| (usize::from(slot), self.take_self_type()));
        let mut reader = Reader { def, spec, parameters: SmallVec::from_elem(None, spec.parameters.len()) };
        match (spec.syntax, def.info(self.cx).syntax) {
            (DefSyntax::Format(elements), _) => reader.sequence(self, elements)?,
            (DefSyntax::Hook, hooks) => {
                let made = hooks.expect("an instance without its hooks is kept as text").0(self)?;
                match made.as_type(self.cx).map_or(made.as_def(self.cx), |ty| ty.as_def(self.cx)) {
                    Some((found, parameters)) if found == def => reader.parameters.copy_from_slice(parameters),
                    _ => return Ok(made),
                }
            }
        }
        if let Some((slot, written)) = self_type {
            let held = &mut reader.parameters[slot];
            let written = written.filter(|&ty| ty != Type::NONE);
            if written.is_some() || held.or(def.default(self.cx, slot)).is_none() {
                *held = Some(self.cx.type_attr(written.unwrap_or(Type::NONE)));
            }
        }
        reader.finish(self, span)
    }
}

pub(super) fn at_sigil(p: &Parser<'_>, name: &str) -> bool {
    p.peek() == if name.starts_with('!') { TokenKind::ExclamationIdentifier } else { TokenKind::HashIdentifier }
}

/// Tells whether the body of an instance is next. Where no format says more, a body opens with `<`.
pub(super) fn at_body(p: &Parser<'_>, def: Option<Def>) -> bool {
    at_body_within(p, def, 0)
}

fn at_body_within(p: &Parser<'_>, def: Option<Def>, depth: usize) -> bool {
    match def.filter(|def| !def.is_kept_as_text(p.cx)).map(|def| def.spec(p.cx)) {
        Some(spec @ &DefSpec { syntax: DefSyntax::Format(elements), .. }) => opens(p, spec, elements, depth),
        _ => p.at("<"),
    }
}

fn opens(p: &Parser<'_>, spec: &'static DefSpec, elements: &[Element], depth: usize) -> bool {
    /// A definition may open with an instance of itself.
    const DEEPEST: usize = 4;
    let value_opens = |element: &Element, slot: u16| {
        let spelling = Spelling::of(element, &spec.parameters[usize::from(slot)], None);
        match (*spelling.repr, element) {
            (Repr::AttrDef(name) | Repr::TypeDef(name), Element::Slot(_))
            | (Repr::List(&(Repr::AttrDef(name) | Repr::TypeDef(name))), Element::Slot(_)) => {
                at_sigil(p, name) || depth < DEEPEST && at_body_within(p, p.cx.def_named(name), depth + 1)
            }
            _ => spelling.is_next(p),
        }
    };
    for element in elements {
        return match *element {
            Element::Space | Element::Newline => continue,
            Element::Literal(text) => p.at(text),
            Element::Optional(group) if opens(p, spec, group.then, depth) => true,
            Element::Optional(group) if group.otherwise.is_empty() => continue,
            Element::Optional(group) => opens(p, spec, group.otherwise, depth),
            Element::Params(slots) => slots.iter().any(|&slot| value_opens(&Element::Slot(slot), slot)),
            Element::Struct(entries) => entries.iter().any(|entry| p.at(spec.parameters[usize::from(entry.slot)].name)),
            _ => slot_of(element).map_or(p.at("<"), |slot| value_opens(element, slot)),
        };
    }
    false
}

/// Reads an instance in full, by its alias, or from its body on. It gives a type as a type attribute.
pub(super) fn read_stripped(p: &mut Parser<'_>, name: &str, owner: Option<OpName>) -> Result<Attribute> {
    let span = p.span();
    if !at_sigil(p, name) {
        return read_body(p, name, find_def(p.cx, owner, name), span);
    }
    let (value, kind) = match p.peek() {
        TokenKind::ExclamationIdentifier => (p.parse_type().map(|ty| p.cx.type_attr(ty))?, "type"),
        _ => (p.parse_attribute()?, "attribute"),
    };
    if is_instance(p.cx, name, &Subject::Attribute(value)) {
        return Ok(value);
    }
    let error = p.error_at(p.span_from(span), format!("invalid kind of {kind} specified"));
    Err(error.help(format!("this must be a `{name}`")))
}

fn read_body(p: &mut Parser<'_>, name: &str, def: Option<Def>, span: Span) -> Result<Attribute> {
    match def {
        Some(def) if !def.is_kept_as_text(p.cx) => return p.nested(|p| p.parse_def_body(def, span)),
        None if !p.cx.allows_unregistered_dialects() => return Err(not_loaded(p, name)),
        _ => {}
    }
    let (sigil, dialect, mnemonic) = split_def_name(name).ok_or_else(|| not_loaded(p, name))?;
    let text = [mnemonic, p.parse_balanced_body()?].concat();
    let (dialect, text) = (p.cx.identifier(dialect), p.cx.identifier(text));
    if sigil == b'#' {
        return Ok(p.cx.intern_attribute(AttrKind::Opaque { dialect, text, ty: Type::NONE }));
    }
    let ty = p.cx.intern_type(TypeKind::Opaque { dialect, text });
    Ok(p.cx.type_attr(ty))
}

#[cold]
pub(super) fn not_loaded(p: &Parser<'_>, name: &str) -> Diagnostic {
    p.error(format!("cannot read a `{name}`, because its dialect is not loaded"))
}

struct Reader {
    def: Def,
    spec: &'static DefSpec,
    parameters: Parameters,
}

impl Reader {
    fn sequence(&mut self, p: &mut Parser<'_>, elements: &'static [Element]) -> Result<()> {
        elements.iter().try_for_each(|element| self.element(p, element))
    }

    fn element(&mut self, p: &mut Parser<'_>, element: &Element) -> Result<()> {
        match *element {
            Element::Space | Element::Newline => Ok(()),
            Element::Literal(text) => p.expect(text),
            Element::Slot(slot) | Element::QualifiedSlot(slot) | Element::Keyword(slot, _) | Element::Quoted(slot) => {
                self.parameter(p, element, slot)
            }
            Element::Optional(group) => self.optional(p, group),
            Element::Custom(custom) => self.custom(p, custom),
            Element::Params(slots) => self.list(p, slots),
            Element::Struct(entries) => self.pairs(p, entries),
            _ => unreachable!("only the format of an op has other elements"),
        }
    }

    fn spelling(&self, element: &Element, slot: u16) -> Spelling {
        Spelling::of(element, &self.spec.parameters[usize::from(slot)], None)
    }

    fn may_be_absent(&self, slot: u16) -> bool {
        let slot = &self.spec.parameters[usize::from(slot)];
        slot.optional || slot.default.is_some()
    }

    fn parameter(&mut self, p: &mut Parser<'_>, element: &Element, slot: u16) -> Result<()> {
        let (spelling, name) = (self.spelling(element, slot), self.spec.parameters[usize::from(slot)].name);
        let value = match spelling.repr {
            Repr::List(_) if !self.may_be_absent(slot) && !spelling.is_next(p) => p.cx.array_attr(&[]),
            Repr::Integer(2.., _) if !p.at_number() => return Err(self.blame(p.error("expected integer value"), name)),
            _ => spelling.read(p, name).map_err(|error| self.blame(error, name))?,
        };
        self.parameters[usize::from(slot)] = Some(value);
        Ok(())
    }

    /// Names the parameter in an error, unless one that is nested in it is named already.
    #[cold]
    fn blame(&self, error: Diagnostic, parameter: &str) -> Diagnostic {
        const OPENING: &str = "failed to parse ";
        if error.message().starts_with(OPENING) {
            return error;
        }
        error.prefixed(&format!("{OPENING}{} parameter '{parameter}': ", self.spec.name))
    }

    fn optional(&mut self, p: &mut Parser<'_>, group: &'static OptionalGroup) -> Result<()> {
        let Some((guard, rest)) = split_guard(group.then) else { return Ok(()) };
        let is_there = match (*guard, slot_of(guard)) {
            (Element::Literal(text), _) => p.eat(text),
            (_, Some(slot)) if !self.spelling(guard, slot).is_next(p) => false,
            _ => {
                let before = p.checkpoint();
                self.element(p, guard)?;
                p.checkpoint() != before
            }
        };
        self.sequence(p, if is_there { rest } else { group.otherwise })
    }

    fn custom(&mut self, p: &mut Parser<'_>, custom: &Custom) -> Result<()> {
        let (parse, _) = custom_hooks(p.cx.hooks(custom.hook)).expect("an instance without its hooks is kept as text");
        let slots = || {
            custom.arguments.iter().filter_map(|argument| match *argument {
                Argument::Slot(slot) => Some(usize::from(slot)),
                _ => None,
            })
        };
        let mut arguments: SmallVec<[_; 4]> = slots().map(|slot| ParseArgument::Slot(self.parameters[slot])).collect();
        p.nested(|p| parse(p, &mut arguments))?;
        for (slot, argument) in slots().zip(arguments) {
            if let ParseArgument::Slot(value) = argument {
                self.parameters[slot] = value;
            }
        }
        Ok(())
    }

    /// Reads `params`.
    fn list(&mut self, p: &mut Parser<'_>, slots: &[u16]) -> Result<()> {
        let last_required = slots.iter().rposition(|&slot| !self.may_be_absent(slot));
        let mut needs_comma = false;
        for (index, &slot) in slots.iter().enumerate() {
            if needs_comma && Some(index) <= last_required {
                p.expect(",")?;
            } else if needs_comma && !p.eat(",") {
                break;
            }
            let element = &Element::Slot(slot);
            needs_comma = !self.may_be_absent(slot) || self.spelling(element, slot).is_next(p);
            if needs_comma {
                self.parameter(p, element, slot)?;
            }
        }
        Ok(())
    }

    /// Reads `struct`.
    fn pairs(&mut self, p: &mut Parser<'_>, entries: &[StructEntry]) -> Result<()> {
        let spec = self.spec;
        let name = |entry: &StructEntry| spec.parameters[usize::from(entry.slot)].name;
        let required = entries.iter().filter(|entry| !self.may_be_absent(entry.slot)).count();
        let mut seen = SmallVec::<[bool; 32]>::from_elem(false, entries.len());
        let mut has_more = required > 0 || p.peek() == TokenKind::BareIdentifier && !entries.is_empty();
        let mut count = 0;
        while has_more {
            let span = p.span();
            let Some(key) = p.parse_optional_keyword() else {
                let left = entries.iter().zip(&seen).filter(|(_, is_seen)| !**is_seen).map(|(entry, _)| name(entry));
                let choice = left.map(|name| format!("`{name}`")).reduce(|names, name| names + ", " + &name);
                let choice = choice.map_or_else(String::new, |names| format!(": {names}"));
                return Err(p.error(format!("expected a parameter name in struct{choice}")));
            };
            let Some(index) = entries.iter().position(|entry| name(entry) == key).filter(|&index| !seen[index]) else {
                let error = p.error_at(span, format!("duplicate or unknown struct parameter name: {key}"));
                return Err(error.suggesting(key, entries.iter().map(name)));
            };
            seen[index] = true;
            p.expect("=")?;
            self.element(p, &entries[index].value)?;
            count += 1;
            // When all are required, a comma after the last belongs to what follows.
            has_more = (count < required || required < entries.len()) && p.eat(",");
        }
        match entries.iter().zip(seen).find(|&(entry, is_seen)| !is_seen && !self.may_be_absent(entry.slot)) {
            Some((entry, _)) => Err(p.error(format!("struct is missing required parameter: {}", name(entry)))),
            None => Ok(()),
        }
    }

    /// Fills in defaults, verifies the parameters and interns them.
    fn finish(mut self, p: &mut Parser<'_>, span: Span) -> Result<Attribute> {
        for (index, held) in self.parameters.iter_mut().enumerate() {
            *held = held.or(self.def.default(p.cx, index));
        }
        let verdict = crate::builtin::validity::instance(p.cx, self.def, &self.parameters);
        verdict.map_err(|fault| Diagnostic::error(p.span_from(span), fault))?;
        Ok(self.def.instance(p.cx, &self.parameters))
    }
}

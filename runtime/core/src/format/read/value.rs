//! Reads the value of a slot, spelled as its representation says.

use brogue_spec::{Element, Kind, Predicate, Repr, Signedness, Slot};
use smallvec::SmallVec;

use super::{def, enums};
use crate::constraint::{admits, repr_type};
use crate::registry::OpName;
use crate::{AttrKind, Attribute, Context, Def, Parser, Result, TokenKind, Type};

/// How one value is spelled.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    pub repr: &'static Repr,
    /// Narrows what an attribute that is spelled in full may open with.
    pub predicate: &'static Predicate,
    pub manner: Manner,
    /// The op whose links know the definitions that `repr` names.
    pub owner: Option<OpName>,
}

#[derive(Clone, Copy)]
pub(super) enum Manner {
    Plain,
    Qualified,
    /// With the error for an unknown word.
    Keyword(Option<&'static str>),
    Quoted,
}

impl Spelling {
    #[inline]
    pub(super) fn of(element: &Element, slot: &'static Slot, owner: Option<OpName>) -> Self {
        let manner = match *element {
            Element::QualifiedSlot(_) => Manner::Qualified,
            Element::Keyword(_, message) => Manner::Keyword(message),
            Element::Quoted(_) => Manner::Quoted,
            _ => Manner::Plain,
        };
        Spelling { repr: &slot.repr, predicate: &slot.constraint.predicate, manner, owner }
    }

    pub(super) fn item(self, repr: &'static Repr) -> Self {
        Spelling { repr, predicate: &Predicate::And(&[]), ..self }
    }

    /// Tells whether such a value is next. The format compiler's warnings rest on the same rules.
    pub(super) fn is_next(self, p: &Parser<'_>) -> bool {
        let is_qualified = matches!(self.manner, Manner::Qualified);
        match (*self.repr, self.manner) {
            (_, Manner::Quoted) => p.peek() == TokenKind::String,
            (_, Manner::Keyword(Some(_))) => p.peek() == TokenKind::BareIdentifier,
            (Repr::EnumDef(_, cases), Manner::Keyword(None)) => enums::is_next(p, cases),
            (Repr::Enum(cases) | Repr::BareEnum(cases), _) => enums::is_next(p, cases),
            (Repr::Attribute | Repr::Typed(_), _) => p.at_attribute() && may_open(p, self.predicate),
            (Repr::Unit, _) => p.at("unit"),
            (Repr::UnitProperty, _) => p.at("unit") || p.at("unit_absent"),
            (Repr::Bool, _) => at_bool(p),
            (Repr::Integer(1, _), _) => at_bool(p) || p.at_number(),
            (Repr::Integer(..) | Repr::Index | Repr::Float(_), _) => p.at_number(),
            (Repr::String, _) => p.peek() == TokenKind::String,
            (Repr::SymbolName | Repr::FlatSymbolRef, _) => p.peek() == TokenKind::AtIdentifier,
            (Repr::AffineMap, _) => p.at("("),
            (Repr::Type, _) => p.at_type(),
            (Repr::TypeDef(name) | Repr::AttrDef(name) | Repr::EnumDef(name, _), _) => {
                def::at_sigil(p, name) || !is_qualified && def::at_body(p, find_def(p.cx, self.owner, name))
            }
            (Repr::DenseArray(_), Manner::Qualified) => p.at("array"),
            (Repr::DenseArray(_) | Repr::Array(_) | Repr::BracketedList(_), _) => p.at("["),
            (Repr::List(item), _) => self.item(item).is_next(p),
            (Repr::Maybe(_, true), _) => p.at("none") || p.at("some"),
            (Repr::Maybe(item, false), _) => p.at("none") || self.item(item).is_next(p),
        }
    }

    /// Reads the value of the slot called `name`.
    pub(super) fn read(self, p: &mut Parser<'_>, name: &str) -> Result<Attribute> {
        match (*self.repr, self.manner) {
            (Repr::List(item), _) => {
                let mut items = SmallVec::<[Attribute; 8]>::new();
                loop {
                    items.push(self.item(item).read(p, name)?);
                    if !eat_comma_of_list(p) {
                        return Ok(p.cx.array_attr(&items));
                    }
                }
            }
            (Repr::BracketedList(item), _) => {
                let items = p.parse_delimited("[", "]", |p| self.item(item).read(p, name))?;
                Ok(p.cx.array_attr(&items))
            }
            (Repr::Maybe(item, is_marked), _) => self.item(item).read_maybe(p, name, is_marked),
            (Repr::Enum(cases) | Repr::BareEnum(cases), Manner::Keyword(message)) => {
                enums::read_keyword(p, cases, message)
            }
            (Repr::Enum(cases) | Repr::BareEnum(cases), Manner::Quoted) => enums::read_quoted(p, cases, name),
            (Repr::EnumDef(definition, cases), Manner::Keyword(message)) => {
                let def = find_def(p.cx, self.owner, definition).ok_or_else(|| def::not_loaded(p, definition))?;
                let value = enums::read_keyword(p, cases, message)?;
                def.prepare(p.cx);
                Ok(def.instance(p.cx, &[Some(value)]))
            }
            (Repr::AffineMap, _) => p.parse_affine_map(),
            (_, Manner::Qualified) => self.read_in_full(p, None),
            (Repr::Enum(cases), _) => enums::read_quotable(p, cases, name),
            (Repr::BareEnum(cases), _) => enums::read_bare(p, cases),
            (Repr::UnitProperty, _) if p.eat("unit") => Ok(Attribute::UNIT),
            (Repr::UnitProperty, _) if p.eat("unit_absent") => Ok(Attribute::FALSE),
            (Repr::UnitProperty, _) => Err(p.error("expected 'unit' or 'unit_absent'")),
            (Repr::SymbolName, _) => p.parse_symbol_name().map(|name| p.cx.identifier_attr(name)),
            (Repr::TypeDef(name) | Repr::AttrDef(name) | Repr::EnumDef(name, _), _) => {
                def::read_stripped(p, name, self.owner)
            }
            (Repr::DenseArray(item), _) if p.peek() != TokenKind::HashIdentifier => read_dense_array(p, item),
            (Repr::Type, _) if p.peek() != TokenKind::HashIdentifier => p.parse_type().map(|ty| p.cx.type_attr(ty)),
            (Repr::String, _) => self.read_in_full(p, Some(Type::NONE)),
            (Repr::Integer(2.., _) | Repr::Index, _) if !at_number_or_alias(p) => {
                Err(p.error("expected integer value"))
            }
            (Repr::Float(_), _) if !at_number_or_alias(p) => Err(p.error("expected floating point literal")),
            (repr, _) => {
                let ty = unwritten_type(p.cx, &repr);
                self.read_in_full(p, ty)
            }
        }
    }

    fn read_maybe(self, p: &mut Parser<'_>, name: &str, is_marked: bool) -> Result<Attribute> {
        if p.eat("none") {
            return Ok(p.cx.array_attr(&[]));
        }
        if is_marked {
            p.expect("some")?;
            p.expect("<")?;
        }
        let value = self.read(p, name)?;
        if is_marked {
            p.expect(">")?;
        }
        Ok(p.cx.array_attr(&[value]))
    }

    /// Reads an attribute in its usual syntax, but for its type if that is given.
    fn read_in_full(self, p: &mut Parser<'_>, ty: Option<Type>) -> Result<Attribute> {
        let span = p.span();
        let value = match ty {
            Some(ty) => p.parse_attribute_of_type(ty)?,
            None => p.parse_attribute()?,
        };
        // What is wrong with the items of an array is the verifier's to say.
        let fits = match self.repr {
            Repr::Array(_) => value.as_array(p.cx).is_some(),
            repr => admits(p.cx, repr, value),
        };
        if fits { Ok(value) } else { Err(p.error_at(p.span_from(span), "invalid kind of attribute specified")) }
    }
}

#[inline]
pub(super) fn find_def(cx: &Context, owner: Option<OpName>, name: &str) -> Option<Def> {
    owner.and_then(|op| cx.op_info(op).links.def(name)).or_else(|| cx.def_named(name))
}

#[inline]
pub(super) fn unwritten_type(cx: &mut Context, repr: &Repr) -> Option<Type> {
    match *repr {
        Repr::Integer(width, Signedness::Signless) => Some(cx.integer_type(width)),
        _ => repr_type(cx, repr),
    }
}

/// Reads a comma, unless it leads to the next `name = value` of a `struct`.
fn eat_comma_of_list(p: &mut Parser<'_>) -> bool {
    let before_comma = p.checkpoint();
    if !p.eat(",") {
        return false;
    }
    let after_comma = p.checkpoint();
    if p.parse_optional_keyword().is_none() {
        return true;
    }
    let is_pair = p.at("=");
    p.rewind(if is_pair { before_comma } else { after_comma });
    !is_pair
}

fn at_number_or_alias(p: &Parser<'_>) -> bool {
    p.at_number() || p.peek() == TokenKind::HashIdentifier
}

fn at_bool(p: &Parser<'_>) -> bool {
    p.at("true") || p.at("false")
}

/// Tells whether the attribute that is next could satisfy a predicate, going by its first token.
fn may_open(p: &Parser<'_>, predicate: &Predicate) -> bool {
    let at_hash = p.peek() == TokenKind::HashIdentifier;
    match predicate {
        Predicate::And(all) => all.iter().all(|each| may_open(p, each)),
        Predicate::Or(any) => any.iter().any(|each| may_open(p, each)),
        Predicate::Def(_) => at_hash,
        Predicate::Is(Kind::ArrayAttr) => p.at("["),
        Predicate::Is(Kind::DictionaryAttr) => p.at("{"),
        Predicate::Is(Kind::StringAttr) => p.peek() == TokenKind::String,
        Predicate::Is(Kind::SymbolRefAttr | Kind::FlatSymbolRefAttr) => p.peek() == TokenKind::AtIdentifier,
        Predicate::Is(Kind::IntegerAttr | Kind::FloatAttr | Kind::BoolAttr) => p.at_number() || at_bool(p),
        Predicate::Is(Kind::TypeAttr) => p.at_type(),
        Predicate::Is(Kind::AffineMapAttr | Kind::IntegerSetAttr) => {
            at_hash || p.at("affine_map") || p.at("affine_set")
        }
        Predicate::Is(Kind::LocationAttr) => at_hash || p.at("loc"),
        Predicate::Is(Kind::DenseArrayAttr) => p.at("array"),
        Predicate::Is(_) | Predicate::Has(_) => !matches!(p.token_bytes(), [b'[' | b'{' | b'(' | b'!' | b'@', ..]),
        _ => true,
    }
}

fn read_dense_array(p: &mut Parser<'_>, item: &Repr) -> Result<Attribute> {
    let element = element_type(p.cx, item);
    let mut values = SmallVec::<[i64; 16]>::new();
    p.parse_delimited("[", "]", |p| read_element(p, element).map(|value| values.push(value)))?;
    Ok(p.cx.dense_array(element, &values))
}

/// Returns the element type of a dense array whose items are spelled so.
pub(super) fn element_type(cx: &mut Context, item: &Repr) -> Type {
    match *item {
        Repr::Integer(width, _) => cx.integer_type(width),
        _ => repr_type(cx, item).unwrap_or(Type::I64),
    }
}

/// Reads one element of a dense array, as the array holds it.
pub(super) fn read_element(p: &mut Parser<'_>, ty: Type) -> Result<i64> {
    let span = p.span();
    if ty.is_float(p.cx) {
        return match *p.parse_attribute_of_type(ty)?.kind(p.cx) {
            AttrKind::Float(found, bits) if found == ty => Ok(bits as i64),
            _ => Err(p.error_at(span, "expected floating point literal")),
        };
    }
    let value: i64 = p.parse_integer()?;
    let fits = match ty.width(p.cx) {
        Some(1) => matches!(value, 0 | 1),
        Some(width @ 2..64) => matches!(value >> (width - 1), 0 | -1),
        _ => true,
    };
    if fits { Ok(value) } else { Err(p.error_at(p.span_from(span), "integer value too large")) }
}

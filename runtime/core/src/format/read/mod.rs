//! Reads an op by its format. The parts come in the format's order, and are put in the op's order at the end.

mod custom;
mod def;
mod enums;
mod finish;
mod list;
mod value;

use brogue_spec::{
    Arity, Element, OilistClause, OpSpec, OpSyntax, OptionalGroup, Part, Repr, Traits, TypeList, ValueGroup,
};
use smallvec::SmallVec;

use self::value::Spelling;
use super::slot_of;
use crate::constraint::{Subject, holds};
use crate::ir::group_range;
use crate::registry::{OpName, clauses};
use crate::{
    Argument, Attribute, Block, Diagnostic, OpState, OperandRef, Parser, Region, Result, Span, TokenKind, Type,
};

/// Reads what follows the name of an op that has a format and all its hooks.
pub(crate) fn parse_op(p: &mut Parser<'_>, name: OpName, state: &mut OpState) -> Result<()> {
    let Some(spec @ &OpSpec { syntax: OpSyntax::Format { elements, inferred, infers_results }, .. }) =
        p.cx.op_info(name).spec
    else {
        unreachable!("the op has a format")
    };
    p.with_lists(|p, lists| {
        let Lists { operands, operand_types, result_types, regions, successors, arguments } = lists;
        let mut reader = Reader {
            spec,
            state,
            operands,
            operand_types,
            result_types,
            regions,
            successors,
            arguments,
            anchor: &[],
            clause: None,
            after_clauses: None,
        };
        reader.sequence(p, elements).map_err(|error| reader.suggest_clause(p, error))?;
        reader.finish(p, inferred, infers_results)
    })
}

/// Items, each with the index of its group.
type Grouped<T> = Vec<(u16, T)>;

/// Room for the parts of one op.
#[derive(Default)]
pub(crate) struct Lists {
    operands: Grouped<OperandRef>,
    operand_types: Grouped<Type>,
    result_types: Grouped<Type>,
    regions: Grouped<Region>,
    successors: Grouped<Block>,
    arguments: Grouped<Argument>,
}

impl Lists {
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.operands.clear();
        self.operand_types.clear();
        self.result_types.clear();
        self.regions.clear();
        self.successors.clear();
        self.arguments.clear();
    }
}

/// The group of what `operands`, `results`, `regions` or `successors` reads.
const ALL: u16 = u16::MAX;

struct Reader<'s> {
    spec: &'static OpSpec,
    state: &'s mut OpState,
    operands: &'s mut Grouped<OperandRef>,
    operand_types: &'s mut Grouped<Type>,
    result_types: &'s mut Grouped<Type>,
    regions: &'s mut Grouped<Region>,
    successors: &'s mut Grouped<Block>,
    /// What `bind` has named, by operand group.
    arguments: &'s mut Grouped<Argument>,
    /// The branch that is being read was printed because one of these is present.
    anchor: &'static [Part],
    /// The keyword of the clause that is being read.
    clause: Option<&'static str>,
    /// Where a word ended a list of clauses. If nothing takes it, it may be one of them misspelt.
    after_clauses: Option<(Span, &'static [OilistClause])>,
}

impl Reader<'_> {
    fn sequence(&mut self, p: &mut Parser<'_>, elements: &'static [Element]) -> Result<()> {
        for element in elements {
            match *element {
                Element::Space | Element::Newline => {}
                Element::Literal(text) => p.expect(text)?,
                Element::Operand(group) if self.spec.operands[usize::from(group)].arity == Arity::Single => {
                    self.operand(p, group)?
                }
                Element::AttrDict { keyword: false, .. } if !p.at("{") => {}
                Element::Types(list) => self.types(p, list)?,
                Element::Optional(group) => self.optional(p, group)?,
                _ => self.element(p, element)?,
            }
        }
        Ok(())
    }

    /// Reads an element of any kind. It is kept out of `sequence`, which takes the commonest with a small frame.
    #[inline(never)]
    fn element(&mut self, p: &mut Parser<'_>, element: &'static Element) -> Result<()> {
        match *element {
            Element::Space | Element::Newline => Ok(()),
            Element::Literal(text) => p.expect(text),
            Element::Operand(group) => self.operand_group(p, group),
            Element::Operands => self.operand_list(p, ALL),
            Element::Slot(slot) | Element::QualifiedSlot(slot) | Element::Keyword(slot, _) | Element::Quoted(slot) => {
                self.slot(p, element, slot)
            }
            Element::Flag(slot) => {
                let is_bool = matches!(self.spec.slots[usize::from(slot)].repr, Repr::Bool);
                self.state.slots[usize::from(slot)] = Some(if is_bool { Attribute::TRUE } else { Attribute::UNIT });
                Ok(())
            }
            Element::Types(list) => self.types(p, list),
            Element::StrippedTypes(list, name) => {
                let held = def::read_stripped(p, name, Some(self.state.name))?;
                self.add_type(list, held.as_type(p.cx).expect("a type definition gives a type"));
                Ok(())
            }
            Element::FunctionalType(inputs, results) => self.functional_type(p, inputs, results),
            Element::Region(index) if !self.spec.regions[usize::from(index)].variadic => self.region(p, index),
            Element::Region(index) => separated_if(p.at("{"), p, |p| self.region(p, index)),
            Element::Regions => separated_if(p.at("{"), p, |p| self.region(p, ALL)),
            Element::Successor(index) if !self.spec.successors[usize::from(index)].variadic => self.successor(p, index),
            Element::Successor(index) => separated_if(at_successor(p), p, |p| self.successor(p, index)),
            Element::Successors => separated_if(at_successor(p), p, |p| self.successor(p, ALL)),
            Element::AttrDict { keyword: false, .. } => p.parse_attr_dict(self.state),
            Element::AttrDict { keyword: true, .. } => p.parse_attr_dict_with_keyword(self.state),
            Element::PropDict { .. } if p.eat("<") => p.parse_properties(self.state).and_then(|()| p.expect(">")),
            Element::PropDict { .. } => Ok(()),
            Element::Optional(group) => self.optional(p, group),
            Element::Oilist(clauses) => self.clauses(p, clauses),
            Element::Each(items) => self.list(p, items, None),
            Element::Bind(group, items) => self.list(p, items, Some(group)),
            Element::Custom(custom) => self.custom(p, custom),
            Element::Params(_) | Element::Struct(_) => unreachable!("only attributes and types have parameters"),
        }
    }

    fn operand_group(&mut self, p: &mut Parser<'_>, group: u16) -> Result<()> {
        match self.spec.operands[usize::from(group)].arity {
            Arity::Optional if !at_operand(p) => Ok(()),
            Arity::Single | Arity::Optional => self.operand(p, group),
            Arity::Variadic => self.operand_list(p, group),
            Arity::Nested(slot) => {
                let mut sizes = SmallVec::<[i64; 8]>::new();
                separated_if(p.at("("), p, |p| {
                    let before = self.operands.len();
                    p.expect("(")?;
                    self.operand_list(p, group)?;
                    sizes.push((self.operands.len() - before) as i64);
                    p.expect(")")
                })?;
                self.state.slots[usize::from(slot)] = Some(p.cx.dense_array(Type::I32, &sizes));
                Ok(())
            }
        }
    }

    fn operand_list(&mut self, p: &mut Parser<'_>, group: u16) -> Result<()> {
        separated_if(at_operand(p), p, |p| self.operand(p, group))
    }

    #[inline]
    fn operand(&mut self, p: &mut Parser<'_>, group: u16) -> Result<()> {
        self.operands.push((group, p.parse_operand()?));
        Ok(())
    }

    #[inline]
    fn spelling(&self, element: &Element, slot: u16) -> Spelling {
        Spelling::of(element, &self.spec.slots[usize::from(slot)], Some(self.state.name))
    }

    fn slot(&mut self, p: &mut Parser<'_>, element: &Element, index: u16) -> Result<()> {
        let (slot, spelling) = (&self.spec.slots[usize::from(index)], self.spelling(element, index));
        let is_needed = matches!(element, Element::Keyword(..)) || self.anchor == [Part::Slot(index)];
        let held = &mut self.state.slots[usize::from(index)];
        let may_have_no_text = slot.optional || matches!(slot.repr, Repr::List(_));
        if !may_have_no_text || is_needed || spelling.is_next(p) {
            *held = Some(spelling.read(p, slot.name)?);
        } else if !slot.optional {
            *held = Some(p.cx.array_attr(&[]));
        }
        Ok(())
    }

    fn types(&mut self, p: &mut Parser<'_>, list: TypeList) -> Result<()> {
        let (arity, part) = match list {
            TypeList::Operand(group) => (self.spec.operands[usize::from(group)].arity, Some(Part::Operand(group))),
            TypeList::Result(group) => (self.spec.results[usize::from(group)].arity, Some(Part::Result(group))),
            TypeList::Operands | TypeList::Results => (Arity::Variadic, None),
        };
        let is_needed = part.is_some_and(|part| self.anchor == [part]);
        let mut one = |p: &mut Parser<'_>| p.parse_type().map(|ty| self.add_type(list, ty));
        match arity {
            Arity::Optional if !p.at_type() => Ok(()),
            Arity::Single | Arity::Optional => one(p),
            Arity::Variadic => separated_if(is_needed || p.at_type(), p, one),
            Arity::Nested(_) => separated_if(p.at("("), p, |p| p.parse_delimited("(", ")", &mut one).map(drop)),
        }
    }

    fn functional_type(&mut self, p: &mut Parser<'_>, inputs: TypeList, results: TypeList) -> Result<()> {
        let mut found = [SmallVec::<[Type; 8]>::new(), SmallVec::new()];
        let [found_inputs, found_results] = &mut found;
        if p.at("(") {
            p.parse_signature_into(found_inputs, found_results)?;
        } else {
            let (span, alias) = (p.span(), p.parse_type()?);
            let signature =
                alias.as_function(p.cx).ok_or_else(|| p.error_at(span, "invalid kind of type specified"))?;
            (*found_inputs, *found_results) = (signature.0.into(), signature.1.into());
        }
        for (list, types) in [inputs, results].into_iter().zip(&found) {
            types.iter().for_each(|&ty| self.add_type(list, ty));
        }
        Ok(())
    }

    #[inline]
    fn add_type(&mut self, list: TypeList, ty: Type) {
        match list {
            TypeList::Operand(group) => self.operand_types.push((group, ty)),
            TypeList::Operands => self.operand_types.push((ALL, ty)),
            TypeList::Result(group) => self.result_types.push((group, ty)),
            TypeList::Results => self.result_types.push((ALL, ty)),
        }
    }

    fn region(&mut self, p: &mut Parser<'_>, index: u16) -> Result<()> {
        let mut arguments = Vec::new();
        if index == 0 || index == ALL {
            self.arguments.sort_by_key(|argument| argument.0);
            arguments.extend(self.arguments.drain(..).map(|argument| argument.1));
        }
        let region = p.parse_region(&arguments)?;
        self.regions.push((index, region));
        p.complete_region(region, self.state);
        if region.is_empty(p.cx) && self.stands_for_a_block(p, index, region) {
            region.add_block(p.cx, &[]);
        }
        Ok(())
    }

    /// A block with no ops prints as `{}`. An op with clauses reads that back, if its region must have a block.
    #[cold]
    fn stands_for_a_block(&self, p: &mut Parser<'_>, index: u16, empty: Region) -> bool {
        let may_be_empty = self.spec.traits.has(Traits::NO_TERMINATOR) && clauses(self.spec).next().is_some();
        let named = self.spec.regions.get(usize::from(index)).filter(|_| may_be_empty);
        named.is_some_and(|named| !holds(p.cx, &named.constraint.predicate, &Subject::Region(empty)))
    }

    fn successor(&mut self, p: &mut Parser<'_>, index: u16) -> Result<()> {
        self.successors.push((index, p.parse_successor()?));
        Ok(())
    }

    /// Tells whether the text of an element that opens an optional group is next.
    fn is_next(&self, p: &Parser<'_>, element: &'static Element) -> bool {
        match *element {
            Element::Literal(text) => p.at(text),
            Element::Operand(group) if matches!(self.spec.operands[usize::from(group)].arity, Arity::Nested(_)) => {
                p.at("(")
            }
            Element::Operand(_) => at_operand(p),
            Element::Region(_) => p.at("{"),
            Element::Each(items) | Element::Bind(_, items) => self.is_item_next(p, items),
            _ => slot_of(element).is_some_and(|slot| self.spelling(element, slot).is_next(p)),
        }
    }

    fn optional(&mut self, p: &mut Parser<'_>, group: &'static OptionalGroup) -> Result<()> {
        let Some((guard, rest)) = split_guard(group.then) else { return Ok(()) };
        let (is_there, elements) = match *guard {
            Element::Custom(custom) => {
                let before = p.checkpoint();
                self.custom(p, custom)?;
                (p.checkpoint() != before, rest)
            }
            _ => (self.is_next(p, guard), group.then),
        };
        let elements = if is_there { elements } else { group.otherwise };
        if elements.is_empty() {
            return Ok(());
        }
        let outer = std::mem::replace(&mut self.anchor, if is_there != group.inverted { group.anchor } else { &[] });
        self.sequence(p, elements)?;
        self.anchor = outer;
        Ok(())
    }

    fn clauses(&mut self, p: &mut Parser<'_>, clauses: &'static [OilistClause]) -> Result<()> {
        let mut seen = SmallVec::<[usize; 16]>::new();
        let outer = (self.anchor, self.clause);
        while let Some(index) = clauses.iter().position(|clause| p.at(clause.keyword)) {
            let OilistClause { keyword, elements, anchor, required } = clauses[index];
            if seen.contains(&index) {
                let message =
                    format!("`{keyword}` clause can appear at most once in the expansion of the oilist directive");
                return Err(p.error_at(self.state.location.span(p.cx), message).label(p.span(), "it is repeated here"));
            }
            seen.push(index);
            (self.anchor, self.clause) = (if required { &[] } else { anchor }, Some(keyword));
            self.sequence(p, elements)?;
        }
        (self.anchor, self.clause) = outer;
        if p.peek() == TokenKind::BareIdentifier {
            self.after_clauses = Some((p.span(), clauses));
        }
        match clauses.iter().enumerate().find(|(index, clause)| clause.required && !seen.contains(index)) {
            Some((_, clause)) => Err(p.error(format!("expected '{}', a clause that is required", clause.keyword))),
            None => Ok(()),
        }
    }

    #[cold]
    fn suggest_clause(&self, p: &Parser<'_>, error: Diagnostic) -> Diagnostic {
        match self.after_clauses.filter(|&(span, _)| span == p.span()) {
            Some((_, clauses)) => error.suggesting(p.token_text(), clauses.iter().map(|clause| clause.keyword)),
            None => error,
        }
    }
}

/// Returns the element that decides whether a branch is there, and those after it.
#[inline]
fn split_guard(branch: &'static [Element]) -> Option<(&'static Element, &'static [Element])> {
    let at = branch.iter().position(|element| !matches!(element, Element::Space | Element::Newline))?;
    branch[at..].split_first()
}

/// Reads one or more items between commas, or nothing.
#[inline]
fn separated_if<'a>(is_there: bool, p: &mut Parser<'a>, item: impl FnMut(&mut Parser<'a>) -> Result<()>) -> Result<()> {
    if is_there { p.parse_separated(item).map(drop) } else { Ok(()) }
}

#[inline]
fn at_operand(p: &Parser<'_>) -> bool {
    p.peek() == TokenKind::PercentIdentifier
}

fn at_successor(p: &Parser<'_>) -> bool {
    p.peek() == TokenKind::CaretIdentifier
}

/// Returns the items of one group.
#[inline]
fn members<T: Copy>(items: &[(u16, T)], group: u16) -> impl Iterator<Item = T> {
    items.iter().filter(move |item| item.0 == group).map(|item| item.1)
}

/// As [`members`], and also where all groups were read as one list. `sizes` has their sizes, if the op holds those.
fn group_of<T: Copy>(items: &[(u16, T)], group: u16, groups: &[ValueGroup], sizes: &[u32]) -> impl Iterator<Item = T> {
    match items {
        [(ALL, _), ..] => members(&items[group_range(groups, sizes, items.len(), group.into())], ALL),
        _ => members(items, group),
    }
}

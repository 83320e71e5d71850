//! What the names of values and blocks stand for.

use foldhash::HashMap;

use super::survey::LocalName;
use super::{Parser, TokenKind};
use crate::{Block, Diagnostic, Result, Span, Type, Value};

/// A value's name as it was read, such as `%sum` or `%pair#1`. [`Parser::resolve_operand`] gives the value.
#[derive(Clone, Copy, Debug)]
pub struct OperandRef {
    name: Name,
    /// What follows the `#`.
    number: u32,
    span: Span,
}

impl OperandRef {
    /// Returns where it is written.
    pub fn span(self) -> Span {
        self.span
    }

    pub(super) fn has_name_of(self, other: OperandRef) -> bool {
        self.name == other.name
    }
}

/// A place in [`Scopes::bindings`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Name {
    family: Family,
    index: u32,
}

/// Most names are `%12` or `%arg12`, whose numbers index a table with no hashing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Family {
    Numbered,
    Argument,
    Spelled,
}

#[derive(Clone, Copy, Default)]
struct Binding {
    /// The first of `count` consecutive values, while the name is in scope.
    first: Option<Value>,
    count: u32,
    /// The offset of the definition, or of the first use that awaits one.
    offset: u32,
    is_awaited: bool,
}

struct Label {
    block: Block,
    span: Span,
    is_defined: bool,
}

#[derive(Default)]
pub(super) struct Scopes<'a> {
    /// By family.
    bindings: [Vec<Binding>; 3],
    /// The names that are spelled out: those that fit in a word by that, and the others by their text.
    short: HashMap<u64, u32>,
    long: HashMap<&'a [u8], u32>,
    /// The names in scope, the innermost region's last.
    defined: Vec<Name>,
    /// The stand-in for each value that is used and not yet defined, and its first use.
    awaited: HashMap<(Name, u32), (Value, Span)>,
    /// Stand-ins and their values. They are swapped at the end, since an op that is half read may hold one.
    arrived: Vec<(Value, Value)>,
    /// The innermost region's blocks.
    labels: HashMap<&'a [u8], Label>,
}

/// What [`Parser::leave_scope`] restores.
pub(super) struct OuterScope<'a> {
    /// The offset in the text where the inner one starts.
    start: usize,
    defined: usize,
    labels: HashMap<&'a [u8], Label>,
}

impl<'a> Parser<'a> {
    /// Reads `%name` or `%name#1`.
    #[inline]
    pub fn parse_operand(&mut self) -> Result<OperandRef> {
        let mut operand = self.parse_value_name()?;
        if self.kind == TokenKind::HashIdentifier {
            operand.number = decimal(&self.token[1..]).ok_or_else(|| self.error("invalid SSA value result number"))?;
            self.advance();
        }
        Ok(operand)
    }

    /// Reads operands with commas between them. There may be none.
    pub fn parse_operand_list(&mut self) -> Result<Vec<OperandRef>> {
        if self.kind == TokenKind::PercentIdentifier {
            self.parse_separated(Self::parse_operand)
        } else {
            Ok(Vec::new())
        }
    }

    /// Reads the `%name` that a block argument is given.
    pub fn parse_argument_name(&mut self) -> Result<OperandRef> {
        let name = self.parse_value_name()?;
        if self.kind == TokenKind::HashIdentifier {
            return Err(self.error("result number not allowed in argument list"));
        }
        Ok(name)
    }

    #[inline]
    pub(super) fn parse_value_name(&mut self) -> Result<OperandRef> {
        if self.kind != TokenKind::PercentIdentifier {
            return Err(self.error_after_previous("expected SSA operand"));
        }
        let name = self.value_name((self.start(), self.end));
        self.advance();
        Ok(name)
    }

    /// Returns the `%name` that lies between two offsets.
    #[inline]
    pub(super) fn value_name(&mut self, (start, end): (usize, usize)) -> OperandRef {
        let spelling = &self.text.as_bytes()[start + 1..end];
        let number = decimal(spelling).filter(|_| spelling[0] != b'0');
        let room = self.scopes.bindings[Family::Numbered as usize].len().min(self.text.len() / 8);
        let name = match number {
            Some(index) if (index as usize) < room => Name { family: Family::Numbered, index },
            _ => self.place_name(spelling),
        };
        OperandRef { name, number: 0, span: self.span_of(start, end) }
    }

    /// Finds a name's binding, or makes room for it.
    #[inline(never)]
    fn place_name(&mut self, spelling: &'a [u8]) -> Name {
        // The bound keeps the tables in proportion to the text.
        let small = |digits: &[u8]| {
            decimal(digits).filter(|&n| (digits[0] != b'0' || digits.len() == 1) && n as usize <= self.text.len() / 8)
        };
        let name = match spelling {
            [b'0'..=b'9', ..] if let Some(index) = small(spelling) => Name { family: Family::Numbered, index },
            [b'a', b'r', b'g', digits @ ..] if let Some(index) = small(digits) => {
                Name { family: Family::Argument, index }
            }
            _ => {
                let next = (self.scopes.short.len() + self.scopes.long.len()) as u32;
                let index = match spelling.len() {
                    ..=8 => *self.scopes.short.entry(word_of(spelling)).or_insert(next),
                    _ => *self.scopes.long.entry(spelling).or_insert(next),
                };
                Name { family: Family::Spelled, index }
            }
        };
        let table = &mut self.scopes.bindings[name.family as usize];
        if table.len() <= name.index as usize {
            table.resize(name.index as usize + 64, Binding::default());
        }
        name
    }

    /// Returns the value that an operand names, if that is defined already.
    #[inline]
    pub(super) fn defined_value(&mut self, operand: OperandRef) -> Option<Value> {
        let binding = *self.binding(operand.name);
        binding.first.filter(|_| operand.number < binding.count).map(|first| first.later(operand.number))
    }

    /// Returns the value that an operand names, which must have this type. It may be defined later.
    #[inline]
    pub fn resolve_operand(&mut self, operand: OperandRef, ty: Type) -> Result<Value> {
        match self.defined_value(operand) {
            Some(value) if value.ty(self.cx) == ty => Ok(value),
            found => self.resolve_unusual_operand(operand, ty, found).inspect_err(|_| self.ops.is_fault_placed = true),
        }
    }

    fn resolve_unusual_operand(&mut self, operand: OperandRef, ty: Type, found: Option<Value>) -> Result<Value> {
        let binding = *self.binding(operand.name);
        if let Some(survey) = &mut self.survey
            && binding.first.is_some_and(|first| survey.unknown.contains(&first))
        {
            survey.damage.push(operand.span.start);
            return Ok(Value::pending(self.cx, ty));
        }
        let (value, earlier) = match found {
            Some(value) => (value, name_span(binding, operand)),
            None if binding.first.is_some() => {
                return Err(Diagnostic::error(operand.span, "reference to invalid result number"));
            }
            None => {
                *self.binding(operand.name) = Binding { is_awaited: true, offset: operand.span.start, ..binding };
                let awaited = self.scopes.awaited.entry((operand.name, operand.number));
                *awaited.or_insert_with(|| (Value::pending(self.cx, ty), operand.span))
            }
        };
        if value.ty(self.cx) == ty {
            return Ok(value);
        }
        let (name, ty, prior) = (self.spelling(operand.span), ty.display(self.cx), value.ty(self.cx).display(self.cx));
        let message = format!("use of value '{name}' expects different type than prior uses: '{ty}' vs '{prior}'");
        Err(Diagnostic::error(operand.span, message).note(earlier, "prior use here"))
    }

    /// Gives a name to `count` consecutive values.
    #[inline]
    pub(super) fn define(&mut self, name: OperandRef, first: Value, count: u32) -> Result<()> {
        let new = Binding { first: Some(first), count, offset: name.span.start, is_awaited: false };
        let old = std::mem::replace(self.binding(name.name), new);
        self.scopes.defined.push(name.name);
        if old.first.is_some() {
            let message = format!("redefinition of SSA value '{}'", self.spelling(name.span));
            return Err(Diagnostic::error(name.span, message).note(name_span(old, name), "previously defined here"));
        }
        if old.is_awaited { self.end_waits(name, first, count) } else { Ok(()) }
    }

    /// Gives a stand-in to a name whose definition could not be read, unless it is in scope.
    pub(super) fn define_unknown(&mut self, name: OperandRef) {
        let old = *self.binding(name.name);
        if old.first.is_some() {
            return;
        }
        let stand_in = Value::pending(self.cx, Type::NONE);
        *self.binding(name.name) =
            Binding { first: Some(stand_in), count: 0, offset: name.span.start, is_awaited: false };
        self.scopes.defined.push(name.name);
        let survey = self.survey.as_mut().expect("only a survey comes here");
        survey.unknown.insert(stand_in);
        if old.is_awaited {
            let waits = self.scopes.awaited.extract_if(|key, _| key.0 == name.name);
            survey.damage.extend(waits.map(|(_, (_, used))| used.start));
        }
    }

    fn end_waits(&mut self, name: OperandRef, first: Value, count: u32) -> Result<()> {
        for number in 0..count {
            let Some((stand_in, used)) = self.scopes.awaited.remove(&(name.name, number)) else { continue };
            let value = first.later(number);
            if stand_in.ty(self.cx) != value.ty(self.cx) {
                let (ty, prior) = (value.ty(self.cx).display(self.cx), stand_in.ty(self.cx).display(self.cx));
                let message =
                    format!("definition of SSA value '{}#{number}' has type '{ty}'", self.spelling(name.span));
                let note = format!("previously used here with type '{prior}'");
                return Err(Diagnostic::error(name.span, message).note(used, note));
            }
            self.scopes.arrived.push((stand_in, value));
        }
        Ok(())
    }

    /// Refuses a name for a region's entry argument that is in scope, or has been used.
    pub(super) fn check_unused(&mut self, name: OperandRef) -> Result<()> {
        let binding = *self.binding(name.name);
        if binding.first.is_none() && !binding.is_awaited {
            return Ok(());
        }
        let message = format!("region entry argument '{}' is already in use", self.spelling(name.span));
        Err(Diagnostic::error(name.span, message).note(name_span(binding, name), "previously referenced here"))
    }

    /// Reads `^name`. The block may come later in the region.
    pub fn parse_successor(&mut self) -> Result<Block> {
        self.parse_label().map(|label| label.block)
    }

    /// Reads the `^name` that starts a block.
    pub(super) fn parse_block_name(&mut self) -> Result<Block> {
        let span = self.span();
        let label = self.parse_label()?;
        let (block, earlier) = (label.block, std::mem::replace(&mut label.span, span));
        if std::mem::replace(&mut label.is_defined, true) {
            let error = Diagnostic::error(span, format!("redefinition of block '{}'", self.spelling(span)));
            return Err(error.label(earlier, "first defined here"));
        }
        Ok(block)
    }

    fn parse_label(&mut self) -> Result<&mut Label> {
        if self.kind != TokenKind::CaretIdentifier {
            return Err(self.error_after_previous("expected block name"));
        }
        let (span, name) = (self.span(), self.take());
        let new = || Label { block: self.cx.create_block(), span, is_defined: false };
        Ok(self.scopes.labels.entry(name).or_insert_with(new))
    }

    pub(super) fn enter_scope(&mut self) -> OuterScope<'a> {
        let labels = std::mem::take(&mut self.scopes.labels);
        OuterScope { start: self.previous_end, defined: self.scopes.defined.len(), labels }
    }

    pub(super) fn leave_scope(&mut self, outer: OuterScope<'a>) -> Result<()> {
        if self.survey.is_some() {
            self.note_names(&outer);
        }
        let scopes = &mut self.scopes;
        for name in scopes.defined.drain(outer.defined..) {
            scopes.bindings[name.family as usize][name.index as usize].first = None;
        }
        let labels = std::mem::replace(&mut scopes.labels, outer.labels);
        let undefined = labels.values().filter(|label| !label.is_defined).map(|label| label.span);
        self.refuse_each(undefined.collect(), "reference to an undefined block")
    }

    /// Notes the names of the scope that is about to end.
    fn note_names(&mut self, outer: &OuterScope<'a>) {
        let end = if self.at("}") || self.kind == TokenKind::Eof { self.end } else { self.previous_end };
        let (scope, scopes) = (self.span_of(outer.start, end), &self.scopes);
        let survey = self.survey.as_mut().expect("only a survey comes here");
        let values = scopes.defined[outer.defined..].iter().map(|name| {
            let Binding { first, count, offset, .. } = scopes.bindings[name.family as usize][name.index as usize];
            LocalName { offset, scope, values: first.filter(|_| count > 0).map(|first| (first, count)) }
        });
        let labels = scopes.labels.values().filter(|label| label.is_defined);
        let labels = labels.map(|label| LocalName { offset: label.span.start, scope, values: None });
        survey.found.names.extend(values.chain(labels));
        survey.settled = survey.settled.max(end);
    }

    /// Refuses the first of some places, or in a survey all of them.
    fn refuse_each(&mut self, mut places: Vec<Span>, message: &str) -> Result<()> {
        places.sort_unstable();
        places.into_iter().try_for_each(|place| self.tolerate(Diagnostic::error(place, message)))
    }

    /// Puts each value that was used early in place of its stand-in.
    pub(super) fn settle_forward_references(&mut self) -> Result<()> {
        let awaited = self.scopes.awaited.values().map(|&(_, span)| span).collect();
        self.refuse_each(awaited, "use of undeclared SSA value name")?;
        for (stand_in, value) in self.scopes.arrived.drain(..) {
            stand_in.replace_uses(self.cx, value);
        }
        Ok(())
    }

    #[inline]
    fn binding(&mut self, name: Name) -> &mut Binding {
        &mut self.scopes.bindings[name.family as usize][name.index as usize]
    }

    fn spelling(&self, span: Span) -> &'a str {
        &self.text[(span.start - self.base) as usize..(span.end - self.base) as usize]
    }
}

/// Returns where a binding of this name is written.
fn name_span(binding: Binding, name: OperandRef) -> Span {
    Span::new(binding.offset, binding.offset + (name.span.end - name.span.start))
}

/// Packs up to eight bytes, none of which is zero.
#[inline]
fn word_of(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte))
}

#[inline]
fn decimal(digits: &[u8]) -> Option<u32> {
    if digits.is_empty() || digits.len() > 9 {
        return None;
    }
    digits.iter().try_fold(0, |number, digit| digit.is_ascii_digit().then(|| number * 10 + u32::from(digit - b'0')))
}

//! Views of the values that fields hold.

use std::fmt;
use std::ops::Range;

use brogue_support::Span;

use super::Record;
use crate::tablegen::store::{Op, Store, ValueId};

/// A field's value, or a part of one. It displays as TableGen would write it.
#[derive(Clone, Copy, Debug)]
pub enum Value<'a> {
    /// `?`.
    Unset,
    /// A `bit`.
    Bit(bool),
    /// An `int`.
    Int(i64),
    /// A `string` or `code`.
    String(Text<'a>),
    /// A `bits`, lowest bit first.
    Bits(List<'a>),
    /// A `list`.
    List(List<'a>),
    /// A `dag`.
    Dag(Dag<'a>),
    /// A def.
    Record(Record<'a>),
    /// An expression that has no value, because it uses something unset.
    Unresolved(Unresolved<'a>),
}

/// The field in which a value was found, which guides the search for its source.
#[derive(Clone, Copy)]
pub(super) struct Origin<'a> {
    pub record: Record<'a>,
    pub span: Span,
}

#[derive(Clone, Copy)]
struct Handle<'a> {
    origin: Origin<'a>,
    id: ValueId,
}

impl<'a> Handle<'a> {
    fn store(self) -> &'a Store {
        self.origin.record.store()
    }

    fn operands(self) -> &'a [ValueId] {
        self.store().values.operands(self.id)
    }
}

impl fmt::Debug for Handle<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.store().show(self.id))
    }
}

impl<'a> Value<'a> {
    pub(super) fn new(origin: Origin<'a>, id: ValueId) -> Self {
        let handle = Handle { origin, id };
        let values = &handle.store().values;
        match values.op(id) {
            Op::Unset => Value::Unset,
            Op::Bit => Value::Bit(id == ValueId::TRUE),
            Op::Int => Value::Int(values.as_int(id).expect("it is an integer")),
            Op::String | Op::Code => Value::String(Text(handle)),
            Op::Bits => Value::Bits(List(handle)),
            Op::List => Value::List(List(handle)),
            Op::Dag => Value::Dag(Dag(handle)),
            Op::Def => Value::Record(origin.record.records.get(values.get(id).head().record())),
            _ => Value::Unresolved(Unresolved(handle)),
        }
    }

    /// Tells whether this is `?`.
    pub fn is_unset(self) -> bool {
        matches!(self, Value::Unset)
    }

    /// Returns a `bit`, or the number 0 or 1.
    pub fn as_bit(self) -> Option<bool> {
        self.as_int().filter(|number| matches!(number, 0 | 1)).map(|number| number == 1)
    }

    /// Returns an `int`, a `bit`, or `bits` that are all set, as a number.
    pub fn as_int(self) -> Option<i64> {
        match self {
            Value::Int(number) => Some(number),
            Value::Bit(bit) => Some(bit.into()),
            Value::Bits(bits) => bits.iter().rev().try_fold(0, |number, bit| Some((number << 1) | bit.as_int()?)),
            _ => None,
        }
    }

    /// Returns a string.
    pub fn as_str(self) -> Option<&'a str> {
        self.as_text().map(Text::as_str)
    }

    /// Returns a string, in a form that can find its source.
    pub fn as_text(self) -> Option<Text<'a>> {
        if let Value::String(text) = self { Some(text) } else { None }
    }

    /// Returns a def.
    pub fn as_record(self) -> Option<Record<'a>> {
        if let Value::Record(record) = self { Some(record) } else { None }
    }

    /// Returns a list.
    pub fn as_list(self) -> Option<List<'a>> {
        if let Value::List(list) = self { Some(list) } else { None }
    }

    /// Returns a dag.
    pub fn as_dag(self) -> Option<Dag<'a>> {
        if let Value::Dag(dag) = self { Some(dag) } else { None }
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Value::Unset => out.write_str("?"),
            Value::Bit(bit) => u8::from(bit).fmt(out),
            Value::Int(number) => number.fmt(out),
            Value::Record(record) => out.write_str(record.name()),
            Value::String(Text(handle))
            | Value::Bits(List(handle))
            | Value::List(List(handle))
            | Value::Dag(Dag(handle))
            | Value::Unresolved(Unresolved(handle)) => handle.store().show(handle.id).fmt(out),
        }
    }
}

/// A string that can find where its parts were written.
#[derive(Clone, Copy, Debug)]
pub struct Text<'a>(Handle<'a>);

impl<'a> Text<'a> {
    /// Returns the string.
    pub fn as_str(self) -> &'a str {
        self.0.store().values.text(self.0.id)
    }

    /// Returns where the string was written, or for a computed one the expression that set its field.
    pub fn span(self) -> Span {
        let whole = 0..self.as_str().len();
        self.0.origin.find_literal(self.as_str(), whole).unwrap_or(self.0.origin.span)
    }

    /// Returns where a range of the string's bytes was written, through template arguments, pastes and joins.
    ///
    /// This may search every literal of every file, so call it when there is something to report.
    pub fn span_of(self, range: Range<usize>) -> Span {
        let (origin, text) = (self.0.origin, self.as_str());
        let first = range.start..text.len().min(range.start + 1);
        origin.find_literal(text, range).or_else(|| origin.find_literal(text, first)).unwrap_or(origin.span)
    }
}

/// The elements of a list, or the bits of a `bits`.
#[derive(Clone, Copy, Debug)]
pub struct List<'a>(Handle<'a>);

impl<'a> List<'a> {
    /// Returns the number of elements.
    pub fn len(self) -> usize {
        self.0.operands().len()
    }

    /// Tells whether there are no elements.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// Returns an element.
    pub fn get(self, index: usize) -> Option<Value<'a>> {
        Some(Value::new(self.0.origin, *self.0.operands().get(index)?))
    }

    /// Returns the elements.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Value<'a>> + ExactSizeIterator + Clone {
        self.0.operands().iter().map(move |&id| Value::new(self.0.origin, id))
    }

    /// Returns the elements that are defs.
    pub fn records(self) -> impl DoubleEndedIterator<Item = Record<'a>> + Clone {
        self.iter().filter_map(Value::as_record)
    }

    /// Returns the elements that are strings.
    pub fn strings(self) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
        self.iter().filter_map(Value::as_str)
    }
}

/// A value such as `(ins I32:$lhs, I32:$rhs)`.
#[derive(Clone, Copy, Debug)]
pub struct Dag<'a>(Handle<'a>);

impl<'a> Dag<'a> {
    /// Returns the operator, such as `ins`.
    pub fn operator(self) -> Value<'a> {
        Value::new(self.0.origin, self.0.operands()[0])
    }

    /// Returns the operator's name, with no `$`.
    pub fn name(self) -> Option<&'a str> {
        self.0.store().values.as_str(self.0.operands()[1])
    }

    /// Returns the arguments.
    pub fn arguments(self) -> impl DoubleEndedIterator<Item = Argument<'a>> + ExactSizeIterator + Clone {
        (1..self.0.operands().len() / 2).map(move |position| Argument { dag: self.0, position })
    }
}

/// An argument of a dag, such as `I32:$lhs`.
#[derive(Clone, Copy, Debug)]
pub struct Argument<'a> {
    dag: Handle<'a>,
    position: usize,
}

impl<'a> Argument<'a> {
    /// Returns the value.
    pub fn value(self) -> Value<'a> {
        Value::new(self.dag.origin, self.dag.operands()[self.position * 2])
    }

    /// Returns the name, with no `$`.
    pub fn name(self) -> Option<&'a str> {
        self.dag.store().values.as_str(self.dag.operands()[self.position * 2 + 1])
    }

    /// Returns where the value and name were written, through template arguments and `!con`.
    pub fn span(self) -> Span {
        self.find().unwrap_or(self.dag.origin.span)
    }

    /// Returns where the `$name` was written, or [`Argument::span`] if that is not known.
    pub fn name_span(self) -> Span {
        match (self.find(), self.name()) {
            (Some(span), Some(name)) => Span::new(span.end - name.len() as u32 - 1, span.end),
            (span, _) => span.unwrap_or(self.dag.origin.span),
        }
    }

    fn find(self) -> Option<Span> {
        self.dag.origin.find_argument(self.dag.operands(), self.position)
    }
}

/// An expression that could not be evaluated, as in the encoding `let Inst{3-0} = register;`.
#[derive(Clone, Copy, Debug)]
pub struct Unresolved<'a>(Handle<'a>);

impl<'a> Unresolved<'a> {
    /// Returns the name, if this is just a variable.
    pub fn as_variable(self) -> Option<&'a str> {
        let values = &self.0.store().values;
        Some(values.text(values.as_variable(self.0.id)?))
    }

    /// Returns the whole value and the bit's number, if this is one bit of a value.
    pub fn as_bit_of(self) -> Option<(Value<'a>, u32)> {
        let head = self.0.store().values.get(self.0.id).head();
        (head.op == Op::BitOf).then(|| (Value::new(self.0.origin, self.0.operands()[0]), head.data))
    }
}

//! The `custom` directives that MLIR itself supplies.

use brogue_spec::Directive;

use crate::hooks::{ParseCustom, PrintCustom};
use crate::{Attribute, OperandRef, ParseArgument, Parser, PrintArgument, Printer, Result, TokenKind, Type, Value};

pub(crate) fn hooks(directive: Directive) -> (ParseCustom, PrintCustom) {
    macro_rules! between {
        ($open:literal, $close:literal) => {
            (|p, all| parse_indices(p, [$open, $close], all), |p, all| print_indices(p, [$open, $close], all))
        };
    }
    match directive {
        Directive::DynamicIndexList('(') => between!("(", ")"),
        Directive::DynamicIndexList('{') => between!("{", "}"),
        Directive::DynamicIndexList('<') => between!("<", ">"),
        Directive::DynamicIndexList(_) => between!("[", "]"),
        Directive::DimensionList => (parse_dimensions, print_dimensions),
    }
}

impl Parser<'_> {
    /// Reads `[%a, 4]`. It returns the values, and a number for each item, which for a value is [`Type::DYNAMIC`].
    pub fn parse_index_list(&mut self) -> Result<(Vec<OperandRef>, Vec<i64>)> {
        self.parse_index_list_between("[", "]")
    }

    /// As [`Parser::parse_index_list`], with other brackets.
    pub fn parse_index_list_between(&mut self, open: &str, close: &str) -> Result<(Vec<OperandRef>, Vec<i64>)> {
        let mut values = Vec::new();
        let numbers = self.parse_delimited(open, close, |p| parse_index(p, &mut values, None))?;
        Ok((values, numbers))
    }
}

impl Printer<'_> {
    /// Prints what [`Parser::parse_index_list`] reads.
    pub fn print_index_list(&mut self, values: &[Value], numbers: &[i64]) {
        self.print_index_list_between("[", "]", values, numbers);
    }

    /// As [`Printer::print_index_list`], with other brackets.
    pub fn print_index_list_between(&mut self, open: &str, close: &str, values: &[Value], numbers: &[i64]) {
        print_list(self, [open, close], (values, numbers), &[], false);
    }
}

fn parse_index(p: &mut Parser<'_>, values: &mut Vec<OperandRef>, types: Option<&mut Vec<Type>>) -> Result<i64> {
    if p.peek() != TokenKind::PercentIdentifier {
        return if p.at_number() { p.parse_integer() } else { Err(p.error("expected SSA value or integer")) };
    }
    values.push(p.parse_operand()?);
    if let Some(types) = types {
        p.expect(":")?;
        types.push(p.parse_type()?);
    }
    Ok(Type::DYNAMIC)
}

fn parse_indices(p: &mut Parser<'_>, [open, close]: [&str; 2], all: &mut [ParseArgument]) -> Result<()> {
    let [ParseArgument::Operands(values), ParseArgument::Slot(numbers), rest @ ..] = all else {
        crate::typed::wrong_arguments()
    };
    let (mut scalable, mut types, mut flags) = (None, None, Vec::new());
    for argument in rest {
        match argument {
            ParseArgument::Slot(slot) => scalable = Some(slot),
            ParseArgument::Types(list) => types = Some(list),
            _ => crate::typed::wrong_arguments(),
        }
    }
    let items = p.parse_delimited(open, close, |p| {
        let is_scalable = p.eat("[");
        flags.push(is_scalable.into());
        let number = parse_index(p, values, types.as_deref_mut())?;
        if is_scalable { p.expect("]").map(|()| number) } else { Ok(number) }
    })?;
    *numbers = Some(p.cx.dense_array(Type::I64, &items));
    match scalable {
        Some(slot) => *slot = Some(p.cx.dense_array(Type::I1, &flags)),
        None if flags.contains(&1) => return Err(p.error_after_previous("no index of this list can be scalable")),
        None => {}
    }
    Ok(())
}

fn print_indices(p: &mut Printer<'_>, brackets: [&str; 2], all: &[PrintArgument<'_>]) {
    let [PrintArgument::Operands(values), PrintArgument::Slot(numbers), rest @ ..] = all else {
        crate::typed::wrong_arguments()
    };
    let cx = p.cx;
    let items = |slot: Option<Attribute>| slot.and_then(|array| array.as_dense_i64s(cx)).unwrap_or_default();
    let flags = if let Some(&PrintArgument::Slot(flags)) = rest.first() { items(flags) } else { &[] };
    print_list(p, brackets, (values, items(*numbers)), flags, matches!(rest.last(), Some(PrintArgument::Types(_))));
}

fn print_list(
    p: &mut Printer<'_>,
    [open, close]: [&str; 2],
    (values, numbers): (&[Value], &[i64]),
    scalable: &[i64],
    is_typed: bool,
) {
    let mut values = values.iter();
    p.write(open);
    p.print_separated(numbers.iter().enumerate(), |p, (at, &number)| {
        let is_scalable = scalable.get(at) == Some(&1);
        p.write(if is_scalable { "[" } else { "" });
        match if number == Type::DYNAMIC { values.next() } else { None } {
            Some(&value) => {
                p.print_value(value);
                if is_typed {
                    p.write(" : ");
                    p.print_type(value.ty(p.cx));
                }
            }
            None => p.print_integer(number),
        }
        p.write(if is_scalable { "]" } else { "" });
    });
    p.write(close);
}

fn parse_dimensions(p: &mut Parser<'_>, all: &mut [ParseArgument]) -> Result<()> {
    let [ParseArgument::Slot(slot)] = all else { crate::typed::wrong_arguments() };
    let sizes = if p.eat("[") { p.expect("]").map(|()| Vec::new())? } else { p.parse_bare_dimensions()? };
    *slot = Some(p.cx.dense_array(Type::I64, &sizes));
    Ok(())
}

fn print_dimensions(p: &mut Printer<'_>, all: &[PrintArgument<'_>]) {
    let [PrintArgument::Slot(slot)] = all else { crate::typed::wrong_arguments() };
    let sizes = slot.and_then(|array| array.as_dense_i64s(p.cx)).unwrap_or_default();
    p.write(if sizes.is_empty() { "[]" } else { "" });
    for (at, &size) in sizes.iter().enumerate() {
        p.write(if at > 0 { "x" } else { "" });
        if size == Type::DYNAMIC { p.write("?") } else { p.print_integer(size) }
    }
}

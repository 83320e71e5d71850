//! Reads and prints what follows a function's name.

use crate::{Argument, Attribute, Context, Op, OpState, Parser, Printer, RegionStyle, Result, TokenKind, Type, Value};

/// What follows a function's name.
#[derive(Debug, Default)]
pub struct WrittenSignature {
    /// The types of the arguments.
    pub inputs: Vec<Type>,
    /// The types of the results.
    pub results: Vec<Type>,
    /// Whether the arguments end in `...`.
    pub variadic: bool,
    has_arrow: bool,
    /// Empty where the text names none.
    arguments: Vec<Argument>,
    input_attributes: Dictionaries,
    result_attributes: Dictionaries,
}

/// The dictionaries that are not empty, each with its position.
type Dictionaries = Vec<(usize, Attribute)>;

/// Reads `(%a: T {attributes}, ...) -> (T {attributes})`. Either all arguments have names, or none has.
pub fn parse_signature(p: &mut Parser<'_>, allow_variadic: bool) -> Result<WrittenSignature> {
    let mut signature = WrittenSignature::default();
    p.parse_delimited("(", ")", |p| {
        if signature.variadic {
            return Err(p.error("variadic arguments must be in the end of the argument list"));
        }
        signature.variadic = allow_variadic && p.eat("...");
        if signature.variadic { Ok(()) } else { signature.parse_input(p) }
    })?;
    signature.has_arrow = p.eat("->");
    if !signature.has_arrow {
        return Ok(signature);
    }
    if !p.at("(") {
        signature.results.push(p.parse_type()?);
        return Ok(signature);
    }
    p.parse_delimited("(", ")", |p| parse_typed(p, &mut signature.results, &mut signature.result_attributes))?;
    Ok(signature)
}

impl WrittenSignature {
    /// Sets `arg_attrs` and `res_attrs`, each only if it would say something.
    pub fn store_attributes(&self, cx: &mut Context, state: &mut OpState) {
        for (name, count, given) in [
            ("arg_attrs", self.inputs.len(), &self.input_attributes),
            ("res_attrs", self.results.len(), &self.result_attributes),
        ] {
            if !given.is_empty() {
                let mut all = vec![cx.dictionary([]); count];
                given.iter().for_each(|&(position, dictionary)| all[position] = dictionary);
                let all = cx.array_attr(&all);
                state.set_attribute(cx, name, all);
            }
        }
    }

    /// Tells whether the text was a function type, but for attributes: it had an arrow, and no names.
    pub fn is_plain_type(&self) -> bool {
        self.has_arrow && self.arguments.is_empty()
    }

    /// Reads the body, if there is one, and adds the op's region.
    pub fn parse_body(&self, p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
        let (start, has_body) = (p.span(), p.at("{"));
        let body = if has_body { p.parse_region(&self.arguments)? } else { p.cx.create_region() };
        if has_body && body.is_empty(p.cx) {
            return Err(p.error_at(start, "expected non-empty function body"));
        }
        state.regions.push(body);
        Ok(())
    }

    fn parse_input(&mut self, p: &mut Parser<'_>) -> Result<()> {
        let is_named = p.peek() == TokenKind::PercentIdentifier;
        if !self.inputs.is_empty() && is_named == self.arguments.is_empty() {
            return Err(p.error(if is_named {
                "expected type instead of SSA identifier"
            } else {
                "expected SSA identifier"
            }));
        }
        let name = if is_named { Some(p.parse_argument_name()?) } else { None };
        if is_named {
            p.expect(":")?;
        }
        let ty = parse_typed(p, &mut self.inputs, &mut self.input_attributes)?;
        let location = p.parse_optional_location()?;
        self.arguments.extend(name.map(|name| Argument::new(name, ty, location)));
        Ok(())
    }
}

fn parse_typed(p: &mut Parser<'_>, types: &mut Vec<Type>, dictionaries: &mut Dictionaries) -> Result<Type> {
    let ty = p.parse_type()?;
    let entries = if p.at("{") { p.parse_dictionary()? } else { Vec::new() };
    if !entries.is_empty() {
        dictionaries.push((types.len(), p.cx.dictionary(entries)));
    }
    types.push(ty);
    Ok(ty)
}

/// Prints what [`parse_signature`] reads. The arguments have names if the op has a body.
pub fn print_signature(p: &mut Printer<'_>, op: Op, inputs: &[Type], variadic: bool, results: &[Type]) {
    let cx = p.cx;
    let arguments: &[Value] = op.regions(cx).first().map_or(&[], |body| body.arguments(cx));
    let (input_attributes, result_attributes) = (dictionaries(cx, op, "arg_attrs"), dictionaries(cx, op, "res_attrs"));
    let entries = |all: Option<&[Attribute]>, at: usize| all?.get(at)?.as_dictionary(cx).filter(|all| !all.is_empty());
    let print_typed = |p: &mut Printer<'_>, ty: Type, all, at| {
        p.print_type(ty);
        if let Some(entries) = entries(all, at) {
            p.write(" ");
            p.print_dictionary(entries);
        }
    };
    p.write("(");
    p.print_separated(inputs.iter().enumerate(), |p, (at, &ty)| {
        let Some(&argument) = arguments.get(at) else { return print_typed(p, ty, input_attributes, at) };
        p.print_value(argument);
        p.write(": ");
        print_typed(p, ty, input_attributes, at);
        p.print_argument_location(argument);
    });
    if variadic {
        p.write(if inputs.is_empty() { "..." } else { ", ..." });
    }
    p.write(")");
    match *results {
        [] => {}
        [ty] if ty.as_function(cx).is_none() && entries(result_attributes, 0).is_none() => {
            p.write(" -> ");
            p.print_type(ty);
        }
        _ => {
            p.write(" -> (");
            p.print_separated(results.iter().enumerate(), |p, (at, &ty)| print_typed(p, ty, result_attributes, at));
            p.write(")");
        }
    }
}

/// Prints a space and the body, if there is one.
pub fn print_body(p: &mut Printer<'_>, op: Op) {
    if let Some(&body) = op.regions(p.cx).first().filter(|body| !body.is_empty(p.cx)) {
        p.write(" ");
        p.print_region(body, RegionStyle::WITHOUT_ARGUMENTS);
    }
}

pub(super) fn dictionaries<'c>(cx: &'c Context, op: Op, name: &str) -> Option<&'c [Attribute]> {
    op.attribute(cx, name)?.as_array(cx)
}

//! Reads, checks and prints the types that hold other types.

use brogue::{Attribute, Context, Identifier, Parser, Printer, Result, TokenKind, Type};

use super::types::{Shape, is_compatible_type};
use super::{ArrayType, ArrayTypeHooks, FunctionType, FunctionTypeHooks, StructType, StructTypeHooks};
use super::{TargetExtType, TargetExtTypeHooks};

/// Reads a type within one of the dialect's, where `!llvm.` may be left out.
pub(super) fn parse_nested(p: &mut Parser<'_>) -> Result<Type> {
    if p.at_type() {
        return p.nested(Parser::parse_type);
    }
    if p.peek() != TokenKind::BareIdentifier {
        return Err(p.error("expected valid keyword"));
    }
    p.nested(|p| p.parse_type_body("llvm"))
}

pub(super) fn print_nested(p: &mut Printer<'_>, ty: Type) {
    // MLIR keeps the prefix on its floats, and on whatever holds a type that LLVM IR lacks.
    if ty.as_def(p.cx).is_some() && Shape::of(p.cx, ty) != Shape::Float && is_compatible_type(p.cx, ty) {
        p.print_type_body(ty);
    } else {
        p.print_type(ty);
    }
}

/// Checks that `ty`, in the given `role`, has none of the `forbidden` shapes.
fn check_part(cx: &Context, ty: Type, role: &str, forbidden: &[Shape]) -> Result<(), String> {
    if forbidden.contains(&Shape::of(cx, ty)) {
        return Err(format!("invalid {role} type: '{}'", ty.display(cx)));
    }
    Ok(())
}

const NOT_MEMBERS: &[Shape] = &[Shape::Void, Shape::Label, Shape::Metadata, Shape::Function, Shape::Token];

impl ArrayTypeHooks for ArrayType {
    fn verify(&self, cx: &Context) -> Result<(), String> {
        check_part(cx, self.element_type, "array element", NOT_MEMBERS)
    }
}

impl FunctionTypeHooks for FunctionType {
    fn verify(&self, cx: &Context) -> Result<(), String> {
        check_part(cx, self.return_type, "function result", &[Shape::Function, Shape::Label, Shape::Metadata])?;
        self.params.iter().try_for_each(|&ty| check_part(cx, ty, "function argument", &[Shape::Void, Shape::Function]))
    }

    fn parse_syntax(p: &mut Parser<'_>) -> Result<Self> {
        p.expect("<")?;
        let mut signature = Self { return_type: parse_nested(p)?, params: Vec::new(), var_arg: false };
        p.expect("(")?;
        let mut has_more = !p.at(")");
        while has_more {
            signature.var_arg = p.eat("...");
            if signature.var_arg {
                break;
            }
            signature.params.push(parse_nested(p)?);
            has_more = p.eat(",");
        }
        p.expect(")")?;
        p.expect(">")?;
        Ok(signature)
    }

    fn print_syntax(&self, p: &mut Printer<'_>) {
        p.write("<");
        print_nested(p, self.return_type);
        p.write(" (");
        p.print_separated(&self.params, |p, &ty| print_nested(p, ty));
        if self.var_arg {
            p.write(if self.params.is_empty() { "..." } else { ", ..." });
        }
        p.write(")>");
    }
}

impl StructTypeHooks for StructType {
    fn parse_syntax(p: &mut Parser<'_>) -> Result<Self> {
        p.expect("<")?;
        let parsed = match p.peek() {
            TokenKind::String => p.parse_string().and_then(|name| parse_identified(p, name))?,
            _ if p.at("opaque") => return Err(p.error("only identified structs can be opaque")),
            _ => parse_fields(p)?,
        };
        p.expect(">")?;
        Ok(parsed)
    }

    fn print_syntax(&self, p: &mut Printer<'_>) {
        p.write("<");
        match self.name {
            Some(name) => print_identified(p, name),
            None => print_fields(p, self),
        }
        p.write(">");
    }
}

/// Reads what follows a struct's name, and records it as the body.
fn parse_identified(p: &mut Parser<'_>, name: Identifier) -> Result<StructType> {
    let identified = StructType { name: Some(name), fields: Vec::new(), packed: false };
    let ty = identified.intern(p.cx);
    match (p.at(">"), p.is_inside(ty)) {
        (true, true) => return Ok(identified),
        (true, false) => return Err(p.error("struct without a body only allowed in a recursive struct")),
        (false, true) => return Err(p.error("identifier already used for an enclosing struct")),
        (false, false) => p.expect(",")?,
    }
    let span = p.span();
    let (body, conflict) = if p.eat("opaque") {
        (Attribute::UNIT, "redeclaring defined struct as opaque")
    } else {
        let literal = p.inside(ty, parse_fields)?.intern(p.cx);
        (p.cx.type_attr(literal), "identified type already used with a different body")
    };
    if ty.body(p.cx).is_some_and(|earlier| earlier != body) {
        return Err(p.error_at(span, conflict));
    }
    ty.set_body(p.cx, body);
    Ok(identified)
}

fn print_identified(p: &mut Printer<'_>, name: Identifier) {
    let cx = p.cx;
    p.print_string(name.text(cx));
    let Some(ty) = p.current_type().filter(|&ty| !p.is_inside(ty)) else { return };
    p.write(", ");
    match ty.body(cx).and_then(|body| StructType::get(cx, body.as_type(cx)?)) {
        Some(literal) => p.inside(ty, |p| print_fields(p, &literal)),
        None => p.write("opaque"),
    }
}

fn parse_fields(p: &mut Parser<'_>) -> Result<StructType> {
    let packed = p.eat("packed");
    let fields = p.parse_delimited("(", ")", |p| {
        let (span, ty) = (p.span(), parse_nested(p)?);
        check_part(p.cx, ty, "LLVM structure element", NOT_MEMBERS).map_err(|message| p.error_at(span, message))?;
        Ok(ty)
    })?;
    Ok(StructType { name: None, fields, packed })
}

fn print_fields(p: &mut Printer<'_>, literal: &StructType) {
    p.write(if literal.packed { "packed (" } else { "(" });
    p.print_separated(&literal.fields, |p, &ty| print_nested(p, ty));
    p.write(")");
}

impl TargetExtTypeHooks for TargetExtType {
    fn parse_syntax(p: &mut Parser<'_>) -> Result<Self> {
        p.expect("<")?;
        let mut parsed = Self { name: p.parse_string()?, type_params: Vec::new(), int_params: Vec::new() };
        while p.eat(",") {
            if p.at_number() {
                parsed.int_params.push(p.parse_integer()?);
            } else if parsed.int_params.is_empty() {
                parsed.type_params.push(parse_nested(p)?);
            } else {
                let error = p.error("failed to parse parameter list for target extension type");
                return Err(error.help("types come before integers"));
            }
        }
        p.expect(">")?;
        Ok(parsed)
    }

    fn print_syntax(&self, p: &mut Printer<'_>) {
        p.write("<");
        p.print_string(self.name.text(p.cx));
        for &ty in &self.type_params {
            p.write(", ");
            p.print_type(ty);
        }
        for number in &self.int_params {
            write!(p, ", {number}");
        }
        p.write(">");
    }
}

//! Spells formats, constants and representations for a reader.

use brogue_spec::{Constant, Repr, Signedness};

const WIDTH: usize = 100;

/// Returns a name and its format, with a line for each clause of an `oilist`.
pub(super) fn lay_out(name: &str, format: &str) -> String {
    let (mut lines, mut depth, mut list_depth) = (vec![name.to_owned()], 0, None);
    let mut list_has_ended = false;
    for word in format.split_whitespace() {
        let line = lines.last_mut().expect("there is a first line");
        let opens_list = word.starts_with("oilist");
        if word == "|" {
            lines.push(if name.is_empty() { "|" } else { "       |" }.to_owned());
        } else if opens_list || std::mem::take(&mut list_has_ended) {
            lines.push(format!("  {word}"));
        } else if line.len() + word.len() >= WIDTH {
            lines.push(format!("{}{word}", if list_depth.is_some() { "           " } else { "  " }));
        } else {
            line.extend([if line.is_empty() { "" } else { " " }, word]);
        }
        if opens_list {
            list_depth = Some(depth);
        }
        // Brackets in backticks are literals.
        for mark in word.split('`').step_by(2).flat_map(str::chars) {
            depth += i64::from(mark == '(') - i64::from(mark == ')');
            if mark == ')' && list_depth == Some(depth) {
                (list_depth, list_has_ended) = (None, true);
            }
        }
    }
    lines.join("\n")
}

pub(super) fn constant(constant: Constant) -> String {
    match constant {
        Constant::Text(text) | Constant::Def(text, []) => text.to_owned(),
        Constant::Def(name, parameters) => {
            format!("{name}<{}>", Vec::from_iter(parameters.iter().map(|&each| self::constant(each))).join(", "))
        }
    }
}

/// Returns the case that a constant stands for, if the slot holds an enum.
pub(super) fn case_of(constant: Constant, repr: &Repr) -> Option<&'static str> {
    let (Repr::Enum(spec) | Repr::BareEnum(spec) | Repr::EnumDef(_, spec)) = *repr else { return None };
    let (Constant::Text(text) | Constant::Def(_, &[Constant::Text(text)])) = constant else { return None };
    let value: u64 = text.split(' ').next()?.parse().ok()?;
    spec.cases.iter().find(|case| case.1 == value).map(|case| case.0)
}

/// Returns words for what a slot holds, where its constraint has none.
pub(super) fn describe(repr: &Repr) -> String {
    match *repr {
        Repr::Attribute | Repr::Typed(_) => "attribute".to_owned(),
        Repr::Unit | Repr::UnitProperty => "flag".to_owned(),
        Repr::Bool => "bool".to_owned(),
        Repr::Integer(width, Signedness::Unsigned) => format!("{width}-bit unsigned integer"),
        Repr::Integer(width, _) => format!("{width}-bit integer"),
        Repr::Index => "index".to_owned(),
        Repr::Float(width) => format!("{width}-bit float"),
        Repr::String => "string".to_owned(),
        Repr::SymbolName | Repr::FlatSymbolRef => "symbol".to_owned(),
        Repr::AffineMap => "affine map".to_owned(),
        Repr::Type => "type".to_owned(),
        Repr::TypeDef(name) | Repr::AttrDef(name) | Repr::EnumDef(name, _) => format!("`{name}`"),
        Repr::Enum(spec) | Repr::BareEnum(spec) if !spec.summary.is_empty() => spec.summary.to_owned(),
        Repr::Enum(_) | Repr::BareEnum(_) => "enum".to_owned(),
        Repr::DenseArray(item) | Repr::Array(item) | Repr::List(item) | Repr::BracketedList(item) => {
            format!("list of {}", describe(item))
        }
        Repr::Maybe(item, _) => format!("{}, or none", describe(item)),
    }
}

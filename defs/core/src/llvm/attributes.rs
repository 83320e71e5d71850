//! The syntax and checks of attributes, those of metadata and debug information among them.

use brogue::{AttrKind, Attribute, Context, Enum, Parser, Printer, Result, TokenKind, Type};

use super::syntax::parse_case;
use super::{
    AliasScopeAttr, AliasScopeAttrHooks, CgProfileEntryAttr, ConstantRangeAttr, ConstantRangeAttrHooks,
    DiExpressionElemAttr, DiExpressionElemAttrHooks, DwarfEncoding, DwarfOperation, ModuleFlagAttr,
    ModuleFlagAttrHooks, ProfileSummaryAttr, TargetFeaturesAttr, TargetFeaturesAttrHooks, TbaaMemberAttr,
};

/// Tells whether `attribute` is an instance of the definition with this name.
pub(super) fn is_instance(cx: &Context, attribute: Attribute, name: &str) -> bool {
    attribute.as_def(cx).is_some_and(|(def, _)| def.name(cx) == name)
}

impl ConstantRangeAttrHooks for ConstantRangeAttr {
    fn parse_syntax(p: &mut Parser<'_>) -> Result<Self> {
        p.expect("<")?;
        let (span, ty) = (p.span(), p.parse_type()?);
        let (width, _) = ty.as_integer(p.cx).ok_or_else(|| p.error_at(span, "invalid kind of type specified"))?;
        let ty = p.cx.integer_type(width);
        let mut bound = || {
            p.expect(",")?;
            let (span, bound) = (p.span(), p.parse_attribute_of_type(ty)?);
            if bound.ty(p.cx) == Some(ty) && is_integer(p.cx, bound) {
                return Ok(bound);
            }
            Err(p.error_at(span, "expected integer value"))
        };
        let range = Self { lower: bound()?, upper: bound()? };
        p.expect(">")?;
        Ok(range)
    }

    fn print_syntax(&self, p: &mut Printer<'_>) {
        p.write("<");
        p.print_type(self.lower.ty(p.cx).unwrap_or(Type::I64));
        for bound in [self.lower, self.upper] {
            p.write(", ");
            match bound.as_bool(p.cx) {
                Some(bit) => p.print_integer(-i8::from(bit)),
                None => p.print_attribute_without_type(bound),
            }
        }
        p.write(">");
    }
}

pub(super) fn is_integer(cx: &Context, attribute: Attribute) -> bool {
    matches!(attribute.kind(cx), AttrKind::Integer(..) | AttrKind::WideInteger(..))
}

impl TargetFeaturesAttrHooks for TargetFeaturesAttr {
    fn verify(&self, cx: &Context) -> Result<(), String> {
        self.features.iter().try_for_each(|feature| match &**feature.text(cx) {
            [] => Err("target features can not be null or empty".to_owned()),
            [b'+' | b'-', name @ ..] if name.contains(&b',') => Err("target features can not contain ','".to_owned()),
            [b'+' | b'-', ..] => Ok(()),
            _ => Err("target features must start with '+' or '-'".to_owned()),
        })
    }
}

impl ModuleFlagAttrHooks for ModuleFlagAttr {
    fn verify(&self, cx: &Context) -> Result<(), String> {
        let (key, value) = (self.key.text(cx), self.value);
        let is_entry = |&entry: &Attribute| is_instance(cx, entry, CgProfileEntryAttr::NAME);
        match &**key {
            b"CG Profile" if value.as_array(cx).is_some_and(|entries| entries.iter().all(is_entry)) => Ok(()),
            b"CG Profile" => Err("'CG Profile' key expects an array of '#llvm.cgprofile_entry'".to_owned()),
            b"ProfileSummary" if is_instance(cx, value, ProfileSummaryAttr::NAME) => Ok(()),
            b"ProfileSummary" => Err("'ProfileSummary' key expects a '#llvm.profile_summary' attribute".to_owned()),
            _ if is_integer(cx, value) || value.as_string(cx).is_some() => Ok(()),
            _ => Err(format!("only integer and string values are currently supported for unknown key '\"{key}\"'")),
        }
    }
}

impl AliasScopeAttrHooks for AliasScopeAttr {
    fn verify(&self, cx: &Context) -> Result<(), String> {
        match self.id.kind(cx) {
            AttrKind::String(..) | AttrKind::Distinct(..) => Ok(()),
            // MLIR's spelling, on which its tests depend.
            _ => Err("id of an alias scope must be a StringAttr or a DistrinctAttr".to_owned()),
        }
    }
}

/// Reads `{<#int, 0>, <#float, 4>}`.
pub(super) fn parse_tbaa_members(p: &mut Parser<'_>) -> Result<Attribute> {
    p.expect("{")?;
    let members = p.parse_separated(|p| p.parse_stripped_attribute(TbaaMemberAttr::NAME))?;
    p.expect("}")?;
    Ok(p.cx.array_attr(&members))
}

pub(super) fn print_tbaa_members(p: &mut Printer<'_>, members: &[Attribute]) {
    p.write("{");
    p.print_separated(members, |p, &member| p.print_stripped_attribute(member));
    p.write("}");
}

impl DiExpressionElemAttrHooks for DiExpressionElemAttr {
    fn parse_syntax(p: &mut Parser<'_>) -> Result<Self> {
        let opcode = parse_case(p)
            .ok_or_else(|| p.error(format!("invalid debug info operation encoding name: {}", p.token_text())))?;
        let mut arguments = Vec::new();
        if p.eat("(") {
            arguments = p.parse_separated(|p| parse_expression_argument(p, opcode))?;
            p.expect(")")?;
        }
        Ok(Self { opcode, arguments })
    }

    fn print_syntax(&self, p: &mut Printer<'_>) {
        write!(p, "{}", self.opcode);
        if self.arguments.is_empty() {
            return;
        }
        p.write("(");
        p.print_separated(self.arguments.iter().enumerate(), |p, (index, &argument)| match DwarfEncoding::from_number(
            argument,
        )
        .filter(|_| index > 0 && self.opcode == DwarfOperation::LlvmConvert)
        {
            Some(encoding) => write!(p, "{encoding}"),
            None => p.print_integer(argument),
        });
        p.write(")");
    }
}

fn parse_expression_argument(p: &mut Parser<'_>, opcode: DwarfOperation) -> Result<u64> {
    if opcode == DwarfOperation::LlvmConvert && p.peek() == TokenKind::BareIdentifier {
        return parse_case(p)
            .map(DwarfEncoding::number)
            .ok_or_else(|| p.error(format!("encountered unknown attribute encoding \"{}\"", p.token_text())));
    }
    // Operations such as `DW_OP_consts` take a signed number, which is held as its bits.
    if p.at("-") { p.parse_integer().map(i64::cast_unsigned) } else { p.parse_integer() }
}

//! The words of `map_clauses(...)` and the modifiers of `schedule(...)`.

use brogue::{Attribute, Parser, Printer, Result};

use crate::omp::{MapType, MapTypeAttr, ScheduleModifier, ScheduleModifierAttr};

/// In the order of printing. A word with two flags comes before the words for each.
const MAP_WORDS: &[(&str, MapType)] = &[
    ("always", MapType::ALWAYS),
    ("implicit", MapType::IMPLICIT),
    ("ompx_hold", MapType::OMPX_HOLD),
    ("close", MapType::CLOSE),
    ("present", MapType::PRESENT),
    ("tofrom", MapType::TO.union(MapType::FROM)),
    ("from", MapType::FROM),
    ("to", MapType::TO),
    ("delete", MapType::DELETE),
    ("return_param", MapType::RETURN_PARAM),
    ("storage", MapType::STORAGE),
    ("private", MapType::PRIVATE),
    ("literal", MapType::LITERAL),
    ("attach", MapType::ATTACH),
    ("attach_always", MapType::ATTACH_ALWAYS),
    ("attach_none", MapType::ATTACH_NONE),
    ("attach_auto", MapType::ATTACH_AUTO),
    ("ref_ptr", MapType::REF_PTR),
    ("ref_ptee", MapType::REF_PTEE),
    ("ref_ptr_ptee", MapType::REF_PTR_PTEE),
    ("is_device_ptr", MapType::IS_DEVICE_PTR),
];

/// Today's word for no flags, and that of older MLIR.
const EMPTY_MAP_WORDS: [&str; 2] = ["none", "exit_release_or_enter_alloc"];

pub(super) fn parse_map_type(p: &mut Parser<'_>) -> Result<Attribute> {
    let mut value = MapType::NONE;
    p.parse_separated(|p| {
        let span = p.span();
        let word = p.parse_keyword()?;
        match MAP_WORDS.iter().find(|(known, _)| *known == word) {
            Some(&(_, flags)) => value |= flags,
            None if EMPTY_MAP_WORDS.contains(&word) => {}
            None => {
                // LLVM would unroll a `join` of the table, and spend minutes on its checks for overflow.
                let known: String = MAP_WORDS.iter().flat_map(|&(known, _)| [", ", known]).skip(1).collect();
                let error = p.error_at(span, format!("unknown map type or modifier '{word}'"));
                return Err(error.help(format!("write `none`, or some of: {known}")));
            }
        }
        Ok(())
    })?;
    Ok(MapTypeAttr { value }.intern(p.cx))
}

pub(super) fn print_map_type(p: &mut Printer<'_>, map_type: Option<Attribute>) {
    let mut left = map_type.and_then(|attribute| MapTypeAttr::get(p.cx, attribute)).unwrap_or_default().value;
    if left.is_empty() {
        p.write(EMPTY_MAP_WORDS[0]);
    }
    let words = MAP_WORDS.iter().filter(|(_, flags)| {
        let is_set = left.contains(*flags);
        if is_set {
            left -= *flags;
        }
        is_set
    });
    p.print_separated(words, |p, (word, _)| p.write(word));
}

/// Reads `, modifier`, `, modifier, simd` or `, simd`, which is short for `, none, simd`.
pub(super) fn parse_schedule_modifiers(
    p: &mut Parser<'_>,
    modifier: &mut Option<Attribute>,
    simd: &mut Option<Attribute>,
) -> Result<()> {
    if !p.eat(",") {
        return Ok(());
    }
    let start = p.span();
    let modifiers = p.parse_separated(|p| {
        let span = p.span();
        let word = p.parse_keyword()?;
        word.parse().map_err(|_| p.error_at(span, format!("unknown modifier type: {word}")))
    })?;
    let value = match modifiers[..] {
        [ScheduleModifier::Simd] => ScheduleModifier::None,
        [only] => only,
        [first, ScheduleModifier::Simd] if first != ScheduleModifier::Simd => first,
        [_, _] => return Err(p.error_at(p.span_from(start), "incorrect modifier order: only `simd` may come second")),
        _ => return Err(p.error_at(p.span_from(start), "unexpected modifier(s): a schedule has at most two")),
    };
    *modifier = Some(ScheduleModifierAttr { value }.intern(p.cx));
    *simd = modifiers.contains(&ScheduleModifier::Simd).then_some(Attribute::UNIT);
    Ok(())
}

pub(super) fn print_schedule_modifiers(p: &mut Printer<'_>, modifier: Option<Attribute>, simd: Option<Attribute>) {
    if let Some(modifier) = modifier.and_then(|attribute| ScheduleModifierAttr::get(p.cx, attribute)) {
        write!(p, ", {}", modifier.value);
    }
    if simd.is_some() {
        p.write(", simd");
    }
}

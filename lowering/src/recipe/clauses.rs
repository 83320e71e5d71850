//! Refuses the clauses that a lowering does not handle, so that none is ever dropped.

use std::fmt::Display;

use brogue::{Context, Diagnostic, Op, Result};
use brogue_dialects::llvm;

/// Arguments whose names do not start with their clause's keyword.
const KEYWORDS: [(&str, &str); 7] = [
    ("alignments", "aligned"),
    ("allocator_vars", "allocate"),
    ("bare", "ompx_bare"),
    ("event_handle", "detach"),
    ("filtered_thread_id", "filter"),
    ("par_level_simd", "simd"),
    ("tile_sizes", "tiles"),
];

/// Checks that `op` has no clause but those in `handled`, and that its operands have LLVM's types.
///
/// A clause is known by its arguments, whose names start with its keyword: `private` covers `private_vars` and
/// `private_syms`. So a clause that is new in the `.td` files is refused until a lowering lists it.
pub(crate) fn check_clauses(cx: &Context, op: Op, handled: &[&str]) -> Result<()> {
    let groups = op.spec(cx).map_or(&[][..], |spec| spec.operands).iter().enumerate();
    let operands = groups.filter(|&(index, _)| !op.operand_group(cx, index).is_empty());
    let attributes = op.inherent_attributes(cx).filter(|attribute| attribute.value.as_array(cx) != Some(&[]));
    let operand_names = operands.map(|(_, group)| group.name.to_owned());
    for name in operand_names.chain(attributes.map(|attribute| attribute.name.text(cx).to_string())) {
        let name = KEYWORDS.iter().find(|(argument, _)| *argument == name).map_or(name.as_str(), |entry| entry.1);
        let covers =
            |keyword: &&str| name.strip_prefix(keyword).is_some_and(|rest| rest.is_empty() || rest.starts_with('_'));
        if !handled.iter().any(covers) {
            let suffixes = ["_vars", "_syms", "_byref", "_expr", "_kinds", "_kind", "_mod"];
            let keyword = suffixes.iter().find_map(|suffix| name.strip_suffix(suffix)).unwrap_or(name);
            return Err(unsupported(cx, op, format_args!("the `{keyword}` clause")));
        }
    }
    match op.operands(cx).iter().map(|operand| operand.ty(cx)).find(|&ty| !llvm::is_compatible_type(cx, ty)) {
        Some(ty) => Err(unsupported(cx, op, format_args!("an operand of type {}", ty.display(cx)))),
        None => Ok(()),
    }
}

/// Returns the error for an op that has something which cannot be lowered.
pub(crate) fn unsupported(cx: &Context, op: Op, what: impl Display) -> Diagnostic {
    op.error(cx, format_args!("has {what}, which cannot be lowered here"))
}

//! The rules for symbols and symbol tables.

use brogue_spec::{OpSpec, Traits};

use super::structure::plain_error;
use crate::{Context, Op, Result};

pub(super) fn check_symbol(cx: &Context, op: Op, spec: &OpSpec) -> Result<()> {
    if op.symbol_identifier(cx).is_none() {
        let optional = op.info(cx).symbol_slot.is_some_and(|slot| spec.slots[slot].optional);
        return if optional { Ok(()) } else { Err(op.error(cx, "requires string attribute 'sym_name'")) };
    }
    if let Some(visibility) = op.attribute(cx, "sym_visibility") {
        let expectation = match visibility.as_string(cx).map(|text| &**text) {
            Some(b"public" | b"private" | b"nested") => None,
            Some(_) => Some(r#"visibility expected to be one of ["public", "private", "nested"]"#),
            None => Some("requires visibility attribute 'sym_visibility' to be a string attribute"),
        };
        if let Some(expectation) = expectation {
            return Err(op.error(cx, format_args!("{expectation}, but got {}", visibility.display(cx))));
        }
    }
    if op.parent(cx).is_some_and(|parent| parent.is_registered(cx) && !parent.has_trait(cx, Traits::SYMBOL_TABLE)) {
        return Err(op.error(cx, "symbol's parent must have the SymbolTable trait"));
    }
    Ok(())
}

pub(super) fn check_table(cx: &Context, table: Op) -> Result<()> {
    let [region] = table.regions(cx) else {
        return Err(table.error(cx, "Operations with a 'SymbolTable' must have exactly one region"));
    };
    let Some(block) = region.single_block(cx) else {
        return Err(table.error(cx, "Operations with a 'SymbolTable' must have exactly one block"));
    };
    for op in block.ops(cx) {
        let Some(name) = op.symbol_identifier(cx) else { continue };
        if let Some(first) = table.child_symbol(cx, name).filter(|&first| first != op) {
            return Err(plain_error(cx, op, format!("redefinition of symbol named '{}'", name.text(cx)))
                .note(first.location(cx).span(cx), "see existing symbol definition here"));
        }
    }
    Ok(())
}

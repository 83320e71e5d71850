//! Erases the symbols that nothing can reach.

use brogue_spec::Traits;

use crate::analysis::{SideTable, symbol_references};
use crate::{Context, Op, Pass, Result};

/// Returns `--symbol-dce`.
pub fn symbol_dce() -> Pass {
    Pass::new("symbol-dce", "Erase the private symbols that nothing in use refers to", |cx, root| {
        require_table(cx, root, "symbol-dce")?;
        let erased = erase_unreached(cx, root, |_, _| true);
        cx.count("erased", erased);
        Ok(())
    })
}

/// Refuses to run a pass that follows symbols on an op that holds none.
pub(super) fn require_table(cx: &Context, root: Op, pass: &str) -> Result<()> {
    if root.has_trait(cx, Traits::SYMBOL_TABLE) {
        return Ok(());
    }
    let error = root.error(cx, format_args!("was scheduled to run under `{pass}`, but does not define a symbol table"));
    Err(error.help("run the pass on the module"))
}

/// Tells whether an op is a symbol inside `root` that can be referred to only from there.
pub(super) fn is_hidden(cx: &Context, symbol: Op, root: Op) -> bool {
    if !symbol.has_trait(cx, Traits::SYMBOL) || symbol.symbol_name(cx).is_none() || symbol.is_public_symbol(cx) {
        return false;
    }
    let is_private =
        |op: Op| op.attribute(cx, "sym_visibility").and_then(|word| word.as_string(cx)) == Some("private".into());
    let shields = |table: Op| table.symbol_name(cx).is_none() || is_private(table) || table.parent(cx).is_none();
    // A `nested` symbol can be named from as far out as its tables can.
    let mut tables = symbol.ancestors(cx).take_while(|&table| table != root).chain([root]);
    symbol.parent(cx).is_some_and(|table| table.has_trait(cx, Traits::SYMBOL_TABLE))
        && root.contains(cx, symbol)
        && (is_private(symbol) || tables.any(shields))
}

/// Erases the hidden symbols that `may_go` accepts and that no op which stays refers to, and counts them.
pub(super) fn erase_unreached(cx: &mut Context, root: Op, may_go: impl Fn(&Context, Op) -> bool) -> usize {
    let is_candidate = |op: Op| {
        op.has_trait(cx, Traits::SYMBOL)
            && is_hidden(cx, op, root)
            && may_go(cx, op)
            && !op.results(cx).iter().any(|result| result.is_used(cx))
    };
    let (mut pending, mut candidates, mut reached) = (vec![root], Vec::new(), SideTable::<Op, bool>::new());
    while let Some(start) = pending.pop() {
        let mut next = Some(start);
        while let Some(op) = next {
            if op != start && is_candidate(op) {
                candidates.push(op);
                next = op.after(cx, start);
                continue;
            }
            for reference in symbol_references(cx, op) {
                for symbol in op.symbols_along(cx, reference) {
                    if !std::mem::replace(&mut reached[symbol], true) && is_candidate(symbol) {
                        pending.push(symbol);
                    }
                }
            }
            next = op.first_nested(cx).or_else(|| op.after(cx, start));
        }
    }
    candidates.retain(|&op| !reached[op]);
    candidates.iter().for_each(|op| op.erase(cx));
    candidates.len()
}

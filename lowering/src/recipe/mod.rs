//! Reads the clauses of OpenMP ops, and inlines the recipes that they name.

mod clauses;
mod private;
mod reduction;

use brogue::{Attribute, Context, Op, Result};

pub(crate) use clauses::{check_clauses, unsupported};
pub(crate) use private::Privates;
pub(crate) use reduction::Reduction;

/// Finds the recipe that `user` names with `symbol`.
fn find_recipe<T>(
    cx: &Context,
    user: Op,
    symbol: Option<Attribute>,
    kind: &str,
    cast: impl FnOnce(Op) -> Option<T>,
) -> Result<T> {
    let symbol = symbol.ok_or_else(|| user.error(cx, format_args!("names no `{kind}` for one of its variables")))?;
    let recipe = user.lookup_symbol_ref(cx, symbol).and_then(cast);
    recipe.ok_or_else(|| user.error(cx, format_args!("names {}, which is no `{kind}`", symbol.display(cx))))
}

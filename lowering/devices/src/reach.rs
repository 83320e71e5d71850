//! Follows the references between the symbols of a module.
//!
//! A type's descriptor holds a table of all its procedures, so copying a value of the type reaches them all. Those that
//! device code never *names*, by a call or `declare target`, may be fit only for the host. Where they are, a device
//! gets a trap and not an error.

use std::collections::{HashMap, HashSet};

use brogue::{AttrKind, Attribute, Context, Op};
use brogue_core_dialects::llvm::{AddressOfOp, FuncOp, GlobalOp, Linkage};

use crate::symbols::{is_defined, is_kernel};

/// Returns `roots` and the symbols that those use, directly or not.
pub fn used(cx: &Context, module: Op, roots: Vec<Op>) -> HashSet<Op> {
    closure(roots, |symbol| references(cx, module, symbol).map(|(_, used)| used).collect())
}

/// Returns the same, without going from a global to a function that `declare target` does not name.
pub fn named(cx: &Context, module: Op, roots: Vec<Op>) -> HashSet<Op> {
    closure(roots, |symbol| {
        let is_named = |used: &Op| {
            !symbol.is::<GlobalOp>(cx) || !used.is::<FuncOp>(cx) || used.attribute(cx, "omp.declare_target").is_some()
        };
        references(cx, module, symbol).map(|(_, used)| used).filter(is_named).collect()
    })
}

/// Returns what is [named] by the kernels of a device's module, and by all else that it exports.
pub fn named_on_device(cx: &Context, module: Op) -> HashSet<Op> {
    let is_exported = |op: &Op| match (op.cast::<FuncOp>(cx), op.cast::<GlobalOp>(cx)) {
        (Some(own), _) => is_kernel(cx, *op) || (own.linkage(cx) != Linkage::Internal && !own.body(cx).is_empty(cx)),
        (_, Some(global)) => global.linkage(cx) != Linkage::Internal && is_defined(cx, global),
        _ => false,
    };
    named(cx, module, module.regions(cx)[0].ops(cx).filter(is_exported).collect())
}

/// Returns `symbols` and those that use them, directly or not.
pub fn users(cx: &Context, module: Op, symbols: Vec<Op>) -> HashSet<Op> {
    let mut users: HashMap<Op, Vec<Op>> = HashMap::new();
    for symbol in module.regions(cx)[0].ops(cx) {
        references(cx, module, symbol).for_each(|(_, used)| users.entry(used).or_default().push(symbol));
    }
    closure(symbols, |symbol| users.remove(&symbol).unwrap_or_default())
}

/// Returns each op of `symbol` that refers to a symbol of `module`, with that symbol.
pub fn references(cx: &Context, module: Op, symbol: Op) -> impl Iterator<Item = (Op, Op)> {
    std::iter::once(symbol).chain(symbol.nested_ops(cx)).flat_map(move |user| {
        let values: Vec<Attribute> = user.inherent_attributes(cx).map(|attribute| attribute.value).collect();
        let items = values.iter().flat_map(|value| value.as_array(cx).unwrap_or(std::slice::from_ref(value)));
        let names = items.filter(|item| matches!(item.kind(cx), AttrKind::SymbolRef(..)));
        let found = names.filter_map(|&name| module.lookup_symbol_ref(cx, name));
        found.filter(|used| used.parent(cx) == Some(module)).map(|used| (user, used)).collect::<Vec<(Op, Op)>>()
    })
}

/// Returns the op at which to report a reference. Flang puts the taking of an address at the variable's declaration.
pub fn place_of(cx: &Context, user: Op) -> Op {
    let first_use = user.results(cx).first().and_then(|address| address.uses(cx).last());
    first_use.filter(|_| user.is::<AddressOfOp>(cx)).map_or(user, |found| found.op)
}

fn closure(mut pending: Vec<Op>, mut next: impl FnMut(Op) -> Vec<Op>) -> HashSet<Op> {
    let mut found = HashSet::new();
    while let Some(symbol) = pending.pop() {
        if found.insert(symbol) {
            pending.extend(next(symbol));
        }
    }
    found
}

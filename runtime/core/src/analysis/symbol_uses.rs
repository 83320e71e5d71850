//! Which ops refer to which symbols.

use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;

use crate::builtin::Extent;
use crate::{AttrKind, Attribute, Context, Held, Op};

/// One reference to a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SymbolUse {
    /// The op that holds it, at any depth of its attributes.
    pub user: Op,
    /// The reference, such as `@outer::@inner`, which is a use of both.
    pub reference: Attribute,
}

/// The references that the ops inside one op make, by the symbol that each resolves to.
#[derive(Clone, Debug, Default)]
pub struct SymbolUses(HashMap<Op, Vec<SymbolUse>>);

impl SymbolUses {
    /// Finds them.
    pub fn within(cx: &Context, root: Op) -> Self {
        let mut all = Self::default();
        for user in root.nested_ops(cx) {
            for reference in symbol_references(cx, user) {
                for symbol in user.symbols_along(cx, reference) {
                    all.0.entry(symbol).or_default().push(SymbolUse { user, reference });
                }
            }
        }
        all
    }

    /// Returns the references to the symbol that an op defines, in the order of the IR.
    pub fn of(&self, symbol: Op) -> &[SymbolUse] {
        self.0.get(&symbol).map_or(&[], |uses| uses)
    }
}

/// Returns the symbol references in an op's own attributes, at any depth.
#[inline(always)]
pub fn symbol_references(cx: &Context, op: Op) -> impl Iterator<Item = Attribute> + use<> {
    let mut found = SmallVec::new();
    for &attribute in op.slots(cx).iter().flatten() {
        if holds_reference(cx, Held::Attribute(attribute)) {
            add_references(cx, attribute, &mut found);
        }
    }
    if let Some(all) = op.discardable_dictionary(cx).filter(|&all| holds_reference(cx, Held::Attribute(all))) {
        add_references(cx, all, &mut found);
    }
    found.into_iter()
}

#[inline]
fn holds_reference(cx: &Context, item: Held) -> bool {
    item.extent(cx).flags & Extent::SYMBOL != 0
}

#[inline(never)]
fn add_references(cx: &Context, holder: Attribute, found: &mut SmallVec<[Attribute; 2]>) {
    let (mut next, mut pending, mut seen) = (Some(Held::Attribute(holder)), Vec::new(), None);
    while let Some(item) = next {
        match item {
            Held::Attribute(attribute) if matches!(attribute.kind(cx), AttrKind::SymbolRef(..)) => {
                found.push(attribute)
            }
            _ if seen.get_or_insert_with(HashSet::default).insert(item) => {
                pending.extend(item.parts(cx).into_iter().filter(|&part| holds_reference(cx, part)))
            }
            _ => {}
        }
        next = pending.pop();
    }
}

impl Op {
    /// Returns the symbol that each part of a reference names, as far as they are found.
    pub(crate) fn symbols_along(self, cx: &Context, reference: Attribute) -> SmallVec<[Op; 2]> {
        let AttrKind::SymbolRef(root, nested) = reference.kind(cx) else { return SmallVec::new() };
        // A table's own attributes may name what is beside it, or what is in it.
        let beside = self.parent(cx).and_then(|parent| parent.symbol_table(cx)?.child_symbol(cx, *root));
        let (mut next, mut rest) = (beside.or_else(|| self.symbol_table(cx)?.child_symbol(cx, *root)), nested.iter());
        let mut found = SmallVec::new();
        while let Some(symbol) = next {
            found.push(symbol);
            next = rest.next().and_then(|&name| symbol.child_symbol(cx, name));
        }
        found
    }
}

//! Symbols, in an index that every change keeps current, so that a lookup takes constant time.

use std::collections::hash_map::Entry;

use brogue_spec::Traits;
use bstr::BStr;
use foldhash::HashMap;
use smallvec::SmallVec;

use crate::{AttrKind, Attribute, Block, Context, Identifier, Op};

/// A name has more than one op only in IR that the verifier refuses.
pub(super) type Index = HashMap<(Block, Identifier), SmallVec<[Op; 2]>>;

#[cold]
fn add(index: &mut Index, key: (Block, Identifier), op: Op) {
    index.entry(key).or_default().push(op);
}

#[cold]
fn remove(index: &mut Index, key: (Block, Identifier), op: Op) {
    if let Entry::Occupied(mut ops) = index.entry(key) {
        ops.get_mut().retain(|other| *other != op);
        if ops.get().is_empty() {
            ops.remove();
        }
    }
}

impl Op {
    /// Returns the name in its `sym_name` attribute.
    pub fn symbol_name(self, cx: &Context) -> Option<&BStr> {
        self.symbol_identifier(cx).map(|name| name.text(cx))
    }

    /// Tells whether it is a symbol that may be used from outside its table, as one is unless `sym_visibility` says not.
    pub fn is_public_symbol(self, cx: &Context) -> bool {
        let visibility = || self.attribute(cx, "sym_visibility").and_then(|word| word.as_string(cx));
        self.symbol_identifier(cx).is_some() && visibility().is_none_or(|word| word == "public")
    }

    /// Returns the nearest op whose region is a scope of symbols, starting with this one.
    pub fn symbol_table(self, cx: &Context) -> Option<Op> {
        let mut op = self;
        while !op.has_trait(cx, Traits::SYMBOL_TABLE) {
            op = op.parent(cx)?;
        }
        Some(op)
    }

    /// Finds a symbol in the nearest symbol table, starting with this op.
    pub fn lookup_symbol(self, cx: &Context, name: impl AsRef<[u8]>) -> Option<Op> {
        self.symbol_table(cx)?.child_symbol(cx, cx.find_identifier(name)?)
    }

    /// Finds what a reference such as `@outer::@inner` names, from the nearest symbol table.
    pub fn lookup_symbol_ref(self, cx: &Context, reference: Attribute) -> Option<Op> {
        let AttrKind::SymbolRef(root, nested) = reference.kind(cx) else { return None };
        nested.iter().try_fold(self.symbol_table(cx)?.child_symbol(cx, *root)?, |table, name| {
            table.has_trait(cx, Traits::SYMBOL_TABLE).then(|| table.child_symbol(cx, *name))?
        })
    }

    /// Returns the op that was first given this name in this op's entry block.
    pub(crate) fn child_symbol(self, cx: &Context, name: Identifier) -> Option<Op> {
        cx.ir.symbols.get(&(self.regions(cx).first()?.entry(cx)?, name))?.first().copied()
    }

    #[inline(always)]
    pub(crate) fn symbol_identifier(self, cx: &Context) -> Option<Identifier> {
        let info = self.info(cx);
        let may_have_one = info.symbol_slot.is_some() || info.spec.is_none() || self.data(cx).discardable.is_some();
        if may_have_one { self.find_symbol_identifier(cx) } else { None }
    }

    #[inline(never)]
    fn find_symbol_identifier(self, cx: &Context) -> Option<Identifier> {
        let attribute = match self.info(cx).symbol_slot {
            Some(slot) => self.slot(cx, slot)?,
            None => self.unlisted_attribute(cx, b"sym_name")?,
        };
        attribute.as_identifier(cx)
    }

    #[inline(always)]
    fn symbol_key(self, cx: &Context) -> Option<(Block, Identifier)> {
        let name = self.symbol_identifier(cx)?;
        Some((self.block(cx)?, name))
    }

    #[inline(always)]
    pub(super) fn index_symbol(self, cx: &mut Context) {
        if let Some(key) = self.symbol_key(cx) {
            add(&mut cx.ir.symbols, key, self);
        }
    }

    #[inline(always)]
    pub(super) fn unindex_symbol(self, cx: &mut Context) {
        if let Some(key) = self.symbol_key(cx) {
            remove(&mut cx.ir.symbols, key, self);
        }
    }

    /// Runs a change to this op's attributes, which may rename it.
    pub(super) fn keeping_symbols_indexed(self, cx: &mut Context, change: impl FnOnce(&mut Context)) {
        self.unindex_symbol(cx);
        change(cx);
        cx.ir.note(super::Change::Altered(self));
        self.index_symbol(cx);
    }
}

//! Interned strings.

use std::num::NonZeroU32;

use bstr::BStr;

use crate::Context;

/// An interned string. It holds bytes, because MLIR's strings need not be UTF-8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Identifier(NonZeroU32);

impl Identifier {
    /// Returns the text.
    #[inline]
    pub fn text(self, cx: &Context) -> &BStr {
        let &(start, end) = cx.store.identifiers.get(self.0);
        BStr::new(&cx.store.text[start..end])
    }
}

impl Context {
    /// Interns a string.
    #[inline]
    pub fn identifier(&mut self, text: impl AsRef<[u8]>) -> Identifier {
        self.intern_identifier(text.as_ref())
    }

    /// Returns the identifier for a string that has been interned before.
    pub fn find_identifier(&self, text: impl AsRef<[u8]>) -> Option<Identifier> {
        let (store, text) = (&self.store, text.as_ref());
        store.identifiers.find(store.hash(text), |&(start, end)| store.text[start..end] == *text).map(Identifier)
    }

    fn intern_identifier(&mut self, text: &[u8]) -> Identifier {
        let store = &mut self.store;
        let hash = store.hash(text);
        let found = store.identifiers.find(hash, |&(start, end)| store.text[start..end] == *text);
        Identifier(found.unwrap_or_else(|| {
            let start = store.text.len();
            store.text.extend_from_slice(text);
            store.identifiers.insert(hash, (start, store.text.len()))
        }))
    }
}

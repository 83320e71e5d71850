//! Tables indexed by handles.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use foldhash::HashMap;

use crate::{Attribute, Block, Op, Region, Type, Value};

/// A handle that can index a [`SideTable`].
pub trait Key: Copy {
    #[doc(hidden)]
    fn number(self) -> usize;
}

macro_rules! keys {
    ($($handle:ty),*) => {$(
        impl Key for $handle {
            #[inline]
            fn number(self) -> usize {
                self.index()
            }
        }
    )*};
}

keys!(Op, Value, Block, Region, Type, Attribute);

const PAGE: usize = 64;
const NO_PAGE: usize = usize::MAX;

/// A value for every handle of one kind, which is the default until it is set.
///
/// It is nearly as quick as a `Vec`, and its size follows the handles that are set, however large the context is.
///
/// ```
/// let mut cx = brogue::Context::new();
/// let module = cx.parse("input", "module {}")?;
/// let mut visits = brogue::analysis::SideTable::<brogue::Op, u32>::new();
/// visits[module] += 1;
/// assert_eq!(visits[module], 1);
/// # Ok::<(), brogue::Diagnostic>(())
/// ```
#[derive(Clone, Debug)]
pub struct SideTable<K, V> {
    /// A page's number and its place in `pages`, at the low bits of that number.
    near: Vec<(usize, usize)>,
    /// The places of the pages whose entry in `near` another has taken.
    far: HashMap<usize, usize>,
    pages: Vec<[V; PAGE]>,
    default: V,
    key: PhantomData<K>,
}

impl<K: Key, V: Default> SideTable<K, V> {
    /// Makes a table in which nothing is set.
    pub fn new() -> Self {
        Self { near: Vec::new(), far: HashMap::default(), pages: Vec::new(), default: V::default(), key: PhantomData }
    }

    /// Makes room for the first so many handles. Growing would copy all.
    pub(crate) fn reserve(&mut self, handles: usize) {
        self.pages.reserve(handles.div_ceil(PAGE));
    }

    #[inline(always)]
    fn find(&self, page: usize) -> Option<usize> {
        match *self.near.get(page & self.near.len().wrapping_sub(1))? {
            (held, place) if held == page => Some(place),
            (NO_PAGE, _) => None,
            _ => self.find_far(page),
        }
    }

    #[cold]
    fn find_far(&self, page: usize) -> Option<usize> {
        self.far.get(&page).copied()
    }

    #[cold]
    fn add(&mut self, page: usize) -> usize {
        if 2 * self.pages.len() >= self.near.len() {
            let wider = vec![(NO_PAGE, 0); (4 * self.pages.len()).max(32).next_power_of_two()];
            let near = std::mem::replace(&mut self.near, wider).into_iter().filter(|entry| entry.0 != NO_PAGE);
            near.chain(std::mem::take(&mut self.far)).for_each(|(page, place)| self.file(page, place));
        }
        self.file(page, self.pages.len());
        self.pages.push(std::array::from_fn(|_| V::default()));
        self.pages.len() - 1
    }

    fn file(&mut self, page: usize, place: usize) {
        let mask = self.near.len() - 1;
        match &mut self.near[page & mask] {
            free @ (NO_PAGE, _) => *free = (page, place),
            _ => _ = self.far.insert(page, place),
        }
    }
}

impl<K: Key, V: Default> Default for SideTable<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<K: Key, V: Default> Index<K> for SideTable<K, V> {
    type Output = V;

    #[inline(always)]
    fn index(&self, key: K) -> &V {
        self.find(key.number() / PAGE).map_or(&self.default, |found| &self.pages[found][key.number() % PAGE])
    }
}

impl<K: Key, V: Default> IndexMut<K> for SideTable<K, V> {
    #[inline(always)]
    fn index_mut(&mut self, key: K) -> &mut V {
        let page = key.number() / PAGE;
        let found = self.find(page).unwrap_or_else(|| self.add(page));
        &mut self.pages[found][key.number() % PAGE]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_whose_numbers_end_alike_stay_apart() {
        let mut table = SideTable::<Op, usize>::new();
        let numbers = || (0..300).map(|step| (step % 3) * PAGE + (step << 16));
        numbers().for_each(|number| table[Op::from_index(number)] = number + 1);
        assert!(numbers().all(|number| table[Op::from_index(number)] == number + 1));
        assert!(numbers().all(|number| table[Op::from_index(number + (1 << 15))] == 0));
    }
}

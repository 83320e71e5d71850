//! A cache in which each hash has one place, for work that most ops share with an earlier one.

/// Entries by the low bits of a hash. `MOST` is a power of two. The caller checks that the one it gets is the one it wants.
pub(crate) struct Recent<T, const MOST: usize> {
    entries: Vec<T>,
    writes: usize,
}

impl<T, const MOST: usize> Default for Recent<T, MOST> {
    fn default() -> Self {
        Self { entries: Vec::new(), writes: 0 }
    }
}

impl<T: Default, const MOST: usize> Recent<T, MOST> {
    #[inline(always)]
    pub fn get(&self, hash: u32) -> Option<&T> {
        self.entries.get(hash as usize & self.entries.len().wrapping_sub(1))
    }

    /// Returns the entry for the caller to overwrite. Any other may be forgotten.
    pub fn place(&mut self, hash: u32) -> &mut T {
        self.writes += 1;
        // It starts small, since most work is on one function or a short file.
        if self.writes > self.entries.len() / 2 && self.entries.len() < MOST {
            let size = (self.entries.len() * 8).max(MOST / 64);
            self.entries = std::iter::repeat_with(T::default).take(size).collect();
        }
        let mask = self.entries.len() - 1;
        &mut self.entries[hash as usize & mask]
    }
}

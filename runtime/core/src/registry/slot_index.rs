//! Finds an op's slot by its name, which hooks do often, among as many as fifty.

use brogue_spec::Slot;

/// For each value of a cheap hash, the first slot whose name has it, or a place past the last.
pub(super) struct SlotIndex([u8; 64]);

impl SlotIndex {
    pub(super) fn of(slots: &[Slot]) -> Self {
        let mut firsts = [u8::MAX; 64];
        for (index, slot) in slots.iter().enumerate().rev() {
            firsts[hash(slot.name.as_bytes())] = u8::try_from(index).unwrap_or(u8::MAX);
        }
        Self(firsts)
    }

    #[inline]
    pub(super) fn find(&self, slots: &[Slot], name: &[u8]) -> Option<usize> {
        (usize::from(self.0[hash(name)])..slots.len()).find(|&index| slots[index].name.as_bytes() == name)
    }
}

/// For a name that is a literal, the compiler works this out.
#[inline]
fn hash(name: &[u8]) -> usize {
    let byte = |at: usize| name.get(at).map_or(0, |&byte| usize::from(byte));
    (name.len() * 11 + byte(0) * 5 + byte(name.len() / 2)) % 64
}

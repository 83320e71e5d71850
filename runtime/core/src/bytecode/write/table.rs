//! The buffers and tables that a file is put together from.

use std::hash::BuildHasher;
use std::ops::{Deref, DerefMut};

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::bytecode::format::section;

/// Bytes, with the format's numbers.
#[derive(Default)]
pub(super) struct Buffer(pub Vec<u8>);

impl Buffer {
    #[inline(always)]
    pub(super) fn number(&mut self, number: u64) {
        if number < 0x80 { self.push((number << 1 | 1) as u8) } else { self.long_number(number) }
    }

    fn long_number(&mut self, number: u64) {
        let length = number.ilog2() as usize / 7 + 1;
        if length > 8 {
            self.push(0);
            return self.extend_from_slice(&number.to_le_bytes());
        }
        // Copying all eight bytes is quicker than copying some.
        let end = self.len() + length;
        self.extend_from_slice(&((number << 1 | 1) << (length - 1)).to_le_bytes());
        self.truncate(end);
    }

    #[inline]
    pub(super) fn count(&mut self, count: usize) {
        self.number(count as u64);
    }

    #[inline]
    pub(super) fn flagged(&mut self, number: u64, flag: bool) {
        self.number(number << 1 | u64::from(flag));
    }

    pub(super) fn blob(&mut self, bytes: &[u8]) {
        self.count(bytes.len());
        self.extend_from_slice(bytes);
    }

    pub(super) fn pad(&mut self, alignment: u32) {
        self.0.resize(self.0.len().next_multiple_of(alignment as usize), section::PADDING);
    }

    pub(super) fn section(&mut self, id: u8, pieces: &[&[u8]]) {
        self.push(id);
        self.count(pieces.iter().map(|piece| piece.len()).sum());
        pieces.iter().for_each(|piece| self.extend_from_slice(piece));
    }

    /// Puts the length of what has been written since `start` before it.
    pub(super) fn insert_length(&mut self, start: usize) {
        let end = self.len();
        self.count(end - start);
        let width = self.len() - end;
        self[start..].rotate_right(width);
    }
}

impl Deref for Buffer {
    type Target = Vec<u8>;

    fn deref(&self) -> &Vec<u8> {
        &self.0
    }
}

impl DerefMut for Buffer {
    fn deref_mut(&mut self) -> &mut Vec<u8> {
        &mut self.0
    }
}

/// Strings of bytes, each once, in the order in which they were added.
#[derive(Default)]
pub(super) struct Table {
    bytes: Vec<u8>,
    ends: Vec<usize>,
    /// Each index, with the hash of its item.
    indices: HashTable<(usize, u64)>,
    hasher: RandomState,
}

impl Table {
    /// Returns the index of an item.
    #[inline]
    pub(super) fn add(&mut self, item: &[u8]) -> u64 {
        let hash = self.hasher.hash_one(item);
        let is_same = |&(index, other): &(usize, u64)| other == hash && self.get(index) == item;
        if let Some(&(index, _)) = self.indices.find(hash, is_same) {
            return index as u64;
        }
        let index = self.ends.len();
        self.bytes.extend_from_slice(item);
        self.ends.push(self.bytes.len());
        self.indices.insert_unique(hash, (index, hash), |&(_, hash)| hash);
        index as u64
    }

    pub(super) fn get_text(&self, index: usize) -> Option<String> {
        (index < self.ends.len()).then(|| String::from_utf8_lossy(self.get(index)).into_owned())
    }

    pub(super) fn items(&self) -> impl DoubleEndedIterator<Item = &[u8]> + ExactSizeIterator {
        (0..self.ends.len()).map(|index| self.get(index))
    }

    #[inline]
    fn get(&self, index: usize) -> &[u8] {
        &self.bytes[index.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[index]]
    }
}

/// Flagged numbers, in runs that belong to one dialect.
#[derive(Default)]
pub(super) struct Runs {
    numbers: Buffer,
    /// The dialect, the count and the start in `numbers` of each run.
    runs: Vec<(u64, u64, usize)>,
    pub count: u64,
}

impl Runs {
    /// Returns the index of the new number.
    #[inline]
    pub(super) fn add(&mut self, dialect: u64, number: u64, flag: bool) -> u64 {
        match self.runs.last_mut() {
            Some((last, count, _)) if *last == dialect => *count += 1,
            _ => self.runs.push((dialect, 1, self.numbers.len())),
        }
        self.numbers.flagged(number, flag);
        self.count += 1;
        self.count - 1
    }

    pub(super) fn write_to(&self, out: &mut Buffer) {
        for (index, &(dialect, count, start)) in self.runs.iter().enumerate() {
            out.number(dialect);
            out.number(count);
            out.extend_from_slice(
                &self.numbers[start..self.runs.get(index + 1).map_or(self.numbers.len(), |next| next.2)],
            );
        }
    }
}

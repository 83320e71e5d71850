//! Writes bytecode. This file has the [`Encoder`] and its methods for single numbers, strings and lists.
//!
//! There is one pass over the IR. Strings, attributes and the like get their indices as they are met: one that is new
//! is encoded at the end of the buffer, and moved from there to its table.

mod attribute;
mod entry;
mod file;
mod ops;
mod properties;
mod regions;
mod resources;
mod table;
mod types;
mod values;

pub(super) use file::write_file;
use table::{Buffer, Table};

use super::layout::Part;
use super::use_order::Ranks;
use crate::Context;

/// Writes the parts of a file of bytecode. A dialect's hooks are given one.
pub struct Encoder<'a> {
    /// The context that owns what is written.
    pub cx: &'a Context,
    out: Buffer,
    strings: Table,
    dialects: Table,
    properties: Table,
    op_names: ops::Names,
    parts: Vec<Part>,
    entries: entry::Entries,
    resources: resources::Used,
    scope: regions::Scope,
    ranks: Ranks,
}

impl Encoder<'_> {
    /// Writes one byte.
    #[inline]
    pub fn write_byte(&mut self, byte: u8) {
        self.out.push(byte);
    }

    /// Writes a byte that is 0 or 1.
    pub fn write_bool(&mut self, value: bool) {
        self.out.push(value.into());
    }

    /// Writes an unsigned number of variable width.
    #[inline(always)]
    pub fn write_number(&mut self, number: u64) {
        self.out.number(number);
    }

    /// Writes a signed number of variable width.
    pub fn write_signed(&mut self, number: i64) {
        self.out.number((number << 1 ^ number >> 63).cast_unsigned());
    }

    /// Writes a number of 63 bits at most, with a flag below it.
    #[inline]
    pub fn write_flagged(&mut self, number: u64, flag: bool) {
        self.out.flagged(number, flag);
    }

    /// Writes a reference to the table of strings.
    pub fn write_string(&mut self, text: impl AsRef<[u8]>) {
        let index = self.strings.add(text.as_ref());
        self.out.number(index);
    }

    /// Writes a length, and that many bytes.
    pub fn write_blob(&mut self, bytes: &[u8]) {
        self.out.blob(bytes);
    }

    /// Writes a length, and each item.
    #[inline]
    pub fn write_list<T: Copy>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, T)) {
        self.out.count(items.len());
        items.iter().for_each(|&item| write(self, item));
    }

    /// Returns the bytes that `write` writes, which do not stay in the buffer.
    fn aside(&mut self, write: impl FnOnce(&mut Self)) -> Vec<u8> {
        let start = self.out.len();
        write(self);
        self.out.split_off(start)
    }
}

//! Reads bytecode. This file has the [`Decoder`] and its methods for single numbers, strings and lists.
//!
//! No count in a file is trusted: each is checked against the bytes that are left before anything is made for it.

mod attribute;
mod entry;
mod file;
mod ops;
mod properties;
mod regions;
mod resources;
mod types;
mod uses;
mod values;

use std::fmt::Display;
use std::mem;
use std::ops::Range;

use brogue_support::limits;
pub(crate) use file::read_file;

use super::format::section;
use super::layout::Part;
use crate::hooks::Encoding;
use crate::parse::Embedded;
use crate::{BStr, Context, Diagnostic, Identifier, Result, Span};

/// Reads the parts of a file of bytecode. A dialect's hooks are given one.
pub struct Decoder<'a> {
    /// The context that receives what is read.
    pub cx: &'a mut Context,
    name: &'a str,
    /// The offset of the file's first byte in the context's sources.
    base: u32,
    file: &'a [u8],
    /// The file, up to the end of the part that is being read.
    bytes: &'a [u8],
    at: usize,
    /// Where the item that was last read starts.
    item: usize,
    version: u64,
    /// Whether brogue wrote the file.
    is_own: bool,
    strings: Vec<&'a [u8]>,
    dialects: Vec<Dialect<'a>>,
    op_names: Vec<ops::Name<'a>>,
    parts: Vec<Part>,
    properties: Vec<Range<usize>>,
    entries: entry::Entries,
    /// The name that each of the file's resources has in the context.
    resources: Vec<Identifier>,
    embedded: Embedded,
    /// The bytes of text that references may still stand for.
    allowance: i64,
    scope: regions::Scope,
    orders: Vec<uses::Order>,
}

struct Dialect<'a> {
    name: &'a str,
    is_builtin: bool,
    encoding: Option<Encoding>,
    /// Where its version is stored.
    stored_version: Option<Range<usize>>,
    version: Option<u64>,
}

impl<'a> Decoder<'a> {
    /// Returns the version of the format that the file has.
    pub fn format_version(&self) -> u64 {
        self.version
    }

    /// Returns the version that the file gives a dialect, as the dialect's hook read it.
    pub fn dialect_version(&self, dialect: &str) -> Option<u64> {
        self.dialects.iter().find(|each| each.name == dialect)?.version
    }

    /// Makes an error at the item that was last read.
    #[cold]
    pub fn error(&self, message: impl Display) -> Diagnostic {
        self.placed(Diagnostic::error(Span::NONE, message.to_string()))
    }

    /// Gives the file's name and offset to an error that has no place.
    #[cold]
    fn placed(&self, error: Diagnostic) -> Diagnostic {
        error.prefixed(&format!("`{}`, at byte {}: ", self.name, self.item))
    }

    #[cold]
    fn cut_short(&self) -> Diagnostic {
        match self.bytes.len() == self.file.len() {
            true => self.error(format_args!("the file is cut short, after {} bytes", self.file.len())),
            false => self.error(format_args!("this runs past the end of its part, at byte {}", self.bytes.len())),
        }
    }

    /// Reads one byte.
    #[inline(always)]
    pub fn read_byte(&mut self) -> Result<u8> {
        self.item = self.at;
        let byte = *self.bytes.get(self.at).ok_or_else(|| self.cut_short())?;
        self.at += 1;
        Ok(byte)
    }

    /// Reads a byte that is 0 or 1.
    pub fn read_bool(&mut self) -> Result<bool> {
        match self.read_byte()? {
            byte @ (0 | 1) => Ok(byte == 1),
            byte => Err(self.error(format_args!("expected 0 or 1, but found {byte}"))),
        }
    }

    /// Reads an unsigned number of variable width.
    #[inline(always)]
    pub fn read_number(&mut self) -> Result<u64> {
        // The zeros at the low end of the first byte count the bytes that follow it.
        match self.read_byte()? {
            first if first & 1 == 1 => Ok(u64::from(first >> 1)),
            first => self.read_long_number(first),
        }
    }

    #[inline]
    fn read_long_number(&mut self, first: u8) -> Result<u64> {
        match self.bytes[self.at..] {
            [second, ..] if first & 3 == 2 => {
                self.at += 1;
                Ok(u64::from(u16::from_le_bytes([first, second]) >> 2))
            }
            _ => self.read_longer_number(first),
        }
    }

    fn read_longer_number(&mut self, first: u8) -> Result<u64> {
        let more = first.trailing_zeros() as usize;
        let rest = self.bytes.get(self.at..self.at + more).ok_or_else(|| self.cut_short())?;
        let high = match self.file[self.at..].first_chunk() {
            Some(&eight) => u64::from_le_bytes(eight) & u64::MAX >> (64 - 8 * more),
            None => crate::builtin::low_bits(rest) as u64,
        };
        self.at += more;
        Ok(if first == 0 { high } else { (high << 8 | u64::from(first)) >> (more + 1) })
    }

    /// Reads a signed number of variable width.
    pub fn read_signed(&mut self) -> Result<i64> {
        self.read_number().map(|zigzag| (zigzag >> 1).cast_signed() ^ -(zigzag & 1).cast_signed())
    }

    /// Reads a number whose lowest bit is a flag.
    #[inline]
    pub fn read_flagged(&mut self) -> Result<(u64, bool)> {
        self.read_number().map(|both| (both >> 1, both & 1 == 1))
    }

    /// Reads a reference to the table of strings.
    pub fn read_string(&mut self) -> Result<&'a BStr> {
        let index = self.read_number()?;
        self.string(index).map(BStr::new)
    }

    /// Reads a length, and that many bytes.
    pub fn read_blob(&mut self) -> Result<&'a [u8]> {
        let length = self.read_number()?;
        self.skip(length).map(|range| &self.file[range])
    }

    /// Reads a length, and that many items. Each must take a byte at least.
    pub fn read_list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        // Lists nest, so one takes its room only as its items arrive.
        (0..self.read_count()?).map(|_| item(self)).collect()
    }

    #[inline(always)]
    fn read_u32(&mut self) -> Result<u32> {
        let number = self.read_number()?;
        self.narrow(number)
    }

    #[inline]
    fn narrow(&self, number: u64) -> Result<u32> {
        u32::try_from(number).map_err(|_| self.error(format_args!("{number} does not fit in 32 bits")))
    }

    #[inline]
    fn read_count(&mut self) -> Result<usize> {
        let count = self.read_number()?;
        self.count(count)
    }

    /// Accepts a count of things that follow, and take a byte or more each.
    #[inline]
    fn count(&self, count: u64) -> Result<usize> {
        if count <= (self.bytes.len() - self.at) as u64 { Ok(count as usize) } else { Err(self.cut_short()) }
    }

    /// Accepts an index into a table of `length` things.
    #[inline]
    fn index(&self, index: u64, length: usize, what: &str) -> Result<usize> {
        if index < length as u64 { Ok(index as usize) } else { Err(self.no_such(what, index, length)) }
    }

    #[cold]
    fn no_such(&self, what: &str, index: u64, length: usize) -> Diagnostic {
        self.error(format_args!("there is no {what} {index}: there are {length}"))
    }

    fn string(&mut self, index: u64) -> Result<&'a [u8]> {
        let text = self.strings[self.index(index, self.strings.len(), "string")?];
        self.charge(text.len() as u64).map(|()| text)
    }

    fn utf8(&self, text: &'a [u8], what: &str) -> Result<&'a str> {
        str::from_utf8(text).map_err(|_| self.error(format_args!("{what} must be UTF-8")))
    }

    /// Counts the text that a reference stands for, since a small file could describe IR that takes years to print.
    #[inline]
    fn charge(&mut self, bytes: u64) -> Result<()> {
        self.allowance = self.allowance.saturating_sub_unsigned(bytes);
        if self.allowance < 0 { Err(self.expands_too_far()) } else { Ok(()) }
    }

    #[cold]
    fn expands_too_far(&self) -> Diagnostic {
        let (bytes, ratio) = (limits::IR_EXPANSION_BYTES, limits::BYTECODE_EXPANSION_RATIO);
        self.error(format_args!("references expand past the limit of {bytes} bytes and {ratio} times the file's size"))
    }

    fn is_at_end(&self) -> bool {
        self.at == self.bytes.len()
    }

    /// Moves past some bytes, and returns where they are.
    fn skip(&mut self, length: u64) -> Result<Range<usize>> {
        let start = self.at;
        self.at += self.count(length)?;
        Ok(start..self.at)
    }

    /// Takes the next `length` bytes of another section, for a table whose sizes are stored apart from its data.
    #[inline]
    fn carve(&self, data: &mut Range<usize>, length: u64) -> Result<Range<usize>> {
        if length > data.len() as u64 {
            return Err(self.error(format_args!("a size of {length} bytes is more than the {} left", data.len())));
        }
        let start = data.start;
        data.start += length as usize;
        Ok(start..data.start)
    }

    /// Runs `read` on a part of the file, all of which it must use, and comes back.
    #[inline(always)]
    fn within<T>(&mut self, part: Range<usize>, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer = (mem::replace(&mut self.bytes, &self.file[..part.end]), self.at, self.item);
        (self.at, self.item) = (part.start, part.start);
        let mut outcome = read(self);
        if outcome.is_ok() && !self.is_at_end() {
            self.item = self.at;
            outcome = Err(self.error(format_args!("{} bytes are left over", part.end - self.at)));
        }
        (self.bytes, self.at, self.item) = outer;
        outcome
    }

    /// Moves past a section, and returns its id and where its data is.
    fn skip_section(&mut self) -> Result<(u8, Range<usize>)> {
        let first = self.read_byte()?;
        let id = first & !section::ALIGNED;
        self.index(id.into(), section::NAMES.len(), "kind of section")?;
        let length = self.read_number()?;
        if first != id {
            let alignment = self.read_alignment()?;
            self.skip_padding(alignment)?;
        }
        Ok((id, self.skip(length)?))
    }

    fn skip_section_of(&mut self, wanted: u8) -> Result<Range<usize>> {
        match self.skip_section()? {
            (id, data) if id == wanted => Ok(data),
            _ => Err(self.error(format_args!("expected the {} section", section::NAMES[usize::from(wanted)]))),
        }
    }

    fn read_alignment(&mut self) -> Result<u32> {
        match self.read_u32()? {
            alignment if alignment.is_power_of_two() => Ok(alignment),
            other => Err(self.error(format_args!("an alignment of {other} is not a power of two"))),
        }
    }

    fn skip_padding(&mut self, alignment: u32) -> Result<()> {
        while !self.at.is_multiple_of(alignment as usize) {
            if self.read_byte()? != section::PADDING {
                return Err(self.error("expected padding"));
            }
        }
        Ok(())
    }
}

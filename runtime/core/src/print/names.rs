//! Chooses the names of values and blocks, as MLIR does.
//!
//! A region's values are all numbered before those of the regions inside it, each of which starts where the outer
//! one ended. In the generic form no number is used twice, and the last region is numbered first.

use std::any::Any;
use std::fmt::Display;
use std::hash::BuildHasher;
use std::io::Write;
use std::ops::Range;

use brogue_spec::Traits;
use brogue_support::with_stack;
use hashbrown::HashTable;

use crate::analysis::SideTable;
use crate::{Block, Context, Op, Region, Value};

/// The names under which values and blocks print. A naming hook is given it, to suggest some.
pub struct Names {
    values: SideTable<Value, ValueName>,
    blocks: SideTable<Block, BlockName>,
    /// The text of each suggested name, one after another. A [`Spelling::Text`] indexes `ends`.
    text: Vec<u8>,
    ends: Vec<u32>,
    /// The suggested names that are in scope, with their hashes: as a set, and in the order of their making.
    taken: HashTable<(u32, u64)>,
    scope: Vec<(u32, u64)>,
    hasher: foldhash::fast::RandomState,
    /// Whether a suggestion looks like `arg0`, so that arguments have to be checked against the others.
    rivals_arguments: bool,
    next: Counters,
    is_generic: bool,
    scratch: Vec<Box<dyn Any>>,
}

#[derive(Clone, Copy, Default)]
struct Counters {
    value: u32,
    argument: u32,
    conflict: u32,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Spelling {
    #[default]
    Unknown,
    Number(u32),
    Argument(u32),
    Text(u32),
}

#[derive(Clone, Copy, Default)]
pub(super) struct ValueName {
    pub spelling: Spelling,
    /// For one of several results that share a name, one more than its place among them.
    pub member: u32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct BlockName {
    pub spelling: Spelling,
    /// Its place in its region.
    pub order: u32,
}

impl Names {
    /// Suggests a name for a value. It gets a suffix if it is taken, and characters that a name cannot have are changed.
    pub fn value(&mut self, value: Value, name: impl Display) {
        self.values[value].spelling = match self.add_text(name) {
            Some(text) => Spelling::Text(self.make_unique(text)),
            None => self.next_number(),
        };
    }

    /// Gives a name to a block. The hook must keep it apart from the others of its region.
    pub fn block(&mut self, block: Block, name: &str) {
        self.blocks[block].spelling = self.add_text(name).map_or(Spelling::Unknown, Spelling::Text);
    }

    /// Returns a value that lasts for one printing, in which hooks can keep what they have worked out.
    pub fn scratch<T: Default + 'static>(&mut self) -> &mut T {
        let index = self.scratch.iter().position(|held| held.is::<T>()).unwrap_or_else(|| {
            self.scratch.push(Box::new(T::default()));
            self.scratch.len() - 1
        });
        self.scratch[index].downcast_mut().expect("it was found by its type")
    }

    /// Writes `%name`, or `%name#1`.
    #[inline]
    pub(super) fn write_value(&self, out: &mut Vec<u8>, value: Value) {
        let name = self.of_value(value);
        self.write_spelling(out, name.spelling);
        if name.member > 0 {
            out.push(b'#');
            write_number(out, name.member - 1);
        }
    }

    #[inline]
    pub(super) fn write_spelling(&self, out: &mut Vec<u8>, spelling: Spelling) {
        match spelling {
            Spelling::Number(number) => {
                out.push(b'%');
                write_number(out, number);
            }
            Spelling::Argument(number) => {
                out.extend_from_slice(b"%arg");
                write_number(out, number);
            }
            Spelling::Text(text) => {
                out.push(b'%');
                out.extend_from_slice(self.text(text));
            }
            Spelling::Unknown => out.extend_from_slice(b"<<UNKNOWN SSA VALUE>>"),
        }
    }

    pub(super) fn none() -> Self {
        Self {
            values: SideTable::new(),
            blocks: SideTable::new(),
            text: Vec::new(),
            ends: Vec::new(),
            taken: HashTable::new(),
            scope: Vec::new(),
            hasher: Default::default(),
            rivals_arguments: false,
            next: Counters::default(),
            is_generic: false,
            scratch: Vec::new(),
        }
    }

    /// Names all that `root` defines.
    pub(super) fn of(cx: &Context, root: Op, is_generic: bool) -> Self {
        let mut names = Self { is_generic, ..Self::none() };
        if root.block(cx).is_none() {
            names.values.reserve(cx.ir.values_made());
        }
        names.name_results(cx, root);
        names.name_regions(cx, &mut root.regions(cx).to_vec(), 0);
        names
    }

    #[inline]
    pub(super) fn of_value(&self, value: Value) -> ValueName {
        self.values[value]
    }

    #[inline]
    pub(super) fn of_block(&self, block: Block) -> BlockName {
        self.blocks[block]
    }

    #[inline]
    pub(super) fn text(&self, text: u32) -> &[u8] {
        &self.text[text_range(&self.ends, text)]
    }

    /// Names the regions in `pending` from `first` on, and removes them.
    fn name_regions(&mut self, cx: &Context, pending: &mut Vec<Region>, first: usize) {
        let outer = self.next;
        while pending.len() > first {
            let region = pending.pop().expect("it is not empty");
            let (siblings, scope) = (pending.len(), self.scope.len());
            if !self.is_generic {
                self.next = outer;
            }
            self.name_region(cx, region, pending);
            if pending.len() > siblings {
                with_stack(|| self.name_regions(cx, pending, siblings));
            }
            for name in self.scope.drain(scope..) {
                self.taken.find_entry(name.1, |&other| other == name).expect("a name in scope is taken").remove();
            }
        }
    }

    fn name_region(&mut self, cx: &Context, region: Region, pending: &mut Vec<Region>) {
        if let Some(op) = region.parent(cx).filter(|_| !self.is_generic)
            && let Some(name) = op.info(cx).hooks.name_block_arguments
        {
            name(cx, op, region, self);
        }
        for (order, block) in (0..).zip(region.blocks(cx)) {
            let name = &mut self.blocks[block];
            name.order = order;
            if name.spelling == Spelling::Unknown {
                name.spelling = Spelling::Number(order);
            }
            for &argument in block.arguments(cx) {
                if self.values[argument].spelling == Spelling::Unknown {
                    self.name_argument(argument, order == 0);
                }
            }
            for op in block.ops(cx) {
                self.name_results(cx, op);
                op.regions(cx).iter().for_each(|&region| pending.push(region));
            }
        }
    }

    fn name_argument(&mut self, argument: Value, is_entry: bool) {
        if !is_entry {
            self.values[argument].spelling = self.next_number();
            return;
        }
        let number = self.next.argument;
        if self.rivals_arguments {
            self.value(argument, format_args!("arg{number}"));
        } else {
            self.values[argument].spelling = Spelling::Argument(number);
        }
        self.next.argument += 1;
    }

    #[inline]
    fn name_results(&mut self, cx: &Context, op: Op) {
        let results = op.results(cx);
        let Some(&first) = results.first() else { return };
        if !self.is_generic {
            let info = op.info(cx);
            if let Some(name) = info.hooks.name_results {
                name(cx, op, self);
            } else if let Some(spec) = info.spec.filter(|_| info.traits.has(Traits::NAMED_RESULTS)) {
                for (index, group) in spec.results.iter().enumerate() {
                    op.result_group(cx, index).first().into_iter().for_each(|&result| self.value(result, group.name));
                }
            }
        }
        if self.values[first].spelling == Spelling::Unknown {
            self.values[first].spelling = self.next_number();
        }
        // A result with no name of its own joins the one before it.
        for (&previous, &result) in results.iter().zip(&results[1..]) {
            if self.values[result].spelling == Spelling::Unknown {
                let before = &mut self.values[previous];
                before.member = before.member.max(1);
                self.values[result] = ValueName { member: before.member + 1, ..*before };
            }
        }
    }

    #[inline]
    fn next_number(&mut self) -> Spelling {
        self.next.value += 1;
        Spelling::Number(self.next.value - 1)
    }

    /// Stores a name, changed so that it reads back. An empty one is not stored.
    fn add_text(&mut self, name: impl Display) -> Option<u32> {
        let start = self.text.len();
        // Only a `Display` that reports an error of its own could fail here.
        let _ = write!(self.text, "{name}");
        let is_allowed = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'$' | b'.' | b'_' | b'-');
        if self.text.get(start)?.is_ascii_digit() {
            self.text.insert(start, b'_');
        }
        if !self.text[start..].iter().all(is_allowed) {
            for byte in self.text.split_off(start) {
                match byte {
                    b' ' => self.text.push(b'_'),
                    _ if is_allowed(&byte) => self.text.push(byte),
                    _ => self.text.extend(format!("{byte:X}").bytes()),
                }
            }
            if self.text[start].is_ascii_digit() {
                self.text.insert(start, b'_');
            }
        }
        self.ends.push(self.text.len() as u32);
        Some(self.ends.len() as u32 - 1)
    }

    /// Adds a suffix to the newest text until no name in scope has it, and takes it.
    fn make_unique(&mut self, text: u32) -> u32 {
        let stem = self.text.len();
        let number = self.text(text).strip_prefix(b"arg").and_then(|rest| str::from_utf8(rest).ok()?.parse().ok());
        self.rivals_arguments |= number.is_some();
        let mut is_taken = number.is_some_and(|number: u32| number < self.next.argument);
        loop {
            let hash = self.hasher.hash_one(self.text(text));
            let is_same = |&(other, other_hash): &(u32, u64)| other_hash == hash && self.text(other) == self.text(text);
            if !is_taken && self.taken.find(hash, is_same).is_none() {
                self.taken.insert_unique(hash, (text, hash), |name| name.1);
                self.scope.push((text, hash));
                return text;
            }
            self.text.truncate(stem);
            self.text.push(b'_');
            self.text.extend_from_slice(itoa::Buffer::new().format(self.next.conflict).as_bytes());
            self.ends[text as usize] = self.text.len() as u32;
            self.next.conflict += 1;
            is_taken = false;
        }
    }
}

#[inline]
fn text_range(ends: &[u32], text: u32) -> Range<usize> {
    text.checked_sub(1).map_or(0, |before| ends[before as usize] as usize)..ends[text as usize] as usize
}

#[inline]
pub(super) fn write_number(out: &mut Vec<u8>, number: u32) {
    let digit = |place: u32| b'0' + (number / place % 10) as u8;
    match number {
        0..10 => out.push(digit(1)),
        10..100 => out.extend_from_slice(&[digit(10), digit(1)]),
        100..1000 => out.extend_from_slice(&[digit(100), digit(10), digit(1)]),
        _ => out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes()),
    }
}

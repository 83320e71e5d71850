//! The parallel arrays in which libomptarget takes a list of map entries.

use brogue::{Type, Value};
use brogue_dialects::llvm::{self, FuncOp};

use super::sections::Axis;
use crate::code::{Code, Operand, Routine, operands};

/// The bits of an entry's type.
pub(super) mod bits {
    pub(crate) const TO: i64 = 0x1;
    pub(crate) const FROM: i64 = 0x2;
    pub(crate) const ALWAYS: i64 = 0x4;
    pub(crate) const DELETE: i64 = 0x8;
    /// The base is the address of a pointer, whose copy on the device is made to point at the mapped storage.
    pub(crate) const POINTEE: i64 = 0x10;
    /// The kernel gets the device's image of the base.
    pub(crate) const PARAMETER: i64 = 0x20;
    /// The runtime replaces the base with its image on the device.
    pub(crate) const RETURN: i64 = 0x40;
    /// The kernel gets a copy of its own, which is not mapped.
    pub(crate) const PRIVATE: i64 = 0x80;
    /// The base is a value, and no address.
    pub(crate) const LITERAL: i64 = 0x100;
    pub(crate) const IMPLICIT: i64 = 0x200;
    pub(crate) const CLOSE: i64 = 0x400;
    pub(crate) const PRESENT: i64 = 0x1000;
    pub(crate) const HOLD: i64 = 0x2000;
    /// The field that holds the position, from one, of the entry whose storage and reference count this one shares.
    pub(crate) const MEMBER_OF: i64 = -1 << 48;

    /// Returns the bits of a member of the entry at `index`.
    pub(crate) fn member_of(index: usize) -> i64 {
        // The position only serves to align a parent that comes just before, so a large one need not be exact.
        (index as i64 + 1).min(i16::MAX.into()) << MEMBER_OF.trailing_zeros()
    }
}

/// Contiguous storage of the host, and what to do with it.
#[derive(Clone)]
pub(super) struct Entry {
    /// The address from which code reaches the storage.
    pub(super) base: Value,
    pub(super) begin: Value,
    /// The number of bytes, in 64 bits.
    pub(super) size: Value,
    pub(super) bits: i64,
    /// The function that lists the entries which replace this one.
    pub(super) mapper: Option<FuncOp>,
    /// How the elements of an array section lie, with the fastest axis first. They may leave gaps in the storage.
    pub(super) axes: Vec<Axis>,
    /// Whether this is the part of an array's descriptor that says its shape.
    pub(super) is_shape: bool,
    /// The variable's name, for the runtime's messages.
    pub(super) name: String,
}

impl Entry {
    pub(super) fn new(base: Value, begin: Value, size: Value, bits: i64) -> Self {
        Self { base, begin, size, bits, mapper: None, axes: Vec::new(), is_shape: false, name: String::new() }
    }

    /// Makes the entry of a pointer, or of an integer that travels as one.
    pub(super) fn literal(code: &mut Code, mut value: Value) -> Self {
        if !llvm::is_pointer(code, value.ty(code)) {
            let bits = code.bits_of(value);
            value = code.int_to_pointer(bits, code.ptr);
        }
        Self::new(value, value, code.i64(8), bits::LITERAL)
    }

    /// Returns the name as libomptarget reads it: with a file, a line and a column.
    pub(super) fn description(&self, code: &mut Code) -> Value {
        if self.name.is_empty() {
            return code.zero(code.ptr);
        }
        code.string(format!(";{};unknown;0;0;;", self.name))
    }
}

/// The addresses of the arrays, in the order in which every routine takes them.
pub(super) struct Arrays(pub(super) [Value; 6]);

impl Arrays {
    /// Fills the arrays at the cursor. Those that can change are in its frame.
    pub(super) fn new(code: &mut Code, entries: &[Entry]) -> Self {
        let null = code.zero(code.ptr);
        if entries.is_empty() {
            return Self([null; 6]);
        }
        let mut column = |item: fn(&Entry) -> Value| code.spill_all(&entries.iter().map(item).collect::<Vec<Value>>());
        let (bases, begins, sizes) =
            (column(|entry| entry.base), column(|entry| entry.begin), column(|entry| entry.size));
        let types = table(code, "__brogue_map_types", entries, |code, entry| code.int(Type::I64, entry.bits));
        let names = table(code, "__brogue_map_names", entries, |code, entry| entry.description(code));
        let mut mappers = null;
        if entries.iter().any(|entry| entry.mapper.is_some()) {
            mappers = table(code, "__brogue_mappers", entries, |code, entry| match entry.mapper {
                Some(mapper) => code.address_of(mapper.op()),
                None => code.zero(code.ptr),
            });
        }
        Self([bases, begins, sizes, types, names, mappers])
    }

    /// Calls one of the routines that move data, with the first `count` entries.
    pub(super) fn pass(&self, code: &mut Code, routine: &Routine, device: Value, count: usize) {
        code.call(routine, &[&operands![0, device, count as i64][..], &self.0.map(Operand::from)].concat());
    }

    /// Reads the base of the entry at `index`, which the runtime may have replaced.
    pub(super) fn base(&self, code: &mut Code, index: usize) -> Value {
        let address = code.element(code.ptr, self.0[0], index as i64);
        code.load_pointer(address)
    }
}

fn table(code: &mut Code, stem: &str, entries: &[Entry], item: impl Fn(&mut Code, &Entry) -> Value) -> Value {
    let global = code.constant_global(stem, |code| {
        let items: Vec<Value> = entries.iter().map(|entry| item(code, entry)).collect();
        let item_type = items[0].ty(code);
        let ty = llvm::array_type(code, item_type, items.len() as u64);
        code.aggregate(ty, &items)
    });
    code.address_of(global.op())
}

//! The parallel arrays in which libomptarget takes a list of map entries.

use brogue::Value;
use brogue_core_dialects::llvm::{self, FuncOp};
use brogue_llvm_lowering::code::{Code, Operand, Routine, constant, operands};

use super::overlaps;
use crate::routines;

/// The bits of an entry's type.
pub mod bits {
    pub const TO: i64 = 0x1;
    pub const FROM: i64 = 0x2;
    pub const ALWAYS: i64 = 0x4;
    pub const DELETE: i64 = 0x8;
    /// The base is the address of a pointer, whose copy on the device is made to point at the mapped storage.
    pub const POINTEE: i64 = 0x10;
    /// The kernel gets the device's image of the base.
    pub const PARAMETER: i64 = 0x20;
    /// The runtime replaces the base with its image on the device.
    pub const RETURN: i64 = 0x40;
    /// The kernel gets a copy of its own, which is not mapped.
    pub const PRIVATE: i64 = 0x80;
    /// The base is a value, and no address.
    pub const LITERAL: i64 = 0x100;
    pub const IMPLICIT: i64 = 0x200;
    pub const CLOSE: i64 = 0x400;
    pub const PRESENT: i64 = 0x1000;
    pub const HOLD: i64 = 0x2000;
    /// The base is the address of a pointer, whose copy is made to point at storage that another entry maps.
    pub const ATTACH: i64 = 0x4000;
    /// The field that holds the position, from one, of the entry whose storage and reference count this one shares.
    pub(crate) const MEMBER_OF: i64 = -1 << 48;

    /// The position only serves to align a parent that comes just before, so a large one need not be exact.
    pub(crate) const LAST_POSITION: i64 = i16::MAX as i64;

    /// Returns the bits of a member of the entry at `index`.
    pub fn member_of(index: usize) -> i64 {
        (index as i64 + 1).min(LAST_POSITION) << MEMBER_OF.trailing_zeros()
    }
}

/// One direction in which a section extends. Both numbers have 64 bits.
#[derive(Clone, Copy)]
pub struct Axis {
    pub count: Value,
    /// The bytes from one item to the next higher one.
    pub pitch: Value,
}

/// Contiguous storage of the host, and what to do with it.
#[derive(Clone)]
pub struct Entry {
    /// The address from which code reaches the storage.
    pub base: Value,
    /// The address of the variable: the base, or for a pointee what the base held when the entry was made.
    pub variable: Value,
    pub begin: Value,
    /// The number of bytes, in 64 bits.
    pub size: Value,
    pub bits: i64,
    /// The function that lists the entries which replace this one.
    pub mapper: Option<FuncOp>,
    /// How the elements of an array section lie, with the fastest axis first. They may leave gaps in the storage.
    pub axes: Vec<Axis>,
    /// Whether this is the part of an array's descriptor that says its shape.
    pub is_shape: bool,
    /// Whether the module requires `unified_shared_memory`. Only a pointee needs to say.
    pub is_unified: bool,
    /// The variable's name, for the runtime's messages.
    pub name: String,
}

impl Entry {
    pub fn new(base: Value, begin: Value, size: Value, bits: i64) -> Self {
        Self {
            base,
            variable: base,
            begin,
            size,
            bits,
            mapper: None,
            axes: Vec::new(),
            is_shape: false,
            is_unified: false,
            name: String::new(),
        }
    }

    /// Makes the entry of a pointer, or of an integer that travels as one.
    pub fn literal(code: &mut Code, mut value: Value) -> Self {
        if !llvm::is_pointer(code, value.ty(code)) {
            let bits = code.bits_of(value);
            value = code.int_to_pointer(bits, code.ptr);
        }
        Self::new(value, value, code.i64(8), bits::LITERAL)
    }

    /// Returns the bits as they apply to the entry's size.
    pub fn current_bits(&self, code: &mut Code) -> Value {
        let when_empty = code.i64(self.bits_when_empty());
        if self.bits_when_empty() == self.bits {
            return when_empty;
        }
        let is_empty = code.equal(self.size, 0);
        code.select(is_empty, when_empty, self.bits)
    }

    fn bits_when_empty(&self) -> i64 {
        let is_pointee = self.bits & bits::POINTEE != 0 && self.bits & bits::MEMBER_OF != 0;
        // libomptarget would attach it to a copy of the pointer, which under unified memory there is not.
        if is_pointee && self.is_unified {
            return bits::LITERAL;
        }
        // What is empty never can be present, and the runtime fails to allocate a copy of it.
        if self.bits & bits::PRIVATE != 0 {
            bits::LITERAL | self.bits & bits::PARAMETER
        } else {
            self.bits & !bits::PRESENT
        }
    }

    /// Returns the name as libomptarget reads it: with a file, a line and a column.
    pub fn description(&self, code: &mut Code) -> Value {
        if self.name.is_empty() {
            return code.zero(code.ptr);
        }
        code.string(format!(";{};unknown;0;0;;", self.name))
    }
}

/// How long the storage of a list lasts.
#[derive(Clone, Copy, PartialEq)]
pub enum Lifetime {
    /// Until the same list releases it.
    Region,
    /// Until directives that may name other parts of it do.
    Open,
}

/// A list of entries, as the runtime reads it.
pub struct Arrays {
    /// The addresses of the arrays, in the order in which every routine takes them.
    pub columns: [Value; 6],
    /// The number of entries, in 64 bits. The last are those that were asked for.
    pub count: Value,
    asked: usize,
}

impl Arrays {
    /// Fills the arrays at the cursor, for the code that `body` writes.
    pub fn with<R>(
        code: &mut Code,
        entries: &[Entry],
        lifetime: Lifetime,
        body: impl FnOnce(&mut Code, &Self) -> R,
    ) -> R {
        let given = Self::new(code, entries);
        if !overlaps::are_possible(code, entries) {
            return body(code, &given);
        }
        let (columns, count, memory) = overlaps::join(code, entries, &given, lifetime);
        let result = body(code, &Self { columns, count, ..given });
        code.call(&routines::FREE, operands![memory]);
        result
    }

    /// Calls one of the routines that move data.
    pub fn pass(code: &mut Code, routine: &Routine, device: Value, entries: &[Entry], lifetime: Lifetime) {
        Self::with(code, entries, lifetime, |code, arrays| arrays.call(code, routine, device));
    }

    pub fn call(&self, code: &mut Code, routine: &Routine, device: Value) {
        code.call(routine, &[&operands![0, device, self.count][..], &self.columns.map(Operand::from)].concat());
    }

    /// Reads the base of the entry at `index`, which the runtime may have replaced.
    pub fn base(&self, code: &mut Code, index: usize) -> Value {
        let place = code.sub(self.count, (self.asked - index) as i64);
        let address = code.element(code.ptr, self.columns[0], place);
        code.load_pointer(address)
    }

    /// The arrays that can change are in the cursor's frame.
    fn new(code: &mut Code, entries: &[Entry]) -> Self {
        let (null, count) = (code.zero(code.ptr), code.i64(entries.len() as i64));
        if entries.is_empty() {
            return Self { columns: [null; 6], count, asked: 0 };
        }
        let bases = column(code, entries, |_, entry| entry.base);
        let begins = column(code, entries, |_, entry| entry.begin);
        let sizes = column(code, entries, |_, entry| entry.size);
        let varies = |entry: &Entry| entry.bits_when_empty() != entry.bits && constant(code, entry.size).is_none();
        let types = if entries.iter().any(varies) {
            column(code, entries, |code, entry| entry.current_bits(code))
        } else {
            table(code, "__brogue_map_types", entries, |code, entry| entry.current_bits(code))
        };
        let names = table(code, "__brogue_map_names", entries, |code, entry| entry.description(code));
        let mut mappers = null;
        if entries.iter().any(|entry| entry.mapper.is_some()) {
            mappers = table(code, "__brogue_mappers", entries, |code, entry| match entry.mapper {
                Some(mapper) => code.address_of(mapper.op()),
                None => code.zero(code.ptr),
            });
        }
        Self { columns: [bases, begins, sizes, types, names, mappers], count, asked: entries.len() }
    }
}

/// Returns the address of an array on the stack, with an item for each entry.
pub fn column(code: &mut Code, entries: &[Entry], item: impl Fn(&mut Code, &Entry) -> Value) -> Value {
    let items: Vec<Value> = entries.iter().map(|entry| item(code, entry)).collect();
    code.spill_all(&items)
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

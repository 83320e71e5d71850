//! Has the items of one construct that share storage count one reference to it (5.8.3).
//!
//! libomptarget counts one for each entry, and copies only for the first and the last reference. So `map(to: a)
//! map(from: a)` would copy nothing back. Pointers and dummy arguments hide which items overlap, so the program finds
//! out as it runs, and rewrites the list:
//!
//! ```text
//! given                       passed on
//!                             a(1:9)  storage, with the reference
//!                             p       attached to a(4:9)
//! a(1:6)  to                  a(1:6)  to, as a member
//! a(4:9)  from, through p     a(4:9)  from, as a member
//! ```

use std::collections::HashSet;

use brogue::{Context, Op, Type, Value};
use brogue_core_dialects::llvm::{self, FuncOp, ICmpPredicate};
use brogue_llvm_lowering::code::{Code, Operand, operands, root_of};

use super::entries::{Arrays, Entry, Lifetime, bits, column};
use crate::symbols::global_behind;
use crate::{process, routines};

const JOIN: &str = "__brogue_join_maps";

// The columns of a list. Every item is a word of 8 bytes.
const BASES: i64 = 0;
const BEGINS: i64 = 1;
const SIZES: i64 = 2;
const TYPES: i64 = 3;
const NAMES: i64 = 4;
const MAPPERS: i64 = 5;
const COLUMNS: i64 = 6;
// The words that follow their addresses, in the record that the support function takes and updates.
const COUNT: i64 = 6;
const MEMORY: i64 = 7;

// The words of a span, which stands for one entry. Spans are sorted by the first three.
const MAPPER: i64 = 0;
const BEGIN: i64 = 1;
const END: i64 = 2;
const VARIABLE: i64 = 3;
const INDEX: i64 = 4;
const SPAN_WORDS: i64 = 5;

/// The entries with one of these bits have no mapped storage of their own.
const UNMAPPED: i64 = bits::LITERAL | bits::PRIVATE | bits::RETURN | bits::ATTACH;
/// The bits that apply to the shared storage if any entry has them.
const OF_STORAGE: i64 = bits::DELETE | bits::HOLD | bits::PRESENT | bits::CLOSE | bits::IMPLICIT;

/// Tells whether two of `entries` may count references to the same storage.
pub(super) fn are_possible(cx: &Context, entries: &[Entry]) -> bool {
    let counts = |entry: &&Entry| {
        entry.bits & UNMAPPED == 0 && (entry.bits & bits::MEMBER_OF == 0) == (entry.bits & bits::POINTEE == 0)
    };
    let variable_of = |entry: &Entry| {
        let root = root_of(cx, entry.begin).defining_op(cx)?;
        if root.is::<llvm::AllocaOp>(cx) { Some(root) } else { global_behind(cx, entry.begin) }
    };
    let variables: Vec<Option<Op>> = entries.iter().filter(counts).map(variable_of).collect();
    let distinct: HashSet<Op> = variables.iter().flatten().copied().collect();
    let mappers = entries.iter().filter(|entry| entry.mapper.is_some()).count();
    // A descriptor and its own elements lie apart.
    let is_one_array = variables.len() == 2 && entries.iter().filter(counts).any(|own| own.bits & bits::POINTEE != 0);
    mappers > 1 || (variables.len() > 1 && !is_one_array && distinct.len() < variables.len())
}

/// Rewrites the `given` arrays of `entries`. Returns the new ones, their length, and the memory to free after them.
pub fn join(code: &mut Code, entries: &[Entry], given: &Arrays, lifetime: Lifetime) -> ([Value; 6], Value, Value) {
    let variables = column(code, entries, |_, entry| entry.variable);
    let (count, null) = (code.int_to_pointer(given.count, code.ptr), code.zero(code.ptr));
    let record = code.spill_all(&[&given.columns[..], &[count, null]].concat());
    let is_region = code.int(Type::I1, (lifetime == Lifetime::Region).into());
    code.call_support(JOIN, &[record, variables, is_region], write_join);
    let columns = [BASES, BEGINS, SIZES, TYPES, NAMES, MAPPERS].map(|column| pointer(code, record, column));
    (columns, word(code, record, COUNT), pointer(code, record, MEMORY))
}

/// The new list, while it is written.
struct List {
    /// Where the first given entry is in each column. There is room before it for twice as many as were given.
    columns: [Value; 6],
    /// The address of the position of the first added entry, which is negative.
    first: Value,
}

fn write_join(code: &mut Code, parameters: &[Value]) {
    let &[record, variables, is_region] = parameters else { unreachable!("the function has three parameters") };
    let count = word(code, record, COUNT);
    let memory = code.ask(&routines::CALLOC, operands![count, 8 * (3 * COLUMNS + SPAN_WORDS)]);
    let failed = code.equal(memory, 0);
    code.when(failed, |code| {
        process::report(code, "error: there is no memory left for a list of maps");
        code.call(&routines::ABORT, &[]);
    });
    let part = |code: &mut Code, number: i64| {
        let start = code.mul(count, number);
        code.element(Type::I64, memory, start)
    };
    let columns = [BASES, BEGINS, SIZES, TYPES, NAMES, MAPPERS].map(|column| {
        let (old, new, size) = (pointer(code, record, column), part(code, 3 * column + 2), code.mul(count, 8));
        let exists = code.differ(old, 0);
        code.when(exists, |code| code.copy_bytes(new, old, size));
        new
    });
    let (spans, zero) = (part(code, 3 * COLUMNS), code.i64(0));
    let list = List { columns, first: code.spill(zero) };

    let found = list.find_spans(code, count, variables, spans);
    let compare = comparison(code);
    code.call(&routines::QSORT, operands![spans, found, 8 * SPAN_WORDS, compare]);
    code.repeat_while(
        &[zero],
        |code, first| code.less(first[0], found),
        |code, first| {
            let group = Group::gather(code, spans, first[0], found, is_region);
            let size = code.sub(group.after, group.first);
            let (is_shared, mapper) = (code.differ(size, 1), group.word(code, group.first, MAPPER));
            let has_mapper = code.differ(mapper, 0);
            code.when(is_shared, |code| {
                code.either(has_mapper, |code| list.merge(code, &group), |code| list.hold(code, &group))
            });
            vec![group.after]
        },
    );
    list.finish(code, count, record);
    set_word(code, record, MEMORY, memory);
    leave_unoptimized(code);
}

/// Neighbours among the sorted spans that belong together.
struct Group {
    spans: Value,
    first: Value,
    after: Value,
    /// The address past the last byte of any.
    end: Value,
}

impl Group {
    /// Finds the group that starts at span `first`.
    ///
    /// Entries with a mapper belong together if they are the same, and others if they overlap. So do all parts of one
    /// variable that last for a region, since code there reaches them from one address.
    fn gather(code: &mut Code, spans: Value, first: Value, count: Value, is_region: Value) -> Self {
        let mut group = Self { spans, first, after: first, end: first };
        let [mapper, begin, end, variable] = [MAPPER, BEGIN, END, VARIABLE].map(|own| group.word(code, first, own));
        let (second, last) = (code.add(first, 1), code.sub(count, 1));
        let state = code.repeat_while(
            &[second, end],
            |code, state| {
                let (exists, next) = (code.less(state[0], count), code.min(state[0], last));
                let [has_mapper, has_begin, has_end, has_variable] =
                    [(MAPPER, mapper), (BEGIN, begin), (END, end), (VARIABLE, variable)].map(|(own, wanted)| {
                        let found = group.word(code, next, own);
                        code.equal(found, wanted)
                    });
                let start = group.word(code, next, BEGIN);
                let overlaps = code.compare(start, ICmpPredicate::Ult, state[1]);
                let (is_same, is_sibling) = (code.and(has_begin, has_end), code.and(has_variable, is_region));
                let (is_plain, shares_storage) = (code.equal(mapper, 0), code.or(overlaps, is_sibling));
                let (belongs, is_alike) =
                    (code.select(is_plain, shares_storage, is_same), code.and(exists, has_mapper));
                code.and(belongs, is_alike)
            },
            |code, state| {
                let end = group.word(code, state[0], END);
                vec![code.add(state[0], 1), code.max(state[1], end)]
            },
        );
        (group.after, group.end) = (state[0], state[1]);
        group
    }

    fn word(&self, code: &mut Code, span: Value, which: i64) -> Value {
        let start = code.mul(span, SPAN_WORDS);
        let place = code.add(start, which);
        word(code, self.spans, place)
    }

    /// Runs `body` with the number of each span, and the position of its entry.
    fn for_each(&self, code: &mut Code, body: impl FnOnce(&mut Code, Value, Value)) {
        code.for_each(self.first, self.after, 1, |code, span| {
            let index = self.word(code, span, INDEX);
            body(code, span, index);
        });
    }
}

impl List {
    fn get(&self, code: &mut Code, column: i64, index: Value) -> Value {
        word(code, self.columns[column as usize], index)
    }

    fn set(&self, code: &mut Code, column: i64, index: Value, value: impl Into<Operand>) {
        set_word(code, self.columns[column as usize], index, value);
    }

    /// Puts an entry before the others, from its base, begin, size, type and name.
    fn add(&self, code: &mut Code, items: &[Operand; 5]) {
        let first = code.load(Type::I64, self.first);
        let index = code.sub(first, 1);
        code.store(index, self.first);
        items.iter().zip(BASES..).for_each(|(&item, column)| self.set(code, column, index, item));
    }

    /// Writes a span for each entry that counts a reference or has a mapper, and returns their number.
    fn find_spans(&self, code: &mut Code, count: Value, variables: Value, spans: Value) -> Value {
        let zero = code.i64(0);
        let found = code.spill(zero);
        code.for_each(0, count, 1, |code, index| {
            let [begin, size, ty, mapper] = [BEGINS, SIZES, TYPES, MAPPERS].map(|column| self.get(code, column, index));
            let [is_unmapped, is_member, is_pointee] =
                [UNMAPPED, bits::MEMBER_OF, bits::POINTEE].map(|bits| has(code, ty, bits));
            let (counts, has_mapper) = (code.equal(is_member, is_pointee), code.differ(mapper, 0));
            let (is_mapped, has_bytes) = (code.equal(is_unmapped, 0), code.less(zero, size));
            let (matters, exists) = (code.or(counts, has_mapper), code.and(is_mapped, has_bytes));
            let is_span = code.and(matters, exists);
            code.when(is_span, |code| {
                let number = code.load(Type::I64, found);
                let (start, next) = (code.mul(number, SPAN_WORDS), code.add(number, 1));
                let (span, end) = (code.element(Type::I64, spans, start), code.add(begin, size));
                let words = [mapper, begin, end, word(code, variables, index), index];
                words.into_iter().zip(MAPPER..).for_each(|(value, place)| set_word(code, span, place, value));
                code.store(next, found);
            });
        });
        code.load(Type::I64, found)
    }

    /// Returns all the bits that the entries of a group have.
    fn bits_of(&self, code: &mut Code, group: &Group) -> Value {
        let zero = code.i64(0);
        let all = code.spill(zero);
        group.for_each(code, |code, _, index| {
            let (old, own) = (code.load(Type::I64, all), self.get(code, TYPES, index));
            let new = code.or(old, own);
            code.store(new, all);
        });
        code.load(Type::I64, all)
    }

    /// Has one of several entries with a mapper do the work of all.
    fn merge(&self, code: &mut Code, group: &Group) {
        let all = self.bits_of(code, group);
        let added = code.and(all, bits::TO | bits::FROM | bits::ALWAYS | bits::DELETE);
        let kept = group.word(code, group.first, INDEX);
        let (ty, size) = (self.get(code, TYPES, kept), self.get(code, SIZES, kept));
        group.for_each(code, |code, _, index| self.set(code, SIZES, index, 0));
        let ty = code.or(ty, added);
        self.set(code, TYPES, kept, ty);
        self.set(code, SIZES, kept, size);
    }

    /// Adds an entry for the storage of a group, and makes members of the group's own.
    fn hold(&self, code: &mut Code, group: &Group) {
        let all = self.bits_of(code, group);
        let [variable, begin, index] = [VARIABLE, BEGIN, INDEX].map(|which| group.word(code, group.first, which));
        let (size, ty, name) = (code.sub(group.end, begin), code.and(all, OF_STORAGE), self.get(code, NAMES, index));
        self.add(code, operands![variable, begin, size, ty, name]);
        let lifetime = code.and(all, bits::DELETE | bits::HOLD);
        group.for_each(code, |code, span, index| {
            let [base, begin, ty, name] = [BASES, BEGINS, TYPES, NAMES].map(|column| self.get(code, column, index));
            // A pointee counts a reference even as a member.
            let is_pointee = has(code, ty, bits::POINTEE);
            code.when(is_pointee, |code| self.add(code, operands![base, begin, 8, bits::ATTACH | bits::ALWAYS, name]));
            let (variable, ty) = (group.word(code, span, VARIABLE), code.and(ty, !bits::POINTEE));
            let ty = code.or(ty, lifetime);
            let ty = code.or(ty, bits::member_of(usize::from(u16::MAX)));
            self.set(code, BASES, index, variable);
            self.set(code, TYPES, index, ty);
        });
    }

    /// Moves the members' positions along, and describes the list in `record`.
    fn finish(&self, code: &mut Code, count: Value, record: Value) {
        let (first, unit) = (code.load(Type::I64, self.first), bits::member_of(0));
        code.for_each(0, count, 1, |code, index| {
            let ty = self.get(code, TYPES, index);
            let (position, rest) = (code.udiv(ty, unit), code.and(ty, !bits::MEMBER_OF));
            let moved = code.sub(position, first);
            let moved = code.min(moved, bits::LAST_POSITION);
            let (moved, is_member) = (code.mul(moved, unit), code.differ(position, 0));
            let moved = code.or(moved, rest);
            let ty = code.select(is_member, moved, ty);
            self.set(code, TYPES, index, ty);
        });
        for (&column, place) in self.columns.iter().zip(BASES..) {
            let start = code.element(Type::I64, column, first);
            set_word(code, record, place, start);
        }
        let total = code.sub(count, first);
        set_word(code, record, COUNT, total);
    }
}

/// Defines the function that orders two spans, and returns its address.
fn comparison(code: &mut Code) -> Value {
    let ptr = code.ptr;
    let (function, ()) = code.function("__brogue_compare_spans", &[ptr, ptr], |code, spans| {
        let mut order = code.int(Type::I32, 0);
        for place in [END, BEGIN, MAPPER] {
            let [left, right] = [spans[0], spans[1]].map(|span| word(code, span, place));
            let (is_tied, is_less) = (code.equal(left, right), code.compare(left, ICmpPredicate::Ult, right));
            let before = code.int(Type::I32, -1);
            let own = code.select(is_less, before, 1);
            order = code.select(is_tied, order, own);
        }
        code.anchor().cast::<llvm::ReturnOp>(code).expect("the function returns").set_arg(code, order);
        leave_unoptimized(code);
    });
    let signature = llvm::function_type(code, Some(Type::I32), &[ptr, ptr], false);
    function.set_function_type(code, signature);
    code.address_of(function.op())
}

/// Optimising the function at the cursor would cost each file more time than it saves any program.
fn leave_unoptimized(code: &mut Code) {
    let function = code.anchor().parent(code).and_then(|op| op.cast::<FuncOp>(code)).expect("it is in a function");
    function.set_optimize_none(code, true);
    function.set_no_inline(code, true);
}

fn has(code: &mut Code, ty: Value, bits: i64) -> Value {
    let found = code.and(ty, bits);
    code.differ(found, 0)
}

fn word(code: &mut Code, array: Value, index: impl Into<Operand>) -> Value {
    let address = code.element(Type::I64, array, index);
    code.load(Type::I64, address)
}

fn pointer(code: &mut Code, array: Value, index: i64) -> Value {
    let address = code.element(Type::I64, array, index);
    code.load_pointer(address)
}

fn set_word(code: &mut Code, array: Value, index: impl Into<Operand>, value: impl Into<Operand>) {
    let (address, value) = (code.element(Type::I64, array, index), code.convert(value, Type::I64));
    code.store(value, address);
}

//! Keeps an implicit map within the part of its variable that is already on the device (5.8.3).
//!
//! libomptarget does that for one entry. It would give the members that a mapper lists outside that part storage of
//! their own, though, and then take that for the variable's.

use brogue::Value;
use brogue_llvm_lowering::code::Code;

use super::entries::{Arrays, Entry, Lifetime, bits};
use crate::routines;

/// Returns `entries`, where an implicit one has no elements for its mapper if its storage is only partly present.
pub fn without_absent_members(code: &mut Code, device: Value, entries: &[Entry]) -> Vec<Entry> {
    let mut entries = entries.to_vec();
    for entry in entries.iter_mut().filter(|entry| entry.mapper.is_some() && entry.bits & bits::IMPLICIT != 0) {
        let is_whole = would_be_whole(code, device, entry);
        entry.size = code.select(is_whole, entry.size, 0);
    }
    entries
}

/// Maps the storage of `entry` for a moment, and tells whether both of its ends are then present.
fn would_be_whole(code: &mut Code, device: Value, entry: &Entry) -> Value {
    let (last, zero) = (code.sub(entry.size, 1), code.i64(0));
    let ends = [entry.begin, code.offset(entry.begin, last)];
    let [first, last] = ends.map(|byte| Entry::new(byte, byte, zero, bits::RETURN | bits::member_of(0)));
    let storage = Entry::new(entry.begin, entry.begin, entry.size, bits::IMPLICIT);
    let [has_first, has_last] =
        Arrays::with(code, &[storage.clone(), first, last], Lifetime::Region, |code, arrays| {
            arrays.call(code, &routines::DATA_BEGIN, device);
            [0, 1].map(|end| {
                let found = arrays.base(code, end + 1);
                // A byte keeps its address where the device shares it, and then no member needs mapping either.
                let (is_present, has_moved) = (code.differ(found, 0), code.differ(found, ends[end]));
                code.and(is_present, has_moved)
            })
        });
    Arrays::pass(code, &routines::DATA_END, device, &[storage], Lifetime::Region);
    code.and(has_first, has_last)
}

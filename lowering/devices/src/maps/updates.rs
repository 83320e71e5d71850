//! Copies the items of `target update`. A section with gaps, such as a row, goes piece by piece and leaves them alone.

use brogue::Value;
use brogue_llvm_lowering::code::Code;

use super::entries::{Arrays, Axis, Entry, Lifetime, bits};
use crate::routines;

pub fn write(code: &mut Code, device: Value, entries: &[Entry]) {
    // Storage and pointers stay as they are, so only the entries that move something matter, each by itself.
    for entry in entries.iter().filter(|entry| entry.bits & (bits::TO | bits::FROM) != 0) {
        let bits = entry.bits & !(bits::POINTEE | bits::MEMBER_OF);
        let copy = |code: &mut Code, begin: Value, size: Value| {
            let piece = Entry { base: begin, begin, size, bits, ..entry.clone() };
            Arrays::pass(code, &routines::DATA_UPDATE, device, &[piece], Lifetime::Open);
        };
        if entry.axes.len() < 2 {
            copy(code, entry.begin, entry.size);
            continue;
        }
        let exists = code.differ(entry.size, 0);
        code.when(exists, |code| {
            let (size, axes) = join_adjacent(code, &entry.axes);
            for_each_piece(code, entry.begin, &axes, &|code, begin| copy(code, begin, size));
        });
    }
}

/// Returns the size of the longest piece with no gap, and the axes with a count of one for each that lies within it.
fn join_adjacent(code: &mut Code, axes: &[Axis]) -> (Value, Vec<Axis>) {
    let (mut size, one) = (axes[0].count, code.i64(1));
    let join = |&Axis { count, pitch }: &Axis| {
        let (is_adjacent, joined) = (code.equal(pitch, size), code.mul(size, count));
        size = code.select(is_adjacent, joined, size);
        Axis { count: code.select(is_adjacent, one, count), pitch }
    };
    let outer = axes[1..].iter().map(join).collect();
    (size, outer)
}

fn for_each_piece(code: &mut Code, begin: Value, axes: &[Axis], body: &dyn Fn(&mut Code, Value)) {
    let Some((slowest, others)) = axes.split_last() else { return body(code, begin) };
    code.for_each(0, slowest.count, 1, |code, index| {
        let distance = code.mul(index, slowest.pitch);
        let begin = code.offset(begin, distance);
        for_each_piece(code, begin, others, body);
    });
}

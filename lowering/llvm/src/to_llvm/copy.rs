//! `memref.copy`. It needs no library, whatever the two layouts.

use brogue::convert::{Conversion, Converter};
use brogue::{Result, Rewrite, Type, Value};
use brogue_structured_dialects::memref;

use super::Descriptor;
use crate::code::Code;

pub(super) fn with_patterns(conversion: Conversion<'_>) -> Conversion<'_> {
    conversion.for_op(copy)
}

fn copy(c: &mut Converter<'_>, op: memref::CopyOp) -> Result<Rewrite> {
    let (source, target) = (op.source(c), op.target(c));
    let (from, to) = (Descriptor::of(c, source)?, Descriptor::of(c, target)?);
    let code = &mut Code::before(c, op.op());
    let element_size = code.size_of(from.element, op.op())?;
    let firsts = [&from, &to].map(|buffer| buffer.address(code, &[]));
    if from.is_dense(code, source.ty(code)) && to.is_dense(code, target.ty(code)) {
        let bytes = from.sizes(code).into_iter().fold(code.i64(element_size), |bytes, size| code.mul(bytes, size));
        code.copy_bytes(firsts[1], firsts[0], bytes);
        return Ok(Rewrite::Erase);
    }
    let mut arguments = vec![from.dynamic_rank(code)];
    for (buffer, first) in [&from, &to].into_iter().zip(firsts) {
        let ranked = buffer.in_memory(code);
        let lists = Descriptor::list_item(code, buffer.pointer, ranked, 0);
        arguments.extend([code.cast_address_space(first, code.ptr), lists]);
    }
    let name = format!("__brogue_copy_{element_size}");
    code.call_support(&name, &arguments, |code, given| copy_rows(code, element_size, given));
    Ok(Rewrite::Erase)
}

/// Is given the rank, and for the source and then the target the first element and the address of the sizes.
fn copy_rows(code: &mut Code, element_size: i64, given: &[Value]) {
    let &[rank, from, from_lists, to, to_lists] = given else { unreachable!("it has five parameters") };
    let item = |code: &mut Code, lists: Value, at: Value| {
        let address = code.element(Type::I64, lists, at);
        code.load(Type::I64, address)
    };
    // The size of a dimension, and how many bytes apart its elements are on each side.
    let dimension = |code: &mut Code, at: Value| {
        let stride_at = code.add(rank, at);
        let steps = [from_lists, to_lists].map(|lists| {
            let stride = item(code, lists, stride_at);
            code.mul(stride, element_size)
        });
        (item(code, from_lists, at), steps)
    };
    let advance = |code: &mut Code, places: [Value; 2], index: Value, steps: [Value; 2]| {
        [0, 1].map(|side| {
            let distance = code.mul(index, steps[side]);
            code.offset(places[side], distance)
        })
    };
    let is_single = code.equal(rank, 0);
    code.either(
        is_single,
        |code| code.copy_bytes(to, from, element_size),
        |code| {
            let (zero, one, last) = (code.i64(0), code.i64(1), code.sub(rank, 1));
            let (length, last_steps) = dimension(code, last);
            let is_outer = |code: &mut Code, state: &[Value]| code.less(state[0], last);
            let rows = code.repeat_while(&[zero, one], is_outer, |code, state| {
                let size = item(code, from_lists, state[0]);
                vec![code.add(state[0], 1), code.mul(state[1], size)]
            })[1];
            code.for_each(0, rows, 1, |code, row| {
                // The digits of the row's number are its indices, from the last.
                let has_digit = |code: &mut Code, state: &[Value]| code.differ(state[0], 0);
                let found = code.repeat_while(&[last, row, from, to], has_digit, |code, state| {
                    let at = code.sub(state[0], 1);
                    let (size, steps) = dimension(code, at);
                    let (index, rest) = (code.urem(state[1], size), code.udiv(state[1], size));
                    [[at, rest], advance(code, [state[2], state[3]], index, steps)].concat()
                });
                code.for_each(0, length, 1, |code, index| {
                    let [from, to] = advance(code, [found[2], found[3]], index, last_steps);
                    code.copy_bytes(to, from, element_size);
                });
            });
        },
    );
}

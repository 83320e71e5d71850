//! Sparse conditional constant propagation, after Wegman and Zadeck: through blocks, regions and private functions.

mod solver;

use self::solver::{Fact, solve};
use crate::analysis::SideTable;
use crate::rewrite::Constants;
use crate::{Block, Context, Op, Pass, Value};

/// Returns `--sccp`.
pub fn sccp() -> Pass {
    Pass::new("sccp", "Replace the values that are the same constant on every path that can be taken", |cx, root| {
        let facts = solve(cx, root);
        let mut writer = Writer { facts, root, constants: Constants::default(), replaced: 0 };
        for op in std::iter::once(root).chain(root.descendants(cx)) {
            if !op.is_erased(cx) {
                writer.op(cx, op);
            }
        }
        cx.count("replaced", writer.replaced);
        Ok(())
    })
}

struct Writer {
    facts: SideTable<Value, Fact>,
    root: Op,
    constants: Constants,
    replaced: usize,
}

impl Writer {
    fn op(&mut self, cx: &mut Context, op: Op) {
        if op.is_constant(cx) {
            self.constants.merge(cx, op, self.root);
            return;
        }
        if op != self.root {
            let known = (0..op.results(cx).len()).filter(|&at| self.value(cx, op.results(cx)[at])).count();
            if known > 0 && op.is_dead(cx) {
                return op.erase(cx);
            }
        }
        for block in op.regions(cx).iter().flat_map(|region| region.blocks(cx)).collect::<Vec<Block>>() {
            (0..block.arguments(cx).len()).for_each(|at| _ = self.value(cx, block.arguments(cx)[at]));
        }
    }

    /// Replaces a value's uses if it is a constant, and tells whether it is one.
    fn value(&mut self, cx: &mut Context, value: Value) -> bool {
        let Fact::Constant(attribute, origin) = self.facts[value] else { return false };
        if value.is_used(cx)
            && let Some(constant) = self.constants.in_place_of(cx, value, origin, self.root, attribute)
        {
            value.replace_uses(cx, constant);
            self.replaced += 1;
        }
        true
    }
}

//! Inlines regions.

use brogue::{Context, InsertPoint, Mapping, Op, Region, Type, Value};
use brogue_core_dialects::llvm;

use super::{Code, constant};

impl Code<'_> {
    /// Moves the code of `region` to the cursor, and returns what it yields.
    /// `arguments` replace its first arguments; any others must be unused.
    pub fn inline(&mut self, region: Region, arguments: &[Value]) -> Vec<Value> {
        let Some(entry) = region.entry(self) else { return Vec::new() };
        for (index, &value) in arguments.iter().enumerate().take(entry.arguments(self).len()) {
            entry.arguments(self)[index].replace_uses(self, value);
        }
        while let Some(last) = entry.arguments(self).len().checked_sub(1) {
            entry.erase_argument(self, last);
        }
        self.hoist_slots(region);
        let exits: Vec<Op> =
            region.blocks(self).filter_map(|block| block.last_op(self)).filter(|&op| is_exit(self, op)).collect();

        if let (Some(_), &[exit]) = (region.single_block(self), exits.as_slice()) {
            let results = exit.operands(self).to_vec();
            exit.erase(self);
            let point = self.builder.point();
            entry.inline_at(self, point, &[]);
            return results;
        }

        let (head, tail) = self.split();
        let location = self.builder.location();
        let yielded = exits.first().map_or(&[][..], |exit| exit.operands(self));
        let types: Vec<Type> = yielded.iter().map(|value| value.ty(self)).collect();
        let results = types.into_iter().map(|ty| tail.add_argument(self, ty, location)).collect();
        for exit in exits {
            let (block, values) = (exit.block(self).expect("it ends a block"), exit.operands(self).to_vec());
            exit.erase(self);
            self.jump(block, tail, &values);
        }
        region.inline_after(self, head);
        entry.inline_at(self, InsertPoint::End(head), &[]);
        results
    }

    /// Inlines a copy of `region`, and returns what it yields.
    pub fn inline_copy(&mut self, region: Region, arguments: &[Value]) -> Vec<Value> {
        let copy = self.create_region();
        region.clone_into(self, copy, &mut Mapping::new());
        self.inline(copy, arguments)
    }

    /// Gives `to` those of the named attributes that `from` has. Each pair is the old name and the new.
    pub fn copy_attributes(&mut self, from: Op, to: Op, names: &[(&str, &str)]) {
        for (old, new) in names {
            if let Some(value) = from.attribute(self, old) {
                to.set_attribute(self, new, value);
            }
        }
    }

    /// Moves the region's stack slots of fixed size to the start of the frame, where LLVM turns them into registers.
    fn hoist_slots(&mut self, region: Region) {
        let slots: Vec<llvm::AllocaOp> = region.ops(self).filter_map(|op| op.cast(self)).collect();
        for slot in slots {
            let size = slot.array_size(self);
            let Some(count) = constant(self, size) else { continue };
            self.at(self.frame_start(), |code| {
                let count = code.int(size.ty(code), count);
                slot.set_operand(code, 0, count);
                code.builder.insert(slot.op());
            });
        }
    }
}

/// Tells whether `op` leaves its region for whatever follows.
fn is_exit(cx: &Context, op: Op) -> bool {
    op.is::<llvm::ReturnOp>(cx) || (op.is_terminator(cx) && op.dialect(cx) == "omp")
}

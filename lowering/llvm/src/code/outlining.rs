//! Turns a region into a function, which gets the values that it used from outside in one record.

use std::collections::HashSet;

use brogue::{Mapping, Op, Region, Result, Type, Value};
use brogue_core_dialects::llvm::FuncOp;

use super::{Code, Record};

/// A function that was a region. Its last parameter is the address of a record that [`Outlined::pack`] filled.
pub struct Outlined {
    pub function: FuncOp,
    pub record: Record,
    captures: Vec<Value>,
}

impl Outlined {
    /// Stores the captured values in the record at `address`.
    pub fn pack(&self, code: &mut Code, address: Value) {
        self.record.store(code, &self.captures, address);
    }

    /// Returns the address of a filled record on the stack.
    pub fn pack_on_stack(&self, code: &mut Code) -> Value {
        let address = code.buffer(self.record.size);
        self.pack(code, address);
        address
    }
}

impl Code<'_> {
    /// Moves the code of `region`, whose arguments are unused, into a function that takes `leading` and a record.
    pub fn outline(&mut self, region: Region, stem: &str, leading: &[Type]) -> Result<Outlined> {
        let (constants, captures): (Vec<Value>, Vec<Value>) = self
            .captures(region)
            .into_iter()
            .partition(|value| value.defining_op(self).is_some_and(|op| op.is_constant(self)));
        let record = Record::of(self, &captures, self.anchor())?;
        let (function, ()) = self.function(stem, &[leading, &[self.ptr]].concat(), |code, parameters| {
            let mut inner = Mapping::new();
            for value in constants {
                code.copy_constant(value, &mut inner);
            }
            for (&value, loaded) in captures.iter().zip(record.load(code, parameters[leading.len()])) {
                inner.insert(value, loaded);
            }
            code.substitute(region, &inner);
            code.inline(region, &[]);
        });
        self.bequeath(function);
        Ok(Outlined { function, record, captures })
    }

    /// Returns the values that `region` uses and does not define, in the order of their first uses.
    pub fn captures(&self, region: Region) -> Vec<Value> {
        let ops = self.ops_within(region);
        let inner_regions = ops.iter().flat_map(|op| op.regions(self));
        let blocks = std::iter::once(&region).chain(inner_regions).flat_map(|region| region.blocks(self));
        let mut known: HashSet<Value> = blocks.flat_map(|block| block.arguments(self)).copied().collect();
        known.extend(ops.iter().flat_map(|op| op.results(self)));
        ops.iter().flat_map(|op| op.operands(self)).copied().filter(|&value| known.insert(value)).collect()
    }

    /// Copies the op that defines a constant to the cursor, and notes the copy in `mapping`.
    pub fn copy_constant(&mut self, value: Value, mapping: &mut Mapping) {
        let op = value.defining_op(self).expect("an op defines each constant");
        self.builder.insert_clone(op, mapping);
    }

    /// Makes the ops within `region` use what `mapping` has for their operands.
    pub fn substitute(&mut self, region: Region, mapping: &Mapping) {
        for op in self.ops_within(region) {
            for index in 0..op.operands(self).len() {
                if let Some(new) = mapping.get(op.operands(self)[index]) {
                    op.set_operand(self, index, new);
                }
            }
        }
    }

    fn ops_within(&self, region: Region) -> Vec<Op> {
        region.ops(self).flat_map(|op| std::iter::once(op).chain(op.nested_ops(self))).collect()
    }
}

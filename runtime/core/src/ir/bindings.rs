//! Keeps the entry block of an op in step with the operands that are bound to its arguments.

use brogue_spec::Repr;

use crate::{AttrKind, Attribute, Block, Context, Op, Type, Value};

impl Op {
    /// Gives its first region a block with an argument for each operand that its clauses bind, and returns that.
    ///
    /// # Panics
    /// If it has no region, or that already has a block.
    #[track_caller]
    pub fn add_entry_block(self, cx: &mut Context) -> Block {
        let region = self.regions(cx).first().copied().filter(|region| region.is_empty(cx));
        let Some(region) = region else { panic!("this '{}' op has no empty first region", self.name(cx)) };
        let groups = self.spec(cx).map_or(&[][..], |spec| spec.bindings);
        let types: Vec<Type> =
            groups.iter().flat_map(|&group| self.operand_group(cx, group.into())).map(|value| value.ty(cx)).collect();
        region.add_block(cx, &types)
    }

    /// Adds a last value to a binding group, and returns its block argument. `items` has its own in the arrays beside it.
    pub(crate) fn bind(self, cx: &mut Context, group: usize, value: Value, items: &[(usize, Attribute)]) -> Value {
        let entry = self.regions(cx)[0].entry(cx).unwrap_or_else(|| self.add_entry_block(cx));
        let mut values = self.operand_group(cx, group).to_vec();
        let position = self.first_bound_argument(cx, group) + values.len();
        for slot in self.info(cx).links.arrays_beside(group).collect::<Vec<usize>>() {
            let given = items.iter().find(|item| item.0 == slot).map(|item| item.1);
            let repr = self.shape(cx).slots[slot].repr;
            // A flag is off, and an index is -1, for the items that leave it out.
            let (element, absent) =
                if let Repr::DenseArray(Repr::Bool) = repr { (Type::I1, 0) } else { (Type::I64, -1) };
            let longer = match (self.slot(cx, slot).map(|array| array.kind(cx)), given) {
                (Some(&AttrKind::DenseArray(element, ref held)), _) => {
                    let longer = [&**held, &[given.and_then(|item| item.as_i64(cx)).unwrap_or(absent)]].concat();
                    cx.dense_array(element, &longer)
                }
                (None, Some(item)) if let Repr::DenseArray(_) = repr => {
                    let longer = [vec![absent; values.len()], vec![item.as_i64(cx).unwrap_or(absent)]].concat();
                    cx.dense_array(item.ty(cx).unwrap_or(element), &longer)
                }
                (held, Some(item)) => {
                    let earlier = if let Some(AttrKind::Array(earlier)) = held { &**earlier } else { &[] };
                    let longer = [earlier, &[item]].concat();
                    cx.array_attr(&longer)
                }
                (_, None) => continue,
            };
            self.set_slot(cx, slot, Some(longer));
        }
        values.push(value);
        self.set_operand_group(cx, group, &values);
        let (ty, location) = (value.ty(cx), self.location(cx));
        entry.insert_argument(cx, position, ty, location)
    }

    /// Removes a value of a binding group, with its block argument and its items in the arrays beside it.
    pub(crate) fn unbind(self, cx: &mut Context, group: usize, index: usize) {
        let mut values = self.operand_group(cx, group).to_vec();
        values.remove(index);
        if let Some(entry) = self.regions(cx)[0].entry(cx) {
            let position = self.first_bound_argument(cx, group) + index;
            entry.erase_argument(cx, position);
        }
        self.set_operand_group(cx, group, &values);
        for slot in self.info(cx).links.arrays_beside(group).collect::<Vec<usize>>() {
            let is_dropped = values.is_empty() && self.shape(cx).slots[slot].optional;
            let shorter = match self.slot(cx, slot).filter(|_| !is_dropped).map(|array| array.kind(cx)) {
                Some(&AttrKind::DenseArray(element, ref held)) => {
                    Some(AttrKind::DenseArray(element, without(held, index)))
                }
                Some(AttrKind::Array(held)) => Some(AttrKind::Array(without(held, index))),
                _ => None,
            };
            let shorter = shorter.map(|kind| cx.intern_attribute(kind));
            self.set_slot(cx, slot, shorter);
        }
    }
}

fn without<T: Copy>(items: &[T], index: usize) -> Box<[T]> {
    items.iter().enumerate().filter(|&(at, _)| at != index).map(|(_, &item)| item).collect()
}

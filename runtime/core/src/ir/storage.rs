//! Storage that is used again once what it held is erased.

use foldhash::HashMap;

use super::{Run, narrow};

/// Items under ids that only ever rise. An erased item leaves four bytes, by which its id is known to be stale.
pub(super) struct Slab<T> {
    /// For each id, its place in `items`, or [`GONE`] and an epitaph.
    places: Vec<u32>,
    items: Vec<T>,
    free: Vec<u32>,
}

/// No place is this large, so the check of bounds also finds a stale id.
const GONE: u32 = 1 << 31;

impl<T> Default for Slab<T> {
    fn default() -> Self {
        Self { places: Vec::new(), items: Vec::new(), free: Vec::new() }
    }
}

impl<T> Slab<T> {
    pub fn reserve(&mut self, more: usize) {
        self.places.reserve(more);
        self.items.reserve(more.saturating_sub(self.free.len()));
    }

    /// Returns the id that the next item gets.
    #[inline]
    pub fn next_id(&self) -> usize {
        self.places.len()
    }

    #[inline(always)]
    pub fn add(&mut self, item: T) -> usize {
        if let Some(place) = self.free.pop() {
            self.items[place as usize] = item;
            self.places.push(place);
        } else {
            assert!(self.items.len() < GONE as usize, "a context holds fewer than 2^31 things of each kind");
            self.places.push(self.items.len() as u32);
            self.items.push(item);
        }
        self.places.len() - 1
    }

    #[inline(always)]
    pub fn get(&self, id: usize) -> Option<&T> {
        self.items.get(*self.places.get(id)? as usize)
    }

    #[inline(always)]
    pub fn get_mut(&mut self, id: usize) -> Option<&mut T> {
        self.items.get_mut(*self.places.get(id)? as usize)
    }

    /// Frees the place of an item that is there, and keeps a number for the message about its stale handle.
    #[inline]
    pub fn remove(&mut self, id: usize, epitaph: usize) {
        self.free.push(std::mem::replace(&mut self.places[id], GONE | narrow(epitaph)));
    }

    pub fn epitaph(&self, id: usize) -> usize {
        (self.places[id] & !GONE) as usize
    }

    #[cfg(test)]
    pub fn capacity(&self) -> usize {
        self.items.len()
    }
}

/// The runs of a pool that nothing holds, by their length.
#[derive(Default)]
pub(super) struct FreeRuns {
    short: [Vec<u32>; 32],
    long: HashMap<usize, Vec<u32>>,
}

impl FreeRuns {
    #[inline]
    pub fn give(&mut self, run: Run) {
        match run.len as usize {
            0 => {}
            len if len < self.short.len() => self.short[len].push(run.start),
            len => self.long.entry(len).or_default().push(run.start),
        }
    }

    #[inline(always)]
    pub fn take(&mut self, len: usize) -> Option<Run> {
        let start = if len < self.short.len() { self.short[len].pop() } else { self.take_long(len) };
        start.map(|start| Run::new(start as usize, len))
    }

    #[cold]
    fn take_long(&mut self, len: usize) -> Option<u32> {
        self.long.get_mut(&len)?.pop()
    }
}

#[cfg(test)]
mod tests {
    use crate::{Context, InsertPoint, Mapping};

    #[test]
    fn copying_and_erasing_in_a_loop_takes_no_more_storage() {
        let mut cx = Context::new();
        let text = "module @m { module @n { %0 = unrealized_conversion_cast to i1  %1 = unrealized_conversion_cast %0 : i1 to i8 } }";
        let top = cx.parse("input", text).unwrap();
        let (printed, body) = (top.display(&cx).to_string(), top.regions(&cx)[0].entry(&cx).unwrap());
        let replace = |cx: &mut Context| {
            let old = body.first_op(cx).unwrap();
            old.clone_op(cx, &mut Mapping::new()).move_to(cx, InsertPoint::End(body));
            old.erase(cx);
            let ir = &cx.ir;
            let slabs = [ir.ops.capacity(), ir.values.capacity(), ir.blocks.capacity(), ir.regions.capacity()];
            (slabs, [ir.operands.len(), ir.slots.len(), ir.extras.len(), ir.symbols.len()])
        };
        let first = replace(&mut cx);
        assert_eq!((0..100).map(|_| replace(&mut cx)).last(), Some(first));
        assert_eq!(top.display(&cx).to_string(), printed);
    }
}

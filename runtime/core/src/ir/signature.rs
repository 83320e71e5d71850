//! Tells which ops are alike, so that work done for one can serve the others.

use crate::{Context, Op};

/// An op's name, its counts of parts, the types of its operands and results, the sizes of their groups, and its slots.
#[derive(Clone, Default)]
#[repr(C)]
pub(crate) struct Signature {
    pub hash: u32,
    length: u32,
    words: [u32; 14],
}

impl Signature {
    /// Becomes the signature of an op, unless that has too many parts. It is made in place, since a copy would stall.
    #[inline(always)]
    pub fn read(&mut self, cx: &Context, op: Op) -> Option<()> {
        let (operands, results) = (op.operands(cx), op.results(cx));
        let (mut length, mut hash) = (0, 0_u64);
        let mut push = |word: usize| {
            *self.words.get_mut(length)? = u32::try_from(word).ok()?;
            length += 1;
            hash = (hash ^ word as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(26);
            Some(())
        };
        // The counts are less than 16 if their types fit.
        push(op.op_name(cx).index() << 9 | usize::from(op.has_extras(cx)) << 8 | operands.len() << 4 | results.len())?;
        for value in operands {
            push(value.ty(cx).index())?;
        }
        for value in results {
            push(value.ty(cx).index())?;
        }
        if op.has_extras(cx) {
            push(op.regions(cx).len() << 16 | usize::from(u16::try_from(op.successors(cx).len()).ok()?))?;
            // Sizes that are small and few share a word.
            for sizes in [op.operand_segments(cx), op.result_segments(cx)].into_iter().flat_map(|all| all.chunks(8)) {
                push(sizes.iter().try_fold(0, |word, &size| (size < 16).then_some(word << 4 | size as usize))?)?;
            }
        }
        // Most slots are empty, so each of the others is written with its place.
        for (at, held) in op.slots(cx).iter().enumerate() {
            if let Some(held) = held {
                (at < 32).then_some(())?;
                push((held.index() + 1) << 5 | at)?;
            }
        }
        (self.length, self.hash) = (length as u32, hash as u32);
        Some(())
    }

    #[inline(always)]
    pub fn is_same(&self, other: &Self) -> bool {
        let mut words = self.words.iter().zip(&other.words).take(self.length as usize);
        self.length == other.length && words.all(|(left, right)| left == right)
    }
}

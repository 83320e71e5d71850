//! Prints an op by copying the text of an earlier one, if they differ only in their values.

use smallvec::SmallVec;

use super::Printer;
use crate::ir::Signature;
use crate::recent::Recent;
use crate::{Attribute, Op, Value};

/// Longer text, as of a large constant, is not worth keeping.
const MOST_BYTES: usize = 1024;

#[derive(Default)]
pub(super) struct Repeats {
    models: Recent<Model, 2048>,
    /// While a model is made: each value that has been printed, and where its name starts and ends in the buffer.
    pub names: Option<Vec<(Value, usize, usize)>>,
    spare_names: Vec<(Value, usize, usize)>,
}

/// An op, and what was printed after its name. The parts of most lie inside, so that a copy reads little memory.
#[derive(Default)]
#[repr(C, align(64))]
struct Model {
    signature: Signature,
    discardable: Option<Attribute>,
    /// Where in `text` a name belongs, and the index of that operand.
    gaps: SmallVec<[(u16, u16); 4]>,
    /// It lacks the names of operands.
    text: SmallVec<[u8; 152]>,
}

impl Printer<'_> {
    /// Runs `print`, whose text must follow from the op's signature and attributes, or repeats what it wrote before.
    #[inline(always)]
    pub(super) fn print_or_repeat(&mut self, op: Op, print: fn(&mut Self, Op)) {
        let cx = self.cx;
        let is_leaf = op.regions(cx).is_empty() && op.successors(cx).is_empty();
        let mut signature = Signature::default();
        if !is_leaf || signature.read(cx, op).is_none() {
            return print(self, op);
        }
        let model = match self.repeats.models.get(signature.hash) {
            Some(model)
                if model.signature.is_same(&signature) && model.discardable == op.discardable_dictionary(cx) =>
            {
                model
            }
            _ => return self.print_model(op, &signature, print),
        };
        let (operands, mut start) = (op.operands(cx), 0);
        for &(gap, operand) in &model.gaps {
            self.out.extend_from_slice(&model.text[start..gap.into()]);
            self.names.write_value(&mut self.out, operands[usize::from(operand)]);
            start = gap.into();
        }
        self.out.extend_from_slice(&model.text[start..]);
    }

    #[inline(never)]
    fn print_model(&mut self, op: Op, signature: &Signature, print: fn(&mut Self, Op)) {
        let (operands, flushed, mut start) = (op.operands(self.cx), self.flushed, self.out.len());
        self.repeats.names = Some(std::mem::take(&mut self.repeats.spare_names));
        print(self, op);
        let mut names = self.repeats.names.take().expect("an op with no regions holds no other");
        // A line break brings the indentation, and a value that is used twice does not tell which operand it was.
        let is_one_line = |text: &[u8]| text.len() <= MOST_BYTES && memchr::memchr(b'\n', text).is_none();
        let is_one_operand = |value: Value| operands.iter().filter(|&&operand| operand == value).count() == 1;
        if self.flushed == flushed && is_one_line(&self.out[start..]) && names.iter().all(|name| is_one_operand(name.0))
        {
            let model = self.repeats.models.place(signature.hash);
            (model.signature, model.discardable) = (signature.clone(), op.discardable_dictionary(self.cx));
            model.text.clear();
            model.gaps.clear();
            for &(value, from, to) in &names {
                let operand = operands.iter().position(|&operand| operand == value).expect("it was just found");
                model.text.extend_from_slice(&self.out[start..from]);
                model.gaps.push((model.text.len() as u16, operand as u16));
                start = to;
            }
            model.text.extend_from_slice(&self.out[start..]);
        }
        names.clear();
        self.repeats.spare_names = names;
    }
}

//! Branches and loops. Each leaves the cursor before the op where it stood, in the block that follows.

use brogue::{Block, InsertPoint, Op, Type, Value};
use brogue_core_dialects::llvm;

use super::{Code, Operand, constant};

/// The most ops that splitting a block moves, unless it is first cut into blocks of this length.
const LONGEST_TAIL: usize = 256;

impl Code<'_> {
    /// Runs `body` if `condition` holds.
    pub fn when<R>(&mut self, condition: Value, body: impl FnOnce(&mut Self) -> R) -> R {
        if constant(self, condition).is_some_and(|known| known != 0) {
            return body(self);
        }
        let (head, tail) = self.split();
        let (then, result) = self.block_before(tail, body);
        self.branch(head, condition, then, tail);
        result
    }

    /// Runs `body` if `condition` is absent or holds, as an `if` clause asks.
    pub fn when_allowed<R>(&mut self, condition: Option<Value>, body: impl FnOnce(&mut Self) -> R) -> R {
        match condition {
            Some(condition) => self.when(condition, body),
            None => body(self),
        }
    }

    /// Runs `then` if `condition` holds, and `otherwise` if not.
    pub fn either<A, B>(
        &mut self,
        condition: Value,
        then: impl FnOnce(&mut Self) -> A,
        otherwise: impl FnOnce(&mut Self) -> B,
    ) -> (A, B) {
        let (head, tail) = self.split();
        let (then, first) = self.block_before(tail, then);
        let (otherwise, second) = self.block_before(tail, otherwise);
        self.branch(head, condition, then, otherwise);
        (first, second)
    }

    /// Runs `body` while `condition` holds. Both get the loop's variables, which start as `initial`;
    /// `body` returns their next values. Returns their last ones.
    pub fn repeat_while(
        &mut self,
        initial: &[Value],
        condition: impl FnOnce(&mut Self, &[Value]) -> Value,
        body: impl FnOnce(&mut Self, &[Value]) -> Vec<Value>,
    ) -> Vec<Value> {
        let (head, tail) = self.split();
        let types: Vec<Type> = initial.iter().map(|value| value.ty(self)).collect();
        let header = self.new_block(tail, &types);
        let variables = header.arguments(self).to_vec();
        self.jump(head, header, initial);
        let test = self.write_open(header, |code| condition(code, &variables));
        let start = self.new_block(tail, &[]);
        self.branch(test.0, test.1, start, tail);
        let (latch, next) = self.write_open(start, |code| body(code, &variables));
        self.jump(latch, header, &next);
        variables
    }

    /// Runs `attempt` again and again, until it returns true.
    pub fn repeat_until(&mut self, attempt: impl FnOnce(&mut Self) -> Value) {
        let (head, tail) = self.split();
        let start = self.new_block(tail, &[]);
        self.jump(head, start, &[]);
        let (latch, done) = self.write_open(start, attempt);
        self.branch(latch, done, tail, start);
    }

    /// Runs `body` for `begin`, `begin + step` and so on, below `end`. The step is positive.
    pub fn for_each(
        &mut self,
        begin: impl Into<Operand>,
        end: Value,
        step: impl Into<Operand>,
        body: impl FnOnce(&mut Self, Value),
    ) {
        let ty = end.ty(self);
        let (begin, step) = (self.convert(begin, ty), self.convert(step, ty));
        self.repeat_while(
            &[begin],
            |code, index| code.less(index[0], end),
            |code, index| {
                body(code, index[0]);
                vec![code.add_without_overflow(index[0], step)]
            },
        );
    }

    /// Cuts the block at the cursor. Returns the part before, which now lacks a terminator, and the part after.
    pub fn split(&mut self) -> (Block, Block) {
        let anchor = self.anchor();
        let head = anchor.block(self).expect("the cursor is in a block");
        // Otherwise each of many splits in a long block would move most of it.
        let tail = std::iter::successors(Some(anchor), |op| op.next(self));
        let cuts: Vec<Op> = tail.step_by(LONGEST_TAIL).skip(1).collect();
        for cut in cuts.into_iter().rev() {
            let rest = head.split_before(self, cut);
            self.jump(head, rest, &[]);
        }
        (head, head.split_before(self, anchor))
    }

    /// Adds an empty block just before `next`.
    pub fn new_block(&mut self, next: Block, arguments: &[Type]) -> Block {
        let region = next.region(self).expect("the block is in a region");
        let block = region.add_block(self, arguments);
        block.move_before(self, next);
        block
    }

    /// Ends `from` with a jump.
    pub fn jump(&mut self, from: Block, to: Block, arguments: &[Value]) -> Op {
        llvm::BrOp::build(&mut self.builder.at(InsertPoint::End(from)), to).dest_operands(arguments).finish().op()
    }

    /// Ends `from` with a choice of two blocks.
    pub fn branch(&mut self, from: Block, condition: Value, then: Block, otherwise: Block) {
        llvm::CondBrOp::build(&mut self.builder.at(InsertPoint::End(from)), condition, then, otherwise).finish();
    }

    /// Writes code at the end of a block that has no terminator. Returns the block in which that code ends.
    pub fn write_open<R>(&mut self, block: Block, write: impl FnOnce(&mut Self) -> R) -> (Block, R) {
        let placeholder = llvm::UnreachableOp::build(&mut self.builder.at(InsertPoint::End(block))).finish().op();
        let result = self.at(InsertPoint::Before(placeholder), write);
        let last = placeholder.block(self).expect("the placeholder stays in a block");
        placeholder.erase(self);
        (last, result)
    }

    /// Writes a new block that goes on to `next`.
    fn block_before<R>(&mut self, next: Block, write: impl FnOnce(&mut Self) -> R) -> (Block, R) {
        let block = self.new_block(next, &[]);
        let jump = self.jump(block, next, &[]);
        (block, self.at(InsertPoint::Before(jump), write))
    }
}

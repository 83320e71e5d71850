//! Calls that may throw, and the landing pads that they unwind to.

use brogue::{Block, Op, Value};
use brogue_core_dialects::llvm::{InvokeOp, LandingpadOp, ResumeOp};
use foldhash::HashSet;

use super::Exporter;
use super::attributes::Parameters;
use super::call::{Bundles, Call};
use super::constant::{Constant, is_constant};
use super::function::{Edge, Successor};
use super::text::Typed;
use super::types::Form;

/// Which successor of an `llvm.invoke` is its landing pad.
const UNWIND: usize = 1;

impl Exporter<'_> {
    pub(super) fn invoke(&mut self, op: InvokeOp) {
        let cx = self.cx;
        let call = Call {
            convention: op.c_conv(cx),
            signature: op.var_callee_type(cx),
            parameters: Parameters::new(op.arg_attrs(cx), op.res_attrs(cx)),
            bundles: Bundles::new(op.op_bundle_tags(cx), || op.op_bundle_operands(cx)),
            ..Call::of_function(op.op(), op.callee(cx), op.callee_operands(cx))
        };
        self.write_call(call, |_| {});
        put!(self, " to ", Successor(op.op(), 0), " unwind ", Successor(op.op(), UNWIND));
        self.branch_weights(op.branch_weights(cx));
        if let Some(user) = op.result(cx).and_then(|result| self.use_after_unwinding(op, result)) {
            self.at(user, |this| this.fail("uses the result of an `llvm.invoke` where that may have thrown"));
        }
    }

    /// Finds a use of the result that the landing pad leads to. To MLIR, the result is there on both ways out.
    fn use_after_unwinding(&self, invoke: InvokeOp, result: Value) -> Option<Op> {
        let cx = self.cx;
        let mut seen: HashSet<Block> = invoke.block(cx).into_iter().collect();
        result.uses(cx).map(|usage| usage.op).find(|user| {
            let mut pending = Vec::from_iter(user.block(cx));
            while let Some(block) = pending.pop() {
                for edge in self.locals.incoming.get(&block).filter(|_| seen.insert(block)).into_iter().flatten() {
                    if edge.jump == invoke.op() && edge.index == UNWIND {
                        return true;
                    }
                    pending.extend(edge.jump.block(cx));
                }
            }
            false
        })
    }

    pub(super) fn landing_pad(&mut self, op: LandingpadOp) {
        let (cx, block) = (self.cx, op.block(self.cx));
        let is_first = std::iter::successors(op.previous(cx), |op| op.previous(cx)).all(|op| is_constant(cx, op));
        let is_entry = block.is_some_and(|block| block.is_entry(cx));
        require!(self, is_first && !is_entry, "must come first in a block other than the entry");
        let unwinds = |edge: &Edge<'_>| edge.index == UNWIND && edge.jump.is::<InvokeOp>(cx);
        let edges = block.and_then(|block| self.locals.incoming.get(&block));
        require!(self, edges.is_none_or(|edges| edges.iter().all(unwinds)), "must be reached only by unwinding");
        self.require_personality();
        put!(self, "landingpad ", op.res(cx).ty(cx), op.cleanup(cx).then_some(" cleanup"));
        for &clause in op.clauses(cx) {
            let (ty, constant) = (clause.ty(cx), self.known(clause).unwrap_or(Constant::Undef));
            let (word, is_known) = match (Form::of(cx, ty), &constant) {
                (Form::Pointer(_), _) => (" catch ", true),
                (Form::Array(_, item), Constant::Members(_)) => {
                    (" filter ", matches!(Form::of(cx, item), Form::Pointer(_)))
                }
                (Form::Array(..), _) => (" filter ", constant.is_zero(cx, ty)),
                _ => ("", false),
            };
            require!(self, is_known, "has a clause that is neither a pointer nor a constant array of pointers");
            put!(self, word);
            self.typed_constant(&constant, ty);
        }
    }

    pub(super) fn resume(&mut self, op: ResumeOp) {
        self.require_personality();
        put!(self, "resume ", Typed(op.value(self.cx)));
    }

    fn require_personality(&mut self) {
        let personality = self.locals.function.as_ref().and_then(|(function, _)| function.personality(self.cx));
        require!(self, personality.is_some(), "needs to be in a function with a personality");
    }
}

//! Branches, and the other ways to leave a block.

use brogue::Op;
use brogue_core_dialects::llvm::SwitchOp;
use foldhash::HashSet;

use super::Exporter;
use super::constant::Constant;
use super::function::Successor;
use super::text::Typed;

impl Exporter<'_> {
    pub(super) fn terminator(&mut self, op: Op) {
        let cx = self.cx;
        let successor = |index| Successor(op, index);
        match_op!(match (cx, op) {
            BrOp => {
                put!(self, "br ", successor(0));
                self.loop_metadata(op.loop_annotation(cx));
            }
            CondBrOp => {
                put!(self, "br ", Typed(op.condition(cx)), ", ", successor(0), ", ", successor(1));
                self.branch_weights(op.branch_weights(cx));
                self.loop_metadata(op.loop_annotation(cx));
            }
            ReturnOp => match op.arg(cx) {
                Some(value) => put!(self, "ret ", Typed(value)),
                None => put!(self, "ret void"),
            },
            SwitchOp => self.switch(op),
            UnreachableOp => put!(self, "unreachable"),
            ResumeOp => self.resume(op),
            IndirectBrOp => {
                put!(self, "indirectbr ", Typed(op.addr(cx)), ", [");
                self.list(0..op.successors(cx).len(), |this, index| put!(this, successor(index)));
                put!(self, "]");
            }
            _ => self.unsupported_op(),
        });
    }

    fn switch(&mut self, op: SwitchOp) {
        let (cx, ty) = (self.cx, op.value(self.cx).ty(self.cx));
        put!(self, "switch ", Typed(op.value(cx)), ", ", Successor(op.op(), 0), " [\n");
        let cases = op.case_values(cx).and_then(|cases| cases.as_dense_elements(cx));
        let (cases, mut seen) = (cases.map(|cases| Constant::Elements(cases, 0)), HashSet::default());
        for index in 0..op.case_destinations(cx).len() {
            let case = cases.as_ref().and_then(|cases| cases.member(cx, index as u64, ty)?.as_integer());
            let Some(case) = case else { return self.unsupported("cases of this kind") };
            require!(self, seen.insert(case), "has two cases for the value {case}");
            put!(self, "    ");
            self.typed_constant(&Constant::Integer(case), ty);
            put!(self, ", ", Successor(op.op(), index + 1), "\n");
        }
        put!(self, "  ]");
        self.branch_weights(op.branch_weights(cx));
    }
}

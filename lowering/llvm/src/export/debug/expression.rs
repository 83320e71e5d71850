//! Programs for DWARF's stack machine, of whose operations LLVM takes only some.

use brogue::{Attribute, Enum};
use brogue_core_dialects::llvm::{DiExpressionAttr, DiExpressionElemAttr, DwarfOperation};

use crate::export::Exporter;
use crate::export::text::{Case, Piece};

impl Piece for &DiExpressionAttr {
    fn put(self, to: &mut Exporter<'_>) {
        put!(to, "!DIExpression(");
        to.list(self.operations.iter().enumerate(), |to, (index, step)| {
            let is_valid = argument_count(step.opcode) == Some(step.arguments.len())
                && match (step.opcode, &self.operations[index + 1..]) {
                    (DwarfOperation::LlvmFragment, rest) => rest.is_empty(),
                    (DwarfOperation::StackValue, [next, ..]) => next.opcode == DwarfOperation::LlvmFragment,
                    (DwarfOperation::Swap, _) => self.operations.len() > 1,
                    _ => true,
                };
            require!(
                to,
                is_valid,
                "has debug information that LLVM refuses: an expression cannot have this {}",
                step.opcode
            );
            put!(to, Case(step.opcode));
            step.arguments.iter().for_each(|&argument| put!(to, ", ", argument));
        });
        put!(to, ")");
    }
}

/// Returns how many numbers follow an operation, if LLVM IR can hold it.
fn argument_count(operation: DwarfOperation) -> Option<usize> {
    use DwarfOperation as Op;
    let is_between = |first: Op, last: Op| (first.number()..=last.number()).contains(&operation.number());
    match operation {
        Op::And | Op::Or | Op::Xor | Op::Not | Op::Shl | Op::Shr | Op::Shra => Some(0),
        Op::Plus | Op::Minus | Op::Mul | Op::Div | Op::Mod | Op::Neg | Op::Abs => Some(0),
        Op::Eq | Op::Ne | Op::Gt | Op::Ge | Op::Lt | Op::Le => Some(0),
        Op::Dup | Op::Over | Op::Rot | Op::Swap | Op::Lit0 | Op::Deref | Op::Xderef => Some(0),
        Op::PushObjectAddress | Op::StackValue | Op::LlvmImplicitPointer => Some(0),
        Op::Constu | Op::Consts | Op::PlusUconst | Op::DerefSize | Op::Regx | Op::LlvmArg | Op::LlvmTagOffset => {
            Some(1)
        }
        Op::Bregx | Op::LlvmConvert | Op::LlvmFragment | Op::LlvmExtractBitsSext | Op::LlvmExtractBitsZext => Some(2),
        _ if is_between(Op::Reg0, Op::Reg31) => Some(0),
        _ if is_between(Op::Breg0, Op::Breg31) => Some(1),
        _ => None,
    }
}

impl Exporter<'_> {
    /// Checks that an expression which describes a part of a variable describes neither all of it nor more.
    pub(super) fn check_fragment(&mut self, expression: &DiExpressionAttr, ty: Option<Attribute>) {
        if let Some(DiExpressionElemAttr { opcode: DwarfOperation::LlvmFragment, arguments }) =
            expression.operations.last()
            && let [offset, bits] = arguments[..]
            && let Some(size) = ty.and_then(|ty| self.size_of(ty))
        {
            let is_part = offset.saturating_add(bits) <= size && bits < size;
            self.require_of_node(is_part, "a fragment must be a part of its variable");
        }
    }
}

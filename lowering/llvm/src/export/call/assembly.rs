//! Inline assembly, whose constraints must agree with its operands and results.

use brogue_core_dialects::llvm::{self, AsmDialect, InlineAsmOp};

use super::{Argument, Call, Callee};
use crate::export::Exporter;
use crate::export::instruction::result_of;
use crate::export::text::Quoted;

/// What one constraint describes, in the order in which they must come.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Output,
    Input,
    Clobber,
}

struct Constraint {
    role: Role,
    /// Its operand is the address of the value.
    is_indirect: bool,
    /// For an output, the input that shares its place.
    tied: Option<usize>,
}

impl Exporter<'_> {
    pub(in crate::export) fn inline_assembly(&mut self, op: InlineAsmOp) {
        let (cx, text) = (self.cx, op.constraints(self.cx));
        let Some(constraints) = read_constraints(text) else {
            return self.fail(format_args!("has the constraints \"{text}\", which LLVM cannot read"));
        };
        let (results, passed): (Vec<_>, Vec<_>) = constraints
            .iter()
            .filter(|constraint| constraint.role != Role::Clobber)
            .partition(|constraint| constraint.role == Role::Output && !constraint.is_indirect);
        let fields =
            result_of(cx, op.op()).map(|result| llvm::struct_body(cx, result.ty(cx)).map(|body| body.fields.len()));
        let gives_all = match (results.len(), fields) {
            (0, None) | (1, Some(None)) => true,
            (outputs, fields) => outputs > 1 && fields == Some(Some(outputs)),
        };
        require!(
            self,
            gives_all,
            "has {} outputs among its constraints, which its result does not suit",
            results.len()
        );
        let (wanted, given) = (passed.len(), op.args(cx).len());
        require!(self, wanted == given, "needs as many operands as its constraints describe: {wanted}, not {given}");

        let code = self.capture(|this| {
            put!(this, "asm", op.has_side_effects(cx).then_some(" sideeffect"));
            put!(this, op.is_align_stack(cx).then_some(" alignstack"));
            put!(this, (op.asm_dialect(cx) == Some(AsmDialect::Intel)).then_some(" inteldialect"));
            put!(this, " ", Quoted(op.asm_string(cx)), ", ", Quoted(text));
        });
        let mut call = Call { tail: op.tail_call_kind(cx), ..Call::new(op.op(), Callee::Assembly(code), &[]) };
        for (index, (&value, constraint)) in op.args(cx).iter().zip(passed).enumerate() {
            let attributes = op.operand_attrs(cx).and_then(|all| all.get(index));
            let element = attributes.and_then(|attributes| attributes.entry(cx, "elementtype")?.as_type(cx));
            let agrees = constraint.is_indirect == element.is_some();
            let is_address = element.is_none() || llvm::is_pointer(cx, value.ty(cx));
            let rule = "must be a pointer with an `elementtype` just if its constraint is indirect";
            require!(self, agrees && is_address, "operand #{index} {rule}");
            call.arguments.push(element.map_or(Argument::Value(value), |ty| Argument::Indirect(value, ty)));
        }
        self.write_call(call, |_| {});
    }
}

/// Reads a list such as `=r,0,~{memory}`.
fn read_constraints(text: &[u8]) -> Option<Vec<Constraint>> {
    let mut all: Vec<Constraint> = Vec::new();
    for item in text.split(|&byte| byte == b',').filter(|_| !text.is_empty()) {
        let (role, rest) = match item {
            [b'=', rest @ ..] => (Role::Output, rest),
            [b'~', rest @ ..] if rest.starts_with(b"{") => (Role::Clobber, rest),
            // A label is for `callbr`, which the dialect lacks.
            [b'~' | b'!', ..] => return None,
            _ => (Role::Input, item),
        };
        let (is_indirect, rest) = rest.strip_prefix(b"*").map_or((false, rest), |rest| (true, rest));
        let (modifiers, codes) = rest.split_at(rest.iter().position(|byte| !b"&%#*".contains(byte))?);
        let is_allowed = matches!((modifiers, role), ([] | b"%", _) | (b"&" | b"&%" | b"%&", Role::Output));
        (is_allowed && all.last().is_none_or(|last| last.role <= role)).then_some(())?;
        read_codes(codes, role, &mut all)?;
        all.push(Constraint { role, is_indirect, tied: None });
    }
    Some(all)
}

fn read_codes(mut codes: &[u8], role: Role, earlier: &mut [Constraint]) -> Option<()> {
    let own = earlier.len();
    loop {
        let length = match codes {
            [] => return Some(()),
            [b'{', ..] => codes.iter().position(|&byte| byte == b'}')? + 1,
            [b'^', ..] => 3,
            [b'@', count @ b'1'..=b'9', ..] => 2 + usize::from(count - b'0'),
            [b'@', ..] => return None,
            [b'0'..=b'9', ..] => {
                let digits = codes.iter().take_while(|byte| byte.is_ascii_digit()).count();
                let output = earlier.get_mut(str::from_utf8(&codes[..digits]).ok()?.parse::<usize>().ok()?)?;
                (output.role == Role::Output && role == Role::Input && *output.tied.get_or_insert(own) == own)
                    .then_some(digits)?
            }
            _ => 1,
        };
        codes = codes.get(length..)?;
    }
}

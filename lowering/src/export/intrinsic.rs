//! Calls of intrinsics. LLVM's parser declares each one, and adds the types to an overloaded name.

use brogue::{Op, Value};

use super::Exporter;
use super::constant::Constant;
use super::fields::Fields;
use super::text::{Name, Typed};

impl Exporter<'_> {
    /// Writes `llvm.call_intrinsic`.
    pub(super) fn named_intrinsic(&mut self, op: Op) {
        let cx = self.cx;
        self.call_opening(op, None);
        put!(self, Name("@", op.string(cx, "intrin").unwrap_or_default()), "(");
        self.arguments(op.operand_group(cx, 0), op.list(cx, "arg_attrs"));
        put!(self, ")");
        self.bundles(op);
    }

    /// Writes the op `llvm.intr.<name>`.
    pub(super) fn intrinsic(&mut self, op: Op, name: &str) {
        let (cx, operands) = (self.cx, op.operands(self.cx));
        if name == "ssa.copy" {
            // LLVM no longer has it.
            return put!(self, "bitcast ", operands, " to ", operands[0].ty(cx));
        }
        self.call_opening(op, None);
        match name {
            "vastart" | "vaend" | "vacopy" => put!(self, "@llvm.va_", &name["va".len()..], "("),
            _ => put!(self, "@llvm.", name, "("),
        }
        match (name, operands) {
            ("assume", [condition, ..]) => put!(self, Typed(*condition)),
            ("invariant.start" | "invariant.end", [start @ .., pointer]) => {
                put!(self, start, (!start.is_empty()).then_some(", "), "i64 ", op.number(cx, "size"));
                put!(self, ", ", Typed(*pointer));
            }
            ("masked.load" | "masked.gather", [address, mask, others @ ..]) => {
                self.aligned(op, *address);
                put!(self, ", ", Typed(*mask), ", ", others);
                put!(self, others.is_empty().then(|| (op.results(cx)[0].ty(cx), " ", "poison")));
            }
            ("masked.store" | "masked.scatter", &[value, address, mask]) => {
                put!(self, Typed(value), ", ");
                self.aligned(op, address);
                put!(self, ", ", Typed(mask));
            }
            ("experimental.noalias.scope.decl", _) => {
                let scopes = self.node_list(op.field(cx, "scope").as_slice());
                put!(self, "metadata ", scopes);
            }
            _ => {
                self.arguments(operands, op.list(cx, "arg_attrs"));
                self.immediates(op, !operands.is_empty());
            }
        }
        put!(self, ")");
        self.bundles(op);
        self.access_metadata(op);
    }

    fn aligned(&mut self, op: Op, address: Value) {
        put!(self, address.ty(self.cx));
        self.alignment(op, " ");
        put!(self, " ", address);
    }

    /// Writes the arguments that the op holds as attributes. They follow the operands, in this order.
    fn immediates(&mut self, op: Op, mut follows: bool) {
        const NUMBERS: [&str; 16] = [
            "len",
            "isVolatile",
            "bit",
            "is_zero_poison",
            "is_int_min_poison",
            "rw",
            "hint",
            "cache",
            "prob",
            "pos",
            "failureKind",
            "rows",
            "columns",
            "lhs_rows",
            "lhs_columns",
            "rhs_columns",
        ];
        let cx = self.cx;
        let is_inherent = |name: &&str| op.declared(cx).iter().any(|slot| slot.name == *name);
        for value in NUMBERS.into_iter().filter(is_inherent).filter_map(|name| op.field(cx, name)) {
            let Some(ty) = value.ty(cx) else { continue };
            put!(self, std::mem::replace(&mut follows, true).then_some(", "));
            self.typed_constant(&Constant::of_attribute(cx, value), ty);
        }
        for (name, prefix) in [("roundingmode", "round."), ("fpExceptionBehavior", "fpexcept.")] {
            match op.keyword(cx, name) {
                "" => {}
                word => put!(self, ", metadata !\"", prefix, word, "\""),
            }
        }
    }
}

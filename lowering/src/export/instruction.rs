//! The ops inside functions.

use brogue::{Op, Type, Value};
use brogue_dialects::llvm::{ArrayType, PointerType};

use super::Exporter;
use super::constant::{Constant, is_constant};
use super::fields::Fields;
use super::function::Successor;
use super::text::{AddressSpace, Quoted, Typed, Word};

impl Exporter<'_> {
    pub(super) fn instruction(&mut self, op: Op) {
        let cx = self.cx;
        let Some(name) = op.name(cx).strip_prefix("llvm.") else { return self.unsupported_op() };
        if (is_constant(op.name(cx)) && op.is_constant(cx)) || name == "blocktag" {
            return;
        }
        if let Some(kind) = name.strip_prefix("intr.dbg.") {
            return self.debug_record(op, kind);
        }
        let result = op.results(cx).first().copied();
        put!(self, "  ", result.map(|result| (result, " =", " ")));
        let ty = result.map(|result| result.ty(cx));
        match name {
            "call" | "invoke" => self.call(op),
            "call_intrinsic" => self.named_intrinsic(op),
            "inline_asm" => self.inline_assembly(op),
            "alloca" | "getelementptr" | "load" | "store" | "atomicrmw" | "cmpxchg" | "fence" => self.memory(op, name),
            _ if name.starts_with("intr.") => self.intrinsic(op, &name["intr.".len()..]),
            _ if op.is_terminator(cx) => self.terminator(op, name),
            _ => self.computation(op, name, ty),
        }
        self.source_location(op);
        put!(self, "\n");
    }

    fn computation(&mut self, op: Op, name: &str, ty: Option<Type>) {
        let (cx, operands) = (self.cx, op.operands(self.cx));
        put!(self, name);
        match (name, operands) {
            ("add" | "sub" | "mul" | "shl" | "trunc", _) => self.bit_flags(op, "overflowFlags", &[" nsw", " nuw"]),
            ("udiv" | "sdiv" | "lshr" | "ashr", _) => put!(self, op.flag(cx, "isExact").then_some(" exact")),
            ("or", _) => put!(self, op.flag(cx, "isDisjoint").then_some(" disjoint")),
            ("zext" | "uitofp", _) => put!(self, op.flag(cx, "nonNeg").then_some(" nneg")),
            (_, [.., last]) => self.fast_math(op, Some(last.ty(cx))),
            _ => {}
        }
        match (name, operands) {
            (
                "add" | "sub" | "mul" | "shl" | "udiv" | "sdiv" | "lshr" | "ashr" | "urem" | "srem" | "and" | "or"
                | "xor" | "fadd" | "fsub" | "fmul" | "fdiv" | "frem" | "icmp" | "fcmp",
                &[lhs, rhs],
            ) => put!(self, Word(op.keyword(cx, "predicate")), " ", Typed(lhs), ", ", rhs),
            (
                "trunc" | "zext" | "sext" | "fptrunc" | "fpext" | "fptoui" | "fptosi" | "uitofp" | "sitofp"
                | "ptrtoint" | "inttoptr" | "bitcast" | "addrspacecast",
                _,
            ) => {
                put!(self, " ", operands, " to ", ty);
                self.dereferenceable(op);
            }
            ("fneg" | "freeze" | "select" | "extractelement" | "insertelement", _) => put!(self, " ", operands),
            ("extractvalue" | "insertvalue", _) => {
                put!(self, " ", operands);
                op.numbers(cx, "position").iter().for_each(|&index| put!(self, ", ", index));
            }
            ("shufflevector", _) => self.shuffle(op),
            ("va_arg", _) => put!(self, " ", operands, ", ", ty),
            ("landingpad", _) => {
                put!(self, " ", ty, op.flag(cx, "cleanup").then_some(" cleanup"));
                for &clause in operands {
                    let is_filter = ArrayType::get(cx, clause.ty(cx)).is_some();
                    put!(self, if is_filter { " filter " } else { " catch " }, Typed(clause));
                }
            }
            _ => self.unsupported_op(),
        }
    }

    fn shuffle(&mut self, op: Op) {
        let (cx, mask) = (self.cx, op.numbers(self.cx, "mask"));
        put!(self, " ", op.operands(cx), ", ");
        if matches!(op.results(cx)[0].ty(cx).kind(cx), brogue::TypeKind::Vector { scalable, .. } if scalable.contains(&true))
        {
            return put!(self, "<vscale x ", mask.len(), " x i32> zeroinitializer");
        }
        put!(self, "<", mask.len(), " x i32> <");
        self.list(mask, |this, &lane| {
            this.typed_constant(&if lane < 0 { Constant::Poison } else { Constant::Integer(lane.into()) }, Type::I32);
        });
        put!(self, ">");
    }

    fn memory(&mut self, op: Op, name: &str) {
        let (cx, operands) = (self.cx, op.operands(self.cx));
        let ty = op.results(cx).first().map(|result| result.ty(cx));
        put!(self, name);
        match name {
            "getelementptr" => {
                self.address_flags(op);
                put!(self, " ");
                self.address_operands(op, |this, index| put!(this, Typed(operands[index])));
            }
            "alloca" => {
                put!(self, op.flag(cx, "inalloca").then_some(" inalloca"), " ", op.held_type(cx, "elem_type"));
                put!(self, ", ", operands);
                self.alignment(op, ", ");
                let space = ty.and_then(|ty| PointerType::get(cx, ty)).map_or(0, |pointer| pointer.address_space);
                put!(self, (space != 0).then_some(","), AddressSpace(space.into()));
            }
            _ => {
                let is_ordered = op.number(cx, "ordering").is_some_and(|ordering| ordering != 0);
                put!(self, (is_ordered && (name == "load" || name == "store")).then_some(" atomic"));
                put!(self, op.flag(cx, "weak").then_some(" weak"), op.flag(cx, "volatile_").then_some(" volatile"));
                put!(self, Word(op.keyword(cx, "bin_op")), ty.filter(|_| name == "load").map(|ty| (" ", ty, ",")));
                put!(self, (!operands.is_empty()).then_some(" "), operands);
                if is_ordered || name == "cmpxchg" {
                    put!(self, op.string(cx, "syncscope").map(|scope| (" syncscope(", Quoted(scope), ")")));
                    for ordering in ["ordering", "success_ordering", "failure_ordering"] {
                        put!(self, Word(op.keyword(cx, ordering)));
                    }
                }
                self.alignment(op, ", ");
                self.access_metadata(op);
            }
        }
    }

    pub(super) fn address_flags(&mut self, op: Op) {
        self.bit_flags(op, "noWrapFlags", &[" inbounds", " nusw", " nuw"]);
    }

    /// Writes the type, base and indices of a `getelementptr`. `operand` writes the op's operand at an index.
    pub(super) fn address_operands(&mut self, op: Op, operand: impl Fn(&mut Self, usize)) {
        put!(self, op.held_type(self.cx, "elem_type"), ", ");
        operand(self, 0);
        let mut dynamic = 0;
        for &index in op.numbers(self.cx, "rawConstantIndices") {
            put!(self, ", ");
            if index == i64::from(i32::MIN) {
                dynamic += 1;
                operand(self, dynamic);
            } else {
                put!(self, "i32 ", index);
            }
        }
    }

    fn terminator(&mut self, op: Op, name: &str) {
        let (cx, operands) = (self.cx, op.operands(self.cx));
        match (name, operands) {
            ("return", []) => put!(self, "ret void"),
            ("return", _) => put!(self, "ret ", operands),
            ("resume", _) => put!(self, "resume ", operands),
            ("unreachable", _) => put!(self, name),
            ("br", _) => put!(self, "br ", Successor(op, 0)),
            ("cond_br", &[condition, ..]) => {
                put!(self, "br ", Typed(condition), ", ", Successor(op, 0), ", ", Successor(op, 1));
            }
            ("switch", &[value, ..]) => self.switch(op, value),
            ("indirectbr", &[address, ..]) => {
                put!(self, "indirectbr ", Typed(address), ", [");
                self.list(0..op.successors(cx).len(), |this, index| put!(this, Successor(op, index)));
                put!(self, "]");
            }
            _ => self.unsupported_op(),
        }
        self.branch_metadata(op);
    }

    fn switch(&mut self, op: Op, value: Value) {
        let cx = self.cx;
        put!(self, "switch ", Typed(value), ", ", Successor(op, 0), " [\n");
        if let Some(cases) = op.field(cx, "case_values") {
            for index in 1..op.successors(cx).len() {
                put!(self, "    ");
                self.typed_constant(&Constant::Elements(cases, index as u64 - 1), value.ty(cx));
                put!(self, ", ", Successor(op, index), "\n");
            }
        }
        put!(self, "  ]");
    }

    /// Writes the op's fast-math flags, which LLVM allows only where `ty` holds floats.
    pub(super) fn fast_math(&mut self, op: Op, ty: Option<Type>) {
        if ty.is_some_and(|ty| ty.element_type_or_self(self.cx).is_float(self.cx)) {
            let words = [" nnan", " ninf", " nsz", " arcp", " contract", " afn", " reassoc"];
            self.bit_flags(op, "fastmathFlags", &words);
        }
    }

    /// Writes the word of each bit that is set, from the lowest.
    fn bit_flags(&mut self, op: Op, name: &str, words: &[&str]) {
        let bits = op.number(self.cx, name).unwrap_or(0);
        for (bit, &word) in words.iter().enumerate() {
            put!(self, (bits >> bit & 1 == 1).then_some(word));
        }
    }
}

//! Globals, aliases, comdats, and the lists of functions that run at the start and the end.

use brogue::{AttrKind, Op};

use super::Exporter;
use super::constant::Constant;
use super::fields::Fields;
use super::text::{AddressSpace, Name, Quoted, Word};

impl Exporter<'_> {
    /// Writes an op of the module that is no function.
    pub(super) fn global(&mut self, op: Op) {
        let cx = self.cx;
        let kind = match op.name(cx) {
            "llvm.mlir.global" if op.flag(cx, "constant") => " constant ",
            "llvm.mlir.global" => " global ",
            "llvm.mlir.alias" => " alias ",
            "llvm.mlir.ifunc" => " ifunc ",
            "llvm.mlir.global_ctors" | "llvm.mlir.global_dtors" => return,
            _ => return self.unsupported_op(),
        };
        let (value, region) = (op.field(cx, "value"), op.regions(cx).first().filter(|region| !region.is_empty(cx)));
        let ty = ["global_type", "alias_type", "i_func_type"].into_iter().find_map(|name| op.held_type(cx, name));
        let resolver = op.string(cx, "resolver");
        let linkage = op.keyword(cx, "linkage");
        let has_value = value.is_some() || region.is_some() || resolver.is_some();
        let is_declaration = linkage == "extern_weak" || (linkage == "external" && !has_value);

        put!(self, Name("@", op.symbol_name(cx).unwrap_or_default()), " =");
        put!(self, (is_declaration && linkage == "external").then_some(" external"));
        self.linkage(op);
        put!(self, op.flag(cx, "thread_local_").then_some(" thread_local"), Word(op.keyword(cx, "unnamed_addr")));
        put!(self, AddressSpace(op.number(cx, "addr_space").unwrap_or(0)));
        put!(self, op.flag(cx, "externally_initialized").then_some(" externally_initialized"), kind);
        match (region, resolver, ty) {
            _ if is_declaration => put!(self, ty),
            (Some(&region), ..) => {
                put!(self, (kind == " alias ").then_some((ty, ",", " ")));
                self.initializer(region);
            }
            (_, Some(resolver), _) => put!(self, ty, ", ", op.held_type(cx, "resolver_type"), " ", Name("@", resolver)),
            (.., Some(ty)) => {
                self.typed_constant(&value.map_or(Constant::Undef, |value| Constant::of_attribute(cx, value)), ty);
            }
            _ => self.unsupported_op(),
        }
        self.placement(op, ", ");
        self.global_debug_information(op);
        self.free_attributes(op.list(cx, "target_specific_attrs"));
        put!(self, "\n");
    }

    /// Writes who can see a global or a function.
    pub(super) fn linkage(&mut self, op: Op) {
        let cx = self.cx;
        let linkage = op.keyword(cx, "linkage");
        put!(self, (linkage != "external").then_some(Word(linkage)));
        // LLVM refuses any other visibility for what no other file can see.
        if linkage != "private" && linkage != "internal" {
            put!(self, op.flag(cx, "dso_local").then_some(" dso_local"), Word(op.keyword(cx, "visibility_")));
        }
    }

    /// Writes where a global or a function lies in the object file.
    pub(super) fn placement(&mut self, op: Op, before: &str) {
        let cx = self.cx;
        put!(self, op.string(cx, "section").map(|section| (before, "section ", Quoted(section))));
        if let Some(AttrKind::SymbolRef(table, nested)) = op.field(cx, "comdat").map(|comdat| comdat.kind(cx)) {
            put!(self, before, "comdat(", Name("$", nested.last().unwrap_or(table).text(cx)), ")");
        }
        self.alignment(op, before);
    }

    pub(super) fn alignment(&mut self, op: Op, before: &str) {
        match op.number(self.cx, "alignment") {
            None | Some(0) => {}
            Some(bytes @ 1..=0x1_0000_0000) if bytes.count_ones() == 1 => put!(self, before, "align ", bytes),
            Some(bytes) => self.unsupported(format_args!("the alignment {bytes}")),
        }
    }

    pub(super) fn comdats(&mut self, table: Op) {
        let cx = self.cx;
        for selector in table.nested_ops(cx) {
            self.op = selector;
            let name = Name("$", selector.symbol_name(cx).unwrap_or_default());
            put!(self, name, " = comdat ", selector.keyword(cx, "comdat"), "\n");
        }
    }

    /// Joins the module's lists of constructors into the one that LLVM allows, and its destructors likewise.
    pub(super) fn structors(&mut self, module: Op) {
        const ENTRY: &str = "{ i32, ptr, ptr }";
        let cx = self.cx;
        for (name, kind) in [("llvm.mlir.global_ctors", "ctors"), ("llvm.mlir.global_dtors", "dtors")] {
            let ops = module.regions(cx).iter().flat_map(|body| body.ops(cx)).filter(|op| op.name(cx) == name);
            let entries =
                ops.flat_map(|op| op.list(cx, "priorities").iter().zip(op.list(cx, kind)).zip(op.list(cx, "data")));
            let entries: Vec<_> = entries.collect();
            if entries.is_empty() {
                continue;
            }
            put!(self, "@llvm.global_", kind, " = appending global [", entries.len(), " x ", ENTRY, "] [");
            self.list(entries, |this, ((priority, function), data)| {
                put!(this, ENTRY, " { i32 ", priority.as_i64(cx));
                for pointer in [function, data] {
                    match pointer.as_symbol(cx) {
                        Some(name) => put!(this, ", ptr ", Name("@", name)),
                        None => put!(this, ", ptr null"),
                    }
                }
                put!(this, " }");
            });
            put!(self, "]\n");
        }
    }
}

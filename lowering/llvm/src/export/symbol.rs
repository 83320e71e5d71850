//! What functions, variables, aliases and ifuncs have in common: names, linkage, comdats and addresses.

use brogue::{AttrKind, Attribute, BStr, Op, Value};
use brogue_core_dialects::llvm::{
    AliasOp, ComdatOp, ComdatSelectorOp, FuncOp, Linkage, ReturnOp, UnnamedAddr, Visibility,
};
use foldhash::{HashMap, HashSet};

use super::Exporter;
use super::constant::Constant;
use super::text::{AddressSpace, Alignment, Case, Name, Quoted, Unusual};
use super::types::Form;

/// The variables whose names tell LLVM that they are lists for the linker.
pub(super) const KEPT_LISTS: [&[u8]; 2] = [b"llvm.used", b"llvm.compiler.used"];
pub(super) const STRUCTOR_LISTS: [&[u8]; 2] = [b"llvm.global_ctors", b"llvm.global_dtors"];

#[derive(Default)]
pub(super) struct Symbols<'a> {
    comdats: HashSet<&'a BStr>,
    /// For each alias that has been met, whether all that it leads to has been checked.
    pub(super) aliases: HashMap<AliasOp, bool>,
    /// The number of each tagged block, for the functions whose blocks' addresses are taken.
    pub(super) tags: HashMap<Op, HashMap<u32, usize>>,
}

#[derive(Clone, Copy)]
pub(super) struct Symbol<'a> {
    pub(super) name: &'a BStr,
    pub(super) linkage: Linkage,
    visibility: Visibility,
    is_dso_local: bool,
    pub(super) is_thread_local: bool,
    pub(super) unnamed_addr: UnnamedAddr,
    pub(super) space: u32,
    pub(super) is_declaration: bool,
}

impl Symbol<'_> {
    /// Tells whether the object file will hold it.
    pub(super) fn is_emitted(self) -> bool {
        !self.is_declaration && self.linkage != Linkage::AvailableExternally
    }
}

impl<'a> Exporter<'a> {
    pub(super) fn symbol(&self, op: Op) -> Option<Symbol<'a>> {
        let cx = self.cx;
        let (linkage, visibility, is_dso_local) = match_op!(match (cx, op) {
            FuncOp | GlobalOp | AliasOp | IFuncOp => {
                (op.linkage(cx), op.visibility(cx), op.dso_local(cx))
            }
            _ => return None,
        });
        let (space, is_thread_local, has_value) = match_op!(match (cx, op) {
            FuncOp => (self.layout.program_space, false, !op.body(cx).is_empty(cx)),
            GlobalOp => {
                let has_value = op.value(cx).is_some() || !op.initializer(cx).is_empty(cx);
                (op.addr_space(cx).cast_unsigned(), op.thread_local(cx), has_value)
            }
            AliasOp => {
                let Form::Pointer(space) = Form::of(cx, self.aliasee(op)?.ty(cx)) else { return None };
                (space, op.thread_local(cx), true)
            }
            IFuncOp => (op.address_space(cx).cast_unsigned(), false, true),
            _ => return None,
        });
        let is_declaration = linkage == Linkage::ExternWeak || (linkage == Linkage::External && !has_value);
        let unnamed_addr = match_op!(match (cx, op) {
            FuncOp | GlobalOp | AliasOp => op.unnamed_addr(cx).unwrap_or(UnnamedAddr::None),
            IFuncOp => op.unnamed_addr(cx),
            _ => return None,
        });
        let name = op.symbol_name(cx)?;
        Some(Symbol { name, linkage, visibility, is_dso_local, is_thread_local, unnamed_addr, space, is_declaration })
    }

    pub(super) fn aliasee(&self, alias: AliasOp) -> Option<Value> {
        alias.initializer(self.cx).entry(self.cx)?.last_op(self.cx)?.cast::<ReturnOp>(self.cx)?.arg(self.cx)
    }

    /// Finds a symbol, to which MLIR's verifier does not follow every reference.
    fn look_up(&mut self, name: &BStr) -> Option<(Op, Symbol<'a>)> {
        let found = self.op.lookup_symbol(self.cx, name).and_then(|op| Some((op, self.symbol(op)?)));
        require!(self, found.is_some(), "refers to @{name}, which is no function or global of the module");
        found
    }

    /// Returns the address of a symbol, as a pointer into `space`.
    pub(super) fn address(&mut self, name: &BStr, space: u32) -> Constant<'a> {
        let Some((op, symbol)) = self.look_up(name) else { return Constant::Poison };
        let is_intrinsic = name.starts_with(b"llvm.") && op.is::<FuncOp>(self.cx);
        let is_list = KEPT_LISTS.contains(&&**name) || STRUCTOR_LISTS.contains(&&**name);
        require!(self, !is_intrinsic && !is_list, "takes the address of @{name}, which is LLVM's own and has none");
        require!(self, symbol.space == space, "needs @{name} in address space {space}, but it is in {}", symbol.space);
        Constant::Expression(self.capture(|this| put!(this, Name("@", name))).into(), Some(op))
    }

    /// Writes the address of a symbol that lies in `space`, after its type.
    pub(super) fn typed_address(&mut self, name: &BStr, space: u32) {
        self.address(name, space);
        put!(self, "ptr", AddressSpace(space), " ", Name("@", name));
    }

    /// Writes who can see a symbol.
    pub(super) fn linkage(&mut self, symbol: Symbol<'_>) {
        put!(self, Unusual(symbol.linkage));
        // LLVM refuses any other visibility for what no other file can see.
        if !matches!(symbol.linkage, Linkage::Private | Linkage::Internal) {
            put!(self, symbol.is_dso_local.then_some(" dso_local"), Unusual(symbol.visibility));
        }
    }

    /// Writes where a variable or a function lies in the object file.
    pub(super) fn placement(
        &mut self,
        symbol: Symbol<'_>,
        before: &'static str,
        (section, comdat, alignment): (Option<&BStr>, Option<Attribute>, Option<i64>),
    ) {
        let cx = self.cx;
        put!(self, section.map(|section| (before, "section ", Quoted(section))));
        if let Some(AttrKind::SymbolRef(table, nested)) = comdat.map(|comdat| comdat.kind(cx)) {
            let name = nested.last().unwrap_or(table).text(cx);
            let can_join = symbol.is_emitted() && symbol.linkage != Linkage::Common;
            require!(self, can_join, "cannot be in a comdat, since it is common or defined elsewhere");
            let is_hidden = symbol.linkage == Linkage::Private && name == symbol.name && self.is_coff();
            require!(self, !is_hidden, "is private, so on Windows it cannot give a comdat its name");
            put!(self, before, "comdat(", Name("$", name), ")");
        }
        put!(self, Alignment(before, alignment));
    }

    fn is_coff(&self) -> bool {
        let mut parts = self.triple.split(|&byte| byte == b'-');
        parts.any(|part| [&b"win"[..], b"mingw", b"cygwin", b"uefi"].iter().any(|system| part.starts_with(system)))
    }

    pub(super) fn comdats(&mut self, table: ComdatOp) {
        let cx = self.cx;
        for selector in table.body(cx).ops(cx).filter_map(|op| op.cast::<ComdatSelectorOp>(cx)) {
            self.op = selector.op();
            let name = selector.sym_name(cx);
            require!(self, self.symbols.comdats.insert(name), "has the name of a comdat in another table");
            put!(self, Name("$", name), " = comdat ", Case(selector.comdat(cx)), "\n");
        }
    }
}

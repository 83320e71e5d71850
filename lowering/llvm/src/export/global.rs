//! Variables, aliases, ifuncs, and the lists of functions that run at the start and the end.

use brogue::{BStr, Op, Type};
use brogue_core_dialects::llvm::{self, AddressOfOp, AliasOp, FuncOp, GlobalOp, IFuncOp, Linkage};
use brogue_support::with_stack;

use super::Exporter;
use super::constant::{Constant, Fit};
use super::symbol::{KEPT_LISTS, STRUCTOR_LISTS, Symbol};
use super::text::{AddressSpace, Name, Unusual};
use super::types::Form;

impl<'a> Exporter<'a> {
    pub(super) fn variable(&mut self, op: GlobalOp) {
        let (cx, ty) = (self.cx, op.global_type(self.cx));
        let Some(symbol) = self.open_global(op.op()) else { return };
        put!(self, AddressSpace(symbol.space), op.externally_initialized(cx).then_some(" externally_initialized"));
        put!(self, if op.constant(cx) { " constant " } else { " global " }, ty);
        require!(self, self.facts(ty).can_be_global, "has the type '{}', as no global can", ty.display(cx));
        if !symbol.is_declaration {
            self.require_size(ty);
            let is_common = symbol.linkage == Linkage::Common;
            let value = match op.value(cx) {
                Some(value) => self.literal(value, ty, Fit::Exact),
                None if !op.initializer(cx).is_empty(cx) => self.initializer(op.initializer(cx)),
                None if is_common => Constant::Zero,
                None => Constant::Undef,
            };
            if is_common {
                require!(
                    self,
                    value.is_zero(cx, ty) && !op.constant(cx),
                    "is common, so it must start as zero and not be constant"
                );
            }
            self.check_linker_list(symbol, &value, ty);
            put!(self, " ");
            self.constant(&value, ty);
        }
        self.placement(symbol, ", ", (op.section(cx), op.comdat(cx), op.alignment(cx)));
        self.global_debug_information(op);
        self.global_attributes(op.target_specific_attrs(cx).unwrap_or_default());
        put!(self, "\n");
    }

    /// Writes all that comes before the keyword of a variable, an alias or an ifunc.
    fn open_global(&mut self, op: Op) -> Option<Symbol<'a>> {
        let symbol = self.symbol(op)?;
        require!(self, self.intrinsics.find(symbol.name).is_none(), "has the name of an intrinsic");
        put!(self, Name("@", symbol.name), " =");
        put!(self, (symbol.is_declaration && symbol.linkage == Linkage::External).then_some(" external"));
        self.linkage(symbol);
        put!(self, symbol.is_thread_local.then_some(" thread_local"), Unusual(symbol.unnamed_addr));
        Some(symbol)
    }

    fn check_linker_list(&mut self, symbol: Symbol<'_>, value: &Constant<'a>, ty: Type) {
        let (cx, name) = (self.cx, &**symbol.name);
        let Form::Array(count, entry) = Form::of(cx, ty) else {
            require!(self, !KEPT_LISTS.contains(&name) && !STRUCTOR_LISTS.contains(&name), "must be an array");
            return;
        };
        let is_appended = symbol.linkage == Linkage::Appending;
        if KEPT_LISTS.contains(&name) {
            let is_symbol = |index| matches!(value.member(cx, index, entry), Some(Constant::Expression(_, Some(_))));
            let holds_symbols = count > 0 && (0..count).all(is_symbol);
            require!(self, is_appended && holds_symbols, "must be an appending array of the addresses of symbols");
        } else if STRUCTOR_LISTS.contains(&name) {
            let fields = llvm::struct_body(cx, entry).map(|body| body.fields).unwrap_or_default();
            let forms: Vec<Form> = fields.into_iter().map(|field| Form::of(cx, field)).collect();
            let space = self.layout.program_space;
            let is_entry =
                matches!(forms[..], [Form::Integer(32), Form::Pointer(own), Form::Pointer(_)] if own == space);
            require!(self, is_appended && is_entry, "must be an appending array of priorities, functions and data");
        }
    }

    pub(super) fn alias(&mut self, op: AliasOp) {
        let cx = self.cx;
        let (Some(symbol), Some(aliasee)) = (self.open_global(op.op()), self.aliasee(op)) else { return };
        let value = self.initializer(op.initializer(cx));
        let is_address = matches!(value, Constant::Expression(..)) && self.alias_targets(op).next().is_some();
        let is_special = |op: Op| op.is::<llvm::BlockAddressOp>(cx) || op.is::<llvm::DsoLocalEquivalentOp>(cx);
        require!(self, is_address && !op.nested_ops(cx).any(is_special), "must give an address within a symbol");
        let is_copy = symbol.linkage == Linkage::AvailableExternally;
        let is_whole = aliasee.defining_op(cx).is_some_and(|op| op.is::<AddressOfOp>(cx));
        require!(self, is_whole || !is_copy, "is available externally, so it must stand for a whole symbol");
        self.check_alias(op);
        put!(self, " alias ", op.alias_type(cx), ", ");
        // LLVM reads these casts with no type before them.
        let is_bare = |text: &str| {
            ["getelementptr", "addrspacecast", "inttoptr", "bitcast"].iter().any(|word| text.starts_with(word))
        };
        if !matches!(&value, Constant::Expression(text, _) if is_bare(text)) {
            put!(self, aliasee.ty(cx), " ");
        }
        self.constant(&value, aliasee.ty(cx));
        put!(self, "\n");
    }

    fn alias_targets(&self, alias: AliasOp) -> impl Iterator<Item = Op> + use<'a> {
        let cx = self.cx;
        let addresses = alias.nested_ops(cx).filter_map(|op| op.cast::<AddressOfOp>(cx));
        addresses.filter(|op| op.res(cx).is_used(cx)).filter_map(|op| op.lookup_symbol(cx, op.global_name(cx)))
    }

    /// Checks that an alias leads to definitions which the linker cannot replace on the way.
    fn check_alias(&mut self, alias: AliasOp) {
        let cx = self.cx;
        if let Some(&is_done) = self.symbols.aliases.get(&alias) {
            require!(self, is_done, "is part of a circle of aliases");
            return;
        }
        self.symbols.aliases.insert(alias, false);
        let is_copy = alias.linkage(cx) == Linkage::AvailableExternally;
        for target in self.alias_targets(alias) {
            let Some(symbol @ Symbol { name, linkage, .. }) = self.symbol(target) else { continue };
            let fits = if is_copy { linkage == Linkage::AvailableExternally } else { symbol.is_emitted() };
            require!(self, fits, "stands for @{name}, so either both or neither must be defined in this module");
            if let Some(next) = target.cast::<AliasOp>(cx) {
                let is_fixed = !matches!(linkage, Linkage::Weak | Linkage::Linkonce);
                require!(self, is_fixed, "stands for the alias @{name}, which the linker may replace");
                with_stack(|| self.at(target, |this| this.check_alias(next)));
            }
        }
        self.symbols.aliases.insert(alias, true);
    }

    pub(super) fn ifunc(&mut self, op: IFuncOp) {
        let cx = self.cx;
        let Some(symbol) = self.open_global(op.op()) else { return };
        let behind = |&alias: &Op| {
            let address = self.aliasee(alias.cast(cx)?)?.defining_op(cx)?.cast::<AddressOfOp>(cx)?;
            address.lookup_symbol(cx, address.global_name(cx))
        };
        // The dialect has refused a circle.
        let resolver = std::iter::successors(op.lookup_symbol(cx, op.resolver(cx)), behind).last();
        require!(self, resolver.is_some_and(|op| op.is::<FuncOp>(cx)), "needs a resolver that is a function");
        put!(self, " ifunc ", op.i_func_type(cx), ", ");
        let address = self.address(op.resolver(cx), symbol.space);
        self.typed_constant(&address, op.resolver_type(cx));
        put!(self, "\n");
    }

    /// Joins the module's lists of constructors into the one that LLVM allows, and its destructors likewise.
    pub(super) fn structors(&mut self) {
        let cx = self.cx;
        let mut lists: [Vec<String>; 2] = Default::default();
        let entry = self.capture(|this| put!(this, "{ i32, ptr", AddressSpace(this.layout.program_space), ", ptr }"));
        for op in self.members() {
            let (kind, functions, priorities, data) = match_op!(match (cx, op) {
                GlobalCtorsOp => (0, op.ctors(cx), op.priorities(cx), op.data(cx)),
                GlobalDtorsOp => (1, op.dtors(cx), op.priorities(cx), op.data(cx)),
                _ => continue,
            });
            self.op = op;
            let name = BStr::new(STRUCTOR_LISTS[kind]);
            require!(self, op.lookup_symbol(cx, name).is_none(), "makes @{name}, which the module also defines");
            for ((&function, priority), &data) in functions.iter().zip(priorities).zip(data) {
                lists[kind].push(self.capture(|this| {
                    put!(this, &*entry, " { i32 ", priority.as_i64(cx), ", ");
                    this.typed_address(function.as_symbol(cx).unwrap_or_default(), this.layout.program_space);
                    put!(this, ", ");
                    match data.as_symbol(cx) {
                        Some(name) => this.typed_address(name, 0),
                        None => put!(this, "ptr null"),
                    }
                    put!(this, " }");
                }));
            }
        }
        for (name, list) in STRUCTOR_LISTS.into_iter().zip(lists).filter(|(_, list)| !list.is_empty()) {
            put!(self, Name("@", name), " = appending global [", list.len(), " x ", &*entry, "] [");
            put!(self, &*list.join(", "), "]\n");
        }
    }
}

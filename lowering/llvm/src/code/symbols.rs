//! Adds functions and globals to the module.

use brogue::{Attribute, Builder, Context, InsertPoint, Op, Type, Value};
use brogue_core_dialects::llvm::{self, FuncOp, GlobalOp, Linkage, Visibility};

use super::Code;

/// Returns the name of a function or a global.
pub fn name_of(cx: &Context, symbol: Op) -> String {
    symbol.symbol_name(cx).map(ToString::to_string).unwrap_or_default()
}

/// Returns the function that `op` calls by name, if it is such a call.
pub fn callee(cx: &Context, op: Op) -> Option<FuncOp> {
    op.lookup_symbol_ref(cx, op.cast::<llvm::CallOp>(cx)?.attribute(cx, "callee")?)?.cast(cx)
}

/// Returns the function or the global whose address `op` takes, if it takes one.
pub fn addressed(cx: &Context, op: Op) -> Option<Op> {
    op.lookup_symbol_ref(cx, op.cast::<llvm::AddressOfOp>(cx)?.attribute(cx, "global_name")?)
}

/// Returns the name of the function that `op` calls, if the module only declares it.
pub fn external_callee(cx: &Context, op: Op) -> Option<String> {
    callee(cx, op).filter(|function| function.body(cx).is_empty(cx)).map(|function| name_of(cx, function.op()))
}

impl Code<'_> {
    /// Returns `stem`, with a number added if the module already has that symbol.
    pub fn fresh_name(&self, stem: &str) -> String {
        let is_taken = |name: &str| self.module.lookup_symbol(self, name).is_some();
        if !is_taken(stem) {
            return stem.to_owned();
        }
        // Numbers are given out in order, so the first free one is found by doubling and then halving.
        let numbered = |number: u64| format!("{stem}_{number}");
        let (mut taken, mut free) = (0, 1);
        while is_taken(&numbered(free)) {
            (taken, free) = (free, free * 2);
        }
        while free - taken > 1 {
            let middle = taken.midpoint(free);
            if is_taken(&numbered(middle)) { taken = middle } else { free = middle }
        }
        numbered(free)
    }

    /// Declares an external function.
    pub(super) fn declare(&mut self, name: &str, signature: Type) -> FuncOp {
        FuncOp::build(&mut self.module_end(), name, signature).finish()
    }

    /// Defines an internal function that returns nothing, with a fresh name. `body` gets its parameters.
    pub fn function<R>(
        &mut self,
        stem: &str,
        parameters: &[Type],
        body: impl FnOnce(&mut Self, &[Value]) -> R,
    ) -> (FuncOp, R) {
        let (name, signature) = (self.fresh_name(stem), llvm::function_type(self, None, parameters, false));
        let function = self.declare(&name, signature);
        function.set_linkage(self, Linkage::Internal);
        let entry = function.body(self).add_block(self, parameters);
        let exit = llvm::ReturnOp::build(&mut self.builder.at(InsertPoint::End(entry))).finish().op();
        let arguments = entry.arguments(self).to_vec();
        (function, self.at(InsertPoint::Before(exit), |code| body(code, &arguments)))
    }

    /// Gives a declared function its body. `write` gets the parameters, and returns the result.
    pub fn define(&mut self, function: FuncOp, write: impl FnOnce(&mut Self, &[Value]) -> Option<Value>) {
        let signature = llvm::FunctionType::get(self, function.function_type(self)).expect("it is a function's type");
        let entry = function.body(self).add_block(self, &signature.params);
        let arguments = entry.arguments(self).to_vec();
        let (last, result) = self.write_open(entry, |code| write(code, &arguments));
        llvm::ReturnOp::build(&mut self.builder.at(InsertPoint::End(last))).arg(result).finish();
    }

    /// Makes `function` one that ends the program, or on a GPU the kernel.
    pub fn replace_with_trap(&mut self, function: FuncOp) {
        let signature = llvm::FunctionType::get(self, function.function_type(self)).expect("it is a function's type");
        function.body(self).clear(self);
        function.set_linkage(self, Linkage::Internal);
        function.set_visibility(self, Visibility::Default);
        let entry = function.body(self).add_block(self, &signature.params);
        let exit = llvm::UnreachableOp::build(&mut self.builder.at(InsertPoint::End(entry))).finish().op();
        self.at(InsertPoint::Before(exit), |code| code.intrinsic("llvm.trap", None, &[]));
    }

    /// Calls the support function `name`, which `body` defines when the module first needs it.
    pub fn call_support(&mut self, name: &str, arguments: &[Value], body: impl FnOnce(&mut Self, &[Value])) {
        if self.module.lookup_symbol(self, name).is_none() {
            let parameters: Vec<Type> = arguments.iter().map(|argument| argument.ty(self)).collect();
            self.function(name, &parameters, body);
        }
        self.call_named(name, None, arguments);
    }

    /// Defines an internal variable with a fresh name, whose initial value `initial` computes.
    pub fn global(&mut self, stem: &str, initial: impl FnOnce(&mut Self) -> Value) -> GlobalOp {
        let global = self.bare_global(stem, Type::I8);
        let block = global.initializer(self).add_block(self, &[]);
        let (_, value) = self.write_open(block, initial);
        llvm::ReturnOp::build(&mut self.builder.at(InsertPoint::End(block))).arg(value).finish();
        let ty = value.ty(self);
        global.set_global_type(self, ty);
        global
    }

    /// Defines an internal constant with a fresh name, whose value `value` computes.
    pub fn constant_global(&mut self, stem: &str, value: impl FnOnce(&mut Self) -> Value) -> GlobalOp {
        let global = self.global(stem, value);
        global.set_constant(self, true);
        global
    }

    /// Defines an internal constant with a fresh name, from an attribute.
    pub fn literal_global(&mut self, stem: &str, ty: Type, value: Attribute) -> GlobalOp {
        let global = self.bare_global(stem, ty);
        global.set_value(self, value);
        global.set_constant(self, true);
        global
    }

    /// Defines an internal constant that holds `bytes`.
    pub fn bytes_global(&mut self, stem: &str, bytes: &[u8]) -> GlobalOp {
        let (ty, value) = (llvm::array_type(self, Type::I8, bytes.len() as u64), self.string_attr(bytes));
        self.literal_global(stem, ty, value)
    }

    /// Returns the address of a new C string.
    pub fn string(&mut self, text: impl AsRef<[u8]>) -> Value {
        let global = self.bytes_global("__brogue_text", &[text.as_ref(), b"\0"].concat());
        self.address_of(global.op())
    }

    /// Returns the address of the C string `name`, which is made of `text` when first needed.
    pub fn shared_string(&mut self, name: &str, text: &str) -> Value {
        self.shared_global(name, |code, name| code.bytes_global(name, &[text.as_bytes(), b"\0"].concat()))
    }

    /// Returns the name of the file in which `op` stands, as a C string, and its line. The name is empty if it has none.
    pub fn place_of(&mut self, op: Op) -> [Value; 2] {
        let (file, line, _) = self.sources().location(op.location(self).span(self));
        // The folders are left out, so that the same input gives the same bytes anywhere.
        let file = if line == 0 { "" } else { file.rsplit('/').next().unwrap_or_default() }.to_owned();
        let name: String = file.bytes().map(|byte| format!("{byte:02x}")).collect();
        [self.shared_string(&format!("__brogue_file_{name}"), &file), self.int(Type::I32, line as i64)]
    }

    /// Returns the address of the global `name`, which `define` makes when the module first needs it.
    pub fn shared_global(&mut self, name: &str, define: impl FnOnce(&mut Self, &str) -> GlobalOp) -> Value {
        let global = self.module.lookup_symbol(self, name).unwrap_or_else(|| define(self, name).op());
        self.address_of(global)
    }

    /// Returns the address of the variable `name`, which starts as zero and is made when first needed.
    pub fn zeroed_global(&mut self, name: &str, ty: Type) -> Value {
        self.shared_global(name, |code, name| code.global(name, |code| code.zero(ty)))
    }

    /// Returns the address of such a variable, of which all the files of a program share one.
    pub fn common_global(&mut self, name: &str, ty: Type) -> Value {
        self.shared_global(name, |code, name| {
            let global = code.global(name, |code| code.zero(ty));
            global.set_linkage(code, Linkage::Common);
            global
        })
    }

    /// Returns the address of the global `name` if another file defines it, and else null.
    pub fn optional_global(&mut self, name: &str) -> Value {
        self.shared_global(name, |code, name| {
            GlobalOp::build(&mut code.module_end(), Type::I8, name, Linkage::ExternWeak).finish()
        })
    }

    /// Returns the address of a function or a global, as a pointer of the generic address space.
    pub fn address_of(&mut self, symbol: Op) -> Value {
        let space = symbol.cast::<GlobalOp>(self).map_or(0, |global| global.addr_space(self).unsigned_abs());
        let ty = llvm::pointer_type_in(self, space);
        let name = symbol.symbol_name(self).expect("functions and globals have names").to_owned();
        let address = llvm::AddressOfOp::build(&mut self.builder, ty, name).finish().res(self);
        self.cast_address_space(address, self.ptr)
    }

    /// Returns a builder for an op at the end of the module.
    pub fn module_end(&mut self) -> Builder<'_> {
        let body = self.module.regions(self)[0].entry(self).expect("a module has a block");
        self.builder.at(InsertPoint::End(body))
    }

    fn bare_global(&mut self, stem: &str, ty: Type) -> GlobalOp {
        let name = self.fresh_name(stem);
        GlobalOp::build(&mut self.module_end(), ty, name, Linkage::Internal).finish()
    }
}

//! Writes a module of the llvm dialect as LLVM IR text.
//!
//! The dialect's verifier is MLIR's, which lets through much that LLVM's parser or verifier refuses. So each writer here
//! also checks what LLVM demands of the thing that it writes.

/// Writes each piece in turn: see [`text::Piece`].
macro_rules! put {
    ($exporter:expr, $($piece:expr),+ $(,)?) => {{
        $(let piece = $piece; $crate::export::text::Piece::put(piece, $exporter);)+
    }};
}

/// Refuses the op that is being written, unless a condition holds.
macro_rules! require {
    ($exporter:expr, $holds:expr, $($message:tt)+) => {
        let holds: bool = $holds;
        if !holds {
            $exporter.fail(format!($($message)+));
        }
    };
}

/// A `match` on the kind of an op. In each arm `$op` is the view, so one arm serves all views that have its getters.
macro_rules! match_op {
    (match ($cx:expr, $op:ident) { _ => $otherwise:expr $(,)? }) => {
        $otherwise
    };
    (match ($cx:expr, $op:ident) { $($view:ident)|+ => $arm:block $($rest:tt)+ }) => {
        match_op!(@arm $cx, $op, $($view)+, $arm, $($rest)+)
    };
    (match ($cx:expr, $op:ident) { $($view:ident)|+ => $arm:expr, $($rest:tt)+ }) => {
        match_op!(@arm $cx, $op, $($view)+, $arm, $($rest)+)
    };
    (@arm $cx:expr, $op:ident, $($view:ident)+, $arm:expr, $($rest:tt)+) => {
        $(if let Some($op) = $op.cast::<brogue_core_dialects::llvm::$view>($cx) {
            let _ = $op;
            $arm
        } else)+ {
            match_op!(match ($cx, $op) { $($rest)+ })
        }
    };
}

mod attributes;
mod call;
mod cast;
mod constant;
mod control;
mod debug;
mod exceptions;
mod function;
mod global;
mod instruction;
mod intrinsic;
mod layout;
mod memory;
mod metadata;
mod symbol;
mod text;
mod types;

use std::fmt::Display;
use std::mem;

use brogue::{Attribute, BStr, Context, Diagnostic, ModuleOp, Op, Result};
use brogue_support::limits;

use self::text::Quoted;

/// Returns the LLVM IR of a verified module that holds only ops of the llvm dialect.
///
/// The attributes of other dialects are left out, and so is the debug information of GPU code. Anything else that has
/// no translation, or that LLVM's verifier would refuse, is an error at its op.
pub fn export(cx: &Context, module: Op) -> Result<String> {
    let mut exporter = Exporter {
        cx,
        module,
        op: module,
        out: String::new(),
        error: None,
        triple: BStr::new(""),
        layout: Default::default(),
        types: Default::default(),
        symbols: Default::default(),
        intrinsics: Default::default(),
        locals: Default::default(),
        metadata: Default::default(),
        debug: Default::default(),
    };
    let text = exporter.module();
    exporter.error.map_or(Ok(text), Err)
}

struct Exporter<'a> {
    cx: &'a Context,
    module: Op,
    /// The op being written, at which errors are reported.
    op: Op,
    out: String,
    /// The first error. Writing goes on to the end of the op, so that no piece has to return a `Result`.
    error: Option<Diagnostic>,
    triple: &'a BStr,
    layout: layout::Layout,
    types: types::Types,
    symbols: symbol::Symbols<'a>,
    intrinsics: intrinsic::Signatures,
    locals: function::Locals<'a>,
    metadata: metadata::Metadata,
    debug: debug::Debug,
}

impl<'a> Exporter<'a> {
    fn module(&mut self) -> String {
        let cx = self.cx;
        let header = self.capture(Self::header);
        self.prepare_debug_information();
        // LLVM reads these in any order, and people expect this one.
        let (mut comdats, mut globals) = (String::new(), String::new());
        for op in self.members() {
            if !self.enter(op) {
                break;
            }
            match_op!(match (cx, op) {
                FuncOp => self.function(op),
                GlobalOp => globals += &self.capture(|this| this.variable(op)),
                AliasOp => globals += &self.capture(|this| this.alias(op)),
                IFuncOp => globals += &self.capture(|this| this.ifunc(op)),
                ComdatOp => comdats += &self.capture(|this| this.comdats(op)),
                ModuleFlagsOp => self.module_flags(op),
                LinkerOptionsOp => self.linker_options(op),
                GlobalCtorsOp | GlobalDtorsOp => (),
                _ => self.stray(op),
            });
        }
        globals += &self.capture(Self::structors);
        self.op = self.module;
        self.finish_module_flags();
        let metadata = mem::take(&mut self.metadata).finish();
        let structs = self.capture(Self::struct_definitions);
        let parts = [&header, &structs, &comdats, &globals, self.out.trim_start(), &metadata];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<&str>>().join("\n")
    }

    /// Refuses an op outside any function, but for a constant, which nothing there can use.
    fn stray(&mut self, op: Op) {
        if !constant::is_constant(self.cx, op) {
            self.unsupported_op();
        }
    }

    fn header(&mut self) {
        self.data_layout();
        if let Some(triple) = self.module_string("llvm.target_triple") {
            self.triple = triple;
            put!(self, "target triple = ", Quoted(triple), "\n");
        }
        for line in self.module_strings("llvm.module_asm") {
            put!(self, "module asm ", Quoted(line), "\n");
        }
        self.module_metadata();
    }

    /// Returns the ops of the module itself.
    fn members(&self) -> impl Iterator<Item = Op> + use<'a> {
        let cx = self.cx;
        self.module.regions(cx).iter().flat_map(|body| body.ops(cx))
    }

    /// Returns a setting of the module. No definition declares these, so no verifier has seen what they hold.
    fn module_string(&mut self, name: &str) -> Option<&'a BStr> {
        let text = self.module.attribute(self.cx, name)?.as_string(self.cx);
        require!(self, text.is_some(), "needs a string in `{name}`");
        text
    }

    /// As [`Self::module_string`], for a list.
    fn module_strings(&mut self, name: &str) -> Vec<&'a BStr> {
        let cx = self.cx;
        let strings = |list: Attribute| list.as_array(cx)?.iter().map(|item| item.as_string(cx)).collect();
        let strings: Option<Vec<&BStr>> = self.module.attribute(cx, name).map_or(Some(Vec::new()), strings);
        require!(self, strings.is_some(), "needs an array of strings in `{name}`");
        strings.unwrap_or_default()
    }

    /// Makes `op` the one being written, and tells whether to go on.
    fn enter(&mut self, op: Op) -> bool {
        self.op = op;
        self.has_room(0)
    }

    /// Reports the errors of `work` at `op`.
    fn at<R>(&mut self, op: Op, work: impl FnOnce(&mut Self) -> R) -> R {
        let outer = mem::replace(&mut self.op, op);
        let result = work(self);
        self.op = outer;
        result
    }

    /// Tells whether to go on, with at least this many bytes to come.
    fn has_room(&mut self, bytes: u64) -> bool {
        if bytes.saturating_add(self.out.len() as u64) > limits::LLVM_IR_BYTES {
            self.fail(format!("takes the LLVM IR past the limit of {} bytes", limits::LLVM_IR_BYTES));
        }
        self.error.is_none()
    }

    /// Returns what `write` writes, and leaves it out of the output.
    fn capture(&mut self, write: impl FnOnce(&mut Self)) -> String {
        let outer = mem::take(&mut self.out);
        write(self);
        mem::replace(&mut self.out, outer)
    }

    /// Writes items between commas.
    fn list<T>(&mut self, items: impl IntoIterator<Item = T>, mut write: impl FnMut(&mut Self, T)) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                put!(self, ", ");
            }
            write(self, item);
        }
    }

    #[cold]
    fn fail(&mut self, message: impl Display) {
        self.error.get_or_insert_with(|| self.op.error(self.cx, message));
    }

    /// Refuses some part of the op.
    #[cold]
    fn unsupported(&mut self, part: impl Display) {
        self.fail(format_args!("has {part}, which cannot be translated to LLVM IR"));
    }

    #[cold]
    fn unsupported_op(&mut self) {
        self.fail(match (self.op.dialect(self.cx), self.op.is_registered(self.cx)) {
            ("llvm", true) => "cannot be translated to LLVM IR in this place",
            ("llvm", false) => "cannot be translated to LLVM IR: the llvm dialect has no such op",
            _ if self.op.is::<ModuleOp>(self.cx) => "cannot be translated to LLVM IR inside another module",
            _ => "cannot be translated to LLVM IR: lower it to the llvm dialect first",
        });
    }
}

//! Writes a module of the llvm dialect as LLVM IR text.

/// Writes each piece in turn: see [`Piece`].
macro_rules! put {
    ($exporter:expr, $($piece:expr),+ $(,)?) => {{
        $(let piece = $piece; $crate::export::text::Piece::put(piece, $exporter);)+
    }};
}

mod attributes;
mod call;
mod constant;
mod debug;
mod fields;
mod function;
mod global;
mod initializer;
mod instruction;
mod intrinsic;
mod layout;
mod metadata;
mod text;
mod types;

use std::fmt::Display;
use std::mem;

use brogue::{Context, Diagnostic, Op, Result};
use brogue_support::limits;

use self::fields::Fields;
use self::text::Quoted;

/// Returns the LLVM IR of a verified module that holds only ops of the llvm dialect.
///
/// The attributes of other dialects are left out, and so is the debug information of GPU code. Anything else that has
/// no translation is an error at its op.
pub fn export(cx: &Context, module: Op) -> Result<String> {
    let mut exporter = Exporter {
        cx,
        op: module,
        out: String::new(),
        error: None,
        types: Default::default(),
        locals: Default::default(),
        metadata: Default::default(),
        debug: Default::default(),
    };
    let text = exporter.module(module);
    exporter.error.map_or(Ok(text), Err)
}

struct Exporter<'a> {
    cx: &'a Context,
    /// The op being written, at which errors are reported.
    op: Op,
    out: String,
    /// The first error. Writing goes on to the end of the op, so that no piece has to return a `Result`.
    error: Option<Diagnostic>,
    types: types::Types,
    locals: function::Locals,
    metadata: metadata::Metadata,
    debug: debug::Debug,
}

impl Exporter<'_> {
    fn module(&mut self, module: Op) -> String {
        let cx = self.cx;
        self.prepare_debug_information(module);
        let header = self.capture(|this| this.header(module));
        // LLVM reads these in any order, and people expect this one.
        let (mut comdats, mut globals) = (String::new(), String::new());
        for op in module.regions(cx).iter().flat_map(|body| body.ops(cx)) {
            if !self.enter(op) {
                break;
            }
            match op.name(cx) {
                "llvm.func" => self.function(op),
                "llvm.comdat" => comdats += &self.capture(|this| this.comdats(op)),
                "llvm.module_flags" => self.module_flags(op),
                "llvm.linker_options" => self.linker_options(op),
                _ => globals += &self.capture(|this| this.global(op)),
            }
        }
        self.op = module;
        globals += &self.capture(|this| this.structors(module));
        self.debug_version_flag();
        let metadata = mem::take(&mut self.metadata).finish();
        let structs = self.capture(Self::struct_definitions);
        let parts = [&header, &structs, &comdats, &globals, self.out.trim_start(), &metadata];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<&str>>().join("\n")
    }

    fn header(&mut self, module: Op) {
        let cx = self.cx;
        match module.string(cx, "llvm.data_layout") {
            Some(layout) => put!(self, "target datalayout = ", Quoted(layout), "\n"),
            None => self.layout_of_dlti(module),
        }
        if let Some(triple) = module.string(cx, "llvm.target_triple") {
            put!(self, "target triple = ", Quoted(triple), "\n");
        }
        for line in module.list(cx, "llvm.module_asm") {
            match line.as_string(cx) {
                Some(line) => put!(self, "module asm ", Quoted(line), "\n"),
                None => self.fail("needs strings in `llvm.module_asm`"),
            }
        }
        self.module_metadata(module);
    }

    /// Makes `op` the one being written, and tells whether to go on.
    fn enter(&mut self, op: Op) -> bool {
        self.op = op;
        self.has_room(0)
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
        self.fail(format!("has {part}, which cannot be translated to LLVM IR"));
    }

    #[cold]
    fn unsupported_op(&mut self) {
        if self.op.dialect(self.cx) == "llvm" {
            return self.fail("cannot be translated to LLVM IR in this place");
        }
        self.fail("cannot be translated to LLVM IR: lower it to the llvm dialect first");
    }
}

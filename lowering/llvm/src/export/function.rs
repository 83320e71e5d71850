//! Functions and their blocks. Block arguments become phi nodes.

use brogue::{Block, Op, Region, Type, Value};
use brogue_core_dialects::llvm::{FuncOp, FunctionType, IndirectBrOp, Linkage};
use foldhash::HashMap;

use super::Exporter;
use super::attributes::{Convention, Holder, Parameters};
use super::constant::{Constant, is_constant};
use super::intrinsic::is_target_intrinsic;
use super::text::{Name, Piece, Quoted, Unusual};
use super::types::{Form, ellipsis};

/// What is known of the function that is being written.
#[derive(Default)]
pub(super) struct Locals<'a> {
    pub(super) function: Option<(FuncOp, FunctionType)>,
    /// Numbered as they are first mentioned.
    values: HashMap<Value, usize>,
    /// The values that have been asked for as constants.
    pub(super) known: HashMap<Value, Option<Constant<'a>>>,
    labels: HashMap<Block, Label>,
    pub(super) incoming: HashMap<Block, Vec<Edge<'a>>>,
    /// A phi has one value for each predecessor, so a second edge to one block gets a block of its own.
    detours: HashMap<(Op, usize), Label>,
}

/// A way into a block.
#[derive(Clone, Copy)]
pub(super) struct Edge<'a> {
    pub(super) jump: Op,
    /// Which of the jump's successors it is.
    pub(super) index: usize,
    from: Label,
    passed: &'a [Value],
}

#[derive(Clone, Copy)]
pub(super) struct Label(&'static str, usize);

impl Piece for Label {
    fn put(self, to: &mut Exporter<'_>) {
        put!(to, self.0, self.1);
    }
}

/// Where an op goes for its successor at an index.
pub(super) struct Successor(pub(super) Op, pub(super) usize);

impl Piece for Successor {
    fn put(self, to: &mut Exporter<'_>) {
        let Successor(op, index) = self;
        let direct = || to.locals.labels.get(&op.successors(to.cx)[index]);
        let label = to.locals.detours.get(&(op, index)).or_else(direct).copied();
        put!(to, "label %", label);
    }
}

impl Piece for Value {
    fn put(self, to: &mut Exporter<'_>) {
        if let Some(op) = self.defining_op(to.cx).filter(|&op| is_constant(to.cx, op)) {
            return to.at(op, |to| {
                let constant = to.constant_of(op);
                to.constant(&constant, self.ty(to.cx));
            });
        }
        let next = to.locals.values.len();
        put!(to, "%v", *to.locals.values.entry(self).or_insert(next));
    }
}

impl<'a> Exporter<'a> {
    pub(super) fn function(&mut self, op: FuncOp) {
        let (cx, body) = (self.cx, op.body(self.cx));
        let (Some(signature), Some(symbol)) = (FunctionType::get(cx, op.function_type(cx)), self.symbol(op.op()))
        else {
            return self.unsupported_op();
        };
        let is_defined = !body.is_empty(cx);
        if symbol.name.starts_with(b"llvm.") {
            require!(self, !is_defined, "has a body, but a name that starts with `llvm.` is an intrinsic's");
            // Each call is checked as the intrinsic's, which LLVM's parser then declares.
            if !is_target_intrinsic(symbol.name) {
                return;
            }
        } else {
            signature.params.iter().chain([&signature.return_type]).for_each(|&ty| self.require_passable(ty));
        }
        require!(self, !is_defined || !symbol.is_declaration, "has a body, but the linkage of a declaration");
        require!(self, symbol.linkage != Linkage::Appending, "is no array, so it cannot be appending");
        self.locals = Locals::default();
        let parameters = Parameters::new(op.arg_attrs(cx), op.res_attrs(cx));
        let result = Some(signature.return_type).filter(|&ty| Form::of(cx, ty) != Form::Void);
        self.check_parameters(parameters, (&signature.params, signature.params.len()), result, op.c_conv(cx));
        self.check_convention(op.c_conv(cx), &signature);

        put!(self, if is_defined { "\ndefine" } else { "\ndeclare" });
        if !is_defined {
            self.function_metadata(op);
        }
        self.linkage(symbol);
        put!(self, Convention(op.c_conv(cx)));
        self.value_attributes(parameters.result(cx), signature.return_type, Holder::Result);
        put!(self, " ", signature.return_type, " ", Name("@", symbol.name), "(");
        self.list(signature.params.iter().enumerate(), |this, (index, &ty)| {
            put!(this, ty);
            this.value_attributes(parameters.argument(cx, index), ty, Holder::Parameter);
            put!(this, body.arguments(cx).get(index).map(|&argument| (" ", argument)));
        });
        put!(self, ellipsis(&signature), ")", Unusual(symbol.unnamed_addr));
        self.function_attributes(op, &signature);
        self.placement(symbol, " ", (op.section(cx), op.comdat(cx), op.alignment(cx)));
        put!(self, op.garbage_collector(cx).map(|name| (" gc ", Quoted(name))));
        if is_defined {
            if let Some(name) = op.personality(cx) {
                put!(self, " personality ");
                self.typed_address(name, self.layout.program_space);
            }
            self.function_metadata(op);
            put!(self, " {\n");
            self.locals.function = Some((op, signature));
            self.name_blocks(body);
            body.blocks(cx).for_each(|block| self.block(block));
            put!(self, "}");
        }
        put!(self, "\n");
    }

    /// Refuses a type that an ordinary function can neither take nor give.
    pub(super) fn require_passable(&mut self, ty: Type) {
        let (cx, facts, form) = (self.cx, self.facts(ty), Form::of(self.cx, ty));
        let is_passable = form == Form::Void || (facts.is_value && !facts.is_token && form != Form::X86Amx);
        require!(self, is_passable, "passes a value of the type '{}', as no function can", ty.display(cx));
    }

    fn name_blocks(&mut self, body: Region) {
        let cx = self.cx;
        for (number, block) in body.blocks(cx).enumerate() {
            let label = Label("b", number);
            self.locals.labels.insert(block, label);
            let Some(jump) = block.last_op(cx) else { continue };
            for (index, (&target, passed)) in jump.successors(cx).iter().zip(jump.successor_operands(cx)).enumerate() {
                let edges = self.locals.incoming.entry(target).or_default();
                let mut edge = Edge { jump, index, from: label, passed: passed.unwrap_or_default() };
                let twin = edges.last().copied().filter(|last| last.jump == jump && !last.passed.is_empty());
                // An address leads straight to its block, past any detour.
                if twin.is_some() && !jump.is::<IndirectBrOp>(cx) {
                    edge.from = Label("edge", self.locals.detours.len());
                    self.locals.detours.insert((jump, index), edge.from);
                }
                edges.push(edge);
                if twin.is_some_and(|twin| twin.passed != edge.passed) && jump.is::<IndirectBrOp>(cx) {
                    self.at(jump, |this| this.fail("lists one block twice, with different values"));
                }
            }
        }
    }

    fn block(&mut self, block: Block) {
        let cx = self.cx;
        put!(self, self.locals.labels[&block], ":\n");
        if !block.is_entry(cx) && !block.arguments(cx).is_empty() {
            self.phis(block);
        }
        for op in block.ops(cx) {
            if !self.enter(op) {
                return;
            }
            self.instruction(op);
        }
        for (index, target) in block.successors(cx).iter().enumerate() {
            if let Some(&detour) = self.locals.detours.get(&(self.op, index)) {
                put!(self, detour, ":\n  br label %", self.locals.labels[target], "\n");
            }
        }
    }

    fn phis(&mut self, block: Block) {
        let (cx, edges) = (self.cx, self.locals.incoming.get(&block).cloned().unwrap_or_default());
        self.op = edges.first().map(|edge| edge.jump).or(block.parent(cx)).unwrap_or(self.op);
        for (position, &argument) in block.arguments(cx).iter().enumerate() {
            let ty = argument.ty(cx);
            self.require_choosable(ty);
            put!(self, "  ", argument, " = phi ", ty, " ");
            self.list(&edges, |this, edge| {
                put!(this, "[ ", edge.passed.get(position).copied(), ", %", edge.from, " ]")
            });
            put!(self, "\n");
        }
    }

    /// Refuses a type whose values LLVM must be able to trace to one source.
    pub(super) fn require_choosable(&mut self, ty: Type) {
        self.require_value(ty);
        require!(self, !self.facts(ty).is_token, "chooses among tokens, which LLVM does not allow");
    }
}

//! Functions and their blocks. Block arguments become phi nodes.

use brogue::{Block, Op, Region, Value};
use brogue_dialects::llvm::{BlockTagOp, FunctionType};
use foldhash::HashMap;

use super::Exporter;
use super::constant::is_constant;
use super::fields::Fields;
use super::text::{Name, Piece, Quoted, Word};

/// The names inside one function.
#[derive(Default)]
pub(super) struct Locals {
    /// Numbered as they are first mentioned.
    values: HashMap<Value, usize>,
    labels: HashMap<Block, Label>,
    /// The ways into each block that has arguments: where each comes from, the op that jumps, and what it passes.
    incoming: HashMap<Block, Vec<(Label, Op, Vec<Value>)>>,
    /// A phi has one value for each predecessor, so a second edge to one block gets a block of its own.
    detours: HashMap<(Op, usize), Label>,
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
        if let Some(op) = self.defining_op(to.cx).filter(|op| is_constant(op.name(to.cx))) {
            let user = std::mem::replace(&mut to.op, op);
            let constant = to.constant_of(op);
            to.constant(&constant, self.ty(to.cx));
            to.op = user;
            return;
        }
        let next = to.locals.values.len();
        put!(to, "%v", *to.locals.values.entry(self).or_insert(next));
    }
}

impl Exporter<'_> {
    pub(super) fn function(&mut self, op: Op) {
        let cx = self.cx;
        let signature = op.held_type(cx, "function_type").and_then(|ty| FunctionType::get(cx, ty));
        let (Some(signature), &[body]) = (signature, op.regions(cx)) else { return self.unsupported_op() };
        self.locals = Locals::default();

        put!(self, if body.is_empty(cx) { "\ndeclare" } else { "\ndefine" });
        self.linkage(op);
        self.convention(op);
        self.value_attributes(op.list(cx, "res_attrs").first());
        put!(self, " ", signature.return_type, " ", Name("@", op.symbol_name(cx).unwrap_or_default()), "(");
        let attributes = op.list(cx, "arg_attrs");
        self.list(signature.params.iter().enumerate(), |this, (index, &ty)| {
            put!(this, ty);
            this.value_attributes(attributes.get(index));
            put!(this, body.arguments(cx).get(index).map(|&argument| (" ", argument, "")));
        });
        put!(self, signature.var_arg.then_some(if signature.params.is_empty() { "..." } else { ", ..." }), ")");
        put!(self, Word(op.keyword(cx, "unnamed_addr")));
        self.function_attributes(op);
        self.placement(op, " ");
        put!(self, op.string(cx, "garbageCollector").map(|name| (" gc", " ", Quoted(name))));
        if !body.is_empty(cx) {
            put!(self, op.string(cx, "personality").map(|name| (" personality", " ptr ", Name("@", name))));
            self.function_metadata(op);
            self.function_debug_information(op);
            put!(self, " {\n");
            self.name_blocks(body);
            body.blocks(cx).for_each(|block| self.block(block));
            put!(self, "}");
        }
        put!(self, "\n");
    }

    fn name_blocks(&mut self, body: Region) {
        let (cx, locals) = (self.cx, &mut self.locals);
        for (number, block) in body.blocks(cx).enumerate() {
            // `blockaddress` names a block from outside its function.
            let tag = block.ops(cx).find(|op| op.is::<BlockTagOp>(cx));
            let tag = tag.and_then(|op| op.field(cx, "tag")?.number(cx, "id"));
            let label = tag.map_or(Label("b", number), |id| Label("tag", id as usize));
            locals.labels.insert(block, label);
            let Some(last) = block.last_op(cx) else { continue };
            for (index, (&target, passed)) in last.successors(cx).iter().zip(last.successor_operands(cx)).enumerate() {
                if target.arguments(cx).is_empty() {
                    continue;
                }
                let edges = locals.incoming.entry(target).or_default();
                let mut from = label;
                if edges.last().is_some_and(|&(_, op, _)| op == last) {
                    from = Label("edge", locals.detours.len());
                    locals.detours.insert((last, index), from);
                }
                edges.push((from, last, passed.unwrap_or_default().to_vec()));
            }
        }
    }

    fn block(&mut self, block: Block) {
        let cx = self.cx;
        put!(self, self.locals.labels[&block], ":\n");
        if !block.is_entry(cx) {
            let edges = self.locals.incoming.remove(&block).unwrap_or_default();
            for (position, &argument) in block.arguments(cx).iter().enumerate() {
                put!(self, "  ", argument, " = phi ", argument.ty(cx), " ");
                self.list(&edges, |this, (from, _, passed)| {
                    put!(this, "[ ", passed.get(position).copied(), ", %", *from, " ]");
                });
                put!(self, "\n");
            }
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
}

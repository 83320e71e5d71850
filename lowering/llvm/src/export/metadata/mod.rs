//! Metadata nodes, and the small ones that instructions and functions carry.

mod aliasing;
mod loops;
mod module;

use std::collections::BTreeMap;
use std::fmt::Write;

use brogue::{Attribute, Identifier, Op};
use brogue_core_dialects::llvm::{
    AccessGroupAttr, AliasScopeAttr, AliasScopeDomainAttr, DereferenceableAttr, DiCompileUnitAttr,
    DiGlobalVariableAttr, FuncOp, MmraTagAttr,
};
use brogue_support::with_stack;
use foldhash::HashMap;

use super::Exporter;
use super::constant::Constant;
use super::text::Piece;

pub(super) const COMPILE_UNITS: &str = "llvm.dbg.cu";

#[derive(Default)]
pub(super) struct Metadata {
    /// The text of each node.
    nodes: Vec<String>,
    by_text: HashMap<String, Node>,
    by_key: HashMap<Key, Node>,
    named: BTreeMap<&'static str, Vec<Node>>,
    flags: module::Flags,
}

#[derive(Clone, Copy)]
pub(super) struct Node(usize);

impl Piece for Node {
    fn put(self, to: &mut Exporter<'_>) {
        put!(to, "!", self.0);
    }
}

/// What a node stands for. A view holds the views of its parameters, and not their handles.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Key {
    Attribute(Attribute),
    Group(AccessGroupAttr),
    Scope(AliasScopeAttr),
    Domain(AliasScopeDomainAttr),
    Unit(DiCompileUnitAttr),
    Variable(DiGlobalVariableAttr),
}

/// A string as metadata.
pub(super) struct Text(pub(super) Identifier);

impl Piece for Text {
    fn put(self, to: &mut Exporter<'_>) {
        put!(to, "!", self.0);
    }
}

impl Metadata {
    pub(super) fn add_to(&mut self, name: &'static str, node: Node) {
        self.named.entry(name).or_default().push(node);
    }

    pub(super) fn finish(self) -> String {
        let mut text = String::new();
        for (name, nodes) in self.named {
            let nodes: Vec<String> = nodes.iter().map(|node| format!("!{}", node.0)).collect();
            _ = writeln!(text, "!{name} = !{{{}}}", nodes.join(", "));
        }
        for (number, node) in self.nodes.iter().enumerate() {
            _ = writeln!(text, "!{number} = {node}");
        }
        text
    }
}

impl Piece for DereferenceableAttr {
    fn put(self, to: &mut Exporter<'_>) {
        put!(to, ", !dereferenceable", self.may_be_null.then_some("_or_null"), " ");
        put!(to, to.node(|to| put!(to, "i64 ", self.bytes)));
    }
}

impl Exporter<'_> {
    /// Returns the one node with the items that `write` writes.
    pub(super) fn node(&mut self, write: impl FnOnce(&mut Self)) -> Node {
        self.shared_node(|this| {
            put!(this, "!{");
            write(this);
            put!(this, "}");
        })
    }

    /// Returns the one node with the text that `write` writes.
    pub(super) fn shared_node(&mut self, write: impl FnOnce(&mut Self)) -> Node {
        let text = self.capture(write);
        let Metadata { nodes, by_text, .. } = &mut self.metadata;
        *by_text.entry(text).or_insert_with_key(|text| {
            nodes.push(text.clone());
            Node(nodes.len() - 1)
        })
    }

    /// Returns the node of `key`. The first time, `write` writes its text, which may lead back to it.
    pub(super) fn keyed_node(&mut self, key: Key, write: impl FnOnce(&mut Self, Node)) -> Node {
        if let Some(&node) = self.metadata.by_key.get(&key) {
            return node;
        }
        let node = Node(self.metadata.nodes.len());
        self.metadata.nodes.push(String::new());
        self.metadata.by_key.insert(key, node);
        self.metadata.nodes[node.0] = with_stack(|| self.capture(|this| write(this, node)));
        node
    }

    pub(super) fn unsupported_metadata(&mut self, attribute: Attribute) {
        self.unsupported(format_args!("the metadata {}", attribute.display(self.cx)));
    }

    /// Attaches a node whose presence is all that counts.
    pub(super) fn marker(&mut self, is_set: bool, kind: &str, items: &str) {
        if is_set {
            put!(self, ", !", kind, " ", self.node(|this| put!(this, items)));
        }
    }

    pub(super) fn branch_weights(&mut self, weights: Option<Vec<i32>>) {
        let Some(weights) = weights.filter(|weights| !weights.is_empty()) else { return };
        let node = self.node(|this| {
            put!(this, "!\"branch_weights\"");
            weights.iter().for_each(|&weight| put!(this, ", i32 ", weight));
        });
        put!(self, ", !prof ", node);
    }

    /// Attaches the tags that relax the memory model for an access or a fence.
    pub(super) fn relaxations(&mut self, op: Op) {
        let cx = self.cx;
        let Some(stated) = op.attribute(cx, "llvm.mmra") else { return };
        let items = stated.as_array(cx).unwrap_or(std::slice::from_ref(&stated));
        let Some(tags) = items.iter().map(|&item| MmraTagAttr::get(cx, item)).collect::<Option<Vec<_>>>() else {
            return self.unsupported_metadata(stated);
        };
        let pair =
            |this: &mut Self, tag: &MmraTagAttr| this.node(|this| put!(this, Text(tag.prefix), ", ", Text(tag.suffix)));
        let node = match &tags[..] {
            [] => return,
            [tag] => pair(self, tag),
            _ => self.node(|this| this.list(&tags, |this, tag| put!(this, pair(this, tag)))),
        };
        put!(self, ", !mmra ", node);
    }

    pub(super) fn function_metadata(&mut self, op: FuncOp) {
        let cx = self.cx;
        if let Some(count) = op.function_entry_count(cx).filter(|_| !op.body(cx).is_empty(cx)) {
            put!(self, " !prof ", self.node(|this| put!(this, "!\"function_entry_count\", i64 ", count)));
        }
        for (name, sizes) in [
            ("work_group_size_hint", op.work_group_size_hint(cx)),
            ("reqd_work_group_size", op.reqd_work_group_size(cx)),
            ("intel_reqd_sub_group_size", op.intel_reqd_sub_group_size(cx).map(|size| vec![size])),
        ] {
            if let Some(sizes) = sizes {
                put!(self, " !", name, " ", self.node(|this| this.list(sizes, |this, size| put!(this, "i32 ", size))));
            }
        }
        if let Some(hint) = op.vec_type_hint(cx) {
            let node = self.node(|this| {
                this.typed_constant(&Constant::Undef, hint.hint);
                put!(this, ", i32 ", u32::from(hint.is_signed));
            });
            put!(self, " !vec_type_hint ", node);
        }
        self.function_debug_information(op);
    }
}

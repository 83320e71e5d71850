//! Metadata: module flags, and what guides the optimiser.

use std::collections::BTreeMap;
use std::fmt::Write;

use brogue::{AttrKind, Attribute, Op};
use brogue_support::with_stack;
use foldhash::HashMap;

use super::Exporter;
use super::fields::{Fields, def_name};
use super::text::{Piece, Quoted};

const COMPILE_UNITS: &str = "llvm.dbg.cu";
const DEBUG_VERSION: &str = "Debug Info Version";

#[derive(Default)]
pub(super) struct Metadata {
    /// The text of each node.
    nodes: Vec<String>,
    by_text: HashMap<String, Node>,
    by_attribute: HashMap<Attribute, Node>,
    named: BTreeMap<&'static str, Vec<Node>>,
    has_debug_version: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Node(usize);

impl Piece for Node {
    fn put(self, to: &mut Exporter<'_>) {
        put!(to, "!", self.0);
    }
}

impl Metadata {
    pub(super) fn add_compile_unit(&mut self, node: Node) {
        self.named.entry(COMPILE_UNITS).or_default().push(node);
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

/// How a parameter of a loop annotation becomes a property of the loop.
enum Hint {
    /// The name alone, if the parameter is true.
    Flag,
    /// The name and the value.
    Value,
    /// The name and the opposite of the value.
    Negated,
}

/// Each row has a part of the annotation, its parameter, and the property's name after `llvm.loop.`.
const LOOP_HINTS: [(&str, &str, Hint, &str); 22] = [
    ("", "disableNonforced", Hint::Flag, "disable_nonforced"),
    ("", "mustProgress", Hint::Flag, "mustprogress"),
    ("", "isVectorized", Hint::Value, "isvectorized"),
    ("vectorize", "disable", Hint::Negated, "vectorize.enable"),
    ("vectorize", "predicateEnable", Hint::Value, "vectorize.predicate.enable"),
    ("vectorize", "scalableEnable", Hint::Value, "vectorize.scalable.enable"),
    ("vectorize", "width", Hint::Value, "vectorize.width"),
    ("interleave", "count", Hint::Value, "interleave.count"),
    ("unroll", "disable", Hint::Flag, "unroll.disable"),
    ("unroll", "count", Hint::Value, "unroll.count"),
    ("unroll", "runtimeDisable", Hint::Flag, "unroll.runtime.disable"),
    ("unroll", "full", Hint::Flag, "unroll.full"),
    ("unrollAndJam", "disable", Hint::Flag, "unroll_and_jam.disable"),
    ("unrollAndJam", "count", Hint::Value, "unroll_and_jam.count"),
    ("licm", "disable", Hint::Flag, "licm.disable"),
    ("licm", "versioningDisable", Hint::Flag, "licm_versioning.disable"),
    ("distribute", "disable", Hint::Negated, "distribute.enable"),
    ("pipeline", "disable", Hint::Value, "pipeline.disable"),
    ("pipeline", "initiationinterval", Hint::Value, "pipeline.initiationinterval"),
    ("peeled", "count", Hint::Value, "peeled.count"),
    ("unswitch", "partialDisable", Hint::Flag, "unswitch.partial.disable"),
    ("", "parallelAccesses", Hint::Value, "parallel_accesses"),
];

impl Exporter<'_> {
    pub(super) fn module_metadata(&mut self, module: Op) {
        let cx = self.cx;
        for name in ["llvm.ident", "llvm.commandline"] {
            if let Some(text) = module.field(cx, name) {
                self.named_node(name, |this| this.item(text));
            }
        }
        for &library in module.list(cx, "llvm.dependent_libraries") {
            self.named_node("llvm.dependent-libraries", |this| this.item(library));
        }
    }

    pub(super) fn module_flags(&mut self, op: Op) {
        let cx = self.cx;
        for flag in op.list(cx, "flags") {
            self.metadata.has_debug_version |= flag.string(cx, "key").is_some_and(|key| key == DEBUG_VERSION);
            self.named_node("llvm.module.flags", |this| {
                put!(this, "i32 ", flag.number(cx, "behavior"), ", ");
                this.list(["key", "value"].into_iter().filter_map(|name| flag.field(cx, name)), Self::item);
            });
        }
    }

    /// Adds the flag without which LLVM drops debug information.
    pub(super) fn debug_version_flag(&mut self) {
        if self.metadata.named.contains_key(COMPILE_UNITS) && !self.metadata.has_debug_version {
            self.named_node("llvm.module.flags", |this| put!(this, "i32 2, !\"", DEBUG_VERSION, "\", i32 3"));
        }
    }

    pub(super) fn linker_options(&mut self, op: Op) {
        self.named_node("llvm.linker.options", |this| {
            this.list(op.list(this.cx, "options").iter().copied(), Self::item)
        });
    }

    pub(super) fn function_metadata(&mut self, op: Op) {
        let cx = self.cx;
        if let Some(count) = op.number(cx, "function_entry_count") {
            put!(self, " !prof ", self.node(|this| put!(this, "!\"function_entry_count\", i64 ", count)));
        }
        for name in ["work_group_size_hint", "reqd_work_group_size"] {
            if let sizes @ [_, ..] = op.numbers(cx, name) {
                put!(self, " !", name, " ", self.node(|this| this.list(sizes, |this, &size| put!(this, "i32 ", size))));
            }
        }
        if let Some(size) = op.field(cx, "intel_reqd_sub_group_size") {
            put!(self, " !intel_reqd_sub_group_size ", self.node(|this| this.item(size)));
        }
        if let Some(hint) = op.field(cx, "vec_type_hint") {
            let (ty, signed) = (hint.held_type(cx, "hint"), u32::from(hint.flag(cx, "is_signed")));
            put!(self, " !vec_type_hint ", self.node(|this| put!(this, ty, " undef, i32 ", signed)));
        }
    }

    /// Writes the metadata of an op that reads or writes memory.
    pub(super) fn access_metadata(&mut self, op: Op) {
        let cx = self.cx;
        for (slot, value) in op.declared(cx).iter().zip(op.slots(cx)) {
            let Some(value) = *value else { continue };
            match (slot.name, value.as_array(cx).unwrap_or_default()) {
                ("nontemporal", _) => put!(self, ", !nontemporal ", self.node(|this| put!(this, "i32 1"))),
                ("invariant", _) => put!(self, ", !invariant.load ", self.node(|_| {})),
                ("invariantGroup", _) => put!(self, ", !invariant.group ", self.node(|_| {})),
                ("dereferenceable", _) => self.dereferenceable(op),
                // LLVM has room for one tag. With none, the access may alias anything.
                ("tbaa", &[tag]) => put!(self, ", !tbaa ", self.node_of(tag)),
                ("alias_scopes", scopes @ [_, ..]) => put!(self, ", !alias.scope ", self.node_list(scopes)),
                ("noalias_scopes", scopes @ [_, ..]) => put!(self, ", !noalias ", self.node_list(scopes)),
                ("access_groups", groups @ [_, ..]) => put!(self, ", !llvm.access.group ", self.node_list(groups)),
                _ => {}
            }
        }
    }

    pub(super) fn dereferenceable(&mut self, op: Op) {
        let cx = self.cx;
        if let Some(promise) = op.field(cx, "dereferenceable") {
            put!(self, ", !dereferenceable", promise.flag(cx, "mayBeNull").then_some("_or_null"), " ");
            put!(self, self.node(|this| put!(this, "i64 ", promise.number(cx, "bytes"))));
        }
    }

    pub(super) fn branch_metadata(&mut self, op: Op) {
        if let weights @ [_, ..] = op.numbers(self.cx, "branch_weights") {
            let node = self.node(|this| {
                put!(this, "!\"branch_weights\"");
                weights.iter().for_each(|&weight| put!(this, ", i32 ", weight));
            });
            put!(self, ", !prof ", node);
        }
        if let Some(annotation) = op.field(self.cx, "loop_annotation") {
            put!(self, ", !llvm.loop ", self.node_of(annotation));
        }
    }

    pub(super) fn node_list(&mut self, items: &[Attribute]) -> Node {
        self.node(|this| this.list(items.iter().copied(), Self::item))
    }

    /// Writes a number, a string or a reference to a node.
    fn item(&mut self, item: Attribute) {
        let cx = self.cx;
        match item.kind(cx) {
            AttrKind::String(text, _) => put!(self, "!", Quoted(text.text(cx))),
            AttrKind::Integer(brogue::Type::I1, _) => put!(self, "i1 ", u32::from(item == Attribute::TRUE)),
            AttrKind::Integer(_, value) => put!(self, "i32 ", *value),
            _ => put!(self, self.node_of(item)),
        }
    }

    pub(super) fn node_of(&mut self, attribute: Attribute) -> Node {
        // A recursive node and the copies by which its members refer back to it have one `recId`.
        let key = attribute.field(self.cx, "recId").unwrap_or(attribute);
        if let Some(&node) = self.metadata.by_attribute.get(&key) {
            return node;
        }
        let node = Node(self.metadata.nodes.len());
        self.metadata.nodes.push(String::new());
        self.metadata.by_attribute.insert(key, node);
        self.metadata.nodes[node.0] = with_stack(|| self.capture(|this| this.define(node, attribute)));
        node
    }

    fn define(&mut self, node: Node, attribute: Attribute) {
        let cx = self.cx;
        if let Some(mnemonic) = def_name(cx, attribute).strip_prefix("#llvm.di_") {
            return self.define_debug_node(node, attribute, mnemonic);
        }
        let field = |name| attribute.field(cx, name);
        let rest = |this: &mut Self, names: &[&'static str]| {
            for item in names.iter().filter_map(|name| field(name)) {
                put!(this, ", ");
                this.item(item);
            }
        };
        // A node with no name is told from others by referring to itself.
        let identity = |this: &mut Self| match attribute.string(cx, "id") {
            Some(name) => put!(this, "!{!", Quoted(name)),
            None => put!(this, "distinct !{", node),
        };
        match def_name(cx, attribute) {
            "#llvm.access_group" => put!(self, "distinct !{"),
            "#llvm.alias_scope" | "#llvm.alias_scope_domain" | "#llvm.tbaa_root" => {
                identity(self);
                rest(self, &["domain", "description"]);
            }
            "#llvm.tbaa_type_desc" => {
                identity(self);
                for member in attribute.list(cx, "members") {
                    let ty = member.field(cx, "typeDesc").map(|ty| self.node_of(ty));
                    put!(self, ", ", ty, ", i64 ", member.number(cx, "offset"));
                }
            }
            "#llvm.tbaa_tag" => {
                put!(self, "!{", field("base_type").map(|ty| self.node_of(ty)));
                rest(self, &["access_type"]);
                put!(
                    self,
                    ", i64 ",
                    attribute.number(cx, "offset"),
                    attribute.flag(cx, "constant").then_some(", i64 1")
                );
            }
            "#llvm.loop_annotation" => {
                identity(self);
                self.loop_hints(attribute);
            }
            _ => self.unsupported(format_args!("the metadata {}", attribute.display(cx))),
        }
        put!(self, "}");
    }

    fn loop_hints(&mut self, annotation: Attribute) {
        let cx = self.cx;
        for (part, parameter, hint, name) in &LOOP_HINTS {
            let part = if part.is_empty() { Some(annotation) } else { annotation.field(cx, part) };
            let Some(value) = part.and_then(|part| part.field(cx, parameter)) else { continue };
            let (name, values) = match hint {
                Hint::Flag if value == Attribute::TRUE => (name.to_string(), Vec::new()),
                // Of the unrolling hints, "do not disable" means "enable".
                Hint::Flag if name.starts_with("unroll") && *parameter == "disable" => {
                    (name.replace("disable", "enable"), Vec::new())
                }
                Hint::Flag => continue,
                Hint::Value => (name.to_string(), value.as_array(cx).map_or_else(|| vec![value], Vec::from)),
                Hint::Negated => (name.to_string(), vec![Attribute::from(value != Attribute::TRUE)]),
            };
            let node = self.node(|this| {
                put!(this, if name == "licm.disable" { "!\"llvm." } else { "!\"llvm.loop." }, &*name, "\"");
                for value in values {
                    put!(this, ", ");
                    this.item(value);
                }
            });
            put!(self, ", ", node);
        }
    }

    /// Returns the node whose items `write` writes.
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

    fn named_node(&mut self, name: &'static str, write: impl FnOnce(&mut Self)) {
        let node = self.node(write);
        self.metadata.named.entry(name).or_default().push(node);
    }
}
